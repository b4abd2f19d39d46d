//! The table of settings.

use super::VERSION;
use super::declare::{choice, choices, number, table, whole};
use super::value::Accepts;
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

choices!(GridKind, Terrain, Spin);

table! {
    /// Everything that decides a planet.
    ///
    /// ```
    /// let settings = hexplanet::Settings::from_link("https://example.org/#v=1&seed=darwin&detail=48")?;
    /// assert_eq!((settings.seed.as_str(), settings.detail), ("darwin", 48));
    /// # Ok::<(), hexplanet::Error>(())
    /// ```
    pub struct Settings, SETTINGS;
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
