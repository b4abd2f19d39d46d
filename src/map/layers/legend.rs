//! What a layer's colours mean, in real units.

use serde::Serialize;

use super::palettes::*;
use super::{Coloring, Layer};
use crate::base::named::named_enum;
use crate::base::table::Rgb;
use crate::map::color::{Ramp, hex, rgb};
use crate::map::theme::{ThemeColors, linear, srgb};
use crate::planet::{Biome, Ground, Koppen, Planet};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

named_enum! {
    pub enum LegendKind {
        /// The entries are evenly spaced stops of a gradient.
        Ramp = "ramp",
        /// Each entry stands alone.
        Classes = "classes",
    }
}

#[derive(Serialize)]
pub struct Legend {
    /// It names the month, if the colours are those of one.
    pub title: String,
    pub unit: &'static str,
    pub kind: LegendKind,
    pub entries: Vec<Entry>,
}

#[derive(Serialize)]
pub struct Entry {
    /// For CSS.
    pub color: String,
    pub label: String,
}

fn entry(color: u32, label: &str) -> Entry {
    Entry { color: format!("#{color:06x}"), label: label.into() }
}

fn stops(ramp: &Ramp, scale: f32) -> Vec<Entry> {
    ramp.0.iter().map(|&(value, color)| entry(color, &((value * scale).round() as i32).to_string())).collect()
}

impl Legend {
    /// Changes the terrain's colours as a theme does.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_themed_legend"))]
    pub(crate) fn apply(&mut self, theme: &ThemeColors) {
        for old in &mut self.entries {
            let earthly = linear(rgb(Rgb::parse(&old.color).map_or(0, |color| color.0)));
            *old = entry(hex(srgb(theme.ground(earthly))), &old.label);
        }
    }
}

impl Coloring {
    /// The legend for one planet, which may have more kinds of country than biomes.
    pub fn legend_for(&self, planet: &Planet) -> Legend {
        let mut legend = self.legend();
        if self.layer == Layer::Terrain && !planet.landform.is_empty() {
            legend.entries.extend(super::terrain::COUNTRY.iter().map(|&(color, label)| entry(color, label)));
        }
        legend
    }

    pub fn legend(&self) -> Legend {
        let is_seasonal =
            matches!(self.layer, Layer::Terrain | Layer::Temperature | Layer::Precipitation | Layer::Wind);
        let dated = |title: &str| match self.month.filter(|_| is_seasonal) {
            Some(month) => [title, ", ", MONTHS[month]].concat(),
            None => title.into(),
        };
        let ramp = |title, unit, entries| Legend { title: dated(title), unit, kind: LegendKind::Ramp, entries };
        let classes = |title, entries| Legend { title: dated(title), unit: "", kind: LegendKind::Classes, entries };
        let listed = |title, list: &[(u32, &str)]| {
            classes(title, list.iter().map(|&(color, label)| entry(color, label)).collect())
        };
        let biomes = |color: &dyn Fn(Biome) -> u32| {
            Biome::ALL.iter().map(|&biome| entry(color(biome), &biome.name().replace('-', " "))).collect()
        };
        match self.layer {
            Layer::Terrain => classes("Terrain", biomes(&super::terrain::typical)),
            Layer::Biomes => classes("Biomes", biomes(&|biome| BIOMES[biome as usize])),
            Layer::Elevation => {
                ramp("Elevation", "m", stops(&DEPTH, 1.0).into_iter().chain(stops(&HEIGHT, 1.0)).collect())
            }
            Layer::Temperature => ramp("Mean temperature", "°C", stops(&TEMPERATURE, 1.0)),
            Layer::Precipitation if self.month.is_some() => {
                ramp("Precipitation", "mm a month", stops(&PRECIPITATION, 1.0 / 12.0))
            }
            Layer::Precipitation => ramp("Precipitation", "mm a year", stops(&PRECIPITATION, 1.0)),
            Layer::Wind => ramp("Mean wind", "m/s", stops(&WIND, 1.0)),
            Layer::Currents => ramp("Surface current", "cm/s", stops(&CURRENT, 100.0)),
            Layer::CrustAge => ramp("Age of the sea floor", "million years", stops(&FLOOR_AGE, 1.0)),
            Layer::Koppen => {
                let named = KOPPEN.iter().zip(&Koppen::NAMES[1..]);
                classes(
                    "Köppen climate",
                    named.map(|((color, words), code)| entry(*color, &format!("{code} {words}"))).collect(),
                )
            }
            Layer::Ground => classes(
                "Ground",
                self.grounds.iter().zip(Ground::NAMES).map(|(&color, name)| entry(color, name)).collect(),
            ),
            Layer::Basins => listed(
                "Drainage basins",
                &[
                    (BASINS[0], "a river to the sea, one colour each"),
                    (CLOSED_BASIN, "ends in a closed lake"),
                    (COASTAL_BASIN, "coastal streams"),
                    (FRESH_WATER, "river or lake"),
                ],
            ),
            Layer::Realms => listed("Realms", &[(REALMS[1], "a realm, one colour each"), (REALMS[0], "wild land")]),
            Layer::Plates => listed(
                "Plates and their motion",
                &[
                    (CONTINENTAL[0], "continental"),
                    (OCEANIC[0], "oceanic"),
                    (BOUNDARIES[0], "converging"),
                    (BOUNDARIES[1], "spreading"),
                    (BOUNDARIES[2], "sliding"),
                ],
            ),
        }
    }
}
