//! A region as a hex-crawl sheet: upright columns, a symbol and a number in each hex, and a legend below. Lengths are mm.

use std::fmt::Write;

use glam::{Vec2, Vec3};

use super::symbols::{KINDS, Kind, PEN};
use super::washes::{WASH, washes};
use super::{KM_A_MILE, hex_number};
use crate::export::colors::{RIVER, tile_color};
use crate::export::options::{ExportOptions, Ink, Paper};
use crate::export::svg::escaped;
use crate::map::color::hex;
use crate::map::layers::Layer;
use crate::map::rivers::{Winding, courses};
use crate::planet::{Planet, Water};
use crate::recipe::Region;

/// Printers leave about so much of the edge blank.
const MARGIN: f32 = 10.0;
const HEAD: f32 = 14.0;
/// The room that each entry of the legend has.
const ENTRY: Vec2 = Vec2::new(34.0, 7.5);
/// Between the frame and the hexes, and between the frame and the legend.
const GAP: f32 = 3.2;
const WAVE: &str = "M-50 15q25-45 50-15t50-15";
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
}

struct Sheet<'a> {
    planet: &'a Planet,
    options: &'a ExportOptions,
    region: Region,
    /// Each entry's colour, symbol and name.
    legend: Vec<(String, Option<usize>, String)>,
    size: Vec2,
    middle: Vec2,
    /// From side to side.
    hex: f32,
}

impl<'a> Sheet<'a> {
    /// It is turned whichever way gives larger hexes.
    fn new(planet: &'a Planet, region: Region, options: &'a ExportOptions) -> Self {
        let upright = match options.layout.paper {
            Paper::A4 => Vec2::new(210.0, 297.0),
            Paper::A3 => Vec2::new(297.0, 420.0),
            Paper::Letter => Vec2::new(215.9, 279.4),
        };
        let (legend, cells) = (legend(planet, options), 2.0 * planet.half_size() / planet.grid.spacing());
        let fit = |size: Vec2| {
            let foot = GAP + ENTRY.y * legend.len().div_ceil(entries_a_row(size)) as f32;
            let room = size - 2.0 * (MARGIN + GAP) - Vec2::new(0.0, HEAD + foot);
            let hex = (room / cells).min_element();
            (size, Vec2::new(0.5 * size.x, MARGIN + HEAD + GAP + 0.5 * hex * cells.y), hex)
        };
        let (tall, wide) = (fit(upright), fit(Vec2::new(upright.y, upright.x)));
        let (size, middle, hex) = if wide.2 > tall.2 { wide } else { tall };
        Self { planet, options, region, legend, size, middle, hex }
    }

    fn place(&self, point: Vec3) -> Vec2 {
        self.middle + Vec2::new(point.x, -point.y) / point.z * (self.hex / self.planet.grid.spacing())
    }

