//! The noises that are too fine for the map's lattice, and so are read at each point.

use crate::base::math::fractal::{FourNoises, Fractal};
use crate::base::math::random::Stream;

pub struct Noises {
    /// Three move a point before its coast is looked up. The fourth makes ridges wander.
    pub warp: FourNoises,
    /// Frays the shore, and roughens the ground.
    pub rough: Fractal,
    /// Carries `rough` on, where the eye looks for it.
    pub fine: Fractal,
    pub hills: Fractal,
    /// The parallel ridges of a range.
    pub folds: Fractal,
    /// The sea floor's plateaus, and its hills at three sizes.
    pub floor: FourNoises,
    /// Three bend the outer ocean's plate boundaries. The fourth swells the floor.
    pub ocean: FourNoises,
    /// Breaks an arc into islands.
    pub beads: Fractal,
    /// Along an arc: how much of it is dry, how it bends, and how active it is.
    pub arcs: FourNoises,
}

impl Noises {
    /// A draft has only the broadest octaves. Finer ones would twinkle as they drifted past the tiles.
    pub fn new(seed: &str, is_draft: bool) -> Self {
        let stream = &mut Stream::new(seed, "relief");
        let octaves = |all: u32, in_a_draft: u32| if is_draft { in_a_draft } else { all };
        Self {
            warp: FourNoises::new(stream, [13.0, 13.0, 13.0, 8.0]),
            rough: Fractal::new(stream, 12.0, octaves(4, 2), 0.66),
            fine: Fractal::new(stream, 192.0, octaves(3, 0), 0.6),
            hills: Fractal::new(stream, 15.0, octaves(4, 1), 0.6),
            folds: Fractal::new(stream, 5.0, octaves(4, 1), 0.45),
            floor: FourNoises::new(stream, [4.2, 13.0, 27.0, 58.0]),
            ocean: FourNoises::new(stream, [2.2, 2.2, 2.2, 2.5]),
            beads: Fractal::new(stream, 21.0, octaves(4, 1), 0.55),
            arcs: FourNoises::new(stream, [5.5, 4.0, 2.1, 11.0]),
        }
    }
}
