//! Where the pieces lie at one time, and what that makes of a point.
//!
//! Each piece would carry the point back to a different place on the map. A blend of those places, which trusts the
//! nearest pieces most, shrinks every new ocean back to the cut that it opened from. Reading the trench there carries
//! it across the mouths of the new oceans, and keeps it the one closed line that it is on the map.

use glam::{Mat3, Vec3};

use super::drift::Drift;
use super::fields::read;
use super::pieces::Piece;
use crate::generate::v2::curves::at_least;

/// Thirty continents, and the most terranes that a world can have.
pub const MOST_PIECES: usize = 52;

pub struct Layout<'a> {
    pub pieces: &'a [Piece],
    trench: &'a [f32],
    /// Each piece's rotation from the map to the globe, and back.
    pub poses: Vec<Mat3>,
    pub to_map: Vec<Mat3>,
}

/// A point among the pieces.
pub struct Site {
    pub point: Vec3,
    /// km outside each piece.
    pub distances: [f32; MOST_PIECES],
    pub nearest: usize,
    /// Where the pieces around it put it on the map.
    pub on_map: Vec3,
    /// km inside the ring of the trench. The outer ocean lies where it is negative.
    pub behind_trench_km: f32,
}

impl Site {
    /// km outside the nearest piece.
    pub fn offshore_km(&self) -> f32 {
        self.distances[self.nearest]
    }
}

impl<'a> Layout<'a> {
    pub fn new(pieces: &'a [Piece], trench: &'a [f32], drift: &Drift, time: f32) -> Self {
        let poses: Vec<Mat3> = pieces.iter().map(|piece| drift.pose(piece, time)).collect();
        Self { pieces, trench, to_map: poses.iter().map(Mat3::transpose).collect(), poses }
    }

    /// km outside a piece.
    #[inline]
    pub fn distance(&self, piece: usize, point: Vec3) -> f32 {
        read(&self.pieces[piece].distance, self.to_map[piece] * point)
    }

    pub fn site(&self, point: Vec3) -> Site {
        let mut site =
            Site { point, distances: [0.0; MOST_PIECES], nearest: 0, on_map: Vec3::ZERO, behind_trench_km: 0.0 };
        for (index, piece) in self.pieces.iter().enumerate() {
            let on_map = self.to_map[index] * point;
            site.distances[index] = read(&piece.distance, on_map);
            if site.distances[index] < site.offshore_km() {
                site.nearest = index;
            }
            let trust = 1000.0 / (at_least(site.distances[index], 0.0) + 30.0);
            site.on_map += on_map * (trust * trust * trust);
        }
        site.on_map = site.on_map.normalize_or(point);
        site.behind_trench_km = read(self.trench, site.on_map);
        site
    }
}
