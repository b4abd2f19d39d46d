//! Where the ground at each place lies at another time.
//!
//! On a continent and near it, that is the turn of its own piece. Between continents the pieces' turns are blended, so what
//! is drawn in an ocean is squeezed as that ocean closes, and never torn.

use glam::Vec3;

use crate::generate::v2::bedrock::Source;
use crate::generate::v2::curves::at_least;
use crate::generate::v2::history::{Nodes, field, mesh};

/// A place for each node of the map. There are none if nothing drifts.
pub struct Drift(Vec<Vec3>);

impl Drift {
    pub fn new(source: &Source, from: f64, to: f64) -> Self {
        let Source::Plates(world) = source else { return Self(Vec::new()) };
        // An empty ocean has no continent to ride with.
        if from == to || world.history.premise.land == 0.0 {
            return Self(Vec::new());
        }
        let (layout, poses) = (world.history.layout(from as f32), world.history.poses(to as f32));
        Self(field(|node| {
            let (at, mut sum) = (mesh().points[node], Vec3::ZERO);
            for (piece, pose) in poses.iter().enumerate() {
                let nearness = 100.0 / (at_least(layout.distance(piece, at), 0.0) + 30.0);
                sum += *pose * (layout.to_map[piece] * at) * (nearness * nearness * nearness * nearness);
            }
            sum.normalize_or(at)
        }))
    }

    #[inline]
    pub fn carried(&self, at: Vec3) -> Vec3 {
        if self.0.is_empty() { at } else { Nodes::footprint(at).sample(&self.0).normalize_or(at) }
    }
}
