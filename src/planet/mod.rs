//! A planet as data, one array for each field, and questions about it. It knows no generator.

mod anchor;
pub mod climate;
mod country;
mod cover;
mod field;
mod fingerprint;
mod groups;
mod plate;
mod tile;

use std::sync::{Arc, OnceLock};

use glam::{DVec2, Vec2, Vec3};

pub use anchor::Anchor;
pub use climate::{Koppen, Months, SEA_FREEZES, sun_height};
pub use country::{Landform, Vegetation};
pub use cover::{Biome, Ground, Water, natural_biome};
pub use field::{Field, FieldValues};
pub use plate::{Boundary, Crust, Plate};
pub use tile::Tile;

use crate::base::math::{EARTH_RADIUS_KM, direction};
use crate::base::notice::NearlyAll;
use crate::grid::{Grid, PATCH_RADIUS};
use crate::recipe::{Edits, Heightmap, Recipe, Region, Settings};
use climate::Climate;

/// A generated planet. Each array has one value a tile; [`Planet::tile`] gathers one tile's.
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
    /// The settings of its [`Self::recipe`], which alone has its `time`, `region`, `people` and `edits`.
    pub settings: Settings,
    /// The tiles' shapes and neighbours.
    pub grid: Grid,
    /// The plates; none if the planet was made from a heightmap.
    pub plates: Vec<Plate>,
    /// An index into `plates`; empty without plates.
    pub plate: Vec<u8>,
    /// The plate boundary that a tile lies on; empty without plates.
    pub boundary: Vec<Boundary>,
    /// Millions of years since the sea floor formed, and NaN on continental crust; empty in version 1, and without plates.
    pub crust_age: Vec<f32>,
    /// Ground or sea floor, in metres above sea level.
    pub elevation: Vec<f32>,
    /// What covers a tile.
    pub water: Vec<Water>,
    /// The height of that water in metres; 0 on dry land.
    pub water_level: Vec<f32>,
    /// The neighbour that a tile drains to, or [`NO_TILE`](crate::grid::NO_TILE).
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
    /// The shape of the ground; empty in version 1.
    pub landform: Vec<Landform>,
    /// What grows there; empty in version 1.
    pub vegetation: Vec<Vegetation>,
    /// Whether a user has painted a tile's biome; empty if none has been.
    pub(crate) is_painted: Vec<bool>,
    /// For each tile: 0 where it is wild, and otherwise one more than its realm's colour. It is filled for that layer only.
    pub(crate) realm_colors: OnceLock<Vec<u8>>,
    /// How high the middle of each tile is drawn. It is filled when a model is first stood on one.
    pub(crate) drawn_tops: OnceLock<Vec<f32>>,
    pub(crate) groups: groups::Groups,
    pub(crate) climate: Climate,
    pub(crate) anchor: Anchor,
    /// The heightmap that it was made from, which a world file must hold.
    pub(crate) heightmap: Option<Arc<Heightmap>>,
    pub(crate) time: f64,
    pub(crate) region: Option<Region>,
    pub(crate) people: f64,
    pub(crate) edits: Edits,
    pub(crate) draft: bool,
}

impl Planet {
    /// What it was made from.
    pub fn recipe(&self) -> Recipe {
        Recipe {
            settings: self.settings.clone(),
            heightmap: self.heightmap.clone(),
            time: self.time,
            region: self.region,
            people: self.people,
            edits: self.edits.clone(),
            draft: self.draft,
        }
    }

    /// A planet with no tiles yet.
    pub(crate) fn empty(Recipe { settings, heightmap, time, region, people, edits, draft }: Recipe) -> Self {
        Self { settings, heightmap, time, region, people, edits, draft, ..Self::default() }
    }

    pub(crate) fn is_painted(&self, tile: usize) -> bool {
        self.is_painted.get(tile) == Some(&true)
    }

    /// How many tiles there are.
    pub fn tile_count(&self) -> usize {
        self.grid.tile_count()
    }

    /// The tile that holds a latitude and longitude, in degrees.
    pub fn tile_at(&self, lat: f64, lon: f64) -> usize {
        self.grid.tile_at(self.anchor.on_grid(direction(lat, lon)))
    }

    /// Whether this is a region or the local map of one tile, and not a whole planet.
    #[inline]
    pub fn is_local(&self) -> bool {
        self.anchor.is_local()
    }

    /// A tile's latitude and longitude, in degrees.
    pub fn lat_lon(&self, tile: usize) -> (f64, f64) {
        self.anchor.lat_lon(self.grid.center(tile))
    }

    /// A tile's column and row in a region, from 0 at the north-west corner.
    pub fn column_and_row(&self, tile: usize) -> Option<(usize, usize)> {
        self.region.map(|region| (tile % region.columns as usize, tile / region.columns as usize))
    }

