//! The sea floor. It sinks as it ages and cools, and climbs to the shelf at a continent.

use glam::Vec3;

use super::Moment;
use super::arcs::Trench;
use super::coasts::Coast;
use super::survey::Site;
use crate::base::math::lerp;
use crate::generate::v2::curves::{at_least, at_most, bump, ease, saturate};
use crate::generate::v2::history::read;
use crate::generate::v2::sphere::RADIUS_KM;

/// Older floor has long since dived down some trench.
pub const OLDEST_MYR: f32 = 190.0;
const RIDGE_DEPTH_M: f32 = 2000.0;
/// Floor sinks toward so much below its ridge, with the root of its age at first.
const COOLING_M: f32 = 5500.0;
const COOLING_MYR: f32 = 190.0;
const RIDGE_VALLEY_M: f32 = 450.0;
const FRACTURE_M: f32 = 330.0;
const PLATEAU_M: f32 = 2400.0;
const SHELF_DEPTH_M: f32 = 170.0;
/// The apron of sediment at the foot of a continent's slope.
const RISE_M: f32 = 750.0;
/// The floor behind an arc is this old at its edge, and younger by so much for each km from there.
const BACK_ARC_MYR: (f32, f32) = (60.0, 0.055);
/// Beside a part of the ring where the plates part, the floor spreads at this many km a million years.
const RING_HALF_RATE: f32 = 18.0;

/// The oceanic crust at a point.
pub struct Crust {
    pub age: f32,
    /// To the nearest transform fault, or the scar that one has left.
    pub fault_km: f32,
    /// The piece, or the plate of the outer ocean, that it moves with.
    pub owner: usize,
    /// Any trench but the one that rings the continents.
    pub trench: Trench,
}

pub struct Floor {
    /// Above zero on a volcanic island.
    pub height_m: f32,
    /// NaN on a shelf.
    pub age: f32,
    pub plate: usize,
}

