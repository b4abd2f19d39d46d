//! A planet, as one array for each field, and the stages that make it.

mod biome;
pub mod climate;
mod fingerprint;
mod generation;
mod relief;
mod tectonics;
mod tile;
mod water;

pub use biome::{Biome, Ground};
pub use generation::Generation;
pub use relief::Heightmap;
pub use tectonics::{Boundary, Crust, Plate};
pub use tile::{Field, FieldValues, Tile};
pub use water::{Water, WaterBudget};

use crate::column::Column;
use crate::grid::Grid;
use crate::{Result, Settings};
use climate::{Climate, Koppen, Months};

/// A generated world. Each array has one value a tile; [`Planet::tile`] gathers one tile's.
///
/// ```
/// use hexplanet::{Planet, Settings};
///
/// let planet = Planet::generate(&Settings { seed: "darwin".into(), detail: 16, ..Settings::default() })?;
/// let tile = planet.tile(planet.tile_at(-0.7, -90.3));
/// println!("{} at {:.0} m", tile.biome.name(), tile.elevation);
/// # Ok::<(), hexplanet::Error>(())
/// ```
#[derive(Default)]
#[non_exhaustive]
pub struct Planet {
    /// What it was made from.
    pub settings: Settings,
    /// The tiles' shapes and neighbours.
    pub grid: Grid,
    /// The plates; none if the planet was made from a heightmap.
    pub plates: Vec<Plate>,
    /// An index into `plates`; empty without plates.
    pub plate: Vec<u8>,
    /// The plate boundary that a tile lies on; empty without plates.
    pub boundary: Vec<Boundary>,
    /// Ground or sea floor, in metres above sea level.
    pub elevation: Vec<f32>,
    /// What covers a tile.
    pub water: Vec<Water>,
    /// The height of that water in metres; 0 on dry land.
    pub water_level: Vec<f32>,
    /// The neighbour that a tile drains to, or [`NO_TILE`](crate::NO_TILE).
    pub downstream: Vec<u32>,
    /// The water that leaves a tile, in m³/s.
    pub discharge: Vec<f32>,
    /// Whether a river runs through a tile.
    pub river: Vec<bool>,
    /// The annual mean, in °C.
    pub temperature: Vec<f32>,
    /// mm a year.
    pub precipitation: Vec<f32>,
    /// The climate class.
    pub koppen: Vec<Koppen>,
    /// The kind of country.
    pub biome: Vec<Biome>,
    /// What the surface is made of.
    pub ground: Vec<Ground>,
    pub(crate) climate: Climate,
}

impl Planet {
    /// Makes the planet that the settings describe.
    pub fn generate(settings: &Settings) -> Result<Self> {
        Ok(Generation::new(settings, None)?.finish())
    }

    /// Gives a heightmap climate, rivers and biomes. Start from [`Settings::for_heightmap`] to leave it uneroded.
    pub fn from_heightmap(settings: &Settings, heightmap: Heightmap) -> Result<Self> {
        Ok(Generation::new(settings, Some(heightmap))?.finish())
    }

    /// How many tiles there are.
    pub fn tile_count(&self) -> usize {
        self.grid.tile_count()
    }

    /// The tile that holds a latitude and longitude, in degrees.
    pub fn tile_at(&self, lat: f64, lon: f64) -> usize {
        self.grid.tile_at(crate::math::direction(lat, lon))
    }

    /// The height of a tile's water if it has any, and otherwise of its ground, in metres.
    #[inline]
    pub fn surface(&self, tile: usize) -> f32 {
        if self.water[tile] == Water::None { self.elevation[tile] } else { self.water_level[tile] }
    }

    /// A tile's temperature and rain through the year.
    #[inline]
    pub fn months(&self, tile: usize) -> Months {
        self.climate.seasons(self.grid.center(tile), self.climate_height(tile)).months()
    }

    /// The wind at a point in m/s toward the east and north: in a month from 0 for January, or else the year's mean.
    pub fn wind(&self, point: glam::Vec3, month: Option<usize>) -> glam::Vec2 {
        self.climate.wind(point, month)
    }

    /// The ocean's surface current at a point, in m/s toward the east and north.
    pub fn current(&self, point: glam::Vec3) -> glam::Vec2 {
        self.climate.current(point)
    }

    /// The height at which a tile's weather is worked out. Lakes depend on the weather, so a lake's bed stands in.
    #[inline]
    fn climate_height(&self, tile: usize) -> f32 {
        self.elevation[tile].max(0.0)
    }

    /// Every array, in a fixed order. With the settings they are the whole planet.
    #[doc(hidden)]
    pub fn columns(&mut self) -> Vec<&mut dyn Column> {
        let mut columns: Vec<&mut dyn Column> = vec![
            &mut self.plates,
            &mut self.plate,
            &mut self.boundary,
            &mut self.elevation,
            &mut self.water,
            &mut self.water_level,
            &mut self.downstream,
            &mut self.discharge,
            &mut self.river,
            &mut self.temperature,
            &mut self.precipitation,
            &mut self.koppen,
            &mut self.biome,
            &mut self.ground,
        ];
        columns.extend(self.grid.columns());
        columns.extend(self.climate.columns());
        columns
    }
}
