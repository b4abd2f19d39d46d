//! A tile as a row of numbers, which is far quicker to hand to JavaScript than JSON. `www/core/tile-record.ts` reads it.

use crate::planet::Tile;

/// Writes the fields in their order in [`Tile`], less its id.
///
/// A list of varying length starts with its length. A missing number is NaN, and a category is its code in a layer.
pub fn write(tile: &Tile, record: &mut [f64]) {
    let mut slots = record.iter_mut();
    let mut put = |values: &[f64]| {
        // Adding zero turns -0 into 0.
        values.iter().for_each(|value| *slots.next().expect("the record has room for any tile") = value + 0.0);
    };
    let id = |id: Option<usize>| id.map_or(f64::NAN, |id| id as f64);
    let code = |code: Option<u8>| f64::from(code.unwrap_or(0));

    put(&[tile.lat, tile.lon]);
    put(&tile.center);
    put(&[tile.corners.len() as f64]);
    put(tile.corners.as_flattened());
    put(&[tile.neighbors.len() as f64]);
    tile.neighbors.iter().for_each(|&neighbor| put(&[neighbor as f64]));
    put(&[
        tile.area,
        tile.elevation,
        code(tile.water.map(|water| water as u8)),
        tile.water_level.unwrap_or(f64::NAN),
        id(tile.downstream),
        tile.discharge,
        tile.river.into(),
        id(tile.plate),
        code(tile.crust.map(|crust| crust as u8 + 1)),
        tile.crust_age.unwrap_or(f64::NAN),
        code(tile.boundary.map(|boundary| boundary as u8)),
        tile.temperature,
        tile.precipitation,
    ]);
    put(&tile.months.temperature.map(f64::from));
    put(&tile.months.precipitation.map(f64::from));
    put(&[
        tile.sea_ice as f64,
        code(Some(tile.ground as u8)),
        code(tile.koppen.map(|koppen| koppen as u8)),
        code(Some(tile.biome as u8)),
        code(tile.landform.map(|landform| landform as u8)),
        code(tile.vegetation.map(|vegetation| vegetation as u8)),
        id(tile.landmass),
        id(tile.basin),
        id(tile.column),
        id(tile.row),
    ]);
}
