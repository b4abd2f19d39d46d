//! The floor of the outer ocean.
//!
//! What a boundary builds follows from how its two plates move there. If they part it is a ridge, and the floor's age is
//! its distance from the ridge over the rate of spreading. If they close it is a trench, with an arc on the later plate.

use glam::{Mat3, Vec3};

use super::Moment;
use super::arcs::Trench;
use super::floor::{Crust, OLDEST_MYR};
use super::transforms::{Segments, limited};
use crate::generate::v2::curves::{at_least, at_most, ease};
use crate::generate::v2::history::History;
use crate::generate::v2::sphere::{RADIUS_KM, turn};

const BEND_RADIANS: f32 = 0.15;
const SEGMENT_KM: f32 = 620.0;
/// Floor is never counted as having left its ridge more slowly or quickly than this, in km a million years.
const HALF_RATE: (f32, f32) = (16.0, 38.0);

/// The boundary between two plates, from the side of the first.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// A point's product with this is its km from the boundary.
    inward_km: Vec3,
    /// A point's product with this is the km a million years at which the plates part there.
    parting: Vec3,
    /// From 0 to 1: how squarely they part, which a ridge needs to break into segments.
    squareness: f32,
    segments: Segments,
}

pub struct OuterOcean {
    hubs: Vec<Vec3>,
    edges: Vec<Edge>,
    /// For each plate, the rotations that undo the motion of its floor and of its hub.
    pub to_floor: Vec<Mat3>,
    to_hub: Vec<Mat3>,
}

impl OuterOcean {
    pub fn new(history: &History, time: f32) -> Self {
        let plates = &history.ocean_plates;
        let hubs: Vec<Vec3> = plates.iter().map(|plate| plate.hub(time)).collect();
        let edge = |index: usize| {
            let (own, other) = (index / hubs.len(), index % hubs.len());
            let (inward, middle) =
                ((hubs[own] - hubs[other]).normalize_or_zero(), (hubs[own] + hubs[other]).normalize_or_zero());
            let spin = plates[own].spin - plates[other].spin;
            let (first, last) = (own.min(other), own.max(other));
            Edge {
                inward_km: inward * RADIUS_KM,
                parting: inward.cross(spin) * RADIUS_KM,
                squareness: ease(0.2, 0.7, spin.cross(middle).normalize_or_zero().dot(inward)),
                segments: Segments::new(plates[first].spin - plates[last].spin, middle, SEGMENT_KM, first * 100 + last),
            }
        };
        Self {
            edges: (0..hubs.len() * hubs.len()).map(edge).collect(),
            to_floor: plates.iter().map(|plate| turn(plate.spin * -time)).collect(),
            to_hub: plates.iter().map(|plate| turn(plate.hub_spin * -time)).collect(),
            hubs,
        }
    }
}

impl Moment<'_> {
    /// `bend` is noise, which curves the boundaries. The owner is counted among the ocean's plates alone.
    pub(super) fn outer_crust(&self, point: Vec3, bend: Vec3) -> Crust {
        let ocean = &self.outer_ocean;
        let bent = (point + bend * BEND_RADIANS).normalize();
        let count = ocean.hubs.len();
        let own = (1..count)
            .fold(0, |best, plate| if ocean.hubs[plate].dot(bent) > ocean.hubs[best].dot(bent) { plate } else { best });
        let mut crust = Crust { age: OLDEST_MYR, fault_km: f32::MAX, owner: own, trench: Trench::default() };
        // The nearest boundary, and how far the next one is.
        let (mut nearest, mut nearest_km, mut next_km) = (own, f32::MAX, f32::MAX);
        for (other, edge) in ocean.edges[own * count..][..count].iter().enumerate().filter(|(other, _)| *other != own) {
            let (km, rate) = (edge.inward_km.dot(bent), edge.parting.dot(point));
            next_km = at_most(next_km, at_least(km, nearest_km));
            if km < nearest_km {
                (nearest, nearest_km) = (other, km);
            }
            let (dead_myr, half_rate) =
                (OLDEST_MYR * ease(16.0, -4.0, rate), at_most(at_least(0.5 * rate, HALF_RATE.0), HALF_RATE.1));
            if dead_myr + (km - SEGMENT_KM) / half_rate > crust.age {
                continue;
            }
            let slid = edge.segments.slide(point, edge.squareness);
            let km = km
                + limited(edge.inward_km.dot(slid.point - point))
                + if own < other { slid.jog_km } else { -slid.jog_km };
            let age = dead_myr + km.abs() / half_rate;
            if age < crust.age {
                (crust.age, crust.fault_km, crust.owner) = (age, slid.fault_km, if km < 0.0 { other } else { own });
            }
        }
        let closing = -ocean.edges[own * count + nearest].parting.dot(point);
        let strength = ease(5.0, 25.0, closing) * ease(0.0, 350.0, next_km - nearest_km);
        let behind_km = if own > nearest { nearest_km } else { -nearest_km };
        crust.trench = Trench { behind_km, strength, arc: 1.0, on_plate: ocean.to_hub[own.max(nearest)] * point };
        crust
    }
}
