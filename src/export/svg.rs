//! A region as a map to print: numbered tiles, coasts, rivers and a scale. A local map is drawn whole.

use glam::{Vec2, Vec3};

use super::ExportOptions;
use super::colors::{Themed, stroke_half_width, tile_color};
use crate::base::math::east_north;
use crate::base::{Error, Result};
use crate::grid::PATCH_RADIUS;
use crate::map::color::{Color, hex, rgb};
use crate::map::layers::{Entry, Layer, Legend};
use crate::map::rivers::{Winding, courses};
use crate::planet::{Biome, Landform, Planet, Water};

/// The drawing's size: the proportions of A4 on its side.
const WIDTH: f32 = 1188.0;
const HEIGHT: f32 = 840.0;
const MARGIN: f32 = 28.0;
/// The band below the map that holds the title and the scale.
const FOOT: f32 = 70.0;
/// The projection stretches the far side of the globe past use, so the map stops this many radians from its middle.
const FARTHEST: f32 = 2.0;
/// Terrain is paler than on screen, to spare ink and to be written on.
const PALENESS: f32 = 0.3;

/// Signs for the biomes, one unit wide.
const SIGNS: &str = r#"<path id="peak" d="M-.5.3l.35-.65.2.35.15-.2.3.5z"/>
<path id="fir" d="M0 .38v-.18h-.26l.26-.6.26.6h-.26"/>
<path id="tree" d="M0 .38v-.24a.26.26 0 1 1 .01 0"/>
<path id="grass" d="M-.1.2l-.14-.24M0 .2v-.32M.1.2l.14-.24"/>
<path id="hills" fill="none" d="M-.45.25q.25-.6.5 0M0 .05q.25-.5.45.2"/>
<path id="marsh" d="M-.4.2h.8M-.25.35h.5M-.1.2l-.1-.3M0 .2v-.38M.1.2l.1-.3"/>
<path id="dune" fill="none" d="M-.4.15q.2-.25.4 0M0-.05q.2-.25.4 0"/>"#;

/// An azimuthal equidistant projection: lengths from the middle are true.
struct Paper {
    middle: Vec3,
    /// Units of the drawing in a radian.
    scale: f32,
}

impl Paper {
    const CENTER: Vec2 = Vec2::new(WIDTH / 2.0, (HEIGHT - FOOT + MARGIN) / 2.0);

    fn angle(&self, point: Vec3) -> f32 {
        libm::atan2f(point.cross(self.middle).length(), point.dot(self.middle))
    }

    fn place(&self, point: Vec3) -> Vec2 {
        let (east, north) = east_north(self.middle);
        Self::CENTER
            + Vec2::new(point.dot(east), -point.dot(north)).normalize_or_zero() * (self.angle(point) * self.scale)
    }

    fn pair(&self, point: Vec3) -> String {
        format!("{:.1},{:.1}", self.place(point).x, self.place(point).y)
    }
}

/// A user's text as XML text. Characters that XML cannot hold at all become spaces.
pub(super) fn escaped(text: &str) -> String {
    let unwritable = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(unwritable, " ")
}

fn sign(planet: &Planet, tile: usize) -> Option<&'static str> {
    match (planet.landform.get(tile), planet.biome[tile]) {
        (Some(Landform::Mountains | Landform::Volcano), _) | (_, Biome::RockyMountain | Biome::SnowyMountain) => {
            Some("peak")
        }
        (Some(Landform::Marsh | Landform::Delta), _) => Some("marsh"),
        (Some(Landform::SaltPan), _) => None,
        (_, Biome::Taiga) => Some("fir"),
        (_, Biome::Forest | Biome::Jungle) => Some("tree"),
        (Some(Landform::Hills), _) => Some("hills"),
        (_, Biome::Grassland | Biome::Savanna) => Some("grass"),
        (_, Biome::Desert) => Some("dune"),
        _ => None,
    }
}

