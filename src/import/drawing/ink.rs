//! Maps whose coasts are only lines.
//!
//! The lines are thickened at their loose ends until small gaps close, and what is left falls into regions, which grow back to the middle of
//! the lines. The sea is the large region at the picture's edge, with the narrow bands of any ripples. Every other is land,
//! unless it lies wholly within one region of land, which makes it a lake.

use std::collections::BTreeSet;

use super::Sheet;
use super::lines::{self, GAP, Lines};
use super::raster::Region;

/// A drawing has at most the first share of ink, and its lines enclose at least the second.
const MOST_INK: f32 = 0.3;
const LEAST_LAND: f32 = 0.01;
/// In thousandths of the picture's longer side: the widest band between ripples, and a line too long to be an ornament.
const RIPPLE: usize = 14;
const LONG_LINE: usize = 120;

pub struct Inked {
    pub is_land: Vec<bool>,
    /// Whether a long line lies in the sea, which may be a coast that did not close.
    pub has_open_line: bool,
}

/// Nothing if the picture is no such drawing. `pointed` are pixels that are sea.
pub fn read(sheet: &Sheet, is_on_transparency: bool, pointed: &[usize]) -> Option<Inked> {
    let is_ink = if is_on_transparency { sheet.is_touched.clone() } else { lines::on_paper(sheet)? };
    let is_thin = sheet.thin_parts(&is_ink, sheet.thousandths(GAP));
    let (ink, thin) = (sheet.share(|pixel| is_ink[pixel]), sheet.share(|pixel| is_thin[pixel]));
    if ink > MOST_INK || thin < 0.75 * ink {
        return None;
    }
    let Lines { is_line, thickened } = lines::coasts(sheet, &is_ink);
    let gently = within_lines(sheet, &is_line, &thickened, pointed);
    if gently.as_ref().is_some_and(|inked| !inked.has_open_line) {
        return gently;
    }
    // A gap's ends may be too untidy to be found. Thickening every line closes it, at the cost of the straits.
    let firmly = within_lines(sheet, &is_line, &sheet.widened(&is_line, sheet.thousandths(GAP)), pointed);
    if gently.is_none() || firmly.as_ref().is_some_and(|inked| !inked.has_open_line) { firmly } else { gently }
}

/// Nothing if the lines enclose too little.
fn within_lines(sheet: &Sheet, is_line: &[bool], thickened: &[bool], pointed: &[usize]) -> Option<Inked> {
    let (of_pixel, regions) = enclosed(sheet, is_line, thickened)?;
    let is_land = land_among(sheet, is_line, &of_pixel, &regions, &[]);
    if sheet.share(|pixel| is_land[of_pixel[pixel]]) < LEAST_LAND {
        return None;
    }
    let is_land = land_among(sheet, is_line, &of_pixel, &regions, pointed);
    let is_land = sheet.each(|pixel| is_land[of_pixel[pixel]]);
    let by_land = sheet.widened(&is_land, 3 * sheet.thousandths(RIPPLE));
    let (_, strays) = sheet.regions(&sheet.widened(&sheet.each(|pixel| is_line[pixel] && !by_land[pixel]), 1));
    let is_long = |line: &Region| line.shorter_side() > sheet.thousandths(LONG_LINE);
    Some(Inked { is_land, has_open_line: strays.iter().any(is_long) })
}

/// The region of every pixel, and each region's share of the picture.
fn enclosed(sheet: &Sheet, is_line: &[bool], thickened: &[bool]) -> Option<(Vec<usize>, Vec<f32>)> {
    let least = sheet.thousandths(GAP).pow(2);
    let (of_pixel, cores) = sheet.regions(&sheet.each(|pixel| !thickened[pixel]));
    // A chink between two lines is no region.
    let is_roomy = |core: &u32| cores[*core as usize].pixels > least / 2;
    let mut of_pixel = sheet.each(|pixel| of_pixel[pixel].filter(is_roomy));
    let mut count = cores.len();
    // An island may be too small for any of it to be left. If its line has no gap, it is a region all the same.
    let (of_blank, blanks) = sheet.regions(&sheet.each(|pixel| !is_line[pixel]));
    let mut has_core = vec![false; blanks.len()];
    of_blank
        .iter()
        .zip(&of_pixel)
        .filter_map(|(blank, core)| core.and(*blank))
        .for_each(|blank| has_core[blank as usize] = true);
    let island = |(blank, has_core): (&Region, bool)| {
        let is_island = !has_core && blank.pixels > least;
        count += usize::from(is_island);
        is_island.then(|| count as u32 - 1)
    };
    let islands: Vec<Option<u32>> = blanks.iter().zip(has_core).map(island).collect();
    for (region, blank) in of_pixel.iter_mut().zip(&of_blank) {
        *region = region.or(blank.and_then(|blank| islands[blank as usize]));
    }
    // Regions grow up to the lines first, so that none leaps one into a narrow cape.
    let mut grown = sheet.each(|pixel| if is_line[pixel] { Some(None) } else { of_pixel[pixel].map(Some) });
    sheet.grow_from(&mut grown, |region| region.is_some());
    let mut of_pixel = sheet.each(|pixel| grown[pixel].flatten());
    sheet.grow(&mut of_pixel);
    let of_pixel: Vec<usize> =
        of_pixel.into_iter().map(|region| region.map(|region| region as usize)).collect::<Option<_>>()?;
    let mut pixels = vec![0; count];
    of_pixel.iter().for_each(|&region| pixels[region] += 1);
    let shares = pixels.into_iter().map(|count: u32| count as f32 / of_pixel.len() as f32).collect();
    Some((of_pixel, shares))
}

