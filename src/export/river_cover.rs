//! How much of a pixel the rivers cover, for pictures that are painted pixel by pixel.

use glam::Vec3;

use super::colors::stroke_half_width;
use crate::base::math::smoothstep;
use crate::map::rivers::{Winding, courses};
use crate::planet::Planet;

const SEGMENTS: usize = 6;

pub fn distance_to_segment(point: Vec3, from: Vec3, to: Vec3) -> f32 {
    let along = ((point - from).dot(to - from) / from.distance_squared(to).max(1e-20)).clamp(0.0, 1.0);
    (point - from).distance((to - from) * along)
}

#[derive(Default)]
pub struct RiverCover {
    /// The last tile asked about, and the straight pieces of its river with their half widths.
    tile: Option<usize>,
    pieces: Vec<(Vec3, Vec3, f32)>,
}

impl RiverCover {
    /// Takes a point on a tile, and the width of a pixel there.
    pub fn at(&mut self, planet: &Planet, tile: usize, point: Vec3, pixel: f32) -> f32 {
        if self.tile != Some(tile) {
            let pieces = courses(planet, tile, Winding::Plain).into_iter().flat_map(|course| {
                (0..SEGMENTS).map(move |step| {
                    let at = |step: usize| course.point(step as f32 / SEGMENTS as f32).normalize();
                    (at(step), at(step + 1), stroke_half_width(&course))
                })
            });
            (self.tile, self.pieces) = (Some(tile), pieces.collect());
        }
        // A river narrower than a pixel is drawn a pixel wide, and fainter.
        let cover = |&(from, to, half): &(Vec3, Vec3, f32)| {
            let drawn = half.max(0.6 * pixel);
            smoothstep(drawn + 0.6 * pixel, drawn - 0.6 * pixel, distance_to_segment(point, from, to))
                * (half / drawn).sqrt()
        };
        self.pieces.iter().map(cover).fold(0.0, f32::max)
    }
}
