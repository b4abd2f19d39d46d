//! A legend as a strip of pixels.
//!
//! The typeface is part of Open Sans (© 2010-2011 Google Corporation, Apache License 2.0: `font/OpenSans-LICENSE`).

use ab_glyph::{Font, FontRef, ScaleFont};

use crate::map::color::{Color, bytes, rgb};
use crate::map::layers::{Legend, LegendKind};

const PAPER: u32 = 0xf7f5ef;
const INK: u32 = 0x1d2330;

pub struct Strip {
    width: usize,
    pixels: Vec<[u8; 4]>,
    font: FontRef<'static>,
    /// The size of the text, which is the unit of the layout.
    em: f32,
}

pub fn font() -> FontRef<'static> {
    FontRef::try_from_slice(include_bytes!("font/OpenSans-subset.ttf")).expect("the font is built in")
}

fn parse(css: &str) -> Color {
    rgb(u32::from_str_radix(&css[1..], 16).unwrap_or(0))
}

impl Strip {
    pub fn new(legend: &Legend, width: usize) -> Self {
        let mut strip = Self { width, pixels: Vec::new(), font: font(), em: (width as f32 / 85.0).max(12.0) };
        let title =
            if legend.unit.is_empty() { legend.title.clone() } else { format!("{} ({})", legend.title, legend.unit) };
        strip.text(&title, 1.0, 1.6);
        if legend.kind == LegendKind::Ramp {
            strip.ramp(legend)
        } else {
            strip.classes(legend)
        }
        strip
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn row(&self, row: usize) -> &[u8] {
        self.pixels[row * self.width..][..self.width].as_flattened()
    }

    /// Paints a pixel, first making the strip tall enough to leave a margin below it.
    fn paint(&mut self, x: usize, y: usize, color: Color, cover: f32) {
        let needed = (y + self.em as usize) * self.width;
        self.pixels.resize(needed.max(self.pixels.len()), bytes(rgb(PAPER), 1.0));
        if x < self.width {
            let [r, g, b, _] = self.pixels[y * self.width + x].map(f32::from);
            self.pixels[y * self.width + x] = bytes(Color::new(r, g, b).lerp(color, cover.min(1.0)), 1.0);
        }
    }

    fn measure(&self, text: &str) -> f32 {
        let font = self.font.as_scaled(1.0);
        text.chars().map(|letter| font.h_advance(font.glyph_id(letter))).sum()
    }

    fn text(&mut self, text: &str, mut x: f32, baseline: f32) {
        for letter in text.chars() {
            let glyph = self
                .font
                .glyph_id(letter)
                .with_scale_and_position(self.em, (x * self.em, (baseline * self.em).round()));
            if let Some(outline) = self.font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|dx, dy, cover| {
                    self.paint((corner.x + dx as f32) as usize, (corner.y + dy as f32) as usize, rgb(INK), cover)
                });
            }
            x += self.measure(letter.encode_utf8(&mut [0; 4]));
        }
    }

    /// `color` takes the share of the way across.
    fn swatch(&mut self, x: f32, y: f32, wide: f32, color: impl Fn(f32) -> Color) {
        let [left, right, top, bottom] = [x, x + wide, y, y + 0.9].map(|edge| (edge * self.em) as usize);
        for (column, row) in (left..right).flat_map(|column| (top..bottom).map(move |row| (column, row))) {
            self.paint(column, row, color((column - left) as f32 / (right - left) as f32), 1.0);
        }
    }

    fn classes(&mut self, legend: &Legend) {
        let wide = legend.entries.iter().map(|entry| self.measure(&entry.label)).fold(0.0, f32::max) + 2.6;
        let columns = (((self.width as f32 / self.em - 1.0) / wide) as usize).max(1);
        for (index, entry) in legend.entries.iter().enumerate() {
            let (x, y) = (1.0 + (index % columns) as f32 * wide, 2.3 + (index / columns) as f32 * 1.35);
            self.swatch(x, y, 0.9, |_| parse(&entry.color));
            self.text(&entry.label, x + 1.3, y + 0.72);
        }
    }

    /// Two stops with one label are a sharp change of colour, as at sea level.
    fn ramp(&mut self, legend: &Legend) {
        let steps: Vec<_> = legend.entries.windows(2).filter(|pair| pair[0].label != pair[1].label).collect();
        let wide = ((self.width as f32 / self.em - 5.0) / steps.len() as f32).clamp(0.1, 6.0);
        for (index, pair) in steps.iter().enumerate() {
            self.swatch(2.5 + index as f32 * wide, 2.3, wide, |share| {
                parse(&pair[0].color).lerp(parse(&pair[1].color), share)
            });
        }
        // On a narrow picture only some stops have room for a label.
        let widest = legend.entries.iter().map(|entry| self.measure(&entry.label)).fold(0.0, f32::max);
        let stops = steps.iter().map(|pair| &pair[0]).chain(legend.entries.last()).enumerate();
        for (index, entry) in stops.step_by(((widest + 0.6) / wide).ceil() as usize) {
            let label = entry.label.replace('-', "−");
            self.text(&label, 2.5 + index as f32 * wide - self.measure(&label) / 2.0, 4.3);
        }
    }
}
