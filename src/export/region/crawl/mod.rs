//! A region as a hex-crawl sheet: upright columns, a symbol and a number in each hex, and a legend below. Lengths are mm.

mod hexes;
mod margins;
mod places;

use glam::Vec2;

use super::symbols::Kind;
use super::washes::{WASH, washes};
use crate::export::colors::RIVER;
use crate::export::options::{ExportOptions, Ink};
use crate::export::places::shown;
use crate::export::svg::escaped;
use crate::map::layers::Layer;
use crate::places::Place;
use crate::planet::Planet;
use crate::recipe::Region;

/// Printers leave about so much of the edge blank.
const MARGIN: f32 = 10.0;
const HEAD: f32 = 14.0;
/// The room that each entry of the legend has.
const ENTRY: Vec2 = Vec2::new(34.0, 7.5);
/// Between the frame and the hexes, and between the frame and the legend.
const GAP: f32 = 3.2;
/// In a smaller hex the number cannot be read.
const SMALLEST_HEX: f32 = 5.0;

/// What each part is drawn in.
struct Pens {
    ink: &'static str,
    /// The dark parts of symbols.
    shade: &'static str,
    river: String,
    banks: &'static str,
    wash: &'static str,
    shore: &'static str,
    /// And towns.
    road: &'static str,
}

struct Sheet<'a> {
    planet: &'a Planet,
    options: &'a ExportOptions,
    region: Region,
    /// Each entry's colour, symbol and name.
    legend: Vec<(String, Option<usize>, String)>,
    places: Vec<Place>,
    size: Vec2,
    middle: Vec2,
    /// From side to side.
    hex: f32,
}

impl<'a> Sheet<'a> {
    /// It is turned whichever way gives larger hexes.
    fn new(planet: &'a Planet, region: Region, options: &'a ExportOptions) -> Self {
        let upright = options.layout.paper.size();
        let places = shown(planet);
        let (legend, cells) = (legend(planet, options, &places), 2.0 * planet.half_size() / planet.grid.spacing());
        let fit = |size: Vec2| {
            let foot = GAP + ENTRY.y * legend.len().div_ceil(entries_a_row(size)) as f32;
            let room = size - 2.0 * (MARGIN + GAP) - Vec2::new(0.0, HEAD + foot);
            let hex = (room / cells).min_element();
            (size, Vec2::new(0.5 * size.x, MARGIN + HEAD + GAP + 0.5 * hex * cells.y), hex)
        };
        let (tall, wide) = (fit(upright), fit(Vec2::new(upright.y, upright.x)));
        let (size, middle, hex) = if wide.2 > tall.2 { wide } else { tall };
        Self { planet, options, region, legend, places, size, middle, hex }
    }

    fn pens(&self) -> Pens {
        match self.options.layout.ink {
            Ink::Color => Pens {
                ink: "#33302a",
                shade: "#55594a",
                river: format!("#{RIVER:06x}"),
                banks: "#fff",
                wash: "#3f7fb5",
                shore: "#27506e",
                road: "#a8391f",
            },
            Ink::Black => Pens {
                ink: "#000",
                shade: "#000",
                river: "#000".into(),
                banks: "#fff",
                wash: "#000",
                shore: "#000",
                road: "#666",
            },
        }
    }
}

fn entries_a_row(size: Vec2) -> usize {
    ((size.x - 2.0 * MARGIN) / ENTRY.x) as usize
}

fn fill(kind: Kind, options: &ExportOptions) -> String {
    match options.layout.ink {
        Ink::Color => format!("#{:06x}", kind.color),
        Ink::Black => if kind.is_water() { "#dcdcdc" } else { "#fff" }.into(),
    }
}

/// The kinds that are on the sheet, or else the layer's colours. The entries of rivers and places have no colour.
fn legend(planet: &Planet, options: &ExportOptions, places: &[Place]) -> Vec<(String, Option<usize>, String)> {
    let mut entries = Vec::new();
    if options.look.layer == Layer::Terrain {
        entries.extend(Kind::all_on(planet).map(|kind| (fill(kind, options), Some(kind.index()), kind.name.into())));
    } else {
        let legend = options.look.coloring().legend_for(planet);
        entries.extend(
            legend.entries.iter().map(|entry| (entry.color.clone(), None, format!("{} {}", entry.label, legend.unit))),
        );
    }
    entries.extend(planet.river.contains(&true).then(|| (String::new(), None, "river".into())));
    entries.extend(washes(planet).contains(&true).then(|| (String::new(), None, WASH.into())));
    entries.extend(places::legend(places).map(|name| (String::new(), None, name.into())));
    entries
}

pub fn svg(planet: &Planet, region: Region, options: &ExportOptions) -> Vec<u8> {
    let sheet = Sheet::new(planet, region, options);
    let half = planet.half_size() * (sheet.hex / planet.grid.spacing()) + GAP;
    let (Vec2 { x: width, y: height }, corner, ink) = (sheet.size, sheet.middle - half, sheet.pens().ink);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" font-family="sans-serif" fill="{ink}" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
<style>@page {{ size: {width}mm {height}mm; margin: 0 }}</style>
<defs>{}</defs>
<rect width="{width}" height="{height}" fill="#fff"/>
{}
<rect id="frame" x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}" fill="none" stroke="{ink}" stroke-width=".4"/>
{}
{}
{}
</svg>
"##,
        escaped(&planet.settings.seed),
        sheet.definitions(),
        sheet.map(),
        corner.x,
        corner.y,
        2.0 * half.x,
        2.0 * half.y,
        sheet.graticule(corner, 2.0 * half),
        sheet.head(),
        sheet.foot(corner.y + 2.0 * half.y + GAP),
    )
    .into_bytes()
}

/// Says so if the hexes come out too small to read, or a layer of colours was asked for in black.
pub fn notice(planet: &Planet, region: Region, options: &ExportOptions) -> Option<String> {
    let hex = Sheet::new(planet, region, options).hex;
    if options.layout.ink == Ink::Black && options.look.layer != Layer::Terrain {
        return Some(format!("The layer {} is told by its colours, so it keeps them.", options.look.layer.name()));
    }
    (hex < SMALLEST_HEX).then(|| {
        format!("A hex prints only {hex:.1} mm wide, too small to read its number. Take larger paper, or fewer columns and rows.")
    })
}
