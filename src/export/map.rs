//! One layer as a PNG map.

use glam::{DVec2, Vec2, Vec3};

use super::colors::{Themed, tile_color};
use super::legend::Strip;
use super::picture::{Pixels, encode};
use super::region::stamps::Stamps;
use super::river_cover::{RiverCover, distance_to_segment};
use super::sheet::Sheet;
use super::{ExportOptions, Progress, counted};
use crate::base::math::smoothstep;
use crate::base::{Error, ErrorKind, Result};
use crate::map::color::{Color, bytes, rgb};
use crate::map::layers::{Layer, Surface};
use crate::map::{coast, motion};
use crate::planet::{Planet, Water};

/// Tiles get an outline once they are this many pixels wide.
const OUTLINED_PIXELS: f32 = 16.0;
const LONGEST_SIDE: usize = 16_384;
/// A region's hexes have so many pixels, unless that would make a side longer than the next.
const USUAL_HEX_PIXELS: f64 = 100.0;
const ROOMY_SIDE: f64 = 8192.0;
const ARROWS_ACROSS: usize = 48;

/// What lies in the middle of a pixel.
#[derive(Clone, Copy)]
struct Spot {
    point: Vec3,
    tile: usize,
    wet: bool,
}

struct Painter<'a> {
    planet: &'a Planet,
    options: &'a ExportOptions,
    sheet: Sheet,
    colors: Vec<Color>,
    /// On a region's terrain.
    stamps: Option<Stamps>,
    river_color: Color,
    rivers: RiverCover,
    /// The row above, the row being painted and the row below. A pixel off the map has no spot.
    spots: [Vec<Option<Spot>>; 3],
    /// For each square of the current band of rows, half its arrow, in pixels.
    arrows: Vec<Vec2>,
}

impl Painter<'_> {
    fn is_wet(&self, tile: usize) -> bool {
        self.planet.water[tile] != Water::None
    }

    fn spots_of(&self, row: usize) -> Vec<Option<Spot>> {
        let grid = &self.planet.grid;
        let spot = |point: Vec3| {
            let tile = grid.tile_at(point);
            let wet = match self.options.look.surface {
                Surface::Tiles => self.is_wet(tile),
                Surface::Smooth => {
                    grid.interpolate(grid.nearest(point), point, &|tile| Vec2::splat(self.is_wet(tile).into())).x > 0.5
                }
            };
            grid.holds(tile, point).then_some(Spot { point, tile, wet })
        };
        if row < self.sheet.height { self.sheet.row(row).map(|point| spot(point?)).collect() } else { Vec::new() }
    }

    /// The spot at an offset from a pixel of the row being painted.
    fn beside(&self, column: usize, x: isize, y: isize) -> Option<Spot> {
        *self.spots[(1 + y) as usize].get(column.checked_add_signed(x)?)?
    }

    /// Blends land only with land and water only with water, so that coasts stay sharp.
    fn smooth_color(&self, Spot { point, wet, .. }: Spot) -> Color {
        let (grid, near) = (&self.planet.grid, self.planet.grid.nearest(point));
        let weighted = |tile: usize| self.colors[tile].extend(1.0) * f32::from(self.is_wet(tile) == wet);
        let first = grid.interpolate(near, point, &|tile| Vec2::new(weighted(tile).x, weighted(tile).y));
        let last = grid.interpolate(near, point, &|tile| Vec2::new(weighted(tile).z, weighted(tile).w));
        first.extend(last.x) / last.y
    }

    fn with_arrow(&self, color: Color, square: usize, column: usize, row: usize) -> Color {
        let Some(&half) = self.arrows.get(column / square).filter(|half| **half != Vec2::ZERO) else { return color };
        let at = (Vec2::new((column % square) as f32, (row % square) as f32) - 0.5 * square as f32).extend(0.0);
        let barb = |side: f32| (half * 0.45 + half.perp() * (0.36 * side)).extend(0.0);
        let off = [-half.extend(0.0), barb(1.0), barb(-1.0)].map(|end| distance_to_segment(at, end, half.extend(0.0)));
        let (off, thick) = (off[0].min(off[1]).min(off[2]), 0.028 * square as f32);
        color
            .lerp(rgb(0x10141f), 0.8 * smoothstep(2.0 * thick + 0.7, 2.0 * thick - 0.7, off))
            .lerp(rgb(0xffffff), smoothstep(thick + 0.7, thick - 0.7, off))
    }

    fn row(&mut self, row: usize, out: &mut Vec<u8>) {
        let (planet, look, square) = (self.planet, &self.options.look, (self.sheet.width / ARROWS_ACROSS).max(12));
        if row.is_multiple_of(square) {
            let arrow = |point: Option<Vec3>| {
                let (point, middle) = point.zip(point.map(|point| self.sheet.place(point)))?;
                let flow = motion(planet, look.layer, look.month_index(), point)?;
                let way: DVec2 = self.sheet.place(point + flow.try_normalize()? * 1e-3) - middle;
                Some(way.as_vec2().try_normalize()? * square as f32 * (0.14 + 0.26 * flow.length().min(1.0).sqrt()))
            };
            let middles = self.sheet.row(row + square / 2).skip(square / 2).step_by(square);
            self.arrows = middles
                .map(|point| arrow(point).filter(|_| row + square <= self.sheet.height).unwrap_or_default())
                .collect();
        }
        let outlined = look.surface == Surface::Tiles && planet.grid.spacing() > OUTLINED_PIXELS * self.sheet.pixel();
        self.spots.rotate_left(1);
        self.spots[2] = self.spots_of(row + 1);
        for column in 0..self.sheet.width {
            let Some(spot @ Spot { point, tile, .. }) = self.beside(column, 0, 0) else {
                out.extend([0; 4]);
                continue;
            };
            let mut color = if look.surface == Surface::Smooth { self.smooth_color(spot) } else { self.colors[tile] };
            let is_another_tile = |x, y| self.beside(column, x, y).is_some_and(|other| other.tile != tile);
            if outlined && (is_another_tile(-1, 0) || is_another_tile(0, -1)) {
                color *= if self.stamps.is_some() { 0.72 } else { 0.9 };
            }
            // These two are pictures of the ground, in which water has its own colour.
            if !matches!(look.layer, Layer::Terrain | Layer::Ground) || self.stamps.is_some() {
                color = color
                    .lerp(coast::ink(color, look.layer), coast::cover(|x, y| Some(self.beside(column, x, y)?.wet)));
            }
            let offset =
                || (DVec2::new(column as f64, row as f64) + 0.5 - self.sheet.place(planet.grid.center(tile))).as_vec2();
            let offset = self.stamps.as_ref().map(|_| offset()).unwrap_or_default();
            color = self.stamps.as_ref().map_or(color, |stamps| stamps.with_symbol(color, tile, offset));
            if planet.river[tile] && look.layer.shows_rivers() {
                color = color.lerp(self.river_color, self.rivers.at(planet, tile, point, self.sheet.pixel()));
            }
            color = self.stamps.as_ref().map_or(color, |stamps| stamps.with_number(color, tile, offset));
            out.extend(bytes(self.with_arrow(color, square, column, row), 1.0));
        }
    }
}

