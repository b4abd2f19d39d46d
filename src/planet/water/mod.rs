//! Rivers and lakes: rain less evaporation, run downhill.

mod flow;
mod lakes;
mod slopes;

pub(crate) use flow::Flow;
pub(crate) use slopes::Slopes;

use super::Planet;
use crate::math::EARTH_RADIUS_KM;
use crate::named::named_enum;

named_enum! {
    /// What covers a tile.
    pub enum Water {
        /// Dry land.
        None = "none",
        Ocean = "ocean",
        Lake = "lake",
    }
}

pub(super) const SECONDS_A_YEAR: f64 = 31_557_600.0;

/// A year's water at one place, in millimetres.
#[derive(Clone, Copy)]
pub struct WaterBudget {
    /// Rain that runs off dry land.
    pub runoff: f32,
    /// How much more a lake would evaporate there than the land does.
    pub lake_loss: f32,
}

impl WaterBudget {
    /// By Pike's form of Turc's formula, from the mean temperature in °C and the year's rain in mm.
    #[inline]
    pub fn new(temperature: f32, precipitation: f32) -> Self {
        let warmth = temperature.clamp(-7.5, 35.0);
        let potential = 300.0 + 25.0 * warmth + 0.05 * warmth * warmth * warmth;
        let wetness = precipitation / potential;
        let actual = precipitation / (1.0 + wetness * wetness).sqrt();
        Self { runoff: precipitation - actual, lake_loss: potential - actual }
    }
}

impl Planet {
    /// Fills in lakes, drainage, discharge and rivers.
    pub(super) fn add_water(&mut self, slopes: &Slopes) {
        let budget = |tile: usize| WaterBudget::new(self.temperature[tile], self.precipitation[tile]);
        let Flow { downstream, upstream_first, mut volume, flooded } =
            Flow::balanced(&self.grid, &self.elevation, slopes, budget);

        self.water_level = vec![0.0; self.grid.tile_count()];
        for (tile, level) in flooded {
            (self.water[tile as usize], self.water_level[tile as usize]) = (Water::Lake, level);
        }
        // Finer grids show smaller rivers, but not in proportion, or the land would be nothing else.
        let least_river = 175.0 * libm::powf(self.grid.spacing(), 1.55);
        // However wet it is, a river needs more than a few tiles' rain.
        let gathers = |tile: usize| volume[tile] > 2.5 * budget(tile).runoff * self.grid.areas()[tile];
        self.river = vec![false; self.grid.tile_count()];
        for &tile in &upstream_first {
            let tile = tile as usize;
            let runs = (self.river[tile] && volume[tile] > 0.0) || (volume[tile] > least_river && gathers(tile));
            self.river[tile] = runs && self.water[tile] == Water::None;
            let next = downstream[tile] as usize;
            if self.river[tile] && self.water[next] == Water::None {
                self.river[next] = true;
            }
        }

        let radius_m = self.settings.radius * 1000.0;
        let to_discharge = (radius_m * radius_m / 1000.0 / SECONDS_A_YEAR) as f32;
        volume.iter_mut().for_each(|flow| *flow *= to_discharge);
        (self.downstream, self.discharge) = (downstream, volume);
    }

    /// A tile's discharge in m³/s if the planet were Earth's size, so that rivers can be ranked at any `radius`.
    pub fn discharge_at_earth_size(&self, tile: usize) -> f32 {
        let scale = EARTH_RADIUS_KM / self.settings.radius as f32;
        self.discharge[tile] * scale * scale
    }
}
