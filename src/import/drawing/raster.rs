//! Shapes on a sheet: regions, distances and thin lines.

use std::collections::VecDeque;

use glam::Vec3;

use super::Sheet;

/// The least change of a channel that is an edge, and not grain.
const EDGE: f32 = 0.09;

/// A run of pixels that touch.
#[derive(Clone, Copy)]
pub struct Region {
    pub pixels: usize,
    /// Its least and greatest column, and row.
    pub columns: [usize; 2],
    pub rows: [usize; 2],
}

impl Region {
    pub fn longer_side(&self) -> usize {
        1 + (self.columns[1] - self.columns[0]).max(self.rows[1] - self.rows[0])
    }

    pub fn shorter_side(&self) -> usize {
        1 + (self.columns[1] - self.columns[0]).min(self.rows[1] - self.rows[0])
    }

    /// The pixels of the rectangle round it, on a sheet of some width.
    pub fn rectangle(&self, width: usize) -> impl Iterator<Item = usize> + use<> {
        let [left, right] = self.columns;
        (self.rows[0]..=self.rows[1]).flat_map(move |row| row * width + left..=row * width + right)
    }
}

impl Sheet {
    /// The pixels to the left and right, above and below.
    #[inline(always)]
    pub fn beside(&self, pixel: usize) -> impl Iterator<Item = usize> + use<> {
        let (column, width) = (pixel % self.width, self.width);
        let exists = [column > 0, column + 1 < width, pixel >= width, pixel + width < self.shades.len()];
        let steps = [pixel.wrapping_sub(1), pixel + 1, pixel.wrapping_sub(width), pixel + width];
        (0..4).filter(move |&side| exists[side]).map(move |side| steps[side])
    }

    /// Whether the colour changes sharply at each pixel.
    pub fn edges(&self) -> Vec<bool> {
        let color = |pixel: usize| if self.is_touched[pixel] { self.colors[pixel] } else { Vec3::splat(2.0) };
        // Two steps, since a photograph blurs its edges.
        let is_step = self.each(|pixel| {
            let ahead =
                [(pixel % self.width + 2 < self.width, 2), (pixel / self.width + 2 < self.height, 2 * self.width)];
            ahead
                .iter()
                .any(|&(exists, step)| exists && (color(pixel) - color(pixel + step)).abs().max_element() > EDGE)
        });
        self.widened(&is_step, 1)
    }

    /// The region that each of a shape's pixels is in, and the regions.
    pub fn regions(&self, shape: &[bool]) -> (Vec<Option<u32>>, Vec<Region>) {
        let (mut of_pixel, mut regions) = (vec![None; shape.len()], Vec::new());
        for start in 0..shape.len() {
            if !shape[start] || of_pixel[start].is_some() {
                continue;
            }
            let mut region = Region { pixels: 0, columns: [usize::MAX, 0], rows: [usize::MAX, 0] };
            let mut waiting = vec![start];
            of_pixel[start] = Some(regions.len() as u32);
            while let Some(pixel) = waiting.pop() {
                let widened = |[least, most]: [usize; 2], at: usize| [least.min(at), most.max(at)];
                region.pixels += 1;
                region.columns = widened(region.columns, pixel % self.width);
                region.rows = widened(region.rows, pixel / self.width);
                for next in self.beside(pixel).filter(|&next| shape[next]) {
                    if of_pixel[next].replace(regions.len() as u32).is_none() {
                        waiting.push(next);
                    }
                }
            }
            regions.push(region);
        }
        (of_pixel, regions)
    }

    /// Those regions of a shape in which more than some share of the pixels count.
    pub fn regions_with(&self, shape: &[bool], share: f32, counts: impl Fn(usize) -> bool) -> Vec<bool> {
        let (of_pixel, regions) = self.regions(shape);
        let mut counted = vec![0; regions.len()];
        (0..shape.len())
            .filter_map(|pixel| of_pixel[pixel].filter(|_| counts(pixel)))
            .for_each(|region| counted[region as usize] += 1);
        let is_kept = |region: u32| counted[region as usize] as f32 > share * regions[region as usize].pixels as f32;
        self.each(|pixel| of_pixel[pixel].is_some_and(is_kept))
    }

    /// Gives each pixel that has no value that of the nearest one that has.
    pub fn grow<T: Copy>(&self, values: &mut [Option<T>]) {
        self.grow_from(values, |_| true);
    }

    /// The same, but only some values spread. The others are walls.
    pub fn grow_from<T: Copy>(&self, values: &mut [Option<T>], spreads: impl Fn(T) -> bool) {
        let mut waiting: VecDeque<usize> = VecDeque::new();
        for pixel in (0..values.len()).filter(|&pixel| values[pixel].is_none()) {
            waiting.extend(self.beside(pixel).filter(|&next| values[next].is_some_and(&spreads)));
        }
        while let Some(pixel) = waiting.pop_front() {
            for next in self.beside(pixel) {
                if values[next].is_none() {
                    values[next] = values[pixel];
                    waiting.push_back(next);
                }
            }
        }
    }

    /// A shape with all that lies within so many pixels of it, across or down.
    pub fn widened(&self, shape: &[bool], reach: usize) -> Vec<bool> {
        let mut wide = shape.to_vec();
        for (lines, length, line_step, step) in
            [(self.height, self.width, self.width, 1), (self.width, self.height, 1, self.width)]
        {
            let before = wide.clone();
            for line in 0..lines {
                // The first position along the line that is not yet covered.
                let mut covered = 0;
                for position in (0..length).filter(|position| before[line * line_step + position * step]) {
                    let end = length.min(position + reach + 1);
                    (covered.max(position.saturating_sub(reach))..end)
                        .for_each(|near| wide[line * line_step + near * step] = true);
                    covered = end;
                }
            }
        }
        wide
    }

    /// Those parts of a shape that are no wider than about twice `reach`.
    pub fn thin_parts(&self, shape: &[bool], reach: usize) -> Vec<bool> {
        let outside = self.widened(&self.each(|pixel| !shape[pixel]), reach);
        let thick = self.widened(&self.each(|pixel| !outside[pixel]), reach);
        self.each(|pixel| shape[pixel] && !thick[pixel])
    }

    /// Takes rivers, borders, grids and lettering out of land and sea alike. A very small picture has no room for any.
    pub fn without_thin_lines(&self, is_land: &[bool]) -> Vec<bool> {
        if self.width.max(self.height) < 400 {
            return is_land.to_vec();
        }
        let reach = self.thousandths(2);
        let (thin_land, thin_sea) =
            (self.thin_parts(is_land, reach), self.thin_parts(&self.each(|pixel| !is_land[pixel]), reach));
        let mut sides = self.each(|pixel| (!thin_land[pixel] && !thin_sea[pixel]).then_some(is_land[pixel]));
        self.grow(&mut sides);
        self.each(|pixel| sides[pixel].unwrap_or(is_land[pixel]))
    }
}
