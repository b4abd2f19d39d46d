//! The kinds of hex that a hex crawl tells apart, each with its colour and its symbol.
//!
//! A symbol is SVG paths in a hex that is 100 from side to side, with y down. It keeps clear of the number at the top.

use crate::planet::{Biome, Landform, Planet, Vegetation, Water};

/// The width of a symbol's lines.
pub const PEN: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Kind {
    pub name: &'static str,
    pub color: u32,
    pub symbol: Symbol,
}

/// Drawn in this order. The first two are outlined too.
#[derive(Clone, Copy, PartialEq)]
pub struct Symbol {
    pub pale: &'static str,
    pub dark: &'static str,
    pub lines: &'static str,
}

const fn kind(name: &'static str, color: u32, pale: &'static str, dark: &'static str, lines: &'static str) -> Kind {
    Kind { name, color, symbol: Symbol { pale, dark, lines } }
}

const PEAKS: &str = "M-33 29L-7-19L19 29zM9 11L18-3L35 29H19z";
const TWO_HILLS: &str = "M-34 12Q-15-26 6 12M-6 29Q14-8 35 29";

const SEA: Kind = kind("sea", 0xa9d0e8, "", "", "M-20 2q5-7 10 0t10 0t10 0M-10 17q5-7 10 0t10 0t10 0");
const SHALLOWS: Kind = kind("shallow sea", 0xc9e5f0, "", "", "M-20 8q5-7 10 0t10 0t10 0t10 0");
const SEA_ICE: Kind = kind("sea ice", 0xe2eff5, "M-24 6l9-11l16 3l-3 14l-15 3zM6 18l8-8l12 5l-5 11z", "", "");
const LAKE: Kind = kind("lake", 0xb9dff0, "", "", "M-18 2h24M-6 14h24");
const GLACIER: Kind = kind("glacier", 0xf1f6fa, "", "", "M-26 8l14-9l10 7l16-11M-14 25l13-8l11 5l15-9");
const PEAK: Kind =
    kind("snowy peaks", 0xe6e6e8, PEAKS, "M-33 29L-17 0l7 9l5-10l7 9l3-5L19 29zM14 19l8-4l6 2L35 29H19z", "");
const MOUNTAINS: Kind = kind("mountains", 0xc4b09a, PEAKS, "M-7-19L19 29H1l-6-16l2-12zM18-3L35 29H24z", "");
const VOLCANO: Kind =
    kind("volcano", 0xb9a39c, "M-30 29L-9-3H9L30 29z", "M3-3H9L30 29H12z", "M-3-9q-6-5 0-10M5-9q7-5 3-11");
const HILLS: Kind = kind("hills", 0xd9c28c, "", "", TWO_HILLS);
const DRY_HILLS: Kind = kind(
    "dry hills",
    0xe2b184,
    "M-35 25l12-20l8-2l6-11l15 2l6 13l10 3l12 19z",
    "",
    "M6-6l-2 14l5 9M22 10l-3 11M-15 3l-2 12",
);
const WOODED_HILLS: Kind = kind(
    "wooded hills",
    0x9dbb7c,
    "",
    "M10-6a9 9 0 1 1 18 0a9 9 0 1 1-18 0z",
    "M-35 14Q-17-22 2 12M-8 30Q12-4 34 30M19 2v10",
);
const PLATEAU: Kind = kind("plateau", 0xdfcba4, "", "", "M-32 24l10-24h44l10 24M-12 0l-3 12M2 0v12M14 0l3 12");
const MARSH: Kind = kind(
    "marsh",
    0xb5d2bd,
    "",
    "",
    "M-32 8h30M-17 8v-19M-21 8l-6-14M-13 8l6-14M0 27h30M15 27v-19M11 27l-6-14M19 27l6-14M-26 21h16M10-2h18",
);
const SALT_PAN: Kind = kind("salt pan", 0xf5eedd, "", "", "M-28 2h12M-6 2h12M16 2h12M-17 14h12M5 14h12M-6 26h12");
const FOREST: Kind = kind(
    "forest",
    0x8fbf78,
    "M-28 0a13 13 0 1 1 26 0a13 13 0 1 1-26 0zM1 7a14 14 0 1 1 28 0a14 14 0 1 1-28 0z",
    "",
    "M-15 6v19M15 13v19",
);
const CONIFERS: Kind = kind(
    "conifer forest",
    0x86b08f,
    "",
    "M-14-17l9 16h-4l8 15h-26l8-15h-4zM15-9l9 16h-4l8 15h-26l8-15h-4z",
    "M-14 14v9M15 22v9",
);
const JUNGLE: Kind = kind(
    "jungle",
    0x6fb377,
    "",
    "",
    "M-10 30q-4-18 0-34q-12-8-21 4M-10-4q-4-13-15-12M-10-4q5-13 16-10M-10-4q11-3 16 8M18 30q3-11 0-21q8-7 15 2M18 9q3-10 11-10M18 9q-9-3-14 6",
);
const SAVANNA: Kind =
    kind("savanna", 0xe0dc96, "M-26 2q16-17 38 0z", "", "M-7 26v-13l-8-11M-7 13l8-11M21 26v-9M17 26l-4-7M25 26l4-7");
