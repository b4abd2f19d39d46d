//! Woods and clearings, which a planet's tiles are too coarse for.
//!
//! The climate says how likely trees are. Noise that is rough at every scale then decides, so a forest has its glades and
//! a steppe its groves. Trees also take to slopes, and in dry country they follow the rivers.

use super::Tiles;
use crate::base::math::fractal::Fractal;
use crate::base::math::random::Stream;
use crate::generate::v2::curves::{at_least, at_most, ease};
use crate::planet::{Biome, Landform, Vegetation, Water};

/// Its widest woods are about 100 km across, and its finest under 1 km.
const WIDEST: f32 = 60.0;
const MOST_OCTAVES: u32 = 8;

impl Tiles {
    /// For each tile that has its country: above 0 in a wood, and below that the farther from one the lower.
    pub fn woods(&self) -> Vec<f32> {
        let planet = &self.planet;
        // Octaves that are finer than the tiles would only speckle them.
        let octaves = ((0.8 / (WIDEST * planet.true_spacing())) as u32).max(1).ilog2() + 1;
        let noise =
            Fractal::new(&mut Stream::new(&planet.settings.seed, "woods"), WIDEST, octaves.min(MOST_OCTAVES), 0.92);
        let woods = |tile: usize| {
            let wetness = planet.precipitation[tile] / (30.0 * at_least(planet.temperature[tile] + 14.0, 10.0));
            let by_class = match planet.vegetation[tile] {
                Vegetation::None | Vegetation::Barren => return -1.0,
                _ if planet.biome[tile] == Biome::RockyMountain => -1.0,
                Vegetation::Jungle => 0.36,
                Vegetation::Forest | Vegetation::Taiga => 0.2,
                Vegetation::Grassland | Vegetation::Savanna | Vegetation::Scrub => -0.3,
                Vegetation::Desert => -0.9,
                Vegetation::Tundra => -1.5,
            };
            if planet.is_painted(tile) {
                return 2.0 * by_class + 0.42 * noise.at(planet.place(tile));
            }
            let by_climate = 0.5 * (by_class + at_most(0.8 * (wetness - 0.95), 0.24));
            let by_river = if planet.river[tile] { 0.3 * ease(1.1, 0.6, wetness) } else { 0.0 };
            let by_ground = match planet.landform[tile] {
                Landform::Marsh | Landform::Delta => -0.3,
                _ => 0.16 * ease(20.0, 160.0, self.rugged_m[tile]) - 0.06,
            };
            by_climate + by_river + by_ground + 0.42 * noise.at(planet.place(tile))
        };
        planet.grid.tiles().map(woods).collect()
    }

    /// Lets the woods overrule what the climate alone would grow.
    pub fn plant_woods(&mut self) {
        for (tile, woods) in self.woods().into_iter().enumerate() {
            let planet = &mut self.planet;
            let (temperature, grown) = (planet.temperature[tile], planet.vegetation[tile]);
            let is_wooded = matches!(grown, Vegetation::Jungle | Vegetation::Forest | Vegetation::Taiga);
            let (vegetation, biome) = match grown {
                _ if planet.water[tile] != Water::None || grown == Vegetation::Barren => continue,
                _ if planet.is_painted(tile) => continue,
                _ if woods > 0.0 && is_wooded => continue,
                _ if woods > 0.0 && temperature > 22.0 && planet.precipitation[tile] > 1000.0 => {
                    (Vegetation::Jungle, Biome::Jungle)
                }
                _ if woods > 0.0 && temperature > 3.0 => (Vegetation::Forest, Biome::Forest),
                _ if woods > 0.0 => (Vegetation::Taiga, Biome::Taiga),
                Vegetation::Desert if woods > -0.5 => (Vegetation::Scrub, Biome::Desert),
                Vegetation::Tundra if woods > -0.45 => (Vegetation::Scrub, Biome::Tundra),
                Vegetation::Grassland | Vegetation::Savanna if woods > -0.09 => (Vegetation::Scrub, planet.biome[tile]),
                Vegetation::Scrub if woods < -0.42 => (Vegetation::Grassland, planet.biome[tile]),
                _ if !is_wooded => continue,
                _ if temperature > 20.0 => (Vegetation::Savanna, Biome::Savanna),
                _ if temperature > -3.0 => (Vegetation::Grassland, Biome::Grassland),
                _ => (Vegetation::Tundra, Biome::Tundra),
            };
            planet.vegetation[tile] = vegetation;
            if !matches!(planet.biome[tile], Biome::RockyMountain | Biome::Coast) {
                planet.biome[tile] = biome;
            }
        }
    }
}
