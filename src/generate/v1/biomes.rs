//! What grows where: biomes follow the Köppen class, except where height or a shore overrules it.

use super::climate::Weather;
use super::relief::{Land, Province};
use super::water::Waters;
use crate::grid::Grid;
use crate::planet::{Biome, Ground, Koppen, Months, Water, natural_biome};

/// Mountains start at this height in the tropics, and lower where the tree line is.
const MOUNTAIN_M: f32 = 2700.0;
const COLD_MOUNTAIN_M: f32 = 1900.0;
/// Snow outlasts the summer on a mountain whose warmest month is colder than this many °C.
const SNOWY_SUMMER: f32 = 8.0;
const LOW_SHORE_M: f32 = 70.0;

/// Each tile's class, kind of country and surface.
#[derive(Default)]
pub struct Biomes {
    pub koppen: Vec<Koppen>,
    pub biome: Vec<Biome>,
    pub ground: Vec<Ground>,
}

pub fn biomes(grid: &Grid, land: &Land, weather: &Weather, Waters { water, .. }: &Waters) -> Biomes {
    let choose = |tile: usize, koppen: Koppen, months: &Months| {
        let height = land.elevation[tile];
        let polar = matches!(koppen, Koppen::EF | Koppen::ET);
        let on_shore = || grid.neighbors(tile).any(|neighbor| water[neighbor] == Water::Ocean);
        match land.province.get(tile) {
            _ if water[tile] == Water::Lake => Biome::Lake,
            _ if height > if polar { COLD_MOUNTAIN_M } else { MOUNTAIN_M } => {
                let snowy = months.temperature.iter().all(|&celsius| celsius < SNOWY_SUMMER);
                if snowy { Biome::SnowyMountain } else { Biome::RockyMountain }
            }
            Some(Province::Volcanic) if !polar => Biome::Island,
            Some(Province::QuietMargin) if !polar && height < LOW_SHORE_M && on_shore() => Biome::Coast,
            _ => natural_biome(koppen, weather.temperature[tile], weather.precipitation[tile]),
        }
    };
    let classify = |tile: usize| {
        if water[tile] == Water::Ocean {
            return (Koppen::None, Biome::Ocean);
        }
        let months = weather.climate.seasons(grid.center(tile), land.elevation[tile]).months();
        let koppen = Koppen::classify(&months, grid.center(tile).y >= 0.0);
        (koppen, choose(tile, koppen, &months))
    };
    let (koppen, biome): (Vec<Koppen>, Vec<Biome>) = grid.tiles().map(classify).unzip();
    let ground = grid.tiles().map(|tile| ground(biome[tile], land.cover.get(tile).copied())).collect();
    Biomes { koppen, biome, ground }
}

/// Dry ground is the terrain's `cover` where it has one, and otherwise follows the biome.
fn ground(biome: Biome, cover: Option<Ground>) -> Ground {
    match (biome, cover) {
        (Biome::Ocean | Biome::Lake, _) => Ground::Water,
        (_, Some(cover)) => cover,
        (Biome::Ice | Biome::SnowyMountain, None) => Ground::Snow,
        (Biome::RockyMountain, None) => Ground::Stone,
        _ => Ground::Earth,
    }
}
