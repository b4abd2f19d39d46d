//! Connected groups of tiles.

use super::Grid;

/// Union-find. Each member points to a smaller one of its set, so a set is named by its smallest member, and finding
/// that halves the way there for the next search.
pub struct DisjointSets(Vec<u32>);

impl DisjointSets {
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
pub struct Components {
    /// Each tile's component.
    pub of_tile: Vec<u32>,
    /// Each component's area, in steradians.
    pub areas: Vec<f64>,
    /// A tile of each component.
    pub examples: Vec<usize>,
}

impl Grid {
    pub(crate) fn components<K: PartialEq>(&self, keys: &[K]) -> Components {
        let mut sets = DisjointSets::new(self.tile_count());
        for tile in self.tiles() {
            for neighbor in self.neighbors(tile) {
                if neighbor < tile && keys[neighbor] == keys[tile] && sets.0[neighbor] != sets.0[tile] {
                    sets.join(tile, neighbor);
                }
            }
        }
        // Parents come before their children, so one pass turns parents into component numbers in place.
        let mut components = Components { of_tile: sets.0, areas: Vec::new(), examples: Vec::new() };
        for tile in self.tiles() {
            let parent = components.of_tile[tile] as usize;
            if parent == tile {
                components.of_tile[tile] = components.areas.len() as u32;
                components.areas.push(0.0);
                components.examples.push(tile);
            } else {
                components.of_tile[tile] = components.of_tile[parent];
            }
            components.areas[components.of_tile[tile] as usize] += f64::from(self.areas[tile]);
        }
        components
    }
}
