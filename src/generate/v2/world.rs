//! A history, with the shore fitted to it, and kept for the next planet that has the same one.
//!
//! `land` is met by moving every shore in or out by one distance. That is measured on fixed points, so it is the same at
//! every detail, and only at some times, so it changes smoothly between them.

use std::sync::{Arc, OnceLock};

use glam::Vec3;

use super::history::{History, Premise};
use super::moment::Moment;
use super::sphere::RADIUS_KM;
use crate::base::kept::Kept;
use crate::base::math::{lerp, level_with_share_above};
use crate::recipe::Settings;

const PROBES: usize = 4000;
const FIRST_MYR: f32 = -250.0;
const FIT_STEP_MYR: f32 = 25.0;
const FITS: usize = 13;
/// Farther than any point lies from any shore.
const EVERYWHERE_KM: f32 = 4.0 * RADIUS_KM;

pub struct World {
    pub history: History,
    /// How far the shore is moved out to sea at each fitted time.
    advances_km: [OnceLock<f32>; FITS],
}

impl World {
    /// Solves a history, unless it is the one that was last asked for.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_world"))]
    pub fn of(settings: &Settings) -> Arc<Self> {
        static LAST: Kept<World> = Kept::new();
        let premise = Premise::of(settings);
        LAST.get(
            |world| world.history.premise == premise,
            || Self { history: History::new(premise.clone()), advances_km: Default::default() },
        )
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_moment"))]
    pub fn at(&self, time: f32, mountains: f32, is_draft: bool) -> Moment<'_> {
        let (&before, &after, share) = between_steps(&self.advances_km, FIT_STEP_MYR, time, |time| self.fit(time));
        let mut moment = Moment::new(&self.history, time, mountains, is_draft);
        moment.advance_km = lerp(before, after, share);
        moment
    }

    /// How far the shore must move out to sea at a time, for there to be as much land as was asked for.
    fn fit(&self, time: f32) -> f32 {
        match self.history.premise.land {
            0.0 => -EVERYWHERE_KM,
            1.0 => EVERYWHERE_KM,
            land => {
                let moment = Moment::new(&self.history, time, 1.0, false);
                let dry_from_km: Vec<f32> = (0..PROBES).map(|index| moment.ground(probe(index)).dries_at_km).collect();
                level_with_share_above(&dry_from_km, &[1.0; PROBES], 1.0 - land)
            }
        }
    }
}

/// Of values that stand a step apart through all of time, those before and after a time, and its share of the way
/// between them. Each is worked out when it is first needed.
pub fn between_steps<T>(values: &[OnceLock<T>], step_myr: f32, time: f32, make: impl Fn(f32) -> T) -> (&T, &T, f32) {
    let position = (time - FIRST_MYR) / step_myr;
    let value = |step: f32| values[step as usize].get_or_init(|| make(FIRST_MYR + step * step_myr));
    (value(position.floor()), value(position.ceil()), position.fract())
}

/// One of some points that lie evenly over the sphere, on a Fibonacci spiral.
fn probe(index: usize) -> Vec3 {
    const GOLDEN_TURN: f64 = 0.381_966_011_250_105;
    let up = 1.0 - (2 * index + 1) as f32 / PROBES as f32;
    let (x, z) = libm::sincosf((index as f64 * GOLDEN_TURN).fract() as f32 * std::f32::consts::TAU);
    let ring = (1.0 - up * up).sqrt();
    Vec3::new(ring * x, up, ring * z)
}
