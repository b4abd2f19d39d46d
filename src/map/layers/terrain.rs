//! The natural colours of the ground.

use crate::base::math::random::{scramble, unit};
use crate::base::math::smoothstep;
use crate::map::color::{Color, Ramp, bytes, rgb};
use crate::map::layers::Surface;
use crate::planet::{Biome, Ground, Landform, Planet, SEA_FREEZES, Vegetation, Water};

const SAND: u32 = 0xe6d3a0;
const RUST: u32 = 0xc48a58;
const SNOW: u32 = 0xeef3f8;
const SHINGLE: u32 = 0xa9a58f;
const SCRUB: u32 = 0xa6996a;
const MARSH: u32 = 0x568f7c;
const DELTA: u32 = 0x58985a;
const SALT: u32 = 0xeee0c6;
const BASALT: u32 = 0x5c4f4c;

/// Bare to lush, for cold, mild and hot country.
const COLD: Ramp = Ramp(&[(0.0, 0xa39c88), (0.6, 0x8f9470), (1.6, 0x66805e)]);
const MILD: Ramp = Ramp(&[(0.0, 0xcdb78e), (0.35, 0xada96e), (0.75, 0x86a057), (1.5, 0x568547)]);
const HOT: Ramp =
    Ramp(&[(0.0, 0xdcb881), (0.3, 0xc6ab70), (0.65, 0x9fa256), (1.1, 0x639046), (1.7, 0x3f783e), (2.8, 0x2f6a3a)]);

/// The colour that stands for a biome.
pub fn typical(biome: Biome) -> u32 {
    match biome {
        Biome::Ocean => 0x17497d,
        Biome::Lake => 0x2f93ad,
        Biome::Ice => 0xdfebf4,
        Biome::SnowyMountain => SNOW,
        Biome::RockyMountain => 0x8f8175,
        Biome::Tundra => 0x9c9073,
        Biome::Taiga => 0x476c50,
        Biome::Forest => 0x5a8a44,
        Biome::Grassland => 0x8fa75a,
        Biome::Savanna => 0xa8a55a,
        Biome::Jungle => 0x37763a,
        Biome::Desert => 0xdbbc88,
        Biome::Coast => SAND,
        Biome::Island => 0x86a850,
    }
}

/// Changes smoothly with the climate, so that neighbouring biomes are related.
fn greenery(planet: &Planet, tile: usize) -> Color {
    let temperature = planet.temperature[tile];
    let river = if planet.river[tile] { 0.22 } else { 0.0 };
    // Valleys are greener than the ridges between them.
    let around = planet.grid.neighbors(tile).map(|next| planet.surface(next) - planet.elevation[tile]).sum::<f32>();
    let shelter = 1.0 + 0.3 * around / (around.abs() + if planet.is_local() { 60.0 } else { 400.0 });
    let lushness = shelter * planet.precipitation[tile] / (30.0 * (temperature + 14.0).max(10.0)) + river;
    COLD.at(lushness)
        .lerp(MILD.at(lushness), smoothstep(-4.0, 8.0, temperature))
        .lerp(HOT.at(lushness), smoothstep(14.0, 23.0, temperature))
}

/// The kinds of country that version 2 tells apart within a biome, as the legend lists them.
pub const COUNTRY: [(u32, &str); 5] =
    [(SCRUB, "scrub"), (MARSH, "marsh"), (DELTA, "delta"), (SALT, "salt pan"), (BASALT, "volcano")];

