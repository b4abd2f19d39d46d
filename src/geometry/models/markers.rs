//! Things that point and fence: they are no part of the planet.

use super::shapes::{Role, Shape, Skin};

/// One unit long, flat, and white with a dark outline so that it shows on any colour.
pub fn arrow() -> Shape {
    let mut shape = Shape::default();
    for (color, grow) in [(0x10141f, 0.035), (0xffffff, 0.0)] {
        let (skin, at) = (Skin::plain(color), |x: f32, z: f32| [x, 0.0, z].into());
        let (shaft, tail, neck) = (0.04 + grow, -0.5 - grow, 0.14 - grow);
        shape.quad([at(-shaft, tail), at(-shaft, 0.15), at(shaft, 0.15), at(shaft, tail)], skin);
        shape.triangle([at(-0.17 - 1.6 * grow, neck), at(0.0, 0.5 + 2.2 * grow), at(0.17 + 1.6 * grow, neck)], skin);
    }
    shape
}

/// Lies on the ground around a chosen plant or animal.
pub fn ring() -> Shape {
    let mut shape = Shape::default();
    shape.tube(&[([0.0, 0.004, 0.0], 0.15), ([0.0, 0.01, 0.0], 0.135)], 24, Skin::plain(0xffc247));
    shape
}

/// A beam along z, with a cross-section of these points.
fn beam(section: &[[f32; 2]], role: Role) -> Shape {
    let mut shape = Shape::default();
    let at = |index: usize, z: f32| [section[index][0], section[index][1], z].into();
    for index in 0..section.len() - 1 {
        let skin = Skin { color: if section[index][1] == section[index + 1][1] { 0xffffff } else { 0xc4c0c0 }, role };
        shape.quad([at(index, -0.5), at(index, 0.5), at(index + 1, 0.5), at(index + 1, -0.5)], skin);
    }
    let skin = Skin { color: 0xc4c0c0, role };
    shape.quad([3, 2, 1, 0].map(|index| at(index, 0.5)), skin);
    shape.quad([0, 1, 2, 3].map(|index| at(index, -0.5)), skin);
    shape
}

pub fn wall() -> Shape {
    beam(&[[-0.07, -0.3], [-0.045, 0.24], [0.045, 0.24], [0.07, -0.3]], Role::Wall)
}

pub fn ribbon() -> Shape {
    beam(&[[-0.08, 0.0], [-0.055, 0.05], [0.055, 0.05], [0.08, 0.0]], Role::Ribbon)
}

pub fn pawn() -> Shape {
    let mut shape = Shape::default();
    let profile =
        [(0.0, 0.2), (0.07, 0.2), (0.13, 0.11), (0.42, 0.06), (0.47, 0.12), (0.56, 0.14), (0.65, 0.1), (0.69, 0.0)];
    let skin = |band: usize, side: usize| Skin {
        color: 0x010101 * (0xc8 + 6 * band + 12 * (side % 2)) as u32,
        role: Role::Pawn,
    };
    shape.rough_tube(&profile.map(|(y, radius)| ([0.0, y, 0.0], radius)), 10, 0.0, &skin);
    shape
}

/// A flat ring, which also shows from straight above.
fn plinth(shape: &mut Shape) {
    shape.tube(&[([0.0, 0.02, 0.0], 0.34), ([0.0, 0.05, 0.0], 0.2)], 16, Skin { color: 0xffffff, role: Role::Pawn });
}

/// Where a maze starts.
pub fn start() -> Shape {
    let mut shape = Shape::default();
    plinth(&mut shape);
    shape.tube(
        &[([0.0, 0.3, 0.0], 0.0), ([0.0, 0.85, 0.0], 0.24), ([0.0, 0.9, 0.0], 0.0)],
        8,
        Skin { color: 0xe0e0e0, role: Role::Pawn },
    );
    shape
}

/// Where a maze ends: a chequered flag, which leans back so that it shows from above.
pub fn flag() -> Shape {
    let mut shape = Shape::default();
    plinth(&mut shape);
    shape.tube(&[([0.0, 0.0, 0.0], 0.03), ([0.5, 1.2, 0.0], 0.03)], 5, Skin { color: 0xffffff, role: Role::Pawn });
    for (column, row) in (0..12).map(|square| (square % 4, square / 4)) {
        let skin = Skin { color: if (column + row) % 2 == 0 { 0xffffff } else { 0x181818 }, role: Role::Pawn };
        let corner = |across: i32, down: i32| {
            let height = 1.2 - 0.19 * (row + down) as f32;
            [height / 2.4, height, 0.19 * (column + across) as f32].into()
        };
        shape.blade([corner(0, 0), corner(1, 0), corner(1, 1)], skin);
        shape.blade([corner(0, 0), corner(1, 1), corner(0, 1)], skin);
    }
    shape
}
