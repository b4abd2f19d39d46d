//! What lives on a planet, and the tick that moves it.

mod cacti;
mod census;
mod clock;
mod cows;
mod deprecated;
mod ecosystem;
mod forage;
mod grammar;
mod habitat;
mod options;
pub(crate) mod props;
mod steer;
mod territory;
mod tortoises;
pub(crate) mod turtle;
mod walker;

pub(crate) use cacti::{Cactus, MOST_BARK};
pub use census::{AnimalRecord, CactusRecord, ColonyRecord, Stats};
pub(crate) use clock::Clock;
pub use clock::TICKS_A_SECOND;
pub use deprecated::*;
pub use ecosystem::Ecosystem;
pub use grammar::Grammar;
pub use options::{Inheritance, LIFE_OPTIONS, LifeOptions};
pub(crate) use walker::Walker;
