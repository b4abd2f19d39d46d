//! The planet as cube maps, for drawing it where tiles are too small to be worth their triangles.

use crate::base::math::cube;
use crate::base::next_slice;
use crate::geometry::Heights;
use crate::map::water_depth;
use crate::planet::Planet;

#[doc(hidden)] // Its name in the first release.
pub use crate::map::water_depth as wetness;

const LARGEST: usize = 1024;

pub struct Atlas {
    /// Texels along a face.
    pub size: usize,
    /// The tile nearest to each texel.
    pub tiles: Vec<u32>,
    /// The drawn height, and [`water_depth`], both interpolated.
    pub relief: Vec<[f32; 2]>,
}

impl Atlas {
    pub fn new(planet: &Planet) -> Self {
        let size = ((2.4 / planet.grid.spacing()) as usize + 160).next_multiple_of(16).min(LARGEST);
        // A local map is always drawn as tiles.
        let size = if planet.is_local() { 1 } else { size };
        Self { size, tiles: Vec::with_capacity(6 * size * size), relief: Vec::with_capacity(6 * size * size) }
    }

    pub fn advance(&mut self, planet: &Planet, heights: &Heights) -> bool {
        let texels = next_slice(self.tiles.len(), 6 * self.size * self.size, 20_000);
        let idle = texels.is_empty();
        let mut tile = 0;
        for texel in texels.clone() {
            let point = cube::texel_center(texel, self.size);
            let jumped = texel % self.size == 0 || texel == texels.start;
            tile = if jumped { planet.grid.nearest(point) } else { planet.grid.nearest_from(tile, point) };
            let values = |tile: usize| glam::Vec2::new(heights.unstepped(planet, tile), water_depth(planet, tile));
            self.tiles.push(tile as u32);
            self.relief.push(planet.grid.interpolate(tile, point, &values).to_array());
        }
        idle
    }
}
