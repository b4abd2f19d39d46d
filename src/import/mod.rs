//! Worlds that users bring: pictures of maps, and world files.

mod fit;
mod picture;
mod world_file;

pub use fit::{IMAGE_OPTIONS, ImageOptions, Imported};
pub(crate) use picture::RANGE_KEYWORD;
pub use world_file::WorldFile;

use crate::{Error, Result};

/// The largest picture or world file that is read, in bytes.
pub const LARGEST_FILE: u64 = 500_000_000;

/// Refuses a file by its size alone, before it is read.
pub fn check_file_size(bytes: u64) -> Result<()> {
    match bytes {
        0 => Err(Error("the file is empty".into())),
        1..=LARGEST_FILE => Ok(()),
        _ => Err(Error(format!(
            "the file has {} MB, and the limit is {} MB",
            bytes.div_ceil(1_000_000),
            LARGEST_FILE / 1_000_000
        ))),
    }
}