    /// The true place of a tile's centre, as a unit vector.
    #[inline]
    pub(crate) fn place(&self, tile: usize) -> Vec3 {
        self.anchor.on_globe(self.grid.center(tile))
    }

    /// The typical distance between neighbouring centres, in radians of the planet.
    pub(crate) fn true_spacing(&self) -> f32 {
        self.grid.spacing() * self.anchor.scale()
    }

    /// Half the width and height of a region or a local map, in its grid's plane.
    pub(crate) fn half_size(&self) -> Vec2 {
        let cells = |region: Region| DVec2::from(region.size_km()) / region.cell;
        self.region.map_or(Vec2::splat(PATCH_RADIUS), |region| cells(region).as_vec2() * (0.5 * self.grid.spacing()))
    }

    /// How many times Earth's its areas, and so its flows, are.
    pub(crate) fn area_against_earth(&self) -> f32 {
        let size = self.settings.radius as f32 / EARTH_RADIUS_KM;
        size * size
    }

    /// The length in km of one radian of the grid.
    pub fn km_a_radian(&self) -> f64 {
        self.settings.radius * f64::from(self.anchor.scale())
    }

    /// The height of a tile's water if it has any, and otherwise of its ground, in metres.
    #[inline(always)]
    pub fn surface(&self, tile: usize) -> f32 {
        if self.water[tile] == Water::None { self.elevation[tile] } else { self.water_level[tile] }
    }

    /// A tile's temperature and rain through the year.
    #[inline]
    pub fn months(&self, tile: usize) -> Months {
        self.climate.seasons(self.place(tile), self.elevation[tile]).months()
    }

    /// The wind at a point in m/s toward the east and north: in a month from 0 for January, or else the year's mean.
    pub fn wind(&self, point: Vec3, month: Option<usize>) -> Vec2 {
        self.climate.wind(self.anchor.on_globe(point), month)
    }

    /// The ocean's surface current at a point, in m/s toward the east and north.
    pub fn current(&self, point: Vec3) -> Vec2 {
        self.climate.current(self.anchor.on_globe(point))
    }

    /// A tile's area in km².
    pub fn area_km2(&self, id: usize) -> f64 {
        let km_a_radian = self.km_a_radian() * f64::from(self.anchor.shrinking(self.grid.center(id)));
        f64::from(self.grid.areas()[id]) * km_a_radian * km_a_radian
    }

    /// The crust under a tile. In version 1 that is its whole plate's.
    pub fn crust(&self, id: usize) -> Option<Crust> {
        match self.crust_age.get(id) {
            Some(age) if age.is_nan() => Some(Crust::Continental),
            Some(_) => Some(Crust::Oceanic),
            None => self.plate.get(id).map(|&plate| self.plates[plate as usize].crust()),
        }
    }

    fn sea_ice_months(&self, id: usize) -> usize {
        match self.water[id] {
            Water::Ocean => self.months(id).temperature.iter().filter(|&&celsius| celsius < SEA_FREEZES).count(),
            _ => 0,
        }
    }

    /// What the climate alone would grow on a land tile, be it mountain, island or coast. The field of the same name tells more.
    pub fn vegetation(&self, tile: usize) -> Biome {
        natural_biome(self.koppen[tile], self.temperature[tile], self.precipitation[tile])
    }

    /// A tile's discharge in m³/s if the planet were Earth's size, so that rivers can be ranked at any `radius`.
    pub fn discharge_at_earth_size(&self, tile: usize) -> f32 {
        let scale = EARTH_RADIUS_KM / self.settings.radius as f32;
        self.discharge[tile] * scale * scale
    }

    /// The lowest and the highest ground, in metres: what 0 and 65,535 stand for in a heightmap or an R16 file.
    pub fn height_range(&self) -> (f32, f32) {
        self.elevation.iter().fold((f32::MAX, f32::MIN), |(low, high), &metres| (low.min(metres), high.max(metres)))
    }

    /// The share of the surface that is not ocean.
    pub fn land_share(&self) -> f64 {
        let (mut land, mut all) = (0.0, 0.0);
        for tile in self.grid.tiles() {
            all += self.area_km2(tile);
            land += if self.water[tile] == Water::Ocean { 0.0 } else { self.area_km2(tile) };
        }
        land / all
    }

    /// For a planet that was made from heights in metres: says what to try if it is nearly all land or all sea.
    pub fn heightmap_notice(&self) -> Option<String> {
        let kind = NearlyAll::of(self.land_share()).filter(|_| !self.is_local())?.name();
        Some(format!(
            "The map comes out nearly all {kind}. Its heights are read as metres with the coast at 0: shift them, or import its picture again with another sea level."
        ))
    }

    // With its recipe, these are the whole planet.
    crate::base::column::columns!(
        plates, plate, boundary, crust_age, elevation, water, water_level, downstream, discharge, river, temperature,
        precipitation, koppen, biome, ground, landform, vegetation, is_painted; grid, climate, anchor
    );
}
