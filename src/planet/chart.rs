//! Where a local map lies on its planet.

use glam::Vec3;

use crate::math::{east_north, lat_lon};

/// Carries points between a patch, which is always the same cap, and the true place that it shows.
/// The default is that of a whole planet, and changes nothing.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Chart {
    origin: Vec3,
    east: Vec3,
    north: Vec3,
    /// True lengths over the patch's, or 0.
    shrink: f32,
}

impl Chart {
    pub fn new(origin: Vec3, shrink: f32) -> Self {
        let (east, north) = east_north(origin);
        Self { origin, east, north, shrink }
    }

    pub fn scale(&self) -> f32 {
        if self.shrink == 0.0 { 1.0 } else { self.shrink }
    }

    #[inline]
    pub fn on_globe(&self, point: Vec3) -> Vec3 {
        if self.shrink == 0.0 { point } else { self.shrunk(point) }
    }

    fn shrunk(&self, point: Vec3) -> Vec3 {
        (self.origin * point.z + (self.east * point.x + self.north * point.y) * self.shrink).normalize()
    }

    pub fn on_grid(&self, point: Vec3) -> Vec3 {
        if self.shrink == 0.0 {
            return point;
        }
        Vec3::new(point.dot(self.east), point.dot(self.north), (point.dot(self.origin) * self.shrink).max(1e-6))
            .normalize()
    }

    /// The true latitude and longitude of a point of the grid, in degrees.
    pub fn lat_lon(&self, point: Vec3) -> (f64, f64) {
        lat_lon(self.on_globe(point))
    }
}
