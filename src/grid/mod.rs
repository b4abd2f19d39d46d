//! The polygon mesh that every planet is built on.

mod hex;
mod lookup;
mod regions;
mod smooth;

use std::ops::Range;

use glam::Vec3;

pub(crate) use lookup::Blend;
pub(crate) use regions::Forest;

/// Stands for a missing tile: beyond the edge of a bounded mesh, or downstream of the sea.
pub const NO_TILE: u32 = u32::MAX;

/// Convex polygons on the unit sphere, in flat arrays.
///
/// A tile's corners run clockwise seen from above, and neighbour `i` lies across the edge from corner `i` to the next.
///
/// ```
/// let grid = hexplanet::Grid::hex(4);
/// assert_eq!(grid.tile_count(), 162);
/// assert_eq!(grid.tile_at(grid.center(7)), 7);
/// ```
#[derive(Default)]
pub struct Grid {
    centers: Vec<Vec3>,
    /// In steradians.
    areas: Vec<f32>,
    /// Where each tile's run starts in `neighbors`, and where the last one ends.
    first_edge: Vec<u32>,
    neighbors: Vec<u32>,

    /// A cube map of tiles from which a search for a point is only a step or two.
    lookup: Vec<u32>,
}

impl Grid {
    /// How many tiles there are.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.centers.len()
    }

    /// Every tile's id.
    #[inline]
    pub fn tiles(&self) -> Range<usize> {
        0..self.centers.len()
    }

    /// A tile's centre, as a unit vector.
    #[inline]
    pub fn center(&self, tile: usize) -> Vec3 {
        self.centers[tile]
    }

    /// Every tile's centre.
    pub fn centers(&self) -> &[Vec3] {
        &self.centers
    }

    /// Every tile's area, in steradians.
    #[inline]
    pub fn areas(&self) -> &[f32] {
        &self.areas
    }

    /// The typical distance between neighbouring centres, in radians.
    pub fn spacing(&self) -> f32 {
        (4.0 * std::f32::consts::PI / self.tile_count() as f32 / 0.866).sqrt()
    }

    /// The tiles across a tile's edges, in order.
    #[inline]
    pub fn neighbors(&self, tile: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.neighbor_ids(tile).iter().map(|&id| id as usize)
    }

    /// [`Self::neighbors`] as a slice.
    #[inline]
    pub fn neighbor_ids(&self, tile: usize) -> &[u32] {
        &self.neighbors[self.edges(tile)]
    }

    /// A tile's corners, as unit vectors.
    #[inline]
    pub fn corners(&self, tile: usize) -> impl ExactSizeIterator<Item = Vec3> + Clone {
        (0..self.edges(tile).len()).map(move |index| self.corner(tile, index))
    }

    /// A tile's edges: the corner where each starts, the corner where it ends, and the tile across it.
    #[inline]
    pub fn sides(&self, tile: usize) -> impl ExactSizeIterator<Item = (Vec3, Vec3, usize)> + Clone {
        let (count, mut from) = (self.edges(tile).len(), self.corner(tile, 0));
        self.neighbors(tile).enumerate().map(move |(side, neighbor)| {
            let to = self.corner(tile, if side + 1 == count { 0 } else { side + 1 });
            (std::mem::replace(&mut from, to), to, neighbor)
        })
    }

    /// A corner lies amid the three centres around it. Working it out saves 48 bytes a tile.
    fn corner(&self, tile: usize, index: usize) -> Vec3 {
        let ring = self.neighbor_ids(tile);
        let (a, b, c) = (tile as u32, ring[index], ring[if index == 0 { ring.len() } else { index } - 1]);
        // Added in the order of their ids, they give all three tiles the very same point.
        let (first, last) = (a.min(b).min(c), a.max(b).max(c));
        let at = |id: u32| self.centers[id as usize];
        (at(first) + at(a ^ b ^ c ^ first ^ last) + at(last)).normalize()
    }

    #[inline]
    fn edges(&self, tile: usize) -> Range<usize> {
        self.first_edge[tile] as usize..self.first_edge[tile + 1] as usize
    }

    /// The spherical area of a tile, from its corners.
    fn measure(&self, tile: usize) -> f32 {
        let center = self.center(tile);
        let wedge = |(from, to, _): (Vec3, Vec3, usize)| {
            let volume = (to - center).cross(from - center).dot(center);
            2.0 * libm::atanf(volume / (1.0 + center.dot(from) + from.dot(to) + to.dot(center)))
        };
        self.sides(tile).map(wedge).sum()
    }

    pub(crate) fn columns(&mut self) -> [&mut dyn crate::column::Column; 5] {
        let Self { centers, areas, first_edge, neighbors, lookup } = self;
        [centers, areas, first_edge, neighbors, lookup]
    }
}
