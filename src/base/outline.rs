//! The one choice that both a setting and a grid name.

use super::named::named_enum;

named_enum! {
    /// The shape of a patch.
    pub enum Outline {
        Hexagon = "hexagon",
        /// Relaxation pulls the edge into a circle, which takes eight rounds.
        Circle = "circle",
    }
}
