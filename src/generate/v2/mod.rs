//! Generator version 2, which is a draft: its planets may still change.
//!
//! Its ground is a function of place and time, and tiles only read it. Erosion, climate, water and biomes are version 1's.
//!
//! ```text
//! settings → history → moment → ground at a point → tiles → erosion → climate → water → biomes
//!                 time ─┘
//! ```

mod curves;
mod draft;
mod history;
mod kept;
mod moment;
mod sphere;
mod tiles;
mod world;

use std::mem::take;
use std::sync::Arc;

use super::v1::{self, Stage, Surface};
use crate::planet::Planet;
use crate::recipe::Recipe;
use tiles::Tectonics;
use world::World;

/// About what share of the time each stage takes.
const COSTS: [f32; Stage::ALL.len()] = [0.06, 0.15, 0.45, 0.1, 0.13, 0.06, 0.05];

/// The results of the stages that have run, which have the same names as version 1's.
#[derive(Default)]
pub struct Generator {
    stages_done: usize,
    /// None on a terrain without plates, and for an imported map.
    world: Option<Arc<World>>,
    tectonics: Tectonics,
    surface: Surface,
}

impl Generator {
    pub fn next_stage(&self) -> Option<Stage> {
        Stage::ALL.get(self.stages_done).copied()
    }

    pub fn progress(&self) -> f32 {
        COSTS[..self.stages_done].iter().sum::<f32>().min(1.0)
    }

    /// Runs the next stage, if there is one.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "generator_v2_advance"))]
    pub fn advance(&mut self, recipe: &Recipe) {
        let Some(stage) = self.next_stage() else { return };
        let settings = &recipe.settings;
        match stage {
            Stage::Plates => {
                self.world = recipe.has_plates().then(|| World::of(settings));
            }
            Stage::Relief => match take(&mut self.world) {
                Some(world) => {
                    let moment = world.at(recipe.time as f32, settings.mountains as f32, recipe.draft);
                    (self.tectonics, self.surface.relief) = tiles::read(&moment, &self.surface.grid);
                }
                None => self.surface.relief = v1::relief::without_plates(recipe, &self.surface.grid),
            },
            _ if recipe.draft => draft::run(&mut self.surface, stage, recipe),
            _ => self.surface.run(stage, recipe),
        }
        self.stages_done += 1;
    }

    /// Gathers the results, once every stage has run.
    pub fn into_planet(self, recipe: Recipe) -> Planet {
        let Tectonics { plates, plate, boundary, crust_age } = self.tectonics;
        Planet { plates, plate, boundary, crust_age, ..self.surface.into_planet(recipe) }
    }
}

/// The map of one of a planet's tiles. The recipe is the planet's, with the map's `local` settings.
#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "generator_v2_local_map"))]
pub fn local_map(recipe: Recipe, planet: &Planet, tile: usize) -> Planet {
    v1::local::cut(recipe, planet, tile)
}
