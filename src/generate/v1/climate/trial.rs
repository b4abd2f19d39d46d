//! Trying other constants on a fixed map, for tuning.

use glam::Vec3;

use super::Constants;
use super::atmosphere::Atmosphere;
use super::geography::Geography;
use crate::planet::climate::Koppen;
use crate::planet::{Planet, Water};
use crate::recipe::Settings;

/// A planet's geography, ready to have its climate solved again and again.
pub struct Trial {
    settings: Settings,
    geography: Geography,
    /// Where each tile lies, and the height of its surface.
    places: Vec<(Vec3, f32)>,
}

impl Trial {
    /// Prepares to classify these tiles of a planet.
    pub fn new(planet: &Planet, tiles: &[usize]) -> Self {
        let grid = &planet.grid;
        let mut geography = Geography::new(grid, &planet.elevation, &planet.water, planet.settings.spin);
        geography.add_lakes(grid, grid.tiles().filter(|&tile| planet.water[tile] == Water::Lake));
        let places = tiles.iter().map(|&tile| (grid.center(tile), planet.elevation[tile])).collect();
        Self { settings: planet.settings.clone(), geography, places }
    }

    /// Each tile's class under other constants. An `effort` above 1 sweeps that many times longer than a planet does.
    pub fn classes(&self, constants: &Constants, effort: u32) -> Vec<Koppen> {
        let climate = Atmosphere::new(&self.geography, &self.settings, constants, effort).climate(&self.geography);
        let classify =
            |&(at, height): &(Vec3, f32)| Koppen::classify(&climate.seasons(at, height).months(), at.y >= 0.0);
        self.places.iter().map(classify).collect()
    }
}
