//! The planet as cube maps, for drawing it where tiles are too small to be worth their triangles.

use super::{Heights, slice};
use crate::math::cube;
use crate::{Planet, Water};

const LARGEST: usize = 1024;

pub struct Atlas {
    /// Texels along a face.
    pub size: usize,
    /// The tile nearest to each texel.
    pub tiles: Vec<u32>,
    /// The drawn height, and [`wetness`], both interpolated.
    pub relief: Vec<[f32; 2]>,
}

/// How deep a tile's water looks, from just above 0 at a beach to 1 in the abyss; below 0 on land.
#[inline]
pub fn wetness(planet: &Planet, tile: usize) -> f32 {
    let depth = (planet.water_level[tile] - planet.elevation[tile]).max(0.0);
    match planet.water[tile] {
        Water::None => -0.16,
        Water::Lake => 0.3 + 0.3 * depth / (depth + 250.0),
        Water::Ocean => 0.08 + 0.92 * (depth / 6500.0).sqrt().min(1.0),
    }
}

impl Atlas {
    pub fn new(planet: &Planet) -> Self {
        let size = ((2.4 / planet.grid.spacing()) as usize + 160).next_multiple_of(16).min(LARGEST);
        // A local map is always drawn as tiles.
        let size = if planet.is_local() { 1 } else { size };
        Self { size, tiles: Vec::with_capacity(6 * size * size), relief: Vec::with_capacity(6 * size * size) }
    }

    pub fn advance(&mut self, planet: &Planet, heights: &Heights) -> bool {
        let texels = slice(self.tiles.len(), 6 * self.size * self.size, 60_000);
        let idle = texels.is_empty();
        let mut tile = 0;
        for texel in texels.clone() {
            let point = cube::texel_center(texel, self.size);
            let jumped = texel % self.size == 0 || texel == texels.start;
            tile = if jumped { planet.grid.nearest(point) } else { planet.grid.nearest_from(tile, point) };
            let values = |tile: usize| glam::Vec2::new(heights.unstepped(planet, tile), wetness(planet, tile));
            self.tiles.push(tile as u32);
            self.relief.push(planet.grid.interpolate(tile, point, &values).to_array());
        }
        idle
    }
}
