//! Where a continent ends: how far a point lies inside its crust, and inside its shore.
//!
//! On the map, a piece ends at the supercontinent's coast and at its cuts. A cut is a coast only once the piece across it
//! has moved away. Until then it is nothing, or a rift valley. Both sides of a cut read it through the same warp, so their
//! coasts fit however ragged they are. Pieces that have parted also keep a channel between them, however crowded they are.

use glam::Vec3;

use super::Moment;
use super::ranges::Belts;
use super::survey::Site;
use crate::generate::v2::curves::{at_least, at_most, ease, fade};
use crate::generate::v2::history::{Country, Nodes};

const WARP_RADIANS: f32 = 0.035;
/// A rift is a valley from the first of these widths, starts to flood at the second, and is a sea at the third.
const RIFT_KM: (f32, f32, f32) = (45.0, 110.0, 360.0);
/// Half the width of the channel.
const CHANNEL_KM: f32 = 230.0;
/// It silts up only once every shore has had to move this far out, for want of land.
const CHANNEL_HOLDS_KM: f32 = 500.0;
/// How far inland a cut that has not opened counts as.
const UNOPENED_KM: f32 = 2500.0;
/// How far noise moves the shore, where it is least ragged and where it is most.
const FRAY_KM: (f32, f32) = (80.0, 460.0);
/// A range holds the shore out by so many km for each metre of its height.
const RANGE_HOLDS: f32 = 0.06;

/// The rift that is nearest a point.
#[derive(Default)]
pub struct Rift {
    /// From the cut.
    pub across_km: f32,
    /// From 0 to 1: how far it has become a sea, and how much of a valley and of shoulders it has.
    pub flooded: f32,
    pub valley: f32,
    pub shoulders: f32,
}

/// How far a point lies inside the cuts that have opened and from their channels, and the rift that shapes its ground.
struct Cuts {
    cut_km: f32,
    channel_km: f32,
    rift: Rift,
}

pub struct Coast {
    /// Where its ground is read on the map.
    pub on_map: Vec3,
    pub country: Country,
    /// Inside the edge of the continental crust, and inside the shore.
    pub crust_km: f32,
    pub inland_km: f32,
    /// As in [`Ground`](super::Ground).
    pub dries_at_km: f32,
    /// From the edge of the channel between two pieces.
    pub channel_km: f32,
    pub belts: Belts,
    pub rift: Rift,
    /// Noise, which the ground shares with the shore.
    pub rough: f32,
    /// Noise that makes a range's ridges wander.
    pub wander: f32,
}

