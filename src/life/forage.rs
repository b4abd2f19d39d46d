//! Grass and shrubs, which are grazed down and grow back.

use crate::base::math::smoothstep;
use crate::planet::Planet;

/// Ticks between two spurts of growth.
pub const GROWTH_TICKS: u64 = 32;

/// How well plants grow on a tile, from 0 to 1, by its warmth and rain.
pub fn vigor(planet: &Planet, tile: usize) -> f32 {
    let rain = planet.precipitation[tile];
    smoothstep(-12.0, 18.0, planet.temperature[tile]) * rain / (rain + 250.0)
}

/// One cell's plants, each as a share of what would stand there ungrazed.
#[derive(Clone, Copy)]
pub struct Forage {
    pub grass: f32,
    pub shrubs: f32,
    vigor: f32,
}

impl Forage {
    pub fn new(planet: &Planet, tile: usize) -> Self {
        Self { grass: 1.0, shrubs: 1.0, vigor: vigor(planet, tile) }
    }

    /// Shrubs are eaten more slowly than grass, and come back more slowly.
    #[inline]
    pub fn graze(&mut self, bite: f32) {
        self.grass *= 1.0 - bite;
        self.shrubs *= 1.0 - 0.25 * bite;
    }

    pub fn grow(&mut self) {
        self.grass += (1.0 - self.grass) * 0.022 * self.vigor;
        self.shrubs += (1.0 - self.shrubs) * 0.009 * self.vigor;
    }
}
