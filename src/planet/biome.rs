//! What grows where: biomes follow the Köppen class, except where height or a shore overrules it.

use super::climate::{Koppen, Months};
use super::relief::Province;
use super::{Planet, Water};
use crate::named::named_enum;

named_enum! {
    /// A tile's kind of country.
    pub enum Biome {
        Ocean = "ocean",
        Lake = "lake",
        Ice = "ice",
        SnowyMountain = "snowy-mountain",
        RockyMountain = "rocky-mountain",
        Tundra = "tundra",
        Taiga = "taiga",
        Forest = "forest",
        Grassland = "grassland",
        Savanna = "savanna",
        Jungle = "jungle",
        Desert = "desert",
        Coast = "coast",
        Island = "island",
    }
}

named_enum! {
    /// What a tile's surface is made of.
    pub enum Ground {
        Earth = "earth",
        Stone = "stone",
        Snow = "snow",
        Water = "water",
    }
}

/// Mountains start at this height in the tropics, and lower where the tree line is.
const MOUNTAIN_M: f32 = 2700.0;
const COLD_MOUNTAIN_M: f32 = 1900.0;
/// Snow outlasts the summer on a mountain whose warmest month is colder than this many °C.
const SNOWY_SUMMER: f32 = 8.0;
const LOW_SHORE_M: f32 = 70.0;
/// A temperate climate holds forest where its rain, in mm, passes this many times its temperature plus 10 °C.
const FOREST_RAIN: f32 = 34.0;

fn vegetation(koppen: Koppen, temperature: f32, precipitation: f32) -> Biome {
    use Koppen::*;
    match koppen {
        EF => Biome::Ice,
        ET => Biome::Tundra,
        Af | Am => Biome::Jungle,
        As | Aw | BSh => Biome::Savanna,
        BWh | BWk => Biome::Desert,
        BSk => Biome::Grassland,
        Dfc | Dfd | Dsc | Dsd | Dwc | Dwd => Biome::Taiga,
        _ if precipitation > FOREST_RAIN * (temperature + 10.0) => Biome::Forest,
        _ => Biome::Grassland,
    }
}

impl Biome {
    fn ground(self) -> Ground {
        match self {
            Self::Ocean | Self::Lake => Ground::Water,
            Self::Ice | Self::SnowyMountain => Ground::Snow,
            Self::RockyMountain => Ground::Stone,
            _ => Ground::Earth,
        }
    }
}

impl Planet {
    /// Fills in Köppen classes, biomes and ground. `province` is empty without plates, and `cover` with them.
    pub(super) fn add_biomes(&mut self, province: &[Province], cover: &[Ground]) {
        (self.koppen, self.biome) = self
            .grid
            .tiles()
            .map(|tile| {
                if self.water[tile] == Water::Ocean {
                    return (Koppen::None, Biome::Ocean);
                }
                let months = self.months(tile);
                let koppen = Koppen::classify(&months, self.grid.center(tile).y >= 0.0);
                (koppen, self.choose_biome(tile, koppen, &months, province.get(tile).copied()))
            })
            .unzip();
        self.ground = self.biome.iter().map(|biome| biome.ground()).collect();
        self.ground
            .iter_mut()
            .zip(cover)
            .filter(|(ground, _)| **ground != Ground::Water)
            .for_each(|(ground, &cover)| *ground = cover);
    }

    /// What the climate alone would grow on a land tile, be it mountain, island or coast.
    pub fn vegetation(&self, tile: usize) -> Biome {
        vegetation(self.koppen[tile], self.temperature[tile], self.precipitation[tile])
    }

    fn choose_biome(&self, tile: usize, koppen: Koppen, months: &Months, province: Option<Province>) -> Biome {
        let height = self.elevation[tile];
        let polar = matches!(koppen, Koppen::EF | Koppen::ET);
        let on_shore = || self.grid.neighbors(tile).any(|neighbor| self.water[neighbor] == Water::Ocean);
        match province {
            _ if self.water[tile] == Water::Lake => Biome::Lake,
            _ if height > if polar { COLD_MOUNTAIN_M } else { MOUNTAIN_M } => {
                let snowy = months.temperature.iter().all(|&celsius| celsius < SNOWY_SUMMER);
                if snowy { Biome::SnowyMountain } else { Biome::RockyMountain }
            }
            Some(Province::Volcanic) if !polar => Biome::Island,
            Some(Province::QuietMargin) if !polar && height < LOW_SHORE_M && on_shore() => Biome::Coast,
            _ => vegetation(koppen, self.temperature[tile], self.precipitation[tile]),
        }
    }
}