/// Whether each region is land.
fn land_among(sheet: &Sheet, is_line: &[bool], of_pixel: &[usize], shares: &[f32], pointed: &[usize]) -> Vec<bool> {
    let (mut beside, mut outlines) = (vec![BTreeSet::new(); shares.len()], vec![0; shares.len()]);
    let (by_line, mut open) = (sheet.widened(is_line, 2), vec![0; shares.len()]);
    for (pixel, &region) in of_pixel.iter().enumerate() {
        let others = || sheet.beside(pixel).map(|next| of_pixel[next]).filter(|&other| other != region);
        beside[region].extend(others());
        outlines[region] += usize::from(others().next().is_some());
        open[region] += usize::from(others().next().is_some() && !by_line[pixel]);
    }
    let (border, mut on_border) = (sheet.border(), vec![0; shares.len()]);
    border.iter().for_each(|&pixel| on_border[of_pixel[pixel]] += 1);
    let mut votes = vec![0.0; shares.len()];
    sheet.votes().into_iter().zip(of_pixel).for_each(|(vote, &region)| votes[region] += f64::from(vote));
    let guessed = (0..shares.len()).max_by_key(|&region| votes[region].to_bits()).unwrap_or(0);

    // A point in a large region says that the guess was wrong. In a small one it is a bay that was taken for land.
    let pointed: Vec<usize> = pointed.iter().map(|&pixel| of_pixel[pixel]).collect();
    let is_wrong = !pointed.contains(&guessed) && pointed.iter().any(|&region| shares[region] > 0.5 * shares[guessed]);
    let mut is_sea: Vec<bool> =
        (0..shares.len()).map(|region| pointed.contains(&region) || region == guessed && !is_wrong).collect();
    // A band between ripples is long and narrow, and keeps what lies within it from the sea, which a narrow country does not.
    let width = |region: usize| 2.0 * shares[region] * of_pixel.len() as f32 / outlines[region] as f32;
    let is_narrow = |region: usize| width(region) < sheet.thousandths(RIPPLE) as f32;
    let mut has_ripples = false;
    loop {
        let is_by_sea = |region: usize| beside[region].iter().any(|&other| is_sea[other]);
        let is_ripple = |&region: &usize| {
            let shore = || beside[region].iter().copied().filter(|&other| !is_sea[other]);
            let is_long = has_ripples || outlines[region] as f32 > 20.0 * width(region);
            let is_band = !is_sea[region] && is_narrow(region) && is_long && is_by_sea(region);
            is_band
                && shore().any(|other| !is_by_sea(other))
                && shore().all(|other| !is_by_sea(other) || is_narrow(other))
        };
        let ripples: Vec<usize> = (0..shares.len()).filter(is_ripple).collect();
        if ripples.is_empty() {
            break;
        }
        has_ripples = true;
        ripples.into_iter().for_each(|region| is_sea[region] = true);
    }
    let is_by_sea = |region: usize| beside[region].iter().any(|&other| is_sea[other]);
    let is_lake_ripple =
        |region: usize| has_ripples && is_narrow(region) && !is_by_sea(region) && beside[region].len() == 2;
    let is_lake = |region: usize| {
        let is_shore = |&shore: &usize| !is_sea[shore] && (is_by_sea(shore) || is_lake_ripple(shore));
        // Symbols that stand close together enclose scraps, or much with many gaps.
        let is_drawn = width(region) > sheet.thousandths(GAP) as f32 && 8 * open[region] < outlines[region];
        is_lake_ripple(region) || is_drawn && beside[region].len() == 1 && beside[region].iter().all(is_shore)
    };
    // Land from edge to edge parts the sea. What lies beyond it is sea again.
    let is_beyond = |region: usize| 8 * on_border[region] > border.len() && !is_by_sea(region);
    (0..shares.len()).map(|region| !(is_sea[region] || is_lake(region) || is_beyond(region))).collect()
}