impl Moment<'_> {
    pub(super) fn floor(&self, site: &Site, coast: Option<&Coast>) -> Floor {
        let shelf_m =
            |coast: &Coast| -SHELF_DEPTH_M * saturate(1.0 - coast.inland_km, 90.0) * (1.0 + 0.3 * coast.rough);
        // An empty ocean is all outer ocean, with no arcs or volcanoes, whose drowned tops would show as pale ribbons.
        let is_empty = self.history.premise.land == 0.0;
        let (behind_km, coast) = if is_empty { (-RADIUS_KM, None) } else { (site.behind_trench_km, coast) };
        if let Some(coast) = coast.filter(|coast| coast.crust_km > 10.0 && behind_km > 750.0) {
            return Floor { height_m: shelf_m(coast), age: f32::NAN, plate: self.leaders[site.nearest] };
        }
        let noise = self.noises.ocean.at(site.point);
        let outer = (behind_km < 750.0).then(|| self.outer_crust(site.point, noise.truncate()));
        let closing = outer.as_ref().map(|outer| self.closing(site, outer.owner));
        let (mut crust, on_plate, plate) = match outer.filter(|_| behind_km < 0.0) {
            Some(crust) => {
                let on_plate = self.outer_ocean.to_floor[crust.owner] * site.point;
                let plate = self.leaders.len() + crust.owner;
                (crust, on_plate, plate)
            }
            None => {
                let mut crust = self.inner_crust(site);
                crust.age = self.with_back_arc(site, crust.age);
                let (on_plate, plate) = (self.layout.to_map[crust.owner] * site.point, self.leaders[crust.owner]);
                (crust, on_plate, plate)
            }
        };
        crust.age = at_most(crust.age, OLDEST_MYR - 30.0 + 45.0 * noise.x);
        if let Some(closing) = closing {
            // Where the plates part at the ring, it is a ridge and not a trench.
            let young = at_most(crust.age, behind_km.abs() / RING_HALF_RATE);
            let reach = ease(750.0, 200.0, behind_km) * ease(-1500.0, -300.0, behind_km);
            crust.age = lerp(crust.age, young, ease(-5.0, -28.0, closing) * reach);
        }
        let ring = closing.map_or_else(Trench::default, |closing| ring_trench(site, coast, closing));

        let (deep_m, rough) = self.deep_floor(&crust, on_plate);
        let mut floor = Floor { height_m: deep_m + 320.0 * noise.w, age: crust.age, plate };
        if let Some(coast) = coast {
            let foot_m = floor.height_m
                + RISE_M
                    * ease(-650.0, -50.0, coast.crust_km)
                    * ease(0.0, 300.0, behind_km)
                    * ease(0.0, 60.0, crust.age);
            let climb = ease(-190.0, 10.0, coast.crust_km);
            floor.height_m = lerp(at_most(foot_m, -300.0), shelf_m(coast), climb * (0.4 + 0.6 * climb));
            if coast.crust_km > -50.0 {
                (floor.age, floor.plate) = (f32::NAN, self.leaders[site.nearest]);
            }
        }
        if is_empty {
            return floor;
        }
        // The outer ocean's own arcs end before the ring.
        let own = Trench {
            strength: crust.trench.strength * if behind_km < 0.0 { ease(0.0, -400.0, behind_km) } else { 1.0 },
            ..crust.trench
        };
        let height_m = self.with_trench(self.with_trench(floor.height_m, &own), &ring);
        Floor { height_m: self.volcanoes.raised(site.point, height_m, behind_km, rough), ..floor }
    }

    /// The height of the open floor, and the noise of its hills.
    fn deep_floor(&self, crust: &Crust, on_plate: Vec3) -> (f32, f32) {
        let [plateau, large, middling, small] = self.noises.floor.at(on_plate).to_array();
        let hills = large + 0.65 * middling + 0.4 * small;
        let plateau = ease(0.3, 0.75, plateau + 0.25 * hills) * ease(5.0, 50.0, crust.age);
        let cooled_m = COOLING_M * saturate(crust.age, COOLING_MYR).sqrt();
        let scars_m = RIDGE_VALLEY_M * bump(crust.age / 1.2)
            + FRACTURE_M * bump(at_most(crust.fault_km, 99.0) / 55.0) * ease(110.0, 10.0, crust.age);
        let raised_m = 230.0 * hills * ease(0.0, 4.0, crust.age) + PLATEAU_M * plateau * plateau * (1.0 + 0.35 * hills);
        (raised_m - RIDGE_DEPTH_M - cooled_m - scars_m, middling + 0.6 * small)
    }

    /// The floor between an arc and its continent is young, since the arc pulls away from it.
    fn with_back_arc(&self, site: &Site, age: f32) -> f32 {
        let near = ease(600.0, -100.0, site.offshore_km) * ease(1800.0, 1300.0, site.behind_trench_km);
        if near == 0.0 {
            return age;
        }
        let coast_km = read(&self.history.coast, site.on_map);
        let young = at_least(BACK_ARC_MYR.0 + BACK_ARC_MYR.1 * coast_km, 12.0);
        lerp(age, at_most(age, young), near * ease(100.0, -100.0, coast_km))
    }

    /// The km a million years at which a plate of the outer ocean closes on the ring.
    fn closing(&self, site: &Site, ocean_plate: usize) -> f32 {
        self.history.ocean_plates[ocean_plate].spin.cross(site.point).dot(site.inward) * RADIUS_KM - site.retreat
    }
}

/// The trench that rings the continents. It is only as deep as the plate outside it is closing.
fn ring_trench(site: &Site, coast: Option<&Coast>, closing: f32) -> Trench {
    let clear_of_channel = coast.map_or(1.0, |coast| ease(-100.0, 250.0, coast.channel_km));
    Trench {
        behind_km: site.behind_trench_km,
        strength: ease(4.0, 28.0, closing),
        // Across the mouth of an ocean it is a string of islets, which does not join one continent to the next.
        arc: at_least(ease(700.0, 100.0, site.offshore_km) * clear_of_channel, 0.3),
        on_plate: site.on_map,
    }
}
