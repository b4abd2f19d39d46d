//! The natural colours of the ground.

use crate::base::math::random::{scramble, unit};
use crate::base::math::smoothstep;
use crate::map::color::{Color, Ramp, bytes, rgb};
use crate::map::layers::Surface;
use crate::planet::{Biome, Ground, Planet, SEA_FREEZES, Water};

const SAND: u32 = 0xe6d3a0;
const RUST: u32 = 0xc48a58;
const SNOW: u32 = 0xeef3f8;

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
        Biome::Tundra => 0x9d9a80,
        Biome::Taiga => 0x55775a,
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

/// Under water the colour is that of the bed, and the cover is ice.
pub fn color(planet: &Planet, tile: usize, month: Option<usize>, surface: Surface) -> [u8; 4] {
    let chance = if surface == Surface::Tiles { unit(scramble(tile as u32)) - 0.5 } else { 0.0 };
    // A whole year shows the snow and ice that lie for most of it.
    let temperature = super::temperature(planet, tile, month) + if month.is_some() { 0.0 } else { 4.5 };
    if planet.water[tile] != Water::None {
        let ice = smoothstep(SEA_FREEZES + 3.5, SEA_FREEZES - 3.5, temperature + 1.2 * chance);
        let bed = if temperature > 12.0 { SAND } else { 0xa9a58f };
        return bytes(rgb(bed), ice);
    }

    let (biome, height) = (planet.biome[tile], planet.elevation[tile]);
    let rock = rgb(0xa88a6c).lerp(rgb(0x958b80), smoothstep(12.0, -2.0, planet.temperature[tile]));
    // Large tiles show their biome plainly. Among small ones that would draw hard lines across the country.
    let distinct = if planet.is_local() { 0.5 } else { (planet.grid.spacing() * 13.0).clamp(0.08, 0.4) };
    let ground = match biome {
        Biome::RockyMountain | Biome::SnowyMountain => {
            greenery(planet, tile).lerp(rock, 0.85 * smoothstep(1200.0, 3600.0, height))
        }
        _ if planet.ground[tile] == Ground::Stone => greenery(planet, tile).lerp(rock, 0.8),
        // Basins fill with pale sand; uplands are bare, rusty rock.
        Biome::Desert => greenery(planet, tile)
            .lerp(rgb(typical(biome)), distinct)
            .lerp(rgb(RUST), 0.7 * smoothstep(250.0, 1500.0, height) * smoothstep(2.0, 16.0, planet.temperature[tile]))
            .lerp(rock, 0.6 * smoothstep(1300.0, 2900.0, height)),
        Biome::Coast => greenery(planet, tile).lerp(rgb(SAND), 0.72),
        _ => greenery(planet, tile)
            .lerp(rgb(typical(biome)), distinct)
            .lerp(rock, 0.6 * smoothstep(1300.0, 2900.0, height)),
    };
    // Dry country gets little snow, however cold.
    let fallen = smoothstep(10.0, 90.0, planet.precipitation[tile]);
    let lasting = biome == Biome::Ice || biome == Biome::SnowyMountain || planet.ground[tile] == Ground::Snow;
    let snow = if lasting { 1.0 } else { smoothstep(-1.0, -4.0, temperature + 2.0 * chance) * (0.5 + 0.5 * fallen) };
    let white = rgb(if biome == Biome::Ice { typical(biome) } else { SNOW });
    bytes(ground.lerp(white, snow) * (1.0 + chance * (0.075 - 0.04 * snow)), snow)
}
