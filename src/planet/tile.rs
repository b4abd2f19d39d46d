//! A planet's data as users read it: one tile's fields, or one field for all tiles.

use serde::Serialize;

use super::climate::{Koppen, SEA_FREEZES};
use super::{Biome, Boundary, Crust, Ground, Planet, Water};
use crate::grid::NO_TILE;

use crate::named::named_enum;

/// Everything about one tile.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tile {
    /// Its index.
    pub id: usize,
    /// Degrees north.
    pub lat: f64,
    /// Degrees east.
    pub lon: f64,
    /// A unit vector.
    pub center: [f64; 3],
    /// Unit vectors, clockwise seen from above.
    pub corners: Vec<[f64; 3]>,
    /// Neighbour `i` lies across the edge from corner `i` to the next.
    pub neighbors: Vec<usize>,
    /// km².
    pub area: f64,
    /// Ground or sea floor, in metres above sea level.
    pub elevation: f64,
    /// The ocean or lake that covers it.
    pub water: Option<Water>,
    /// The height of that water, in metres.
    pub water_level: Option<f64>,
    /// The neighbour that it drains to; none in the ocean, where a closed lake ends, and off a local map.
    pub downstream: Option<usize>,
    /// m³/s.
    pub discharge: f64,
    /// Whether a river runs here.
    pub river: bool,
    /// Its plate's index.
    pub plate: Option<usize>,
    /// Its plate's crust.
    pub crust: Option<Crust>,
    /// The plate boundary that it lies on.
    pub boundary: Option<Boundary>,
    /// The annual mean, in °C.
    pub temperature: f64,
    /// mm a year.
    pub precipitation: f64,
    /// Temperature and rain by month.
    pub months: super::climate::Months,
    /// For how many months of the year the ocean is frozen here.
    pub sea_ice: usize,
    /// What its surface is made of.
    pub ground: Ground,
    /// Its climate class; none on the ocean.
    pub koppen: Option<Koppen>,
    /// Its kind of country.
    pub biome: Biome,
}

named_enum! {
    /// A field of [`Tile`] that [`Planet::field`] can give for all tiles at once.
    pub enum Field {
        Lat = "lat",
        Lon = "lon",
        Area = "area",
        Elevation = "elevation",
        Water = "water",
        WaterLevel = "waterLevel",
        Downstream = "downstream",
        Discharge = "discharge",
        River = "river",
        Plate = "plate",
        Crust = "crust",
        Boundary = "boundary",
        Temperature = "temperature",
        Precipitation = "precipitation",
        SeaIce = "seaIce",
        Ground = "ground",
        Koppen = "koppen",
        Biome = "biome",
    }
}

/// One field for all tiles.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldValues {
    /// Measurements; NaN where a tile has none.
    Numbers(Vec<f32>),
    /// Indices; -1 where a tile has none.
    Ids(Vec<i32>),
    /// Small counts, or positions in [`Field::categories`].
    Codes(Vec<u8>),
}

impl Field {
    /// What each code of this field stands for, if it is a category.
    pub fn categories(self) -> Option<&'static [&'static str]> {
        match self {
            Self::Water => Some(Water::NAMES),
            Self::Crust => Some(&["none", "continental", "oceanic"]),
            Self::Boundary => Some(Boundary::NAMES),
            Self::Ground => Some(Ground::NAMES),
            Self::Koppen => Some(Koppen::NAMES),
            Self::Biome => Some(Biome::NAMES),
            _ => None,
        }
    }
}

impl Planet {
    /// Everything about one tile.
    ///
    /// # Panics
    /// If `id` is not below [`Self::tile_count`].
    pub fn tile(&self, id: usize) -> Tile {
        let (lat, lon) = self.lat_lon(id);
        let on_globe = |point| self.chart().on_globe(point).as_dvec3().to_array();
        let water = Some(self.water[id]).filter(|&water| water != Water::None);
        Tile {
            id,
            lat,
            lon,
            center: on_globe(self.grid.center(id)),
            corners: self.grid.corners(id).map(on_globe).collect(),
            neighbors: self.grid.neighbors(id).collect(),
            area: self.area_km2(id),
            elevation: self.elevation[id].into(),
            water,
            water_level: water.map(|_| self.water_level[id].into()),
            downstream: (self.downstream[id] != NO_TILE).then_some(self.downstream[id] as usize),
            discharge: self.discharge[id].into(),
            river: self.river[id],
            plate: self.plate.get(id).map(|&plate| plate.into()),
            crust: self.crust(id),
            boundary: self.boundary.get(id).copied().filter(|&boundary| boundary != Boundary::None),
            temperature: self.temperature[id].into(),
            precipitation: self.precipitation[id].into(),
            months: self.months(id),
            sea_ice: self.sea_ice_months(id),
            ground: self.ground[id],
            koppen: Some(self.koppen[id]).filter(|&koppen| koppen != Koppen::None),
            biome: self.biome[id],
        }
    }

    /// One field for all tiles.
    pub fn field(&self, field: Field) -> FieldValues {
        let numbers = |value: &dyn Fn(usize) -> f32| FieldValues::Numbers(self.grid.tiles().map(value).collect());
        let ids = |value: &dyn Fn(usize) -> i32| FieldValues::Ids(self.grid.tiles().map(value).collect());
        let codes = |value: &dyn Fn(usize) -> u8| FieldValues::Codes(self.grid.tiles().map(value).collect());
        match field {
            Field::Lat => numbers(&|id| self.lat_lon(id).0 as f32),
            Field::Lon => numbers(&|id| self.lat_lon(id).1 as f32),
            Field::Area => numbers(&|id| self.area_km2(id) as f32),
            Field::Elevation => numbers(&|id| self.elevation[id]),
            Field::Water => codes(&|id| self.water[id] as u8),
            Field::WaterLevel => {
                numbers(&|id| if self.water[id] == Water::None { f32::NAN } else { self.water_level[id] })
            }
            Field::Downstream => ids(&|id| self.downstream[id] as i32),
            Field::Discharge => numbers(&|id| self.discharge[id]),
            Field::River => codes(&|id| self.river[id].into()),
            Field::Plate => ids(&|id| self.plate.get(id).map_or(-1, |&plate| plate.into())),
            Field::Crust => codes(&|id| self.crust(id).map_or(0, |crust| crust as u8 + 1)),
            Field::Boundary => codes(&|id| self.boundary.get(id).map_or(0, |&boundary| boundary as u8)),
            Field::Temperature => numbers(&|id| self.temperature[id]),
            Field::Precipitation => numbers(&|id| self.precipitation[id]),
            Field::SeaIce => codes(&|id| self.sea_ice_months(id) as u8),
            Field::Ground => codes(&|id| self.ground[id] as u8),
            Field::Koppen => codes(&|id| self.koppen[id] as u8),
            Field::Biome => codes(&|id| self.biome[id] as u8),
        }
    }

    /// A tile's area in km².
    pub fn area_km2(&self, id: usize) -> f64 {
        f64::from(self.grid.areas()[id]) * self.km_a_radian() * self.km_a_radian()
    }

    /// The crust of a tile's plate.
    pub fn crust(&self, id: usize) -> Option<Crust> {
        self.plate.get(id).map(|&plate| self.plates[plate as usize].crust())
    }

    fn sea_ice_months(&self, id: usize) -> usize {
        match self.water[id] {
            Water::Ocean => self.months(id).temperature.iter().filter(|&&celsius| celsius < SEA_FREEZES).count(),
            _ => 0,
        }
    }
}
