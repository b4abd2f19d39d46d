//! Names that the first release made public only for its tests. Programs may use them, so they stay.

use super::{props, turtle};

#[doc(hidden)]
#[deprecated = "it was public only for tests"]
pub type Placement = props::Placement;
#[doc(hidden)]
#[deprecated = "it was public only for tests"]
pub type Prop = props::Prop;
#[doc(hidden)]
#[deprecated = "it was public only for tests"]
pub type Species = props::Species;

/// What a piece of a cactus is.
#[deprecated = "it was public only for tests"]
pub type Organ = turtle::Organ;

/// One piece of a cactus.
#[deprecated = "it was public only for tests"]
pub type Piece = turtle::Piece;

/// The pieces that a word of a grammar draws.
#[deprecated = "it was public only for tests"]
pub fn interpret(word: &str, variant: usize) -> Vec<turtle::Piece> {
    turtle::interpret(word, variant)
}

/// The three vectors that an animal steers by.
#[deprecated = "it was public only for tests"]
pub mod steering {
    use glam::Vec3;

    use crate::life::steer;

    /// Toward a goal, slowing to a stop.
    pub fn arrival(at: Vec3, goal: Vec3, stop: f32, slowing: f32) -> Vec3 {
        steer::arrival(at, goal, stop, slowing)
    }

    /// Away from each of the others within `reach`.
    pub fn separation(at: Vec3, others: impl Iterator<Item = Vec3>, reach: f32) -> Vec3 {
        steer::separation(at, others, reach)
    }

    /// Ahead and to one side.
    pub fn wander(ahead: Vec3, up: Vec3, drift: &mut f32, jitter: f32) -> Vec3 {
        steer::wander(ahead, up, drift, jitter)
    }
}