const GRASSLAND: Kind =
    kind("grassland", 0xd3e4a0, "", "", "M-15 9v-13M-19 9l-5-10M-11 9l5-10M14 25v-13M10 25l-5-10M18 25l5-10");
const SCRUB: Kind = kind(
    "scrub",
    0xc3cba6,
    "",
    "M-26 4a5 5 0 0 1 7-6a5 5 0 0 1 9 0a5 5 0 0 1 7 6zM3 20a5 5 0 0 1 7-6a5 5 0 0 1 9 0a5 5 0 0 1 7 6z",
    "M-17 5l2 6l3-6M12 21l2 6l3-6M14 0h.1M-14 24h.1",
);
const DESERT: Kind = kind(
    "desert",
    0xf3e0ac,
    "",
    "",
    "M-20 14q16-3 24-14q5 11 17 14M-24 2h.1M-13-3h.1M20 0h.1M-18 25h.1M-6 22h.1M5 27h.1M15 23h.1M3 14h.1",
);
const TUNDRA: Kind =
    kind("tundra", 0xd3d2c0, "", "", "M-26 6h16M-18 6v-7M6 22h16M14 22v-7M8 1h.1M18 4h.1M-16 21h.1M-7 25h.1");
const BEACH: Kind =
    kind("beach", 0xf5ebc4, "", "", "M-18 4h.1M-2 0h.1M14 5h.1M-10 15h.1M6 14h.1M21 18h.1M-19 24h.1M-1 26h.1");

/// In the order of a legend.
pub const KINDS: [Kind; 23] = [
    GRASSLAND,
    SAVANNA,
    SCRUB,
    FOREST,
    CONIFERS,
    JUNGLE,
    MARSH,
    TUNDRA,
    DESERT,
    SALT_PAN,
    BEACH,
    PLATEAU,
    HILLS,
    DRY_HILLS,
    WOODED_HILLS,
    MOUNTAINS,
    PEAK,
    VOLCANO,
    GLACIER,
    LAKE,
    SHALLOWS,
    SEA,
    SEA_ICE,
];

impl Kind {
    /// The shape of the ground counts for more than what grows on it, as it does for a traveller.
    pub fn of(planet: &Planet, tile: usize) -> Self {
        use Vegetation::*;
        match (planet.water[tile], planet.landform[tile], planet.vegetation[tile]) {
            (Water::Lake, ..) => LAKE,
            (Water::Ocean, ..) if planet.temperature[tile] < -6.0 => SEA_ICE,
            (Water::Ocean, ..) if planet.elevation[tile] > -60.0 => SHALLOWS,
            (Water::Ocean, ..) => SEA,
            (_, Landform::Glacier, _) => GLACIER,
            (_, Landform::Volcano, _)
                if planet.grid.neighbors(tile).all(|next| planet.elevation[next] <= planet.elevation[tile]) =>
            {
                VOLCANO
            }
            (_, Landform::Mountains | Landform::Volcano, Barren) => PEAK,
            (_, Landform::Mountains | Landform::Volcano, _) => MOUNTAINS,
            (_, Landform::Hills, Forest | Taiga | Jungle) => WOODED_HILLS,
            (_, Landform::Hills, Desert) => DRY_HILLS,
            (_, Landform::Hills, _) => HILLS,
            (_, Landform::SaltPan, _) => SALT_PAN,
            (_, Landform::Marsh, _) => MARSH,
            (.., Forest) => FOREST,
            (.., Taiga) => CONIFERS,
            (.., Jungle) => JUNGLE,
            (_, Landform::Delta, _) => MARSH,
            _ if planet.biome[tile] == Biome::Coast => BEACH,
            (_, Landform::Plateau, Grassland | Savanna) => PLATEAU,
            (.., Savanna) => SAVANNA,
            (.., Grassland) => GRASSLAND,
            (.., Scrub) => SCRUB,
            (.., Desert) => DESERT,
            (.., Tundra | Barren | None) => TUNDRA,
        }
    }

    /// Those that a region has, in the order of a legend.
    pub fn all_on(planet: &Planet) -> impl Iterator<Item = Self> {
        let mut is_there = [false; KINDS.len()];
        planet.grid.tiles().for_each(|tile| is_there[Self::of(planet, tile).index()] = true);
        KINDS.into_iter().filter(move |kind| is_there[kind.index()])
    }

    pub fn index(self) -> usize {
        KINDS.iter().position(|kind| kind.name == self.name).expect("every kind is listed")
    }

    pub fn is_water(self) -> bool {
        self.index() >= LAKE.index()
    }
}
