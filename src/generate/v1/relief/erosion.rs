//! Stream-power erosion: a river cuts down in proportion to its slope and the root of its catchment.
//!
//! One long implicit step (Braun and Willett 2013) stands for the whole history, and rain is taken as even.

use crate::generate::v1::water::{Drainage, Slopes};
use crate::grid::{Grid, NO_TILE};
use crate::planet::Water;

/// The cut at full strength, as a multiple of slope × root of catchment.
const ERODIBILITY: f32 = 2.4;
/// The least fall of a river in metres per radian, about 2 cm a km, so that filled basins still drain.
const LEAST_FALL: f32 = 130.0;

/// Fills hollows with sediment and cuts valleys. The coast stays where it is.
pub fn erode(grid: &Grid, elevation: &mut [f32], water: &[Water], strength: f32) {
    let slopes = Slopes::new(grid, elevation, water);
    let drainage = Drainage::brimming(grid, elevation, &slopes);
    drop(slopes);

    let mut surface = elevation.to_vec();
    for &(tile, level) in &drainage.flooded {
        surface[tile as usize] = level;
    }
    let cut = |surface: &mut [f32]| {
        for &tile in drainage.upstream_first.iter().rev() {
            let (tile, next) = (tile as usize, drainage.downstream[tile as usize]);
            if next == NO_TILE {
                continue;
            }
            let next = next as usize;
            let length = grid.center(tile).distance(grid.center(next));
            let base = if water[next] == Water::Ocean { 0.0 } else { surface[next] };
            // A tile's own rain cuts no channel, so ridges keep their height.
            let catchment = (drainage.volume[tile].sqrt() - grid.areas()[tile].sqrt()).max(0.0);
            let power = 0.5 * ERODIBILITY * strength * catchment / length;
            surface[tile] = ((surface[tile] + power * base) / (1.0 + power)).max(base + LEAST_FALL * length);
        }
    };
    cut(&mut surface);
    // Valley sides slump toward the channels between the two halves of the step, which widens the valleys.
    let slumped: Vec<f32> = drainage
        .upstream_first
        .iter()
        .map(|&tile| {
            let lowering = |tile: usize| (elevation[tile] - surface[tile]).max(0.0);
            let ring = grid.neighbors(tile as usize);
            let around = ring.clone().map(lowering).sum::<f32>() / ring.len() as f32;
            (surface[tile as usize] - 0.75 * (around - lowering(tile as usize)).max(0.0))
                .max(0.5 * surface[tile as usize])
        })
        .collect();
    drainage.upstream_first.iter().zip(slumped).for_each(|(&tile, height)| surface[tile as usize] = height);
    cut(&mut surface);

    // Slight erosion has not yet filled the hollows.
    let progress = (strength * 5.0).min(1.0);
    for &tile in &drainage.upstream_first {
        let height = &mut elevation[tile as usize];
        *height += (surface[tile as usize] - *height) * progress;
    }
}
