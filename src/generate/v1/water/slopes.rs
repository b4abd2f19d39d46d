//! Which way is down, before any lake fills.
//!
//! Each land tile drains to its steepest neighbour. A flat has none, so it is drained breadth first toward any edge that
//! does; a flat with no such edge becomes a pit. A basin is all the land that drains to one pit.

use crate::base::math::sort_key;
use crate::grid::{Grid, NO_TILE};
use crate::planet::Water;

/// The basin of everything that drains straight to the ocean.
pub const OCEAN: u32 = u32::MAX;

/// Each land tile's steepest way down, and the pit or ocean where that ends.
#[derive(Default)]
pub struct Slopes {
    /// [`NO_TILE`] in the ocean and at the bottom of a pit.
    pub downhill: Vec<u32>,
    /// The land tiles, each before the tile that it drains to.
    pub upstream_first: Vec<u32>,
    /// The lowest tile of each basin.
    pub pits: Vec<u32>,
    /// An index into `pits`, or [`OCEAN`].
    pub basin: Vec<u32>,
    /// Orders land tiles of equal height so that water always moves to a lower rank. Zero in the ocean.
    pub rank: Vec<u32>,
}

impl Slopes {
    pub fn new(grid: &Grid, elevation: &[f32], water: &[Water]) -> Self {
        let count = grid.tile_count();
        let mut slopes = Self { downhill: vec![NO_TILE; count], rank: vec![0; count], ..Self::default() };
        let land: Vec<u32> = (0..count as u32).filter(|&tile| water[tile as usize] != Water::Ocean).collect();
        let mut level = Vec::new();
        for &tile in &land {
            let (at, height) = (grid.center(tile as usize), elevation[tile as usize]);
            let mut steepest = (0.0, NO_TILE);
            for next in grid.neighbors(tile as usize) {
                let fall = if water[next] == Water::Ocean { height.max(1e-3) } else { height - elevation[next] };
                let steepness = fall * fall.abs() / at.distance_squared(grid.center(next));
                if steepness > steepest.0 {
                    steepest = (steepness, next as u32);
                }
            }
            slopes.downhill[tile as usize] = steepest.1;
            if steepest.1 == NO_TILE {
                level.push(tile);
            } else {
                slopes.rank[tile as usize] = tile + 1;
            }
        }
        slopes.drain_flats(grid, elevation, &level);

        slopes.upstream_first = upstream_first(&slopes.downhill, &land);
        slopes.basin = vec![OCEAN; count];
        for (basin, &pit) in slopes.pits.iter().enumerate() {
            slopes.basin[pit as usize] = basin as u32;
        }
        for &tile in slopes.upstream_first.iter().rev() {
            if let Some(&basin) = slopes.basin.get(slopes.downhill[tile as usize] as usize) {
                slopes.basin[tile as usize] = basin;
            }
        }
        slopes
    }

    /// A key by which no two land tiles tie, and that falls at every step downhill.
    #[inline]
    pub fn key(&self, elevation: &[f32], tile: usize) -> u64 {
        match self.rank[tile] {
            0 => 0,
            rank => u64::from(sort_key(elevation[tile])) << 32 | u64::from(rank),
        }
    }

    /// Leads `level` tiles, which have no lower neighbour, across their flat to its edge, or else to a pit.
    fn drain_flats(&mut self, grid: &Grid, elevation: &[f32], level: &[u32]) {
        let mut next_rank = grid.tile_count() as u32;
        let mut unranked = vec![false; grid.tile_count()];
        level.iter().for_each(|&tile| unranked[tile as usize] = true);
        let same_height = |tile: u32| {
            grid.neighbors(tile as usize).filter(move |&other| elevation[other] == elevation[tile as usize])
        };
        let mut queue: std::collections::VecDeque<(u32, u32)> = level
            .iter()
            .filter_map(|&tile| same_height(tile).find(|&edge| !unranked[edge]).map(|edge| (tile, edge as u32)))
            .collect();
        let mut leftovers = level.iter();
        while let Some((tile, toward)) = queue.pop_front().or_else(|| leftovers.next().map(|&pit| (pit, NO_TILE))) {
            if !std::mem::take(&mut unranked[tile as usize]) {
                continue;
            }
            next_rank += 1;
            (self.downhill[tile as usize], self.rank[tile as usize]) = (toward, next_rank);
            if toward == NO_TILE {
                self.pits.push(tile);
            }
            queue.extend(same_height(tile).filter(|&other| unranked[other]).map(|other| (other as u32, tile)));
        }
    }
}

/// Orders `land` so that each tile comes before the one that it drains to.
pub fn upstream_first(downstream: &[u32], land: &[u32]) -> Vec<u32> {
    const PLACED: u8 = u8::MAX;
    // Tiles that are not land never count down to zero.
    let mut waiting = vec![PLACED / 2; downstream.len()];
    land.iter().for_each(|&tile| waiting[tile as usize] = 0);
    for &tile in land {
        if let Some(inflows) = waiting.get_mut(downstream[tile as usize] as usize) {
            *inflows += 1;
        }
    }
    let mut order = Vec::with_capacity(land.len());
    for &source in land {
        let mut tile = source as usize;
        while waiting[tile] == 0 {
            waiting[tile] = PLACED;
            order.push(tile as u32);
            tile = downstream[tile] as usize;
            let Some(inflows) = waiting.get_mut(tile) else { break };
            *inflows -= 1;
        }
    }
    order
}
