//! The formats, and what can be asked of them.

use glam::Vec2;

use crate::base::named::named_enum;
use crate::base::notice::no_effect;
use crate::base::table::{Accepts, SWITCH, Setting, choice, choices, expect, find, number, table, whole};
use crate::base::text::number as read_number;
use crate::base::{Error, ErrorKind, Result};
use crate::map::layers::{Layer, Surface};
use crate::map::look::{LOOK, Look};
use crate::map::projection::Projection;
use crate::map::theme::Theme;
use crate::planet::Planet;
use crate::presentation::Presentation;
use crate::recipe::link_pairs;

named_enum! {
    /// A kind of file.
    pub enum Format {
        /// The settings and any imported heights, to open again.
        World = "world",
        /// The settings and every tile.
        Json = "json",
        /// A row for each tile.
        Csv = "csv",
        /// A polygon for each tile.
        Geojson = "geojson",
        /// GeoJSON lines.
        Rivers = "rivers",
        /// A 3D model.
        Glb = "glb",
        /// A numbered map of a part of the planet, or a region's hex-crawl sheet.
        Svg = "svg",
        /// A map of one layer.
        Png = "png",
        /// Heights as a 16-bit PNG.
        Heightmap = "heightmap",
        /// Heights as raw 16-bit little-endian numbers.
        R16 = "r16",
    }
}

named_enum! {
    /// A kind of file: any [`Format`], or one that came after that, which is closed.
    #[non_exhaustive]
    pub enum Export {
        World = "world",
        Json = "json",
        Csv = "csv",
        Geojson = "geojson",
        Rivers = "rivers",
        Glb = "glb",
        Svg = "svg",
        Png = "png",
        Heightmap = "heightmap",
        R16 = "r16",
        /// A region's hexes as CSV, by the numbers on its sheet.
        Key = "key",
        /// Where a region has water, rock, snow or forest, as a grey PNG that lies over its heightmap.
        Mask = "mask",
        /// The size and the range in metres of a region's heightmap, as JSON.
        Sidecar = "sidecar",
        /// A ZIP of a region's heightmap, raw heights, masks and sidecar.
        Terrain = "terrain",
        /// A labelled map of the world or of a part, as SVG.
        Atlas = "atlas",
        /// The same as a PNG at print size. It needs the `print` feature.
        AtlasPng = "atlas-png",
        /// GeoJSON of the places, with borders and roads.
        Places = "places",
        /// The named places as CSV.
        Gazetteer = "gazetteer",
        /// The lit planet as the element first shows it, as a square PNG on transparency.
        Globe = "globe",
    }
}

impl From<Format> for Export {
    fn from(format: Format) -> Self {
        Self::ALL[format as usize]
    }
}

named_enum! {
    pub enum Paper {
        A4 = "a4", A3 = "a3", A2 = "a2", A1 = "a1", Letter = "letter",
    }
}

impl Paper {
    /// Upright, in mm.
    pub(super) fn size(self) -> Vec2 {
        [[210.0, 297.0], [297.0, 420.0], [420.0, 594.0], [594.0, 841.0], [215.9, 279.4]][self as usize].into()
    }
}

named_enum! {
    pub enum Style {
        School = "school", Ink = "ink",
    }
}

named_enum! {
    pub enum Ink {
        Color = "color", Black = "black",
    }
}

named_enum! {
    pub enum Cover {
        Water = "water", Rock = "rock", Snow = "snow", Forest = "forest",
    }
}

choices!(Paper, Style, Ink, Cover);

/// The first release ignored these keys of a link, so a bad value of one must not stop that link now.
const OF_THE_ATLAS: [&str; 7] = ["style", "title", "place", "lat", "lon", "span", "dpi"];
/// Nor did its exports read these.
const READ_LATER: [&str; 5] = ["theme", "hour", "clouds", "instancing", "chunks"];

