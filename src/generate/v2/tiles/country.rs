//! Each tile's weather, the shape of its ground, and what grows on it.

use super::painted::paint_biomes;
use super::{FINEST_PLANET, Tiles};
use crate::base::math::fractal::Fractal;
use crate::base::math::level_with_share_above;
use crate::base::math::random::Stream;
use crate::generate::v2::backbone::{self, Backbone};
use crate::generate::v2::curves::{at_least, at_most, ease};
use crate::generate::v2::moment::Setting;
use crate::planet::climate::Climate;
use crate::planet::{Biome, Ground, Koppen, Landform, Planet, Vegetation, Water, natural_biome};

/// Ruggedness is the usual step to a neighbouring tile, in metres, as if tiles were this many radians apart.
const RUGGED_SPACING: f32 = 0.01;
const HILLS_RUGGED_M: f32 = 125.0;
/// Mountains are so rugged and so high. The higher they are, the less rugged they need be.
const MOUNTAINS_M: (f32, f32) = (330.0, 2400.0);
const PLATEAU_M: f32 = 1000.0;
const VOLCANO_M: f32 = 350.0;
/// Mountains are bare from this height, or the second where the tree line is low.
const BARE_M: (f32, f32) = (2500.0, 1500.0);
/// Snow outlasts the summer on a mountain whose warmest month is colder than this many °C.
const SNOWY_SUMMER: f32 = 6.0;
/// A quiet shore is sandy below this height, if its mean is above so many °C.
const BEACH: (f32, f32) = (70.0, 11.0);

impl Tiles {
    /// A draft has no backbone.
    pub fn read_country(&mut self, climate: Climate, backbone: Option<&Backbone>) {
        let (count, is_close, planet) = (self.planet.tile_count(), !self.rugged_m.is_empty(), &mut self.planet);
        let bogs =
            Fractal::new(&mut Stream::new(&planet.settings.seed, "country"), 22.0, if is_close { 8 } else { 4 }, 0.7);
        (planet.temperature, planet.precipitation) = (vec![0.0; count], vec![0.0; count]);
        (planet.koppen, planet.biome) = (vec![Koppen::None; count], vec![Biome::Ocean; count]);
        (planet.ground, planet.vegetation) = (vec![Ground::Water; count], vec![Vegetation::None; count]);
        for tile in planet.grid.tiles() {
            let center = planet.place(tile);
            let seasons = climate.seasons(center, planet.elevation[tile]);
            (planet.temperature[tile], planet.precipitation[tile]) =
                (seasons.mean_temperature(), seasons.yearly_precipitation());
            if planet.water[tile] == Water::Ocean {
                continue;
            }
            planet.koppen[tile] = Koppen::classify(&seasons.months(), center.y >= 0.0);
            if planet.water[tile] == Water::Lake {
                (planet.biome[tile], planet.landform[tile]) = (Biome::Lake, Landform::None);
                continue;
            }
            planet.river[tile] &= planet.koppen[tile] != Koppen::EF;
            let rugged_m = if is_close { self.rugged_m[tile] } else { ruggedness_m(planet, tile) };
            planet.landform[tile] = landform(planet, tile, self.settings[tile], rugged_m, &bogs);
            planet.biome[tile] = biome(planet, tile, self.settings[tile], seasons.temperature.max_element());
            planet.vegetation[tile] = vegetation(planet, tile);
            planet.ground[tile] = match planet.biome[tile] {
                Biome::Ice | Biome::SnowyMountain => Ground::Snow,
                Biome::RockyMountain => Ground::Stone,
                _ => Ground::Earth,
            };
        }
        if let Some(backbone) = backbone.filter(|backbone| !backbone.patches.is_empty()) {
            lay_ground(planet, backbone, is_close);
        }
        if !planet.edits.is_empty() {
            paint_biomes(planet);
        }
        planet.climate = climate;
    }
}

/// On noise and plasma, `stone` and `snow` cover the highest ground and some patches, whatever the climate.
#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_ground"))]
fn lay_ground(planet: &mut Planet, backbone: &Backbone, is_close: bool) {
    // The shares are of the whole planet.
    let (heights_m, grid) =
        if is_close { (&backbone.bedrock_m, backbone::grid()) } else { (&planet.elevation, &planet.grid) };
    let level = |share: f64| level_with_share_above(heights_m, grid.areas(), share as f32);
    let (stone_m, snow_m) = (level(planet.settings.stone), level(planet.settings.snow));
    for tile in planet.grid.tiles().filter(|&tile| planet.water[tile] == Water::None) {
        planet.ground[tile] = match backbone.patches[backbone::grid().nearest(planet.place(tile))] {
            Ground::Earth if planet.elevation[tile] > snow_m => Ground::Snow,
            Ground::Earth if planet.elevation[tile] > stone_m => Ground::Stone,
            patch => patch,
        };
    }
}

