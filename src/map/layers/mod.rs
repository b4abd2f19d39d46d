//! What each layer paints on a tile.

mod legend;
mod palettes;
mod terrain;

pub use legend::{Entry, Legend, LegendKind};
pub use palettes::REALMS;
pub(crate) use terrain::{color as terrain_color, has_beaches};

use glam::Vec3;

use super::color::{Color, bytes, rgb};
use super::rivers::half_width;
use crate::base::math::random::{scramble, unit};
use crate::base::named::named_enum;
use crate::grid::NO_TILE;
use crate::planet::{Boundary, Crust, Ground, Planet, Water};
use palettes::*;

named_enum! {
    pub enum Layer {
        Terrain = "terrain",
        Biomes = "biomes",
        Elevation = "elevation",
        Temperature = "temperature",
        Precipitation = "precipitation",
        Koppen = "koppen",
        Basins = "basins",
        Wind = "wind",
        Currents = "currents",
        Plates = "plates",
        Ground = "ground",
        CrustAge = "crust-age",
        Realms = "realms",
    }
}

named_enum! {
    pub enum Surface {
        Tiles = "tiles",
        Smooth = "smooth",
    }
}

/// All that decides the tiles' colours.
#[derive(Clone, Copy, PartialEq)]
pub struct Coloring {
    pub layer: Layer,
    /// From 0 for January; none is the whole year.
    pub month: Option<usize>,
    pub surface: Surface,
    /// For the ground layer: a colour for each [`Ground`], and how much noise is added.
    pub grounds: [u32; 4],
    pub mottling: f32,
}

impl Coloring {
    /// sRGB, and how much snow or ice lies on it.
    pub fn color(&self, planet: &Planet, tile: usize) -> [u8; 4] {
        let Self { layer, month, surface, .. } = *self;
        let ocean = planet.water[tile] == Water::Ocean;
        let center = planet.grid.center(tile);
        // Where a quantity runs on across land and sea, darker shores keep the geography readable.
        let outlined = |color: Color| {
            let shore = !ocean && planet.grid.neighbors(tile).any(|next| planet.water[next] == Water::Ocean);
            if shore && planet.settings.detail > 64 && planet.region.is_none() { color * 0.62 } else { color }
        };
        let color = match layer {
            Layer::Terrain => return terrain::color(planet, tile, month, surface),
            Layer::Biomes => rgb(BIOMES[planet.biome[tile] as usize]),
            Layer::Elevation if ocean => DEPTH.at(planet.elevation[tile]),
            Layer::Elevation => HEIGHT.at(planet.elevation[tile]),
            Layer::Temperature => outlined(TEMPERATURE.at(temperature(planet, tile, month))),
            Layer::Precipitation => outlined(PRECIPITATION.at(match month {
                Some(month) => planet.months(tile).precipitation[month] * 12.0,
                None => planet.precipitation[tile],
            })),
            Layer::Koppen | Layer::Basins | Layer::Realms if ocean => rgb(QUIET_SEA),
            Layer::Koppen => rgb(KOPPEN[planet.koppen[tile] as usize - 1].0),
            Layer::Basins | Layer::Realms if planet.water[tile] == Water::Lake => rgb(FRESH_WATER),
            Layer::Realms => realm(planet, tile),
            Layer::Basins if planet.draft => rgb(COASTAL_BASIN),
            Layer::Basins => basin(planet, tile),
            Layer::Wind => outlined(WIND.at(planet.wind(center, month).length())),
            Layer::Currents if ocean => CURRENT.at(planet.current(center).length()),
            Layer::Currents => rgb(QUIET_LAND),
            Layer::Plates => plate(planet, tile),
            Layer::Ground => self.ground(planet, tile),
            Layer::CrustAge => crust_age(planet, tile),
        };
        bytes(color, 0.0)
    }

