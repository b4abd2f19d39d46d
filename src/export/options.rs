//! The formats, and what can be asked of them.

use crate::named::named_enum;
use crate::scene::look::{LOOK, Look};
use crate::settings::declare::{SWITCH, expect, find, number, table, whole};
use crate::settings::forms::link_pairs;
use crate::{Accepts, Result, Setting};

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
    meridian: f64 = 0.0, number(-180.0, 180.0), "°", "png: the longitude in the middle.";
    shading: bool = false, SWITCH, "", "png, svg: shades the relief.";
    legend: bool = false, SWITCH, "", "png, svg: adds a legend.";
    tile: Option<u32> = None, Accepts::Tile, "", "svg: the tile in the middle. Left out, it is amid the largest land mass.";
    across: u32 = 24, whole(3.0, 200.0), "tiles", "svg: the width of the region.";
    props: u32 = 5000, whole(0.0, 100_000.0), "", "glb: the most trees and rocks to include.";
}

/// Options by name. A format ignores those that do not concern it.
#[derive(Clone, Debug, Default)]
pub struct ExportOptions {
    pub(super) layout: Layout,
    pub(super) look: Look,
}

impl ExportOptions {
    /// Each option's name, range, unit and help, with its default.
    pub fn table() -> impl Iterator<Item = (Setting, String)> {
        let look = LOOK.iter().zip(Look::default().texts()).filter(|(row, _)| FROM_THE_LOOK.contains(&row.name));
        look.chain(LAYOUT.iter().zip(Layout::default().texts())).map(|(row, default)| (*row, default))
    }

    /// The layer, projection, selected tile and so on that a link to the page holds. Other keys are ignored.
    pub fn from_link(link: &str) -> Result<Self> {
        let rows: Vec<Setting> = Self::table().map(|(row, _)| row).collect();
        let mut known = link_pairs(link).into_iter().filter(|(name, _)| find(&rows, name).is_some());
        known.try_fold(Self::default(), |options, (name, text)| options.with(&name, text))
    }

    /// These options with one changed.
    pub fn with(mut self, name: &str, value: impl ToString) -> Result<Self> {
        expect(&Self::table().map(|(row, _)| row).collect::<Vec<_>>(), name)?;
        match find(LAYOUT, name) {
            Some(_) => self.layout.set(name, &value.to_string())?,
            None => self.look.set(name, &value.to_string())?,
        }
        Ok(self)
    }
}
