//! A flat sheet of hexagons somewhere on a planet.

use serde::Serialize;

use crate::base::error::quoted;
use crate::base::table::{Setting, Value, number, whole};
use crate::base::text::decimal;
use crate::base::{Error, Result};

/// Columns stand this far apart, for neighbouring centres that are 1 apart.
pub const COLUMN_PITCH: f64 = 0.866_025_403_784_438_6;

const FIELDS: [Setting; 5] = [
    Setting { name: "region's lat", accepts: number(-90.0, 90.0), unit: "°", help: "" },
    Setting { name: "region's lon", accepts: number(-360.0, 360.0), unit: "°", help: "" },
    Setting { name: "region's cell, in km,", accepts: number(1.0, 100_000.0), unit: "km", help: "" },
    Setting { name: "region's columns", accepts: whole(2.0, Region::LONGEST_SIDE as f64), unit: "", help: "" },
    Setting { name: "region's rows", accepts: whole(2.0, Region::LONGEST_SIDE as f64), unit: "", help: "" },
];

/// A flat sheet of regular hexagons in upright columns, north up. Every second column stands half a cell lower.
///
/// ```
/// use hexplanet::{Recipe, Region};
///
/// let mut recipe = Recipe::from_link("v=2&seed=finch")?;
/// recipe.region = Some(Region::new(12.5, -40.0, 9.656, 30, 20));
/// assert_eq!(recipe.generate()?.tile_count(), 600);
/// # Ok::<(), hexplanet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Region {
    /// Of its middle, in degrees north.
    pub lat: f64,
    /// In degrees east.
    pub lon: f64,
    /// km between neighbouring centres, from 1 up.
    pub cell: f64,
    /// From west to east.
    pub columns: u32,
    /// From north to south.
    pub rows: u32,
}

impl Region {
    /// The most cells that a region has.
    pub const MOST_CELLS: u32 = 512 * 512;
    /// The most columns, and the most rows.
    pub const LONGEST_SIDE: u32 = 2000;

    /// The numbers are checked when its planet is made.
    pub fn new(lat: f64, lon: f64, cell: f64, columns: u32, rows: u32) -> Self {
        Self { lat, lon, cell, columns, rows }
    }

    /// Its width and height in km, to the outermost corners and edges.
    pub fn size_km(&self) -> [f64; 2] {
        [(f64::from(self.columns) + 1.0 / 3.0) * COLUMN_PITCH, f64::from(self.rows) + 0.5]
            .map(|cells| cells * self.cell)
    }

    /// Refuses a sheet that would reach past a hemisphere of a planet with this radius in km.
    pub(super) fn check_fit(&self, radius: f64) -> Result<()> {
        let [width, height] = self.size_km();
        if width * width + height * height <= 16.0 * radius * radius {
            return Ok(());
        }
        Err(Error::bad_value(format!(
            "a region of {} by {} km would cover more than half of the planet: take a smaller cell, or fewer columns and rows",
            decimal(width.round()),
            decimal(height.round())
        )))
    }
}

impl Value for Option<Region> {
    fn read(&mut self, _: &Setting, text: &str) -> Result<()> {
        let parts: Vec<&str> = text.split([',', ' ']).filter(|part| !part.is_empty()).take(6).collect();
        if parts.is_empty() {
            *self = None;
            return Ok(());
        }
        if parts.len() != FIELDS.len() {
            return Err(Error::bad_value(format!("region must be lat,lon,cell,columns,rows, not {}", quoted(text))));
        }
        let mut numbers = [0.0; 5];
        for ((number, field), part) in numbers.iter_mut().zip(&FIELDS).zip(parts) {
            number.read(field, part)?;
        }
        // Adding zero turns -0 into 0.
        let [lat, lon, cell, columns, rows] = numbers.map(|number| number + 0.0);
        if columns * rows > f64::from(Region::MOST_CELLS) {
            return Err(Error::bad_value(format!(
                "a region's columns times its rows must be at most {}, not {}",
                Region::MOST_CELLS,
                decimal(columns * rows)
            )));
        }
        *self = Some(Region::new(lat, lon, cell, columns as u32, rows as u32));
        Ok(())
    }

    fn text(&self) -> String {
        let numbers =
            self.map(|region| vec![region.lat, region.lon, region.cell, region.columns.into(), region.rows.into()]);
        numbers.unwrap_or_default().text()
    }
}
