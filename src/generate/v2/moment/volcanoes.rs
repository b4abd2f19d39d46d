//! The hotspots' volcanoes at one time. Each rises quickly, stands as an island, and then sinks into a seamount.

use glam::Vec3;

use crate::base::math::cube;
use crate::generate::v2::curves::{at_least, at_most, ease, saturate};
use crate::generate::v2::history::{Carrier, History, LIFE_MYR, Layout};
use crate::generate::v2::sphere::{RADIUS_KM, turn};

const RISES_MYR: f32 = 4.0;
/// It sinks by half of `SINKS_M` in this time.
const SINKS_MYR: f32 = 40.0;
const SINKS_M: f32 = 3600.0;
/// An islet would blink as it passed between the tiles, so in a draft it is a shoal.
const DRAFT_SUMMIT_M: f32 = -10.0;
/// Cells along a face of the cube that they are filed in. None is narrower than a volcano's base is from its middle.
const CELLS: usize = 16;

#[derive(Clone, Copy)]
struct Cone {
    place: Vec3,
    summit_m: f32,
    /// One over the square of its radius in radians.
    narrowness: f32,
    /// From 0 to 1: how much of it stands.
    standing: f32,
    /// Whether it stands inside the trench. It is lost when it gets there.
    is_inner: bool,
}

/// For each cell, the cones that reach into it.
pub struct Volcanoes(Vec<Vec<Cone>>);

impl Volcanoes {
    pub fn new(history: &History, layout: &Layout, time: f32, is_draft: bool) -> Self {
        let mut cells: Vec<Vec<Cone>> = vec![Vec::new(); 6 * CELLS * CELLS];
        for volcano in history.volcanoes.iter().filter(|volcano| (0.0..LIFE_MYR).contains(&(time - volcano.born))) {
            let age = time - volcano.born;
            let (place, is_inner) = match volcano.carrier {
                Carrier::Piece(piece, on_map) => (layout.poses[piece] * on_map, true),
                Carrier::OceanPlate(plate, vent) => (turn(history.ocean_plates[plate].spin * age) * vent, false),
            };
            let summit_m = volcano.summit_m - SINKS_M * saturate(age, SINKS_MYR);
            let summit_m = if is_draft { at_most(summit_m, DRAFT_SUMMIT_M) } else { summit_m };
            let radius = volcano.radius_km / RADIUS_KM;
            let cone = Cone {
                place,
                summit_m,
                narrowness: 1.0 / (radius * radius),
                standing: ease(0.0, RISES_MYR, age) * ease(LIFE_MYR, 0.6 * LIFE_MYR, age),
                is_inner,
            };
            let (one, other) = place.any_orthonormal_pair();
            for probe in 0..9 {
                let offset = one * (probe % 3 - 1) as f32 + other * (probe / 3 - 1) as f32;
                let cell = &mut cells[cube::texel(place + offset * radius, CELLS)];
                if cell.last().is_none_or(|last| last.place != place) {
                    cell.push(cone);
                }
            }
        }
        Self(cells)
    }

    /// The floor's height with any volcano raised on it. `rough` is noise.
    #[inline]
    pub fn raised(&self, point: Vec3, floor_m: f32, behind_trench_km: f32, rough: f32) -> f32 {
        let mut height_m = floor_m;
        for cone in &self.0[cube::texel(point, CELLS)] {
            let nearness = 1.0 - point.distance_squared(cone.place) * cone.narrowness;
            if nearness > 0.0 {
                let profile = nearness * at_most(nearness * (1.1 + 0.7 * rough), 1.0);
                let kept = ease(0.0, 250.0, if cone.is_inner { behind_trench_km } else { -behind_trench_km });
                height_m = at_least(height_m, floor_m + (cone.summit_m - floor_m) * profile * cone.standing * kept);
            }
        }
        height_m
    }
}
