//! Where a grid lies on its planet.
//!
//! A whole planet's grid is the planet. A local map's is always the same small cap around the z axis, whatever it
//! shows, so that one renderer and one ecosystem serve both. Its anchor carries points between the cap and their true place.
//! A region's is such a cap too. It may be far larger, so it is a stereographic map, on which hexagons keep their shape.

use glam::Vec3;

use crate::base::math::{east_north, lat_lon};

/// The default is that of a whole planet, and moves nothing.
#[derive(Clone, Copy, Default)]
pub struct Anchor {
    place: Option<Place>,
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Place {
    origin: Vec3,
    east: Vec3,
    north: Vec3,
    /// True lengths over the cap's.
    scale: f32,
    /// 0 on a gnomonic map, and a half on a stereographic one.
    bulge: f32,
}

impl Place {
    fn on_globe(&self, point: Vec3) -> Vec3 {
        let sunk = 0.5 * self.bulge * self.scale * self.scale * point.truncate().length_squared() / point.z.max(1e-6);
        (self.origin * (point.z - sunk) + (self.east * point.x + self.north * point.y) * self.scale).normalize()
    }

    fn on_grid(&self, point: Vec3) -> Vec3 {
        let depth = point.dot(self.origin) * (1.0 - self.bulge) + self.bulge;
        Vec3::new(point.dot(self.east), point.dot(self.north), (depth * self.scale).max(1e-6)).normalize()
    }
}

impl Anchor {
    /// Puts the middle of the cap on `origin`, north up. `scale` is true lengths over the cap's.
    pub fn at(origin: Vec3, scale: f32) -> Self {
        let (east, north) = east_north(origin);
        Self { place: Some(Place { origin, east, north, scale, bulge: 0.0 }) }
    }

    /// As [`Self::at`], for a stereographic map.
    pub fn conformal(origin: Vec3, scale: f32) -> Self {
        Self { place: Self::at(origin, scale).place.map(|place| Place { bulge: 0.5, ..place }) }
    }

    /// True lengths at a point of a region's grid, against those in its middle. On any other grid it is 1.
    pub fn shrinking(&self, point: Vec3) -> f32 {
        let off = self.scale() * self.scale() * point.truncate().length_squared();
        self.place.map_or(1.0, |place| 1.0 / (1.0 + 0.5 * place.bulge * off))
    }

    #[inline]
    pub fn is_local(&self) -> bool {
        self.place.is_some()
    }

    /// True lengths over the grid's.
    pub fn scale(&self) -> f32 {
        self.place.as_ref().map_or(1.0, |place| place.scale)
    }

    /// The true place of a point of the grid.
    #[inline]
    pub fn on_globe(&self, point: Vec3) -> Vec3 {
        self.place.as_ref().map_or(point, |place| place.on_globe(point))
    }

    /// The inverse of [`Self::on_globe`].
    pub fn on_grid(&self, point: Vec3) -> Vec3 {
        self.place.as_ref().map_or(point, |place| place.on_grid(point))
    }

    /// The true latitude and longitude of a point of the grid, in degrees.
    pub fn lat_lon(&self, point: Vec3) -> (f64, f64) {
        lat_lon(self.on_globe(point))
    }

    crate::base::column::columns!(place);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::direction;

    #[test]
    fn a_point_comes_back_from_its_true_place() {
        let (origin, point) = (direction(50.0, -120.0), Vec3::new(0.02, -0.03, 1.0).normalize());
        for anchor in [Anchor::at(origin, 0.3), Anchor::conformal(origin, 0.3), Anchor::conformal(origin, 40.0)] {
            assert!(anchor.on_globe(Vec3::Z).distance(origin) < 1e-6);
            assert!(anchor.on_grid(anchor.on_globe(point)).distance(point) < 1e-6);
        }
        assert_eq!(Anchor::default().on_globe(point), point);
    }
}
