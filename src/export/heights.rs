//! Heights over the full 16 bits: 0 is the lowest tile and 65,535 the highest.

use glam::{DVec2, Vec2};

use super::picture::{Pixels, encode};
use super::region::ground;
use super::sheet::Sheet;
use super::{Export, ExportOptions, Progress, counted};
use crate::import::{RANGE_KEYWORD, WHOLE_PLANET_KEYWORD};
use crate::map::projection::Projection;
use crate::planet::Planet;

/// A height as 16 bits, in a file that runs from the lowest to the highest.
pub fn code(metres: f32, lowest: f64, highest: f64) -> u16 {
    let step = ((highest - lowest) / 65_535.0).max(1e-9);
    let code = ((f64::from(metres) - lowest) / step).round();
    // Rounding must not turn land into sea, or sea into land.
    let (was_land, is_land) = (metres > 0.0, lowest + code * step > 0.0);
    (code + f64::from(was_land) - f64::from(is_land)) as u16
}

struct Heights<'a> {
    planet: &'a Planet,
    sheet: Sheet,
    lowest: f64,
    highest: f64,
}

impl<'a> Heights<'a> {
    fn new(planet: &'a Planet, options: &ExportOptions) -> Self {
        let mut sheet = Sheet::new(planet, options.layout.width, Projection::Equirectangular, options.layout.meridian);
        if let Some(height) = options.layout.height {
            sheet = sheet.with_height(height as usize);
        }
        let (lowest, highest) = planet.height_range();
        Self { planet, sheet, lowest: lowest.into(), highest: highest.into() }
    }

    /// Slopes run from centre to centre. The four pixels around a centre hold its very height, so it imports unchanged.
    fn row(&self, row: usize) -> impl Iterator<Item = u16> {
        let (grid, width) = (&self.planet.grid, self.sheet.width as f64);
        let roomy = self.sheet.pixel() < 0.4 * grid.spacing();
        let mut near = (usize::MAX, DVec2::ZERO);
        self.sheet.row(row).enumerate().map(move |(column, point)| {
            let point = point.unwrap_or(glam::Vec3::Z);
            let tile = grid.nearest(point);
            if tile != near.0 {
                near = (tile, self.sheet.place(grid.center(tile)));
            }
            let off = (DVec2::new(column as f64, row as f64) + 0.5 - near.1).abs();
            let value = |tile: usize| Vec2::splat(self.planet.elevation[tile]);
            let at_centre = roomy && off.x.min(width - off.x) <= 1.0 && off.y <= 1.0;
            code(
                if at_centre { value(tile).x } else { grid.interpolate(tile, point, &value).x },
                self.lowest,
                self.highest,
            )
        })
    }
}

pub fn png(planet: &Planet, options: &ExportOptions, progress: Progress) -> Vec<u8> {
    let heights = Heights::new(planet, options);
    let mut notes = vec![(RANGE_KEYWORD, format!("{} {}", heights.lowest, heights.highest))];
    if options.layout.height.is_some() && !planet.is_local() {
        notes.push((WHOLE_PLANET_KEYWORD, "whole".into()));
    }
    encode(heights.sheet.width, counted(heights.sheet.height, progress), Pixels::Grey16, notes, &mut |row, bytes| {
        bytes.extend(heights.row(row).flat_map(u16::to_be_bytes));
    })
}

pub fn r16(planet: &Planet, options: &ExportOptions, progress: Progress) -> Vec<u8> {
    let heights = Heights::new(planet, options);
    let mut file = Vec::with_capacity(2 * heights.sheet.width * heights.sheet.height);
    counted(heights.sheet.height, progress).for_each(|row| file.extend(heights.row(row).flat_map(u16::to_le_bytes)));
    file
}

/// What another program must be told to read a file of heights. R16 has no header, and editors may drop a PNG's text.
pub fn notice(planet: &Planet, format: Export, options: &ExportOptions) -> Option<String> {
    let layout = match format {
        Export::Heightmap => "16-bit grey",
        Export::R16 => "16-bit unsigned, little-endian (Windows byte order), with no header",
        _ => return None,
    };
    let (width, height, lowest, highest, side) = if let Some(region) = planet.region {
        let ([width, height], side_m, (lowest, highest)) = ground::measures(planet, region, options)?;
        (width, height, lowest.into(), highest.into(), format!(" They cover a square {side_m:.0} m wide."))
    } else {
        let Heights { sheet: Sheet { width, height, .. }, lowest, highest, .. } = Heights::new(planet, options);
        (width, height, lowest, highest, String::new())
    };
    let sea_level = (-lowest / (highest - lowest).max(1e-9)).clamp(0.0, 1.0);
    Some(format!(
        "The heights are {width} × {height}, {layout}, north row first. \
         Lowest (0) is {lowest:.3} m, highest (65535) is {highest:.3} m, and sea level is {sea_level:.5} of the way up.{side}"
    ))
}
