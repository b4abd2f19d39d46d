//! The formats, and what can be asked of them.

use crate::base::Result;
use crate::base::named::named_enum;
use crate::base::notice::no_effect;
use crate::base::table::{Accepts, SWITCH, Setting, expect, find, number, table, whole};
use crate::base::text::number as read_number;
use crate::map::look::{LOOK, Look};
use crate::map::projection::Projection;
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
        /// A numbered map of a region.
        Svg = "svg",
        /// A map of one layer.
        Png = "png",
        /// Heights as a 16-bit PNG.
        Heightmap = "heightmap",
        /// Heights as raw 16-bit little-endian numbers.
        R16 = "r16",
    }
}

/// The view's attributes that a file can follow.
const FROM_THE_LOOK: [&str; 10] = [
    "layer",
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

    width: u32 = 2048, whole(16.0, 16_384.0), "px", "png, heightmap, r16: the picture's width.";
    height: Option<u32> = None, whole(8.0, 16_384.0), "px", "heightmap, r16: its height. Left out, a planet's is half the width. Terrain editors want a square of 513, 1025, 2049 or 4097.";
    meridian: f64 = 0.0, number(-180.0, 180.0), "°", "png, heightmap, r16: the longitude in the middle.";
    shading: bool = false, SWITCH, "", "png, svg, glb: shades the relief.";
    legend: bool = false, SWITCH, "", "png, svg: adds a legend.";
    tile: Option<u32> = None, Accepts::Tile, "", "svg: the tile in the middle. Left out, it is amid the largest land mass.";
    across: u32 = 24, whole(3.0, 200.0), "tiles", "svg: the width of the region.";
    props: u32 = 5000, whole(0.0, 100_000.0), "", "glb: the most trees and rocks to include.";
}

impl Format {
    /// Whether an option changes this kind of file, of a whole planet or of a local map.
    fn uses(self, option: &str, is_local: bool) -> bool {
        let holds_heights = matches!(self, Self::Heightmap | Self::R16);
        match option {
            "width" => self == Self::Png || holds_heights,
            "height" => holds_heights,
            "meridian" => (self == Self::Png || holds_heights) && !is_local,
            "projection" => self == Self::Png && !is_local,
            "surface" => self == Self::Png,
            "legend" => matches!(self, Self::Png | Self::Svg),
            "tile" | "across" => self == Self::Svg && !is_local,
            "props" => self == Self::Glb,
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
            "projection" => {
                (Setting { help: "png: the map's projection. A globe is drawn as equirectangular.", ..*row }, default)
            }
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

    /// Says which of the options that were asked for by name make no difference to a file.
    pub(super) fn unused_notice(&self, format: Format, is_local: bool) -> Option<String> {
        let unused: Vec<&str> = self.given.iter().copied().filter(|name| !format.uses(name, is_local)).collect();
        let subject = if is_local { "a local map" } else { "a planet" };
        let flattened = format == Format::Png && self.given.contains(&"projection") && !self.look.projection.is_flat();
        no_effect(&unused, &format!("on {subject} in the {} format", format.name()))
            .or_else(|| flattened.then(|| "A png is a flat map, so the globe is drawn as equirectangular.".into()))
    }
}
