//! Deltas. Where a great river meets a shallow sea, it builds a fan of low land out from the shore.

use glam::Vec3;

use super::Backbone;
use crate::base::math::fractal::Fractal;
use crate::base::math::random::Stream;
use crate::generate::v2::bedrock::Bedrock;
use crate::generate::v2::mesh::Cover;
use crate::generate::v2::sphere::RADIUS_KM;

/// The least m³/s that build one, and the share of such rivers that do. Tides keep the others' mouths open.
const LEAST_FLOW: f32 = 2500.0;
const SHARE: f32 = 0.65;
/// A fan's radius in km, for each fourth root of a m³/s.
const RADIUS_KM_A_FLOW: f32 = 8.5;
/// It cannot build into deeper water, and higher ground is no part of it.
const DEEPEST_M: f32 = 1200.0;
const HIGHEST_M: f32 = 45.0;
/// How high its apex stands.
const APEX_M: f32 = 8.0;

struct Fan {
    /// Where the river crosses the bedrock's shore.
    apex: Vec3,
    middle: Vec3,
    /// In radians.
    radius: f32,
}

pub struct Deltas {
    fans: Vec<Fan>,
    lobes: Fractal,
}

impl Backbone {
    pub fn find_deltas(&mut self, bedrock: &Bedrock) -> Deltas {
        let mut fans = Vec::new();
        for index in 0..self.mesh.points.len() {
            let mouth = self.mesh.points[index];
            let Some(sea) = self.mesh.points.get(mouth.down as usize) else { continue };
            let is_great = mouth.flow > LEAST_FLOW && mouth.cover == Cover::Land && !self.is_frozen[index];
            if sea.cover != Cover::Ocean || !is_great || mouth.luck(7) > SHARE {
                continue;
            }
            let (mut inland, mut offshore) = (mouth.at, sea.at);
            for _ in 0..4 {
                let between = inland.midpoint(offshore).normalize();
                *if bedrock.ground(between).height_m > 0.0 { &mut inland } else { &mut offshore } = between;
            }
            let radius = RADIUS_KM_A_FLOW * mouth.flow.sqrt().sqrt() / RADIUS_KM;
            let middle = inland + (sea.at - mouth.at).normalize() * (0.5 * radius);
            // It could fill all that a small stroke has flooded.
            if matches!(bedrock, Bedrock::Shaped(shaped, _) if shaped.is_by_sea_stroke(middle)) {
                continue;
            }
            fans.push(Fan { apex: inland, middle, radius });
            self.mesh.points[index].has_delta = true;
        }
        Deltas { fans, lobes: Fractal::new(&mut Stream::numbered(0, 1), 110.0, 3, 0.6) }
    }
}

impl Deltas {
    /// The height of a fan at a place where the ground is so high, if one lies there.
    pub fn height_m(&self, at: Vec3, ground_m: f32) -> Option<f32> {
        if !(-DEEPEST_M..HIGHEST_M).contains(&ground_m) {
            return None;
        }
        let holds = |fan: &&Fan| {
            let reach = at.distance(fan.middle) / fan.radius;
            reach < 1.4 && reach < 1.0 + 0.45 * self.lobes.at(at)
        };
        self.fans.iter().find(holds).map(|fan| APEX_M / (1.0 + 3.0 * at.distance(fan.apex) / fan.radius))
    }
}
