//! Temperature and rain through the year.
//!
//! The atmosphere is solved on a fixed coarse grid for four seasons at once, one to a SIMD lane: mid January, April,
//! July and October. Ranges then cast their rain shadows on a finer raster, and each tile reads that at its own height.

mod atmosphere;
pub mod cells;
mod constants;
pub mod geography;
pub mod ocean;
mod rain;
pub mod sunlight;
pub mod transport;
mod trial;
mod tuned;
mod wind;

use glam::Vec4;

pub(crate) use constants::constants;
pub use constants::{BOUNDS, Bounds, Constants};
pub use trial::Trial;
pub use tuned::V1;

use super::relief::Land;
use super::water::{Drainage, Slopes, WaterBudget};
use crate::grid::Grid;
use crate::planet::climate::{Climate, Seasons};
use crate::recipe::Settings;
use atmosphere::Atmosphere;
use geography::Geography;

/// The climate, and each tile's reading of it.
#[derive(Default)]
pub struct Weather {
    pub climate: Climate,
    /// The annual mean, in °C.
    pub temperature: Vec<f32>,
    /// mm a year.
    pub precipitation: Vec<f32>,
}

impl Weather {
    /// Reads a climate at each of some tiles.
    pub fn of(climate: Climate, tiles: std::ops::Range<usize>, seasons: impl Fn(&Climate, usize) -> Seasons) -> Self {
        let yearly = |seasons: Seasons| (seasons.mean_temperature(), seasons.yearly_precipitation());
        let (temperature, precipitation) = tiles.map(|tile| yearly(seasons(&climate, tile))).unzip();
        Self { climate, temperature, precipitation }
    }
}

/// Lakes need rain, and give it back. So the climate is solved without them, and then again with those it makes.
pub fn weather(settings: &Settings, grid: &Grid, land: &Land, slopes: &Slopes) -> Weather {
    let seasons = |climate: &Climate, tile: usize| climate.seasons(grid.center(tile), land.elevation[tile]);
    let mut geography = Geography::new(grid, &land.elevation, &land.water, settings.spin);
    let atmosphere = Atmosphere::new(&geography, settings, &V1, 1);

    let lakeless = atmosphere.climate(&geography);
    let lakes = Drainage::lake_tiles(grid, &land.elevation, slopes, |tile| {
        let seasons = seasons(&lakeless, tile);
        WaterBudget::new(seasons.mean_temperature(), seasons.yearly_precipitation())
    });
    geography.add_lakes(grid, lakes.into_iter());
    Weather::of(atmosphere.climate(&geography), grid.tiles(), seasons)
}

/// `e` to the power of each season's value.
pub fn exp(seasons: Vec4) -> Vec4 {
    // (1 + x/256)^256 is within 2 % out to ±3, stays in SIMD registers and rounds alike everywhere.
    let mut power = (seasons * (1.0 / 256.0) + 1.0).max(Vec4::ZERO);
    for _ in 0..8 {
        power *= power;
        // Subnormal numbers are very slow on some processors.
        power = power.max(Vec4::splat(1e-12));
    }
    power
}

/// A bell curve for each season: 1 at an offset of 0, 1/e at `width`.
pub fn bell(offset: Vec4, width: f32) -> Vec4 {
    exp(offset * offset * (-1.0 / (width * width)))
}

/// Runs from -1 to 1 as each season's value passes zero, over about `width`.
pub fn soft_sign(value: Vec4, width: f32) -> Vec4 {
    value / (value * value + width * width).sqrt()
}
