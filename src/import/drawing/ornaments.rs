//! Tells a legend's box and a compass rose from islands: each is full of detail, and too regular in its outline.

use glam::DVec2;

use super::Sheet;
use super::raster::Region;

/// In thousandths of the picture's longer side: the smallest ornament and the largest.
const SIZES: (usize, usize) = (35, 400);
/// The least share of an ornament's inner part that is edges.
const LEAST_DETAIL: f32 = 0.1;
/// The least share of its rectangle that a box fills.
const LEAST_BOX: f32 = 0.96;
/// The least shares of a rose, and of its edges, that a quarter turn lays on their like.
const LEAST_ROSE: (f32, f32) = (0.9, 0.55);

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
        let inner: Vec<usize> = own.iter().copied().filter(|&pixel| !by_shore[pixel]).collect();
        let details: Vec<usize> = inner.iter().copied().filter(|&pixel| is_edge[pixel]).collect();
        let turned = quarter_turn(sheet, &own);
        let kept = |pixels: &[usize], is_kept: &dyn Fn(usize) -> bool| {
            pixels.iter().filter(|&&pixel| turned(pixel).is_some_and(is_kept)).count() as f32 / pixels.len() as f32
        };
        let is_box = own.len() as f32 > LEAST_BOX * rectangle.len() as f32;
        let is_rose = kept(&own, &|pixel| of_pixel[pixel] == Some(index)) > LEAST_ROSE.0
            && kept(&details, &|pixel| is_edge[pixel]) > LEAST_ROSE.1;
        details.len() as f32 > LEAST_DETAIL * inner.len() as f32 && (is_box || is_rose)
    };
    let is_ornament: Vec<bool> = (0..).zip(&lands).map(is_ornament).collect();
    sheet.each(|pixel| is_land[pixel] && of_pixel[pixel].is_some_and(|land| !is_ornament[land as usize]))
}

/// Gives the pixel that another goes to when a shape is turned about its middle, if that is on the sheet.
fn quarter_turn(sheet: &Sheet, shape: &[usize]) -> impl Fn(usize) -> Option<usize> + use<> {
    let size = DVec2::new(sheet.width as f64, sheet.height as f64);
    let width = sheet.width;
    let place = move |pixel: usize| DVec2::new((pixel % width) as f64, (pixel / width) as f64);
    let middle = shape.iter().map(|&pixel| place(pixel)).sum::<DVec2>() / shape.len() as f64;
    move |pixel| {
        let turned = (middle + (place(pixel) - middle).perp()).round();
        (turned.min_element() >= 0.0 && turned.cmplt(size).all()).then(|| turned.y as usize * width + turned.x as usize)
    }
}
