//! Rivers and lakes: rain less evaporation, run downhill.

mod budget;
mod drainage;
mod lakes;
mod slopes;

pub use budget::{SECONDS_A_YEAR, WaterBudget};
pub use drainage::Drainage;
pub use slopes::Slopes;

use super::climate::Weather;
use super::relief::Land;
use crate::grid::Grid;
use crate::planet::Water;
use crate::recipe::Settings;

/// A river carries more than this many millimetre-steradians a year, times the tiles' spacing to the power below.
const LEAST_RIVER: f32 = 175.0;
/// Finer grids show smaller rivers, but not in proportion to a tile's area, or the land would be nothing else.
const RIVER_SCALING: f32 = 1.55;
/// However wet it is, a river needs more than this many tiles' runoff.
const FEWEST_TILES: f32 = 2.5;

/// The fields of a planet that have the same names.
#[derive(Default)]
pub struct Waters {
    pub water: Vec<Water>,
    pub water_level: Vec<f32>,
    pub downstream: Vec<u32>,
    pub discharge: Vec<f32>,
    pub river: Vec<bool>,
}

pub fn waters(settings: &Settings, grid: &Grid, land: &Land, slopes: &Slopes, weather: &Weather) -> Waters {
    let budget = |tile: usize| WaterBudget::new(weather.temperature[tile], weather.precipitation[tile]);
    let Drainage { downstream, upstream_first, mut volume, flooded } =
        Drainage::balanced(grid, &land.elevation, slopes, budget);

    let (mut water, mut water_level) = (land.water.clone(), vec![0.0; grid.tile_count()]);
    for (tile, level) in flooded {
        (water[tile as usize], water_level[tile as usize]) = (Water::Lake, level);
    }

    // Once a river has started, it runs on for as long as it has any water.
    let least = LEAST_RIVER * libm::powf(grid.spacing(), RIVER_SCALING);
    let starts =
        |tile: usize| volume[tile] > least && volume[tile] > FEWEST_TILES * budget(tile).runoff * grid.areas()[tile];
    let mut river = vec![false; grid.tile_count()];
    for &tile in &upstream_first {
        let tile = tile as usize;
        river[tile] = ((river[tile] && volume[tile] > 0.0) || starts(tile)) && water[tile] == Water::None;
        let next = downstream[tile] as usize;
        if river[tile] && water[next] == Water::None {
            river[next] = true;
        }
    }

    let radius_m = settings.radius * 1000.0;
    let to_discharge = (radius_m * radius_m / 1000.0 / SECONDS_A_YEAR) as f32;
    volume.iter_mut().for_each(|flow| *flow *= to_discharge);
    Waters { water, water_level, downstream, discharge: volume, river }
}
