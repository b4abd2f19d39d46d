//! Where the sea stands.
//!
//! Ground below zero is ocean if it is part of a large enough hollow. A smaller one is land, and may later hold a lake.

use std::f64::consts::PI;

use crate::base::math::level_with_share_above;
use crate::grid::Grid;
use crate::planet::Water;

/// A hollow below sea level is a sea if it covers this share of the globe: about half the Black Sea.
const SMALLEST_SEA: f64 = 0.0005;

/// Marks the ocean, and returns the share of the globe that lies below sea level without being part of it.
fn flood_seas(grid: &Grid, elevation: &[f32], water: &mut Vec<Water>) -> f32 {
    water.clear();
    water.extend(elevation.iter().map(|&height| if height <= 0.0 { Water::Ocean } else { Water::None }));
    let bodies = grid.components(water);
    let mut hollows = 0.0;
    for tile in grid.tiles() {
        if water[tile] == Water::Ocean && bodies.areas[bodies.of_tile[tile] as usize] < SMALLEST_SEA * 4.0 * PI {
            water[tile] = Water::None;
            hollows += f64::from(grid.areas()[tile]);
        }
    }
    (hollows / (4.0 * PI)) as f32
}

/// Where the ocean lies, with sea level at zero.
pub fn find_ocean(grid: &Grid, elevation: &[f32]) -> Vec<Water> {
    let mut water = Vec::new();
    flood_seas(grid, elevation, &mut water);
    water
}

/// Moves sea level until `land` of the surface is not ocean, and returns where the ocean then lies.
pub fn fit_sea_level(grid: &Grid, elevation: &mut [f32], land: f32) -> Vec<Water> {
    const TOLERANCE: f32 = 0.005;
    let mut water = Vec::new();
    let mut hollows = 0.0;
    // Inland hollows count as land, so where there are many the sea must rise a little further.
    for _ in 0..3 {
        let level = level_with_share_above(elevation, grid.areas(), land - hollows);
        elevation.iter_mut().for_each(|height| *height -= level);
        let allowed_for = std::mem::replace(&mut hollows, flood_seas(grid, elevation, &mut water));
        if (hollows - allowed_for).abs() < TOLERANCE {
            break;
        }
    }
    water
}
