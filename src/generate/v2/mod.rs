//! Generator version 2, which is a draft: its planets may still change.
//!
//! The world is not the tiles. Its bedrock is a function of place and time. Climate, ice, erosion, great rivers and lakes
//! are solved on one fixed backbone, finer meshes carry the rivers on down by local rules, and tiles only read all that.
//!
//! ```text
//! settings → history → moment → bedrock → backbone → finer meshes
//!                 time ─┘          └──────────┴───────────┴─→ tiles
//! ```

mod backbone;
mod bedrock;
pub mod climate;
mod curves;
mod draft;
mod history;
mod kept;
mod mesh;
mod moment;
mod sphere;
mod tiles;
mod world;

use std::mem::take;

use super::v1::{self, Stage};
use crate::planet::Planet;
use crate::planet::climate::Climate;
use crate::recipe::Recipe;
use backbone::Backbone;
use bedrock::Source;
use climate::{Atmosphere, Surroundings};
use tiles::Tiles;

/// The stages have version 1's names, but rain comes before the erosion that it does. With each is about what share of
/// the time it takes.
const STAGES: [(Stage, f32); 7] = [
    (Stage::Grid, 0.04),
    (Stage::Plates, 0.1),
    (Stage::Relief, 0.58),
    (Stage::Climate, 0.09),
    (Stage::Erosion, 0.03),
    (Stage::Water, 0.12),
    (Stage::Biomes, 0.04),
];

/// The results of the stages that have run.
#[derive(Default)]
pub struct Generator {
    stages_done: usize,
    source: Option<Source>,
    backbone: Backbone,
    air: Option<(Surroundings, Atmosphere)>,
    climate: Climate,
    tiles: Tiles,
}

impl Generator {
    pub fn next_stage(&self) -> Option<Stage> {
        STAGES.get(self.stages_done).map(|&(stage, _)| stage)
    }

    pub fn progress(&self) -> f32 {
        STAGES[..self.stages_done].iter().map(|(_, share)| share).sum::<f32>().min(1.0)
    }

    /// Runs the next stage, if there is one.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "generator_v2_advance"))]
    pub fn advance(&mut self, recipe: &Recipe) {
        let Some(stage) = self.next_stage() else { return };
        let settings = &recipe.settings;
        match (stage, &self.source) {
            (Stage::Grid, _) => {
                self.tiles.planet = Planet::empty(recipe.clone());
                self.tiles.planet.grid = if recipe.draft { draft::grid(settings) } else { v1::grid(settings) };
            }
            (Stage::Plates, _) | (_, None) => self.source = Some(Source::new(recipe)),
            (Stage::Relief, Some(source)) => {
                let bedrock = source.bedrock(recipe);
                self.tiles.read_bedrock(&bedrock);
                if !recipe.draft {
                    self.backbone = Backbone::new(recipe, &bedrock);
                }
            }
            (Stage::Biomes, _) => self.tiles.read_country(take(&mut self.climate), &self.backbone.patches),
            (Stage::Climate, _) if recipe.draft => self.climate = draft::climate(recipe),
            _ if recipe.draft => {}
            (Stage::Climate, _) => self.air = Some(self.backbone.solve_climate(settings)),
            (Stage::Erosion, _) => self.backbone.erode(settings),
            (Stage::Water, Some(source)) => {
                self.backbone.fill_lakes();
                if let Some((mut around, atmosphere)) = self.air.take() {
                    self.climate = self.backbone.climate_with_lakes(&mut around, &atmosphere);
                }
                let bedrock = source.bedrock(recipe);
                let deltas = self.backbone.find_deltas(&bedrock);
                let mesh = self.backbone.refined(&bedrock, settings.detail);
                self.tiles.read_water(&self.backbone, &mesh, &deltas);
            }
        }
        self.stages_done += 1;
    }

    /// Gives the planet, once every stage has run.
    pub fn into_planet(self) -> Planet {
        self.tiles.planet
    }
}

/// The map of one of a planet's tiles. The recipe is the planet's, with the map's `local` settings.
#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "generator_v2_local_map"))]
pub fn local_map(recipe: Recipe, planet: &Planet, tile: usize) -> Planet {
    v1::local::cut(recipe, planet, tile)
}
