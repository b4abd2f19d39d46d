//! The volcanoes that hotspots raise. A hotspot stays where it is, so the plate above carries them off in a chain.

use glam::Vec3;

use super::blocks::nearest;
use super::layout::Layout;
use super::outer_ocean::OceanPlate;
use crate::base::math::lerp;
use crate::base::math::random::Stream;
use crate::generate::v2::sphere::{RADIUS_KM, rotation_between, turn};

/// How long a volcano lasts before it has sunk to nothing.
pub const LIFE_MYR: f32 = 80.0;
/// The plate over each hotspot is looked up so often.
const SPELL_MYR: f32 = 20.0;
const SPELLS: usize = 19;
const FIRST_MYR: f32 = -250.0 - LIFE_MYR;
const SPACING_KM: (f32, f32) = (70.0, 760.0);
const SUMMIT_M: (f32, f32) = (-100.0, 3000.0);
/// The radius of its base.
const BASE_KM: (f32, f32) = (130.0, 330.0);

#[derive(Clone, Copy)]
pub enum Carrier {
    /// With the volcano's place on the map.
    Piece(usize, Vec3),
    /// With the volcano's place on the globe when it rose.
    OceanPlate(usize, Vec3),
}

pub struct Volcano {
    pub born: f32,
    /// At its highest.
    pub summit_m: f32,
    pub radius_km: f32,
    pub carrier: Carrier,
}

pub fn volcanoes<'a>(
    seed: &str,
    count: usize,
    ocean: &[OceanPlate],
    layout_at: impl Fn(f32) -> Layout<'a>,
) -> Vec<Volcano> {
    let stream = &mut Stream::new(seed, "hotspots");
    let hotspots: Vec<(Vec3, f32, u32)> =
        (0..count).map(|_| (stream.direction(), stream.between(0.55, 1.0), stream.bits())).collect();
    let mut volcanoes = Vec::new();
    for spell in 0..SPELLS {
        let start = FIRST_MYR + spell as f32 * SPELL_MYR;
        let (layout, next) = (layout_at(start), layout_at(start + SPELL_MYR));
        let hubs: Vec<Vec3> = ocean.iter().map(|plate| plate.hub(start)).collect();
        for &(place, vigor, salt) in &hotspots {
            // A stream for each spell, so that a change in one plate's speed moves no other spell's volcanoes.
            let stream = &mut Stream::numbered(salt, spell);

            let (piece, plate) =
                ((layout.behind_trench_km(place) > 0.0).then(|| layout.nearest_piece(place)), nearest(&hubs, place));
            let spin = piece.map_or(ocean[plate].spin, |piece| {
                rotation_between(&layout.poses[piece], &next.poses[piece]) / SPELL_MYR
            });
            let km_a_myr = (spin.cross(place).length() * RADIUS_KM).max(12.0);
            let mut elapsed = stream.between(0.0, 0.5 * SPACING_KM.1) / km_a_myr;
            while elapsed < SPELL_MYR {
                let vent = (place + stream.direction() * (stream.between(0.0, 140.0) / RADIUS_KM)).normalize();
                let carrier = match piece {
                    Some(piece) => Carrier::Piece(piece, layout.to_map[piece] * (turn(spin * -elapsed) * vent)),
                    None => Carrier::OceanPlate(plate, vent),
                };
                let size = vigor * stream.unit();
                let (summit_m, radius_km) = (lerp(SUMMIT_M.0, SUMMIT_M.1, size), lerp(BASE_KM.0, BASE_KM.1, size));
                volcanoes.push(Volcano { born: start + elapsed, summit_m, radius_km, carrier });
                // Most follow closely, in groups with long gaps between.
                let gap = stream.unit();
                elapsed += lerp(SPACING_KM.0, SPACING_KM.1, gap * gap * gap) / km_a_myr;
            }
        }
    }
    volcanoes
}
