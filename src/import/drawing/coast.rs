//! From the land on a sheet to each place's distance from the coast, over the whole globe.

use std::f32::consts::{PI, TAU};

use super::Sheet;
use crate::base::Result;
use crate::base::math::EARTH_RADIUS_KM;
use crate::import::placing::Placing;
use crate::recipe::Heightmap;

/// The fewest and the most cells round the equator.
const WIDTHS: (usize, usize) = (1024, 2048);
/// The generator cares for no greater distance, and a map that is mostly one value packs well.
const FARTHEST_KM: f32 = 600.0;

/// km inland, and offshore where they are negative.
pub fn coast_km(sheet: &Sheet, is_land: &[bool], placing: &Placing) -> Result<Heightmap> {
    let width = placing.pixels_around().next_multiple_of(2).clamp(WIDTHS.0, WIDTHS.1);
    let softened = softened(sheet.each(|pixel| f32::from(is_land[pixel])), sheet.width, false);
    let is_land = placing.spread(&softened, sheet.width, width, |land, outside| land > 0.5 && outside == 0.0);
    let signed =
        distances_km(&is_land, width).into_iter().zip(&is_land).map(|(km, &is_land)| if is_land { km } else { -km });
    let km = self::softened(signed.collect(), width, true).into_iter().map(|km| (2.0 * km).round() / 2.0);
    Heightmap::new(width, width / 2, km.collect())
}

/// Blends each cell with its neighbours, which takes the stairs out of a coast.
fn softened(mut values: Vec<f32>, width: usize, wraps: bool) -> Vec<f32> {
    for is_across in [true, false] {
        let beside = |cell: usize| match (is_across, cell % width) {
            (false, _) => {
                [cell.checked_sub(width).unwrap_or(cell), if cell + width < values.len() { cell + width } else { cell }]
            }
            (true, column) if wraps => [width - 1, 1].map(|step| cell - column + (column + step) % width),
            (true, column) => [cell - usize::from(column > 0), cell + usize::from(column + 1 < width)],
        };
        let blended =
            |cell: usize| 0.6 * values[cell] + 0.2 * beside(cell).map(|next| values[next]).iter().sum::<f32>();
        values = (0..values.len()).map(blended).collect();
    }
    values
}

/// Two sweeps, down the map and up it. Each cell takes the distance of a neighbour that has been swept, plus the step from
/// there, which is shorter toward the poles. Each row is gone along both ways, and past the date line.
fn distances_km(is_land: &[bool], width: usize) -> Vec<f32> {
    let (height, step_km) = (width / 2, TAU * EARTH_RADIUS_KM / width as f32);
    let mut km = vec![FARTHEST_KM; is_land.len()];
    let mut offer = |cell: usize, from: usize, step_km: f32| {
        let offered = if is_land[cell] == is_land[from] { km[from] + step_km } else { 0.5 * step_km };
        km[cell] = if offered < km[cell] { offered } else { km[cell] };
    };
    for (row, last_row) in (1..height).map(|row| (row, row - 1)).chain((0..height - 1).rev().map(|row| (row, row + 1)))
    {
        let across_km = step_km * libm::sinf(PI * (row as f32 + 0.5) / height as f32);
        let slant_km = (across_km * across_km + step_km * step_km).sqrt();
        let cell = |row: usize, column: usize| row * width + column % width;
        for column in width..2 * width {
            offer(cell(row, column), cell(last_row, column), step_km);
            offer(cell(row, column), cell(last_row, column - 1), slant_km);
            offer(cell(row, column), cell(last_row, column + 1), slant_km);
        }
        let columns = 0..width + width / 4;
        columns.clone().for_each(|column| offer(cell(row, column + 1), cell(row, column), across_km));
        columns.rev().for_each(|column| offer(cell(row, column), cell(row, column + 1), across_km));
    }
    km
}
