//! The stages that know nothing of plates: the grid, and all that happens to the ground once it is raised.

use std::mem::take;

use super::Stage;
use super::biomes::{self, Biomes};
use super::climate::{self, Weather};
use super::relief::{self, Land, Relief};
use super::water::{self, Slopes, Waters};
use crate::grid::{Grid, Quads};
use crate::planet::Planet;
use crate::recipe::{GridKind, Recipe, Settings};

/// Their results. One that no later stage needs is taken, so that its memory is used again.
#[derive(Default)]
pub struct Surface {
    pub grid: Grid,
    /// The generator's own stages fill this.
    pub relief: Relief,
    pub land: Land,
    slopes: Slopes,
    pub weather: Weather,
    pub waters: Waters,
    pub biomes: Biomes,
}

impl Surface {
    pub fn grid_of(Settings { seed, grid, detail, merge, relax, .. }: &Settings) -> Grid {
        match grid {
            GridKind::Hex => Grid::hex(*detail),
            GridKind::Quad => Grid::quad(*detail, Quads { seed, merge: *merge, relax: *relax }),
        }
    }

    pub fn run(&mut self, stage: Stage, recipe: &Recipe) {
        let (settings, grid) = (&recipe.settings, &self.grid);
        match stage {
            Stage::Grid => self.grid = Self::grid_of(settings),
            Stage::Plates | Stage::Relief => {}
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
    }

    /// A planet without plates.
    pub fn into_planet(self, recipe: Recipe) -> Planet {
        let Self { grid, land, weather, waters, biomes, .. } = self;
        let Weather { climate, temperature, precipitation } = weather;
        let Waters { water, water_level, downstream, discharge, river } = waters;
        let Biomes { koppen, biome, ground } = biomes;
        Planet {
            grid,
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
