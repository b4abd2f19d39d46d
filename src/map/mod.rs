//! What screen and paper share: layers and their colours, themes, the view from orbit, projections, labels, and the lines of rivers and coasts.

#[cfg(feature = "files")]
pub mod coast;
pub mod color;
pub mod labels;
pub mod layers;
pub mod lines;
pub mod look;
mod motion;
pub mod orbit;
pub mod projection;
pub mod rivers;
pub mod stroke;
pub mod theme;

pub use motion::motion;

use crate::planet::{Planet, Water};

/// How deep a tile's water looks, from just above 0 at a beach to 1 in the abyss; below 0 on land.
#[inline]
pub fn water_depth(planet: &Planet, tile: usize) -> f32 {
    looks_deep(planet.water[tile], (planet.water_level[tile] - planet.elevation[tile]).max(0.0))
}

/// The same for water that is so many metres deep.
#[inline]
pub fn looks_deep(water: Water, depth: f32) -> f32 {
    match water {
        Water::None => -0.16,
        Water::Lake => 0.3 + 0.3 * depth / (depth + 250.0),
        Water::Ocean => 0.08 + 0.92 * (depth / 6500.0).sqrt().min(1.0),
    }
}
