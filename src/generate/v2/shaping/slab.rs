//! A part of the planet that moves as one, with all that is drawn on it.

use std::sync::{Arc, OnceLock};

use glam::{Mat3, Vec3};

use super::Base;
use super::canvas::{BLOCK_RADIUS, Canvas, middles};
use super::marks::Mark;
use crate::generate::v2::curves::{at_least, at_most};
use crate::generate::v2::history::{field, km_inside, mesh, read};
use crate::generate::v2::sphere::{RADIUS_KM, turn};

/// Beyond its edge a slab's ground sinks into the sea floor over this distance.
pub const FADES_KM: f32 = 260.0;
const FIRST_MYR: f64 = -250.0;

/// Its fields have a value for each node of the map, where the slab lay in the present before any move.
#[derive(Clone)]
pub struct Slab {
    pub canvas: Canvas,
    /// The path of each river that was drawn on it.
    pub rivers: Vec<Arc<[Vec3]>>,
    /// The pins, towns and borders that were put on it.
    pub marks: Vec<Mark>,
    /// km inside the part of the base that it holds. Without one it holds all.
    pub held_km: Option<Arc<[f32]>>,
    /// The rotation of each move, with the time at which that was made.
    pub moves: Vec<(Vec3, f64)>,
    /// The piece of crust that it rides with. Without one it drifts as the ground under it does.
    pub piece: Option<usize>,
    /// km inland as its coasts lay at the last move. Ranges rise where two slabs' overlap.
    pub struck_km: Option<Arc<[f32]>>,
    coasts: Arc<OnceLock<Coasts>>,
}

/// The canvas knows only how far a place is from the edge of one stroke. These say how far it is from the sea.
pub struct Coasts {
    /// km inland, with the strokes and without them.
    pub inland_km: Vec<f32>,
    pub base_inland_km: Vec<f32>,
    /// See [`Nature::leading`](super::nature::Nature::leading).
    pub leading: Vec<f32>,
}

impl Slab {
    pub fn whole() -> Self {
        let (rivers, marks, moves, coasts) = Default::default();
        Self { canvas: Canvas::blank(), rivers, marks, held_km: None, moves, piece: None, struck_km: None, coasts }
    }

    /// One that holds none of the base, but only what will be drawn on it.
    pub fn adrift(piece: Option<usize>, moves: Vec<(Vec3, f64)>) -> Self {
        Self { held_km: Some(field(|_| -RADIUS_KM).into()), moves, piece, ..Self::whole() }
    }

    #[inline]
    pub fn held_km_at(&self, at: Vec3) -> f32 {
        self.held_km.as_ref().map_or(f32::MAX, |held_km| read(held_km, at))
    }

    /// Whether it has any ground in a block of the canvas. The one that has never moved has sea floor everywhere.
    pub fn reaches(&self, block: usize) -> bool {
        let is_held = || self.held_km_at(middles()[block]) > -FADES_KM - BLOCK_RADIUS * RADIUS_KM;
        self.moves.is_empty() && self.piece.is_none() || self.canvas.has(block) || is_held()
    }

    /// Its rotation at a time. Before a move was made it is under way, so the supercontinent still fits together.
    pub fn pose(&self, time: f64) -> Mat3 {
        let share = |made: f64| if time >= made { 1.0 } else { ((time - FIRST_MYR) / (made - FIRST_MYR)) as f32 };
        self.moves.iter().fold(Mat3::IDENTITY, |pose, &(rotation, made)| turn(rotation * share(made)) * pose)
    }

    pub fn forget_coasts(&mut self) {
        self.coasts = Arc::default();
    }

    pub fn coasts(&self, base: &Base) -> &Coasts {
        self.coasts.get_or_init(|| {
            let is_held = |node: usize| self.held_km.as_ref().is_none_or(|held_km| held_km[node] > 0.0);
            let before = field(|node| if base.is_land[node] && is_held(node) { 100.0 } else { -100.0 });
            let after = field(|node| match self.canvas.wish(mesh().points[node]) {
                Some(wish) => at_most(at_least(before[node], wish.least_km), wish.most_km),
                None => before[node],
            });
            let inland_km = km_inside(&after);
            Coasts { leading: base.nature.leading(&inland_km), inland_km, base_inland_km: km_inside(&before) }
        })
    }
}
