//! Finds the land in a map as people draw them.
//!
//! The styles are tried from the surest sign to the least sure: a blue sea, lines that enclose regions, a shape on
//! transparency, other colours, and two tones of grey. A picture that fits none is a heightmap.

mod coast;
mod ink;
mod raster;
mod sheet;

pub use coast::coast_km;
pub use sheet::{Preview, Sheet};

use glam::Vec3;

/// A picture is coloured if more than the second share of it has channels that differ by more than the first.
const COLORED: (f32, f32) = (0.12, 0.04);
/// The least share of a picture that is its sea, if that is blue or transparent. Less blue is ink, or rivers.
const LEAST_SEA: f32 = 0.1;
/// No colour that is farther than this from the sea's is sea.
const SEA_TINTS: f32 = 0.3;
/// Shades whose middle half spans less than the first are one flat tone, and more than the second a range of heights.
const FLAT: (f32, f32) = (0.008, 0.03);

/// The style's name, and whether each pixel is land. Nothing if the picture looks like heights.
pub fn read(sheet: &Sheet, sea_points: &[[f32; 2]]) -> Option<(&'static str, Vec<bool>)> {
    let pointed: Vec<usize> = sea_points.iter().map(|&point| sheet.pixel_at(point)).collect();
    let is_blue = sheet.each(|pixel| !sheet.is_opaque[pixel] || is_blue(sheet.colors[pixel]));
    let transparent = sheet.share(|pixel| !sheet.is_opaque[pixel]);
    if sheet.share(|pixel| is_blue[pixel]) > transparent + LEAST_SEA * (1.0 - transparent) && transparent < 0.75 {
        return Some(("a coloured map", by_color(sheet, is_blue, &pointed)));
    }
    if let Some(is_land) = ink::read(sheet, transparent > LEAST_SEA, &pointed) {
        return Some(("lines drawn round the land", is_land));
    }
    let is_colored = |pixel: usize| sheet.colors[pixel].max_element() - sheet.colors[pixel].min_element() > COLORED.0;
    let is_colored = sheet.share(is_colored) > COLORED.1 * (1.0 - transparent);
    let is_land = if transparent > LEAST_SEA {
        let is_heights = !is_colored && spread(sheet, |pixel| sheet.is_opaque[pixel]) > FLAT.1;
        (!is_heights).then(|| sheet.is_opaque.clone())?
    } else if is_colored {
        let sea = pointed.first().map_or_else(|| sheet.color_of_the_border(), |&pixel| sheet.colors[pixel]);
        return Some(("a coloured map", by_color(sheet, is_like(sheet, sea), &pointed)));
    } else {
        two_tones(sheet)?
    };
    let is_swapped = pointed.last().is_some_and(|&pixel| is_land[pixel]);
    Some(("a silhouette", sheet.without_thin_lines(&sheet.each(|pixel| is_land[pixel] != is_swapped))))
}

/// From navy through teal to the palest sky, but not green or purple.
fn is_blue(color: Vec3) -> bool {
    color.z > color.x + 0.05 && color.z > color.y - 0.1 && color.y > color.x - 0.03
}

fn is_like(sheet: &Sheet, sea: Vec3) -> Vec<bool> {
    let distances = sheet.each(|pixel| sheet.colors[pixel].distance(sea).min(1.0));
    let nearest = parting(&distances).min(SEA_TINTS);
    sheet.each(|pixel| !sheet.is_opaque[pixel] || distances[pixel] <= nearest)
}

