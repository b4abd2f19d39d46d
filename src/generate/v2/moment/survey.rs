//! Finds where a point lies among the pieces, quickly.
//!
//! Asking every piece and every stretch of the trench about every point would be slow. So they are asked once, at the
//! nodes of a coarse lattice, and a point reads that. It asks again only the pieces that are near enough to shape its
//! ground, which must ride with them exactly.

use glam::{Vec3, Vec4};

use super::Moment;
use crate::base::math::raster::Lattice;
use crate::generate::v2::curves::{at_least, ease};
use crate::generate::v2::history::{Layout, Nodes};
use crate::generate::v2::sphere::RADIUS_KM;

type Coarse = Lattice<24>;
/// Thirty continents, and the most terranes that a world can have, in fours.
const MOST_FOURS: usize = 13;
/// A piece is asked again if it seems nearer than this.
const NEAR_KM: f32 = 900.0;
/// At this distance from a piece, what it says counts as much as the lattice.
const TRUSTED_KM: f32 = 380.0;

/// Rasters on the coarse lattice.
pub struct Survey {
    /// km outside each of four pieces.
    distances: Vec<Vec<Vec4>>,
    /// The way inward from the trench, and the km inside it.
    trench: Vec<Vec4>,
    /// The place on the map, and the km a million years at which the pieces around it move inward.
    carried: Vec<Vec4>,
}

/// A point among the pieces.
pub struct Site {
    pub point: Vec3,
    distances: [[f32; 4]; MOST_FOURS],
    pub nearest: usize,
    /// km outside the nearest piece.
    pub offshore_km: f32,
    /// Where the pieces around it put it on the map. This shrinks every new ocean back to the cut that it opened from.
    pub on_map: Vec3,
    /// km inside the ring of the trench. The outer ocean lies where it is negative.
    pub behind_trench_km: f32,
    /// The way inward across the trench, and how fast the trench itself moves that way, in km a million years.
    pub inward: Vec3,
    pub retreat: f32,
}

impl Site {
    /// km outside a piece.
    #[inline(always)]
    pub fn distance(&self, piece: usize) -> f32 {
        self.distances.as_flattened()[piece]
    }
}

/// How much a piece counts at a distance.
#[inline(always)]
fn trust(km: f32) -> f32 {
    let nearness = TRUSTED_KM / (at_least(km, 0.0) + 30.0);
    nearness * nearness * nearness
}

impl Survey {
    pub fn new(layout: &Layout, spins: &[Vec3]) -> Self {
        let count = Coarse::nodes().len();
        let distances = vec![vec![Vec4::splat(4.0 * RADIUS_KM); count]; spins.len().div_ceil(4)];
        let mut survey = Self { distances, trench: Vec::with_capacity(count), carried: Vec::with_capacity(count) };
        for (node, point) in Coarse::nodes().enumerate() {
            let (mut on_map, mut spin, mut weights) = (Vec3::ZERO, Vec3::ZERO, 0.0);
            for (piece, &own_spin) in spins.iter().enumerate() {
                let place = layout.to_map[piece] * point;
                let km = Nodes::footprint(place).sample(&layout.pieces[piece].distance);
                survey.distances[piece / 4][node][piece % 4] = km;
                // The lattice is too coarse to follow anything sharper.
                let weight = trust(at_least(km, 0.0) + 200.0);
                (on_map, spin, weights) = (on_map + place * weight, spin + own_spin * weight, weights + weight);
            }
            let (inward, behind_km) = layout.ring.inward_and_km(point);
            survey.trench.push(inward.extend(behind_km));
            let retreat = spin.cross(point).dot(inward) * RADIUS_KM / weights;
            survey.carried.push(on_map.normalize_or(point).extend(retreat));
        }
        survey
    }
}

impl Moment<'_> {
    #[inline(always)]
    pub(super) fn site(&self, point: Vec3) -> Site {
        let (survey, footprint) = (&self.survey, Coarse::footprint(point));
        let (trench, carried) = (footprint.sample(&survey.trench), footprint.sample(&survey.carried));
        let mut site = Site {
            point,
            distances: [[0.0; 4]; MOST_FOURS],
            nearest: 0,
            offshore_km: f32::MAX,
            on_map: carried.truncate(),
            behind_trench_km: trench.w,
            inward: trench.truncate(),
            retreat: carried.w,
        };
        for (four, raster) in site.distances.iter_mut().zip(&survey.distances) {
            *four = footprint.sample(raster).to_array();
        }
        let mut weights = 1.0;
        for (piece, km) in site.distances.as_flattened_mut()[..self.spins.len()].iter_mut().enumerate() {
            if *km < NEAR_KM {
                let place = self.layout.to_map[piece] * point;
                let (footprint, near) = (Nodes::footprint(place), ease(NEAR_KM, 0.7 * NEAR_KM, *km));
                *km += (footprint.sample(&self.history.pieces[piece].distance) - *km) * near;
                let weight = trust(*km) * near;
                site.behind_trench_km += footprint.sample(&self.history.trench) * weight;
                site.on_map += place * weight;
                weights += weight;
            }
            if *km < site.offshore_km {
                (site.nearest, site.offshore_km) = (piece, *km);
            }
        }
        site.behind_trench_km /= weights;
        site.on_map *= 1.0 / weights;
        site
    }
}
