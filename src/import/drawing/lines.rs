//! Finds the lines of a drawing that may be coasts.
//!
//! Ink is what is much darker than the paper around it, so a photograph's shadows do not count. A grid and words are left
//! out, and two loose ends that face each other are joined.

use glam::{IVec2, Vec2};

use super::Sheet;
use super::raster::Region;
use super::sheet::quantile;

/// The darkest lines take at least the first share of the paper's light. Ink is all that takes the second share of that.
const INK: (f32, f32) = (0.1, 0.38);
/// In thousandths of the picture's longer side: the squares in which the paper's shade is taken, half the widest gap that
/// is always closed, the widest that is closed between loose ends, and the largest letter.
const PAPER_SQUARE: usize = 22;
pub const GAP: usize = 7;
const WIDE_GAP: usize = 50;
const LETTER: usize = 45;
/// A row or a column of which more than this share is ink was ruled.
const RULED: f32 = 0.6;

pub struct Lines {
    pub is_line: Vec<bool>,
    /// The lines with a blot on each loose end, which closes a small gap but no strait.
    pub thickened: Vec<bool>,
}

pub fn coasts(sheet: &Sheet, is_ink: &[bool]) -> Lines {
    let is_line = without_words(sheet, &without_grid(sheet, is_ink));
    let ways = ways_on(sheet, &is_line);
    let is_line = with_ends_joined(sheet, loose_ends(sheet, &is_line, &ways), is_line);
    let blots = sheet.widened(&sheet.each(|pixel| ways[pixel].is_some()), sheet.thousandths(GAP));
    let by_line = sheet.widened(&is_line, 1);
    Lines { thickened: sheet.each(|pixel| blots[pixel] || by_line[pixel]), is_line }
}

/// The ink of a picture that is nearly all paper. Chalk on a dark board counts too.
pub fn on_paper(sheet: &Sheet) -> Option<Vec<bool>> {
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
    // A line has paper on both sides, where the rim of a filled shape has it on one.
    let is_line = |pixel: usize| {
        let reach = sheet.thousandths(GAP);
        let is_lighter = |other: Option<usize>| {
            let shade = other.and_then(|other| sheet.shades.get(other));
            shade.is_none_or(|&shade| (1.0 - 0.5 * level) * turned(shade) > darkest(pixel))
        };
        let steps = [reach, reach * sheet.width];
        steps.iter().any(|step| is_lighter(pixel.checked_sub(*step)) && is_lighter(Some(pixel + step)))
    };
    let is_ink = sheet.each(|pixel| darkness[pixel] > level);
    let are_lines = sheet.share(|pixel| is_ink[pixel] && is_line(pixel)) > 0.6 * sheet.share(|pixel| is_ink[pixel]);
    (is_drawing && are_lines).then_some(is_ink)
}