/// Under water the colour is that of the bed, and the cover is ice.
pub fn color(planet: &Planet, tile: usize, month: Option<usize>, surface: Surface) -> [u8; 4] {
    let chance = if surface == Surface::Tiles { unit(scramble(tile as u32)) - 0.5 } else { 0.0 };
    let temperature = super::temperature(planet, tile, month);
    if planet.water[tile] != Water::None {
        // A whole year shows the ice that lies for most of it. A lake thaws sooner, with the land around it.
        let thaw = if planet.water[tile] == Water::Lake { 12.0 } else { 4.5 };
        let temperature = temperature + if month.is_some() { 0.0 } else { thaw };
        let ice = smoothstep(SEA_FREEZES + 3.5, SEA_FREEZES - 3.5, temperature + 1.2 * chance);
        return bytes(rgb(if temperature > 12.0 { SAND } else { SHINGLE }), ice);
    }

    // A whole year shows only the snow that outlasts the summer. Dry country gets little, however cold.
    let biome = planet.biome[tile];
    let fallen = 0.5 + 0.5 * smoothstep(10.0, 90.0, planet.precipitation[tile]);
    let snow = match biome {
        Biome::Ice | Biome::SnowyMountain => 1.0,
        _ if planet.ground[tile] == Ground::Snow => 1.0,
        _ if month.is_some() => smoothstep(-1.0, -4.0, temperature + 2.0 * chance) * fallen,
        _ => 0.0,
    };
    let white = rgb(if biome == Biome::Ice { typical(biome) } else { SNOW });
    bytes(bare_of_snow(planet, tile).lerp(white, snow) * (1.0 + chance * (0.075 - 0.04 * snow)), snow)
}

/// Whether a tile's shore is warm enough to be drawn with sand.
pub fn has_beaches(planet: &Planet, tile: usize) -> bool {
    planet.temperature[tile] > 8.0
}

fn bare_of_snow(planet: &Planet, tile: usize) -> Color {
    let (biome, height, green) = (planet.biome[tile], planet.elevation[tile], greenery(planet, tile));
    // Rock is rusty in dry heat, grey in the cold, and mossy in the rain.
    let rock = rgb(0xa88a6c).lerp(rgb(0x958b80), smoothstep(12.0, -2.0, planet.temperature[tile]));
    let rock = rock.lerp(rgb(0x80836f), 0.85 * smoothstep(350.0, 1100.0, planet.precipitation[tile]));
    // Large tiles show their biome plainly. Among small ones that would draw hard lines across the country.
    let distinct = if planet.is_local() { 0.5 } else { (planet.grid.spacing() * 13.0).clamp(0.12, 0.4) };
    let is_scrub = planet.vegetation.get(tile) == Some(&Vegetation::Scrub);
    let (own, share) = match (planet.landform.get(tile), biome) {
        // The climate's greenery would hide it. It fades toward its border, and its high ground is barer.
        _ if planet.is_painted(tile) => {
            let around = planet.grid.neighbors(tile).flat_map(|next| planet.grid.neighbors(next));
            let unpainted = around.filter(|&near| !planet.is_painted(near) && planet.elevation[near] > 0.0).count();
            let own = rgb(typical(biome)).lerp(rock, 0.3 * smoothstep(200.0, 1800.0, height));
            (own, 0.78 - 0.55 * smoothstep(0.0, 22.0, unpainted as f32))
        }
        (_, Biome::RockyMountain | Biome::SnowyMountain) => (rock, 0.85 * smoothstep(600.0, 3200.0, height)),
        _ if planet.ground[tile] == Ground::Stone => (rock, 0.8),
        (Some(Landform::Marsh), _) => (rgb(MARSH), 0.7),
        (Some(Landform::Delta), _) => {
            (rgb(DELTA).lerp(rgb(MARSH), smoothstep(12.0, 0.0, planet.temperature[tile])), 0.75)
        }
        (Some(Landform::SaltPan), _) => (rgb(SALT), 0.85),
        (Some(Landform::Volcano), _) => (rgb(BASALT), 0.25 + 0.55 * smoothstep(400.0, 1500.0, height)),
        (_, Biome::Coast) => (rgb(SAND), 0.72 * f32::from(has_beaches(planet, tile))),
        // The cold alone cannot tell these apart, since it is the summer that decides between them.
        (_, Biome::Tundra | Biome::Taiga) => (rgb(typical(biome)), 0.6),
        _ => (rgb(if is_scrub { SCRUB } else { typical(biome) }), distinct + 0.15 * f32::from(is_scrub)),
    };
    // Basins fill with pale sand; uplands are bare, rusty rock.
    let is_hot_desert = f32::from(biome == Biome::Desert) * smoothstep(2.0, 16.0, planet.temperature[tile]);
    let bareness = 1.0 - share;
    green
        .lerp(own, share)
        .lerp(rgb(RUST), 0.8 * bareness * is_hot_desert * smoothstep(250.0, 1500.0, height))
        .lerp(rock, 0.7 * bareness * smoothstep(1300.0, 2900.0, height))
}
