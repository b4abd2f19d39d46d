//! The space of a 3D file. A planet has a radius of 1 there, and a region or a local map lies flat, with y up.

use glam::{Mat4, Vec3};

use super::Heights;
use crate::base::math::east_north;
use crate::grid::PATCH_RADIUS;
use crate::planet::Planet;

/// A point of the grid, raised by a height in radii.
pub fn position(planet: &Planet, at: Vec3, height: f32) -> Vec3 {
    if planet.is_local() { Vec3::new(at.x / at.z, height, -at.y / at.z) / PATCH_RADIUS } else { at * (1.0 + height) }
}

/// A way along the grid, as a unit vector.
pub fn direction(planet: &Planet, way: Vec3) -> Vec3 {
    if planet.is_local() { Vec3::new(way.x, 0.0, -way.y) } else { way }.normalize_or(Vec3::Y)
}

pub fn up(planet: &Planet, at: Vec3) -> Vec3 {
    if planet.is_local() { Vec3::Y } else { at.normalize() }
}

fn drawn_tops(planet: &Planet) -> Vec<f32> {
    let heights = Heights::whole(planet);
    let top = |tile: usize| {
        heights.crest(planet, tile).map_or(heights.of(tile), |crest| crest.height_at(planet.grid.center(tile)))
    };
    planet.grid.tiles().map(top).collect()
}

impl Planet {
    /// Stands a y-up model on the middle of a tile in a GLB that has this `relief`. Its +z faces south, and its size is kept.
    pub fn matrix(&self, tile: usize, relief: f32) -> Mat4 {
        let (at, top) = (self.grid.center(tile), self.drawn_tops.get_or_init(|| drawn_tops(self))[tile]);
        let (east, up) = (direction(self, east_north(at).0), up(self, at));
        let foot = position(self, at, top * relief);
        Mat4::from_cols(east.extend(0.0), up.extend(0.0), east.cross(up).extend(0.0), foot.extend(1.0))
    }
}
