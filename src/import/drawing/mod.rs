//! Finds the land in a map as people draw them.
//!
//! A frame, a margin or a table is set aside first. The styles are then tried from the surest sign to the least sure: a blue
//! sea, lines that enclose regions, a shape on transparency, other colours, and two tones of grey. A picture that fits none
//! is a heightmap.

mod coast;
mod colors;
mod ink;
mod lines;
mod ornaments;
mod raster;
mod sheet;
mod surround;

pub use coast::coast_km;
pub use sheet::{Preview, Sheet};

use ink::Inked;
use sheet::parting;
use surround::Unframed;

/// A picture is coloured if more than the second share of it has channels that differ by more than the first.
const COLORED: (f32, f32) = (0.12, 0.04);
/// The least share of a picture that is its sea, if that is blue or transparent. Less blue is ink, or rivers.
const LEAST_SEA: f32 = 0.1;
/// The least share of a picture that is land, if what lies round that is a surround.
const LEAST_LAND_IN_SURROUND: f32 = 0.03;
/// Shades whose middle half spans less than the first are one flat tone, and more than the second a range of heights.
const FLAT: (f32, f32) = (0.008, 0.03);

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Colored,
    Lines,
    Silhouette,
}

impl Style {
    pub fn name(self) -> &'static str {
        match self {
            Self::Colored => "a coloured map",
            Self::Lines => "lines drawn round the land",
            Self::Silhouette => "a silhouette",
        }
    }
}

pub struct Drawing {
    pub style: Style,
    /// For each pixel.
    pub is_land: Vec<bool>,
    /// Whether a long line lies in the sea, which may be a coast that did not close.
    pub has_open_line: bool,
}

/// Nothing if the picture looks like heights.
pub fn read(sheet: &Sheet, sea_points: &[[f32; 2]]) -> Option<Drawing> {
    let pointed: Vec<usize> = sea_points.iter().map(|&point| sheet.pixel_at(point)).collect();
    let within_surround = |Unframed { sheet, is_map, is_ring }: Unframed| {
        let drawing = by_style(&sheet, &pointed)?;
        let is_land = sheet.each(|pixel| drawing.is_land[pixel] && is_map[pixel]);
        // With nothing much inside, the regular shape was itself the land. A band along one side may be land too.
        let is_map = sheet.share(|pixel| is_land[pixel]) > LEAST_LAND_IN_SURROUND;
        (is_map && (is_ring || drawing.style == Style::Lines)).then_some(Drawing { is_land, ..drawing })
    };
    let drawing = surround::unframed(sheet).and_then(within_surround).or_else(|| by_style(sheet, &pointed))?;
    Some(Drawing { is_land: ornaments::without_ornaments(sheet, &drawing.is_land), ..drawing })
}

fn by_style(sheet: &Sheet, pointed: &[usize]) -> Option<Drawing> {
    let drawing = |style: Style, is_land: Vec<bool>| Some(Drawing { style, is_land, has_open_line: false });
    let transparent = sheet.share(|pixel| !sheet.is_opaque[pixel]);
    if let Some(is_sea) =
        colors::blue_sea(sheet, transparent + LEAST_SEA * (1.0 - transparent)).filter(|_| transparent < 0.75)
    {
        return drawing(Style::Colored, colors::land(sheet, is_sea, pointed));
    }
    if let Some(Inked { is_land, has_open_line }) = ink::read(sheet, transparent > LEAST_SEA, pointed) {
        return Some(Drawing { style: Style::Lines, is_land, has_open_line });
    }
    let is_colored =
        sheet.share(|pixel| colors::chroma(sheet.colors[pixel]) > COLORED.0) > COLORED.1 * (1.0 - transparent);
    let is_land = if transparent > LEAST_SEA {
        let is_heights = !is_colored && spread(sheet, |pixel| sheet.is_opaque[pixel]) > FLAT.1;
        (!is_heights).then(|| sheet.is_opaque.clone())?
    } else if is_colored {
        let sea = pointed.first().map_or_else(|| sheet.color_of_the_border(), |&pixel| sheet.colors[pixel]);
        return drawing(Style::Colored, colors::land(sheet, colors::is_like(sheet, sea), pointed));
    } else {
        two_tones(sheet)?
    };
    let is_swapped = pointed.last().is_some_and(|&pixel| is_land[pixel]);
    drawing(Style::Silhouette, sheet.without_thin_lines(&sheet.each(|pixel| is_land[pixel] != is_swapped)))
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
    let light_votes = sheet.votes().into_iter().zip(&is_light).filter(|(_, is_light)| **is_light);
    let is_sea_light = light_votes.map(|(votes, _)| f64::from(votes)).sum::<f64>() > 1.5;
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
