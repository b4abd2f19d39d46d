//! What covers a tile: water, ground, and the biome that its climate grows.

use super::Koppen;
use crate::base::named::named_enum;

named_enum! {
    /// What covers a tile.
    pub enum Water {
        /// Dry land.
        None = "none",
        Ocean = "ocean",
        Lake = "lake",
    }
}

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

/// A temperate climate holds forest where its rain, in mm, passes this many times its temperature plus 10 °C.
const FOREST_RAIN: f32 = 34.0;

/// What a climate alone would grow, from its class, its mean in °C and its rain in mm a year.
///
/// Version 1's biomes rest on this, so a new rule needs a new function.
pub fn natural_biome(koppen: Koppen, temperature: f32, precipitation: f32) -> Biome {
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
