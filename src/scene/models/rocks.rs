//! Boulders, and the crags that crown a range.

use super::shapes::{Role, Shape, Skin};

const ROCK: Skin = Skin { color: 0xffffff, role: Role::Tinted };

pub fn boulder(fine: bool) -> Shape {
    if !fine {
        return Shape::far_crown(-0.03, 0.045, 0.04, ROCK);
    }
    let mut shape = Shape::default();
    shape.rough_tube(
        &[([0.0, -0.01, 0.0], 0.04), ([0.004, 0.026, 0.0], 0.032), ([0.0, 0.043, 0.004], 0.0)],
        5,
        0.28,
        &|_, _| ROCK,
    );
    shape.rough_tube(
        &[([0.05, -0.005, 0.02], 0.02), ([0.05, 0.012, 0.02], 0.015), ([0.05, 0.02, 0.02], 0.0)],
        4,
        0.28,
        &|_, _| ROCK,
    );
    shape
}

/// The same from any distance: it is large enough to show from orbit.
pub fn crag(_fine: bool) -> Shape {
    let mut shape = Shape::default();
    let peak = [([0.0, -0.06, 0.0], 0.4), ([0.02, 0.17, -0.02], 0.21), ([0.05, 0.42, 0.01], 0.0)];
    shape.rough_tube(&peak, 6, 0.2, &|_, _| ROCK);
    shape.rough_tube(&[([-0.17, -0.03, 0.13], 0.21), ([-0.19, 0.24, 0.13], 0.0)], 5, 0.18, &|_, _| ROCK);
    shape
}
