//! A tile's top, and a wall wherever it stands above a neighbour.

use glam::Vec3;

use super::{Builder, Part};
use crate::grid::PATCH_RADIUS;
use crate::map::layers::has_beaches;
use crate::map::water_depth;
use crate::planet::Water;

/// How far the sides of a local map reach below its lowest ground.
pub const PLINTH: f32 = 0.075 * PATCH_RADIUS;

impl Builder<'_> {
    /// Shares on land: 1 at the rim; shade from higher neighbours; how open the edge is; nearness to a beach.
    /// Shares on water: 1 at the rim; 1 on a lake; nearness to the shore; depth.
    pub(super) fn top(&mut self, tile: usize) {
        let (planet, heights) = (self.planet, self.heights);
        let (center, height) = (planet.grid.center(tile), heights.of(tile));
        let wet = |tile: usize| planet.water[tile] != Water::None;
        let depth = |tile: usize| water_depth(planet, tile).max(0.0);
        let part = if wet(tile) { Part::Water } else { Part::Top };
        let calm = f32::from(planet.water[tile] == Water::Lake);
        let middle = self.vertex(tile, part, center, height, Vec3::ZERO, [0.0, calm, 0.0, depth(tile)]);

        for (side, corner) in planet.grid.corners(tile).enumerate() {
            let around = planet.grid.around_corner(tile, side);
            let (mut count, mut shore, mut depths, mut shade, mut open, mut beach) =
                (0.0f32, 0.0, depth(tile), 0.0, 0.0, 0.0);
            for next in around {
                let steps = (heights.of(next) - height) / heights.step;
                (count, depths) = (count + 1.0, depths + depth(next));
                shade += steps.max(0.0) / (steps.abs() + 1.5);
                open += f32::from(steps < 0.0);
                if !wet(next) {
                    shore = 1.0;
                } else if planet.water[next] == Water::Ocean && steps > -1.5 {
                    beach = f32::from(has_beaches(planet, tile));
                }
            }
            let shares = if wet(tile) {
                [1.0, calm, shore, depths / (count + 1.0) * (1.0 - 0.45 * shore)]
            } else {
                [1.0, shade / count.max(2.0), open / count.max(2.0), beach]
            };
            self.vertex(tile, part, corner, height, (corner - center).normalize(), shares);
        }
        let sides = planet.grid.corners(tile).len() as u32;
        self.mesh
            .indices
            .extend((0..sides).flat_map(|side| [middle, middle + 1 + (side + 1) % sides, middle + 1 + side]));
    }

    /// Shares: 0 at the top and 1 at the foot; whether the foot is in the sea; how deep the water on top is; whether it is a beach.
    pub(super) fn walls(&mut self, tile: usize) {
        let top = self.heights.of(tile);
        for (from, to, next) in self.planet.grid.sides(tile) {
            let foot = if next == tile { -PLINTH } else { self.heights.of(next) };
            if foot < top {
                let outward = from.cross(to - from).normalize();
                let wet = f32::from(self.planet.water[next] == Water::Ocean);
                let beach = wet * f32::from(top - foot < 1.5 * self.heights.step && has_beaches(self.planet, tile));
                let corners =
                    [(from, top, 0.0), (to, top, 0.0), (to, foot, 1.0), (from, foot, 1.0)].map(|(at, height, down)| {
                        self.vertex(
                            tile,
                            Part::Wall,
                            at,
                            height,
                            outward,
                            [down, wet, water_depth(self.planet, tile).max(0.0) * f32::from(next == tile), beach],
                        )
                    });
                self.quad(corners);
            }
        }
    }
}
