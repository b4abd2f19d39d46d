//! Breaks a ridge into straight segments, offset by transform faults.
//!
//! Two plates turn apart about a pole, so their faults follow circles of latitude around it. The globe is cut into bands
//! between such circles, and a point is slid to the middle of its band before its distance to the ridge is measured. All
//! of one band then sees the ridge at one place, square to the motion, and the next band sees it at another.

use glam::Vec3;

use crate::base::math::random::{scramble, unit};
use crate::generate::v2::curves::{at_least, at_most};
use crate::generate::v2::sphere::RADIUS_KM;

/// The most that a segment is moved from the line of its ridge.
const JOG_KM: f32 = 150.0;
/// The most that sliding may move it. A ridge that runs along the motion would otherwise be combed into strips.
const SLIDE_KM: f32 = 230.0;

#[derive(Clone, Copy, Default)]
pub struct Segments {
    pole: Vec3,
    /// The sine of the latitude that the bands are counted from, which moves with the plates.
    origin: f32,
    /// How many bands there are to a unit of that sine.
    density: f32,
    salt: u32,
}

/// A point as its band sees it.
pub struct Slid {
    pub point: Vec3,
    /// How far this band's segment is moved toward the first of the two plates.
    pub jog_km: f32,
    /// To the nearer fault.
    pub fault_km: f32,
}

/// Limits what sliding has added to the distance from a ridge.
#[inline]
pub fn limited(km: f32) -> f32 {
    at_most(at_least(km, -SLIDE_KM), SLIDE_KM)
}

impl Segments {
    pub fn new(axis: Vec3, middle: Vec3, length_km: f32, salt: usize) -> Self {
        let pole = axis.normalize_or_zero();
        Self { pole, origin: middle.dot(pole), density: RADIUS_KM / length_km, salt: scramble(salt as u32) }
    }

    /// `strength` is 0 to leave the point where it is, and 1 to slide it all the way.
    #[inline]
    pub fn slide(&self, point: Vec3, strength: f32) -> Slid {
        let chance = |band: u32| unit(scramble(band ^ self.salt));
        let fault = |band: u32| band as f32 + 0.75 * chance(band);
        let latitude = point.dot(self.pole);
        // Counted from far enough back that it is never negative.
        let position = (latitude - self.origin) * self.density + 64.0;
        let band = position as u32 - u32::from(position < fault(position as u32));
        let (from, to) = (fault(band), fault(band + 1));

        let slid = at_most(at_least(latitude + (0.5 * (from + to) - position) * strength / self.density, -1.0), 1.0);
        let shrink = ((1.0 - slid * slid) / (1.0001 - latitude * latitude)).sqrt();
        Slid {
            point: self.pole * slid + (point - self.pole * latitude) * shrink,
            jog_km: (2.0 * chance(band + 1000) - 1.0) * JOG_KM * strength,
            fault_km: at_most(position - from, to - position) * RADIUS_KM / self.density,
        }
    }
}
