//! The way between a picture's pixels and the planet.

use std::f64::consts::PI;

use glam::{DVec2, Vec3};

use crate::base::math::lat_lon;
use crate::grid::PATCH_RADIUS;
use crate::map::projection::{Projection, wrapped};
use crate::planet::Planet;

pub struct Sheet {
    pub width: usize,
    pub height: usize,
    /// A local map, which is flat already, has none.
    projection: Option<Projection>,
    /// Radians.
    meridian: f64,
    /// Pixels in one unit of the map, across and down.
    scale: DVec2,
    /// The pixels from the top left corner to the middle of the map.
    middle: DVec2,
}

impl Sheet {
    pub fn new(planet: &Planet, width: u32, projection: Projection, meridian_degrees: f64) -> Self {
        let projection = (!planet.is_local()).then_some(projection);
        let extent = projection.map_or(DVec2::splat(PATCH_RADIUS.into()), Projection::extent);
        let height = (f64::from(width) * extent.y / extent.x + 1e-6).floor();
        let scale = DVec2::new(width.into(), height) / (2.0 * extent);
        Self {
            width: width as usize,
            height: height as usize,
            projection,
            meridian: meridian_degrees.to_radians(),
            scale,
            middle: DVec2::new(width.into(), height) / 2.0,
        }
    }

    /// A region whose hexes are so many pixels from side to side. The first one touches the top and left edges.
    pub fn of_hexes(planet: &Planet, pixels: f64) -> Self {
        let cells = planet.region.map_or(DVec2::ONE, |region| DVec2::from(region.size_km()) / region.cell);
        let (size, scale) = ((cells * pixels - 1e-6).ceil(), DVec2::splat(pixels / f64::from(planet.grid.spacing())));
        Self {
            width: size.x as usize,
            height: size.y as usize,
            projection: None,
            meridian: 0.0,
            scale,
            middle: 0.5 * cells * pixels,
        }
    }

    /// The same map, stretched or squeezed to a height in pixels.
    pub fn with_height(self, height: usize) -> Self {
        let (scale, middle) =
            (self.scale * DVec2::new(1.0, height as f64 / self.height as f64), self.middle.with_y(height as f64 / 2.0));
        Self { height, scale, middle, ..self }
    }

    /// The longer side of a pixel at the equator, in radians of the grid.
    pub fn pixel(&self) -> f32 {
        (1.0 / self.scale.min_element()) as f32
    }

    /// Where a point of the grid lies, in pixels from the top left corner.
    pub fn place(&self, point: Vec3) -> DVec2 {
        let (lat, lon) = lat_lon(point);
        let place = self.projection.map_or((point.truncate() / point.z).as_dvec2(), |projection| {
            projection.forward(lat.to_radians(), wrapped(lon.to_radians() - self.meridian))
        });
        self.middle + place * self.scale * DVec2::new(1.0, -1.0)
    }

    /// The point of the grid in the middle of each pixel of a row, where the map reaches it.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Option<Vec3>> {
        let y = (self.middle.y - row as f64 - 0.5) / self.scale.y;
        // In each projection a row is one latitude, along which longitude is even.
        let (lat, stretch) = self.projection.map_or((0.0, 0.0), |projection| projection.inverse(DVec2::new(1.0, y)));
        let (up, ring) = libm::sincos(lat);
        (0..self.width).map(move |column| {
            let x = (column as f64 + 0.5 - self.middle.x) / self.scale.x;
            if self.projection.is_none() {
                return Some(Vec3::new(x as f32, y as f32, 1.0).normalize());
            }
            let (east, front) = libm::sincos(x * stretch + self.meridian);
            ((x * stretch).abs() <= PI).then(|| Vec3::new((ring * east) as f32, up as f32, (ring * front) as f32))
        })
    }
}
