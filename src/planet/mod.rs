//! A planet, as one array for each field, and the stages that make it.

mod biome;
mod chart;
pub mod climate;
mod fingerprint;
mod generation;
mod local;
mod relief;
mod tectonics;
mod tile;
mod water;

use std::sync::Arc;

pub use biome::{Biome, Ground};
pub(crate) use chart::Chart;
pub use generation::Generation;
pub use relief::Heightmap;
pub use tectonics::{Boundary, Crust, Plate};
pub use tile::{Field, FieldValues, Tile};
pub use water::{Water, WaterBudget};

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
    /// One on a local map, and otherwise none.
    pub(crate) chart: Vec<Chart>,
    /// The heightmap that it was made from, which a world file must hold.
    pub(crate) source: Option<Arc<Heightmap>>,
}

impl Planet {
    /// Makes the planet that the settings describe.
    pub fn generate(settings: &Settings) -> Result<Self> {
        Generation::new(settings, None)?.finish()
    }

    /// Gives a heightmap climate, rivers and biomes. Start from [`Settings::for_heightmap`] to leave it uneroded.
    pub fn from_heightmap(settings: &Settings, heightmap: Heightmap) -> Result<Self> {
        Generation::new(settings, Some(heightmap))?.finish()
    }

    /// How many tiles there are.
    pub fn tile_count(&self) -> usize {
        self.grid.tile_count()
    }

    /// The tile that holds a latitude and longitude, in degrees.
    pub fn tile_at(&self, lat: f64, lon: f64) -> usize {
        self.grid.tile_at(self.chart().on_grid(crate::math::direction(lat, lon)))
    }

    /// Whether this is the local map of one tile, and not a whole planet.
    #[inline]
    pub fn is_local(&self) -> bool {
        !self.chart.is_empty()
    }

    #[inline]
    pub(crate) fn chart(&self) -> Chart {
        self.chart.first().copied().unwrap_or_default()
    }

    /// A tile's latitude and longitude, in degrees.
    pub fn lat_lon(&self, tile: usize) -> (f64, f64) {
        self.chart().lat_lon(self.grid.center(tile))
    }

    /// The length in km of one radian of the grid.
    pub fn km_a_radian(&self) -> f64 {
        self.settings.radius * f64::from(self.chart().scale())
    }

    /// The height of a tile's water if it has any, and otherwise of its ground, in metres.
    #[inline]
    pub fn surface(&self, tile: usize) -> f32 {
        if self.water[tile] == Water::None { self.elevation[tile] } else { self.water_level[tile] }
    }

    /// A tile's temperature and rain through the year.
    #[inline]
    pub fn months(&self, tile: usize) -> Months {
        self.climate.seasons(self.chart().on_globe(self.grid.center(tile)), self.climate_height(tile)).months()
    }

    /// The wind at a point in m/s toward the east and north: in a month from 0 for January, or else the year's mean.
    pub fn wind(&self, point: glam::Vec3, month: Option<usize>) -> glam::Vec2 {
        self.climate.wind(self.chart().on_globe(point), month)
    }

    /// The ocean's surface current at a point, in m/s toward the east and north.
    pub fn current(&self, point: glam::Vec3) -> glam::Vec2 {
        self.climate.current(self.chart().on_globe(point))
    }

    /// The height at which a tile's weather is worked out. Lakes depend on the weather, so a lake's bed stands in.
    #[inline]
    fn climate_height(&self, tile: usize) -> f32 {
        self.elevation[tile].max(0.0)
    }

    // With the settings, these are the whole planet.
    crate::column::columns!(
        plates, plate, boundary, elevation, water, water_level, downstream, discharge, river, temperature, precipitation,
        koppen, biome, ground, chart; grid, climate
    );
}
