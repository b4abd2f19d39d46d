//! Temperature and rain through the year, tuned on Earth's amounts as well as its classes.
//!
//! It has the frame of version 1's climate, whose cells, sunlight, gyres and solver it uses: four seasons at once, one to
//! a SIMD lane, on a fixed coarse grid, and then rain shadows and shores on a finer raster.

mod atmosphere;
mod constants;
mod rain;
mod raster;
mod surroundings;
mod trial;
mod tuned;
mod wind;

pub use atmosphere::Atmosphere;
pub use constants::{BOUNDS, Constants};
pub use surroundings::Surroundings;
pub use trial::Trial;
pub use tuned::V2;
