//! What every other folder stands on: arithmetic, errors, text, and the macros for names and tables.

pub mod column;
pub mod error;
pub mod kept;
pub mod lowest;
pub mod math;
pub mod named;
pub mod notice;
mod outline;
pub mod table;
pub mod text;
mod version;

pub use error::{Error, ErrorKind, Result};
pub use outline::Outline;
pub use version::{VERSION, Version};

/// The next `most` items of a job of `total`, of which `done` are done. Long work goes by slices so as not to stall a page.
pub fn next_slice(done: usize, total: usize, most: usize) -> std::ops::Range<usize> {
    done..total.min(done + most)
}
