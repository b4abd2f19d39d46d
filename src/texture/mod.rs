//! Pictures that need no planet: the night sky, noise for shaders, and flat plasma.

pub mod nebula;
pub mod noise_volume;
mod plasma;

pub use plasma::{PLASMA_OPTIONS, Plasma};
