//! Maps whose sea has a colour of its own.

use glam::Vec3;

use super::Sheet;
use super::sheet::{parting, quantile};

/// No colour that is farther than this from the sea's is sea.
const SEA_TINTS: f32 = 0.3;
/// A colour whose channels differ by less than this is nearly a grey.
const PLAIN: f32 = 0.15;
/// Snow is plain, and lighter than the sea by at least this.
const SNOW: f32 = 0.3;
/// A point on a colour that fills more than this share of the picture says that the guess was wrong, and not only short.
const MOST_ADDED: f32 = 0.2;

pub fn chroma(color: Vec3) -> f32 {
    color.max_element() - color.min_element()
}

/// From navy through teal to the palest sky, but not green or purple.
fn is_blue(color: Vec3) -> bool {
    color.z > color.x + 0.05 && color.z > color.y - 0.1 && color.y > color.x - 0.03
}

/// What is blue or transparent, if that is more than some share of the picture.
pub fn blue_sea(sheet: &Sheet, least_share: f32) -> Option<Vec<bool>> {
    let is_sea = sheet.each(|pixel| !sheet.is_opaque[pixel] || is_blue(sheet.colors[pixel]));
    if sheet.share(|pixel| is_sea[pixel]) <= least_share {
        return None;
    }
    // Snow is bluish too. Shallows as pale as it fade into the deep sea, where snow ends at an edge.
    let shades =
        (0..is_sea.len()).filter(|&pixel| is_sea[pixel] && sheet.is_opaque[pixel]).map(|pixel| sheet.shades[pixel]);
    let sea_shade = quantile(shades.collect(), 0.5);
    let is_pale = |pixel: usize| chroma(sheet.colors[pixel]) < PLAIN && sheet.shades[pixel] > sea_shade + SNOW;
    let is_edge = sheet.edges();
    let is_open =
        sheet.regions_with(&sheet.each(|pixel| is_sea[pixel] && !is_edge[pixel]), 0.3, |pixel| !is_pale(pixel));
    let by_open = sheet.widened(&is_open, 3);
    Some(sheet.each(|pixel| is_sea[pixel] && (by_open[pixel] || !is_pale(pixel))))
}

pub fn is_like(sheet: &Sheet, sea: Vec3) -> Vec<bool> {
    let distances = sheet.each(|pixel| sheet.colors[pixel].distance(sea).min(1.0));
    let nearest = parting(&distances).min(SEA_TINTS);
    sheet.each(|pixel| !sheet.is_opaque[pixel] || distances[pixel] <= nearest)
}

/// Takes a first guess at the sea. Lettering and drawn lines then take the side of what lies nearest them.
pub fn land(sheet: &Sheet, mut is_sea: Vec<bool>, pointed: &[usize]) -> Vec<bool> {
    for (index, &pixel) in pointed.iter().enumerate() {
        let is_like = is_like(sheet, sheet.colors[pixel]);
        if !is_sea[pixel] {
            let is_added = index > 0 || sheet.share(|pixel| is_like[pixel]) < MOST_ADDED;
            is_sea = sheet.each(|pixel| is_like[pixel] || is_added && is_sea[pixel]);
        } else if index == 0 {
            // Too much was taken for sea, then: a country may be blue as well.
            is_sea = sheet.regions_with(&is_sea, 0.05, |pixel| is_like[pixel]);
        }
    }
    let is_plain = sheet.each(|pixel| !is_sea[pixel] && chroma(sheet.colors[pixel]) < PLAIN);
    let is_lettering = sheet.thin_parts(&is_plain, sheet.thousandths(5));
    let mut sides = sheet.each(|pixel| (!is_lettering[pixel]).then(|| !is_sea[pixel]));
    sheet.grow(&mut sides);
    sheet.without_thin_lines(&sheet.each(|pixel| sides[pixel] == Some(true)))
}