impl Moment<'_> {
    pub(super) fn coast(&self, site: &Site) -> Coast {
        let on_map = self.stretched(site);
        let footprint = Nodes::footprint(on_map);
        let country = self.history.country.at(footprint);
        let (warp, rough) = (self.noises.warp.at(on_map), self.noises.rough.at(on_map));
        let calm = 1.0 - 0.7 * country.active * ease(700.0, 250.0, site.behind_trench_km);
        let warped = self.layout.to_map[site.nearest] * site.point + warp.truncate() * (WARP_RADIANS * calm);

        let Cuts { cut_km, channel_km, rift } = self.cuts(site, warped, &country);
        let outer_km = Nodes::footprint(warped).sample(&self.history.coast);
        let belts = self.belts(site, footprint, &country, rough);
        let dry_km = at_most(outer_km - country.shelf_km, cut_km - 30.0 - 0.3 * country.shelf_km);
        let crust_km = at_most(outer_km, cut_km);

        // Shallow seas and ragged shores give way to a range.
        let lowland = ease(1400.0, 200.0, belts.height_m());
        let held_km = at_most(RANGE_HOLDS * belts.height_m(), at_least(crust_km - dry_km, 0.0));
        let ragged = country.ragged * lowland;
        let fray_km = (FRAY_KM.0 + (FRAY_KM.1 - FRAY_KM.0) * ragged) * (rough - 0.12 * ragged);
        let flooding_km = country.flooding_km * lowland * (1.0 + 0.5 * rough);
        let (shore_km, channel_shore_km) = (dry_km + held_km + fray_km - flooding_km, channel_km + 0.25 * fray_km);
        let silting_km = at_least(self.advance_km - CHANNEL_HOLDS_KM, 0.0);
        let mut inland_km = at_most(shore_km + self.advance_km, channel_shore_km + silting_km);
        let dries_at_km =
            if channel_shore_km < 0.0 { at_least(-shore_km, CHANNEL_HOLDS_KM - channel_shore_km) } else { -shore_km };
        if inland_km.abs() < 60.0 {
            inland_km += (14.0 + 60.0 * ragged) * self.noises.fine.at(on_map) * ease(60.0, 25.0, inland_km.abs());
        }
        let crust_km = at_least(crust_km + self.advance_km + 0.3 * fray_km, inland_km + 25.0);
        Coast { on_map, country, crust_km, inland_km, dries_at_km, channel_km, belts, rift, rough, wander: warp.w }
    }

    /// The point's place on the map. Across a narrow rift or a closing suture it slides from one piece's to the other's,
    /// so that the ground stretches and does not tear.
    fn stretched(&self, site: &Site) -> Vec3 {
        let mut sum = Vec3::ZERO;
        for (piece, pair) in self.pairs.of(site.nearest).iter().enumerate() {
            let farther_km = site.distance(piece) - site.offshore_km;
            if farther_km < 500.0 {
                let weight = ease(500.0, 0.0, farther_km) * ease(700.0, 350.0, pair.parted_km(site.point));
                sum += self.layout.to_map[piece] * site.point * weight;
            }
        }
        sum.normalize()
    }

    fn cuts(&self, site: &Site, warped: Vec3, country: &Country) -> Cuts {
        let (footprint, offshore_km) = (Nodes::footprint(warped), site.offshore_km);
        let mut channel_km = UNOPENED_KM;
        // Far offshore the map may show another piece's far side, where there is no cut nearby.
        let mut cut_km = 4.0 * at_least(550.0 - offshore_km, 0.0) - offshore_km;
        let mut rift = Rift { across_km: UNOPENED_KM, ..Rift::default() };
        let mut rift_claim = UNOPENED_KM;
        for (other, pair) in self.pairs.of(site.nearest).iter().enumerate() {
            let parted_km = at_least(pair.parted_km(site.point), pair.least_parted_km);
            if parted_km == 0.0 {
                continue;
            }
            let across_km = footprint.sample(&self.history.pieces[other].distance);
            let flooded = ease(RIFT_KM.1, RIFT_KM.2, parted_km);
            // A terrane's own coast is not yet the shape of the one that it will be pressed against.
            let unfitted_km = if other < site.nearest {
                pair.closing * ease(300.0, 1200.0, parted_km) * 380.0 * country.arc
            } else {
                0.0
            };
            let clear_km = 0.5 * (site.distance(other) - offshore_km) - CHANNEL_KM * ease(200.0, 700.0, parted_km);
            let unopened_km = (1.0 - flooded) * (1.0 - flooded) * UNOPENED_KM;
            cut_km = at_most(cut_km, at_most(across_km - unfitted_km, clear_km) + unopened_km);
            channel_km = at_most(channel_km, clear_km + unopened_km);

            let strength = ease(5.0, RIFT_KM.0, parted_km) * pair.rifted;
            let claim = across_km + 700.0 * (1.0 - strength);
            if claim < rift_claim {
                let shoulders = strength * (0.42 + 0.58 * fade(pair.open_myr / 50.0));
                (rift, rift_claim) =
                    (Rift { across_km, flooded, valley: strength * (1.0 - flooded), shoulders }, claim);
            }
        }
        Cuts { cut_km, channel_km, rift }
    }
}
