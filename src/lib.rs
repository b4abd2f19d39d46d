//! hexplanet turns a seed into a hex-tiled planet with plates, climate, rivers and biomes.
//!
//! Start at [`Settings`] and [`Planet`]. `ARCHITECTURE.md` maps the code.

mod column;
mod error;
#[cfg(feature = "files")]
mod export;
mod grid;
#[cfg(feature = "files")]
mod import;
pub mod life;
pub mod math;
mod named;
mod notices;
mod planet;
mod plasma;
mod presentation;
#[cfg(all(target_arch = "wasm32", feature = "view"))]
mod render;
#[doc(hidden)]
pub mod scene;
mod settings;
mod text;
mod travel;
#[cfg(all(target_arch = "wasm32", any(feature = "view", feature = "file-bindings")))]
mod wasm;

pub use error::{Error, Result};
#[cfg(feature = "files")]
pub use export::{ExportOptions, Format, SKYBOX_FACES, skybox};
pub use grid::{Grid, NO_TILE, Outline, PATCH_RADIUS, Quads};
#[cfg(feature = "files")]
pub use import::{
    IMAGE_OPTIONS, ImageOptions, Imported, LARGEST_FILE, LARGEST_WORLD_FILE, OpenedWorld, WorldFile, check_file_size,
    check_size_within,
};
pub use planet::climate::{self, Koppen, Months};
pub use planet::{
    Biome, Boundary, Crust, Field, FieldValues, Generation, Ground, Heightmap, Planet, Plate, Tile, Water, WaterBudget,
};
pub use plasma::{PLASMA_OPTIONS, Plasma};
pub use presentation::Presentation;
pub use settings::{Accepts, GridKind, Rgb, SETTINGS, Setting, Settings, Spin, Terrain, VERSION};
pub use travel::{Explorer, Maze, Route};

/// Runs the manual's Rust samples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