fn ruggedness_m(planet: &Planet, tile: usize) -> f32 {
    let (height_m, ring) = (planet.elevation[tile], planet.grid.neighbors(tile));
    let steps_m: f32 = ring.clone().map(|next| (planet.surface(next) - height_m).abs()).sum();
    // Steps between nearer tiles are smaller, but not in proportion, since ground is rough at every scale.
    let finer = (RUGGED_SPACING / planet.grid.spacing()).sqrt();
    steps_m / ring.len() as f32 * finer * finer.sqrt()
}

fn landform(planet: &Planet, tile: usize, setting: Setting, rugged_m: f32, bogs: &Fractal) -> Landform {
    let height_m = planet.elevation[tile];
    let is_mountain = height_m > 600.0 && rugged_m / MOUNTAINS_M.0 * (0.6 + height_m / MOUNTAINS_M.1) > 1.3;
    match planet.landform[tile] {
        _ if planet.koppen[tile] == Koppen::EF && !(is_mountain && rugged_m > MOUNTAINS_M.0) => Landform::Glacier,
        _ if setting == Setting::VolcanicIsland && height_m > VOLCANO_M => Landform::Volcano,
        _ if is_mountain => Landform::Mountains,
        Landform::Delta if planet.is_local() && is_boggy(planet, tile, rugged_m, bogs) => Landform::Marsh,
        known @ (Landform::Delta | Landform::SaltPan) if rugged_m < HILLS_RUGGED_M => known,
        _ if height_m > PLATEAU_M && rugged_m < HILLS_RUGGED_M * (0.6 + height_m / 2500.0) => Landform::Plateau,
        _ if rugged_m > HILLS_RUGGED_M => Landform::Hills,
        _ if is_boggy(planet, tile, rugged_m, bogs) => Landform::Marsh,
        _ => Landform::Plain,
    }
}

/// Flat ground is waterlogged where rain outruns the warmth that would dry it, and beside great rivers.
fn is_boggy(planet: &Planet, tile: usize, rugged_m: f32, bogs: &Fractal) -> bool {
    let wetness = planet.precipitation[tile] / (30.0 * at_least(planet.temperature[tile] + 14.0, 10.0));
    let flooded = 0.5 * ease(1000.0, 12_000.0, planet.discharge_at_earth_size(tile));
    let liable = ease(55.0, 10.0, rugged_m) * (ease(0.7, 1.6, wetness) + flooded);
    // Seen from close by, even the wettest country has its firm ground.
    let liable = if planet.true_spacing() < FINEST_PLANET { at_most(liable, 1.0) } else { liable };
    liable > 0.3 && liable + bogs.at(planet.place(tile)) > 1.05
}

/// The climate's own, unless height, a volcanic island or a warm low shore overrules it.
fn biome(planet: &Planet, tile: usize, setting: Setting, warmest: f32) -> Biome {
    let (height_m, temperature) = (planet.elevation[tile], planet.temperature[tile]);
    let is_polar = matches!(planet.koppen[tile], Koppen::EF | Koppen::ET);
    let is_peak = matches!(planet.landform[tile], Landform::Mountains | Landform::Volcano);
    let is_bare = is_peak && height_m > if is_polar { BARE_M.1 } else { BARE_M.0 };
    let is_beach = height_m < BEACH.0 && temperature > BEACH.1 && planet.landform[tile] == Landform::Plain;
    let is_shore = || planet.grid.neighbors(tile).any(|next| planet.water[next] == Water::Ocean);
    match setting {
        _ if is_bare && warmest < SNOWY_SUMMER => Biome::SnowyMountain,
        _ if is_bare => Biome::RockyMountain,
        Setting::VolcanicIsland if !is_polar => Biome::Island,
        Setting::PassiveMargin if is_beach && is_shore() => Biome::Coast,
        _ => natural_biome(planet.koppen[tile], temperature, planet.precipitation[tile]),
    }
}

fn vegetation(planet: &Planet, tile: usize) -> Vegetation {
    let (koppen, rain) = (planet.koppen[tile], planet.precipitation[tile]);
    match natural_biome(koppen, planet.temperature[tile], rain) {
        _ if planet.landform[tile] == Landform::SaltPan || planet.biome[tile] == Biome::SnowyMountain => {
            Vegetation::Barren
        }
        Biome::Ice => Vegetation::Barren,
        Biome::Tundra => Vegetation::Tundra,
        Biome::Taiga => Vegetation::Taiga,
        Biome::Forest => Vegetation::Forest,
        Biome::Jungle => Vegetation::Jungle,
        Biome::Desert => Vegetation::Desert,
        Biome::Savanna if koppen == Koppen::BSh && rain < 450.0 => Vegetation::Scrub,
        Biome::Savanna => Vegetation::Savanna,
        _ if matches!(koppen, Koppen::Csa | Koppen::Csb) => Vegetation::Scrub,
        _ => Vegetation::Grassland,
    }
}
