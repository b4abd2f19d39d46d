//! Where the ground at each place lies at another time.
//!
//! On a continent and near it, that is the turn of its own piece. Between continents the pieces' turns are blended, so what
//! is drawn in an ocean is squeezed as that ocean closes, and never torn.

use glam::{Mat3, Vec3};

use crate::generate::v2::bedrock::Source;
use crate::generate::v2::curves::at_least;
use crate::generate::v2::history::{Nodes, field, mesh};

/// Its lists are empty if nothing drifts.
#[derive(Default)]
pub struct Drift {
    /// A place for each node of the map.
    places: Vec<Vec3>,
    /// Whether each node starts on a piece.
    is_ashore: Vec<bool>,
    /// Each piece's own turn.
    turns: Vec<Mat3>,
}

/// The piece of crust that lies nearest to a place at some time, if there are any.
pub fn nearest_piece(source: &Source, time: f64, at: Vec3) -> Option<usize> {
    let Source::Plates(world) = source else { return None };
    Some(world.history.layout(time as f32).nearest_piece(at))
}

impl Drift {
    pub fn new(source: &Source, from: f64, to: f64) -> Self {
        let Source::Plates(world) = source else { return Self::default() };
        // An empty ocean has no continent to ride with.
        if from == to || world.history.premise.land == 0.0 {
            return Self::default();
        }
        let (layout, poses) = (world.history.layout(from as f32), world.history.poses(to as f32));
        let mut is_ashore = vec![false; mesh().points.len()];
        let places = field(|node| {
            let (at, mut sum) = (mesh().points[node], Vec3::ZERO);
            for (piece, pose) in poses.iter().enumerate() {
                let km = layout.distance(piece, at);
                is_ashore[node] |= km <= 0.0;
                let nearness = 100.0 / (at_least(km, 0.0) + 30.0);
                sum += *pose * (layout.to_map[piece] * at) * (nearness * nearness * nearness * nearness);
            }
            sum.normalize_or(at)
        });
        Self {
            places,
            is_ashore,
            turns: poses.iter().zip(&layout.to_map).map(|(pose, to_map)| *pose * *to_map).collect(),
        }
    }

    pub fn is_still(&self) -> bool {
        self.places.is_empty()
    }

    /// How near to a place other ground comes, that starts more than `apart` from it. The answer is at most `apart`.
    /// Continents always count, and any other ground if `counts` says so of its start.
    pub fn room(&self, at: Vec3, apart: f32, counts: &dyn Fn(Vec3) -> bool) -> f32 {
        let (end, starts, mut least) = (self.carried(None, at), &mesh().points, apart * apart);
        for (node, place) in self.places.iter().enumerate() {
            let (start, gap) = (starts[node], place.distance_squared(end));
            if gap < least && start.distance_squared(at) > apart * apart && (self.is_ashore[node] || counts(start)) {
                least = gap;
            }
        }
        least.sqrt()
    }

    /// Where some ground goes. Ground that rides with a `piece` turns just as that does.
    #[inline]
    pub fn carried(&self, piece: Option<usize>, at: Vec3) -> Vec3 {
        match piece {
            _ if self.is_still() => at,
            Some(piece) => self.turns[piece] * at,
            None => Nodes::footprint(at).sample(&self.places).normalize_or(at),
        }
    }
}
