//! A history, with the shore fitted to it, and kept for the next planet that has the same one.
//!
//! `land` is met by moving every shore in or out by one distance. That is measured on fixed points, so it is the same at
//! every detail, and only at some times, so it changes smoothly between them.

use std::sync::{Arc, Mutex, OnceLock};

use glam::Vec3;

use super::history::{History, Premise};
use super::moment::Moment;
use super::sphere::RADIUS_KM;
use crate::base::math::{lerp, level_with_share_above};

const PROBES: usize = 4000;
const FIRST_FIT_MYR: f32 = -250.0;
const FIT_STEP_MYR: f32 = 25.0;
const FITS: usize = 13;
/// Farther than any point lies from any shore.
const EVERYWHERE_KM: f32 = 4.0 * RADIUS_KM;

pub struct World {
    history: History,
    /// How far the shore is moved out to sea at each fitted time. Each is worked out when it is first needed.
    advances_km: [OnceLock<f32>; FITS],
}

impl World {
    /// Solves a history, unless it is the one that was last asked for.
    pub fn of(premise: Premise) -> Arc<Self> {
        static LAST: Mutex<Option<Arc<World>>> = Mutex::new(None);
        let last = || LAST.lock().expect("nothing panics while it holds the lock");
        if let Some(world) = last().clone().filter(|world| world.history.premise == premise) {
            return world;
        }
        let world = Arc::new(Self { history: History::new(premise), advances_km: Default::default() });
        *last() = Some(world.clone());
        world
    }

    pub fn at(&self, time: f32, mountains: f32) -> Moment<'_> {
        let position = (time - FIRST_FIT_MYR) / FIT_STEP_MYR;
        let (fit, share) = (position as usize, position.fract());
        let before = self.advance_km(fit);
        let mut moment = Moment::new(&self.history, time, mountains);
        moment.advance_km = if share == 0.0 { before } else { lerp(before, self.advance_km(fit + 1), share) };
        moment
    }

    fn advance_km(&self, fit: usize) -> f32 {
        *self.advances_km[fit].get_or_init(|| match self.history.premise.land {
            0.0 => -EVERYWHERE_KM,
            1.0 => EVERYWHERE_KM,
            land => {
                let moment = Moment::new(&self.history, FIRST_FIT_MYR + fit as f32 * FIT_STEP_MYR, 1.0);
                let dry_from_km: Vec<f32> = (0..PROBES).map(|index| moment.ground(probe(index)).dries_at_km).collect();
                level_with_share_above(&dry_from_km, &[1.0; PROBES], 1.0 - land)
            }
        })
    }
}

/// One of some points that lie evenly over the sphere, on a Fibonacci spiral.
fn probe(index: usize) -> Vec3 {
    const GOLDEN_TURN: f64 = 0.381_966_011_250_105;
    let up = 1.0 - (2 * index + 1) as f32 / PROBES as f32;
    let (x, z) = libm::sincosf((index as f64 * GOLDEN_TURN).fract() as f32 * std::f32::consts::TAU);
    let ring = (1.0 - up * up).sqrt();
    Vec3::new(ring * x, up, ring * z)
}
