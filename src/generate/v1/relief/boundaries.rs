//! What each kind of plate boundary does to the ground around it.
//!
//! An effect is a field over the coarse cells, from 0 to about 1. It is made by choosing some margins, finding each
//! cell's distance from the nearest of them, and reading a profile at that distance. Most profiles are bell curves:
//!
//! ```text
//!     trench   coastal range
//!                  /\
//!   ----.        _/  \__
//!        \___|__/       `----     | is the boundary. Distances run inland from it, in km.
//! ```

use crate::base::math::{EARTH_RADIUS_KM, bell};
use crate::generate::v1::tectonics::{Margin, Tectonics};
use crate::planet::Boundary::{Convergent, Divergent};
use crate::planet::Crust::{Continental, Oceanic};
use crate::planet::{Boundary, Crust};

/// A margin cell's centre lies about this far inside its plate.
const INSET_KM: f32 = 100.0;

/// A bell curve across a boundary.
struct Hump {
    peak_km: f32,
    width_km: f32,
}

impl Hump {
    fn at(&self, km: f32) -> f32 {
        bell(km - self.peak_km, self.width_km)
    }
}

const COLLISION_CREST: Hump = Hump { peak_km: 0.0, width_km: 330.0 };
const COLLISION_FOOTHILLS: Hump = Hump { peak_km: 0.0, width_km: 780.0 };
const PLATEAU: Hump = Hump { peak_km: 700.0, width_km: 480.0 };
const COASTAL_CREST: Hump = Hump { peak_km: 330.0, width_km: 240.0 };
const COASTAL_FOOTHILLS: Hump = Hump { peak_km: 600.0, width_km: 480.0 };
const UPLIFTED_COAST: Hump = Hump { peak_km: 250.0, width_km: 330.0 };
const TRENCH: Hump = Hump { peak_km: 120.0, width_km: 190.0 };
const ARC: Hump = Hump { peak_km: 380.0, width_km: 290.0 };
const RIFT: Hump = Hump { peak_km: 0.0, width_km: 230.0 };
const RIFT_SHOULDER: Hump = Hump { peak_km: 480.0, width_km: 260.0 };
const QUIET_MARGIN: Hump = Hump { peak_km: 0.0, width_km: 1100.0 };
/// The sea floor has finished sinking this far from its ridge.
const RIDGE_FLANK_KM: f32 = 2900.0;

/// Each effect on each cell.
pub struct Effects {
    pub collision: Vec<f32>,
    pub plateau: Vec<f32>,
    pub coastal_range: Vec<f32>,
    pub uplifted_coast: Vec<f32>,
    pub trench: Vec<f32>,
    pub arc: Vec<f32>,
    pub ridge: Vec<f32>,
    pub rift: Vec<f32>,
    pub rift_shoulder: Vec<f32>,
    pub quiet_margin: Vec<f32>,
}

pub fn effects(tectonics: &Tectonics) -> Effects {
    let plates = &tectonics.plates;
    let kind = |boundary: Boundary, own: Crust, other: Crust| {
        move |margin: &Margin| margin.boundary == boundary && margin.crusts(plates) == (own, other)
    };
    let collides = kind(Convergent, Continental, Continental);
    let leads = kind(Convergent, Continental, Oceanic);
    let rifts = kind(Divergent, Continental, Continental);
    let spreads = kind(Divergent, Oceanic, Oceanic);
    let rides_over = |margin: &Margin| collides(margin) && margin.overrides(plates);
    let builds_arc = |margin: &Margin| kind(Convergent, Oceanic, Oceanic)(margin) && margin.overrides(plates);
    let dives = |margin: &Margin| {
        margin.boundary == Convergent && margin.crusts(plates).0 == Oceanic && !margin.overrides(plates)
    };
    let trails = |margin: &Margin| margin.boundary != Convergent && margin.crusts(plates) == (Continental, Oceanic);

    let hump = |hump: Hump| move |km: f32, margin: &Margin| margin.strength * hump.at(km);
    // A high crest, and foothills that reach much further.
    let collision = |km: f32, margin: &Margin| {
        margin.strength * (0.78 * COLLISION_CREST.at(km) + 0.22 * COLLISION_FOOTHILLS.at(km))
    };
    let coastal_range =
        |km: f32, margin: &Margin| margin.strength * (0.8 * COASTAL_CREST.at(km) + 0.2 * COASTAL_FOOTHILLS.at(km));
    // The floor sinks with the root of its age, as cooling rock does. A narrow rift runs along the crest.
    let ridge = |km: f32, _: &Margin| (1.0 - (km.abs() / RIDGE_FLANK_KM).sqrt()).max(0.0);
    let smooth = |field| tectonics.grid.smooth(field, 1);
    Effects {
        collision: smooth(influence(tectonics, &collides, 1500.0, &collision)),
        plateau: smooth(influence(tectonics, &rides_over, 1900.0, &hump(PLATEAU))),
        coastal_range: smooth(influence(tectonics, &leads, 1600.0, &coastal_range)),
        uplifted_coast: smooth(influence(tectonics, &leads, 1300.0, &hump(UPLIFTED_COAST))),
        trench: influence(tectonics, &dives, 600.0, &hump(TRENCH)),
        arc: influence(tectonics, &builds_arc, 1000.0, &|km, margin| margin.strength.sqrt() * ARC.at(km)),
        ridge: smooth(influence(tectonics, &spreads, 3000.0, &ridge)),
        rift: influence(tectonics, &|margin| rifts(margin) || spreads(margin), 600.0, &hump(RIFT)),
        rift_shoulder: smooth(influence(tectonics, &rifts, 1200.0, &hump(RIFT_SHOULDER))),
        quiet_margin: smooth(influence(tectonics, &trails, 2000.0, &|km, _| QUIET_MARGIN.at(km))),
    }
}

/// A field that is `profile(km, margin)` at that distance from the nearest chosen margin, and zero beyond `reach_km`.
///
/// The distance is negative on any other plate than the margin's own.
fn influence(
    tectonics: &Tectonics,
    chosen: &dyn Fn(&Margin) -> bool,
    reach_km: f32,
    profile: &dyn Fn(f32, &Margin) -> f32,
) -> Vec<f32> {
    let grid = &tectonics.grid;
    let reach = reach_km / EARTH_RADIUS_KM;
    let mut nearest: Vec<(f32, Option<&Margin>)> = vec![(reach * reach, None); grid.tile_count()];
    let mut queue = std::collections::VecDeque::new();
    for margin in tectonics.margins.iter().filter(|margin| chosen(margin)) {
        nearest[margin.cell] = (0.0, Some(margin));
        queue.push_back(margin.cell);
    }
    // Passing on the source, not a summed distance, keeps the spread round on a hexagonal grid.
    while let Some(cell) = queue.pop_front() {
        let Some(margin) = nearest[cell].1 else { continue };
        for next in grid.neighbors(cell) {
            let squared = grid.center(next).distance_squared(grid.center(margin.cell));
            if squared < nearest[next].0 {
                nearest[next] = (squared, Some(margin));
                queue.push_back(next);
            }
        }
    }
    let value = |(&(squared, margin), &plate): (&(f32, Option<&Margin>), &u8)| {
        let km = squared.sqrt() * EARTH_RADIUS_KM;
        margin.map_or(0.0, |margin| {
            profile(if plate as usize == margin.plate { km + INSET_KM } else { INSET_KM - km }, margin)
        })
    };
    nearest.iter().zip(&tectonics.plate).map(value).collect()
}
