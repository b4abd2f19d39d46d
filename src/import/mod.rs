//! Worlds that users bring: pictures of maps, and world files.

mod drawing;
mod fit;
mod picture;
mod placing;
mod png;
mod reading;
mod tiff;
mod world;

pub(crate) use self::png::{RANGE_KEYWORD, WHOLE_PLANET_KEYWORD};
pub use drawing::Preview;
pub use fit::{IMAGE_OPTIONS, ImageOptions, Imported};
pub use reading::{READING_OPTIONS, Reading, ReadingOptions};
pub use world::{OpenedWorld, WorldFile};

use crate::base::{Error, ErrorKind, Result};

/// The largest picture that is read, in bytes.
pub const LARGEST_FILE: u64 = 500_000_000;
/// The largest world file that is read, in bytes. The finest `json` export with the largest map fits.
pub const LARGEST_WORLD_FILE: u64 = 1_000_000_000;

/// Refuses a picture by its size alone, before it is read.
///
/// # Errors
/// If it is empty or larger than [`LARGEST_FILE`].
pub fn check_file_size(bytes: u64) -> Result<()> {
    check_size_within(bytes, LARGEST_FILE)
}

/// Refuses a file that is empty or larger than a limit, both in bytes.
///
/// # Errors
/// If it is either.
pub fn check_size_within(bytes: u64, limit: u64) -> Result<()> {
    match bytes {
        0 => Err(Error::unreadable("the file is empty")),
        _ if bytes <= limit => Ok(()),
        _ => Err(Error::new(
            ErrorKind::TooLarge,
            format!("the file has {} MB, and the limit is {} MB", bytes.div_ceil(1_000_000), limit / 1_000_000),
        )),
    }
}

/// Some notices as one.
fn joined<const COUNT: usize>(notices: [Option<String>; COUNT]) -> Option<String> {
    notices.into_iter().flatten().reduce(|all, notice| format!("{all} {notice}"))
}
