//! The land masses and the drainage basins that tiles belong to. They follow from other fields, so they are worked out
//! when they are first asked for.

use std::sync::OnceLock;

use super::{Planet, Water};
use crate::base::lowest::Lowest;
use crate::grid::NO_TILE;

/// Each tile's land mass and basin, or [`NO_TILE`] in the ocean.
#[derive(Default)]
pub(crate) struct Groups(OnceLock<[Vec<u32>; 2]>);

impl Planet {
    /// The land mass that a tile lies on, lakes included. They are numbered from 0, largest first.
    pub fn landmass(&self, tile: usize) -> Option<usize> {
        self.group(0, tile)
    }

    /// The tile where a tile's water ends: the last before the ocean, the end of a closed lake, or the rim of a local map.
    pub fn basin(&self, tile: usize) -> Option<usize> {
        self.group(1, tile)
    }

    fn group(&self, kind: usize, tile: usize) -> Option<usize> {
        let id = self.groups.0.get_or_init(|| [self.landmasses(), self.basins()])[kind][tile];
        (id != NO_TILE).then_some(id as usize)
    }

    fn landmasses(&self) -> Vec<u32> {
        let is_land: Vec<bool> = self.water.iter().map(|&water| water != Water::Ocean).collect();
        let mut parts = self.grid.components(&is_land);
        let mut largest_first = Lowest::default();
        for (part, area) in parts.areas.iter().enumerate().filter(|&(part, _)| is_land[parts.examples[part]]) {
            largest_first.push(-*area as f32, part);
        }
        let (mut ranks, mut rank) = (vec![NO_TILE; parts.areas.len()], 0);
        while let Some(part) = largest_first.pop() {
            (ranks[part], rank) = (rank, rank + 1);
        }
        parts.of_tile.iter_mut().for_each(|part| *part = ranks[*part as usize]);
        parts.of_tile
    }

    fn basins(&self) -> Vec<u32> {
        let (mut basins, mut way) = (vec![NO_TILE; self.tile_count()], Vec::new());
        let is_land = |tile: usize| self.water.get(tile).is_some_and(|&water| water != Water::Ocean);
        for mut tile in self.grid.tiles().filter(|&tile| is_land(tile)) {
            while basins[tile] == NO_TILE {
                way.push(tile);
                basins[tile] = tile as u32;
                if is_land(self.downstream[tile] as usize) {
                    tile = self.downstream[tile] as usize;
                }
            }
            let end = basins[tile];
            way.drain(..).for_each(|passed| basins[passed] = end);
        }
        basins
    }
}
