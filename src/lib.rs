//! hexplanet turns a seed into a hex-tiled planet with plates, climate, rivers and biomes.
//!
//! Start at [`Settings`] and [`Planet`]. `ARCHITECTURE.md` maps the code.

mod column;
mod error;
mod grid;
pub mod life;
pub mod math;
mod named;
mod planet;
#[cfg(target_arch = "wasm32")]
mod render;
#[doc(hidden)]
pub mod scene;
mod settings;
mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, Result};
pub use grid::{Grid, NO_TILE};
pub use planet::climate::{self, Koppen, Months};
pub use planet::{
    Biome, Boundary, Crust, Field, FieldValues, Generation, Ground, Heightmap, Planet, Plate, Tile, Water, WaterBudget,
};
pub use settings::{Accepts, GridKind, Rgb, SETTINGS, Setting, Settings, Spin, Terrain, VERSION};
