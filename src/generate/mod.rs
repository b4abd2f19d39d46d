//! Turns a [`Recipe`] into a [`Planet`], with the generator that its `v` names.
//!
//! Each version has a folder, and the rest of the crate reaches it only through this file. In wasm each is also a file
//! of its own, which is fetched when it is needed: see `xtask/src/split.rs`.

pub mod v1;
pub mod v2;

use std::sync::Arc;

pub use v2::{Closeup, Closeups, Overview, Reach, Spot};

use crate::base::{Error, Result, Version};
use crate::planet::Planet;
use crate::recipe::{Heightmap, Recipe, Region, Settings};

enum Generator {
    V1(Box<v1::Generator>),
    V2(Box<v2::Generator>),
}

/// A planet being made, one stage at a time, so that the caller can show progress, time a stage or give up.
pub struct Generation {
    recipe: Recipe,
    generator: Generator,
}

impl Default for Generation {
    fn default() -> Self {
        Self::of_checked(Recipe::default())
    }
}

impl Generation {
    /// As [`Self::from_recipe`]. A heightmap takes the place of plates and relief.
    ///
    /// # Errors
    /// Names the first setting that is outside its range.
    pub fn new(settings: &Settings, heightmap: Option<Heightmap>) -> Result<Self> {
        Self::from_recipe(&Recipe { heightmap: heightmap.map(Arc::new), ..settings.clone().into() })
    }

    /// Checks a recipe, and runs no stage yet.
    ///
    /// # Errors
    /// Names the first setting that is outside its range.
    pub fn from_recipe(recipe: &Recipe) -> Result<Self> {
        recipe.checked().map(Self::of_checked)
    }

    fn of_checked(recipe: Recipe) -> Self {
        let generator = match Version::numbered(recipe.settings.v) {
            Version::V1 => Generator::V1(Box::default()),
            Version::V2 => Generator::V2(Box::default()),
        };
        Self { recipe, generator }
    }

    /// The name of the stage that [`Self::advance`] would run, or nothing once the planet is finished.
    pub fn next_stage(&self) -> Option<&'static str> {
        match &self.generator {
            Generator::V1(generator) => generator.next_stage().map(v1::Stage::name),
            Generator::V2(generator) => generator.next_stage().map(v1::Stage::name),
        }
    }

    /// About how much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.generator {
            Generator::V1(generator) => generator.progress(),
            Generator::V2(generator) => generator.progress(),
        }
    }

    /// Runs the next stage.
    pub fn advance(&mut self) {
        match &mut self.generator {
            Generator::V1(generator) => generator.advance(&self.recipe),
            Generator::V2(generator) => generator.advance(&self.recipe),
        }
    }

    /// Runs the remaining stages.
    ///
    /// # Errors
    /// If `local` names a tile that the planet does not have.
    pub fn finish(mut self) -> Result<Planet> {
        while self.next_stage().is_some() {
            self.advance();
        }
        let settings = self.recipe.settings.clone();
        let planet = match self.generator {
            Generator::V1(generator) => generator.into_planet(self.recipe),
            Generator::V2(generator) => generator.into_planet(),
        };
        if settings.local.is_some() { planet.local_map(&settings) } else { Ok(planet) }
    }
}

impl Recipe {
    /// Makes its planet.
    ///
    /// # Errors
    /// If a setting is outside its range, or `local` names a tile that the planet does not have.
    pub fn generate(&self) -> Result<Planet> {
        Generation::from_recipe(self)?.finish()
    }
}

impl Planet {
    /// Makes the planet that the settings describe.
    ///
    /// # Errors
    /// As [`Recipe::generate`].
    pub fn generate(settings: &Settings) -> Result<Self> {
        Generation::new(settings, None)?.finish()
    }

    /// Gives a heightmap climate, rivers and biomes. Start from [`Settings::for_heightmap`] to leave it uneroded.
    ///
    /// # Errors
    /// As [`Recipe::generate`].
    pub fn from_heightmap(settings: &Settings, heightmap: Heightmap) -> Result<Self> {
        Generation::new(settings, Some(heightmap))?.finish()
    }

    /// A flat sheet of hexagons, cut anywhere from this planet's ground. It is the same at every `detail`.
    ///
    /// # Errors
    /// If this planet is of version 1, or one of the region's numbers is outside its range.
    pub fn region(&self, region: Region) -> Result<Self> {
        let mut recipe = Recipe { region: Some(region), ..self.recipe() };
        recipe.settings.local = None;
        recipe.generate()
    }

    /// The map of the tile that `settings.local` names. Only the `local` settings are read; the rest are this planet's.
    ///
    /// ```
    /// use hexplanet::{Planet, Settings};
    ///
    /// let planet = Planet::generate(&Settings { detail: 16, ..Settings::default() })?;
    /// let map = planet.local_map(&Settings { local: Some(1200), local_side: 6, ..Settings::default() })?;
    /// let tile = planet.tile(1200);
    /// let middle = map.tile(map.tile_at(tile.lat, tile.lon));
    /// assert_eq!((middle.water, planet.tile_at(middle.lat, middle.lon)), (tile.water, 1200));
    /// # Ok::<(), hexplanet::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a setting is outside its range, `local` is not one of this planet's tiles, or this is a local map itself.
    pub fn local_map(&self, settings: &Settings) -> Result<Self> {
        self.local_map_with(settings, self.heightmap.clone())
    }

    /// As [`Self::local_map`], for a planet that has crossed from a worker without its heightmap.
    pub(crate) fn local_map_with(&self, settings: &Settings, heightmap: Option<Arc<Heightmap>>) -> Result<Self> {
        let Settings { local, local_side, local_merge, local_relax, local_outline, .. } = settings.checked()?;
        if self.is_local() {
            let what = if self.region.is_some() { "a region" } else { "a local map" };
            return Err(Error::bad_value([what, " has no local map of its own"].concat()));
        }
        let last = self.tile_count() - 1;
        let tile = local.map(|tile| tile as usize).filter(|&tile| tile <= last);
        let tile = tile.ok_or_else(|| Error::bad_value(format!("local must be a tile's id from 0 to {last}")))?;

        let mut recipe = Recipe { heightmap, ..self.recipe() };
        recipe.settings = Settings { local, local_side, local_merge, local_relax, local_outline, ..recipe.settings };
        Ok(match Version::numbered(recipe.settings.v) {
            Version::V1 => v1::local_map(recipe, self, tile),
            Version::V2 => v2::local_map(recipe, self, tile),
        })
    }
}
