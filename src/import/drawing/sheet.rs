//! A picture, shrunk to a size at which it is quick to study.

use glam::Vec3;

use crate::import::fit::Shades;

/// The most pixels along its longer side.
const LONGEST: usize = 2048;
const PREVIEW_PIXELS: usize = 360;
const PREVIEW_LAND: Vec3 = Vec3::new(0.56, 0.72, 0.36);
const PREVIEW_SEA: Vec3 = Vec3::new(0.09, 0.29, 0.55);

/// Each of its lists has a value for each pixel, row by row.
pub struct Sheet {
    pub width: usize,
    pub height: usize,
    pub colors: Vec<Vec3>,
    pub shades: Vec<f32>,
    /// The darkest and the lightest of the pixels that each stands for, which keep a thin line from fading away.
    pub extremes: Vec<[f32; 2]>,
    pub is_opaque: Vec<bool>,
    /// Whether any of those pixels is opaque.
    pub is_touched: Vec<bool>,
}

/// A small copy of a picture, tinted to show what was taken for land and what for sea.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preview {
    /// In pixels.
    pub width: usize,
    /// Four bytes for each pixel, row by row.
    pub rgba: Vec<u8>,
}

impl Sheet {
    pub fn of(picture: &Shades) -> Self {
        let shrink = picture.width.max(picture.height).div_ceil(LONGEST);
        let (width, height) = (picture.width.div_ceil(shrink), picture.height.div_ceil(shrink));
        let (colors, shades, extremes, is_opaque, is_touched) = Default::default();
        let mut sheet = Self { width, height, colors, shades, extremes, is_opaque, is_touched };
        let span = |cell: usize, pixels: usize| cell * shrink..pixels.min((cell + 1) * shrink);
        for cell in 0..width * height {
            let (mut color, mut sum, mut extremes, mut opaque, mut all) = (Vec3::ZERO, 0.0, [1.0f32, 0.0f32], 0.0, 0.0);
            for row in span(cell / width, picture.height) {
                for pixel in span(cell % width, picture.width).map(|column| row * picture.width + column) {
                    all += 1.0;
                    let Some(shade) = (picture.at)(pixel).map(|shade| shade as f32) else { continue };
                    (color, sum, opaque) = (color + (picture.color)(pixel), sum + shade, opaque + 1.0);
                    extremes = [extremes[0].min(shade), extremes[1].max(shade)];
                }
            }
            sheet.colors.push(color / f32::max(opaque, 1.0));
            sheet.shades.push(sum / f32::max(opaque, 1.0));
            sheet.extremes.push(extremes);
            sheet.is_opaque.push(2.0 * opaque >= all);
            sheet.is_touched.push(opaque > 0.0);
        }
        sheet
    }

    /// A sheet that has, at each pixel, what this has at another.
    pub fn rearranged(&self, sources: &[usize]) -> Self {
        fn picked<T: Copy>(values: &[T], sources: &[usize]) -> Vec<T> {
            sources.iter().map(|&pixel| values[pixel]).collect()
        }
        Self {
            colors: picked(&self.colors, sources),
            shades: picked(&self.shades, sources),
            extremes: picked(&self.extremes, sources),
            is_opaque: picked(&self.is_opaque, sources),
            is_touched: picked(&self.is_touched, sources),
            ..*self
        }
    }

    pub fn each<T>(&self, value: impl FnMut(usize) -> T) -> Vec<T> {
        (0..self.width * self.height).map(value).collect()
    }

    pub fn share(&self, counts: impl Fn(usize) -> bool) -> f32 {
        (0..self.shades.len()).filter(|&pixel| counts(pixel)).count() as f32 / self.shades.len() as f32
    }

    /// The pixels in so many thousandths of its longer side, and at least 1.
    pub fn thousandths(&self, count: usize) -> usize {
        ((self.width.max(self.height) * count + 500) / 1000).max(1)
    }

    /// Takes shares across and down.
    pub fn pixel_at(&self, [x, y]: [f32; 2]) -> usize {
        let cell = |share: f32, cells: usize| ((share * cells as f32) as usize).min(cells - 1);
        cell(y, self.height) * self.width + cell(x, self.width)
    }

    /// In proportion to the ground that each pixel shows. Only a whole world's map is stretched toward the poles.
    pub fn areas(&self) -> Vec<f32> {
        let latitude = |pixel: usize| ((pixel / self.width) as f32 + 0.5) / self.height as f32 - 0.5;
        let is_world = self.width.abs_diff(2 * self.height) <= self.width / 50;
        self.each(|pixel| if is_world { libm::cosf(std::f32::consts::PI * latitude(pixel)) } else { 1.0 })
    }

    pub fn border(&self) -> Vec<usize> {
        (0..self.shades.len()).filter(|&pixel| self.beside(pixel).count() < 4).collect()
    }

    /// How much each pixel counts in choosing the sea, which has most of the border and much of the area. They add up to 3.
    /// A world map's top and bottom are only its poles, so they count little.
    pub fn votes(&self) -> Vec<f32> {
        let (areas, border) = (self.areas(), self.border());
        let (area, on_border) = (areas.iter().sum::<f32>(), |pixel: usize| areas[pixel] + 0.15);
        let length: f32 = border.iter().map(|&pixel| on_border(pixel)).sum();
        let mut votes = self.each(|pixel| areas[pixel] / area);
        border.into_iter().for_each(|pixel| votes[pixel] += 2.0 * on_border(pixel) / length);
        votes
    }

    /// The median of each channel.
    pub fn color_of_the_border(&self) -> Vec3 {
        let border = self.border();
        let median = |channel: usize| quantile(border.iter().map(|&pixel| self.colors[pixel][channel]).collect(), 0.5);
        Vec3::from_array([0, 1, 2].map(median))
    }

    pub fn preview(&self, is_land: &[bool]) -> Preview {
        let step = self.width.max(self.height).div_ceil(PREVIEW_PIXELS);
        let rows = (0..self.height).step_by(step);
        let pixels = rows.flat_map(|row| (0..self.width).step_by(step).map(move |column| row * self.width + column));
        let tinted = |pixel: usize| {
            let shade = if self.is_opaque[pixel] { self.shades[pixel] } else { 0.8 };
            let color = (if is_land[pixel] { PREVIEW_LAND } else { PREVIEW_SEA }) * (0.65 + 0.5 * shade);
            color.extend(1.0).to_array().map(|channel| (255.0 * channel) as u8)
        };
        Preview { width: self.width.div_ceil(step), rgba: pixels.flat_map(tinted).collect() }
    }
}

/// The value that a share of some values lie below; 0 if there are none.
pub fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let index = (share * values.len() as f32) as usize;
    if index < values.len() { *values.select_nth_unstable_by(index, f32::total_cmp).1 } else { 0.0 }
}

/// The level that best parts some values from 0 to 1 into two groups (Otsu 1979): halfway between those groups' means.
pub fn parting(values: &[f32]) -> f32 {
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