/// The view's attributes that a file can follow.
const FROM_THE_LOOK: [&str; 13] = [
    "layer",
    "theme",
    "hour",
    "clouds",
    "projection",
    "surface",
    "month",
    "relief",
    "earth-color",
    "stone-color",
    "snow-color",
    "water-color",
    "ground-noise",
];

table! {
    /// The options that only files have.
    pub struct Layout, LAYOUT;

    width: u32 = 2048, whole(16.0, 16_384.0), "px", "png, heightmap, r16, globe: the picture's width. Left out, a globe has 512.";
    height: Option<u32> = None, whole(8.0, 16_384.0), "px", "heightmap, r16: its height. Left out, a planet's is half the width, and a region's is the nearest square of 2ⁿ + 1. Terrain editors want a square of 513, 1025, 2049 or 4097.";
    meridian: f64 = 0.0, number(-180.0, 180.0), "°", "png, heightmap, r16, atlas: the longitude in the middle. Left out, an atlas has its edge in the ocean.";
    shading: bool = false, SWITCH, "", "png, svg, glb: shades the relief.";
    legend: bool = false, SWITCH, "", "png, svg: adds a legend.";
    tile: Option<u32> = None, Accepts::Tile, "", "svg: the tile in the middle. Left out, it is amid the largest land mass.";
    across: u32 = 24, whole(3.0, 200.0), "tiles", "svg: the width of the part that is shown.";
    props: u32 = 5000, whole(0.0, 100_000.0), "", "glb: the most trees and rocks to include.";
    instancing: bool = false, SWITCH, "", "glb: one node for each kind of prop, through EXT_mesh_gpu_instancing.";
    chunks: u32 = 1, whole(1.0, 1000.0), "", "glb: cuts the land and the water into so many pieces, which an engine can cull.";
    paper: Paper = Paper::A4, choice(Paper::NAMES), "", "svg of a region, atlas: the size of the sheet. Left out, an atlas is A3.";
    ink: Ink = Ink::Color, choice(Ink::NAMES), "", "svg of a region, atlas in the ink style: in colour, or in black and white.";
    hex_pixels as "hex-pixels": Option<u32> = None, whole(4.0, 512.0), "px", "png of a region: a hex's height, from side to side. Left out, it is 100, or as near as fits in 8192 pixels or a given width.";
    cover: Cover = Cover::Water, choice(Cover::NAMES), "", "mask: what is white.";
    style: Style = Style::School, choice(Style::NAMES), "", "atlas: tinted as in a school atlas, or pen and ink on parchment.";
    title: String = String::new(), Accepts::Text { longest: 100 }, "", "atlas: the title. Left out, it is the name of what is shown.";
    place: String = String::new(), Accepts::Text { longest: 100 }, "", "atlas: the id or the name of a place to show, such as a continent.";
    lat: Option<f64> = None, number(-90.0, 90.0), "°", "atlas, globe, azimuthal png: the latitude in the middle.";
    lon: Option<f64> = None, number(-360.0, 360.0), "°", "atlas, globe: the longitude in the middle.";
    span: Option<f64> = None, number(20.0, 1e6), "km", "atlas: the width of the part to show, around lat and lon or a place.";
    dpi: u32 = 300, whole(30.0, 600.0), "", "atlas-png: pixels an inch.";
}

impl Export {
    /// Whether a region's is made from the ground under it, and not from its tiles.
    pub(super) fn is_of_the_ground(self) -> bool {
        matches!(self, Self::Heightmap | Self::R16 | Self::Mask | Self::Sidecar | Self::Terrain)
    }

    pub(super) fn is_atlas(self) -> bool {
        matches!(self, Self::Atlas | Self::AtlasPng)
    }