/// A ruled line keeps its ink only where another line runs up to it.
fn without_grid(sheet: &Sheet, is_ink: &[bool]) -> Vec<bool> {
    let is_ruled = |first: usize, step: usize, length: usize| {
        (0..length).filter(|index| is_ink[first + index * step]).count() as f32 > RULED * length as f32
    };
    let rows: Vec<bool> = (0..sheet.height).map(|row| is_ruled(row * sheet.width, 1, sheet.width)).collect();
    let columns: Vec<bool> = (0..sheet.width).map(|column| is_ruled(column, sheet.width, sheet.height)).collect();
    // A thin line is smeared over the pixels beside it.
    let is_grid = sheet.widened(&sheet.each(|pixel| rows[pixel / sheet.width] || columns[pixel % sheet.width]), 1);
    let by_line = sheet.widened(&sheet.each(|pixel| is_ink[pixel] && !is_grid[pixel]), sheet.thousandths(2));
    sheet.each(|pixel| is_ink[pixel] && by_line[pixel])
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

/// Joins each loose end to the nearest that it faces. One of the two lines must be long, so no symbol is closed.
fn with_ends_joined(sheet: &Sheet, mut ends: Vec<End>, mut is_line: Vec<bool>) -> Vec<bool> {
    ends.sort_by_key(|end| end.place.x as usize);
    let widest = sheet.thousandths(WIDE_GAP + GAP) as f32;
    for end in ends.iter().filter(|end| end.is_of_long_line) {
        let faces = |other: &&End| {
            let way = (other.place - end.place).normalize_or_zero();
            end.place.distance(other.place) < widest && way.dot(end.way) > 0.0 && way.dot(other.way) < 0.0
        };
        let first = ends.partition_point(|other| other.place.x < end.place.x - widest);
        let near = ends[first..].iter().take_while(|other| other.place.x < end.place.x + widest);
        let Some(other) = near.filter(faces).min_by_key(|other| end.place.distance(other.place) as usize) else {
            continue;
        };
        let steps = 2 * widest as usize;
        for place in (0..=steps).map(|step| end.place + (other.place - end.place) * (step as f32 / steps as f32)) {
            is_line[place.y as usize * sheet.width + place.x as usize] = true;
        }
    }
    is_line
}

struct End {
    /// In pixels, across and down.
    place: Vec2,
    /// The way that the line would go on.
    way: Vec2,
    is_of_long_line: bool,
}

/// For pixels near a loose end, the way that the line would go on.
///
/// The line is followed from the pixel to the rim of a square round it. Near an end it arrives there in one place, or not at
/// all. Anywhere else it does so in two.
fn ways_on(sheet: &Sheet, is_line: &[bool]) -> Vec<Option<Vec2>> {
    let (reach, size) = (sheet.thousandths(GAP).max(3) as i32, IVec2::new(sheet.width as i32, sheet.height as i32));
    let side = |index: i32| [[index, -reach], [reach, index], [-index, reach], [-reach, -index]].map(IVec2::from);
    let rim: Vec<IVec2> = (0..4).flat_map(|turn| (-reach..reach).map(move |index| side(index)[turn])).collect();
    let cell = |offset: IVec2| ((offset.y + reach) * (2 * reach + 1) + offset.x + reach) as usize;
    let steps = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]].map(IVec2::from);
    let (mut is_reached, mut waiting) = (vec![false; cell(IVec2::splat(reach)) + 1], Vec::new());
    let mut way_on = |pixel: usize| {
        let start = IVec2::new((pixel % sheet.width) as i32, (pixel / sheet.width) as i32);
        // A line that runs off the sheet has no end there.
        let is_inked = |place: IVec2| {
            let place = place.clamp(IVec2::ZERO, size - 1);
            is_line[(place.y * size.x + place.x) as usize]
        };
        is_reached.fill(false);
        waiting.push(IVec2::ZERO);
        while let Some(offset) = waiting.pop() {
            for next in steps.map(|step| offset + step) {
                if next.abs().max_element() <= reach && !is_reached[cell(next)] && is_inked(start + next) {
                    is_reached[cell(next)] = true;
                    waiting.push(next);
                }
            }
        }
        let is_exit = |&index: &usize| is_reached[cell(rim[index])] && !is_reached[cell(rim[(index + 1) % rim.len()])];
        let mut exits = (0..rim.len()).filter(is_exit);
        let way = exits.next().map_or(Vec2::ZERO, |index| -rim[index].as_vec2());
        exits.next().is_none().then_some(way)
    };
    // One pixel in each square of nine is enough, and keeps a densely hatched map quick.
    let mut is_asked = sheet.each(|_| false);
    sheet.each(|pixel| {
        let square = pixel / sheet.width / 3 * sheet.width + pixel % sheet.width / 3;
        if is_line[pixel] && !std::mem::replace(&mut is_asked[square], true) { way_on(pixel) } else { None }
    })
}

fn loose_ends(sheet: &Sheet, is_line: &[bool], ways: &[Option<Vec2>]) -> Vec<End> {
    let (of_pixel, lines) = sheet.regions(&sheet.widened(is_line, 1));
    let end = |tip: &Region| {
        let pixels: Vec<usize> = tip.rectangle(sheet.width).filter(|&pixel| ways[pixel].is_some()).collect();
        let middle = pixels[pixels.len() / 2];
        End {
            place: Vec2::new((middle % sheet.width) as f32, (middle / sheet.width) as f32),
            way: pixels.iter().filter_map(|&pixel| ways[pixel]).sum(),
            is_of_long_line: of_pixel[middle]
                .is_some_and(|line| lines[line as usize].longer_side() > sheet.thousandths(LETTER)),
        }
    };
    sheet.regions(&sheet.widened(&sheet.each(|pixel| ways[pixel].is_some()), 2)).1.iter().map(end).collect()
}
