//! The polygon mesh that every planet is built on.

mod components;
mod finder;
mod hex;
mod lookup;
mod patch;
mod quads;
mod relax;
mod search;
mod sheet;
mod smooth;

use std::ops::Range;

use glam::Vec3;

pub(crate) use components::DisjointSets;
pub(crate) use finder::Finder;
pub(crate) use lookup::Blend;
pub use patch::PATCH_RADIUS;
pub use quads::Quads;
pub(crate) use search::{Ways, trail};

/// Stands for a missing tile: downstream of the sea, for example.
pub const NO_TILE: u32 = u32::MAX;

/// The area of a hexagon whose neighbours' centres lie 1 away.
pub(crate) const HEXAGON_AREA: f32 = 0.866;

/// Convex polygons on the unit sphere, in flat arrays.
///
/// A tile's corners run clockwise seen from above, and neighbour `i` lies across the edge from corner `i` to the next.
/// At the rim of a patch a tile has fewer neighbours than edges, and its open edges come last.
///
/// ```
/// let grid = hexplanet::Grid::hex(4);
/// assert_eq!(grid.tile_count(), 162);
/// assert_eq!(grid.tile_at(grid.center(7)), 7);
/// ```
#[derive(Clone, Default)]
pub struct Grid {
    centers: Vec<Vec3>,
    /// In steradians.
    areas: Vec<f32>,
    /// Where each tile's run starts in `neighbors`, and where the last one ends.
    first_edge: Vec<u32>,
    neighbors: Vec<u32>,

    /// A cube map of tiles from which a search for a point is only a step or two.
    lookup: Vec<u32>,
    /// The corners of quads, and each quad's four. A sheet has six corners for each tile, and a hex grid works its own out.
    vertices: Vec<Vec3>,
    quads: Vec<[u32; 4]>,
    spacing: f32,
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
    #[inline(always)]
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
    #[inline]
    pub fn spacing(&self) -> f32 {
        self.spacing
    }

    /// Adds what every builder ends with, for tiles that cover `area` steradians.
    fn finish(mut self, area: f32) -> Self {
        self.spacing = (area / self.tile_count() as f32 / HEXAGON_AREA).sqrt();
        self.build_lookup();
        self
    }

    #[inline(always)]
    fn side_count(&self, tile: usize) -> usize {
        match (self.vertices.is_empty(), self.quads.is_empty()) {
            (true, _) => self.edges(tile).len(),
            (false, true) => 6,
            (false, false) => 4,
        }
    }

    /// Whether a tile lies at the edge of a patch.
    pub fn is_rim(&self, tile: usize) -> bool {
        self.edges(tile).len() < self.side_count(tile)
    }

    /// The other tiles that meet at one of a tile's corners.
    pub(crate) fn around_corner(&self, tile: usize, index: usize) -> impl Iterator<Item = usize> + Clone {
        let (ring, mut found) = (self.neighbor_ids(tile), [NO_TILE; 5]);
        if self.quads.is_empty() {
            let sides = self.side_count(tile);
            let across = [(index + sides - 1) % sides, index].into_iter().filter_map(|side| ring.get(side));
            found.iter_mut().zip(across).for_each(|(slot, &next)| *slot = next);
        } else {
            let (vertex, mut at) = (self.quads[tile][index], tile);
            for slot in &mut found {
                let side = self.quads[at].iter().position(|&corner| corner == vertex).unwrap_or(0);
                let Some(&next) = self.neighbor_ids(at).get(side).filter(|&&next| next as usize != tile) else { break };
                (*slot, at) = (next, next as usize);
            }
        }
        found.into_iter().take_while(|&id| id != NO_TILE).map(|id| id as usize)
    }

    /// The tiles across a tile's edges, in order.
    #[inline(always)]
    pub fn neighbors(&self, tile: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.neighbor_ids(tile).iter().map(|&id| id as usize)
    }

    /// [`Self::neighbors`] as a slice.
    #[inline(always)]
    pub fn neighbor_ids(&self, tile: usize) -> &[u32] {
        &self.neighbors[self.edges(tile)]
    }

    /// A tile's corners, as unit vectors.
    #[inline]
    pub fn corners(&self, tile: usize) -> impl ExactSizeIterator<Item = Vec3> + Clone {
        (0..self.side_count(tile)).map(move |index| self.corner(tile, index))
    }

    /// A tile's edges: the corner where each starts, the corner where it ends, and the tile across it.
    /// Across an open edge lies the tile itself.
    #[inline]
    pub fn sides(&self, tile: usize) -> impl ExactSizeIterator<Item = (Vec3, Vec3, usize)> + Clone {
        let (ring, count, mut from) = (self.neighbor_ids(tile), self.side_count(tile), self.corner(tile, 0));
        (0..count).map(move |side| {
            let neighbor = ring.get(side).map_or(tile, |&id| id as usize);
            let to = self.corner(tile, if side + 1 == count { 0 } else { side + 1 });
            (std::mem::replace(&mut from, to), to, neighbor)
        })
    }

    /// A hexagon's corner lies amid the three centres around it. Working it out saves 48 bytes a tile.
    fn corner(&self, tile: usize, index: usize) -> Vec3 {
        if let Some(quad) = self.quads.get(tile) {
            return self.vertices[quad[index] as usize];
        }
        if let Some(&corner) = self.vertices.get(6 * tile + index) {
            return corner;
        }
        let ring = self.neighbor_ids(tile);
        let (a, b, c) = (tile as u32, ring[index], ring[if index == 0 { ring.len() } else { index } - 1]);
        // Added in the order of their ids, they give all three tiles the very same point.
        let (first, last) = (a.min(b).min(c), a.max(b).max(c));
        let at = |id: u32| self.centers[id as usize];
        (at(first) + at(a ^ b ^ c ^ first ^ last) + at(last)).normalize()
    }

    #[inline(always)]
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

    crate::base::column::columns!(centers, areas, first_edge, neighbors, lookup, vertices, quads, spacing);
}
