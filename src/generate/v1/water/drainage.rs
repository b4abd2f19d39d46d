//! The drainage network once lakes have filled, and how much water passes each tile.
//!
//! Dry land drains down its slopes. Under a lake those lead to pits, so its tiles are routed again, outward from where
//! it ends. Each tile's runoff is then handed downstream, sources first, less what lakes evaporate on the way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::WaterBudget;
use super::lakes::Lakes;
use super::slopes::{Slopes, upstream_first};
use crate::base::math::sort_key;
use crate::grid::{Grid, NO_TILE};

pub struct Drainage {
    pub downstream: Vec<u32>,
    /// The land and lake tiles, each before the tile that it drains to.
    pub upstream_first: Vec<u32>,
    /// The water that leaves each tile in a year, in millimetre-steradians.
    pub volume: Vec<f32>,
    /// The tiles under lakes, with the level of the water.
    pub flooded: Vec<(u32, f32)>,
}

impl Drainage {
    /// The drainage when nothing evaporates and every hollow spills. `volume` is then the catchment in steradians.
    pub fn brimming(grid: &Grid, elevation: &[f32], slopes: &Slopes) -> Self {
        // With no ocean the water would drown the planet, so there the hollows stay as they are.
        let has_ocean = slopes.upstream_first.len() < grid.tile_count();
        let lake_loss = if has_ocean { 0.0 } else { 12.0 };
        Self::balanced(grid, elevation, slopes, |_| WaterBudget { runoff: 1.0, lake_loss })
    }

    /// Only the tiles that [`Self::balanced`] would flood, which is much quicker to find.
    pub fn lake_tiles(
        grid: &Grid,
        elevation: &[f32],
        slopes: &Slopes,
        budget: impl Fn(usize) -> WaterBudget,
    ) -> Vec<usize> {
        let runoff = |tile: usize| budget(tile).runoff * grid.areas()[tile];
        let loss = |tile: usize| budget(tile).lake_loss * grid.areas()[tile];
        let mut lakes = Lakes::fill(grid, elevation, slopes, runoff, loss);
        grid.tiles().filter(|&tile| lakes.lake_at(tile).is_some()).collect()
    }

    /// The drainage when each lake either spills or evaporates all that it receives.
    pub fn balanced(grid: &Grid, elevation: &[f32], slopes: &Slopes, budget: impl Fn(usize) -> WaterBudget) -> Self {
        let loss = |tile: usize| budget(tile).lake_loss * grid.areas()[tile];
        let mut volume = vec![0.0; grid.tile_count()];
        for &tile in &slopes.upstream_first {
            volume[tile as usize] = budget(tile as usize).runoff * grid.areas()[tile as usize];
        }

        let mut lakes = Lakes::fill(grid, elevation, slopes, |tile| volume[tile], loss);
        let mut downstream = slopes.downhill.clone();
        let mut flooded = Vec::new();
        let mut routed = vec![false; grid.tile_count()];
        let mut front = BinaryHeap::new();
        for lake in lakes.settled() {
            let (end, beyond) = lake.end;
            downstream[end] = beyond.map_or(NO_TILE, |tile| tile as u32);
            routed[end] = true;
            // Water crosses a lake along its deepest channels, as it would if the lake were drained.
            front.push(Reverse((0u64, end as u32)));
            while let Some(Reverse((_, tile))) = front.pop() {
                if lakes.lake_at(tile as usize).is_some() {
                    flooded.push((tile, lake.level));
                    volume[tile as usize] -= loss(tile as usize);
                }
                for next in grid.neighbors(tile as usize) {
                    if !routed[next] && lakes.lake_at(next) == Some(lake.id) {
                        (routed[next], downstream[next]) = (true, tile);
                        front.push(Reverse((u64::from(sort_key(elevation[next])), next as u32)));
                    }
                }
            }
        }

        let upstream_first = upstream_first(&downstream, &slopes.upstream_first);
        for &tile in &upstream_first {
            let (leaving, next) = (volume[tile as usize], downstream[tile as usize] as usize);
            if slopes.rank.get(next).is_some_and(|&rank| rank > 0) {
                volume[next] += leaving;
            }
            // A lake's quiet arms evaporate more than they receive. The debt travels on; the tile shows no flow.
            volume[tile as usize] = if next == NO_TILE as usize { 0.0 } else { leaving.max(0.0) };
        }
        Self { downstream, upstream_first, volume, flooded }
    }
}
