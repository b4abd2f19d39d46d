//! Land and sea floor for coasts that were drawn, and so have no history to shape them.
//!
//! It imitates a generated continent. Plains rise from the shore toward uplands and tablelands. The land seems to drift: many
//! coasts that lead have a cordillera behind them and a trench before them, and those that trail have wide shelves. Worn ranges
//! cross the interior.

use glam::Vec3;

use super::wishes::Broadly;
use crate::base::math::fractal::{FourNoises, Fractal};
use crate::base::math::lerp;
use crate::base::math::random::Stream;
use crate::generate::v2::curves::{at_least, bump, ease, saturate};
use crate::generate::v2::history::{field, mesh, read};
use crate::generate::v2::moment::{Ground, Setting};
use crate::generate::v2::sphere::RADIUS_KM;
use crate::recipe::Settings;

/// The way that a coast faces is judged over twice this distance.
const LOOK_AHEAD_KM: f32 = 450.0;
const PLAIN_RISES_KM: f32 = 230.0;
const TABLELAND_M: f32 = 520.0;
const CORDILLERA_M: f32 = 3500.0;
const OLD_RANGE_M: f32 = 2300.0;
/// An old range follows a line on which a noise is zero. This is about how far one goes for that noise to change by 1.
const OLD_RANGE_NOISE_KM: f32 = 2600.0;
const LAKE_BASIN_M: f32 = 240.0;
/// Ridges are noise on a sphere whose radius doubles over this distance across the range. A drawn range is narrower than
/// most in `moment/ranges.rs`, so its ridges lie closer together.
const FOLD_KM: f32 = 650.0;
const HEAVY_M: f32 = 4300.0;
const MEANDER_KM: f32 = 280.0;
const SHELF_KM: (f32, f32) = (40.0, 350.0);
const SHELF_DEPTH_M: f32 = 170.0;
const SLOPE_KM: f32 = 240.0;
const TRENCH_M: f32 = 2600.0;
const ABYSS_M: f32 = 4200.0;

pub struct Nature {
    /// The `mountains` setting.
    mountains: f32,
    /// What the land seems to turn about.
    pole: Vec3,
    swell: Fractal,
    /// Where a coast has a cordillera, how wide its shelf is, where tablelands stand, and where basins sink.
    country: FourNoises,
    /// The line of an old range, where it stands, how high a cordillera is, and how ridges wander.
    belts: FourNoises,
    pub rough: Fractal,
    pub fine: Fractal,
    pub hills: Fractal,
    folds: Fractal,
    /// The sea floor's swells, and its hills at three sizes.
    floor: FourNoises,
    /// Three move a place: the border of a painted biome, or the path of a river.
    pub borders: FourNoises,
}

impl Nature {
    pub fn new(settings: &Settings) -> Self {
        let stream = &mut Stream::new(&settings.seed, "drawn land");
        Self {
            mountains: settings.mountains as f32,
            swell: Fractal::new(stream, 3.2, 3, 0.55),
            country: FourNoises::new(stream, [2.1, 3.1, 1.9, 8.0]),
            belts: FourNoises::new(stream, [2.0, 2.7, 4.3, 8.0]),
            rough: Fractal::new(stream, 12.0, 4, 0.66),
            fine: Fractal::new(stream, 192.0, 3, 0.6),
            hills: Fractal::new(stream, 15.0, 4, 0.6),
            folds: Fractal::new(stream, 3.0, 4, 0.4),
            floor: FourNoises::new(stream, [3.4, 13.0, 27.0, 58.0]),
            borders: FourNoises::new(stream, [150.0, 150.0, 150.0, 1.0]),
            pole: stream.direction(),
        }
    }

    /// For each node of the map, from 0 to 1: how squarely the nearest coast leads. Takes each node's km inland.
    pub fn leading(&self, inland_km: &[f32]) -> Vec<f32> {
        field(|node| {
            let at = mesh().points[node];
            if inland_km[node].abs() > 2000.0 {
                return 0.0;
            }
            let step = (self.pole.cross(at) * 1.6).clamp_length_max(1.0) * (LOOK_AHEAD_KM / RADIUS_KM);
            let [behind, ahead] = [at - step, at + step].map(|at| read(inland_km, at.normalize()));
            ease(0.0, 1.1 * LOOK_AHEAD_KM, behind - ahead)
        })
    }

