//! What people build. Roofs take each one's tint, and feet reach into the ground, so that none floats on a slope.

use std::ops::Range;

use glam::Vec3;

use super::shapes::{GLOW_ROLE, Role, Shape, Skin};

const PLASTER: Skin = Skin::plain(0xf0e6d0);
const STONE: Skin = Skin::plain(0xcfc6b4);
const TIMBER: Skin = Skin::plain(0x7a5636);
const ROOF: Skin = Skin { color: 0xffffff, role: Role::Tinted };
/// Half a house's width, the height of its walls, and half its length.
const HOUSE: Vec3 = Vec3::new(0.05, 0.075, 0.068);
const FOOTING: f32 = -0.06;

/// Where each one's vertices lie.
#[derive(Default)]
pub struct Buildings {
    pub house: Range<u32>,
    /// A house's, for when they are lit.
    pub windows: Range<u32>,
    pub hall: Range<u32>,
    pub keep: Range<u32>,
    pub tower: Range<u32>,
    pub pier: Range<u32>,
    pub boat: Range<u32>,
    /// These two are one unit long, and stretched to fit.
    pub rampart: Range<u32>,
    pub road: Range<u32>,
    pub glow: Range<u32>,
}

impl Buildings {
    pub fn new(mut add: impl FnMut(Shape) -> Range<u32>) -> Self {
        Self {
            house: built(&mut add, |shape| house(shape, HOUSE)),
            windows: built(&mut add, windows),
            hall: built(&mut add, |shape| {
                house(shape, HOUSE * Vec3::new(1.05, 1.25, 1.15));
                tower(shape, [0.0, 0.07], 0.045, 0.2, 4, PLASTER);
            }),
            keep: built(&mut add, |shape| {
                tower(shape, [0.0, 0.0], 0.095, 0.2, 4, STONE);
                tower(shape, [0.055, 0.055], 0.036, 0.3, 6, STONE);
                tower(shape, [-0.06, -0.05], 0.032, 0.23, 6, STONE);
            }),
            tower: built(&mut add, |shape| tower(shape, [0.0, 0.0], 0.036, 0.115, 5, STONE)),
            pier: built(&mut add, |shape| beam(shape, [0.035, 0.035, 0.035], 0.17, TIMBER)),
            boat: built(&mut add, boat),
            rampart: built(&mut add, |shape| {
                beam(shape, [0.017, 0.028, 0.075], 0.5, Skin { color: 0xffffff, role: Role::Wall })
            }),
            road: built(&mut add, |shape| {
                beam(shape, [0.036, 0.05, 0.008], 0.5, Skin { color: 0xffffff, role: Role::Wall })
            }),
            glow: built(&mut add, glow),
        }
    }
}

fn built(add: &mut impl FnMut(Shape) -> Range<u32>, build: impl FnOnce(&mut Shape)) -> Range<u32> {
    let mut shape = Shape::default();
    build(&mut shape);
    add(shape)
}

fn house(shape: &mut Shape, half: Vec3) {
    let (ridge, eaves) = (half.y + 1.15 * half.x, 1.2);
    for way in [1.0, -1.0] {
        let at = |x: f32, y: f32, z: f32| Vec3::new(way * x * half.x, y, way * z * half.z);
        shape.quad(
            [at(1.0, FOOTING, 1.0), at(1.0, FOOTING, -1.0), at(1.0, half.y, -1.0), at(1.0, half.y, 1.0)],
            PLASTER,
        );
        shape.quad(
            [at(-1.0, FOOTING, 1.0), at(1.0, FOOTING, 1.0), at(1.0, half.y, 1.0), at(-1.0, half.y, 1.0)],
            PLASTER,
        );
        shape.triangle([at(-1.0, half.y, 1.0), at(1.0, half.y, 1.0), at(0.0, ridge, 1.0)], PLASTER);
        let low = half.y - 0.2 * half.x;
        shape.quad([at(eaves, low, 1.1), at(eaves, low, -1.1), at(0.0, ridge, -1.1), at(0.0, ridge, 1.1)], ROOF);
    }
}

fn windows(shape: &mut Shape) {
    for way in [1.0, -1.0] {
        let at = |x: f32, y: f32, z: f32| HOUSE * Vec3::new(way * x, y, way * z);
        let skin = Skin { color: 0xffffff, role: Role::Pawn };
        shape.quad([at(-0.3, 0.3, 1.03), at(0.3, 0.3, 1.03), at(0.3, 0.85, 1.03), at(-0.3, 0.85, 1.03)], skin);
        shape.quad([at(1.04, 0.25, 0.4), at(1.04, 0.25, -0.4), at(1.04, 0.65, -0.4), at(1.04, 0.65, 0.4)], skin);
    }
}

fn tower(shape: &mut Shape, [x, z]: [f32; 2], radius: f32, height: f32, sides: usize, walls: Skin) {
    shape.tube(&[([x, FOOTING, z], radius), ([x, height, z], radius)], sides, walls);
    shape.tube(&[([x, height, z], 1.25 * radius), ([x, height + 0.045 + 0.9 * radius, z], 0.0)], sides, ROOF);
}

/// Along z, with its top last, so that a flat map shows that.
fn beam(shape: &mut Shape, [top, foot, height]: [f32; 3], half_length: f32, skin: Skin) {
    let at = |x: f32, y: f32, z: f32| Vec3::new(x, y, z * half_length);
    for way in [1.0, -1.0] {
        let side = Skin { color: if skin.role == Role::Wall { 0xc8c0b4 } else { skin.color }, ..skin };
        shape.quad(
            [
                at(way * foot, 2.0 * FOOTING, way),
                at(way * foot, 2.0 * FOOTING, -way),
                at(way * top, height, -way),
                at(way * top, height, way),
            ],
            side,
        );
    }
    shape.quad([at(-top, height, 1.0), at(top, height, 1.0), at(top, height, -1.0), at(-top, height, -1.0)], skin);
}

fn boat(shape: &mut Shape) {
    let hull =
        [([0.0, 0.03, -0.11], 0.0), ([0.0, 0.01, -0.07], 0.045), ([0.0, 0.01, 0.05], 0.05), ([0.0, 0.045, 0.14], 0.0)];
    shape.tube(&hull, 4, TIMBER);
    shape.blade([[0.0, 0.06, 0.01], [0.0, 0.25, 0.01], [0.045, 0.065, -0.1]].map(Vec3::from), Skin::plain(0xfaf5e8));
    shape.blade([[0.0, 0.06, 0.125], [0.0, 0.21, 0.02], [0.03, 0.06, 0.03]].map(Vec3::from), Skin::plain(0xfaf5e8));
}

/// A disc of light that fades to nothing at its rim.
fn glow(shape: &mut Shape) {
    shape.tube(&[([0.0, 0.0, 0.0], 1.0), ([0.0, 0.1, 0.0], 0.0)], 8, Skin::plain(0));
    for vertex in &mut shape.vertices {
        (vertex.role, vertex.color) = (GLOW_ROLE.into(), if vertex.at.y > 0.05 { 0xffffff as f32 } else { 0.0 });
    }
}
