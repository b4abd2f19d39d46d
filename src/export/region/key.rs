//! A hex crawl's key: a row for each hex, column by column, with room for the game master's own notes.

use super::hex_number;
use super::symbols::Kind;
use super::washes::{WASH, washes};
use crate::export::places::{as_text, shown, table};
use crate::grid::NO_TILE;
use crate::places::{PlaceKind, Places};
use crate::planet::{Planet, Water};
use crate::recipe::Region;

/// A river of fewer m³/s is a stream, and one of more than the second a great river.
const RIVERS: (f32, f32) = (30.0, 2000.0);
const WAYS: [&str; 6] = ["N", "NE", "SE", "S", "SW", "NW"];

const COLUMNS: [&str; 18] = [
    "hex",
    "terrain",
    "landform",
    "vegetation",
    "elevation (m)",
    "river",
    "discharge (m3/s)",
    "flows to",
    "temperature (C)",
    "precipitation (mm)",
    "koppen",
    "lat",
    "lon",
    "id",
    "place",
    "road",
    "realm",
    "notes",
];

pub fn csv(planet: &Planet, Region { columns, rows, .. }: Region) -> Vec<u8> {
    let (washes, world, places) = (washes(planet), Places::of(&planet.recipe()), shown(planet));
    let (mut sited, mut roads) = (vec![Vec::new(); planet.tile_count()], vec![""; planet.tile_count()]);
    let tile_at = |at: &glam::Vec3| planet.grid.tile_at(planet.anchor.on_grid(*at));
    for place in places.iter().rev().filter(|place| place.area.is_none()) {
        let way = if place.rank == 6 { "track" } else { "road" };
        place.path.iter().filter(|_| place.kind == PlaceKind::Road).for_each(|at| roads[tile_at(at)] = way);
        sited[tile_at(&place.at)].extend(place.path.is_empty().then_some(place));
    }
    let row = |id: usize| {
        let joined = |texts: Vec<String>| as_text(&texts.join("; "));
        let realm = world.realm_at(planet.place(id)).filter(|_| planet.water[id] != Water::Ocean);
        let tile = planet.tile(id);
        let river = match planet.discharge[id] {
            _ if washes[id] => WASH,
            _ if !tile.river => "",
            flow if flow < RIVERS.0 => "stream",
            flow if flow < RIVERS.1 => "river",
            _ => "great river",
        };
        [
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
            joined(sited[id].iter().map(|place| format!("{} ({})", place.name, place.kind.name())).collect()),
            roads[id].into(),
            realm.map_or(String::new(), |realm| as_text(&world.all[realm].name)),
            joined(sited[id].iter().map(|place| place.note.clone()).filter(|note| !note.is_empty()).collect()),
        ]
    };
    table(COLUMNS, (0..columns).flat_map(|column| (0..rows).map(move |row| (row * columns + column) as usize)).map(row))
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
