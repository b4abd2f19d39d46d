//! A planet as triangles, for the screen and for 3D files alike: drawn heights, the tiles' meshes, and the props' models.

mod crests;
mod heights;
pub mod mesh;
pub mod models;
pub mod space;

#[cfg(feature = "files")]
pub use crests::Crest;
pub use heights::{Heights, facet_radius};
