//! The only wasm-bindgen exports. `www/` wraps them in the public JavaScript API.
//!
//! There are two builds: `view` makes and shows planets, and `files`, which loads on first use, reads and writes files.

#[cfg(feature = "file-bindings")]
mod files;
#[cfg(feature = "view")]
mod json;
#[cfg(feature = "view")]
mod life;
mod memory;
#[cfg(feature = "view")]
mod planet;
#[cfg(feature = "view")]
mod settings;
#[cfg(feature = "view")]
mod travel;
#[cfg(feature = "view")]
mod view;
mod world;
