//! hexplanet turns a seed into a hex-tiled planet with drifting continents, climate, rivers, biomes and named places.
//!
//! Start at [`Recipe`], [`Settings`] and [`Planet`]. `ARCHITECTURE.md` maps the code.

mod base;
#[cfg_attr(
    not(any(test, feature = "view")),
    expect(dead_code, unused_imports, reason = "only the browser makes pages")
)]
mod dive;
#[cfg(feature = "files")]
mod export;
mod generate;
#[allow(missing_docs, clippy::missing_errors_doc, reason = "public only through the deprecated paths in `scene`")]
mod geometry;
mod grid;
#[cfg(feature = "files")]
mod import;
pub mod life;
#[allow(missing_docs, clippy::missing_errors_doc, reason = "public only through the deprecated paths in `scene`")]
mod map;
mod places;
mod planet;
mod presentation;
mod recipe;
#[cfg(all(target_arch = "wasm32", feature = "view"))]
mod render;
#[doc(hidden)]
#[cfg_attr(not(any(test, feature = "view")), deprecated = "it is the renderer's own, and was public only for tests")]
pub mod scene;
#[allow(missing_docs, clippy::missing_errors_doc, reason = "public only through the deprecated paths in `scene`")]
mod texture;
mod travel;
#[cfg(all(target_arch = "wasm32", any(feature = "view", feature = "file-bindings")))]
mod wasm;

/// The vectors in this crate's API are of this release of glam.
pub use glam;

pub use base::table::{Accepts, Rgb, Setting};
pub use base::{Error, ErrorKind, Outline, Result, VERSION, math};
#[cfg(feature = "files")]
pub use export::{Export, ExportOptions, Format, SKYBOX_FACES, skybox};
pub use generate::Generation;
pub use grid::{Grid, NO_TILE, PATCH_RADIUS, Quads};
#[cfg(feature = "files")]
pub use import::{
    IMAGE_OPTIONS, ImageOptions, Imported, LARGEST_FILE, LARGEST_WORLD_FILE, OpenedWorld, Preview, READING_OPTIONS,
    Reading, ReadingOptions, WorldFile, check_file_size, check_size_within,
};
pub use places::{Place, PlaceKind};
pub use planet::{
    Biome, Boundary, Crust, Field, FieldValues, Ground, Koppen, Landform, Months, Planet, Plate, Tile, Vegetation,
    Water,
};
pub use presentation::Presentation;
pub use recipe::{
    Edit, Edits, GridKind, Heightmap, RECIPE_SETTINGS, Recipe, Region, SETTINGS, Settings, Spin, Terrain, Tool,
    link_pairs,
};
pub use texture::{PLASMA_OPTIONS, Plasma};
pub use travel::{Explorer, Graph, Maze, Reach, Route};

/// Climate classes, and the means to tune each version's climate.
pub mod climate {
    pub use crate::generate::v1::climate::{BOUNDS, Bounds, Constants, Trial, V1};
    pub use crate::planet::{Koppen, Months, SEA_FREEZES};

    /// Version 2's.
    pub mod v2 {
        pub use crate::generate::v2::climate::{BOUNDS, Constants, Trial, V2};
    }
}

/// A year's water at one place, as version 1 works it out.
#[deprecated = "it was public only for tests; read a tile's `discharge`"]
pub type WaterBudget = generate::v1::water::WaterBudget;

/// Runs the manual's Rust samples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
#[doc = include_str!("../docs/games.md")]
struct Manual;

// The renderer builds only for wasm, and these run natively.
#[cfg(test)]
#[path = "render/shader_tests.rs"]
mod shader_tests;

// The tests beside the code share the helpers of those that use the crate from outside.
#[cfg(test)]
extern crate self as hexplanet;
#[cfg(test)]
#[path = "../tests/rust/support.rs"]
#[expect(dead_code, reason = "each of the two uses only some")]
mod support;
