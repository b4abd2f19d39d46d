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
mod tectonics;
pub mod water;

use std::mem::take;

use crate::base::named::named_enum;
use crate::grid::{Grid, Quads};
use crate::planet::Planet;
use crate::recipe::{GridKind, Recipe, Settings};
use biomes::Biomes;
use climate::Weather;
use relief::{Land, Relief};
use tectonics::Plates;
use water::{Slopes, Waters};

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

/// The results of the stages that have run. One that no later stage needs is taken, so that its memory is used again.
#[derive(Default)]
pub struct Generator {
    stages_done: usize,
    grid: Grid,
    /// None on a terrain without plates, and for an imported map.
    plates: Option<Plates>,
    relief: Relief,
    land: Land,
    slopes: Slopes,
    weather: Weather,
    waters: Waters,
    biomes: Biomes,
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
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v1_advance"))]
    pub fn advance(&mut self, recipe: &Recipe) {
        let Some(stage) = self.next_stage() else { return };
        let (settings, grid) = (&recipe.settings, &self.grid);
        match stage {
            Stage::Grid => self.grid = self::grid(settings),
            Stage::Plates => self.plates = recipe.has_plates().then(|| tectonics::plates(settings, grid)),
            Stage::Relief => self.relief = relief::relief(recipe, grid, self.plates.as_ref()),
            Stage::Erosion => self.land = relief::land(recipe, grid, take(&mut self.relief)),
            Stage::Climate => {
                self.slopes = Slopes::new(grid, &self.land.elevation, &self.land.water);
                self.weather = climate::weather(settings, grid, &self.land, &self.slopes);
            }
            Stage::Water => {
                self.waters = water::waters(settings, grid, &self.land, &take(&mut self.slopes), &self.weather);
            }
            Stage::Biomes => self.biomes = biomes::biomes(grid, &self.land, &self.weather, &self.waters),
        }
        self.stages_done += 1;
    }

    /// Gathers the results, once every stage has run.
    pub fn into_planet(self, recipe: Recipe) -> Planet {
        let Self { grid, plates, land, weather, waters, biomes, .. } = self;
        let Plates { tectonics, plate, boundary } = plates.unwrap_or_default();
        let Weather { climate, temperature, precipitation } = weather;
        let Waters { water, water_level, downstream, discharge, river } = waters;
        let Biomes { koppen, biome, ground } = biomes;
        Planet {
            grid,
            plates: tectonics.plates,
            plate,
            boundary,
            elevation: land.elevation,
            water,
            water_level,
            downstream,
            discharge,
            river,
            temperature,
            precipitation,
            koppen,
            biome,
            ground,
            climate,
            ..Planet::empty(recipe)
        }
    }
}

/// The map of one of a planet's tiles. The recipe is the planet's, with the map's `local` settings.
#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v1_local_map"))]
pub fn local_map(recipe: Recipe, planet: &Planet, tile: usize) -> Planet {
    local::cut(recipe, planet, tile)
}

pub fn grid(Settings { seed, grid, detail, merge, relax, .. }: &Settings) -> Grid {
    match grid {
        GridKind::Hex => Grid::hex(*detail),
        GridKind::Quad => Grid::quad(*detail, Quads { seed, merge: *merge, relax: *relax }),
    }
}
