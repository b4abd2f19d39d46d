//! One field for all tiles at once.

use super::{Biome, Boundary, Ground, Koppen, Planet, Water};
use crate::base::Result;
use crate::base::named::{choose, named_enum};

named_enum! {
    /// A field of [`Tile`](super::Tile) that [`Planet::field`] can give for all tiles at once.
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

named_enum! {
    /// The fields that came after [`Field`], which is closed.
    enum AddedField {
        CrustAge = "crustAge",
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

/// Where a name stands among those of [`Field`] and then of [`AddedField`].
fn field_index(name: &str) -> Result<usize> {
    choose("layer", &[Field::NAMES, AddedField::NAMES].concat(), name)
}

impl Field {
    /// [`Self::categories`] for any name that [`Planet::field_named`] takes.
    ///
    /// # Errors
    /// If no field has that name.
    pub fn categories_named(name: &str) -> Result<Option<&'static [&'static str]>> {
        Ok(Self::ALL.get(field_index(name)?).and_then(|field| field.categories()))
    }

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
    /// One field for all tiles, by its name in JSON. Unlike [`Self::field`], this knows the later ones, such as `crustAge`.
    ///
    /// # Errors
    /// If no field has that name.
    pub fn field_named(&self, name: &str) -> Result<FieldValues> {
        let index = field_index(name)?;
        if let Some(&field) = Field::ALL.get(index) {
            return Ok(self.field(field));
        }
        let or_none = |values: &[f32]| self.grid.tiles().map(|id| *values.get(id).unwrap_or(&f32::NAN)).collect();
        Ok(match AddedField::ALL[index - Field::ALL.len()] {
            AddedField::CrustAge => FieldValues::Numbers(or_none(&self.crust_age)),
        })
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
}
