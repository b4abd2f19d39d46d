//! Each tile's height: the broad land forms, with as many octaves of detail as the grid can show.
//!
//! One noise frays the coast, by shifting how far inland a place counts as. On land, plains rise from the shore and
//! level off, and a second, ridged noise cuts the ranges into crests. At sea a shelf drops to the deep floor, which
//! volcanism lifts, here and there into islands.

use glam::Vec3;

use super::landforms::{Landform, Landforms};
use crate::base::math::fractal::Fractal;
use crate::base::math::random::Stream;
use crate::base::math::{lerp, smoothstep};
use crate::grid::Grid;
use crate::recipe::Settings;

/// Where the fine octaves take over from the broad land forms, in waves per radian.
const COAST_FREQUENCY: f32 = 13.0;
const RIDGE_FREQUENCY: f32 = 11.0;
const SHELF_DEPTH_M: f32 = 180.0;
const ABYSSAL_HILLS_M: f32 = 420.0;
/// Plains rise to this where there is no upland.
const LOWLAND_M: f32 = 160.0;
/// How far a volcano of full vigour rises, with `mountains` at 0 and at 1.
const VOLCANO_M: (f32, f32) = (1000.0, 2600.0);
/// Volcanism alone lifts the floor to this depth. Only a cone breaks the surface.
const BANK_DEPTH_M: f32 = 30.0;
const LEAST_SUBSIDENCE_M: f32 = 20.0;

/// The setting of a tile, as far as its biome cares.
#[derive(Clone, Copy, PartialEq)]
pub enum Province {
    Interior,
    Volcanic,
    QuietMargin,
}

/// The ground as it is raised, before the sea is fitted to it. Without plates it has only heights.
#[derive(Default)]
pub struct Uplift {
    pub elevation: Vec<f32>,
    pub province: Vec<Province>,
    pub subsidence: Vec<Subsidence>,
}

/// A tile that sinks after erosion. Rifts and lake basins form this way.
pub struct Subsidence {
    pub tile: u32,
    pub metres: f32,
}

struct Sculptor {
    coast: Fractal,
    ridges: Fractal,
    /// Metres that a volcano of full vigour would rise.
    volcanoes: f32,
}

pub fn uplift(grid: &Grid, landforms: &Landforms, settings: &Settings) -> Uplift {
    let stream = &mut Stream::new(&settings.seed, "relief");
    // The finest octave's lattice is about a tile and a half wide.
    let finest = 0.75 / (grid.spacing() * COAST_FREQUENCY);
    let octaves = 1 + (finest as u32).max(1).ilog2();
    let sculptor = Sculptor {
        coast: Fractal::new(stream, COAST_FREQUENCY, octaves, 0.62),
        ridges: Fractal::new(stream, RIDGE_FREQUENCY, octaves, 0.58),
        volcanoes: lerp(VOLCANO_M.0, VOLCANO_M.1, settings.mountains as f32),
    };

    let count = grid.tile_count();
    let mut uplift =
        Uplift { elevation: Vec::with_capacity(count), province: Vec::with_capacity(count), subsidence: Vec::new() };
    for (tile, &at) in grid.centers().iter().enumerate() {
        let form = landforms.at(at);
        let (height, province) = sculptor.shape(at, &form);
        uplift.elevation.push(height);
        uplift.province.push(province);
        if form.subsidence > LEAST_SUBSIDENCE_M && height > 0.0 && province != Province::Volcanic {
            uplift.subsidence.push(Subsidence { tile: tile as u32, metres: form.subsidence });
        }
    }
    uplift
}

impl Sculptor {
    #[inline]
    fn shape(&self, at: Vec3, form: &Landform) -> (f32, Province) {
        let noise = self.coast.at(at);
        let inland = form.inland + lerp(0.24, 0.42, form.active_margin) * noise;
        if inland > 0.0 {
            let province = if form.quiet_margin > 0.3 { Province::QuietMargin } else { Province::Interior };
            return (self.land(at, form, inland, noise), province);
        }
        let floor = sea_floor(form, -inland, noise);
        if form.volcanism < 0.05 {
            return (floor, Province::Interior);
        }
        let vigor = form.volcanism * (0.74 + 0.75 * noise);
        let height =
            lerp(floor, 0.0, smoothstep(0.0, 0.72, vigor)) + self.volcanoes * (vigor - 0.7).max(0.0) - BANK_DEPTH_M;
        (
            height,
            if height > -SHELF_DEPTH_M && floor < -SHELF_DEPTH_M { Province::Volcanic } else { Province::Interior },
        )
    }

    #[inline]
    fn land(&self, at: Vec3, form: &Landform, inland: f32, noise: f32) -> f32 {
        let crests = self.ridges.ridged(at);
        let rise = inland / (inland + lerp(0.2, 0.45, form.quiet_margin));
        let plains = (form.upland + LOWLAND_M) * rise * (1.0 + 0.5 * noise + 0.35 * crests).max(0.15);
        let ranges = form.range * (0.78 + 0.68 * crests).max(0.18) * smoothstep(-0.05, 0.3, inland);
        plains + ranges * (inland * 25.0).min(1.0)
    }
}

/// A shelf, then the slope down to the deep floor.
#[inline]
fn sea_floor(form: &Landform, offshore: f32, noise: f32) -> f32 {
    let shelf = lerp(0.1, 0.025, form.active_margin);
    let slope = smoothstep(shelf, shelf + lerp(0.36, 0.2, form.active_margin), offshore);
    lerp(-SHELF_DEPTH_M * (offshore / shelf).min(1.0), form.floor + ABYSSAL_HILLS_M * noise, slope)
}
