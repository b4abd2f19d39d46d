//! From a point to its tile, without a scan.
//!
//! A small cube map holds a tile near each of its texels. From there a search steps to whichever neighbour's centre is
//! nearer, until none is. The nearest centre's tile need not hold the point, so a last walk crosses any side that the
//! point lies beyond.

use std::ops::{Add, Mul};

use glam::{Vec2, Vec3};

use super::Grid;
use crate::base::math::cube;

/// Three tiles around a point, and weights that interpolate between their centres.
#[derive(Clone, Copy)]
pub struct Blend {
    pub tiles: [u32; 3],
    pub weights: [f32; 3],
}

impl Blend {
    #[inline]
    pub fn of<T: Add<Output = T> + Mul<f32, Output = T>>(&self, value: impl Fn(usize) -> T) -> T {
        let term = |i: usize| value(self.tiles[i] as usize) * self.weights[i];
        term(0) + term(1) + term(2)
    }
}

/// Positive where `point` lies to the left of the way from one point to another. Exactly antisymmetric.
#[inline]
fn leftness(from: Vec3, to: Vec3, point: Vec3) -> f32 {
    (from - point).cross(to - point).dot(point)
}

impl Grid {
    /// The tile that holds a unit vector; beyond the rim of a patch, a tile near it.
    pub fn tile_at(&self, point: Vec3) -> usize {
        let mut tile = self.nearest(point);
        // The nearest centre is a tile or two off. The bound ends a walk around a point that is exactly a corner.
        for _ in 0..12 {
            match self.sides(tile).find(|&(from, to, across)| across != tile && leftness(from, to, point) > 0.0) {
                Some((_, _, across)) => tile = across,
                None => break,
            }
        }
        tile
    }

    /// Whether a unit vector lies on the grid, given the tile that [`Self::tile_at`] found for it.
    pub(crate) fn holds(&self, tile: usize, point: Vec3) -> bool {
        !self.is_rim(tile) || self.sides(tile).all(|(from, to, _)| leftness(from, to, point) <= 0.0)
    }

    /// A field's value at a point whose nearest centre is that of `tile`. It is continuous, and exact at the centres.
    pub(crate) fn interpolate(&self, tile: usize, point: Vec3, value: &dyn Fn(usize) -> Vec2) -> Vec2 {
        if self.quads.is_empty() {
            return self.blend(tile, point).of(value);
        }
        // The centres of quads make no triangles, so each corner takes the mean of the tiles around it.
        let tile = self.tile_at(point);
        let at_corner = |index: usize| {
            let around = self.around_corner(tile, index % 4);
            around.clone().fold(value(tile), |sum, other| sum + value(other)) / (around.count() + 1) as f32
        };
        let center = self.center(tile);
        for (index, (from, to, _)) in self.sides(tile).enumerate() {
            let (own, first, second) =
                (-leftness(from, to, point), leftness(center, to, point), -leftness(center, from, point));
            if first > 0.0 && second >= 0.0 {
                let sum = value(tile) * own.max(0.0) + at_corner(index) * first + at_corner(index + 1) * second;
                return sum / (own.max(0.0) + first + second);
            }
        }
        value(tile)
    }

    /// The tile whose centre is nearest to a unit vector.
    #[inline]
    pub(crate) fn nearest(&self, point: Vec3) -> usize {
        let size = ((self.lookup.len() / 6) as f32).sqrt() as usize;
        self.nearest_from(self.lookup[cube::texel(self.spread(point), size)] as usize, point)
    }

    /// [`Self::nearest`], starting from a tile known to be close.
    #[inline]
    pub(crate) fn nearest_from(&self, mut tile: usize, point: Vec3) -> usize {
        let mut least = self.center(tile).distance_squared(point);
        loop {
            // Well inside a tile, no neighbour can be nearer.
            if least < 0.13 * self.areas[tile] {
                return tile;
            }
            let start = tile;
            for neighbor in self.neighbors(start) {
                let distance = self.center(neighbor).distance_squared(point);
                if distance < least {
                    (tile, least) = (neighbor, distance);
                }
            }
            if tile == start && !self.quads.is_empty() {
                (tile, least) = self.nearest_across_corners(start, point, least);
            }
            if tile == start {
                return tile;
            }
        }
    }

    /// A slanted quad can lie nearer to one that it only touches at a corner than to its neighbours.
    fn nearest_across_corners(&self, tile: usize, point: Vec3, least: f32) -> (usize, f32) {
        let mut best = (tile, least);
        for corner in 0..4 {
            for other in self.around_corner(tile, corner) {
                let distance = self.center(other).distance_squared(point);
                if distance < best.1 {
                    best = (other, distance);
                }
            }
        }
        best
    }

    /// How to interpolate on a hex grid at a point whose nearest centre is that of `tile`.
    pub(crate) fn blend(&self, tile: usize, point: Vec3) -> Blend {
        let center = self.center(tile);
        let ring = self.neighbor_ids(tile);
        let side = |neighbor: u32| leftness(center, self.center(neighbor as usize), point);
        let mut from = ring[ring.len() - 1];
        let mut from_side = side(from);
        for &to in ring {
            let to_side = side(to);
            if from_side <= 0.0 && to_side > 0.0 {
                let own = -leftness(self.center(from as usize), self.center(to as usize), point);
                let weights = [own.max(0.0), to_side, -from_side];
                let total = weights[0] + weights[1] + weights[2];
                return Blend { tiles: [tile as u32, from, to], weights: weights.map(|weight| weight / total) };
            }
            (from, from_side) = (to, to_side);
        }
        Blend { tiles: [tile as u32; 3], weights: [1.0, 0.0, 0.0] }
    }

    /// [`Self::blend`] at each of a run of points that lie close to one another.
    pub(crate) fn blends(&self, points: impl Iterator<Item = Vec3>) -> Vec<Blend> {
        let mut tile = 0;
        points
            .map(|point| {
                tile = self.nearest_from(tile, point);
                self.blend(tile, point)
            })
            .collect()
    }

    pub(super) fn build_lookup(&mut self) {
        let size = (self.tile_count() as f32 / 40.0).sqrt() as usize + 1;
        let mut lookup = vec![0u32; 6 * size * size];
        for texel in 0..lookup.len() {
            let beside = if texel % size == 0 { texel.saturating_sub(size) } else { texel - 1 };
            let point = self.gathered(cube::texel_center(texel, size));
            lookup[texel] = self.nearest_from(lookup[beside] as usize, point) as u32;
        }
        self.lookup = lookup;
    }
}
