//! Mountain ranges: cordilleras behind the trench, collisions, and old worn sutures.
//!
//! Each is a belt, with a height that depends on the distance across it. Its ridges are noise that changes quickly across
//! the belt and slowly along it. To get that, the noise is read on a sphere whose radius grows with the distance across.

use super::Moment;
use super::coasts::Coast;
use super::survey::Site;
use crate::base::math::lerp;
use crate::base::math::raster::Footprint;
use crate::generate::v2::curves::{at_least, bump, ease, fade};
use crate::generate::v2::history::Country;

/// The sphere's radius doubles over this distance, which puts the largest ridges about 200 km apart.
const FOLD_KM: f32 = 1100.0;
/// An old range loses most of its height in this time, and a collision's does once it has stopped rising.
const OLD_RANGE_WEARS_MYR: f32 = 420.0;
const COLLISION_RISES_MYR: f32 = 50.0;
const COLLISION_WEARS_MYR: f32 = 70.0;
/// The range over the trench of a sea that is closing.
const BEFORE_COLLISION_M: f32 = 2400.0;

#[derive(Clone, Copy, Default)]
pub struct Belt {
    /// Before it is cut into ridges.
    pub height_m: f32,
    pub across_km: f32,
    /// From 0 for ridges to 1 for a level plateau.
    pub flatness: f32,
}

/// A point's cordillera, collision and old range.
pub struct Belts([Belt; 3]);

impl Belts {
    pub fn highest(&self) -> &Belt {
        self.0.iter().fold(&self.0[0], |highest, belt| if belt.height_m > highest.height_m { belt } else { highest })
    }

    pub fn height_m(&self) -> f32 {
        self.highest().height_m
    }
}

impl Moment<'_> {
    pub(super) fn belts(&self, site: &Site, on_map: Footprint, country: &Country, rough: f32) -> Belts {
        let worn = fade((self.time + 250.0) / OLD_RANGE_WEARS_MYR);
        let profile = bump(country.old_range_across_km / country.old_range_half_width_km);
        let old = Belt {
            height_m: country.old_range_m * worn * profile,
            across_km: country.old_range_across_km,
            flatness: 0.0,
        };
        Belts([cordillera(site.behind_trench_km, country, rough), self.collision(site, on_map, country, rough), old])
    }

    /// The height of the highest of the point's ranges.
    pub(super) fn ranges_m(&self, coast: &Coast) -> f32 {
        coast.belts.0.iter().map(|belt| self.folded_m(coast, belt)).fold(0.0, at_least)
    }

    /// A belt's height once it is cut into ridges.
    pub(super) fn folded_m(&self, coast: &Coast, belt: &Belt) -> f32 {
        if belt.height_m <= 0.0 {
            return 0.0;
        }
        let radius = 1.0 + (belt.across_km + 70.0 * coast.wander) / FOLD_KM;
        // Along its length it swells into massifs, and sags into passes and basins.
        let massif = 1.0 + 0.36 * coast.rough;
        let ridges = (0.76 + 0.75 * self.noises.folds.ridged(coast.on_map * radius)) * massif;
        belt.height_m * lerp(at_least(ridges, 0.12), 0.85, belt.flatness)
    }

    /// The highest of the ranges that terranes raise here. They stand mostly on the continent's side of the suture.
    fn collision(&self, site: &Site, on_map: Footprint, country: &Country, rough: f32) -> Belt {
        let (mut highest, pairs) = (Belt::default(), self.pairs.of(site.nearest));
        for (terrane, piece) in self.history.pieces.iter().enumerate() {
            let Some(collision) = piece.journey.as_ref().and_then(|journey| journey.collision()) else { continue };
            let across_km = on_map.sample(&piece.suture);
            if !(-450.0..2700.0).contains(&across_km) {
                continue;
            }
            let age = self.time - collision.time;
            let risen = ease(-10.0, 25.0, age);
            // It ends where the terrane does, and does not run on into a continent that has gone its own way.
            let past_end_km = on_map.sample(&piece.distance) - at_least(across_km, 0.0);
            let is_attached = ease(600.0, 250.0, pairs[piece.continent].parted_km(site.point));
            let reach = ease(800.0, 0.0, past_end_km) * if terrane == site.nearest { risen } else { is_attached };
            let closing = self.pairs.of(terrane)[piece.continent].closing;

            let worn = 0.3 + 0.7 * fade((age - COLLISION_RISES_MYR) / COLLISION_WEARS_MYR);
            let peak_m =
                lerp(BEFORE_COLLISION_M * closing, collision.height_m * worn, risen) * (0.95 + 0.25 * country.vigor);
            let full_width_km =
                collision.width_km * (0.3 + 0.7 * ease(-0.8, 0.4, country.vigor + 0.6 - past_end_km / 300.0));
            let width_km = 260.0 + at_least(full_width_km - 200.0, 0.0) * ease(-5.0, 35.0, age);
            let core = ease(width_km + 250.0, 0.65 * width_km, across_km + 200.0 * rough);
            // Behind it, ranges and basins take turns.
            let behind = ease(width_km + 1500.0, width_km - 300.0, across_km) * risen * collision.hinterland;
            let turns = if behind > 0.0 {
                ease(
                    -0.1,
                    0.4,
                    self.noises.arcs.at(self.layout.to_map[site.nearest] * site.point * (1.0 + across_km / 2000.0)).x,
                )
            } else {
                0.0
            };
            let height_m = peak_m * reach * ease(-260.0, 60.0, across_km) * lerp(behind * turns, 1.0, core);
            if height_m > highest.height_m {
                let plateau = ease(150.0, 400.0, across_km) * ease(0.95 * width_km, 0.6 * width_km, across_km);
                highest = Belt { height_m, across_km, flatness: collision.flatness * plateau };
            }
        }
        highest
    }
}

/// It rises steeply from the coast, and falls away inland through foothills.
fn cordillera(behind_trench_km: f32, country: &Country, rough: f32) -> Belt {
    let offset = (behind_trench_km - 130.0) / country.cordillera_half_width_km - 1.0;
    let profile =
        ease(-1.15, -0.35, offset) * (0.75 * ease(1.2, 0.2, offset + 0.6 * rough) + 0.25 * ease(2.6, 0.5, offset));
    Belt { height_m: country.cordillera_m * profile, across_km: behind_trench_km, flatness: 0.2 }
}
