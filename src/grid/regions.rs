//! Connected groups of tiles.

use super::Grid;

/// Disjoint sets. A set is named by its smallest member.
pub struct Forest(Vec<u32>);

impl Forest {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    /// Joins two sets and returns the name of the result.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> usize {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a.min(b)
    }
}

/// The connected groups of tiles that have equal keys.
pub struct Regions {
    /// Each tile's region.
    pub of_tile: Vec<u32>,
    /// Each region's area, in steradians.
    pub areas: Vec<f64>,
    /// A tile of each region.
    pub examples: Vec<usize>,
}

impl Grid {
    pub(crate) fn regions<K: PartialEq>(&self, keys: &[K]) -> Regions {
        let mut forest = Forest::new(self.tile_count());
        for tile in self.tiles() {
            for neighbor in self.neighbors(tile) {
                if neighbor < tile && keys[neighbor] == keys[tile] && forest.0[neighbor] != forest.0[tile] {
                    forest.join(tile, neighbor);
                }
            }
        }
        // Parents come before their children, so one pass turns parents into region numbers in place.
        let mut regions = Regions { of_tile: forest.0, areas: Vec::new(), examples: Vec::new() };
        for tile in self.tiles() {
            let parent = regions.of_tile[tile] as usize;
            if parent == tile {
                regions.of_tile[tile] = regions.areas.len() as u32;
                regions.areas.push(0.0);
                regions.examples.push(tile);
            } else {
                regions.of_tile[tile] = regions.of_tile[parent];
            }
            regions.areas[regions.of_tile[tile] as usize] += f64::from(self.areas[tile]);
        }
        regions
    }
}
