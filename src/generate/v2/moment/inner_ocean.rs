//! The oceans that have opened between the pieces.
//!
//! A ridge lies where two pieces are equally far, and the floor beside each belongs to its plate. The floor's age runs
//! from nothing at the ridge to that of the rift at either coast. Where a sea is closing there is no ridge: all its floor
//! belongs to the terrane, up to a trench off the continent.

use super::Moment;
use super::arcs::Trench;
use super::floor::{Crust, OLDEST_MYR};
use super::pairs::Pair;
use super::survey::Site;
use super::transforms::limited;
use crate::generate::v2::curves::{at_least, at_most, ease};
use crate::generate::v2::history::read;

/// Floor that lies beside a sea, and not in it, counts as older by so many million years a km.
const BESIDE_AGES: f32 = 0.3;
const TRENCH_OFFSHORE_KM: f32 = 110.0;

/// The floor's age, where it lies so much nearer one piece than the other in a sea of some width.
#[inline]
fn age(pair: &Pair, nearer_km: f32, width_km: f32) -> f32 {
    let dead_myr = at_most(pair.dead_myr, pair.open_myr);
    dead_myr
        + (pair.open_myr - dead_myr) * at_most(nearer_km / width_km, 1.0)
        + BESIDE_AGES * at_least(nearer_km - width_km, 0.0)
}

impl Moment<'_> {
    pub(super) fn inner_crust(&self, site: &Site) -> Crust {
        let (own, pairs, offshore_km) = (site.nearest, self.pairs.of(site.nearest), site.offshore_km);
        // The two seas that would make this floor youngest: their ages, other pieces and widths.
        let mut seas = [(f32::MAX, own, 0.0); 2];
        let mut crust = Crust { age: OLDEST_MYR, fault_km: f32::MAX, owner: own, trench: Trench::default() };
        for (other, pair) in pairs.iter().enumerate().filter(|(_, pair)| pair.open_myr > 0.0) {
            let width_km = at_most(pair.parted_km(site.point), at_least(offshore_km + site.distance(other), 0.0)) + 1.0;
            let sea = (age(pair, site.distance(other) - offshore_km, width_km), other, width_km);
            if sea.0 < seas[1].0 {
                seas = if sea.0 < seas[0].0 { [sea, seas[0]] } else { [seas[0], sea] };
            }
        }
        let mut deepest_km = 0.0;
        for (_, other, width_km) in seas.into_iter().filter(|sea| sea.0 < OLDEST_MYR + 60.0) {
            let slid = pairs[other].segments.slide(site.point, ease(100.0, 1500.0, width_km));
            let jog_km = if own < other { slid.jog_km } else { -slid.jog_km };
            let unslid_km = site.distance(other) - offshore_km;
            let slid_km = self.layout.distance(other, slid.point) - self.layout.distance(own, slid.point);
            let nearer_km = unslid_km + 2.0 * limited(0.5 * (slid_km - unslid_km)) + jog_km;
            let age = age(&pairs[other], nearer_km.abs(), width_km);
            if age < crust.age {
                (crust.age, crust.fault_km) = (age, slid.fault_km);
            }
            if nearer_km < deepest_km && offshore_km > 0.0 {
                (crust.owner, deepest_km) = (other, nearer_km);
            }
        }
        self.close_seas(site, &mut crust);
        crust
    }

    fn close_seas(&self, site: &Site, crust: &mut Crust) {
        for (terrane, piece) in self.history.pieces.iter().enumerate().filter(|(_, piece)| !piece.suture.is_empty()) {
            let pair = &self.pairs.of(terrane)[piece.continent];
            let (to_continent_km, to_terrane_km) = (site.distance(piece.continent), site.distance(terrane));
            let parted_km = pair.parted_km(site.point);
            // The sea lies between the two, and in front of the suture.
            let between = ease(900.0, 400.0, to_continent_km + to_terrane_km - parted_km) * pair.closing;
            if between == 0.0 || self.leaders[site.nearest] != self.leaders[piece.continent] && site.nearest != terrane
            {
                continue;
            }
            let on_map = self.layout.to_map[piece.continent] * site.point;
            let facing = between * ease(600.0, 200.0, to_continent_km + read(&piece.suture, on_map));
            // As the sea starts to close, the boundary moves from its middle to the continent.
            let boundary_km = TRENCH_OFFSHORE_KM * facing + to_terrane_km * (1.0 - facing);
            if to_continent_km > boundary_km {
                crust.owner = terrane;
            }
            let strength = facing * ease(300.0, 700.0, parted_km);
            if strength > crust.trench.strength {
                crust.trench =
                    Trench { behind_km: TRENCH_OFFSHORE_KM - to_continent_km, strength, arc: 0.0, on_plate: on_map };
            }
        }
    }
}
