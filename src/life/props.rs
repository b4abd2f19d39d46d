//! Where trees, rocks and other things that never move stand. A tile's props depend only on the planet and that tile.

#![allow(missing_docs, reason = "reached only through the hidden `scene` module")]

use glam::{Vec2, Vec3};

use crate::base::math::noise::Noise;
use crate::base::math::random::Stream;
use crate::base::math::{east_north, smoothstep};
use crate::base::named::named_enum;
use crate::planet::{Biome, Koppen, Landform, Planet, Vegetation, Water};

named_enum! {
    pub enum Species {
        Fir = "fir", SnowyFir = "snowy-fir", Broadleaf = "broadleaf", JungleTree = "jungle-tree", Palm = "palm",
        Acacia = "acacia", Cactus = "cactus", Shrub = "shrub", Grass = "grass",
        Boulder = "boulder", Dune = "dune", Peak = "peak", Ridge = "ridge",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub species: Species,
    pub tile: u32,
    /// A unit vector.
    pub at: Vec3,
    pub facing: Vec3,
    /// Against the usual size of its species.
    pub size: f32,
    /// From 0 to 1: picks its tint, and its place in any animation.
    pub variant: f32,
    /// From 0 to 1: as props thin out, those of high rank go first.
    pub rank: f32,
}

/// Places in a tile, as shares of the way to a side's two corners: one near the middle and two near the edge.
const SPOTS: [(f32, f32); 3] = [(0.2, 0.2), (0.56, 0.2), (0.2, 0.56)];
/// A local map's cells are small, so its props are this many times larger, and fewer.
const LOCAL_SIZE: f32 = 1.9;
const LOCAL_SPOTS: [(f32, f32); 1] = [(0.45, 0.2)];
/// Props keep this share of a tile's width from a river's middle.
const RIVER_BANK: f32 = 0.17;

/// A species, and the chance that a spot holds it in the open and in the middle of a clump.
type Chance = (Species, f32, f32);

fn flora(planet: &Planet, tile: usize) -> &'static [Chance] {
    use Species::*;
    let (temperature, rain) = (planet.temperature[tile], planet.precipitation[tile]);
    let on_shore = planet.grid.neighbors(tile).any(|next| planet.water[next] == Water::Ocean);
    let balmy = temperature > 17.0 && planet.elevation[tile] < 900.0;
    match planet.landform.get(tile) {
        Some(Landform::SaltPan) => return &[],
        Some(Landform::Delta) if balmy => return &[(Palm, 0.05, 0.3), (Shrub, 0.1, 0.2), (Grass, 0.5, 0.4)],
        Some(Landform::Marsh | Landform::Delta) => return &[(Shrub, 0.05, 0.3), (Grass, 0.8, 0.65)],
        _ => {}
    }
    let biome = match planet.biome[tile] {
        Biome::Forest | Biome::Jungle if planet.grid.is_sheet() && temperature > 22.0 && rain < 1000.0 => {
            return &[(Acacia, 0.1, 0.5), (Broadleaf, 0.0, 0.15), (Shrub, 0.1, 0.1)];
        }
        _ if planet.vegetation.get(tile) == Some(&Vegetation::Scrub) && planet.biome[tile] != Biome::Island => {
            return &[(Shrub, 0.12, 0.4), (Boulder, 0.015, 0.0), (Grass, 0.1, 0.1)];
        }
        Biome::Island | Biome::Coast if balmy => return &[(Palm, 0.06, 0.42), (Shrub, 0.05, 0.1), (Grass, 0.15, 0.1)],
        Biome::Island | Biome::Coast => planet.vegetation(tile),
        biome => biome,
    };
    match biome {
        Biome::Jungle if on_shore && balmy => &[(Palm, 0.2, 0.4), (JungleTree, 0.05, 0.35), (Shrub, 0.2, 0.15)],
        Biome::Savanna | Biome::Forest if on_shore && balmy => {
            &[(Palm, 0.03, 0.35), (Shrub, 0.06, 0.1), (Grass, 0.2, 0.1)]
        }
        Biome::Desert if balmy && planet.river[tile] => &[(Palm, 0.15, 0.4), (Shrub, 0.1, 0.1)],
        Biome::Jungle => &[(JungleTree, 0.2, 0.78), (Palm, 0.05, 0.08), (Shrub, 0.25, 0.1)],
        Biome::Forest if temperature < 8.0 => &[(Fir, 0.03, 0.68), (Broadleaf, 0.03, 0.2), (Grass, 0.2, 0.0)],
        Biome::Forest => &[(Broadleaf, 0.05, 0.66), (Fir, 0.0, 0.16), (Shrub, 0.06, 0.05), (Grass, 0.2, 0.0)],
        Biome::Taiga => &[(Fir, 0.03, 0.85), (Boulder, 0.025, 0.0), (Shrub, 0.04, 0.0)],
        Biome::Grassland if rain > 420.0 => &[(Broadleaf, 0.0, 0.1), (Shrub, 0.015, 0.08), (Grass, 0.35, 0.3)],
        Biome::Grassland => &[(Shrub, 0.01, 0.06), (Boulder, 0.01, 0.0), (Grass, 0.25, 0.35)],
        Biome::Savanna => &[(Acacia, 0.004, 0.14), (Shrub, 0.015, 0.06), (Grass, 0.25, 0.3)],
        Biome::Desert if rain > 110.0 && temperature > 10.0 => &[(Cactus, 0.003, 0.1), (Boulder, 0.02, 0.0)],
        Biome::Desert if planet.elevation[tile] < 1400.0 => &[(Dune, 0.0, 0.3), (Boulder, 0.012, 0.0)],
        Biome::Desert => &[(Boulder, 0.002, 0.07)],
        Biome::Tundra => &[(Boulder, 0.05, 0.0), (Shrub, 0.0, 0.16), (Grass, 0.08, 0.1)],
        Biome::RockyMountain if rain > 350.0 => &[(Fir, 0.0, 0.22), (Boulder, 0.08, 0.02)],
        Biome::RockyMountain => &[(Boulder, 0.08, 0.02)],
        Biome::SnowyMountain if planet.koppen[tile] != Koppen::EF => &[(SnowyFir, 0.0, 0.26), (Boulder, 0.04, 0.0)],
        _ => &[],
    }
}