fn drawing(planet: &Planet, options: &ExportOptions, paper: &Paper) -> String {
    let (grid, natural) = (&planet.grid, options.look.layer == Layer::Terrain);
    let (size, themed) = ((grid.spacing() * paper.scale).min(120.0), Themed::new(planet, options));
    let river = hex(themed.river());
    let room = Paper::CENTER - MARGIN + grid.spacing() * paper.scale;
    let shown = |&tile: &usize| {
        paper.angle(grid.center(tile)) < FARTHEST
            && (paper.place(grid.center(tile)) - Paper::CENTER).abs().cmplt(room).all()
    };
    let [mut tiles, mut coasts, mut rivers, mut signs, mut numbers] = [const { String::new() }; 5];
    for tile in grid.tiles().filter(shown) {
        let color: Color =
            tile_color(planet, options, &themed, tile).lerp(rgb(0xffffff), if natural { PALENESS } else { 0.0 });
        let (corners, at) = (
            grid.corners(tile).map(|corner| paper.pair(corner)).collect::<Vec<_>>().join(" "),
            paper.place(grid.center(tile)),
        );
        tiles += &format!("<polygon id=\"tile-{tile}\" fill=\"#{:06x}\" points=\"{corners}\"/>\n", hex(color));
        for (from, to, _) in
            grid.sides(tile).filter(|side| planet.water[tile] == Water::None && planet.water[side.2] != Water::None)
        {
            coasts += &format!("M{}L{}", paper.pair(from), paper.pair(to));
        }
        for course in courses(planet, tile, Winding::Plain) {
            let [start, leaving, nearing, end] = course.points.map(|point| paper.pair(point));
            let wide = 2.0 * stroke_half_width(&course) * paper.scale;
            rivers += &format!("<path stroke-width=\"{wide:.1}\" d=\"M{start}C{leaving} {nearing} {end}\"/>\n");
        }
        if let Some(sign) = sign(planet, tile).filter(|_| natural && !planet.river[tile]) {
            signs += &format!(
                "<use xlink:href=\"#{sign}\" transform=\"translate({:.1} {:.1})scale({:.1})\"/>\n",
                at.x,
                at.y + 0.1 * size,
                0.46 * size
            );
        }
        let ink = if color.dot(Vec3::new(0.3, 0.6, 0.1)) < 125.0 { " fill=\"#fff\"" } else { "" };
        let ink =
            if planet.river[tile] { r##" stroke="#fff" stroke-width=".25em" paint-order="stroke""## } else { ink };
        numbers += &format!("<text x=\"{:.1}\" y=\"{:.1}\"{ink}>{tile}</text>\n", at.x, at.y - 0.17 * size);
    }
    let (thin, thick, letters) = (0.015 * size, 0.045 * size, 0.19 * size);
    format!(
        r##"<g id="tiles" stroke="#1d2330" stroke-opacity=".55" stroke-width="{thin:.2}">{tiles}</g>
<path id="coasts" fill="none" stroke="#28404f" stroke-width="{thick:.2}" d="{coasts}"/>
<g id="rivers" fill="none" stroke="#{river:06x}">{rivers}</g>
<g id="signs" fill="#fff" fill-opacity=".25" stroke="#33402c" stroke-opacity=".7" stroke-width=".06">{signs}</g>
<g id="numbers" font-size="{letters:.1}" text-anchor="middle" opacity=".8">{numbers}</g>"##
    )
}

fn scale_bar(planet: &Planet, paper: &Paper) -> String {
    let km_a_unit = planet.km_a_radian() / f64::from(paper.scale);
    let lengths =
        (-7..6).flat_map(|power| [1, 2, 5].map(|digit| format!("{digit}e{power}").parse::<f64>().unwrap_or(1.0)));
    let km = lengths.take_while(|km| km / km_a_unit < 260.0).last().unwrap_or(1e-7);
    let (wide, right, y) = (km / km_a_unit, f64::from(WIDTH - MARGIN - 50.0), HEIGHT - FOOT + 22.0);
    let (left, half, below) = (right - wide, wide / 2.0, y + 22.0);
    format!(
        r##"<g id="scale" font-size="13" text-anchor="middle"><rect x="{left:.1}" y="{y}" width="{wide:.1}" height="6" fill="#fff" stroke="#1d2330"/>
<rect x="{left:.1}" y="{y}" width="{half:.1}" height="6"/><text x="{left:.1}" y="{below}">0</text><text x="{right}" y="{below}">{km} km</text>
<g transform="translate({} {y})"><path d="M0-10l6 18-6-4-6 4z"/><text y="22">N</text></g></g>"##,
        WIDTH - MARGIN - 6.0
    )
}

/// The layer's colours, in the map's top left corner.
fn key(planet: &Planet, options: &ExportOptions) -> String {
    const ROW: usize = 17;
    let Legend { title, unit, entries, .. } = options.look.legend_for(planet);
    let ink = 1.0 - if options.look.layer == Layer::Terrain { PALENESS } else { 0.0 };
    let row = |(index, Entry { color, label }): (usize, &Entry)| {
        format!(
            r##"<g transform="translate(10 {})"><rect width="12" height="12" fill="{color}" fill-opacity="{ink}" stroke="#1d2330" stroke-width=".4"/><text x="18" y="10">{label} {unit}</text></g>"##,
            28 + ROW * index
        )
    };
    let letters = entries.iter().map(|entry| entry.label.len() + unit.len()).fold(title.len(), usize::max);
    format!(
        r##"<g id="legend" font-size="11" transform="translate({MARGIN} {MARGIN})"><rect width="{}" height="{}" fill="#fff" stroke="#1d2330"/>
<text x="10" y="18" font-weight="bold">{title}</text>{}</g>"##,
        40 + 6 * letters,
        33 + ROW * entries.len(),
        entries.iter().enumerate().map(row).collect::<String>()
    )
}

pub fn write(planet: &Planet, options: &ExportOptions) -> Result<Vec<u8>> {
    let tile = options.layout.tile.map_or_else(|| planet.start_tile(None).unwrap_or(0), |tile| tile as usize);
    if tile >= planet.tile_count() {
        return Err(Error::bad_value(format!(
            "tile must be a tile's id from 0 to {}, not {tile}",
            planet.tile_count() - 1
        )));
    }
    let whole = |radius: f32| (Paper::CENTER.y - MARGIN) / radius;
    let paper = if planet.is_local() {
        Paper { middle: Vec3::Z, scale: whole(0.92 * PATCH_RADIUS) }
    } else {
        let scale = (WIDTH - 2.0 * MARGIN) / (options.layout.across as f32 * planet.grid.spacing());
        Paper { middle: planet.grid.center(tile), scale: scale.max(whole(FARTHEST)) }
    };
    let (lat, lon) = planet.anchor.lat_lon(paper.middle);
    let degrees = |value: f64, ways: [char; 2]| format!("{:.1}° {}", value.abs(), ways[usize::from(value < 0.0)]);
    let what = planet.settings.local.map_or_else(|| "Around".into(), |tile| format!("Tile {tile}, at"));
    let tile_km = planet.km_a_radian() * f64::from(planet.grid.spacing());
    let digits = if tile_km < 1.0 { 3 } else { usize::from(tile_km < 20.0) };
    let caption = format!(
        "{what} {}, {}. A cell is about {tile_km:.digits$} km across.",
        degrees(lat, ['N', 'S']),
        degrees(lon, ['E', 'W'])
    );
    let (seed, short) =
        (escaped(&planet.settings.seed), escaped(&planet.settings.seed.chars().take(50).collect::<String>()));
    let frame =
        format!(r#"x="{MARGIN}" y="{MARGIN}" width="{}" height="{}""#, WIDTH - 2.0 * MARGIN, HEIGHT - FOOT - MARGIN);
    let file = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="297mm" height="210mm" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" fill="#1d2330" stroke-linecap="round" stroke-linejoin="round">
<title>{seed}</title>
<defs><clipPath id="frame"><rect {frame}/></clipPath>{SIGNS}</defs>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>
<g clip-path="url(#frame)">{}</g>
<rect {frame} fill="none" stroke="#1d2330"/>
<text x="{MARGIN}" y="{}" font-size="20" font-weight="bold">{short}</text><text x="{MARGIN}" y="{}" font-size="13">{caption}</text>
{}
</svg>
"##,
        drawing(planet, options, &paper),
        HEIGHT - FOOT + 26.0,
        HEIGHT - FOOT + 45.0,
        scale_bar(planet, &paper) + &if options.layout.legend { key(planet, options) } else { String::new() },
    );
    Ok(file.into_bytes())
}
