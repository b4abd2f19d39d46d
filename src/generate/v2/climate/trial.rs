//! Trying other constants on a fixed map, for tuning.

use glam::Vec3;

use super::{Atmosphere, Constants, Surroundings};
use crate::base::Result;
use crate::generate::v2::backbone::Backbone;
use crate::generate::v2::bedrock::Source;
use crate::planet::{Months, Planet};
use crate::recipe::Settings;

/// A planet's geography, ready to have its climate solved again and again.
pub struct Trial {
    settings: Settings,
    around: Surroundings,
    /// Where each tile lies, and the height of its ground.
    places: Vec<(Vec3, f32)>,
}

impl Trial {
    /// Prepares to solve the weather of some tiles of a planet of version 2.
    ///
    /// # Errors
    /// If the planet's settings have been changed to ones that are out of range.
    pub fn new(planet: &Planet, tiles: &[usize]) -> Result<Self> {
        let recipe = planet.recipe().checked()?;
        let mut backbone = Backbone::new(&recipe, &Source::new(&recipe).bedrock(&recipe));
        let (mut around, atmosphere) = backbone.solve_climate(&recipe.settings);
        backbone.erode(&recipe.settings);
        backbone.fill_lakes();
        backbone.climate_with_lakes(&mut around, &atmosphere);
        let places = tiles.iter().map(|&tile| (planet.grid.center(tile), planet.elevation[tile])).collect();
        Ok(Self { settings: recipe.settings, around, places })
    }

    /// Each tile's year under other constants. An `effort` above 1 sweeps that many times longer than a planet does.
    pub fn months(&self, constants: &Constants, effort: u32) -> Vec<Months> {
        let climate = Atmosphere::new(&self.around, &self.settings, constants, effort).climate(&self.around);
        self.places.iter().map(|&(at, height)| climate.seasons(at, height).months()).collect()
    }
}
