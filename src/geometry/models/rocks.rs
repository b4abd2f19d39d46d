//! Boulders and dunes.

use glam::Vec3;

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

/// A crescent, with its horns and its steep face downwind.
pub fn dune(fine: bool) -> Shape {
    let mut shape = Shape::default();
    let segments = if fine { 8 } else { 2 };
    let section = |step: usize| {
        let across = 2.0 * step as f32 / segments as f32 - 1.0;
        let bulk = 1.0 - across * across;
        let at = |ahead: f32, up: f32| Vec3::new(0.17 * across, up * bulk - 0.002, 0.07 + (ahead - 0.07) * bulk);
        [at(-0.13, 0.0), at(-0.01, 0.052), at(0.045, 0.0)]
    };
    for step in 0..segments {
        let (left, right) = (section(step), section(step + 1));
        (0..2).for_each(|face| shape.quad([left[face], left[face + 1], right[face + 1], right[face]], ROCK));
    }
    shape
}
