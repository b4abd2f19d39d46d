//! A quick stand-in for a planet, to show while time runs.
//!
//! Its ground is the planet's own, but it leaves out all that would jump from one frame to the next: erosion, rivers and
//! lakes. Its climate is solved only at some times, and fades from each to the next. What the frames share is kept.

use std::ops::{Add, Mul};
use std::sync::{Arc, OnceLock};

use super::kept::Kept;
use super::tiles;
use super::world::{World, between_steps};
use crate::generate::v1::climate::{self, Weather};
use crate::generate::v1::relief::Land;
use crate::generate::v1::water::Waters;
use crate::generate::v1::{Stage, Surface};
use crate::grid::{Grid, NO_TILE};
use crate::planet::climate::Climate;
use crate::recipe::{Recipe, Settings};

const CLIMATE_STEP_MYR: f32 = 10.0;
const CLIMATES: usize = 31;
/// The atmosphere feels little that is finer than these tiles.
const CLIMATE_DETAIL: u32 = 24;

/// What all drafts of the same settings share.
struct Drafts {
    settings: Settings,
    grid: Grid,
    climate_grid: Grid,
    /// Each is solved when it is first needed.
    climates: [OnceLock<Climate>; CLIMATES],
}

impl Drafts {
    fn of(settings: &Settings) -> Arc<Self> {
        static LAST: Kept<Drafts> = Kept::new();
        LAST.get(
            |drafts| drafts.settings == *settings,
            || Self {
                settings: settings.clone(),
                grid: Surface::grid_of(settings),
                climate_grid: Grid::hex(CLIMATE_DETAIL),
                climates: Default::default(),
            },
        )
    }

    fn climate(&self, time: f32) -> Climate {
        let solve = |time: f32| {
            let world = World::of(&self.settings);
            let (_, relief) = tiles::read(&world.at(time, self.settings.mountains as f32, true), &self.climate_grid);
            climate::without_lakes(&self.settings, &self.climate_grid, &relief.uneroded())
        };
        let (before, after, share) = between_steps(&self.climates, CLIMATE_STEP_MYR, time, solve);
        Climate {
            temperature: mixed(&before.temperature, &after.temperature, share),
            precipitation: mixed(&before.precipitation, &after.precipitation, share),
            height: mixed(&before.height, &after.height, share),
            lapse_rate: before.lapse_rate,
            wind_east: mixed(&before.wind_east, &after.wind_east, share),
            wind_north: mixed(&before.wind_north, &after.wind_north, share),
            current: mixed(&before.current, &after.current, share),
        }
    }
}

fn mixed<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(from: &[T], to: &[T], share: f32) -> Vec<T> {
    from.iter().zip(to).map(|(&from, &to)| from * (1.0 - share) + to * share).collect()
}

/// As [`Surface::run`].
pub fn run(surface: &mut Surface, stage: Stage, recipe: &Recipe) {
    match stage {
        Stage::Grid => surface.grid = Drafts::of(&recipe.settings).grid.clone(),
        Stage::Erosion => surface.land = std::mem::take(&mut surface.relief).uneroded(),
        Stage::Climate => {
            let (climate, Surface { grid, land, .. }) =
                (Drafts::of(&recipe.settings).climate(recipe.time as f32), &*surface);
            let seasons = |climate: &Climate, tile: usize| climate.seasons(grid.center(tile), land.elevation[tile]);
            surface.weather = Weather::of(climate, grid.tiles(), seasons);
        }
        Stage::Water => surface.waters = only_ocean(&surface.land),
        _ => surface.run(stage, recipe),
    }
}

fn only_ocean(land: &Land) -> Waters {
    let count = land.water.len();
    Waters {
        water: land.water.clone(),
        water_level: vec![0.0; count],
        downstream: vec![NO_TILE; count],
        discharge: vec![0.0; count],
        river: vec![false; count],
    }
}
