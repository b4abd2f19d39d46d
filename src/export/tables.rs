//! Tiles as JSON and CSV.

use std::io::Write;

use super::{ExportOptions, Progress, counted, world_members};
use crate::base::Result;
use crate::planet::Planet;

/// A world file with the tiles added, one to a line.
pub fn json(planet: &Planet, options: &ExportOptions, progress: Progress) -> Result<Vec<u8>> {
    let mut file = (world_members(planet, options)? + ",\n  \"tiles\": [").into_bytes();
    for id in counted(planet.tile_count(), progress) {
        file.extend(if id == 0 { "\n" } else { ",\n" }.bytes());
        serde_json::to_writer(&mut file, &planet.tile(id)).expect("plain data serialises");
    }
    file.extend(b"\n]}\n");
    Ok(file)
}

/// No field holds a comma, a quote or a user's text, so none needs quoting.
pub fn csv(planet: &Planet, progress: Progress) -> Vec<u8> {
    let mut file = b"id,lat,lon,area,elevation,water,waterLevel,downstream,discharge,river,plate,crust,boundary,\
        temperature,precipitation,seaIce,ground,koppen,biome,neighbors,crustAge,landform,vegetation,landmass,basin,column,row\n"
        .to_vec();
    for tile in counted(planet.tile_count(), progress).map(|id| planet.tile(id)) {
        let number = |value: f64| (value as f32).to_string();
        let id = |id: Option<usize>| id.map_or_else(String::new, |id| id.to_string());
        let name = |name: Option<&str>| name.unwrap_or_default().to_string();
        let fields = [
            tile.id.to_string(),
            number(tile.lat),
            number(tile.lon),
            number(tile.area),
            number(tile.elevation),
            name(tile.water.map(|water| water.name())),
            tile.water_level.map_or_else(String::new, number),
            id(tile.downstream),
            number(tile.discharge),
            tile.river.to_string(),
            id(tile.plate),
            name(tile.crust.map(|crust| crust.name())),
            name(tile.boundary.map(|boundary| boundary.name())),
            number(tile.temperature),
            number(tile.precipitation),
            tile.sea_ice.to_string(),
            tile.ground.name().into(),
            name(tile.koppen.map(|koppen| koppen.name())),
            tile.biome.name().into(),
            tile.neighbors.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
            tile.crust_age.map_or_else(String::new, number),
            name(tile.landform.map(|landform| landform.name())),
            name(tile.vegetation.map(|vegetation| vegetation.name())),
            id(tile.landmass),
            id(tile.basin),
            id(tile.column),
            id(tile.row),
        ];
        writeln!(file, "{}", fields.join(",")).expect("memory takes any write");
    }
    file
}
