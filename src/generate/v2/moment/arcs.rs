//! Trenches, and the arcs of volcanic islands behind them.

use glam::Vec3;

use super::Moment;
use crate::generate::v2::curves::{at_most, bump, ease};

const TRENCH_M: f32 = 2900.0;
const TRENCH_HALF_WIDTH_KM: f32 = 115.0;
/// The line of an arc, where it is a string of islets and where it is a great island.
const ARC_BEHIND_KM: (f32, f32) = (220.0, 340.0);
const ARC_HALF_WIDTH_KM: (f32, f32) = (190.0, 380.0);
const ARC_CREST_M: (f32, f32) = (-750.0, 600.0);
/// How far its single volcanoes stand above and below that.
const BEADS_M: (f32, f32) = (3000.0, 1900.0);

/// A line where one plate's floor dives under another plate.
#[derive(Default)]
pub struct Trench {
    /// On the side of the upper plate it is positive.
    pub behind_km: f32,
    /// From 0 to 1: how fast the plates close.
    pub strength: f32,
    /// From 0 to 1: how much of an arc it may have.
    pub arc: f32,
    /// The point as the upper plate carries it, where the islands are drawn.
    pub on_plate: Vec3,
}

impl Moment<'_> {
    /// The floor's height with a trench cut into it, and the trench's arc raised on it.
    pub(super) fn with_trench(&self, floor_m: f32, trench: &Trench) -> f32 {
        if trench.strength == 0.0 || !(-TRENCH_HALF_WIDTH_KM..750.0).contains(&trench.behind_km) {
            return floor_m;
        }
        let cut_m = TRENCH_M * trench.strength * bump(trench.behind_km / TRENCH_HALF_WIDTH_KM);
        let floor_m = floor_m - cut_m * ease(-500.0, -3000.0, floor_m);
        if trench.arc == 0.0 || trench.behind_km < 0.0 {
            return floor_m;
        }
        let [size, active, _, sway] = self.noises.arcs.at(trench.on_plate).to_array();
        let size = ease(-0.1, 0.4, size) * trench.arc;
        let by_size = |(islets, island): (f32, f32)| islets + (island - islets) * size;
        let crest_m = by_size(ARC_CREST_M) + by_size(BEADS_M) * self.noises.beads.at(trench.on_plate);
        let profile = bump((trench.behind_km - by_size(ARC_BEHIND_KM) + 90.0 * sway) / by_size(ARC_HALF_WIDTH_KM));
        // A weak arc has long gaps.
        let is_active = ease(0.2, 0.5, active + trench.arc);
        let raised = at_most(1.45 * profile, 1.0) * ease(0.05, 0.55, trench.strength) * is_active;
        if crest_m > floor_m { floor_m + (crest_m - floor_m) * raised } else { floor_m }
    }
}
