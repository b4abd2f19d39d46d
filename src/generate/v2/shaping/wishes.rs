//! Grants what the canvas asks for at one place: land first, then sea, then ranges, lifting and smoothing.

use glam::Vec3;

use super::canvas::{FAR_KM, Wish};
use super::nature::Nature;
use crate::base::math::lerp;
use crate::generate::v2::curves::{at_least, at_most, ease, saturate};
use crate::generate::v2::moment::{Ground, Setting};

/// How far the finest noise moves a drawn shore.
const FRAY_KM: f32 = 24.0;
/// Old land slopes down to a new shore over this distance.
const SHORE_KM: f32 = 380.0;
/// The height of the hills that smoothing leaves.
const ROLLING_M: f32 = 110.0;
/// The age that the floor of a drawn sea is given.
const DRAWN_FLOOR_MYR: f32 = 30.0;
/// More than the backbone's spacing, so that no drawn sea slips between its points.
const BY_DRAWN_SEA_KM: f32 = 450.0;

/// How far inland a place lies, as only a coarse map knows it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Broadly {
    pub inland_km: f32,
    /// Before any stroke.
    pub base_inland_km: f32,
    /// From 0 to 1: how squarely the nearest coast faces the way that drawn land seems to drift.
    pub leading: f32,
}

/// Between strokes that overlap, the distance to either's edge is small however far away the sea is. So that distance
/// decides only near a shore, and the coarse one farther in.
fn from_shore_km(to_edge_km: f32, broadly_km: f32) -> f32 {
    at_most(at_least(broadly_km - 100.0, to_edge_km), to_edge_km * (1.0 + to_edge_km / 12.0))
}

impl Nature {
    pub(super) fn granted(&self, at: Vec3, mut ground: Ground, wish: &Wish, broadly: &Broadly) -> Ground {
        let frayed =
            |km: f32| if km.abs() < 70.0 { km + FRAY_KM * self.fine.at(at) * ease(70.0, 30.0, km.abs()) } else { km };
        let (least_km, most_km) = (frayed(wish.least_km), frayed(wish.most_km));
        if least_km > -FAR_KM {
            self.make_land(at, &mut ground, least_km, broadly);
        }
        if most_km < FAR_KM {
            self.make_sea(at, &mut ground, most_km, broadly);
        }
        if wish.range_m > 0.0 {
            self.raise_range(at, &mut ground, wish.range_m, wish.across_km);
        }
        if wish.lift_m != 0.0 {
            let unevenness = 0.4 * self.rough.at(at) + 0.3 * self.hills.ridged(at) + 0.05 * self.fine.at(at);
            ground.height_m += wish.lift_m * at_least(1.0 + unevenness, 0.2);
        }
        if wish.smoothed > 0.0 && ground.height_m > 0.0 {
            // The shore stays where it is.
            let share = wish.smoothed * ease(0.0, 120.0, ground.height_m);
            // Even a plain rolls a little.
            let level_m = wish.smoothed_m / wish.smoothed + ROLLING_M * (self.hills.ridged(at) + self.rough.at(at));
            ground.height_m = lerp(ground.height_m, at_least(level_m, 1.0), share);
            (ground.subsidence_m, ground.grain) = (ground.subsidence_m * (1.0 - share), ground.grain * (1.0 - share));
        }
        ground
    }

    fn make_land(&self, at: Vec3, ground: &mut Ground, to_edge_km: f32, broadly: &Broadly) {
        if to_edge_km <= 0.0 {
            if ground.height_m < 0.0 {
                let (floor_m, deep) = self.margin_m(at, -to_edge_km, ground.height_m, broadly.leading);
                let trench_m =
                    self.trench_m(at, -to_edge_km, broadly.leading) * ease(-2000.0, -3500.0, ground.height_m);
                ground.height_m = at_least(ground.height_m, floor_m) - trench_m;
                ground.floor_age = if deep < 0.3 { f32::NAN } else { ground.floor_age };
            }
            return;
        }
        let made = self.land(at, from_shore_km(to_edge_km, broadly.inland_km), broadly);
        // Land that was there already keeps its own relief.
        let newness = ease(420.0, -150.0, broadly.base_inland_km);
        let height_m = at_least(made.height_m * newness, 0.01);
        if height_m > ground.height_m {
            let subsidence_m =
                lerp(ground.subsidence_m, made.subsidence_m, newness * ease(0.0, 100.0, height_m - ground.height_m));
            *ground =
                Ground { height_m, subsidence_m, plate: ground.plate, is_by_drawn_sea: ground.is_by_drawn_sea, ..made };
        }
    }

    fn make_sea(&self, at: Vec3, ground: &mut Ground, to_edge_km: f32, broadly: &Broadly) {
        ground.is_by_drawn_sea |= to_edge_km < BY_DRAWN_SEA_KM;
        if to_edge_km > 0.0 {
            // Mountains stand over the water, and plains slope to it.
            let low = 1.0 - at_most(to_edge_km / SHORE_KM, 1.0);
            let left = lerp(
                1.0 - low * low,
                1.0 - low * low * low * low * low,
                saturate(at_least(ground.height_m, 0.0), 1500.0),
            );
            ground.height_m = at_most(ground.height_m, at_least(ground.height_m * left, 0.01));
            ground.subsidence_m *= ease(60.0, 260.0, to_edge_km);
            return;
        }
        let (floor_m, deep) =
            self.margin_m(at, from_shore_km(-to_edge_km, -broadly.inland_km), self.abyss_m(at), broadly.leading);
        if floor_m < ground.height_m {
            let is_new_floor = deep > 0.3 && ground.floor_age.is_nan();
            let floor_age = if is_new_floor { DRAWN_FLOOR_MYR } else { ground.floor_age };
            *ground = Ground {
                height_m: floor_m,
                subsidence_m: 0.0,
                floor_age,
                setting: Setting::Interior,
                grain: 0.0,
                ..*ground
            };
        }
    }

    pub(super) fn raise_range(&self, at: Vec3, ground: &mut Ground, range_m: f32, across_km: f32) {
        if ground.height_m <= 0.0 {
            return;
        }
        // It rises from the shore, and takes the place of a part of any high ground that it stands on.
        let folded_m = self.folded_m(at, range_m, across_km) * ease(0.0, 60.0, ground.height_m);
        ground.height_m = at_least(ground.height_m, folded_m) + 0.45 * at_most(ground.height_m, folded_m);
        ground.subsidence_m *= ease(900.0, 200.0, folded_m);
        let grain = ease(100.0, 700.0, range_m);
        if grain >= ground.grain {
            (ground.grain, ground.across_km) = (grain, across_km);
        }
    }
}
