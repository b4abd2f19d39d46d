//! Filling the pits: a priority flood from each one, for as long as its water lasts.
//!
//! A lake takes its lowest shore tile again and again. It stops when evaporation has used up its inflow, or spills
//! when that tile leads down elsewhere. Two lakes that reach the same sill merge.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::slopes::{OCEAN, Slopes};
use crate::base::math::lerp;
use crate::grid::{DisjointSets, Grid};

#[derive(Default)]
struct Lake {
    shore: BinaryHeap<Reverse<(u64, u32)>>,
    /// Inflow not yet matched by evaporation.
    surplus: f64,
    /// The height of the highest tile under it.
    depth_mark: f32,
    /// The sill that it spills over, and the tile beyond.
    outlet: Option<(usize, usize)>,
}

/// A lake once all water has settled.
pub struct Settled {
    pub level: f32,
    /// Its sill and the tile beyond, or its lowest tile and nothing if it is closed.
    pub end: (usize, Option<usize>),
    /// Names the lake in [`Lakes::lake_at`].
    pub id: usize,
}

pub struct Lakes<'a, Loss> {
    grid: &'a Grid,
    elevation: &'a [f32],
    slopes: &'a Slopes,
    /// What flooding a tile costs a lake each year.
    loss: Loss,
    merged: DisjointSets,
    lakes: Vec<Lake>,
    flooded: Vec<bool>,
}

impl<'a, Loss: Fn(usize) -> f32> Lakes<'a, Loss> {
    /// Pours each basin's runoff into its pit.
    pub fn fill(
        grid: &'a Grid,
        elevation: &'a [f32],
        slopes: &'a Slopes,
        runoff: impl Fn(usize) -> f32,
        loss: Loss,
    ) -> Self {
        let mut inflow = vec![0.0; slopes.pits.len()];
        for (tile, &basin) in slopes.basin.iter().enumerate().filter(|&(_, &basin)| basin != OCEAN) {
            inflow[basin as usize] += f64::from(runoff(tile));
        }
        let mut lakes = Self {
            grid,
            elevation,
            slopes,
            loss,
            merged: DisjointSets::new(inflow.len()),
            lakes: inflow.iter().map(|_| Lake::default()).collect(),
            flooded: vec![false; grid.tile_count()],
        };
        // Even a dry pit holds a pool, so that all land drains to some water.
        for (lake, &pit) in slopes.pits.iter().enumerate() {
            lakes.flood(lake, pit as usize);
        }
        for (basin, &water) in inflow.iter().enumerate() {
            lakes.pour(basin as u32, water);
        }
        lakes
    }

    /// The lake that covers a tile. A flooded tile's pit always lies under the same lake.
    #[inline]
    pub fn lake_at(&mut self, tile: usize) -> Option<usize> {
        self.flooded[tile].then(|| self.merged.root(self.slopes.basin[tile] as usize))
    }

    pub fn settled(&mut self) -> Vec<Settled> {
        let mut lowest: Vec<Option<usize>> = vec![None; self.lakes.len()];
        for (basin, &pit) in self.slopes.pits.iter().enumerate() {
            let slot = &mut lowest[self.merged.root(basin)];
            if slot.is_none_or(|other| self.elevation[pit as usize] < self.elevation[other]) {
                *slot = Some(pit as usize);
            }
        }
        let settle = |(id, pit): (usize, Option<usize>)| {
            let (pit, lake) = (pit?, &self.lakes[id]);
            Some(match (lake.outlet, lake.shore.peek()) {
                (Some((sill, beyond)), _) => Settled { id, level: self.elevation[sill], end: (sill, Some(beyond)) },
                (None, shore) => {
                    // What is left over lifts the lake part of the way to its next tile.
                    let next = shore.map_or(pit, |&Reverse((_, tile))| tile as usize);
                    let share = (lake.surplus as f32 / (self.loss)(next).max(1e-12)).clamp(0.05, 0.95);
                    let level = lerp(lake.depth_mark, self.elevation[next].max(lake.depth_mark), share);
                    Settled { id, level, end: (pit, None) }
                }
            })
        };
        lowest.into_iter().enumerate().filter_map(settle).collect()
    }

    /// Adds water to a basin's lake, and follows whatever spills from lake to lake.
    fn pour(&mut self, mut basin: u32, mut water: f64) {
        while basin != OCEAN {
            let mut id = self.merged.root(basin as usize);
            if self.lakes[id].outlet.is_none() {
                self.lakes[id].surplus += water;
                id = self.rise(id);
                if self.lakes[id].outlet.is_some() {
                    water = std::mem::take(&mut self.lakes[id].surplus);
                }
            }
            let Some((_, beyond)) = self.lakes[id].outlet else { return };
            basin = self.slopes.basin[beyond];
        }
    }

    /// Raises a lake until it spills or its water runs out. Returns its id, which merging may change.
    fn rise(&mut self, mut id: usize) -> usize {
        while let Some(&Reverse((key, tile))) = self.lakes[id].shore.peek() {
            let tile = tile as usize;
            if self.flooded[tile] {
                self.lakes[id].shore.pop();
                continue;
            }
            if self.lakes[id].surplus <= 0.0 {
                break;
            }
            let other = self.spilling_over(tile);
            if let Some(other) = other {
                id = self.merge(id, other);
            }
            if let Some(beyond) = self.way_out(id, tile, key) {
                self.lakes[id].outlet = Some((tile, beyond));

                break;
            }
            // Merged lakes must cover the sill between them, whatever it costs.
            if other.is_none() && self.lakes[id].surplus < f64::from((self.loss)(tile)) {
                break;
            }
            self.flood(id, tile);
        }
        id
    }

    /// The lake whose sill a tile is.
    fn spilling_over(&mut self, tile: usize) -> Option<usize> {
        self.grid.neighbors(tile).find_map(|next| {
            self.lake_at(next).filter(|&lake| self.lakes[lake].outlet.is_some_and(|(sill, _)| sill == tile))
        })
    }

    /// A neighbour of a shore tile that is lower than it and outside the lake; its steepest if possible.
    fn way_out(&mut self, id: usize, tile: usize, key: u64) -> Option<usize> {
        let (grid, slopes, elevation) = (self.grid, self.slopes, self.elevation);
        std::iter::once(slopes.downhill[tile] as usize)
            .chain(grid.neighbors(tile))
            .find(|&next| slopes.key(elevation, next) < key && self.lake_at(next) != Some(id))
    }

    fn flood(&mut self, id: usize, tile: usize) {
        self.flooded[tile] = true;
        let lake = &mut self.lakes[id];
        lake.surplus -= f64::from((self.loss)(tile));
        lake.depth_mark = self.elevation[tile];
        let dry = self.grid.neighbors(tile).filter(|&next| !self.flooded[next]);
        lake.shore.extend(dry.map(|next| Reverse((self.slopes.key(self.elevation, next), next as u32))));
    }

    fn merge(&mut self, a: usize, b: usize) -> usize {
        let id = self.merged.join(a, b);
        let mut gone = std::mem::take(&mut self.lakes[a + b - id]);
        let lake = &mut self.lakes[id];
        lake.shore.append(&mut gone.shore);
        lake.surplus += gone.surplus;
        lake.outlet = None;
        id
    }
}
