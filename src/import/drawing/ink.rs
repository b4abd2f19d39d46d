//! Maps whose coasts are only lines.
//!
//! Ink is what is much darker than the paper around it, so a photograph's shadows do not count. Words are left out. The
//! lines are then thickened until their gaps close, and what is left falls into regions, which grow back to the middle of
//! the lines. The sea is the large region at the picture's edge. Every other is land, unless it lies wholly within one region
//! of land, which makes it a lake.

use std::collections::BTreeSet;

use super::Sheet;
use super::raster::Region;
use super::sheet::quantile;

/// The darkest lines take at least the first share of the paper's light. Ink is all that takes the second share of that.
const INK: (f32, f32) = (0.1, 0.38);
/// In thousandths of the picture's longer side: the squares in which the paper's shade is taken, half the widest gap that
/// is closed, and the largest letter.
const PAPER_SQUARE: usize = 22;
const GAP: usize = 7;
const LETTER: usize = 45;
/// A drawing has at most the first share of ink, and its lines enclose at least the second.
const MOST_INK: f32 = 0.3;
const LEAST_LAND: f32 = 0.01;
/// A region round the edge with less than this share of the picture is the margin outside a frame.
const LARGEST_MARGIN: f32 = 0.16;

/// Whether each pixel is land; nothing if the picture is no such drawing. `pointed` are pixels that are sea.
pub fn read(sheet: &Sheet, is_on_transparency: bool, pointed: &[usize]) -> Option<Vec<bool>> {
    let is_ink = if is_on_transparency { sheet.is_touched.clone() } else { on_paper(sheet)? };
    let is_thin = sheet.thin_parts(&is_ink, sheet.thousandths(GAP));
    let (ink, thin) = (sheet.share(|pixel| is_ink[pixel]), sheet.share(|pixel| is_thin[pixel]));
    if ink > MOST_INK || thin < 0.75 * ink {
        return None;
    }
    let (of_pixel, regions) = enclosed(sheet, &without_words(sheet, &is_ink))?;
    let is_land = land_among(sheet, &of_pixel, &regions, &[]);
    if sheet.share(|pixel| is_land[of_pixel[pixel]]) < LEAST_LAND {
        return None;
    }
    let is_land = land_among(sheet, &of_pixel, &regions, pointed);
    Some(sheet.each(|pixel| is_land[of_pixel[pixel]]))
}

/// The ink of a picture that is nearly all paper. Chalk on a dark board counts too.
fn on_paper(sheet: &Sheet) -> Option<Vec<bool>> {
    let is_chalk = sheet.share(|pixel| sheet.shades[pixel] < 0.3) > 0.7;
    let turned = |shade: f32| if is_chalk { 1.0 - shade } else { shade };
    let side = sheet.thousandths(PAPER_SQUARE).max(4);
    let square = |pixel: usize| pixel / sheet.width / side * sheet.width.div_ceil(side) + pixel % sheet.width / side;
    let mut squares = vec![Vec::new(); square(sheet.shades.len() - 1) + 1];
    (0..sheet.shades.len()).for_each(|pixel| squares[square(pixel)].push(turned(sheet.shades[pixel])));
    let paper: Vec<f32> = squares.into_iter().map(|shades| quantile(shades, 0.7).max(0.01)).collect();
    let darkest = |pixel: usize| turned(sheet.extremes[pixel][usize::from(is_chalk)]);
    let darkness =
        sheet.each(|pixel| if sheet.is_opaque[pixel] { 1.0 - darkest(pixel) / paper[square(pixel)] } else { 0.0 });
    // Pencil may be faint, but must stand clear of the paper's grain.
    let [grain, lines] = [0.84, 0.998].map(|share| quantile(darkness.clone(), share));
    let level = (INK.1 * lines).max(2.8 * grain.min(0.08));
    // Paper is even within a square, where a heightmap is not.
    let is_paper = |pixel: usize| {
        paper[square(pixel)] > 0.25 && (turned(sheet.shades[pixel]) / paper[square(pixel)] - 1.0).abs() < 0.1
    };
    let is_drawing = lines > INK.0.max(level) && sheet.share(|pixel| darkness[pixel] > level || is_paper(pixel)) > 0.9;
    is_drawing.then(|| sheet.each(|pixel| darkness[pixel] > level))
}

