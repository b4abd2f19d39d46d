//! Many short searches for cheapest ways on one grid.
//!
//! It is A*, as in `search.rs`, but it starts from any number of tiles and clears only what the last search touched. So a
//! search costs what it visits, however large the grid is.

use super::{Grid, NO_TILE};
use crate::base::lowest::Lowest;

pub struct Finder {
    /// What it costs to reach each tile; infinite where the search did not.
    pub cost: Vec<f32>,
    /// Each tile's next step toward its start.
    pub back: Vec<u32>,
    /// The tiles that were settled, the cheapest first.
    pub settled: Vec<u32>,
    is_settled: Vec<bool>,
    touched: Vec<u32>,
}

impl Finder {
    pub fn new(grid: &Grid) -> Self {
        let count = grid.tile_count();
        let (cost, back, is_settled) = (vec![f32::INFINITY; count], vec![NO_TILE; count], vec![false; count]);
        Self { cost, back, settled: Vec::new(), is_settled, touched: Vec::new() }
    }

    /// Reaches all that it can for less than `limit`. Each start has a cost of its own. `step` is infinite where there is no way.
    pub fn spread(&mut self, grid: &Grid, starts: &[(usize, f32)], limit: f32, step: impl Fn(usize, usize) -> f32) {
        self.search(grid, starts, limit, step, |_| Some(0.0));
    }

    /// `ahead` gives the least that the rest of the way from a tile could cost, and nothing at a goal.
    /// Returns the way from the first goal that is reached back to its start.
    pub fn search(
        &mut self,
        grid: &Grid,
        starts: &[(usize, f32)],
        limit: f32,
        step: impl Fn(usize, usize) -> f32,
        ahead: impl Fn(usize) -> Option<f32>,
    ) -> Option<Vec<usize>> {
        for tile in self.touched.drain(..).map(|tile| tile as usize) {
            (self.cost[tile], self.back[tile], self.is_settled[tile]) = (f32::INFINITY, NO_TILE, false);
        }
        self.settled.clear();
        let mut front = Lowest::default();
        for &(tile, cost) in starts {
            self.cost[tile] = cost.min(self.cost[tile]);
            self.touched.push(tile as u32);
            front.push(cost, tile);
        }
        while let Some(tile) = front.pop() {
            if std::mem::replace(&mut self.is_settled[tile], true) {
                continue;
            }
            self.settled.push(tile as u32);
            if ahead(tile).is_none() {
                return Some(self.way_back(tile));
            }
            for next in grid.neighbors(tile).filter(|&next| !self.is_settled[next]) {
                let cost = self.cost[tile] + step(tile, next);
                if cost < self.cost[next] && cost < limit {
                    (self.cost[next], self.back[next]) = (cost, tile as u32);
                    self.touched.push(next as u32);
                    front.push(cost + ahead(next).unwrap_or(0.0), next);
                }
            }
        }
        None
    }

    /// A tile, and each from there back to its start.
    pub fn way_back(&self, tile: usize) -> Vec<usize> {
        super::trail(&self.back, tile)
    }

    /// For each tile: which of the starts it was reached from, or [`NO_TILE`].
    pub fn owners(&self, starts: &[(usize, f32)]) -> Vec<u32> {
        let mut owners = vec![NO_TILE; self.cost.len()];
        for (index, &(tile, _)) in starts.iter().enumerate().rev() {
            owners[tile] = index as u32;
        }
        for tile in self.settled.iter().map(|&tile| tile as usize).filter(|&tile| self.back[tile] != NO_TILE) {
            owners[tile] = owners[self.back[tile] as usize];
        }
        owners
    }
}
