//! Tells a legend's box and a compass rose from islands: each is full of detail, and too regular in its outline.

use super::Sheet;
use super::raster::Region;

/// In thousandths of the picture's longer side: the smallest ornament and the largest.
const SIZES: (usize, usize) = (35, 400);
/// The least share of an ornament's inner part that is edges.
const LEAST_DETAIL: f32 = 0.1;
/// The least share of its rectangle that a box fills, and of a rose that a quarter turn lays on the rose again.
const LEAST_BOX: f32 = 0.96;
const LEAST_ROSE: f32 = 0.9;

pub fn without_ornaments(sheet: &Sheet, is_land: &[bool]) -> Vec<bool> {
    // Letters and swatches leave holes in them.
    let (of_sea, seas) = sheet.regions(&sheet.each(|pixel| !is_land[pixel]));
    let is_hole = |sea: u32| seas[sea as usize].longer_side() < 2 * sheet.thousandths(SIZES.0);
    let (of_pixel, lands) = sheet.regions(&sheet.each(|pixel| of_sea[pixel].is_none_or(is_hole)));
    let by_shore = sheet.widened(&sheet.each(|pixel| of_pixel[pixel].is_none()), sheet.thousandths(4));
    let is_edge = sheet.edges();
    let is_ornament = |(index, land): (u32, &Region)| {
        if !(sheet.thousandths(SIZES.0)..sheet.thousandths(SIZES.1)).contains(&land.longer_side()) {
            return false;
        }
        let rectangle: Vec<usize> = land.rectangle(sheet.width).collect();
        let own: Vec<usize> = rectangle.iter().copied().filter(|&pixel| of_pixel[pixel] == Some(index)).collect();
        let inner = own.iter().filter(|&&pixel| !by_shore[pixel]);
        let detail = inner.clone().filter(|&&pixel| is_edge[pixel]).count() as f32 / inner.count() as f32;
        let is_box = own.len() as f32 > LEAST_BOX * rectangle.len() as f32;
        let is_own = |pixel: usize| of_pixel.get(pixel) == Some(&Some(index));
        detail > LEAST_DETAIL && (is_box || share_kept_by_turning(sheet.width, &own, is_own) > LEAST_ROSE)
    };
    let is_ornament: Vec<bool> = (0..).zip(&lands).map(is_ornament).collect();
    sheet.each(|pixel| is_land[pixel] && of_pixel[pixel].is_some_and(|land| !is_ornament[land as usize]))
}

/// The share of a shape that a quarter turn about its middle lays on the shape.
fn share_kept_by_turning(width: usize, shape: &[usize], is_in: impl Fn(usize) -> bool) -> f32 {
    let mean =
        |part: &dyn Fn(usize) -> usize| shape.iter().map(|&pixel| part(pixel) as f64).sum::<f64>() / shape.len() as f64;
    let (column, row) = (mean(&|pixel| pixel % width), mean(&|pixel| pixel / width));
    let turned = |pixel: usize| {
        let (across, down) = ((pixel % width) as f64 - column, (pixel / width) as f64 - row);
        (row + across).round() as usize * width + (column - down).round() as usize
    };
    shape.iter().filter(|&&pixel| is_in(turned(pixel))).count() as f32 / shape.len() as f32
}
