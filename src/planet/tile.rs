//! All the fields of one tile.

use serde::Serialize;

use super::{Biome, Boundary, Crust, Ground, Koppen, Landform, Months, Planet, Vegetation, Water};
use crate::grid::NO_TILE;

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
    /// The neighbour that it drains to; none in the ocean, where a closed lake ends, and where it leaves a region or a local map.
    pub downstream: Option<usize>,
    /// m³/s.
    pub discharge: f64,
    /// Whether a river runs here.
    pub river: bool,
    /// Its plate's index.
    pub plate: Option<usize>,
    /// The crust under it. In version 1 that is its whole plate's.
    pub crust: Option<Crust>,
    /// Millions of years since its sea floor formed; none on continental crust, and in version 1.
    pub crust_age: Option<f64>,
    /// The plate boundary that it lies on.
    pub boundary: Option<Boundary>,
    /// The annual mean, in °C.
    pub temperature: f64,
    /// mm a year.
    pub precipitation: f64,
    /// Temperature and rain by month.
    pub months: Months,
    /// For how many months of the year the ocean is frozen here.
    pub sea_ice: usize,
    /// What its surface is made of.
    pub ground: Ground,
    /// Its climate class; none on the ocean.
    pub koppen: Option<Koppen>,
    /// Its kind of country.
    pub biome: Biome,
    /// The shape of its ground; none under water, and in version 1.
    pub landform: Option<Landform>,
    /// What grows there; none under water, and in version 1.
    pub vegetation: Option<Vegetation>,
    /// See [`Planet::landmass`]; none in the ocean.
    pub landmass: Option<usize>,
    /// See [`Planet::basin`]; none in the ocean.
    pub basin: Option<usize>,
    /// In a region: from 0 in the west.
    pub column: Option<usize>,
    /// In a region: from 0 in the north.
    pub row: Option<usize>,
}

impl Planet {
    /// Everything about one tile.
    ///
    /// # Panics
    /// If `id` is not below [`Self::tile_count`].
    pub fn tile(&self, id: usize) -> Tile {
        let (lat, lon) = self.lat_lon(id);
        let on_globe = |point| self.anchor.on_globe(point).as_dvec3().to_array();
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
            crust_age: self.crust_age.get(id).filter(|age| !age.is_nan()).map(|&age| age.into()),
            boundary: self.boundary.get(id).copied().filter(|&boundary| boundary != Boundary::None),
            temperature: self.temperature[id].into(),
            precipitation: self.precipitation[id].into(),
            months: self.months(id),
            sea_ice: self.sea_ice_months(id),
            ground: self.ground[id],
            koppen: Some(self.koppen[id]).filter(|&koppen| koppen != Koppen::None),
            biome: self.biome[id],
            landform: self.landform.get(id).copied().filter(|&landform| landform != Landform::None),
            vegetation: self.vegetation.get(id).copied().filter(|&vegetation| vegetation != Vegetation::None),
            landmass: self.landmass(id),
            basin: self.basin(id),
            column: self.column_and_row(id).map(|(column, _)| column),
            row: self.column_and_row(id).map(|(_, row)| row),
        }
    }
}
