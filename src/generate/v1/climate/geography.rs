//! Land, sea and height, as coarsely as the atmosphere feels them.
//!
//! The tiles are averaged onto a raster, and that onto the cells. What lies to a cell's west and east is found by
//! letting a steady wind carry the share of land each way, fading with distance.

use glam::Vec4;

use super::cells::{Cells, Flow};
use super::transport::Transport;
use crate::grid::{Blend, Grid};
use crate::planet::Water;
use crate::planet::climate::{FlowNodes, Nodes};
use crate::recipe::Spin;

/// Thousands of km over which a coast, and a whole ocean basin, are felt.
const COAST_REACH: f32 = 1.4;
const BASIN_REACH: f32 = 3.0;

pub struct Geography {
    pub cells: Cells,
    /// Each cell's share of land, and of lakes, which lie within the land.
    pub land: Vec<f32>,
    pub lakes: Vec<f32>,
    /// Each cell's mean height in km, with the sea at zero.
    pub height: Vec<f32>,
    /// Land to the west less land to the east, close by: positive on an east coast.
    pub east_coast: Vec<f32>,
    /// The same across an ocean basin.
    pub basin_west_side: Vec<f32>,
    /// The share of land that the westerlies have crossed.
    pub land_upwind: Vec<f32>,
    /// Height in km on the finer raster, and its share of land.
    pub node_height: Vec<f32>,
    pub node_land: Vec<f32>,
    pub node_blends: Vec<Blend>,
    pub flow_blends: Vec<Blend>,
}

impl Geography {
    pub fn new(grid: &Grid, elevation: &[f32], water: &[Water], spin: Spin) -> Self {
        let cells = Cells::new(if spin == Spin::East { 1.0 } else { -1.0 });
        let node_blends = cells.grid.blends(Nodes::nodes());
        // Tiles around a node are averaged, so that one peak or valley of a fine grid does not stand for 200 km.
        let (node_land, node_height): (Vec<f32>, Vec<f32>) = Nodes::nodes()
            .map(|node| {
                let tile = grid.nearest(node);
                let around = grid.neighbors(tile).chain([tile; 3]);
                let dry = around.clone().filter(|&tile| water[tile] != Water::Ocean);
                let share = 1.0 / around.count() as f32;
                (
                    dry.clone().count() as f32 * share,
                    dry.map(|tile| elevation[tile].max(0.0)).sum::<f32>() * share * 1e-3,
                )
            })
            .unzip();
        let coarsen = |values: &[f32]| {
            let mut sums = vec![(0.0, 0.0); cells.cells.len()];
            for (blend, value) in node_blends.iter().zip(values) {
                for (cell, weight) in blend.tiles.into_iter().zip(blend.weights) {
                    let sum = &mut sums[cell as usize];
                    *sum = (sum.0 + value * weight * weight, sum.1 + weight * weight);
                }
            }
            sums.into_iter().map(|(sum, weight)| sum / weight).collect::<Vec<f32>>()
        };
        let (land, height) = (coarsen(&node_land), coarsen(&node_height));

        // The four lanes here are not seasons: they look west and east, near and far.
        let looking = Flow { east: Vec4::new(COAST_REACH, -COAST_REACH, BASIN_REACH, -BASIN_REACH), north: Vec4::ZERO };
        let land_lanes = cells.map(|cell, _| Vec4::splat(land[cell]));
        let seen = Transport::new(&cells, 0.02, |_| looking).relax(&land_lanes, 8, |_| Vec4::ONE);
        Self {
            east_coast: seen.iter().map(|land| land.x - land.y).collect(),
            basin_west_side: seen.iter().map(|land| land.z - land.w).collect(),
            land_upwind: seen.iter().map(|land| land.z).collect(),
            lakes: vec![0.0; land.len()],
            flow_blends: cells.grid.blends(FlowNodes::nodes()),
            cells,
            land,
            height,
            node_height,
            node_land,
            node_blends,
        }
    }

    /// Makes these tiles a source of moisture.
    pub fn add_lakes(&mut self, grid: &Grid, tiles: impl Iterator<Item = usize>) {
        let coarse = &self.cells.grid;
        for tile in tiles {
            let cell = coarse.nearest(grid.center(tile));
            self.lakes[cell] = (self.lakes[cell] + grid.areas()[tile] / coarse.areas()[cell]).min(self.land[cell]);
        }
    }
}
