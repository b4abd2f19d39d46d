//! A tile's top, and a wall wherever it stands above a neighbour.

use glam::Vec3;

use super::{Builder, Part};
use crate::Water;
use crate::scene::atlas::wetness;

impl Builder<'_> {
    /// Shares on land: 1 at the rim; shade from higher neighbours; how open the edge is; nearness to a beach.
    /// Shares on water: 1 at the rim; 1 on a lake; nearness to the shore; depth.
    pub(super) fn top(&mut self, tile: usize) {
        let (planet, heights) = (self.planet, self.heights);
        let (center, height) = (planet.grid.center(tile), heights.of(tile));
        let wet = |tile: usize| planet.water[tile] != Water::None;
        let depth = |tile: usize| wetness(planet, tile).max(0.0);
        let part = if wet(tile) { Part::Water } else { Part::Top };
        let calm = f32::from(planet.water[tile] == Water::Lake);
        let middle = self.vertex(tile, part, center, height, Vec3::ZERO, [0.0, calm, 0.0, depth(tile)]);

        let ring = planet.grid.neighbor_ids(tile);
        for (side, corner) in planet.grid.corners(tile).enumerate() {
            let beside = [ring[(side + ring.len() - 1) % ring.len()], ring[side]].map(|id| id as usize);
            let shares = if wet(tile) {
                let shore = f32::from(!beside.into_iter().all(wet));
                let mean = (depth(tile) + depth(beside[0]) + depth(beside[1])) / 3.0;
                [1.0, calm, shore, mean * (1.0 - 0.45 * shore)]
            } else {
                let [a, b] = beside.map(|next| (heights.of(next) - height) / heights.step);
                let shade = |steps: f32| steps.max(0.0) / (steps.abs() + 1.5);
                let beach = beside
                    .into_iter()
                    .any(|next| planet.water[next] == Water::Ocean && height - heights.of(next) < 1.5 * heights.step);
                [1.0, 0.5 * (shade(a) + shade(b)), 0.5 * (f32::from(a < 0.0) + f32::from(b < 0.0)), f32::from(beach)]
            };
            self.vertex(tile, part, corner, height, (corner - center).normalize(), shares);
        }
        let sides = ring.len() as u32;
        self.mesh
            .indices
            .extend((0..sides).flat_map(|side| [middle, middle + 1 + (side + 1) % sides, middle + 1 + side]));
    }

    /// Shares: 0 at the top and 1 at the foot; whether the foot is in the sea; nothing; whether it is a beach.
    pub(super) fn walls(&mut self, tile: usize) {
        let top = self.heights.of(tile);
        for (from, to, next) in self.planet.grid.sides(tile) {
            let foot = self.heights.of(next);
            if foot < top {
                let outward = from.cross(to - from).normalize();
                let wet = f32::from(self.planet.water[next] == Water::Ocean);
                let beach = wet * f32::from(top - foot < 1.5 * self.heights.step);
                let corners =
                    [(from, top, 0.0), (to, top, 0.0), (to, foot, 1.0), (from, foot, 1.0)].map(|(at, height, down)| {
                        self.vertex(tile, Part::Wall, at, height, outward, [down, wet, 0.0, beach])
                    });
                self.quad(corners);
            }
        }
    }
}
