//! How each two pieces stand to each other at one time.

use glam::Vec3;

use super::transforms::Segments;
use crate::generate::v2::curves::ease;
use crate::generate::v2::history::{History, Journey, Layout};
use crate::generate::v2::sphere::{RADIUS_KM, rotation_between};

const SEGMENT_KM: f32 = 480.0;
/// Transform faults follow the motion over so long before and after, which changes slowly enough to watch.
const RECENT_MYR: f32 = 20.0;

#[derive(Clone, Copy, Default)]
pub struct Pair {
    /// The rotation from one to the other, in km. Zero while they lie as on the map.
    offset_km: Vec3,
    /// Since the sea between them opened, and since its ridge died.
    pub open_myr: f32,
    pub dead_myr: f32,
    /// 1 while they have only parted, and 0 once they have come back toward each other.
    pub rifted: f32,
    /// 1 while one is a terrane whose floor dives under the other, its continent.
    pub closing: f32,
    /// They count as at least this far apart, so that a sea runs on past the hinge that they turn about.
    pub least_parted_km: f32,
    pub segments: Segments,
}

impl Pair {
    /// How far the two have moved from each other, at a point.
    #[inline]
    pub fn parted_km(&self, point: Vec3) -> f32 {
        self.offset_km.cross(point).length()
    }
}

pub struct Pairs {
    count: usize,
    pairs: Vec<Pair>,
}

impl Pairs {
    pub fn new(history: &History, layout: &Layout, time: f32) -> Self {
        let count = history.pieces.len();
        let (before, after) = (history.poses(time - RECENT_MYR), history.poses(time + RECENT_MYR));
        let mut pairs = vec![Pair::default(); count * count];
        for (later, piece) in history.pieces.iter().enumerate() {
            for earlier in 0..later {
                let (sea, [one, other]) =
                    (history.sea(later, earlier), [later, earlier].map(|index| &layout.poses[index]));
                let (dead_myr, narrowed_km) = sea.dead_and_narrowed(time);
                let rotation = rotation_between(other, one);
                let closing = match piece.journey.filter(|_| piece.continent == earlier) {
                    Some(Journey::Arrives(_)) => 1.0,
                    Some(Journey::Crosses { leaves, .. }) => ease(leaves - 5.0, leaves + 20.0, time),
                    _ => 0.0,
                };
                let middle = (*one * sea.contact + *other * sea.contact).normalize_or(sea.contact);
                let [was, will_be] = [&before, &after].map(|poses| poses[earlier].transpose() * poses[later]);
                let recent = *other * rotation_between(&was, &will_be);
                let rifted = ease(350.0, 100.0, narrowed_km) * (1.0 - closing);
                let pair = Pair {
                    offset_km: rotation * RADIUS_KM,
                    open_myr: time - sea.opened,
                    dead_myr,
                    rifted,
                    least_parted_km: 0.45 * rotation.length() * RADIUS_KM * rifted,
                    closing,
                    segments: Segments::new(recent + 0.1 * rotation, middle, SEGMENT_KM, later * count + earlier),
                };
                (pairs[later * count + earlier], pairs[earlier * count + later]) = (pair, pair);
            }
        }
        Self { count, pairs }
    }

    /// One piece's pair with each piece in turn. That with itself has never parted.
    #[inline]
    pub fn of(&self, piece: usize) -> &[Pair] {
        &self.pairs[piece * self.count..][..self.count]
    }
}
