//! Worlds that users bring: pictures of maps, and world files.

mod fit;
mod picture;
mod png;
mod stored_heights;
mod tiff;
mod world_file;

pub(crate) use self::png::{RANGE_KEYWORD, WHOLE_PLANET_KEYWORD};
pub use fit::{IMAGE_OPTIONS, ImageOptions, Imported};
pub use world_file::{OpenedWorld, WorldFile};

use crate::{Error, Result};

/// The largest picture that is read, in bytes.
pub const LARGEST_FILE: u64 = 500_000_000;
/// The largest world file that is read, in bytes. The finest `json` export with the largest map fits.
pub const LARGEST_WORLD_FILE: u64 = 1_000_000_000;

/// Refuses a picture by its size alone, before it is read.
pub fn check_file_size(bytes: u64) -> Result<()> {
    check_size_within(bytes, LARGEST_FILE)
}

/// Refuses a file that is empty or larger than a limit, both in bytes.
pub fn check_size_within(bytes: u64, limit: u64) -> Result<()> {
    match bytes {
        0 => Err(Error("the file is empty".into())),
        _ if bytes <= limit => Ok(()),
        _ => Err(Error(format!(
            "the file has {} MB, and the limit is {} MB",
            bytes.div_ceil(1_000_000),
            limit / 1_000_000
        ))),
    }
}

/// Some notices as one.
fn joined<const COUNT: usize>(notices: [Option<String>; COUNT]) -> Option<String> {
    notices.into_iter().flatten().reduce(|all, notice| format!("{all} {notice}"))
}