/// A small mark is a letter if another of about its height stands close beside it, and a speck if it is tiny.
fn without_words(sheet: &Sheet, is_ink: &[bool]) -> Vec<bool> {
    let (of_pixel, marks) = sheet.regions(&sheet.widened(is_ink, 1));
    let height = |mark: &Region| mark.rows[1] - mark.rows[0] + 1;
    let is_speck = |mark: &Region| mark.longer_side() <= sheet.thousandths(GAP);
    let mut small: Vec<&Region> =
        marks.iter().filter(|mark| height(mark) <= sheet.thousandths(LETTER) && !is_speck(mark)).collect();
    small.sort_by_key(|mark| mark.rows[0]);
    let is_letter = |mark: &Region| {
        let first = small.partition_point(|other| other.rows[0] + height(mark) / 2 < mark.rows[0]);
        let mut level = small[first..].iter().take_while(|other| other.rows[0] <= mark.rows[0] + height(mark) / 2);
        level.any(|other| {
            let apart = other.columns[0].max(mark.columns[0]).checked_sub(other.columns[1].min(mark.columns[1]));
            apart.is_some_and(|apart| apart < height(mark))
                && height(other).abs_diff(height(mark)) < height(mark) / 2 + 1
        })
    };
    // A dash of a broken coast lies flat or is nearly all ink, and must stay.
    let is_compact =
        |mark: &Region| mark.longer_side() <= sheet.thousandths(LETTER) && 2 * height(mark) >= mark.longer_side();
    let is_left_out: Vec<bool> =
        marks.iter().map(|mark| is_speck(mark) || is_compact(mark) && is_letter(mark)).collect();
    sheet.each(|pixel| is_ink[pixel] && of_pixel[pixel].is_some_and(|mark| !is_left_out[mark as usize]))
}

/// The region of every pixel, and each region's share of the picture.
fn enclosed(sheet: &Sheet, is_line: &[bool]) -> Option<(Vec<usize>, Vec<f32>)> {
    let thickened = sheet.widened(is_line, sheet.thousandths(GAP));
    let (mut of_pixel, cores) = sheet.regions(&sheet.each(|pixel| !thickened[pixel]));
    let mut count = cores.len();
    // An island may be too small for any of it to be left. If its line has no gap, it is a region all the same.
    let (of_blank, blanks) = sheet.regions(&sheet.each(|pixel| !is_line[pixel]));
    let mut has_core = vec![false; blanks.len()];
    of_blank
        .iter()
        .zip(&of_pixel)
        .filter_map(|(blank, core)| core.and(*blank))
        .for_each(|blank| has_core[blank as usize] = true);
    let least = sheet.thousandths(GAP).pow(2);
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
fn land_among(sheet: &Sheet, of_pixel: &[usize], shares: &[f32], pointed: &[usize]) -> Vec<bool> {
    let mut beside = vec![BTreeSet::new(); shares.len()];
    for (pixel, &region) in of_pixel.iter().enumerate() {
        beside[region].extend(sheet.beside(pixel).map(|next| of_pixel[next]).filter(|&other| other != region));
    }
    let (border, mut on_border) = (sheet.border(), vec![0; shares.len()]);
    border.iter().for_each(|&pixel| on_border[of_pixel[pixel]] += 1);
    let outermost = (0..shares.len()).max_by_key(|&region| on_border[region]).unwrap_or(0);
    let is_margin = 10 * on_border[outermost] > 7 * border.len()
        && (shares[outermost] < LARGEST_MARGIN || is_frame(sheet, of_pixel, outermost));
    if is_margin {
        on_border.fill(0);
        let is_at_frame = |&pixel: &usize| {
            of_pixel[pixel] != outermost && sheet.beside(pixel).any(|next| of_pixel[next] == outermost)
        };
        (0..of_pixel.len()).filter(is_at_frame).for_each(|pixel| on_border[of_pixel[pixel]] += 1);
        beside.iter_mut().for_each(|regions| _ = regions.remove(&outermost));
    }
    let guessed = (0..shares.len()).max_by_key(|&region| on_border[region]).unwrap_or(0);

    // A point in a large region says that the guess was wrong. In a small one it is a bay that was taken for land.
    let pointed: Vec<usize> = pointed.iter().map(|&pixel| of_pixel[pixel]).collect();
    let is_wrong = !pointed.contains(&guessed) && pointed.iter().any(|&region| shares[region] > 0.5 * shares[guessed]);
    let is_sea = |region: usize| pointed.contains(&region) || region == guessed && !is_wrong;
    let is_lake = |region: usize| {
        let (shore, only) = (beside[region].first().copied(), beside[region].len() == 1);
        only && shore.is_some_and(|shore| !is_sea(shore) && beside[shore].iter().any(|&other| is_sea(other)))
    };
    // Land from edge to edge parts the sea. What lies beyond it is sea again.
    let is_beyond =
        |region: usize| 8 * on_border[region] > border.len() && !beside[region].iter().any(|&other| is_sea(other));
    let is_water =
        |region: usize| is_sea(region) || is_lake(region) || is_beyond(region) || is_margin && region == outermost;
    (0..shares.len()).map(|region| !is_water(region)).collect()
}

/// Whether all that lies within a region fills a rectangle, as a framed map does and no coast would.
fn is_frame(sheet: &Sheet, of_pixel: &[usize], outside: usize) -> bool {
    let (_, within) = sheet.regions(&sheet.each(|pixel| of_pixel[pixel] != outside));
    within.iter().max_by_key(|region| region.pixels).is_some_and(|region| {
        let rectangle = (region.columns[1] - region.columns[0] + 1) * (region.rows[1] - region.rows[0] + 1);
        20 * region.pixels > 19 * rectangle && 3 * region.pixels > of_pixel.len()
    })
}
