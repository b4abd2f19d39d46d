//! The cheapest ways across a grid.
//!
//! This is A*. Tiles are settled in order of their cost so far plus the least that the rest of the way could cost. With
//! no goal that second part is zero, and it is Dijkstra's algorithm. Costs are never negative, so their bits sort as
//! they do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Grid, NO_TILE};

/// What a search has found.
pub struct Ways {
    /// Each tile's next step toward the start; [`NO_TILE`] there, and wherever the search did not reach.
    pub back: Vec<u32>,
    pub cost: Vec<f64>,
    /// The tiles whose cheapest way is known, in the order that it was found.
    pub settled: Vec<usize>,
}

impl Grid {
    /// A* from `start`. `step` is infinite where there is no way. With a goal it stops there, and no step may cost
    /// less than the goal's rate times its straight length; without one it reaches all that it can.
    pub(crate) fn search(&self, start: usize, goal: Option<(usize, f64)>, step: &dyn Fn(usize, usize) -> f64) -> Ways {
        self.search_within(start, goal, f64::INFINITY, step)
    }

    /// As [`Self::search`], but no way may cost more than a budget.
    pub(crate) fn search_within(
        &self,
        start: usize,
        goal: Option<(usize, f64)>,
        budget: f64,
        step: &dyn Fn(usize, usize) -> f64,
    ) -> Ways {
        let count = self.tile_count();
        let mut ways = Ways { back: vec![NO_TILE; count], cost: vec![f64::INFINITY; count], settled: Vec::new() };
        let remaining = |tile: usize| {
            goal.map_or(0.0, |(goal, rate)| rate * f64::from(self.center(tile).distance(self.center(goal))))
        };
        let mut front = BinaryHeap::new();
        ways.cost[start] = 0.0;
        front.push(Reverse((0u64, start as u32)));
        while let Some(Reverse((estimate, tile))) = front.pop() {
            let tile = tile as usize;
            if goal.is_some_and(|(goal, _)| goal == tile) {
                break;
            }
            if f64::from_bits(estimate) > ways.cost[tile] + remaining(tile) {
                continue;
            }
            ways.settled.push(tile);
            for next in self.neighbors(tile) {
                let cost = ways.cost[tile] + step(tile, next);
                if cost < ways.cost[next] && cost <= budget {
                    (ways.cost[next], ways.back[next]) = (cost, tile as u32);
                    front.push(Reverse(((cost + remaining(next)).to_bits(), next as u32)));
                }
            }
        }
        ways
    }
}

/// A tile, and each that `next` leads on to from it.
pub fn trail(next: &[u32], mut tile: usize) -> Vec<usize> {
    let mut tiles = vec![tile];
    while next[tile] != NO_TILE {
        tile = next[tile] as usize;
        tiles.push(tile);
    }
    tiles
}
