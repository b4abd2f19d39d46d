//! The files that only a region has: for the table, a hex-crawl sheet and its key; for an engine, its ground.

pub mod crawl;
pub mod ground;
pub mod key;
pub mod stamps;
mod survey;
mod symbols;
mod washes;

use crate::planet::Planet;

pub const KM_A_MILE: f64 = 1.609_344;

/// A hex's number as players say it: its column and then its row, each from 1, as in 0407.
pub fn hex_number(planet: &Planet, tile: usize) -> String {
    let (column, row) = planet.column_and_row(tile).unwrap_or_default();
    let digits = planet.region.map_or(0, |region| region.columns.max(region.rows).ilog10() as usize + 1).max(2);
    format!("{:0digits$}{:0digits$}", column + 1, row + 1)
}