    /// Land so many km from the shore. Ranges follow the coarse distance, which leaves out the shore's bays.
    pub fn land(&self, at: Vec3, inland_km: f32, broadly: &Broadly) -> Ground {
        let ([active, _, tableland, basin], [line, standing, height, wander]) =
            (self.country.at(at).to_array(), self.belts.at(at).to_array());
        let (swell, rough) = (self.swell.at(at), self.rough.at(at));
        let (active, broadly_km) = (activity(active, broadly.leading), broadly.inland_km);
        let upland_m = 190.0 + 420.0 * ease(-0.3, 0.6, swell) + TABLELAND_M * ease(0.15, 0.45, tableland + 0.3 * swell);
        let hills_m = (110.0 + 420.0 * ease(-0.1, 0.6, swell)) * (self.hills.ridged(at) + 0.5 * rough);
        let plain_m = at_least(upland_m * (1.0 + 0.3 * rough) + hills_m * (0.4 + 0.6 * self.mountains), 0.2 * upland_m);

        let offset = (broadly_km + 90.0 * rough) / (400.0 + 330.0 * standing) - 1.0;
        let profile = ease(-1.2, -0.3, offset) * (0.75 * ease(1.2, 0.2, offset) + 0.25 * ease(2.6, 0.5, offset));
        let cordillera_m = CORDILLERA_M * active * (0.85 + 0.6 * height) * profile;
        let old_across_km = line * OLD_RANGE_NOISE_KM;
        let old_m = OLD_RANGE_M * ease(0.0, 0.3, standing) * bump((old_across_km + 120.0 * rough) / 400.0);
        let (belt_m, across_km) =
            if cordillera_m > old_m { (cordillera_m, broadly_km) } else { (old_m, old_across_km) };
        let folded_m = at_least(self.folded_m(at, cordillera_m, broadly_km), self.folded_m(at, old_m, old_across_km));
        let lowland = ease(900.0, 200.0, folded_m) * ease(0.25, -0.15, swell);
        Ground {
            height_m: plain_m * saturate(inland_km, PLAIN_RISES_KM)
                + folded_m * self.mountains * saturate(inland_km, 45.0)
                + 0.01,
            subsidence_m: LAKE_BASIN_M
                * ease(0.42, 0.62, basin)
                * lowland
                * (1.0 + rough)
                * ease(60.0, 260.0, inland_km),
            floor_age: f32::NAN,
            setting: if active > 0.3 { Setting::Interior } else { Setting::PassiveMargin },
            across_km: across_km + 70.0 * wander,
            grain: ease(100.0, 700.0, belt_m * self.mountains),
            ..Ground::OPEN_SEA
        }
    }

    /// A range's height once it is cut into ridges that run along it, and into massifs and passes.
    pub fn folded_m(&self, at: Vec3, height_m: f32, across_km: f32) -> f32 {
        if height_m <= 0.0 {
            return 0.0;
        }
        let radius = 1.0 + (across_km + 70.0 * self.belts.at(at).w) / FOLD_KM;
        let ridges = (0.8 + 0.8 * self.folds.ridged(at * radius)) * (1.0 + 0.22 * self.rough.at(at));
        let folded_m = 1.1 * height_m * (at_least(ridges, 0.45) + 0.07 * self.fine.ridged(at));
        // The crust cannot bear much more than Earth's highest ranges.
        let excess_m = at_least(folded_m - HEAVY_M, 0.0);
        folded_m - excess_m * saturate(excess_m, 4000.0)
    }

    /// The sea floor so many km from the shore, on its way down to the abyss, and from 0 to 1 how far down that slope it is.
    pub fn margin_m(&self, at: Vec3, offshore_km: f32, abyss_m: f32, leading: f32) -> (f32, f32) {
        let ([active, shelf, ..], rough) = (self.country.at(at).to_array(), self.rough.at(at));
        let shelf_km = lerp(SHELF_KM.0, SHELF_KM.1, ease(-0.3, 0.3, shelf) * (1.0 - activity(active, leading)));
        let shelf_m = -SHELF_DEPTH_M * saturate(1.0 + offshore_km, 90.0) * (1.0 + 0.3 * rough);
        let climb =
            ease(shelf_km + SLOPE_KM, shelf_km, offshore_km * (1.0 + 0.25 * rough * ease(560.0, 300.0, offshore_km)));
        (lerp(abyss_m, shelf_m, climb * (0.4 + 0.6 * climb)), 1.0 - climb)
    }

    /// How deep a trench is cut into the floor so many km from the shore.
    pub fn trench_m(&self, at: Vec3, offshore_km: f32, leading: f32) -> f32 {
        let active = ease(0.5, 1.0, activity(self.country.at(at).x, leading));
        TRENCH_M * active * bump((offshore_km - SHELF_KM.0 - SLOPE_KM) / 150.0)
    }

    /// Where a river runs that was drawn through a place.
    pub fn meandered(&self, at: Vec3) -> Vec3 {
        (at + self.borders.at(at * 0.09).truncate() * (MEANDER_KM / RADIUS_KM)).normalize()
    }

    pub fn abyss_m(&self, at: Vec3) -> f32 {
        let [swell, large, middling, small] = self.floor.at(at).to_array();
        1100.0 * swell + 230.0 * (large + 0.65 * middling + 0.4 * small) - ABYSS_M
    }
}

/// From 0 to 1: how hard the sea floor is driven under a coast.
fn activity(noise: f32, leading: f32) -> f32 {
    ease(-0.25, 0.1, noise) * leading
}
