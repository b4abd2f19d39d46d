//! Generator version 2. It is frozen: no change here may alter a planet.
//!
//! The world is not the tiles. Its bedrock is a function of place and time. Climate, ice, erosion, great rivers and lakes
//! are solved on one fixed backbone, finer meshes carry the rivers on down by local rules, and tiles only read all that.
//!
//! ```text
//! settings → history → moment → bedrock → backbone → finer meshes
//!                 time ─┘  edits ─┘└──────────┴───────────┴─→ a planet's tiles, a region's, or a picture
//! ```

mod backbone;
mod bedrock;
pub mod climate;
mod closeups;
mod curves;
mod draft;
mod foundation;
mod history;
mod mesh;
mod moment;
mod overview;
mod shaping;
mod sphere;
mod tiles;
mod world;

use std::sync::Arc;

pub use closeups::{Closeup, Closeups, Reach, Spot};
pub use overview::Overview;

use super::v1::{self, Stage};
use crate::base::math::direction;
use crate::grid::{Grid, PATCH_RADIUS, Quads};
use crate::planet::{Anchor, Planet};
use crate::recipe::{Recipe, Settings};
use bedrock::Source;
use foundation::{Foundation, Solver};
use tiles::Tiles;

/// The stages have version 1's names, but rain comes before the erosion that it does. With each is about what share of
/// the time it takes. Tiles are read in the last.
const STAGES: [(Stage, f32); 7] = [
    (Stage::Grid, 0.04),
    (Stage::Plates, 0.14),
    (Stage::Relief, 0.18),
    (Stage::Climate, 0.14),
    (Stage::Erosion, 0.05),
    (Stage::Water, 0.1),
    (Stage::Biomes, 0.35),
];
/// From the middle to a corner of a local map, in tile widths. The tile's own corners lie at 0.58.
const LOCAL_REACH: f32 = 0.92;

/// The results of the stages that have run.
#[derive(Default)]
pub struct Generator {
    stages_done: usize,
    solver: Solver,
    foundation: Option<Arc<Foundation>>,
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
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_advance"))]
    pub fn advance(&mut self, recipe: &Recipe) {
        let Some(stage) = self.next_stage() else { return };
        match (stage, &self.foundation) {
            (Stage::Grid, _) => {
                self.tiles.planet = with_grid(recipe);
                self.foundation = Foundation::kept(recipe).filter(|_| !recipe.draft);
            }
            (Stage::Biomes, Some(foundation)) => self.tiles.read(foundation),
            (Stage::Biomes, None) => {
                self.tiles.read_bedrock(&Source::new(recipe).bedrock(recipe));
                self.tiles.read_country(draft::climate(recipe), None);
            }
            (_, None) if !recipe.draft => self.foundation = self.solver.advance(stage, recipe),
            _ => {}
        }
        self.stages_done += 1;
    }

    /// Gives the planet, once every stage has run.
    pub fn into_planet(self) -> Planet {
        self.tiles.planet
    }
}

/// A planet or a region that has nothing but its tiles' shapes.
fn with_grid(recipe: &Recipe) -> Planet {
    let mut planet = Planet::empty(recipe.clone());
    planet.grid = match recipe.region {
        Some(region) => Grid::sheet(region.columns, region.rows),
        None if recipe.draft => draft::grid(recipe),
        None => v1::grid(&recipe.settings),
    };
    if let Some(region) = recipe.region {
        let scale = (region.cell / recipe.settings.radius) as f32 / planet.grid.spacing();
        planet.anchor = Anchor::conformal(direction(region.lat, region.lon), scale);
    }
    planet
}

/// The map of one of a planet's tiles. The recipe is the planet's, with the map's `local` settings.
#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_local_map"))]
pub fn local_map(recipe: Recipe, planet: &Planet, tile: usize) -> Planet {
    let Settings { seed, local_side, local_merge, local_relax, local_outline, .. } = &recipe.settings;
    let quads = Quads { seed: &format!("{seed} {tile}"), merge: *local_merge, relax: *local_relax };
    let (foundation, mut tiles) = (Foundation::of(&recipe), Tiles::default());
    tiles.planet = Planet {
        grid: Grid::patch(*local_side, *local_outline, quads),
        anchor: Anchor::at(planet.grid.center(tile), LOCAL_REACH * planet.grid.spacing() / PATCH_RADIUS),
        ..Planet::empty(recipe)
    };
    tiles.read(&foundation);
    tiles.planet
}
