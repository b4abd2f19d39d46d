//! Getting about on any grid: its graph, the cheapest paths, fair starts, mazes, and an explorer.

mod explorer;
mod graph;
mod maze;
mod route;
mod starts;

pub use explorer::Explorer;
pub use graph::Graph;
pub use maze::Maze;
pub use route::{Reach, Route};

use crate::base::{Error, Result};
use crate::planet::{Planet, Water};

impl Planet {
    fn is_dry(&self, tile: usize) -> bool {
        self.water[tile] == Water::None
    }

    /// A tile to set out from: the one given, or else one in the middle of the largest land mass.
    pub(crate) fn start_tile(&self, from: Option<usize>) -> Result<usize> {
        if let Some(tile) = from {
            let on_land = tile < self.tile_count() && self.is_dry(tile);
            return if on_land {
                Ok(tile)
            } else {
                Err(Error::bad_value(format!("from must be a tile of dry land, and {tile} is not")))
            };
        }
        let masses = self.grid.components(&self.water);
        let dry = (0..masses.areas.len()).filter(|&mass| self.is_dry(masses.examples[mass]));
        let largest = dry
            .max_by_key(|&mass| masses.areas[mass].to_bits())
            .ok_or_else(|| Error::bad_value("this world has no dry land"))?;
        let members = self.grid.tiles().filter(|&tile| masses.of_tile[tile] as usize == largest);
        let middle =
            members.clone().fold(glam::Vec3::ZERO, |sum, tile| sum + self.grid.center(tile)).normalize_or_zero();
        Ok(members.min_by_key(|&tile| self.grid.center(tile).distance_squared(middle).to_bits()).unwrap_or(0))
    }
}
