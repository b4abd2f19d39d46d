//! Boulders, dunes, and the peaks that crown a range.

use std::f32::consts::TAU;

use glam::Vec3;

use super::shapes::{Role, Shape, Skin};
use crate::base::math::random::{scramble, unit};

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

const SUMMIT: Skin = Skin { color: 0xffffff, role: Role::Summit };

/// Adds a summit whose spurs and gullies run down to a foot of this radius.
fn summit(shape: &mut Shape, top: [f32; 3], radius: f32, spurs: usize, fine: bool) {
    let (top, salt) = (Vec3::from(top), shape.vertices.len() * usize::from(!fine) + (top[1] * 999.0) as usize);
    let point = |row: usize, side: usize| {
        let side = side % (2 * spurs);
        let chance = |kind: usize| unit(scramble((salt + 31 * side + 7 * row + kind) as u32)) - 0.5;
        let spur = f32::from(side.is_multiple_of(2));
        let (sin, cos) = libm::sincosf((side as f32 + 0.7 * chance(0)) * TAU / (2 * spurs) as f32);
        let (out, height) = match row {
            0 => (0.8 + 0.2 * spur, -0.03),
            _ => (0.33 + 0.17 * spur + 0.12 * chance(1), top.y * (0.4 + 0.1 * spur + 0.2 * chance(2))),
        };
        Vec3::new(top.x + sin * out * radius, height, top.z + cos * out * radius)
    };
    for side in 0..2 * spurs {
        let shoulder = usize::from(fine);
        shape.triangle([point(shoulder, side), point(shoulder, side + 1), top], SUMMIT);
        if fine {
            shape.quad([point(0, side), point(0, side + 1), point(1, side + 1), point(1, side)], SUMMIT);
        }
    }
}

pub fn peak(fine: bool) -> Shape {
    let mut shape = Shape::default();
    summit(&mut shape, [0.0, 0.5, 0.0], 0.53, if fine { 6 } else { 4 }, fine);
    if fine {
        summit(&mut shape, [0.17, 0.3, -0.16], 0.24, 3, true);
    }
    shape
}

/// Three summits in a row along z.
pub fn ridge(fine: bool) -> Shape {
    let mut shape = Shape::default();
    let spurs = if fine { 4 } else { 2 };
    summit(&mut shape, [-0.02, 0.38, 0.02], 0.47, spurs + 1, fine);
    summit(&mut shape, [0.05, 0.29, 0.24], 0.28, spurs, fine);
    summit(&mut shape, [0.03, 0.25, -0.23], 0.29, spurs, fine);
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