    fn pair(&self, point: Vec3) -> String {
        format!("{:.2},{:.2}", self.place(point).x, self.place(point).y)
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
            },
            Ink::Black => {
                Pens { ink: "#000", shade: "#000", river: "#000".into(), banks: "#fff", wash: "#000", shore: "#000" }
            }
        }
    }

    /// Each symbol and the hexagon, once.
    fn definitions(&self) -> String {
        let Pens { ink, shade, shore, .. } = self.pens();
        let mut text = r#"<path id="hex" d="M-28.87-50h57.74l28.87 50l-28.87 50h-57.74l-28.87-50z"/>"#.to_string();
        for index in self.legend.iter().filter_map(|entry| entry.1) {
            let (symbol, pen) = (KINDS[index].symbol, if KINDS[index].is_water() { shore } else { ink });
            let paths = [(symbol.pale, r##"#fff" fill-opacity=".55"##), (symbol.dark, shade), (symbol.lines, "none")];
            let paths = paths
                .iter()
                .filter(|(path, _)| !path.is_empty())
                .map(|(path, fill)| format!(r#"<path fill="{fill}" d="{path}"/>"#));
            let paths: String = paths.collect();
            _ = write!(text, "\n<g id=\"symbol-{index}\" stroke=\"{pen}\" stroke-width=\"{PEN}\">{paths}</g>");
        }
        text
    }

    fn map(&self) -> String {
        let (planet, grid, Pens { ink, river, banks: bank, shore, .. }) = (self.planet, &self.planet.grid, self.pens());
        let [mut hexes, mut symbols, mut coasts, mut banks, mut rivers, mut numbers] = [const { String::new() }; 6];
        for tile in grid.tiles() {
            let (at, number, kind) = (self.place(grid.center(tile)), hex_number(planet, tile), Kind::of(planet, tile));
            let put = format!("transform=\"translate({:.2} {:.2})scale({:.5})\"", at.x, at.y, self.hex / 100.0);
            let is_terrain = self.options.look.layer == Layer::Terrain;
            let fill = if is_terrain {
                fill(kind, self.options)
            } else {
                format!("#{:06x}", hex(tile_color(planet, self.options, tile)))
            };
            _ = writeln!(hexes, r##"<use id="hex-{number}" xlink:href="#hex" fill="{fill}" {put}/>"##);
            if is_terrain {
                _ = writeln!(symbols, r##"<use xlink:href="#symbol-{}" {put}/>"##, kind.index());
            }
            let is_shore =
                |side: &(Vec3, Vec3, usize)| planet.water[tile] == Water::None && planet.water[side.2] != Water::None;
            for (from, to, _) in grid.sides(tile).filter(is_shore) {
                _ = write!(coasts, "M{}L{}", self.pair(from), self.pair(to));
            }
            for course in courses(planet, tile, Winding::Plain) {
                let [start, leaving, nearing, end] = course.points.map(|point| self.pair(point));
                // A tributary keeps its own width up to the river that it joins.
                let half_width =
                    if course.source.is_some() { course.entry.half_width } else { 0.7 * course.exit.half_width };
                let wide = self.hex * (0.015 + 0.75 * half_width / grid.spacing());
                let is_spring = course.entry.half_width == 0.0;
                let wide = if is_spring { 0.5 * wide } else { wide };
                let line = |wide: f32| {
                    format!("<path stroke-width=\"{wide:.2}\" d=\"M{start}C{leaving} {nearing} {end}\"/>\n")
                };
                (banks, rivers) = (banks + &line(wide + 0.035 * self.hex), rivers + &line(wide));
            }
            _ = writeln!(numbers, r#"<text x="{:.2}" y="{:.2}">{number}</text>"#, at.x, at.y - 0.27 * self.hex);
        }
        let (thick, letters) =
            (0.06 * self.hex, (0.2 * self.hex).min(3.0) * 4.0 / hex_number(planet, 0).len().max(5) as f32 * 1.25);
        let (halo, washes) = (0.3 * letters, self.washes());
        format!(
            r##"<g id="hexes" stroke="{ink}" stroke-opacity=".45" stroke-width="1.6">{hexes}</g>
<g id="symbols">{symbols}</g>
{washes}
<g id="banks" fill="none" stroke="{bank}">{banks}</g>
<g id="rivers" fill="none" stroke="{river}">{rivers}</g>
<path id="coasts" fill="none" stroke="{shore}" stroke-width="{thick:.2}" d="{coasts}"/>
<g id="numbers" font-size="{letters:.2}" text-anchor="middle" stroke="#fff" stroke-opacity=".75" stroke-width="{halo:.2}" paint-order="stroke">{numbers}</g>"##
        )
    }

    /// Dashed lines, which bend by the centres of their hexes as rivers do.
    fn washes(&self) -> String {
        let (planet, is_wash, mut path) = (self.planet, washes(self.planet), String::new());
        let center = |tile: usize| planet.grid.center(tile);
        let exit = |tile: usize| match planet.downstream[tile] as usize {
            next if next >= planet.tile_count() => center(tile),
            next if planet.river[next] => center(next),
            next => center(tile).midpoint(center(next)),
        };
        for tile in planet.grid.tiles().filter(|&tile| is_wash[tile]) {
            let feeds = |&other: &usize| is_wash[other] && planet.downstream[other] as usize == tile;
            let mut entries: Vec<Vec3> = planet.grid.neighbors(tile).filter(feeds).map(exit).collect();
            entries.extend(entries.is_empty().then(|| center(tile)));
            for entry in entries {
                _ = write!(path, "M{}Q{} {}", self.pair(entry), self.pair(center(tile)), self.pair(exit(tile)));
            }
        }
        let (wide, dash, pen) = (0.06 * self.hex, 0.11 * self.hex, self.pens().wash);
        format!(
            r#"<path id="washes" fill="none" stroke="{pen}" stroke-width="{wide:.2}" stroke-dasharray="{dash:.2} {:.2}" d="{path}"/>"#,
            1.3 * dash
        )
    }

    /// Ticks inside the frame, where parallels meet its west side and meridians its south side. Lines would hide the hexes.
    fn graticule(&self, corner: Vec2, size: Vec2) -> String {
        const STEPS: usize = 2000;
        let degrees_at = |at: Vec2| {
            let offset = (at - self.middle) * (self.planet.grid.spacing() / self.hex);
            self.planet.anchor.lat_lon(Vec3::new(offset.x, -offset.y, 1.0))
        };
        let (foot, mut text) = (corner + size * Vec2::Y, String::new());
        for (way, ways) in [(-size * Vec2::Y, ['N', 'S']), (size * Vec2::X, ['E', 'W'])] {
            let place = |step: usize| foot + way * (0.04 + 0.92 * step as f32 / STEPS as f32);
            let value = |step: usize| if way.x == 0.0 { degrees_at(place(step)).0 } else { degrees_at(place(step)).1 };
            let span: f64 =
                (0..STEPS).map(|step| (value(step + 1) - value(step)).abs()).filter(|change| *change < 180.0).sum();
            let apart = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0]
                .into_iter()
                .find(|apart| span / apart < 7.0)
                .unwrap_or(30.0);
            for step in (0..STEPS).filter(|&step| (value(step) / apart).floor() != (value(step + 1) / apart).floor()) {
                let (Vec2 { x, y }, degrees) = (place(step), (value(step) / apart).round() * apart);
                let (label, turn) =
                    ((degrees.abs() * 100.0).round() / 100.0, if way.x == 0.0 { "rotate(90)" } else { "" });
                _ = write!(
                    text,
                    r#"<g transform="translate({x:.2} {y:.2}){turn}"><rect x="-.1" y="-2.2" width=".2" height="2.2"/><text x=".6" y="-.7">{label}° {}</text></g>"#,
                    ways[usize::from(degrees < 0.0)]
                );
            }
        }
        format!(r#"<g id="graticule" font-size="2">{text}</g>"#)
    }

    fn head(&self) -> String {
        let Region { lat, lon, cell, columns, rows, .. } = self.region;
        let lon = (lon + 180.0).rem_euclid(360.0) - 180.0;
        let degrees = |value: f64, ways: [char; 2]| format!("{:.2}° {}", value.abs(), ways[usize::from(value < 0.0)]);
        let (place, miles) =
            (format!("{}, {}", degrees(lat, ['N', 'S']), degrees(lon, ['E', 'W'])), rounded(cell / KM_A_MILE));
        let unit = if miles == 1.0 { "mile" } else { "miles" };
        let title = escaped(&self.planet.settings.seed.chars().take(32).collect::<String>());
        let (right, top) = (self.size.x - MARGIN, MARGIN + 5.0);
        // Around a pole, north is every way.
        let pole_km = (90.0 - lat.abs()).to_radians() * self.planet.settings.radius;
        let shown = if 2.0 * pole_km < self.region.size_km()[1] { "none" } else { "inline" };
        format!(
            r#"<g id="title"><text x="{MARGIN}" y="{top}" font-size="6" font-weight="bold">{title}</text>
<text x="{MARGIN}" y="{}" font-size="3">{place} · {columns} × {rows} hexes · 1 hex = {miles} {unit} ({} km)</text></g>
<g id="north" display="{shown}" transform="translate({} {top})"><path d="M0-5l2.2 7L0 .6l-2.2 1.4z"/><text y="6" font-size="3" text-anchor="middle">N</text></g>
<g id="scale" font-size="2.6">{}{}</g>"#,
            top + 5.5,
            rounded(cell),
            right - 2.5,
            self.scale_bar("miles", KM_A_MILE, top - 2.0),
            self.scale_bar("km", 1.0, top + 3.0),
        )
    }

    fn scale_bar(&self, unit: &str, km: f64, y: f32) -> String {
        let mm = f64::from(self.hex) * km / self.region.cell;
        let lengths =
            (-2..6).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| rounded(digit * libm::pow(10.0, power.into()))));
        let length = lengths.take_while(|length| length * mm < 42.0).last().unwrap_or(0.01);
        let (wide, right, ink) = (length * mm, f64::from(self.size.x - MARGIN - 26.0), self.pens().ink);
        format!(
            r##"<rect x="{0:.2}" y="{y}" width="{wide:.2}" height="1.3" fill="#fff" stroke="{ink}" stroke-width=".2"/><rect x="{0:.2}" y="{y}" width="{1:.2}" height="1.3"/><text x="{2:.2}" y="{3}">{length} {unit}</text>"##,
            right - wide,
            wide / 2.0,
            right + 1.5,
            y + 1.5
        )
    }

    fn foot(&self, top: f32) -> String {
        let (across, Pens { ink, river, banks, wash, .. }) = (entries_a_row(self.size), self.pens());
        let entry = |(index, (fill, symbol, name)): (usize, &(String, Option<usize>, String))| {
            let at = Vec2::new(MARGIN + 4.0, top + 4.0)
                + ENTRY * Vec2::new((index % across) as f32, (index / across) as f32);
            let sign = match symbol {
                _ if name == WASH => {
                    format!(
                        r#"<path d="{WAVE}" fill="none" stroke="{wash}" stroke-width="6" stroke-dasharray="11 14"/>"#
                    )
                }
                _ if fill.is_empty() => {
                    format!(
                        r#"<g fill="none"><path d="{WAVE}" stroke="{banks}" stroke-width="15"/><path d="{WAVE}" stroke="{river}" stroke-width="10"/></g>"#
                    )
                }
                Some(index) => format!(
                    r##"<use xlink:href="#hex" fill="{fill}" stroke="{ink}" stroke-width="2"/><use xlink:href="#symbol-{index}" y="-5"/>"##
                ),
                None => format!(r##"<use xlink:href="#hex" fill="{fill}" stroke="{ink}" stroke-width="2"/>"##),
            };
            format!(
                "<g transform=\"translate({:.1} {:.1})\"><g transform=\"scale(.064)\">{sign}</g><text x=\"5\" y=\"1\">{}</text></g>\n",
                at.x,
                at.y,
                escaped(name)
            )
        };
        format!(
            r#"<g id="legend" font-size="2.8">{}</g>"#,
            self.legend.iter().enumerate().map(entry).collect::<String>()
        )
    }
}

fn entries_a_row(size: Vec2) -> usize {
    ((size.x - 2.0 * MARGIN) / ENTRY.x) as usize
}

/// To three figures or so.
fn rounded(value: f64) -> f64 {
    let steps = if value < 10.0 { 100.0 } else { 10.0 };
    (value * steps).round() / steps
}

fn fill(kind: Kind, options: &ExportOptions) -> String {
    match options.layout.ink {
        Ink::Color => format!("#{:06x}", kind.color),
        Ink::Black => if kind.is_water() { "#dcdcdc" } else { "#fff" }.into(),
    }
}

/// The kinds that are on the sheet, or else the layer's colours. A river's entry has no colour.
fn legend(planet: &Planet, options: &ExportOptions) -> Vec<(String, Option<usize>, String)> {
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
