//! The table of settings.

use serde::Serialize;

use super::VERSION;
use super::value::{Accepts, Setting, Value};
use crate::Result;
use crate::named::named_enum;

named_enum! {
    /// The shape of the tiles.
    pub enum GridKind {
        Hex = "hex",
    }
}

named_enum! {
    /// What raises the land.
    pub enum Terrain {
        Plates = "plates",
    }
}

named_enum! {
    /// Which way the planet turns.
    pub enum Spin {
        East = "east",
        West = "west",
    }
}

macro_rules! choices {
    ($($kind:ty),+) => {$(
        impl Value for $kind {
            fn read(setting: &Setting, text: &str) -> Result<Self> {
                Self::parse(setting.name, text)
            }
            fn text(&self) -> String {
                self.name().into()
            }
        }
    )+};
}
choices!(GridKind, Terrain, Spin);

macro_rules! table {
    ($($name:ident: $kind:ty = $default:expr, $accepts:expr, $unit:literal, $help:literal;)+) => {
        /// Everything that decides a planet.
        ///
        /// ```
        /// let settings = hexplanet::Settings::from_link("https://example.org/#v=1&seed=darwin&detail=48")?;
        /// assert_eq!((settings.seed.as_str(), settings.detail), ("darwin", 48));
        /// # Ok::<(), hexplanet::Error>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Serialize)]
        pub struct Settings {
            $(#[doc = $help] pub $name: $kind,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ }
            }
        }

        /// Each setting's name, range, unit and help.
        pub const SETTINGS: &[Setting] =
            &[$(Setting { name: stringify!($name), accepts: $accepts, unit: $unit, help: $help },)+];

        impl Settings {
            pub(super) fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
                $(if setting.name == stringify!($name) {
                    self.$name = Value::read(setting, text)?;
                })+
                Ok(())
            }

            /// Each value as text, in the order of [`SETTINGS`].
            pub(super) fn texts(&self) -> Vec<String> {
                vec![$(self.$name.text(),)+]
            }
        }
    };
}

const fn whole(min: f64, max: f64) -> Accepts {
    Accepts::Whole { min, max }
}

const fn number(min: f64, max: f64) -> Accepts {
    Accepts::Number { min, max }
}

const fn choice(choices: &'static [&'static str]) -> Accepts {
    Accepts::Choice { choices }
}

table! {
    v: u32 = VERSION, Accepts::Version, "", "Generator version. Left out, it means the newest.";
    seed: String = "darwin".into(), Accepts::Text { longest: 256 }, "", "Any text. The same seed gives the same planet.";
    grid: GridKind = GridKind::Hex, choice(GridKind::NAMES), "", "The shape of the tiles.";
    detail: u32 = 40, whole(1.0, 512.0), "", "How fine the grid is: detail n has 10n² + 2 tiles.";
    terrain: Terrain = Terrain::Plates, choice(Terrain::NAMES), "", "What raises the land.";
    plates: u32 = 26, whole(2.0, 100.0), "", "Tectonic plates. More give more ranges and island chains.";
    land: f64 = 0.3, number(0.0, 1.0), "", "Share of the surface that is not ocean.";
    continents: u32 = 5, whole(1.0, 30.0), "", "Land masses to aim for: 1 is a pangaea, 30 an archipelago.";
    mountains: f64 = 1.0, number(0.0, 2.0), "×", "Height of the ranges, against Earth's.";
    erosion: f64 = 0.5, number(0.0, 1.0), "", "How deeply rivers have cut their valleys.";
    tilt: f64 = 23.4, number(0.0, 90.0), "°", "Axial tilt, which makes the seasons.";
    spin: Spin = Spin::East, choice(Spin::NAMES), "", "Which way the planet turns. Earth turns east.";
    warmth: f64 = 0.0, number(-30.0, 30.0), "°C", "Added to the temperature everywhere.";
    wetness: f64 = 1.0, number(0.0, 3.0), "×", "Rainfall, against an Earthlike planet's.";
    radius: f64 = 6371.0, number(1.0, 100_000.0), "km", "Scales lengths, areas and flows. Shapes and climate stay.";
}
