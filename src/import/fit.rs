//! From shades of grey to a heightmap of a whole planet.

use glam::Vec3;

use super::placing::Placing;
use super::{Preview, ReadingOptions};
use crate::base::math::{lerp, smoothstep};
use crate::base::notice::NearlyAll;
use crate::base::table::{number, table};
use crate::base::{Error, Result};
use crate::recipe::Heightmap;

/// A picture is shrunk to this width, which still has three cells for each tile of the finest grid.
const WIDEST: usize = 4096;
const LOWEST_M: f64 = -4000.0;
const HIGHEST_M: f64 = 6000.0;
/// A little above black, so that the noise in a JPEG's sea is not land.
pub const SEA_LEVEL: f64 = 0.02;
/// The least depth of the sea that transparent pixels and padding become.
const SHALLOWEST_M: f64 = -200.0;

table! {
    /// How to read a picture as heights. A heightmap that hexplanet wrote carries its own range and sea level.
    pub struct ImageOptions, IMAGE_OPTIONS;

    sea_level as "sea-level": Option<f64> = None, number(0.0, 1.0), "", "The shade of the coast, from 0 for black to 1 for white. Left out, it is 0.02, or the shade of 0 m in a heightmap whose range is known.";
    lowest: Option<f64> = None, number(-50_000.0, 50_000.0), "m", "The height of black. Left out, it is -4000.";
    highest: Option<f64> = None, number(-50_000.0, 50_000.0), "m", "The height of white. Left out, it is 6000.";
    blend: f64 = 0.0, number(0.0, 90.0), "°", "Blends the left and right edges into each other over this width.";
    pad: f64 = 0.0, number(0.0, 60.0), "°", "Adds this much sea at each pole, and squeezes the picture between.";
}

/// A picture, read as heights or as coasts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// For [`Planet::from_heightmap`](crate::planet::Planet::from_heightmap).
    pub heightmap: Heightmap,
    /// The options that it was read with. For heights, none is left out.
    pub options: ImageOptions,
    /// Says so if the picture had to be fitted, or came out nearly all land or all sea.
    pub notice: Option<String>,
    /// Shows what was taken for land, unless the picture was plainly asked to be read as heights.
    pub preview: Option<Preview>,
    /// Whether the picture had no sea of its own, so that `land` decided its coast.
    pub takes_land: bool,
}

#[derive(Clone, Copy)]
pub struct Shades<'a> {
    pub width: usize,
    pub height: usize,
    /// A pixel's shade from 0 to 1, unless it is transparent.
    pub at: &'a dyn Fn(usize) -> Option<f64>,
    /// Its red, green and blue, likewise.
    pub color: &'a dyn Fn(usize) -> Vec3,
    /// The metres of black and white, if the file gives them.
    pub range: Option<(f64, f64)>,
    /// Whether the file says that it covers the planet, even if it is not 2:1.
    pub is_whole_planet: bool,
}

