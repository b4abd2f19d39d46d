//! A hex crawl's key: a row for each hex, column by column, with room for the game master's own notes.

use std::io::Write;

use super::hex_number;
use super::symbols::Kind;
use super::washes::{WASH, washes};
use crate::grid::NO_TILE;
use crate::planet::{Planet, Water};
use crate::recipe::Region;

/// A river of fewer m³/s is a stream, and one of more than the second a great river.
const RIVERS: (f32, f32) = (30.0, 2000.0);
const WAYS: [&str; 6] = ["N", "NE", "SE", "S", "SW", "NW"];

/// No field holds a comma, a quote or a user's text, so none needs quoting.
pub fn csv(planet: &Planet, Region { columns, rows, .. }: Region) -> Vec<u8> {
    let mut file = b"hex,terrain,landform,vegetation,elevation (m),river,discharge (m3/s),flows to,\
        temperature (C),precipitation (mm),koppen,lat,lon,id,notes\n"
        .to_vec();
    let washes = washes(planet);
    for id in (0..columns).flat_map(|column| (0..rows).map(move |row| (row * columns + column) as usize)) {
        let tile = planet.tile(id);
        let river = match planet.discharge[id] {
            _ if washes[id] => WASH,
            _ if !tile.river => "",
            flow if flow < RIVERS.0 => "stream",
            flow if flow < RIVERS.1 => "river",
            _ => "great river",
        };
        let fields = [
            hex_number(planet, id),
            Kind::of(planet, id).name.into(),
            tile.landform.map_or("", |landform| landform.name()).into(),
            tile.vegetation.map_or("", |vegetation| vegetation.name()).into(),
            format!(
                "{}",
                (if tile.water == Some(Water::Ocean) { planet.elevation[id] } else { planet.surface(id) }).round()
                    + 0.0
            ),
            river.into(),
            if tile.river { format!("{:.1}", tile.discharge) } else { String::new() },
            if tile.river || washes[id] { way_down(planet, id) } else { String::new() },
            format!("{:.1}", tile.temperature),
            format!("{:.0}", tile.precipitation),
            tile.koppen.map_or("", |koppen| koppen.name()).into(),
            format!("{:.4}", tile.lat),
            format!("{:.4}", tile.lon),
            id.to_string(),
            String::new(),
        ];
        writeln!(file, "{}", fields.join(",")).expect("memory takes any write");
    }
    file
}

/// Such as "SE to 0508".
fn way_down(planet: &Planet, tile: usize) -> String {
    if planet.downstream[tile] == NO_TILE {
        return "off the sheet".into();
    }
    let below = planet.downstream[tile] as usize;
    let way = planet.grid.center(below) - planet.grid.center(tile);
    let sixths = (libm::atan2f(way.x, way.y).to_degrees() / 60.0).round().rem_euclid(6.0);
    format!("{} to {}", WAYS[sixths as usize], hex_number(planet, below))
}
