//! What sets one world apart from the next, beyond where things lie.

use crate::base::math::random::Stream;

/// Each is drawn once from the seed. A multiple is near 1 on a world like Earth.
pub struct Character {
    /// The share of the supercontinent's rim where land reaches the trench, as in the Andes. Arcs lie off the rest.
    pub cordillera_share: f32,
    /// Multiples of the height and the width of those ranges.
    pub cordillera_height: f32,
    pub cordillera_width: f32,
    /// How many festoons of islands bulge from the rim.
    pub festoons: usize,
    /// How many ranges are left from the making of the supercontinent.
    pub old_ranges: usize,
    /// How many collisions there are on a world of five continents.
    pub collisions: usize,
    pub hotspots: usize,
    /// Multiples of how much lies under shallow seas, and of how high the tablelands are.
    pub flooding: f32,
    pub tablelands: f32,
    /// How much smaller each continent is than the one before: 0 for not at all.
    pub inequality: f32,
}

impl Character {
    pub fn new(seed: &str) -> Self {
        let stream = &mut Stream::new(seed, "character");
        Self {
            cordillera_share: stream.between(0.35, 0.7),
            cordillera_height: stream.between(0.8, 1.25),
            cordillera_width: stream.between(0.7, 1.35),
            festoons: 6 + stream.below(7),
            old_ranges: 3 + stream.below(4),
            collisions: 1 + stream.below(3),
            hotspots: 22 + stream.below(11),
            flooding: stream.between(0.4, 1.4),
            tablelands: stream.between(0.6, 1.6),
            inequality: stream.between(0.3, 1.6) * stream.between(0.7, 1.6),
        }
    }
}
