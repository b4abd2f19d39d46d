//! The table of settings, with version 1's defaults. Every other form of them comes from it.

use crate::base::named::named_enum;
use crate::base::table::{Accepts, choice, choices, number, table, whole};
use crate::base::{Outline, VERSION};

named_enum! {
    /// The shape of the tiles.
    pub enum GridKind {
        Hex = "hex", Quad = "quad",
    }
}

named_enum! {
    /// What raises the land.
    pub enum Terrain {
        Plates = "plates", Noise = "noise", Plasma = "plasma",
    }
}

named_enum! {
    /// Which way the planet turns.
    pub enum Spin {
        East = "east",
        West = "west",
    }
}

choices!(GridKind, Terrain, Spin, Outline);

table! {
    /// The numbers and choices that decide a planet. With any imported map they make a `Recipe`.
    ///
    /// `Settings::default()` has version 1's values with the newest `v`. A link has the defaults of its own version.
    ///
    /// ```
    /// let settings = hexplanet::Settings::from_link("https://example.org/#v=1&seed=darwin&detail=48")?;
    /// assert_eq!((settings.seed.as_str(), settings.detail), ("darwin", 48));
    /// # Ok::<(), hexplanet::Error>(())
    /// ```
    pub struct Settings, SETTINGS;
    v: u32 = VERSION, Accepts::Version, "", "Generator version. Left out, it means the newest, so name it wherever a planet must last.";
    seed: String = "darwin".into(), Accepts::Text { longest: 256 }, "", "Any text. The same seed gives the same planet.";
    grid: GridKind = GridKind::Hex, choice(GridKind::NAMES), "", "The shape of the tiles.";
    detail: u32 = 40, whole(1.0, 512.0), "", "How fine the grid is: detail n has 10n² + 2 hexagons, or about as many quads.";
    terrain: Terrain = Terrain::Plates, choice(Terrain::NAMES), "", "What raises the land.";
    plates: u32 = 26, whole(2.0, 100.0), "", "Tectonic plates. More give more ranges and island chains. Version 1 starts with 26.";
    land: f64 = 0.3, number(0.0, 1.0), "", "Share of the surface that is not ocean.";
    continents: u32 = 5, whole(1.0, 30.0), "", "Land masses to aim for: 1 is a pangaea, 30 an archipelago.";
    mountains: f64 = 1.0, number(0.0, 2.0), "×", "Height of the ranges, against Earth's.";
    erosion: f64 = 0.5, number(0.0, 1.0), "", "How deeply rivers have cut their valleys.";
    tilt: f64 = 23.4, number(0.0, 90.0), "°", "Axial tilt, which makes the seasons.";
    spin: Spin = Spin::East, choice(Spin::NAMES), "", "Which way the planet turns. Earth turns east.";
    warmth: f64 = 0.0, number(-30.0, 30.0), "°C", "Added to the temperature everywhere.";
    wetness: f64 = 1.0, number(0.0, 3.0), "×", "Rainfall, against an Earthlike planet's.";
    radius: f64 = 6371.0, number(1.0, 100_000.0), "km", "Scales lengths, areas and flows. Shapes and climate stay.";

    merge: f64 = 0.8, number(0.0, 1.0), "", "Quads: share of the triangles that merge in pairs first.";
    relax: u32 = 16, whole(0.0, 100.0), "rounds", "Quads: how long their corners are evened out.";

    octaves: u32 = 7, whole(1.0, 12.0), "", "Noise: how many layers, each twice as fine as the last.";
    amplitudes: Vec<f64> = vec![1.0, 0.6, 0.32], Accepts::Shares { most: 12 }, "", "Noise: each octave's strength. Past the list, each has half the last.";
    slope: f64 = 2.5, number(0.1, 6.0), "", "Noise: how hard the tanh curve presses low ground down.";
    roughness: f64 = 0.65, number(0.0, 2.0), "", "Plasma: offsets shrink by 2 to the minus this a level, so lower is rougher.";
    stone: f64 = 0.03, number(0.0, 1.0), "", "Noise and plasma: the highest share of the surface, which is stone or snow.";
    snow: f64 = 0.005, number(0.0, 1.0), "", "Noise and plasma: the highest share of the surface, which is snow.";
    patches: u32 = 12, whole(0.0, 200.0), "", "Noise and plasma: random points that may spread into snow, stone or a lake.";
    eps: f64 = 150.0, number(0.0, 2000.0), "m", "A patch spreads over ground within this height of its first point.";
    patch_size as "patch-size": f64 = 80_000.0, number(1000.0, 5e6), "km²", "The least that a patch must cover, on a planet of Earth's size.";

    local: Option<u32> = None, Accepts::Tile, "", "A tile's id: makes its local map in place of the planet.";
    local_side as "local-side": u32 = 6, whole(1.0, 48.0), "", "Local map: triangles along each of its six sides.";
    local_merge as "local-merge": f64 = 0.8, number(0.0, 1.0), "", "Local map: share of the triangles that merge in pairs first.";
    local_relax as "local-relax": u32 = 24, whole(0.0, 100.0), "rounds", "Local map: how long its corners are evened out.";
    local_outline as "local-outline": Outline = Outline::Hexagon, choice(Outline::NAMES), "", "Local map: the shape of its edge.";
}
