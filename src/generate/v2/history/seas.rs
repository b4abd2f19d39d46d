//! The life of the sea between each two pieces: when it opened, and whether it still spreads.
//!
//! It is read off the pieces' motion, so a ridge stands only where they really do move apart.

use glam::{Mat3, Vec2, Vec3};

use super::drift::Drift;
use super::pieces::Piece;
use super::track::{STEP_MYR, Track, step_times};
use crate::generate::v2::curves::{at_least, at_most, ease};
use crate::generate::v2::sphere::{RADIUS_KM, km_between, toward};

/// Sea floor starts to form once a rift is this wide.
const FLOOR_FORMS_KM: f32 = 120.0;
/// The age of a sea that is open when history starts.
const ANCIENT_MYR: f32 = 110.0;

#[derive(Clone)]
pub struct Sea {
    /// When it opened; never, if the two do not part.
    pub opened: f32,
    /// On the map, the place where the two pieces are nearest each other.
    pub contact: Vec3,
    /// How many million years its ridge has been dead, and by how many km it has narrowed from its widest.
    track: Track<Vec2>,
}

impl Sea {
    pub fn dead_and_narrowed(&self, time: f32) -> (f32, f32) {
        self.track.at(time).into()
    }
}

/// The sea between piece `one` and each earlier piece `other` is at `[one][other]`.
pub fn follow(pieces: &[Piece], drift: &Drift) -> Vec<Vec<Sea>> {
    let poses: Vec<Vec<Mat3>> =
        pieces.iter().map(|piece| step_times().map(|time| drift.pose(piece, time)).collect()).collect();
    let sea = |one: usize, other: usize| follow_one([&pieces[one], &pieces[other]], [&poses[one], &poses[other]]);
    (0..pieces.len()).map(|one| (0..one).map(|other| sea(one, other)).collect()).collect()
}

fn follow_one([one, other]: [&Piece; 2], poses: [&[Mat3]; 2]) -> Sea {
    let nearness = |point: Vec3| {
        let km = 300.0 + super::fields::read(&other.distance, point).abs();
        1.0 / (km * km * km)
    };
    let contact = one.edge.iter().map(|&point| point * nearness(point)).sum::<Vec3>().normalize_or(one.center);
    let mut sea = Sea { opened: f32::MAX, contact, track: Track::default() };
    let (mut dead_myr, mut widest_km, mut last_km, mut last_apart) = (0.0, 0.0, 0.0, 0.0);
    for (step, time) in step_times().enumerate() {
        let [here, there] = poses.map(|poses| poses[step] * contact);
        let width_km = km_between(here, there);
        if sea.opened > time && width_km > FLOOR_FORMS_KM {
            sea.opened = time - STEP_MYR * (width_km - FLOOR_FORMS_KM) / (width_km - last_km);
            if step == 0 {
                (sea.opened, dead_myr) = (time - ANCIENT_MYR, ANCIENT_MYR);
            }
        }
        let centers = [poses[0][step] * one.center, poses[1][step] * other.center];
        let apart =
            libm::atan2f(centers[0].cross(centers[1]).dot(toward(centers[0], centers[1])), centers[0].dot(centers[1]));
        if step > 0 && sea.opened < time {
            // Both must grow: pieces may slide past each other, or pass each other and go on.
            let km_a_myr = at_most(width_km - last_km, 2.0 * (apart - last_apart) * RADIUS_KM) / STEP_MYR;
            let spreading = ease(0.5, 4.0, km_a_myr);
            dead_myr = (dead_myr + STEP_MYR) * (1.0 - spreading) + 0.3 * dead_myr * spreading;
        }
        (widest_km, last_km, last_apart) = (at_least(widest_km, width_km), width_km, apart);
        sea.track.push(Vec2::new(dead_myr, widest_km - width_km));
    }
    sea
}