pub struct Placement {
    salt: u32,
    clumps: Noise,
}

impl Placement {
    pub fn new(seed: &str) -> Self {
        let stream = &mut Stream::new(seed, "props");
        Self { salt: stream.bits(), clumps: Noise::new(stream) }
    }

    /// Adds a tile's props, clear of the points along its `river`.
    pub fn add(&self, planet: &Planet, tile: usize, river: &[Vec3], props: &mut Vec<Prop>) {
        if planet.water[tile] != Water::None {
            return;
        }
        let (center, spacing) = (planet.grid.center(tile), planet.grid.spacing());
        let (east, north) = east_north(center);
        let stream = &mut Stream::numbered(self.salt, tile);
        let mut add = |species: Species, at: Vec3, size: f32, toward: Vec3, stream: &mut Stream| {
            let whim = east * stream.between(-1.0, 1.0) + north * stream.between(-1.0, 1.0);
            let (facing, variant, rank) = ((whim + toward).normalize_or(east), stream.unit(), stream.unit());
            props.push(Prop { species, tile: tile as u32, at: at.normalize(), facing, size, variant, rank });
        };
        let stunted = 1.0 - 0.4 * smoothstep(700.0, 2800.0, planet.elevation[tile]);
        let (flora, is_region) = (flora(planet, tile), planet.grid.is_sheet());
        let (spots, scale) =
            if planet.is_local() && !is_region { (&LOCAL_SPOTS[..], LOCAL_SIZE) } else { (&SPOTS[..], 1.0) };
        let vigor = super::forage::vigor(planet, tile);
        for (from, to, _) in planet.grid.sides(tile).filter(|_| !flora.is_empty()) {
            for &(a, b) in spots {
                let mut share = |share: f32| share + stream.between(-0.085, 0.085);
                let at = center + (from - center) * share(a) + (to - center) * share(b);
                if river.iter().any(|point| point.distance(at) < RIVER_BANK * spacing * scale) {
                    continue;
                }
                let mut draw = stream.unit();

                // Clumps take no notice of tiles, so woods have their own outlines. A region's tiles are those outlines.
                let is_wood = is_region && matches!(planet.biome[tile], Biome::Forest | Biome::Taiga | Biome::Jungle);
                let thicker = if is_wood {
                    0.45
                } else if river.is_empty() {
                    0.0
                } else {
                    0.12
                };
                let clump = smoothstep(-0.26, 0.1, self.clumps.at(at * (0.62 / (spacing * scale * scale))) + thicker);
                let chosen = flora.iter().find(|(_, open, dense)| {
                    draw -= open + (dense - open) * clump;
                    draw < 0.0
                });
                if let Some(&(species, ..)) = chosen {
                    // Dunes all lie across the wind.
                    let wind = if species == Species::Dune { planet.wind(center, None) * 3.0 } else { Vec2::ZERO };
                    let thriving =
                        if matches!(species, Species::Grass | Species::Shrub) { 0.75 + 0.6 * vigor } else { 1.0 };
                    add(
                        species,
                        at,
                        (stream.between(0.68, 1.0) + 0.2 * clump) * thriving * stunted * scale,
                        east * wind.x + north * wind.y,
                        stream,
                    );
                }
            }
        }
    }
}
