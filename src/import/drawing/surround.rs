//! Finds what lies round a map and is no part of it: a margin, a frame, or the table in a photograph.
//!
//! The picture falls into patches of even colour. The smaller ones at its edge are a surround if what they leave has
//! straight or evenly curved sides, as no coast has. The surround and the line inside it are then painted over with the
//! nearest colours of the map, so that the map seems to fill the picture. That is done again for each further frame.

use std::ops::Range;

use super::Sheet;

const MOST_FRAMES: usize = 4;
/// The least share of the picture that a map fills, and the least that a further frame leaves of it.
const LEAST_MAP: f32 = 0.35;
const LEAST_WITHIN_FRAME: f32 = 0.8;
/// A table shows in at most four corners. More patches along the edge are the cells of a grid.
const MOST_PATCHES: usize = 4;
/// In thousandths of the picture's longer side: how far a side may fall short of straight on average, and the thickest
/// line of a frame.
const CROOKED: usize = 3;
const FRAME_LINE: usize = 6;

/// A picture without its surround.
pub struct Unframed {
    pub sheet: Sheet,
    pub is_map: Vec<bool>,
    /// Whether the surround lay along nearly all of the picture's edge.
    pub is_ring: bool,
}

/// Nothing if the picture has no surround.
pub fn unframed(picture: &Sheet) -> Option<Unframed> {
    let (is_edge, border) = (picture.edges(), picture.border());
    let (mut is_map, mut ring) = (picture.each(|_| true), None);
    for _ in 0..MOST_FRAMES {
        let Some(within) = within_surround(picture, &is_edge, &is_map, ring.is_none()) else { break };
        ring = ring.or(Some(4 * border.iter().filter(|&&pixel| within[pixel]).count() < border.len()));
        let outside = picture.widened(&picture.each(|pixel| !within[pixel]), picture.thousandths(FRAME_LINE));
        is_map = picture.each(|pixel| !outside[pixel]);
    }
    let mut nearest = picture.each(|pixel| is_map[pixel].then_some(pixel));
    let is_ring = ring?;
    picture.grow(&mut nearest);
    Some(Unframed { sheet: picture.rearranged(&nearest.into_iter().collect::<Option<Vec<_>>>()?), is_map, is_ring })
}

/// What is left of a map without the patches along its rim, if those are a surround.
fn within_surround(sheet: &Sheet, is_edge: &[bool], is_map: &[bool], is_first: bool) -> Option<Vec<bool>> {
    let (of_pixel, patches) = sheet.regions(&sheet.each(|pixel| is_map[pixel] && !is_edge[pixel]));
    let map_share = sheet.share(|pixel| is_map[pixel]);
    let most_pixels = (1.0 - LEAST_MAP) * map_share * is_map.len() as f32;
    let largest = patches.iter().map(|patch| patch.pixels).max()?;
    let (mut on_rim, mut rim) = (vec![0; patches.len()], 0);
    for pixel in (0..is_map.len()).filter(|&pixel| is_map[pixel]) {
        if sheet.beside(pixel).filter(|&next| is_map[next]).count() < 4 {
            rim += 1;
            of_pixel[pixel].into_iter().for_each(|patch| on_rim[patch as usize] += 1);
        }
    }
    // A margin may be the largest patch of a busy map. Then it has the whole rim.
    let is_surround = |patch: usize| {
        let is_margin = 10 * on_rim[patch] > 9 * rim && (patches[patch].pixels as f32) < most_pixels;
        on_rim[patch] > 0 && (patches[patch].pixels < largest || is_margin)
    };
    let long_patches = (0..patches.len()).filter(|&patch| is_surround(patch) && 100 * on_rim[patch] > rim).count();
    let is_left = sheet.each(|pixel| is_map[pixel] && of_pixel[pixel].is_none_or(|patch| !is_surround(patch as usize)));
    if !is_first {
        return regular_part(sheet, &is_left, LEAST_WITHIN_FRAME * map_share..0.995 * map_share);
    }
    let by_patches = (long_patches <= MOST_PATCHES).then(|| regular_part(sheet, &is_left, LEAST_MAP..0.995)).flatten();
    // A table with a strong grain has no even patches. Then the map is its largest patch, with all that this encloses.
    by_patches.or_else(|| {
        let is_other = sheet.each(|pixel| of_pixel[pixel].is_none_or(|patch| patches[patch as usize].pixels < largest));
        let is_outside = sheet.regions_with(&is_other, 0.0, |pixel| sheet.beside(pixel).count() < 4);
        regular_part(sheet, &sheet.each(|pixel| !is_outside[pixel]), LEAST_MAP..0.995)
    })
}

/// The main part of a shape, if its sides are regular and its share of the picture is in a range.
fn regular_part(sheet: &Sheet, is_left: &[bool], shares: Range<f32>) -> Option<Vec<bool>> {
    // Ticks on a frame and the grain of a table stick out from it.
    let is_thin = sheet.thin_parts(is_left, sheet.thousandths(FRAME_LINE));
    let (of_pixel, parts) = sheet.regions(&sheet.each(|pixel| is_left[pixel] && !is_thin[pixel]));
    let (main, part) = (0..).zip(&parts).max_by_key(|(_, part)| part.pixels)?;
    let within = sheet.each(|pixel| of_pixel[pixel] == Some(main));
    let outline = (0..within.len()).filter(|&pixel| within[pixel] && sheet.beside(pixel).any(|next| !within[next]));
    let is_straight = hull_pixels(sheet, &within)
        < part.pixels + outline.count().min(2 * (sheet.width + sheet.height)) * sheet.thousandths(CROOKED);
    (is_straight && shares.contains(&sheet.share(|pixel| within[pixel]))).then_some(within)
}

/// The area of the smallest convex shape round a shape, which must be in one piece.
fn hull_pixels(sheet: &Sheet, shape: &[bool]) -> usize {
    let ends = |row: &[bool]| Some([row.iter().position(|&is_in| is_in)?, row.iter().rposition(|&is_in| is_in)? + 1]);
    let rows: Vec<[usize; 2]> = shape.chunks(sheet.width).filter_map(ends).collect();
    let rightward = area_under_string(rows.iter().map(|[_, right]| *right as f64));
    let leftward = area_under_string(rows.iter().map(|[left, _]| -(*left as f64)));
    (rightward + leftward) as usize
}

/// The area under a string that is pulled tight over posts of some heights, which stand 1 apart.
fn area_under_string(heights: impl Iterator<Item = f64>) -> f64 {
    let mut touched: Vec<(f64, f64)> = Vec::new();
    for post in (0..).map(f64::from).zip(heights) {
        let slope = |from: (f64, f64), to: (f64, f64)| (to.1 - from.1) / (to.0 - from.0);
        while matches!(touched[..], [.., before, last] if slope(before, last) <= slope(before, post)) {
            touched.pop();
        }
        touched.push(post);
    }
    touched.windows(2).map(|pair| (pair[1].0 - pair[0].0) * pair[0].1.midpoint(pair[1].1)).sum()
}
