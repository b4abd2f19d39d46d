//! One field for all tiles at once.

use super::{Biome, Boundary, Ground, Koppen, Landform, Planet, Vegetation, Water};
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
        Landform = "landform",
        Vegetation = "vegetation",
        Landmass = "landmass",
        Basin = "basin",
        Column = "column",
        Row = "row",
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
        let index = field_index(name)?;
        Ok(match index.checked_sub(Self::ALL.len()).map(|added| AddedField::ALL[added]) {
            None => Self::ALL[index].categories(),
            Some(AddedField::Landform) => Some(Landform::NAMES),
            Some(AddedField::Vegetation) => Some(Vegetation::NAMES),
            Some(_) => None,
        })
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
        let id = |id: Option<usize>| id.map_or(-1, |id| id as i32);
        Ok(match AddedField::ALL[index - Field::ALL.len()] {
            AddedField::CrustAge => self.numbers(&|tile| *self.crust_age.get(tile).unwrap_or(&f32::NAN)),
            AddedField::Landform => self.codes(&|tile| self.landform.get(tile).map_or(0, |&form| form as u8)),
            AddedField::Vegetation => self.codes(&|tile| self.vegetation.get(tile).map_or(0, |&kind| kind as u8)),
            AddedField::Landmass => self.ids(&|tile| id(self.landmass(tile))),
            AddedField::Basin => self.ids(&|tile| id(self.basin(tile))),
            AddedField::Column => self.ids(&|tile| id(self.column_and_row(tile).map(|(column, _)| column))),
            AddedField::Row => self.ids(&|tile| id(self.column_and_row(tile).map(|(_, row)| row))),
        })
    }

    fn numbers(&self, value: &dyn Fn(usize) -> f32) -> FieldValues {
        FieldValues::Numbers(self.grid.tiles().map(value).collect())
    }

    fn ids(&self, value: &dyn Fn(usize) -> i32) -> FieldValues {
        FieldValues::Ids(self.grid.tiles().map(value).collect())
    }

    fn codes(&self, value: &dyn Fn(usize) -> u8) -> FieldValues {
        FieldValues::Codes(self.grid.tiles().map(value).collect())
    }

    /// One field for all tiles.
    pub fn field(&self, field: Field) -> FieldValues {
        match field {
            Field::Lat => self.numbers(&|id| self.lat_lon(id).0 as f32),
            Field::Lon => self.numbers(&|id| self.lat_lon(id).1 as f32),
            Field::Area => self.numbers(&|id| self.area_km2(id) as f32),
            Field::Elevation => self.numbers(&|id| self.elevation[id]),
            Field::Water => self.codes(&|id| self.water[id] as u8),
            Field::WaterLevel => {
                self.numbers(&|id| if self.water[id] == Water::None { f32::NAN } else { self.water_level[id] })
            }
            Field::Downstream => self.ids(&|id| self.downstream[id] as i32),
            Field::Discharge => self.numbers(&|id| self.discharge[id]),
            Field::River => self.codes(&|id| self.river[id].into()),
            Field::Plate => self.ids(&|id| self.plate.get(id).map_or(-1, |&plate| plate.into())),
            Field::Crust => self.codes(&|id| self.crust(id).map_or(0, |crust| crust as u8 + 1)),
            Field::Boundary => self.codes(&|id| self.boundary.get(id).map_or(0, |&boundary| boundary as u8)),
            Field::Temperature => self.numbers(&|id| self.temperature[id]),
            Field::Precipitation => self.numbers(&|id| self.precipitation[id]),
            Field::SeaIce => self.codes(&|id| self.sea_ice_months(id) as u8),
            Field::Ground => self.codes(&|id| self.ground[id] as u8),
            Field::Koppen => self.codes(&|id| self.koppen[id] as u8),
            Field::Biome => self.codes(&|id| self.biome[id] as u8),
        }
    }
}