    /// Whether an option changes this kind of file of a planet, which may be a region or a local map.
    fn uses(self, option: &str, planet: &Planet) -> bool {
        let (is_whole, is_region, holds_heights) =
            (!planet.is_local(), planet.region.is_some(), self.is_of_the_ground());
        match option {
            _ if self == Self::Globe => {
                matches!(option, "width" | "lat" | "lon") || option != "projection" && FROM_THE_LOOK.contains(&option)
            }
            "hour" | "clouds" => false,
            "dpi" => self == Self::AtlasPng,
            "projection" | "meridian" | "paper" | "ink" if self.is_atlas() => true,
            "lat" if self == Self::Png => is_whole,
            _ if OF_THE_ATLAS.contains(&option) => self.is_atlas(),
            "width" => self == Self::Png || holds_heights,
            "height" => holds_heights,
            "meridian" => (self == Self::Png || holds_heights) && is_whole,
            "projection" => self == Self::Png && is_whole,
            "surface" => self == Self::Png,
            "legend" => matches!(self, Self::Png | Self::Svg),
            "tile" | "across" => self == Self::Svg && is_whole,
            "props" | "instancing" | "chunks" => self == Self::Glb,
            "paper" | "ink" => self == Self::Svg && is_region,
            "hex-pixels" => self == Self::Png && is_region,
            "cover" => self == Self::Mask,
            _ => matches!(self, Self::Png | Self::Svg | Self::Glb),
        }
    }
}

/// Options by name. [`Planet::export_notices`](crate::planet::Planet::export_notices) names those that a format does not use.
#[derive(Clone, Debug)]
pub struct ExportOptions {
    pub(super) layout: Layout,
    pub(super) look: Look,
    /// What a world file keeps beside the planet.
    pub(super) presentation: Presentation,
    /// The options that were asked for by name.
    given: Vec<&'static str>,
}

impl Default for ExportOptions {
    fn default() -> Self {
        let look = Look { projection: Projection::Equirectangular, ..Look::default() };
        Self { layout: Layout::default(), look, presentation: Presentation::default(), given: Vec::new() }
    }
}

impl ExportOptions {
    /// Each option's name, range, unit and help, with its default.
    pub fn table() -> impl Iterator<Item = (Setting, String)> {
        let Self { layout, look, .. } = Self::default();
        let look = LOOK.iter().zip(look.texts()).filter(|(row, _)| FROM_THE_LOOK.contains(&row.name));
        look.chain(LAYOUT.iter().zip(layout.texts())).map(|(row, default)| match row.name {
            "projection" => (
                Setting {
                    help: "png, atlas: the projection. Left out, an atlas is Robinson, or azimuthal for a part.",
                    ..*row
                },
                default,
            ),
            _ => (*row, default),
        })
    }

    /// The layer, projection, selected tile and so on that a link to the page holds. Other keys are ignored.
    ///
    /// # Errors
    /// Names the first of those options that has a bad value.
    pub fn from_link(link: &str) -> Result<Self> {
        let rows: Vec<Setting> = Self::table().map(|(row, _)| row).collect();
        let mut options = Self::default().keeping(Presentation::from_link(link));
        for (name, text) in link_pairs(link) {
            match find(&rows, &name).map(|row| rows[row].name) {
                // In the page's links `props` is the share that is shown, not a count.
                Some("props") if (0.0..=1.0).contains(&read_number(&text)) => {
                    options.layout.props = (read_number(&text) * f64::from(Layout::default().props)).round() as u32;
                }
                Some(name) if OF_THE_ATLAS.contains(&name) => _ = options.layout.set(name, &text),
                Some(name) if READ_LATER.contains(&name) => {
                    options = options.clone().with(name, text).unwrap_or(options)
                }
                Some(name) => options = options.with(name, text)?,
                None => {}
            }
        }
        // A link describes the whole view, of which no file is expected to show everything.
        options.given.clear();
        Ok(options)
    }

    /// These options with one changed.
    ///
    /// # Errors
    /// If no option has that name, or the value is not one that it takes.
    pub fn with(mut self, name: &str, value: impl ToString) -> Result<Self> {
        let rows: Vec<Setting> = Self::table().map(|(row, _)| row).collect();
        let name = rows[expect(&rows, name)?].name;
        match find(LAYOUT, name) {
            Some(_) => self.layout.set(name, &value.to_string())?,
            None => self.look.set(name, &value.to_string())?,
        }
        if !self.given.contains(&name) {
            self.given.push(name);
        }
        Ok(self)
    }

