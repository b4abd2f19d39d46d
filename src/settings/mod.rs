//! What a planet is made from. [`SETTINGS`] is the one table; every other form comes from it.

pub(crate) mod declare;
pub(crate) mod forms;
mod table;
mod value;

pub use table::{GridKind, SETTINGS, Settings, Spin, Terrain};
pub(crate) use value::Value;
pub use value::{Accepts, Rgb, Setting};

/// The newest generator version.
pub const VERSION: u32 = 1;
