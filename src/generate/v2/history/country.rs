//! The broad features of the continents, which ride with them: shelves, tablelands, shallow seas and old ranges.
//!
//! They change slowly from place to place, so they are worked out once for each node of the map, and read from there.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};

use super::character::Character;
use super::fields::{field, mesh};
use super::supercontinent::Supercontinent;
use crate::base::math::fractal::{FourNoises, Fractal};
use crate::base::math::lerp;
use crate::base::math::random::Stream;
use crate::base::math::raster::Footprint;
use crate::generate::v2::curves::{at_least, bump, ease};
use crate::generate::v2::sphere::{RADIUS_KM, any_heading, km_between, loneliest};

const SHELF_KM: (f32, f32) = (40.0, 400.0);
/// How far a shallow sea can push the shore inland.
const FLOODING_KM: f32 = 900.0;
const TABLELAND_M: f32 = 620.0;
/// A cordillera is broken along one contour of a noise, or it would dam the rivers of a whole continent. This sets how widely.
const GAP: f32 = 0.17;
const CORDILLERA_M: (f32, f32) = (2500.0, 4700.0);
const CORDILLERA_HALF_WIDTH_KM: (f32, f32) = (200.0, 540.0);
/// When history starts.
const OLD_RANGE_M: (f32, f32) = (2300.0, 4300.0);
const OLD_RANGE_HALF_WIDTH_KM: (f32, f32) = (230.0, 460.0);
const OLD_RANGE_HALF_LENGTH_KM: (f32, f32) = (1500.0, 3200.0);
const LAKE_BASIN_M: f32 = 240.0;

/// The country at one place on the map.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Country {
    /// The width of the shelf, where a coast is passive.
    pub shelf_km: f32,
    /// How much farther inland the shore lies, for a shallow sea.
    pub flooding_km: f32,
    /// From 0 to 1: how much the coast breaks into bays and islands.
    pub ragged: f32,
    /// From 0 to 1: whether land reaches the trench here, if it is near.
    pub active: f32,

    /// The height that plains rise to, and that of the hills on them.
    pub upland_m: f32,
    pub hills_m: f32,
    /// How far the ground has sunk since its valleys were cut.
    pub lake_basin_m: f32,
    /// From 0 to 1: how high a rift's shoulders stand.
    pub shoulders: f32,

    pub cordillera_m: f32,
    pub cordillera_half_width_km: f32,
    /// From 0 to 1: how much of an arc stands above the sea.
    pub arc: f32,
    /// From about -1 to 1: makes a collision's range wider and higher here, or narrower and lower.
    pub vigor: f32,

    pub old_range_m: f32,
    pub old_range_half_width_km: f32,
    /// From the middle of the nearest old range.
    pub old_range_across_km: f32,
    /// From 0 to 1: how deep a rift valley is.
    pub valley: f32,
}

/// A [`Country`] for each node, as a matrix, which blends all sixteen numbers at once.
pub struct CountryMap(Vec<Mat4>);

/// An arc of a circle.
struct OldRange {
    middle: Vec3,
    /// The centre of the circle.
    pole: Vec3,
    half_length_km: f32,
    half_width_km: f32,
    height_m: f32,
}

