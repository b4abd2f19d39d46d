//! Oceans, and the seas and gulfs at their edges.

use glam::Vec3;

use super::{km, parts};
use crate::base::math::east_north;
use crate::places::land::{Land, depths, rank};
use crate::places::{Place, PlaceKind};

/// An ocean has room for a circle of this radius, and a sea for one of the second.
const OCEAN: f32 = km(1500.0);
const SEA: f32 = km(170.0);
/// Islands that reach less far than this do not part one water from another.
const ISLET: f32 = km(190.0);
/// The share of the ways out of a sea, and of a gulf, that land closes.
const CLOSED: (f32, f32) = (0.5, 0.68);
const WAYS: usize = 16;

pub fn find(land: &Land, masses: &[Place]) -> Vec<Place> {
    let mut is_open = vec![true; land.grid().tile_count()];
    for &point in masses.iter().filter(|mass| mass.reach > ISLET).flat_map(|mass| &mass.members) {
        is_open[point as usize] = false;
    }
    let depths = depths(land.grid(), &is_open, false);
    let is_offshore =
        |point: usize| land.is_ocean(point) && land.grid().neighbors(point).all(|next| land.is_ocean(next));
    // A wide water needs less land around it to be a sea of its own.
    let is_sea = |point: usize, depth: f32| closure(land, land.at(point), depth) >= CLOSED.0 - 0.2 * depth / OCEAN;
    let suits = |point: usize| is_offshore(point) && (depths[point] > OCEAN || is_sea(point, depths[point]));
    let water = |(heart, mut members): (usize, Vec<u32>)| {
        members.retain(|&point| land.is_ocean(point as usize));
        let kind = if depths[heart] > OCEAN { PlaceKind::Ocean } else { PlaceKind::Sea };
        // Its edge moves with every other sea, so its key comes from its heart.
        let is_near = |point: usize| land.at(point).distance(land.at(heart)) < 0.6 * depths[heart];
        let (key, area) = (land.key_of(&members, is_near), land.area(kind, members, heart, &depths));
        Place {
            area: area.area,
            members: area.members,
            reach: 1.3 * depths[heart].min(0.6),
            ..Place::new(kind, key, area.at, rank(1, &[OCEAN, km(750.0), km(380.0)], depths[heart]))
        }
    };
    parts(land, &is_open, &depths, SEA, suits).into_iter().map(water).collect()
}

/// Whether a sea has land on most sides.
pub fn is_gulf(land: &Land, sea: &Place) -> bool {
    sea.rank > 2 && closure(land, sea.at, sea.reach / 1.3) >= CLOSED.1
}

/// The share of the straight ways out of a circle of water that meet land soon after they leave it.
fn closure(land: &Land, middle: Vec3, radius: f32) -> f32 {
    let (east, north) = east_north(middle);
    let is_closed = |&way: &usize| {
        let (sin, cos) = libm::sincosf(way as f32 * std::f32::consts::TAU / WAYS as f32);
        let is_land = |share: f32| {
            let at = middle + (east * cos + north * sin) * (radius + share * (radius + km(150.0)));
            !land.is_ocean(land.overview.nearest(at.normalize()))
        };
        [0.15, 0.55, 1.0].into_iter().any(is_land)
    };
    (0..WAYS).filter(is_closed).count() as f32 / WAYS as f32
}
