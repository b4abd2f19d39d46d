//! Prickly pears: a crown grown by the L-system, on a trunk of bark pieces that is made apart from it.

use std::f32::consts::TAU;

use glam::Vec3;

use super::shapes::{Role, Shape, Skin};
use crate::base::math::noise::worley;
use crate::life::turtle::{Organ, Piece, interpret};
use crate::life::{Grammar, MOST_BARK};

const FLESH: Skin = Skin { color: 0xffffff, role: Role::Tinted };
const FRUIT: Skin = Skin::plain(0xc92f5b);
const SPINE: Skin = Skin::plain(0xf6e9b8);
const BARKS: [u32; 3] = [0x935c3a, 0x78482e, 0xa66f46];
/// Cells of Worley noise in a tile's width.
const SPINE_FREQUENCY: f32 = 66.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Fineness {
    Spiny,
    Plain,
    Far,
}

/// Half a pad's width, as a share of its length, at a share of the way up. It is widest above the middle.
fn outline(up: f32) -> f32 {
    (up * (1.0 - up)).max(0.0).sqrt() * (0.58 + 0.46 * up)
}

/// A point on one of a pad's faces. `across` runs from -1 to 1.
fn on_pad(pad: &Piece, face: f32, across: f32, up: f32) -> Vec3 {
    let bulge = 0.13 * (1.0 - (across * across * 4.0 * up * (1.0 - up) + (2.0 * up - 1.0) * (2.0 * up - 1.0)).sqrt());
    pad.base + pad.turn * Vec3::new(face * bulge, up, across * outline(up)) * pad.length
}

fn pad(shape: &mut Shape, pad: &Piece, fineness: Fineness) {
    let sides = [10, 7, 4][fineness as usize];
    let rim = |side: usize| {
        let (sin, cos) = libm::sincosf(side as f32 * TAU / sides as f32);
        on_pad(pad, 0.0, sin.signum() * if fineness == Fineness::Far { 1.3 } else { 1.0 }, 0.5 - 0.5 * cos)
    };
    // Young pads at the top are paler.
    let skin = Skin { color: 0x010101 * (0xd0 + 0x0c * pad.depth).min(0xfe), ..FLESH };
    for side in 0..sides {
        shape.triangle([on_pad(pad, 1.0, 0.0, 0.55), rim(side + 1), rim(side)], skin);
        shape.triangle([on_pad(pad, -1.0, 0.0, 0.55), rim(side), rim(side + 1)], skin);
    }
    if fineness == Fineness::Spiny {
        [1.0, -1.0].into_iter().for_each(|face| spines(shape, pad, face));
    }
}

/// A spine wherever a face comes nearest to one of the noise's points.
fn spines(shape: &mut Shape, pad: &Piece, face: f32) {
    const STEPS: usize = 8;
    let point = |index: usize| {
        let share = |step: usize| (step as f32 + 0.5) / STEPS as f32;
        on_pad(pad, face, 2.0 * share(index % STEPS) - 1.0, 0.15 + 0.85 * share(index / STEPS))
    };
    let far: [f32; STEPS * STEPS] = std::array::from_fn(|index| worley(point(index) * SPINE_FREQUENCY + 40.0));
    for (index, &own) in far.iter().enumerate() {
        let around =
            [1, STEPS - 1, STEPS, STEPS + 1].into_iter().flat_map(|step| [index + step, index.wrapping_sub(step)]);
        if around.filter_map(|other| far.get(other)).all(|&other| own < other) {
            let (root, out) = (point(index), pad.turn * Vec3::X * face);
            let tip = root + (out + (root - on_pad(pad, face, 0.0, 0.4)) * 45.0).normalize() * 0.0065;
            shape.tube(&[((root - out * 0.001).into(), 0.0014), (tip.into(), 0.0)], 3, SPINE);
        }
    }
}

fn add(shape: &mut Shape, piece: &Piece, fineness: Fineness) {
    let ring = |share: f32, radius: f32| (piece.base.lerp(piece.tip(), share).into(), radius);
    let sides = [7, 5, 3][fineness as usize];
    match (piece.organ, fineness) {
        (Organ::Pad, _) => pad(shape, piece, fineness),
        (Organ::Fruit, Fineness::Far) => {}
        (Organ::Fruit, _) => {
            shape.tube(&[ring(0.0, 0.0), ring(0.45, 0.0065), ring(0.85, 0.0052), ring(0.9, 0.0)], sides - 2, FRUIT)
        }
        (Organ::Stem, _) => shape.tube(
            &[ring(-0.4, 0.0125), ring(0.8, 0.011), ring(1.2, 0.0)],
            sides,
            Skin { color: 0xc8c4a8, ..FLESH },
        ),
        (Organ::Bark, _) => {
            // Each piece flares over the next, as the plates of an old trunk do.
            let girth = (0.019 - 0.0008 * piece.depth as f32).max(0.01);
            let rings = [ring(-0.2, 0.8 * girth), ring(0.25, 1.08 * girth), ring(1.0, 0.84 * girth), ring(1.0, 0.0)];
            let plate = |band: usize, side: usize| Skin::plain(BARKS[(band + side * side + piece.depth as usize) % 3]);
            shape.rough_tube(&rings[..if fineness == Fineness::Far { 3 } else { 4 }], sides, 0.1, &plate);
        }
    }
}

/// Pieces from the ground up, and how many vertices the first so many take. Drawing fewer prunes the plant.
pub fn build(pieces: &[Piece], fineness: Fineness) -> (Shape, Vec<u32>) {
    let (mut shape, mut ends) = (Shape::default(), vec![0]);
    for depth in 0..pieces.len() as u32 {
        for piece in pieces.iter().filter(|piece| piece.depth == depth) {
            add(&mut shape, piece, fineness);
            ends.push(shape.vertices.len() as u32);
        }
    }
    (shape, ends)
}

pub fn crown(grammar: &Grammar, variant: usize) -> Vec<Piece> {
    interpret(&grammar.grow(variant), variant)
}

/// The tallest trunk. Each piece is turned a little at random.
pub fn trunk(variant: usize) -> Vec<Piece> {
    let stream = &mut crate::base::math::random::Stream::numbered(0x7472, variant);
    let mut base = Vec3::ZERO;
    let piece = |depth: u32| {
        let turn = glam::Quat::from_rotation_y(stream.between(0.0, TAU))
            * glam::Quat::from_rotation_x(stream.between(0.05, 0.24));
        let piece = Piece { organ: Organ::Bark, base, turn, length: 0.027, depth };
        base = piece.tip();
        piece
    };
    (0..MOST_BARK).map(piece).collect()
}
