//! Choosing the islands and coasts where colonies live, and the pastures of the herds.

use super::territory::Territory;
use crate::base::math::random::Stream;
use crate::planet::{Biome, Landform, Planet, Water};

const WARM_CELSIUS: f32 = 15.0;
const LOWLAND_M: f32 = 1500.0;
const DRY_MM: f32 = 850.0;
const COLONY_TILES: usize = 12;
const PASTURE_TILES: usize = 7;
/// Of a finer grid than this, only a sample of tiles is tried as the heart of a group.
const MOST_TRIED: usize = 170_000;

type Test<'a> = &'a dyn Fn(usize) -> bool;

fn open_ground(planet: &Planet, tile: usize) -> bool {
    // A peak would hide its animals.
    let is_peak = matches!(planet.landform.get(tile), Some(Landform::Mountains | Landform::Volcano));
    planet.water[tile] == Water::None && !planet.river[tile] && !is_peak
}

/// The tiles that pass a test, in a random order.
fn candidates(planet: &Planet, purpose: &str, test: Test) -> Vec<u32> {
    let tried = planet.grid.tiles().step_by(planet.tile_count().div_ceil(MOST_TRIED));
    let mut tiles: Vec<u32> = tried.filter(|&tile| test(tile)).map(|tile| tile as u32).collect();
    Stream::new(&planet.settings.seed, purpose).shuffle(&mut tiles);
    tiles
}

/// One sweep over the candidates, founding groups of at least `least` tiles that lie `gap` radians from all others.
struct Sweep<'a> {
    fits: Test<'a>,
    least: usize,
    most: usize,
    gap: f32,
}

impl Territory {
    fn sweep(&mut self, planet: &Planet, starts: &[u32], sweep: Sweep, enough: &dyn Fn(&Self) -> bool) {
        for start in starts.iter().map(|&tile| tile as usize) {
            if enough(self) {
                return;
            }
            let apart = |group: &std::ops::Range<usize>| {
                self.cells[group.start].center.distance(planet.grid.center(start)) > sweep.gap
            };
            if self.cell_of(start).is_none()
                && (sweep.fits)(start)
                && (sweep.gap == 0.0 || self.groups.iter().all(apart))
            {
                let tiles = self.spread(planet, start, sweep.most, sweep.fits);
                if tiles.len() >= sweep.least {
                    self.add_group(planet, &tiles);
                }
            }
        }
    }

    /// Founds colonies on warm islands and dry coasts until they cover `tiles`. Large islands come first.
    pub fn found_colonies(&mut self, planet: &Planet, tiles: usize) {
        let warm = |tile: usize| {
            open_ground(planet, tile) && planet.temperature[tile] > WARM_CELSIUS && planet.elevation[tile] < LOWLAND_M
        };
        let island = |tile: usize| planet.biome[tile] == Biome::Island && warm(tile);
        let home = |tile: usize| island(tile) || (warm(tile) && planet.precipitation[tile] < DRY_MM);
        let ashore = |tile: usize| planet.grid.neighbors(tile).any(|next| planet.water[next] == Water::Ocean);
        let starts = candidates(planet, "colonies", &|tile| home(tile) && ashore(tile));
        let sweeps: [(Test, usize, f32, usize); 5] = [
            (&island, 7, 0.2, tiles / 2),
            (&island, 4, 0.2, tiles / 2),
            (&home, 7, 0.3, tiles),
            (&home, 3, 0.08, tiles),
            (&home, 1, 0.0, tiles),
        ];
        for (fits, least, gap, wanted) in sweeps {
            self.sweep(planet, &starts, Sweep { fits, least, most: COLONY_TILES, gap }, &|territory| {
                territory.cells.len() >= wanted
            });
        }
    }

    /// Adds up to `count` pastures, on green grassland while that lasts.
    pub fn found_pastures(&mut self, planet: &Planet, count: usize) {
        let grassland = |tile: usize| planet.biome[tile] == Biome::Grassland && open_ground(planet, tile);
        let green =
            |tile: usize| grassland(tile) && planet.temperature[tile] > 4.0 && planet.precipitation[tile] > 380.0;
        let (starts, wanted) = (candidates(planet, "pastures", &grassland), self.groups.len() + count);
        let sweeps: [(Test, usize, f32); 3] = [(&green, 5, 0.08), (&grassland, 4, 0.08), (&grassland, 2, 0.0)];
        for (fits, least, gap) in sweeps {
            self.sweep(planet, &starts, Sweep { fits, least, most: PASTURE_TILES, gap }, &|territory| {
                territory.groups.len() >= wanted
            });
        }
    }
}
