//! What lives on a planet, and the tick that moves it.

mod cacti;
mod census;
mod clock;
mod cows;
mod ecosystem;
mod forage;
mod grammar;
mod habitat;
mod options;
mod props;
mod range;
pub mod steering;
mod tortoises;
mod turtle;
mod walker;

pub(crate) use cacti::{Cactus, MOST_BARK};
pub use census::{AnimalRecord, CactusRecord, ColonyRecord, Stats};
pub(crate) use clock::Clock;
pub use clock::TICKS_A_SECOND;
pub use ecosystem::Ecosystem;
pub use grammar::Grammar;
pub use options::{Inheritance, LIFE_OPTIONS, LifeOptions};
#[doc(hidden)]
pub use props::{Placement, Prop, Species};
pub use turtle::{Organ, Piece, interpret};
pub(crate) use walker::Walker;
