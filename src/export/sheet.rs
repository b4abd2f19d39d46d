//! The way between a picture's pixels and the planet.

use glam::{DVec2, Vec3};

use crate::grid::PATCH_RADIUS;
use crate::map::projection::{Chart, Projection};
use crate::planet::Planet;

pub struct Sheet {
    pub width: usize,
    pub height: usize,
    /// A local map, which is flat already, has none.
    chart: Option<Chart>,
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
            chart: projection.map(|projection| Chart { projection, lat: 0.0, meridian: meridian_degrees.to_radians() }),
            scale,
            middle: DVec2::new(width.into(), height) / 2.0,
        }
    }

    /// A region whose hexes are so many pixels from side to side. The first one touches the top and left edges.
    pub fn of_hexes(planet: &Planet, pixels: f64) -> Self {
        let cells = planet.region.map_or(DVec2::ONE, |region| DVec2::from(region.size_km()) / region.cell);
        let (size, scale) = ((cells * pixels - 1e-6).ceil(), DVec2::splat(pixels / f64::from(planet.grid.spacing())));
        Self { width: size.x as usize, height: size.y as usize, chart: None, scale, middle: 0.5 * cells * pixels }
    }

    /// The same map about a latitude in degrees, if it is azimuthal.
    pub fn about(self, lat: f64) -> Self {
        Self { chart: self.chart.map(|chart| Chart { lat: lat.to_radians(), ..chart }), ..self }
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
        let place = self.chart.map_or((point.truncate() / point.z).as_dvec2(), |chart| chart.place(point));
        self.middle + place * self.scale * DVec2::new(1.0, -1.0)
    }

    /// The point of the grid in the middle of each pixel of a row, where the map reaches it.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Option<Vec3>> {
        let y = (self.middle.y - row as f64 - 0.5) / self.scale.y;
        let points = self.chart.map(|chart| chart.row(y));
        (0..self.width).map(move |column| {
            let x = (column as f64 + 0.5 - self.middle.x) / self.scale.x;
            let Some(points) = &points else { return Some(Vec3::new(x as f32, y as f32, 1.0).normalize()) };
            Some(points(x)).filter(|&(_, outside)| outside <= 0.0).map(|(point, _)| point)
        })
    }
}
