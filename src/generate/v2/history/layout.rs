//! Where the pieces and the trench lie at one time.

use glam::{Mat3, Vec3};

use super::fields::read;
use super::pieces::Piece;
use super::ring::{MapRing, Ring};

pub struct Layout<'a> {
    pub pieces: &'a [Piece],
    /// Each piece's rotation from the map to the globe, and back.
    pub poses: Vec<Mat3>,
    pub to_map: Vec<Mat3>,
    pub ring: Ring,
}

impl<'a> Layout<'a> {
    pub fn new(pieces: &'a [Piece], ring: &MapRing, poses: Vec<Mat3>) -> Self {
        Self { pieces, to_map: poses.iter().map(Mat3::transpose).collect(), ring: ring.carried(&poses), poses }
    }

    /// km outside a piece.
    #[inline]
    pub fn distance(&self, piece: usize, point: Vec3) -> f32 {
        read(&self.pieces[piece].distance, self.to_map[piece] * point)
    }

    pub fn nearest_piece(&self, point: Vec3) -> usize {
        let distances = (0..self.pieces.len()).map(|piece| (piece, self.distance(piece, point)));
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |nearest| nearest.0)
    }

    /// km inside the ring of the trench.
    pub fn behind_trench_km(&self, point: Vec3) -> f32 {
        self.ring.inward_and_km(point).1
    }
}