/// Takes a first guess at the sea. Lettering and drawn lines then take the side of what lies nearest them.
fn by_color(sheet: &Sheet, mut is_sea: Vec<bool>, pointed: &[usize]) -> Vec<bool> {
    for (index, &pixel) in pointed.iter().enumerate() {
        if !is_sea[pixel] {
            let is_like = is_like(sheet, sheet.colors[pixel]);
            // A first point on a colour that fills much of the picture says that the guess was wrong, and not only short.
            let is_added = index > 0 || sheet.share(|pixel| is_like[pixel]) < 2.0 * LEAST_SEA;
            is_sea = sheet.each(|pixel| is_like[pixel] || is_added && is_sea[pixel]);
        }
    }
    let is_plain =
        |pixel: usize| !is_sea[pixel] && sheet.colors[pixel].max_element() - sheet.colors[pixel].min_element() < 0.15;
    let is_lettering = sheet.thin_parts(&sheet.each(is_plain), sheet.thousandths(5));
    // A plain margin all round the map is no land.
    let (plains, _) = sheet.regions(&sheet.each(is_plain));
    let border = sheet.border();
    let in_margin = border.iter().filter(|&&pixel| plains[pixel] == plains[0]).count();
    let margin = plains[0].filter(|_| 10 * in_margin > 9 * border.len());
    let mut sides = sheet
        .each(|pixel| (!is_lettering[pixel]).then(|| !is_sea[pixel] && (margin.is_none() || plains[pixel] != margin)));
    sheet.grow(&mut sides);
    sheet.without_thin_lines(&sheet.each(|pixel| sides[pixel] == Some(true)))
}

/// The land of a grey picture that is dark and light with little between. The tone with more of the border is the sea.
fn two_tones(sheet: &Sheet) -> Option<Vec<bool>> {
    // A shadow takes the same share from both tones, so they are parted on a scale that is nearer to ratios.
    let tones = sheet.each(|pixel| sheet.shades[pixel].max(0.0).sqrt());
    let level = parting(&tones);
    let is_light = sheet.each(|pixel| tones[pixel] > level);
    let [dark, light] = [false, true].map(|side| quartiles(sheet, |pixel| is_light[pixel] == side));
    let [dark_spread, light_spread] = [dark, light].map(|[low, _, high]| high - low);
    let contrast = light[1].sqrt() - dark[1].sqrt();
    let between = sheet.share(|pixel| (tones[pixel] - level).abs() < contrast / 8.0);
    let is_flat = dark_spread.max(light_spread) <= FLAT.1;
    // A photograph shades both tones. Only a heightmap has a flat sea under land of many shades.
    let is_photograph = dark_spread >= FLAT.0 && light[1] > 2.5 * dark[1] && between < 0.02;
    let is_grainy = light_spread <= FLAT.1 && light[1] > 2.5 * dark[1] && between < 0.02;
    if !(is_flat && contrast > 0.08 && between < 0.06 || is_photograph || is_grainy) {
        return None;
    }
    let border = sheet.border();
    let light_border = border.iter().filter(|&&pixel| is_light[pixel]).count() as f32 / border.len() as f32;
    let is_sea_light = 2.0 * light_border + sheet.share(|pixel| is_light[pixel]) > 1.5;
    Some(sheet.each(|pixel| sheet.is_opaque[pixel] && is_light[pixel] != is_sea_light))
}

/// The shades that a quarter, a half and three quarters of some pixels lie below.
fn quartiles(sheet: &Sheet, counts: impl Fn(usize) -> bool) -> [f32; 3] {
    let shades: Vec<f32> =
        (0..sheet.shades.len()).filter(|&pixel| counts(pixel)).map(|pixel| sheet.shades[pixel]).collect();
    [0.25, 0.5, 0.75].map(|share| sheet::quantile(shades.clone(), share))
}

fn spread(sheet: &Sheet, counts: impl Fn(usize) -> bool) -> f32 {
    let [low, _, high] = quartiles(sheet, counts);
    high - low
}

/// The level that best parts some values from 0 to 1 into two groups (Otsu 1979): halfway between those groups' means.
fn parting(values: &[f32]) -> f32 {
    let mut counts = [0.0; 256];
    values.iter().for_each(|value| counts[((value * 255.0).round() as usize).min(255)] += 1.0);
    let (all, sum) =
        (values.len() as f64, counts.iter().zip(0..).map(|(count, bin)| count * f64::from(bin)).sum::<f64>());
    let (mut below, mut sum_below, mut best) = (0.0, 0.0, (0.0, 0.0));
    for (count, bin) in counts.iter().zip(0..) {
        (below, sum_below) = (below + count, sum_below + count * f64::from(bin));
        let means = (sum_below / below, (sum - sum_below) / (all - below));
        let variance = below * (all - below) * (means.1 - means.0) * (means.1 - means.0);
        if variance > best.0 {
            best = (variance, means.0.midpoint(means.1));
        }
    }
    (best.1 / 255.0) as f32
}
