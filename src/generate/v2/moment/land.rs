//! Dry land on a continent: plains that rise from the shore, hills, ranges, and rift valleys between their shoulders.

use super::coasts::Coast;
use super::ranges::Belt;
use super::survey::Site;
use super::{Ground, Moment, Setting};
use crate::generate::v2::curves::{at_least, bump, ease, saturate};

/// Plains reach half their height this far inland.
const PLAIN_RISES_KM: f32 = 230.0;
const HEAVY_M: f32 = 4300.0;
const SHOULDER_M: f32 = 2300.0;
const VALLEY_HALF_WIDTH_KM: f32 = 130.0;
const VALLEY_M: (f32, f32) = (150.0, 750.0);

impl Moment<'_> {
    pub(super) fn land(&self, site: &Site, coast: &Coast) -> Ground {
        let Coast { country, inland_km, rift, rough, .. } = coast;
        let hills_m =
            country.hills_m * (self.noises.hills.ridged(coast.on_map) + 0.5 * rough) * (0.4 + 0.6 * self.mountains);
        let plain_m = at_least(country.upland_m * (1.0 + 0.3 * rough) + hills_m, 0.2 * country.upland_m);

        // A shoulder faces its rift with a scarp, and slopes gently away behind.
        let offset_km = rift.across_km - 170.0 - 130.0 * rift.flooded;
        let profile = bump(offset_km / if offset_km > 0.0 { 450.0 } else { 220.0 });
        let strength = rift.shoulders * at_least(country.shoulders, 0.5 * rift.valley);
        let shoulder =
            Belt { height_m: SHOULDER_M * strength * profile, across_km: 0.8 * rift.across_km, flatness: 0.3 };
        let mut ranges_m = at_least(self.ranges_m(coast), self.folded_m(coast, &shoulder));
        if ranges_m > 300.0 {
            ranges_m += 0.08 * (ranges_m - 300.0) * self.noises.fine.ridged(coast.on_map);
        }
        // The crust cannot bear much more than Earth's highest ranges.
        let excess_m = at_least(ranges_m - HEAVY_M, 0.0);
        ranges_m -= excess_m * saturate(excess_m, 4000.0);
        let height_m = plain_m * saturate(*inland_km, PLAIN_RISES_KM)
            + ranges_m * self.mountains * 1.1 * saturate(*inland_km, 45.0);

        let valley = rift.valley * bump(rift.across_km / VALLEY_HALF_WIDTH_KM);
        let valley_m = valley * (VALLEY_M.0 + (VALLEY_M.1 - VALLEY_M.0) * country.valley);
        let highest = coast.belts.highest();
        let lowland = ease(900.0, 200.0, ranges_m);
        Ground {
            height_m: height_m * (1.0 - 0.55 * valley) + 0.01,
            subsidence_m: (valley_m + country.lake_basin_m * lowland * (1.0 + rough)) * ease(60.0, 260.0, *inland_km),
            dries_at_km: coast.dries_at_km,
            floor_age: f32::NAN,
            plate: self.leaders[site.nearest],
            setting: if site.behind_trench_km > 900.0 { Setting::PassiveMargin } else { Setting::Interior },
            across_km: highest.across_km + 70.0 * coast.wander,
            grain: ease(100.0, 700.0, highest.height_m),
            is_by_drawn_sea: false,
        }
    }
}
