//! The symbols and numbers of a region's PNG. Each is drawn once, and then stamped on every hex that has it.

use ab_glyph::{Font, ScaleFont};
use glam::Vec2;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::hex_number;
use super::symbols::{KINDS, Kind, PEN};
use crate::export::ExportOptions;
use crate::export::colors::hillshade;
use crate::export::legend::font;
use crate::map::color::{Color, rgb};
use crate::map::layers::{Entry, Legend, LegendKind};
use crate::planet::Planet;

const INK: u32 = 0x33302a;
/// In hexes of fewer pixels, symbols would be blots, and in those of fewer than the second, numbers would.
const FEWEST_PIXELS: (f32, f32) = (16.0, 40.0);
const DIGIT_HEIGHT: f32 = 0.2;

pub struct Stamps {
    /// A hex's, from side to side.
    pixels: f32,
    /// For each kind: how much of each pixel its pale parts cover, and its ink.
    symbols: Vec<[Mask; 2]>,
    digits: Vec<Mask>,
    /// Each tile's kind, and the digits of its number.
    hexes: Vec<(usize, String)>,
}

impl Stamps {
    pub fn new(planet: &Planet, pixels: f32) -> Option<Self> {
        (pixels >= FEWEST_PIXELS.0).then(|| Self {
            pixels,
            symbols: KINDS.iter().map(|&kind| draw(kind, pixels)).collect(),
            digits: ('0'..='9')
                .filter(|_| pixels >= FEWEST_PIXELS.1)
                .map(|digit| letter(digit, DIGIT_HEIGHT * pixels))
                .collect(),
            hexes: planet.grid.tiles().map(|tile| (Kind::of(planet, tile).index(), hex_number(planet, tile))).collect(),
        })
    }

    /// The colour of a tile's kind, with any shading.
    pub fn color(planet: &Planet, options: &ExportOptions, tile: usize) -> Color {
        let (kind, relief) = (Kind::of(planet, tile), options.look.relief as f32);
        rgb(kind.color)
            * if options.layout.shading && !kind.is_water() { 0.6 + 0.4 * hillshade(planet, tile, relief) } else { 1.0 }
    }

    pub fn legend(planet: &Planet) -> Legend {
        let entry = |kind: Kind| Entry { color: format!("#{:06x}", kind.color), label: kind.name.into() };
        Legend {
            title: "Terrain".into(),
            unit: "",
            kind: LegendKind::Classes,
            entries: Kind::all_on(planet).map(entry).collect(),
        }
    }

    /// A colour with its hex's symbol over it, so many pixels from that hex's centre.
    pub fn with_symbol(&self, color: Color, tile: usize, offset: Vec2) -> Color {
        let ([pale, ink], at) = (&self.symbols[self.hexes[tile].0], offset + 0.5 * self.pixels);
        color.lerp(rgb(0xffffff), 0.5 * cover(pale, at)).lerp(rgb(INK), 0.9 * cover(ink, at))
    }

    /// The same for its number.
    pub fn with_number(&self, color: Color, tile: usize, offset: Vec2) -> Color {
        let (Some(zero), number) = (self.digits.first(), self.hexes[tile].1.as_bytes()) else { return color };
        let wide = zero.width() as f32;
        let at = offset + Vec2::new(0.5 * wide * number.len() as f32, 0.46 * self.pixels);
        let ink = if color.y < 140.0 { 0xffffff } else { INK };
        let digit = number.get((at.x / wide) as usize).filter(|_| at.x >= 0.0);
        digit.map_or(color, |digit| {
            color.lerp(rgb(ink), cover(&self.digits[usize::from(digit - b'0')], at.with_x(at.x % wide)))
        })
    }
}

fn cover(mask: &Mask, at: Vec2) -> f32 {
    let is_inside = at.min_element() >= 0.0 && at.x < mask.width() as f32 && at.y < mask.height() as f32;
    if is_inside { f32::from(mask.data()[at.y as usize * mask.width() as usize + at.x as usize]) / 255.0 } else { 0.0 }
}

fn blank(width: f32, height: f32) -> Mask {
    Mask::new(width.ceil() as u32, height.ceil() as u32).expect("a stamp has some pixels")
}

fn draw(Kind { symbol, .. }: Kind, pixels: f32) -> [Mask; 2] {
    let (mut pale, mut ink) = (blank(pixels, pixels), blank(pixels, pixels));
    let scale = Transform::from_scale(pixels / 100.0, pixels / 100.0).pre_translate(50.0, 50.0);
    let pen = Stroke { width: PEN, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    path(symbol.pale).iter().for_each(|path| pale.fill_path(path, FillRule::Winding, true, scale));
    let outlines = [symbol.pale, symbol.dark, symbol.lines].map(|data| path(data)?.stroke(&pen, pixels / 100.0));
    for path in outlines.into_iter().chain([path(symbol.dark)]).flatten() {
        ink.fill_path(&path, FillRule::Winding, true, scale);
    }
    [pale, ink]
}

fn path(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.expect("the symbols are valid paths") {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn letter(letter: char, height: f32) -> Mask {
    let (font, size) = (font(), 1.25 * height);
    let mut mask = blank(font.as_scaled(size).h_advance(font.glyph_id(letter)), size);
    if let Some(outline) =
        font.outline_glyph(font.glyph_id(letter).with_scale_and_position(size, (0.0, (0.9 * height).round())))
    {
        let (corner, width) = (outline.px_bounds().min, mask.width() as usize);
        outline.draw(|x, y, cover| {
            let (x, y) = ((corner.x + x as f32) as usize, (corner.y + y as f32) as usize);
            mask.data_mut()
                .get_mut(y * width + x.min(width - 1))
                .into_iter()
                .for_each(|pixel| *pixel = (255.0 * cover) as u8);
        });
    }
    mask
}
