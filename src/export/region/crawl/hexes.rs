//! What a hex-crawl sheet has inside its frame: hexes, symbols, water and numbers.

use std::fmt::Write;

use glam::{Vec2, Vec3};

use super::{Pens, Sheet, fill};
use crate::export::colors::{Themed, tile_color};
use crate::export::region::hex_number;
use crate::export::region::symbols::{KINDS, Kind, PEN};
use crate::export::region::washes::washes;
use crate::map::color::hex;
use crate::map::layers::Layer;
use crate::map::rivers::{Winding, courses};
use crate::planet::Water;

impl Sheet<'_> {
    pub(super) fn place(&self, point: Vec3) -> Vec2 {
        self.middle + Vec2::new(point.x, -point.y) / point.z * (self.hex / self.planet.grid.spacing())
    }

    fn pair(&self, point: Vec3) -> String {
        format!("{:.2},{:.2}", self.place(point).x, self.place(point).y)
    }

    /// Each symbol and the hexagon, once.
    pub(super) fn definitions(&self) -> String {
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

    pub(super) fn map(&self) -> String {
        let (planet, grid, Pens { ink, river, banks: bank, shore, .. }) = (self.planet, &self.planet.grid, self.pens());
        let [mut hexes, mut symbols, mut coasts, mut banks, mut rivers, mut numbers] = [const { String::new() }; 6];
        let settled = self.settled_hexes();
        for tile in grid.tiles() {
            let (at, number, kind) = (self.place(grid.center(tile)), hex_number(planet, tile), Kind::of(planet, tile));
            let put = format!("transform=\"translate({:.2} {:.2})scale({:.5})\"", at.x, at.y, self.hex / 100.0);
            let is_terrain = self.options.look.layer == Layer::Terrain;
            let fill = if is_terrain {
                fill(kind, self.options)
            } else {
                format!("#{:06x}", hex(tile_color(planet, self.options, &Themed(None), tile)))
            };
            _ = writeln!(hexes, r##"<use id="hex-{number}" xlink:href="#hex" fill="{fill}" {put}/>"##);
            if is_terrain && !settled.contains(&tile) {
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
        let (halo, washes, roads, names) = (0.3 * letters, self.washes(), self.roads(), self.names());
        format!(
            r##"<g id="hexes" stroke="{ink}" stroke-opacity=".45" stroke-width="1.6">{hexes}</g>
<g id="symbols">{symbols}</g>
{washes}
<g id="banks" fill="none" stroke="{bank}">{banks}</g>
<g id="rivers" fill="none" stroke="{river}">{rivers}</g>
<path id="coasts" fill="none" stroke="{shore}" stroke-width="{thick:.2}" d="{coasts}"/>
{roads}
<g id="numbers" font-size="{letters:.2}" text-anchor="middle" stroke="#fff" stroke-opacity=".75" stroke-width="{halo:.2}" paint-order="stroke">{numbers}</g>
{names}"##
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
}
