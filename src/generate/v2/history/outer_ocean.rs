//! The plates of the ocean that surrounds the supercontinent.
//!
//! A plate is the ground nearest its hub. One is large and lies in the middle, and the others crowd the rim. Each is
//! pulled toward its own stretch of the trench, as a sinking slab pulls a real plate. Its floor flows that way much faster
//! than its hub moves, so floor is made at one edge and lost at the other.

use glam::Vec3;

use super::blocks::nearest;
use super::layout::Layout;
use super::ring::MapRing;
use crate::base::math::random::Stream;
use crate::generate::v2::sphere::{RADIUS_KM, loneliest, toward, turn};

const SPEED_KM_A_MYR: (f32, f32) = (45.0, 75.0);
const HUB_SPEED_KM_A_MYR: f32 = 11.0;
/// A hub lies at least this far beyond the trench today.
const HUB_OFFSHORE_KM: f32 = 500.0;

pub struct OceanPlate {
    hub_today: Vec3,
    pub hub_spin: Vec3,
    pub spin: Vec3,
}

impl OceanPlate {
    pub fn hub(&self, time: f32) -> Vec3 {
        turn(self.hub_spin * time) * self.hub_today
    }
}

/// `today` and `earlier` are the layouts now and at `earlier_time`.
pub fn plates(
    seed: &str,
    count: usize,
    ring: &MapRing,
    [today, earlier]: [&Layout; 2],
    earlier_time: f32,
) -> Vec<OceanPlate> {
    let stream = &mut Stream::new(seed, "outer ocean");
    let land_center =
        today.pieces.iter().zip(&today.poses).map(|(piece, pose)| *pose * piece.center * piece.area).sum::<Vec3>();
    let middle = -land_center.normalize_or(Vec3::Z);
    let offshore = |mut point: Vec3| {
        for _ in 0..24 {
            let short_km = (today.behind_trench_km(point) + HUB_OFFSHORE_KM).clamp(0.0, 1200.0);
            point = turn(toward(point, middle) * (short_km / RADIUS_KM)) * point;
        }
        point
    };
    // They are spread before they are moved offshore, so that a change of `land` swaps none for another.
    let mut hubs = vec![(stream.direction() * 0.5 + Vec3::NEG_Z).normalize()];
    while hubs.len() < count {
        let tries = [(); 3].map(|()| (stream.direction() + Vec3::NEG_Z * 0.6).normalize());
        hubs.push(loneliest(&tries, &hubs));
    }
    let to_middle = turn(Vec3::NEG_Z.cross(middle));
    hubs.iter_mut().for_each(|hub| *hub = offshore(to_middle * *hub));
    let plate = |&hub_today: &Vec3| OceanPlate {
        hub_today,
        hub_spin: stream.direction() * (HUB_SPEED_KM_A_MYR / RADIUS_KM),
        spin: Vec3::ZERO,
    };
    let mut plates: Vec<OceanPlate> = hubs.iter().map(plate).collect();

    let mut pulls = vec![Vec3::ZERO; count];
    let hubs_earlier: Vec<Vec3> = plates.iter().map(|plate| plate.hub(earlier_time)).collect();
    for (layout, hubs, weight) in [(today, &hubs, 10.0), (earlier, &hubs_earlier, 5.0)] {
        for [from, to] in ring.stretches(&layout.poses) {
            pulls[nearest(hubs, from)] += from.cross(from.cross(to)) * weight;
        }
    }
    for (plate, pull) in plates.iter_mut().zip(pulls) {
        let heading = pull / (pull.length() + 3.0) + middle.cross(plate.hub_today) * 0.4 + stream.direction() * 0.25;
        plate.spin = heading.normalize_or_zero() * (stream.between(SPEED_KM_A_MYR.0, SPEED_KM_A_MYR.1) / RADIUS_KM);
    }
    plates
}
