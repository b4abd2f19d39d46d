//! The tiles as a graph.

use glam::Vec3;

use crate::planet::Planet;

/// Every tile's shape and neighbours, in flat arrays. Points are unit vectors, as in a [`Tile`](crate::planet::Tile).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Graph {
    /// One for each tile.
    pub centers: Vec<Vec3>,
    /// Tile `t`'s neighbours and corners are the entries from `offsets[t]` up to `offsets[t + 1]`.
    pub offsets: Vec<u32>,
    /// Each lies across the edge from its corner to the next. Beyond the rim of a region or a local map it is -1.
    pub neighbors: Vec<i32>,
    /// Clockwise, seen from above.
    pub corners: Vec<Vec3>,
}

impl Planet {
    /// The shape and neighbours of all tiles at once.
    pub fn graph(&self) -> Graph {
        let (grid, mut graph) = (&self.grid, Graph { offsets: vec![0], ..Graph::default() });
        graph.centers = grid.centers().to_vec();
        graph.corners.reserve(6 * self.tile_count());
        graph.neighbors.reserve(6 * self.tile_count());
        for tile in grid.tiles() {
            graph.corners.extend(grid.corners(tile));
            graph.neighbors.extend_from_slice(bytemuck::cast_slice(grid.neighbor_ids(tile)));
            // The open edges come last.
            graph.neighbors.resize(graph.corners.len(), -1);
            graph.offsets.push(graph.corners.len() as u32);
        }
        if self.is_local() {
            for points in [&mut graph.centers, &mut graph.corners] {
                points.iter_mut().for_each(|point| *point = self.anchor.on_globe(*point));
            }
        }
        graph
    }

    /// The tiles at most so many steps from one, over land and water alike. The nearest come first, and so that one does.
    pub fn within(&self, tile: usize, steps: u32) -> Vec<usize> {
        let (mut found, mut is_found, mut ring) = (vec![tile], vec![false; self.tile_count()], 0..1);
        is_found[tile] = true;
        for _ in 0..steps.min(self.tile_count() as u32) {
            for index in ring.clone() {
                for next in self.grid.neighbors(found[index]) {
                    if !std::mem::replace(&mut is_found[next], true) {
                        found.push(next);
                    }
                }
            }
            ring = ring.end..found.len();
        }
        found
    }
}
