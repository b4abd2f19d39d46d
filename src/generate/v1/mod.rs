//! Generator version 1. It is released, so its arithmetic never changes: not a constant, nor the order of a sum.
//!
//! Each stage is a function of the recipe and of earlier results, worked out on the very tiles that were asked for.
//!
//! ```text
//! grid → plates → relief → erosion → climate → water → biomes
//! Grid   Plates   Relief   Land      Weather   Waters  Biomes
//! ```

mod biomes;
pub mod climate;
#[cfg(all(test, feature = "files"))]
mod digests;
pub mod local;
pub mod relief;
mod surface;
mod tectonics;
pub mod water;

pub use surface::Surface;

use crate::base::named::named_enum;
use crate::planet::Planet;
use crate::recipe::Recipe;
use tectonics::Plates;

named_enum! {
    /// The stages, in order.
    pub enum Stage {
        Grid = "grid",
        Plates = "plates",
        Relief = "relief",
        Erosion = "erosion",
        Climate = "climate",
        Water = "water",
        Biomes = "biomes",
    }
}

/// About what share of the time each stage takes.
const COSTS: [f32; Stage::ALL.len()] = [0.09, 0.12, 0.33, 0.15, 0.18, 0.07, 0.06];

/// The results of the stages that have run.
#[derive(Default)]
pub struct Generator {
    stages_done: usize,
    /// None on a terrain without plates, and for an imported map.
    plates: Option<Plates>,
    surface: Surface,
}

impl Generator {
    pub fn next_stage(&self) -> Option<Stage> {
        Stage::ALL.get(self.stages_done).copied()
    }

    pub fn progress(&self) -> f32 {
        COSTS[..self.stages_done].iter().fold(0.0, |sum, cost| sum + cost).min(1.0)
    }

    /// Runs the next stage, if there is one.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "generator_v1_advance"))]
    pub fn advance(&mut self, recipe: &Recipe) {
        let Some(stage) = self.next_stage() else { return };
        let (settings, grid) = (&recipe.settings, &self.surface.grid);
        match stage {
            Stage::Plates => {
                self.plates = recipe.has_plates().then(|| tectonics::plates(settings, grid));
            }
            Stage::Relief => {
                self.surface.relief = match &self.plates {
                    Some(plates) => relief::on_plates(settings, grid, plates),
                    None => relief::without_plates(recipe, grid),
                };
            }
            _ => self.surface.run(stage, recipe),
        }
        self.stages_done += 1;
    }

    /// Gathers the results, once every stage has run.
    pub fn into_planet(self, recipe: Recipe) -> Planet {
        let Plates { tectonics, plate, boundary } = self.plates.unwrap_or_default();
        Planet { plates: tectonics.plates, plate, boundary, ..self.surface.into_planet(recipe) }
    }
}

/// The map of one of a planet's tiles. The recipe is the planet's, with the map's `local` settings.
#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "generator_v1_local_map"))]
pub fn local_map(recipe: Recipe, planet: &Planet, tile: usize) -> Planet {
    local::cut(recipe, planet, tile)
}