    /// Land lightens with height, and water darkens with depth.
    fn ground(&self, planet: &Planet, tile: usize) -> Color {
        let (ground, metres) = (planet.ground[tile], planet.elevation[tile] - planet.water_level[tile]);
        let altitude = metres / (metres.abs() + 2500.0);
        let color = rgb(self.grounds[ground as usize]);
        let shaded = if ground == Ground::Water {
            color * (1.0 + 0.85 * altitude)
        } else {
            (color * 0.86).lerp(color.lerp(Vec3::splat(255.0), 0.45), altitude)
        };
        let mottle =
            self.mottling * (unit(scramble(tile as u32)) - 0.5) * if ground == Ground::Water { 0.15 } else { 0.5 };
        shaded * (1.0 + mottle)
    }
}

impl Layer {
    pub fn has_arrows(self) -> bool {
        matches!(self, Self::Wind | Self::Currents | Self::Plates)
    }

    pub fn shows_rivers(self) -> bool {
        matches!(self, Self::Terrain | Self::Biomes | Self::Basins | Self::Realms)
    }

    /// A river tile's colour from so far away that the river is less than a pixel wide.
    pub fn with_river(self, planet: &Planet, tile: usize, [r, g, b, snow]: [u8; 4]) -> [u8; 4] {
        let share = if self.shows_rivers() { (4.2 * (half_width(planet, tile) - 0.025)).min(0.8) } else { 0.0 };
        let ground = Vec3::new(r.into(), g.into(), b.into());
        bytes(ground.lerp(rgb(FRESH_WATER), share), f32::from(snow) / 255.0)
    }
}

fn temperature(planet: &Planet, tile: usize, month: Option<usize>) -> f32 {
    month.map_or(planet.temperature[tile], |month| planet.months(tile).temperature[month])
}

/// A colour for each river mouth, and a sandy one for each closed lake.
fn basin(planet: &Planet, mut tile: usize) -> Color {
    loop {
        let next = planet.downstream[tile];
        let pick = scramble(tile as u32);
        if next == NO_TILE {
            return rgb(CLOSED_BASIN) * (0.88 + 0.16 * unit(pick));
        }
        if planet.water[next as usize] == Water::Ocean {
            let color = rgb(BASINS[pick as usize % BASINS.len()]) * (0.9 + 0.15 * unit(pick));
            return if planet.river[tile] { color } else { rgb(COASTAL_BASIN) };
        }
        tile = next as usize;
    }
}

/// It is deeper along a border. All is wild until the realms are known.
fn realm(planet: &Planet, tile: usize) -> Color {
    let code = |tile: usize| planet.realm_colors.get().map_or(0, |colors| colors[tile]);
    let is_border =
        planet.grid.neighbors(tile).any(|next| code(next) != code(tile) && planet.water[next] == Water::None);
    let color = rgb(REALMS[usize::from(code(tile))]);
    if is_border && code(tile) > 0 && planet.grid.spacing() < 0.025 { color * color / 255.0 } else { color }
}

fn plate(planet: &Planet, tile: usize) -> Color {
    let Some(crust) = planet.crust(tile) else {
        return rgb(if planet.water[tile] == Water::Ocean { QUIET_SEA } else { QUIET_LAND });
    };
    if planet.boundary[tile] != Boundary::None {
        return rgb(BOUNDARIES[planet.boundary[tile] as usize - 1]);
    }
    let [from, to] = if crust == Crust::Continental { CONTINENTAL } else { OCEANIC };
    let color = rgb(from).lerp(rgb(to), (f32::from(planet.plate[tile]) * 0.618).fract());
    if planet.water[tile] == Water::Ocean { color * 0.84 } else { color }
}

/// Continental crust has no age, and nor has any crust in version 1.
fn crust_age(planet: &Planet, tile: usize) -> Color {
    match planet.crust_age.get(tile) {
        _ if planet.water[tile] != Water::Ocean => rgb(QUIET_LAND),
        Some(age) if age.is_nan() => rgb(SHELF),
        Some(&age) => FLOOR_AGE.at(age),
        None => rgb(QUIET_SEA),
    }
}
