//! Where on the globe a picture lies.
//!
//! A whole world's map is equirectangular. A map of one continent can be put anywhere instead. It is then read as an
//! azimuthal equidistant map about its middle, which keeps its shape at any latitude.

use glam::{Vec2, Vec3};

use super::fit::{ImageOptions, Shades};
use super::reading::ReadingOptions;
use crate::base::math::{direction, east_north, lerp};

const USUAL_WIDTH_DEGREES: f64 = 90.0;

pub struct Placing {
    pixels: (usize, usize),
    /// The degrees that the picture's sides span.
    span: Vec2,
    /// Only for a picture that has been put somewhere.
    middle: Option<Vec3>,
    pub is_stretched: bool,
}

impl Placing {
    pub fn new(shades: &Shades, options: &ImageOptions, how: &ReadingOptions) -> Self {
        let (pixels, size) = ((shades.width, shades.height), Vec2::new(shades.width as f32, shades.height as f32));
        // A picture that is all but 2:1 is stretched. Any other keeps its shape, amid the sea.
        let is_stretched = shades.is_whole_planet || shades.width.abs_diff(2 * shades.height) <= shades.width / 50;
        if how.map_lat.or(how.map_lon).or(how.map_width).is_some() {
            let middle = Some(direction(how.map_lat.unwrap_or(0.0), how.map_lon.unwrap_or(0.0)));
            let span = size * (how.map_width.unwrap_or(USUAL_WIDTH_DEGREES) as f32 / size.max_element());
            return Self { pixels, span, middle, is_stretched: false };
        }
        let whole = Vec2::new(360.0, 180.0);
        let span = if is_stretched { whole } else { size * (whole / size).min_element() };
        Self { pixels, span: span.min(whole - Vec2::Y * (2.0 * options.pad as f32)), middle: None, is_stretched }
    }

    pub fn is_placed(&self) -> bool {
        self.middle.is_some()
    }

    /// How many of the picture's pixels would go round the equator.
    pub fn pixels_around(&self) -> usize {
        (self.pixels.0 as f32 * 360.0 / self.span.x) as usize
    }

    pub fn notice(&self) -> Option<String> {
        let how = if self.is_stretched { "stretched to fit" } else { "set in the middle with sea around it" };
        let (width, height) = self.pixels;
        (!self.is_placed() && width != 2 * height)
            .then(|| format!("The picture is {width} × {height}, not 2:1, so it was {how}."))
    }

    /// Reads a raster of the picture at each cell of a whole planet's map. `cell` is given that value, and how many degrees
    /// outside the picture the cell lies.
    pub fn spread<T>(&self, values: &[f32], wide: usize, width: usize, cell: impl Fn(f32, f32) -> T) -> Vec<T> {
        let size = Vec2::new(wide as f32, (values.len() / wide) as f32);
        let read = |index: usize| {
            let degrees = |cell: usize| (cell as f64 + 0.5) * 360.0 / width as f64;
            let offset = self.offset(90.0 - degrees(index / width), degrees(index % width) - 180.0);
            let at = ((offset / self.span + 0.5) * size - 0.5).clamp(Vec2::ZERO, size - 1.0);
            let ([left, top], [right, bottom]) =
                (at.to_array().map(|at| at as usize), at.ceil().to_array().map(|at| at as usize));
            let share = at.fract();
            let along = |row: usize| lerp(values[row * wide + left], values[row * wide + right], share.x);
            cell(lerp(along(top), along(bottom), share.y), (offset.abs() - 0.5 * self.span).max_element().max(0.0))
        };
        (0..width * (width / 2)).map(read).collect()
    }

    /// Degrees right and down from the picture's middle.
    fn offset(&self, lat: f64, lon: f64) -> Vec2 {
        let Some(middle) = self.middle else { return Vec2::new(lon as f32, -lat as f32) };
        let (at, (east, north)) = (direction(lat, lon), east_north(middle));
        let way = Vec2::new(at.dot(east), -at.dot(north));
        way.normalize_or(Vec2::X) * libm::atan2f(way.length(), at.dot(middle)).to_degrees()
    }
}
