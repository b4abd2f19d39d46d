//! Trees and smaller plants. Their leaves are white here and take each prop's tint.

use std::f32::consts::TAU;

use glam::Vec3;

use super::shapes::{Shape, Skin};

const BARK: Skin = Skin::plain(0x6b4c35);
const PALE_BARK: Skin = Skin::plain(0x9a7c58);

fn around(index: usize, count: usize) -> Vec3 {
    let (sin, cos) = libm::sincosf(index as f32 * TAU / count as f32 + 0.3 * (index % 2) as f32);
    Vec3::new(sin, 0.0, cos)
}

pub fn fir(fine: bool) -> Shape {
    let mut shape = Shape::default();
    if !fine {
        shape.tube(&[([0.0, 0.02, 0.0], 0.095), ([0.0, 0.3, 0.0], 0.0)], 4, Skin::shaded_foliage(0xee));
        return shape;
    }
    shape.tube(&[([0.0, -0.01, 0.0], 0.015), ([0.0, 0.07, 0.0], 0.011)], 4, BARK);
    for (bottom, top, radius, grey) in
        [(0.05, 0.18, 0.088, 0xd8), (0.115, 0.24, 0.068, 0xec), (0.185, 0.31, 0.046, 0xff)]
    {
        let rings = [([0.0, bottom + 0.012, 0.0], 0.0), ([0.0, bottom, 0.0], radius), ([0.0, top, 0.0], 0.0)];
        shape.rough_tube(&rings, 7, 0.12, &|_, _| Skin::shaded_foliage(grey));
    }
    shape
}

pub fn broadleaf(fine: bool) -> Shape {
    if !fine {
        return Shape::far_crown(0.02, 0.245, 0.1, Skin::shaded_foliage(0xf2));
    }
    let mut shape = Shape::default();
    shape.tube(&[([0.0, -0.01, 0.0], 0.018), ([0.004, 0.05, 0.0], 0.012), ([0.0, 0.12, 0.0], 0.011)], 4, BARK);
    shape.blob([0.0, 0.17, 0.0], 0.076, 0.075, 6, Skin::FOLIAGE);
    shape.blob([0.052, 0.118, 0.02], 0.052, 0.046, 5, Skin::shaded_foliage(0xe8));
    shape.blob([-0.04, 0.125, -0.036], 0.055, 0.048, 5, Skin::shaded_foliage(0xdd));
    shape
}

pub fn jungle_tree(fine: bool) -> Shape {
    if !fine {
        return Shape::far_crown(0.06, 0.28, 0.125, Skin::shaded_foliage(0xf0));
    }
    let mut shape = Shape::default();
    shape.tube(&[([0.0, -0.01, 0.0], 0.028), ([0.0, 0.035, 0.0], 0.013), ([0.01, 0.22, 0.0], 0.009)], 4, PALE_BARK);
    shape.blob([0.01, 0.235, 0.0], 0.1, 0.048, 7, Skin::FOLIAGE);
    shape.blob([-0.052, 0.165, 0.035], 0.072, 0.04, 5, Skin::shaded_foliage(0xe2));
    shape.blob([0.05, 0.135, -0.04], 0.062, 0.036, 5, Skin::shaded_foliage(0xd0));
    shape
}