/// The pixels from side to side of a region's hexes.
fn hex_pixels(planet: &Planet, options: &ExportOptions) -> f64 {
    let cells = (2.0 * planet.half_size() / planet.grid.spacing()).as_dvec2();
    match options.layout.hex_pixels {
        Some(pixels) => pixels.into(),
        None if options.was_given("width") => {
            planet.region.map_or(1.0, |region| f64::from(options.layout.width) * region.cell / region.size_km()[0])
        }
        None => (ROOMY_SIDE / cells.max_element()).floor().min(USUAL_HEX_PIXELS),
    }
}

/// What a virtual tabletop must be told, for its grid to lie on a region's.
pub fn grid_notice(planet: &Planet, options: &ExportOptions) -> String {
    let pixels = hex_pixels(planet, options);
    let Sheet { width, height, .. } = Sheet::of_hexes(planet, pixels);
    format!(
        "The map is {width} × {height} pixels. A hex is {} from top to bottom and {:.2} from corner to corner, and columns are {:.2} apart. \
         The first touches the top left corner, and the second column stands half a hex lower.",
        (pixels * 100.0).round() / 100.0,
        pixels * 2.0 / 3f64.sqrt(),
        pixels * 0.5 * 3f64.sqrt(),
    )
}

pub fn write(planet: &Planet, options: &ExportOptions, progress: Progress) -> Result<Vec<u8>> {
    let sheet = match planet.region {
        Some(_) => Sheet::of_hexes(planet, hex_pixels(planet, options)),
        None => Sheet::new(planet, options.layout.width, options.look.projection, options.layout.meridian)
            .about(options.layout.lat.unwrap_or(0.0)),
    };
    let (width, height) = (sheet.width, sheet.height);
    if width.max(height) > LONGEST_SIDE {
        let fault = format!(
            "the png would be {width} × {height} pixels, and a side may have at most {LONGEST_SIDE}: take fewer pixels a hex"
        );
        return Err(Error::new(ErrorKind::TooLarge, fault));
    }
    let is_crawl =
        planet.region.is_some() && options.look.layer == Layer::Terrain && options.look.surface == Surface::Tiles;
    let stamps = is_crawl.then(|| Stamps::new(planet, hex_pixels(planet, options) as f32)).flatten();
    let legend = || if stamps.is_some() { Stamps::legend(planet) } else { options.look.legend_for(planet) };
    let strip = options.layout.legend.then(|| Strip::new(&legend(), width));
    let themed = if is_crawl { Themed(None) } else { Themed::new(planet, options) };
    let color = |tile: usize| {
        if stamps.is_some() { Stamps::color(planet, options, tile) } else { tile_color(planet, options, &themed, tile) }
    };
    let colors = planet.grid.tiles().map(color).collect();
    let mut painter = Painter {
        planet,
        options,
        sheet,
        colors,
        stamps,
        river_color: themed.river(),
        rivers: RiverCover::default(),
        spots: Default::default(),
        arrows: Vec::new(),
    };
    painter.spots[2] = painter.spots_of(0);
    let rows = counted(height + strip.as_ref().map_or(0, Strip::height), progress);
    Ok(encode(width, rows, Pixels::Rgba, Vec::new(), &mut |row, out| match strip.as_ref().filter(|_| row >= height) {
        Some(strip) => out.extend(strip.row(row - height)),
        None => painter.row(row, out),
    }))
}