    /// These options, with a view and life options for a `world` or `json` file to keep.
    pub fn keeping(self, presentation: Presentation) -> Self {
        Self { presentation, ..self }
    }

    /// The pixels an inch of an `atlas-png`, unless that would not fit in memory.
    pub(crate) fn checked_dpi(&self) -> Result<u32> {
        /// About A1 at 300 dpi.
        const MOST_PIXELS: f32 = 72e6;
        let (dpi, paper) = (self.layout.dpi, self.paper());
        let most = (MOST_PIXELS / (paper.size() / 25.4).element_product()).sqrt() as u32;
        let advice = || format!("on {} paper dpi must be at most {most}, not {dpi}", paper.name());
        if dpi <= most { Ok(dpi) } else { Err(Error::new(ErrorKind::TooLarge, advice())) }
    }

    /// The side of a `globe`, unless that would take too long to draw.
    pub(super) fn globe_width(&self) -> Result<usize> {
        match self.layout.width {
            width if width == Layout::default().width && !self.was_given("width") => Ok(512),
            width @ ..=4096 => Ok(width as usize),
            width => Err(Error::new(ErrorKind::TooLarge, format!("a globe's width must be at most 4096, not {width}"))),
        }
    }

    /// That of an atlas. Here and below, a link gives a value without asking for it by name.
    pub(super) fn paper(&self) -> Paper {
        if self.was_given("paper") || self.layout.paper != Paper::A4 { self.layout.paper } else { Paper::A3 }
    }

    /// The projection that an atlas was asked for, if any.
    pub(super) fn projection(&self) -> Option<Projection> {
        let is_chosen = self.was_given("projection") || self.look.projection != Projection::Equirectangular;
        Some(self.look.projection).filter(|projection| is_chosen && projection.is_flat())
    }

    pub(super) fn meridian(&self) -> Option<f64> {
        Some(self.layout.meridian).filter(|&meridian| self.was_given("meridian") || meridian != 0.0)
    }

    pub(super) fn was_given(&self, name: &str) -> bool {
        self.given.contains(&name)
    }

    /// Says which of the options that were asked for by name make no difference to a file.
    pub(super) fn unused_notice(&self, format: Export, planet: &Planet) -> Option<String> {
        // Its colours go with its symbols and its key.
        let is_hex_map = planet.region.is_some()
            && (format == Export::Svg || format == Export::Png && self.look.surface == Surface::Tiles);
        let is_overruled = |name: &str| {
            name == "width" && format == Export::Png && planet.region.is_some() && self.was_given("hex-pixels")
                || name == "lat" && format == Export::Png && self.look.projection != Projection::Azimuthal
                || name == "theme"
                    && self.look.theme != Theme::EARTH
                    && (self.look.layer != Layer::Terrain || is_hex_map)
                || name == "ink" && format.is_atlas() && self.layout.style == Style::School
        };
        let unused: Vec<&str> =
            self.given.iter().copied().filter(|name| !format.uses(name, planet) || is_overruled(name)).collect();
        let subject = match (planet.region, planet.is_local()) {
            (Some(_), _) => "a region",
            (_, true) => "a local map",
            _ => "a planet",
        };
        let flattened = format == Export::Png && self.was_given("projection") && !self.look.projection.is_flat();
        let is_for_the_layer = unused == ["theme"] && format.uses("theme", planet) && !is_hex_map;
        let circumstance = match is_for_the_layer {
            true => format!("on the {} layer", self.look.layer.name()),
            false => format!("on {subject} in the {} format", format.name()),
        };
        no_effect(&unused, &circumstance)
            .or_else(|| flattened.then(|| "A png is a flat map, so the globe is drawn as equirectangular.".into()))
    }
}
