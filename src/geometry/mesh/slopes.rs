//! Ground that is not level: the crests of ranges, and a large region from so far away that its tiles run together.

use glam::Vec3;

use super::{Builder, Part};
use crate::geometry::crests::Knot;
use crate::map::rivers::half_width;
use crate::map::water_depth;
use crate::planet::Water;

/// A lower wall stays bare. In tile widths.
const LOWEST_SCREE: f32 = 0.1;
/// The share of the way to a tile's centre that a scree reaches. Its river has the rest.
const SCREE_WIDTH: f32 = 0.5;

impl Builder<'_> {
    /// Shares: 1 at the rim; how cold it is, from 0 at 20 °C to 1 at -20 °C; how far it stands above its tile, in tile widths.
    fn knot(&mut self, tile: usize, Knot { at, height, temperature }: Knot, rim: f32) -> u32 {
        let above = (height - self.heights.of(tile)) / self.planet.grid.spacing();
        self.vertex(tile, Part::Crest, at, height, Vec3::ZERO, [rim, 0.5 - temperature / 40.0, above, 0.0])
    }

    pub(super) fn crest(&mut self, tile: usize) {
        let Some(crest) = self.heights.crest(self.planet, tile) else { return };
        let top = self.heights.of(tile);
        let (summit, count) = (self.knot(tile, crest.summit, 0.0), crest.rim.len() as u32);
        crest.rim.iter().for_each(|&knot| _ = self.knot(tile, knot, 1.0));
        let rim = |index: u32| summit + 1 + index % count;
        self.mesh.indices.extend((0..count).flat_map(|index| [summit, rim(index + 1), rim(index)]));
        // Toward a tile with no crest, a corner that is raised needs a face below it.
        for (side, (.., next)) in (0..).zip(self.planet.grid.sides(tile)) {
            for corner in
                [2 * side, 2 * side + 2].into_iter().filter(|_| next == tile || self.heights.rise(next) == 0.0)
            {
                let knot = crest.rim[(corner % count) as usize];
                if knot.height > top {
                    let (foot, middle) = (self.knot(tile, Knot { height: top, ..knot }, 1.0), rim(2 * side + 1));
                    self.mesh.indices.extend(if corner == 2 * side {
                        [rim(corner), middle, foot]
                    } else {
                        [middle, rim(corner), foot]
                    });
                }
            }
        }
    }

    /// Slopes from a valley's floor up to the crests around it, which would otherwise stand on pillars.
    pub(super) fn screes(&mut self, tile: usize) {
        let (planet, floor) = (self.planet, self.heights.of(tile));
        if self.heights.rise(tile) > 0.0 || planet.water[tile] != Water::None {
            return;
        }
        for (from, to, next) in planet.grid.sides(tile) {
            let top = self.heights.of(next);
            if self.heights.rise(next) == 0.0 || top - floor < LOWEST_SCREE * planet.grid.spacing() {
                continue;
            }
            // At each end of the wall: its top, its foot, and the scree's foot.
            let [[from_top, from_foot, from_toe], [to_top, to_foot, to_toe]] = [from, to].map(|corner| {
                let toe = corner.lerp(planet.grid.center(tile), SCREE_WIDTH);
                [(corner, top, next, 1.0), (corner, floor, tile, 1.0), (toe, floor, tile, 0.0)].map(
                    |(at, height, like, rim)| {
                        self.knot(tile, Knot { at, height, temperature: planet.temperature[like] }, rim)
                    },
                )
            });
            self.quad([from_toe, to_toe, to_top, from_top]);
            self.mesh.indices.extend([from_top, from_foot, from_toe, to_foot, to_top, to_toe]);
        }
    }

    /// Joins a tile's centre to those of its later neighbours. Shares: 0; how much of it a river covers; 1 on water; its depth.
    pub(super) fn far(&mut self, tile: usize, vertices: &mut [u32], first_tile: usize) {
        let (planet, ring) = (self.planet, self.planet.grid.neighbor_ids(tile));
        for side in 0..if planet.grid.is_rim(tile) { ring.len() - 1 } else { ring.len() } {
            let triangle = [tile, ring[(side + 1) % ring.len()] as usize, ring[side] as usize];
            for next in triangle.into_iter().filter(|_| triangle[1] > tile && triangle[2] > tile) {
                if vertices[next - first_tile] == u32::MAX {
                    let (river, depth) =
                        (f32::from(planet.river[next]) * 4.0 * half_width(planet, next), water_depth(planet, next));
                    let height = self.heights.of(next) + 0.5 * self.heights.rise(next);
                    let shares = [0.0, river, f32::from(depth > 0.0), depth];
                    vertices[next - first_tile] =
                        self.vertex(next, Part::Far, planet.grid.center(next), height, Vec3::ZERO, shares);
                }
                self.mesh.indices.push(vertices[next - first_tile]);
            }
        }
    }
}