impl Shades<'_> {
    /// Takes options that have been checked.
    pub fn fit(&self, options: &ImageOptions, how: &ReadingOptions) -> Result<Imported> {
        let (lowest, highest) = self.range.unwrap_or((LOWEST_M, HIGHEST_M));
        let (lowest, highest) = (options.lowest.unwrap_or(lowest), options.highest.unwrap_or(highest));
        if lowest > highest {
            return Err(Error::bad_value("lowest must not be above highest"));
        }
        let (coast, sea) = (self.coast(options), lowest.min(SHALLOWEST_M));
        let metres = |pixel: usize| match ((self.at)(pixel), coast) {
            (None, _) => sea,
            (Some(shade), None) => lowest + (highest - lowest) * shade,
            (Some(shade), Some(coast)) if shade <= coast => lowest.min(0.0) * (1.0 - shade / coast.max(1e-9)),
            (Some(shade), Some(coast)) => highest.max(0.0) * (shade - coast) / (1.0 - coast),
        };

        let placing = Placing::new(self, options, how);
        let heightmap = if placing.is_placed() {
            self.placed(&placing, &metres, sea as f32)
        } else {
            self.over_the_globe(options, placing.is_stretched, &metres, sea)
        }?;
        let sea_level = coast.unwrap_or(-lowest / (highest - lowest).max(1e-9));
        let lopsided = self.nearly_all(&|shade| shade > sea_level).map(advice);
        Ok(Imported {
            heightmap,
            options: ImageOptions {
                sea_level: Some(sea_level.clamp(0.0, 1.0)),
                lowest: Some(lowest),
                highest: Some(highest),
                ..options.clone()
            },
            notice: super::joined([lopsided, placing.notice()]),
            preview: None,
            takes_land: false,
        })
    }

    fn over_the_globe(
        &self,
        options: &ImageOptions,
        stretched: bool,
        metres: &dyn Fn(usize) -> f64,
        sea: f64,
    ) -> Result<Heightmap> {
        let whole = if stretched {
            (self.width, self.height)
        } else {
            (self.width.max(2 * self.height), self.height.max(self.width.div_ceil(2)))
        };
        let shrink = if self.range.is_some() && stretched { 1 } else { whole.0.div_ceil(WIDEST) };
        let (width, height) = (whole.0.div_ceil(shrink), whole.1.div_ceil(shrink));
        let between_poles = (height as f64 * (1.0 - options.pad / 90.0)).round() as usize;
        let (wide, high) = (self.width.div_ceil(shrink), self.height.div_ceil(shrink).min(between_poles).max(1));
        let mut picture = self.shrunk(wide, high, metres);
        blend_edges(&mut picture, wide, (options.blend / 360.0 * width as f64) as f32);

        let (left, top) = ((width - wide) / 2, (height - high) / 2);
        let cell = |index: usize| {
            let (x, y) = (index % width, index / width);
            let (near_x, near_y) = (x.clamp(left, left + wide - 1), y.clamp(top, top + high - 1));
            // The picture's edge shelves into the sea around it, and does not end in a cliff.
            let beyond = x.abs_diff(near_x).max(y.abs_diff(near_y)) as f32;
            let edge = picture[(near_y - top) * wide + near_x - left];
            if beyond == 0.0 {
                edge
            } else {
                lerp(edge.min(0.0), sea as f32, smoothstep(0.0, 0.02 * width as f32, beyond))
            }
        };
        Heightmap::new(width, height, (0..width * height).map(cell).collect())
    }

    fn placed(&self, placing: &Placing, metres: &dyn Fn(usize) -> f64, sea: f32) -> Result<Heightmap> {
        const SHELVES_DEGREES: f32 = 7.0;
        let shrink = placing.pixels_around().div_ceil(WIDEST).max(1);
        let (wide, high) = (self.width.div_ceil(shrink), self.height.div_ceil(shrink));
        let width = placing.pixels_around().next_multiple_of(2).clamp(WIDEST / 4, WIDEST);
        let cell = |edge: f32, outside: f32| {
            if outside == 0.0 { edge } else { lerp(edge.min(0.0), sea, smoothstep(0.0, SHELVES_DEGREES, outside)) }
        };
        Heightmap::new(width, width / 2, placing.spread(&self.shrunk(wide, high, metres), wide, width, cell))
    }

    /// The shade of the coast, or nothing where shades run evenly from the lowest height to the highest.
    ///
    /// An editor may drop a heightmap's range, which the user then types. Such a picture has depths where a drawn map
    /// has a black sea, and that tells the two apart.
    fn coast(&self, options: &ImageOptions) -> Option<f64> {
        let is_typed = options.lowest.is_some() && options.highest.is_some();
        let is_heightmap = || {
            self.range.is_some() || (is_typed && self.nearly_all(&|shade| shade > SEA_LEVEL) == Some(NearlyAll::Land))
        };
        options.sea_level.or_else(|| (!is_heightmap()).then_some(SEA_LEVEL))
    }

    /// Whether a test of shades finds nearly nothing but land in the picture, or nothing but sea.
    pub fn nearly_all(&self, is_land: &dyn Fn(f64) -> bool) -> Option<NearlyAll> {
        let pixels = self.width * self.height;
        let land = (0..pixels).filter(|&pixel| (self.at)(pixel).is_some_and(is_land)).count();
        NearlyAll::of(land as f64 / pixels as f64)
    }

    /// Each cell is the mean of the pixels that it covers.
    fn shrunk(&self, wide: usize, high: usize, metres: &dyn Fn(usize) -> f64) -> Vec<f32> {
        let span = |cell: usize, cells: usize, pixels: usize| {
            let edge = |cell: usize| (cell as u64 * pixels as u64 / cells as u64) as usize;
            edge(cell)..edge(cell + 1)
        };
        let mean = |cell: usize| {
            let (columns, rows) = (span(cell % wide, wide, self.width), span(cell / wide, high, self.height));
            let count = columns.len() * rows.len();
            (rows.flat_map(|row| columns.clone().map(move |column| metres(row * self.width + column))).sum::<f64>()
                / count as f64) as f32
        };
        (0..wide * high).map(mean).collect()
    }
}

/// What to try with a picture that came out nearly all of one kind.
fn advice(kind: NearlyAll) -> String {
    let remedy = if kind == NearlyAll::Land {
        "Brightness is read as height, so the sea must be the darkest part. Try a higher sea level or, for a heightmap, \
         give the heights of black and white as lowest and highest."
    } else {
        "Try a lower sea level, or a picture whose land is brighter."
    };
    format!("The picture comes out nearly all {}. {remedy}", kind.name())
}

/// Draws each edge toward the mirror image of the other, until at the seam they are the same.
fn blend_edges(metres: &mut [f32], width: usize, reach: f32) {
    for row in metres.chunks_mut(width) {
        for from_edge in 0..(reach.ceil() as usize).min(width / 2) {
            let (left, right, share) =
                (row[from_edge], row[width - 1 - from_edge], 0.5 * smoothstep(reach, 0.0, from_edge as f32));
            (row[from_edge], row[width - 1 - from_edge]) = (lerp(left, right, share), lerp(right, left, share));
        }
    }
}
