//! The only wasm-bindgen exports. `www/` wraps them in the public JavaScript API.
//!
//! There are two builds: `view` makes and shows planets, and `files`, which loads on first use, reads and writes files.
//! A Rust value that JavaScript holds is a handle: a `PlanetHandle` holds a `Planet`, and so on.

#[cfg(feature = "view")]
mod dive;
#[cfg(feature = "file-bindings")]
mod files;
#[cfg(feature = "view")]
mod generate;
#[cfg(feature = "view")]
mod json;
#[cfg(feature = "view")]
mod life;
mod memory;
#[cfg(feature = "view")]
mod places;
#[cfg(feature = "view")]
mod planet;
mod recipe;
#[cfg(feature = "view")]
mod tables;
#[cfg(feature = "view")]
mod tile_record;
mod transfer;
#[cfg(feature = "view")]
mod travel;
#[cfg(feature = "view")]
mod trigonometry;
#[cfg(feature = "view")]
mod view;
