//! The turtle that reads an L-system's word as the pieces of a cactus.

use glam::{Quat, Vec3};

use crate::base::math::random::Stream;

/// What a piece of a cactus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Organ {
    /// `T`.
    Bark,
    /// `S`.
    Stem,
    /// `C`.
    Pad,
    /// A `C` at the tip of a branch may be this instead.
    Fruit,
}

/// One piece, in tile widths, of a plant that grows up the y axis.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// What it is.
    pub organ: Organ,
    /// Where it starts.
    pub base: Vec3,
    /// Turns the y axis along it. A pad's flat sides face along x.
    pub turn: Quat,
    /// From its base to its tip.
    pub length: f32,
    /// How many pieces lie between it and the ground.
    pub depth: u32,
}

impl Piece {
    /// Where it ends.
    pub fn tip(&self) -> Vec3 {
        self.base + self.turn * Vec3::Y * self.length
    }
}

const FRUIT_CHANCE: f32 = 0.6;

/// Reads `T` as bark, `S` as a stem, `C` as a pad or fruit, `+` and `-` as random turns about x and y, and `[` and `]`
/// as a branch. Other letters draw nothing. Each `variant` turns differently.
pub fn interpret(word: &str, variant: usize) -> Vec<Piece> {
    let stream = &mut Stream::numbered(0x7475, variant);
    let mut pen = Piece { organ: Organ::Stem, base: Vec3::ZERO, turn: Quat::IDENTITY, length: 0.0, depth: 0 };
    let (mut pieces, mut forks) = (Vec::new(), Vec::new());
    // Turns swing to one side and then the other, so that two shoots of one pad part ways.
    let mut side = 1.0;
    let mut last: Option<usize> = None;
    let mut tips = Vec::new();
    for symbol in word.bytes() {
        let (organ, length) = match symbol {
            b'T' => (Organ::Bark, 0.032),
            b'S' => (Organ::Stem, 0.02),
            b'C' => (Organ::Pad, stream.between(0.058, 0.076) / (1.0 + 0.11 * pen.depth as f32)),
            _ => {
                match symbol {
                    b'+' | b'-' => {
                        let tilt = Quat::from_rotation_x(side * stream.between(0.7, 1.15));
                        let twist = Quat::from_rotation_y(stream.between(-1.1, 1.1));
                        // A twist alone would leave a shoot inside its sister, so it leans too.
                        pen.turn *= if symbol == b'+' { tilt } else { twist * tilt };
                        side = -side;
                    }
                    b'[' => forks.push((pen, last, side)),
                    b']' => {
                        if let Some(fork) = forks.pop() {
                            (pen, last, side) = (fork.0, fork.1, -fork.2);
                        }
                    }
                    _ => {}
                }
                continue;
            }
        };
        // Shoots bend back toward the light.
        let heading = pen.turn * Vec3::Y;
        #[expect(clippy::disallowed_methods, reason = "a cactus's shape is no part of a tile")]
        let righted = (Quat::from_scaled_axis(heading.cross(Vec3::Y) * 0.2) * pen.turn).normalize();
        pen.turn = righted;
        (pen.organ, pen.length) = (organ, length);
        if let Some(parent) = last.replace(pieces.len()) {
            tips[parent] = false;
        }
        pieces.push(pen);
        tips.push(true);
        (pen.base, pen.depth) = (pen.base.lerp(pen.tip(), 0.9), pen.depth + 1);
    }
    for (piece, tip) in pieces.iter_mut().zip(tips) {
        if tip && piece.organ == Organ::Pad && piece.depth > 3 && stream.unit() < FRUIT_CHANCE {
            (piece.organ, piece.length) = (Organ::Fruit, 0.02);
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::support::seeded;

    #[test]
    fn the_turtle_stacks_pieces_and_returns_from_branches() {
        let pieces = interpret("TS[+C][-C]X", 0);
        assert_eq!(
            pieces.iter().map(|piece| piece.organ).collect::<Vec<_>>(),
            [Organ::Bark, Organ::Stem, Organ::Pad, Organ::Pad]
        );
        assert_eq!((pieces[0].base, pieces[1].base.x, pieces[1].base.z), (Vec3::ZERO, 0.0, 0.0));
        assert_eq!(pieces[2].base, pieces[3].base);
        // A turn about x keeps a shoot in the plane x = 0, and one about y takes it out.
        assert!(pieces[2].tip().x.abs() < 1e-7 && pieces[2].tip().z.abs() > 0.01 && pieces[3].tip().x.abs() > 1e-4);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_word_draws_finite_pieces(word in r"([A-Z+-]|\[[A-Z+-]{0,9}\]){0,60}", variant in 0..12usize) {
            prop_assert!(interpret(&word, variant).iter().all(|piece| piece.tip().is_finite()));
        }
    }
}