pub fn palm(fine: bool) -> Shape {
    let mut shape = Shape::default();
    let crown = Vec3::new(0.0, 0.25, 0.055);
    if fine {
        let rings = [
            ([0.0, -0.01, 0.0], 0.016),
            ([0.0, 0.08, 0.026], 0.011),
            ([0.0, 0.17, 0.046], 0.009),
            (crown.into(), 0.008),
        ];
        shape.tube(&rings, 5, PALE_BARK);
        shape.tube(&[([0.0, 0.222, 0.054], 0.0), ([0.0, 0.236, 0.054], 0.02), (crown.into(), 0.0)], 5, BARK);
    } else {
        shape.tube(&[([0.0, -0.01, 0.0], 0.018), (crown.into(), 0.0)], 3, PALE_BARK);
    }
    let fronds = if fine { 9 } else { 5 };
    for frond in 0..fronds {
        let (out, lift) = (around(frond, fronds), if frond % 2 == 0 { 0.0 } else { 0.025 });
        let along = |far: f32, up: f32| crown + out * far + Vec3::Y * (up + lift * far * 10.0);
        let (rib, tip, side) = (along(0.062, 0.024), along(0.128, -0.04), Vec3::Y.cross(out) * 0.024);
        let skin = Skin::shaded_foliage(if frond % 2 == 0 { 0xe0 } else { 0xff });
        if fine {
            for edge in [rib + side - Vec3::Y * 0.014, rib - side - Vec3::Y * 0.014] {
                shape.blade([crown, edge, rib], skin);
                shape.blade([rib, edge, tip], skin);
            }
        } else {
            shape.triangle([crown + side * 1.5, crown - side * 1.5, along(0.13, -0.02)], skin);
        }
    }
    shape
}

pub fn acacia(fine: bool) -> Shape {
    if !fine {
        let mut shape = Shape::default();
        shape.tube(&[([0.0, 0.0, 0.0], 0.02), ([0.0, 0.2, 0.0], 0.0)], 3, BARK);
        shape.tube(&[([0.0, 0.16, 0.0], 0.105), ([0.0, 0.2, 0.0], 0.0)], 6, Skin::FOLIAGE);
        return shape;
    }
    let mut shape = Shape::default();
    shape.tube(&[([0.0, -0.01, 0.0], 0.014), ([0.008, 0.07, 0.0], 0.009), ([0.042, 0.17, 0.01], 0.005)], 4, BARK);
    shape.tube(&[([0.007, 0.06, 0.0], 0.008), ([-0.058, 0.145, -0.015], 0.004)], 4, BARK);
    shape.blob([0.04, 0.178, 0.01], 0.092, 0.022, 7, Skin::FOLIAGE);
    shape.blob([-0.06, 0.15, -0.015], 0.064, 0.018, 6, Skin::shaded_foliage(0xe4));
    shape
}

pub fn cactus(fine: bool) -> Shape {
    let mut shape = Shape::default();
    let skin = Skin { role: super::shapes::Role::Tinted, ..Skin::FOLIAGE };
    let sides = if fine { 6 } else { 3 };
    shape.tube(&[([0.0, -0.01, 0.0], 0.017), ([0.0, 0.14, 0.0], 0.018), ([0.0, 0.155, 0.0], 0.0)], sides, skin);
    for (out, low, high) in [(0.043, 0.055, 0.115), (-0.04, 0.078, 0.13)].into_iter().filter(|_| fine) {
        let arm = [
            ([0.0, low, 0.0], 0.011),
            ([out, low + 0.008, 0.0], 0.012),
            ([out, high, 0.0], 0.012),
            ([out, high + 0.01, 0.0], 0.0),
        ];
        shape.tube(&arm, 5, skin);
    }
    shape
}

pub fn shrub(fine: bool) -> Shape {
    if !fine {
        return Shape::far_crown(-0.03, 0.06, 0.048, Skin::FOLIAGE);
    }
    let mut shape = Shape::default();
    shape.blob([0.0, 0.022, 0.0], 0.042, 0.036, 5, Skin::FOLIAGE);
    shape.blob([0.036, 0.013, 0.014], 0.028, 0.024, 4, Skin::shaded_foliage(0xe4));
    shape
}

pub fn grass(fine: bool) -> Shape {
    let mut shape = Shape::default();
    let blades = if fine { 7 } else { 3 };
    for blade in 0..blades {
        let out = around(blade, blades);
        let (root, side) = (out * 0.008, Vec3::Y.cross(out) * if fine { 0.005 } else { 0.009 });
        let tip = out * 0.026 + Vec3::Y * (0.03 + 0.007 * (blade % 3) as f32);
        shape.blade([root - side, root + side, tip], Skin::FOLIAGE);
    }
    // Lit as the turf is, a tuft reads as part of it and not as dark specks.
    shape.vertices.iter_mut().for_each(|vertex| vertex.normal = (vertex.normal * 0.3 + Vec3::Y).normalize());
    shape
}
