//! Each tile's height: the broad land forms, with as many octaves of detail as the grid can show.

use glam::Vec3;

use super::landforms::{Landform, Landforms};
use crate::Settings;
use crate::grid::Grid;
use crate::math::fractal::Fractal;
use crate::math::random::Stream;
use crate::math::{lerp, smoothstep};
use crate::planet::Water;

/// Where the fine octaves take over from the broad land forms, in waves per radian.
const COAST_FREQUENCY: f32 = 13.0;
const RIDGE_FREQUENCY: f32 = 11.0;
const SHELF_DEPTH_M: f32 = 180.0;

/// The setting of a tile, as far as its biome cares.
#[derive(Clone, Copy, PartialEq)]
pub enum Province {
    Interior,
    Volcanic,
    QuietMargin,
}

#[derive(Default)]
pub struct Relief {
    pub elevation: Vec<f32>,
    pub province: Vec<Province>,
    /// Tiles that sink after erosion, and by how many metres. Rifts and lake basins form this way.
    subsidence: Vec<(u32, f32)>,
}

struct Sculptor {
    coast: Fractal,
    ridges: Fractal,
    /// Metres that a volcano of full vigour would rise.
    volcanoes: f32,
}

impl Relief {
    pub fn new(grid: &Grid, landforms: &Landforms, settings: &Settings) -> Self {
        let stream = &mut Stream::new(&settings.seed, "relief");
        // The finest octave's lattice is about a tile and a half wide.
        let finest = 0.75 / (grid.spacing() * COAST_FREQUENCY);
        let octaves = 1 + (finest as u32).max(1).ilog2();
        let sculptor = Sculptor {
            coast: Fractal::new(stream, COAST_FREQUENCY, octaves, 0.62),
            ridges: Fractal::new(stream, RIDGE_FREQUENCY, octaves, 0.58),
            volcanoes: lerp(1000.0, 2600.0, settings.mountains as f32),
        };

        let count = grid.tile_count();
        let mut relief =
            Self { elevation: Vec::with_capacity(count), province: Vec::with_capacity(count), subsidence: Vec::new() };
        for (tile, &at) in grid.centers().iter().enumerate() {
            let form = landforms.at(at);
            let (height, province) = sculptor.shape(at, &form);
            relief.elevation.push(height);
            relief.province.push(province);
            if form.subsidence > 20.0 && height > 0.0 && province != Province::Volcanic {
                relief.subsidence.push((tile as u32, form.subsidence));
            }
        }
        relief
    }

    /// Sinks rifts and lake basins. Shores stay above the sea, which keeps it out of them.
    pub fn subside(&self, grid: &Grid, elevation: &mut [f32], water: &[Water]) {
        for &(tile, depth) in &self.subsidence {
            let tile = tile as usize;
            if !grid.neighbors(tile).chain([tile]).any(|near| water[near] == Water::Ocean) {
                elevation[tile] -= depth;
            }
        }
    }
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
        let height = lerp(floor, 0.0, smoothstep(0.0, 0.72, vigor)) + self.volcanoes * (vigor - 0.7).max(0.0) - 30.0;
        (
            height,
            if height > -SHELF_DEPTH_M && floor < -SHELF_DEPTH_M { Province::Volcanic } else { Province::Interior },
        )
    }

    #[inline]
    fn land(&self, at: Vec3, form: &Landform, inland: f32, noise: f32) -> f32 {
        let crests = self.ridges.ridged(at);
        let rise = inland / (inland + lerp(0.2, 0.45, form.quiet_margin));
        let plains = (form.upland + 160.0) * rise * (1.0 + 0.5 * noise + 0.35 * crests).max(0.15);
        let ranges = form.range * (0.78 + 0.68 * crests).max(0.18) * smoothstep(-0.05, 0.3, inland);
        plains + ranges * (inland * 25.0).min(1.0)
    }
}

/// A shelf, then the slope down to the deep floor.
#[inline]
fn sea_floor(form: &Landform, offshore: f32, noise: f32) -> f32 {
    let shelf = lerp(0.1, 0.025, form.active_margin);
    let slope = smoothstep(shelf, shelf + lerp(0.36, 0.2, form.active_margin), offshore);
    lerp(-SHELF_DEPTH_M * (offshore / shelf).min(1.0), form.floor + 420.0 * noise, slope)
}