impl CountryMap {
    pub fn new(seed: &str, land: &Supercontinent, character: &Character) -> Self {
        let stream = &mut Stream::new(seed, "country");
        let relief = Fractal::new(stream, 3.2, 3, 0.55);
        let noises = [[3.1, 2.3, 2.3, 1.9], [8.0, 3.0, 2.1, 4.3], [2.7, 5.5, 3.2, 9.0]]
            .map(|each| FourNoises::new(stream, each));
        let old_ranges = old_ranges(stream, land, character.old_ranges);
        let country = |node: usize| {
            let (point, behind_trench) = (mesh().points[node], land.trench[node]);
            let swell = relief.at(point);
            let [shelf, flooding, ragged, tableland] = noises[0].at(point).to_array();
            let [basin, shoulders, volcanism, height] = noises[1].at(point).to_array();
            let [width, arc, vigor, valley] = noises[2].at(point).to_array();
            let active = land.cordillera[node] * ease(800.0, 350.0, behind_trench - land.coast[node]);
            let passive = 1.0 - active * ease(1300.0, 500.0, behind_trench);
            let (range, across_km, strength) = nearest_old_range(&old_ranges, land.bent[node]);
            let is_low = ease(0.25, -0.15, swell) * (1.0 - strength * bump(across_km / 800.0));
            Country {
                shelf_km: lerp(SHELF_KM.0, SHELF_KM.1, ease(-0.05, 0.6, shelf) * passive),
                flooding_km: FLOODING_KM * character.flooding * ease(0.08, 0.5, flooding) * is_low * passive,
                ragged: ease(-0.25, 0.3, ragged) * (0.15 + 0.85 * passive),
                active,
                upland_m: 190.0
                    + 420.0 * ease(-0.3, 0.6, swell)
                    + TABLELAND_M * character.tablelands * ease(0.1, 0.4, tableland + 0.3 * swell),
                hills_m: 110.0 + 420.0 * ease(-0.1, 0.6, swell),
                lake_basin_m: LAKE_BASIN_M * ease(0.42, 0.62, basin) * is_low,
                shoulders: ease(-0.2, 0.4, shoulders),
                cordillera_m: lerp(CORDILLERA_M.0, CORDILLERA_M.1, ease(-0.45, 0.35, height + 0.6 * volcanism))
                    * character.cordillera_height
                    * (0.5 + 0.5 * land.cordillera[node])
                    * (0.1 + 0.9 * ease(0.0, GAP, (shoulders - 0.2).abs())),
                cordillera_half_width_km: lerp(
                    CORDILLERA_HALF_WIDTH_KM.0,
                    CORDILLERA_HALF_WIDTH_KM.1,
                    ease(-0.2, 0.5, width) * character.cordillera_width,
                ),
                arc: ease(-0.2, 0.35, arc),
                vigor: 2.0 * vigor,
                old_range_m: range.height_m * strength * (1.0 + 0.6 * height),
                old_range_half_width_km: range.half_width_km * (0.55 + 0.45 * strength),
                old_range_across_km: across_km,
                valley: ease(-0.35, 0.3, valley),
            }
        };
        Self(field(|node| bytemuck::cast(country(node))))
    }

    #[inline]
    pub fn at(&self, footprint: Footprint) -> Country {
        bytemuck::cast(footprint.sample(&self.0))
    }
}

fn old_ranges(stream: &mut Stream, land: &Supercontinent, count: usize) -> Vec<OldRange> {
    let mut taken = Vec::new();
    let range = |_| {
        let place = loneliest(&[(); 3].map(|()| land.any_place(stream, 0.15..f32::MAX)), &taken);
        taken.push(place);
        let middle = land.scaled(place);
        OldRange {
            middle,
            pole: (middle + any_heading(stream, middle) * stream.between(0.5, 2.5)).normalize(),
            half_length_km: stream.between(OLD_RANGE_HALF_LENGTH_KM.0, OLD_RANGE_HALF_LENGTH_KM.1),
            half_width_km: stream.between(OLD_RANGE_HALF_WIDTH_KM.0, OLD_RANGE_HALF_WIDTH_KM.1),
            height_m: stream.between(OLD_RANGE_M.0, OLD_RANGE_M.1),
        }
    };
    (0..count).map(range).collect()
}

/// The old range that counts at a point, the km across it, and its strength there, which fades toward its ends.
fn nearest_old_range(ranges: &[OldRange], point: Vec3) -> (&OldRange, f32, f32) {
    let (mut best, mut best_km, mut runner_up_km) = ((&ranges[0], 0.0, 0.0), RADIUS_KM, RADIUS_KM);
    for range in ranges {
        let across_km = km_between(point, range.pole) - km_between(range.middle, range.pole);
        let along = km_between(point, range.middle) / range.half_length_km;
        let km = across_km.abs() + at_least(along - 1.0, 0.0) * range.half_length_km;
        runner_up_km = runner_up_km.min(at_least(km, best_km));
        if km < best_km {
            (best, best_km) = ((range, across_km, ease(1.0, 0.5, along)), km);
        }
    }
    // Two ranges' distances cannot be blended, so both sink where they meet.
    (best.0, best.1, best.2 * ease(50.0, 450.0, runner_up_km - best_km))
}
