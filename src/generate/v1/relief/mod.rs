//! Heights in metres: broad land forms from the plates, then fine features, a sea and erosion.

mod boundaries;
mod cover;
mod detail;
mod erosion;
mod fields;
mod landforms;
mod sea;

pub use cover::patches;
pub use detail::Province;
pub use fields::Field;

use super::tectonics::Plates;
use crate::base::math::lat_lon;
use crate::grid::Grid;
use crate::planet::{Ground, Water};
use crate::recipe::{Recipe, Terrain};
use detail::{Subsidence, Uplift};
use landforms::Landforms;

/// The ground before erosion, with sea level at zero.
#[derive(Default)]
pub struct Relief {
    pub(super) uplift: Uplift,
    /// Only the ocean so far.
    pub(super) water: Vec<Water>,
}

/// The finished ground.
#[derive(Default)]
pub struct Land {
    pub elevation: Vec<f32>,
    /// Only the ocean so far.
    pub water: Vec<Water>,
    /// Empty without plates.
    pub province: Vec<Province>,
    /// Each dry tile's ground on noise and plasma. Empty elsewhere, where the biome decides it.
    pub cover: Vec<Ground>,
}

pub fn relief(Recipe { settings, heightmap, .. }: &Recipe, grid: &Grid, plates: Option<&Plates>) -> Relief {
    let plain = |elevation: Vec<f32>| Uplift { elevation, ..Uplift::default() };
    if let Some(heightmap) = heightmap {
        let uplift = plain(grid.centers().iter().map(|&center| heightmap.at(lat_lon(center))).collect());
        return Relief { water: sea::find_ocean(grid, &uplift.elevation), uplift };
    }
    let on_tiles = |field: Field| plain(grid.centers().iter().map(|&center| field.at(center)).collect());
    let mut uplift = match plates {
        Some(plates) => detail::uplift(grid, &Landforms::new(&plates.tectonics, settings), settings),
        None if settings.terrain == Terrain::Noise => on_tiles(Field::noise(settings)),
        None => on_tiles(Field::plasma(settings, (2 * settings.detail).next_power_of_two().ilog2().clamp(5, 10))),
    };
    Relief { water: sea::fit_sea_level(grid, &mut uplift.elevation, settings.land as f32), uplift }
}

pub fn land(Recipe { settings, heightmap, .. }: &Recipe, grid: &Grid, Relief { uplift, water }: Relief) -> Land {
    let Uplift { mut elevation, province, subsidence } = uplift;
    if settings.erosion > 0.0 {
        erosion::erode(grid, &mut elevation, &water, settings.erosion as f32);
    }
    subside(grid, &mut elevation, &water, &subsidence);
    let has_cover = heightmap.is_none() && settings.terrain != Terrain::Plates;
    let cover = if has_cover { cover::cover(settings, grid, &mut elevation, &water) } else { Vec::new() };
    Land { elevation, water, province, cover }
}

/// Sinks rifts and lake basins. Shores stay above the sea, which keeps it out of them.
fn subside(grid: &Grid, elevation: &mut [f32], water: &[Water], subsidence: &[Subsidence]) {
    for &Subsidence { tile, metres } in subsidence {
        if is_inland(grid, water, tile as usize) {
            elevation[tile as usize] -= metres;
        }
    }
}

fn is_inland(grid: &Grid, water: &[Water], tile: usize) -> bool {
    grid.neighbors(tile).chain([tile]).all(|near| water[near] != Water::Ocean)
}
