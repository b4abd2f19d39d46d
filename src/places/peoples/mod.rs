//! Where people live, who rules them, and how they get about.

#[cfg(feature = "files")]
mod borders;
mod realms;
mod roads;
mod routing;
mod towns;

pub use realms::Realms;
pub use roads::{lanes, roads};
pub use routing::{Router, toll};
pub use towns::{FOUNDED_KEYS, fertility, towns, wild_islands};
