//! What lives on a planet, and the tick that moves it.
#![allow(missing_docs, reason = "reached only through the hidden `scene` module")]

mod clock;
mod props;

pub use clock::{Clock, TICKS_A_SECOND};
pub use props::{Placement, Prop, Species};
