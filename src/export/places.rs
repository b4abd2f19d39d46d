//! Places for other programs: GeoJSON for map tools, and a gazetteer for spreadsheets.

use glam::Vec3;
use serde_json::{Value, json};

use super::geojson::{collection, line_through};
use crate::base::math::lat_lon;
use crate::places::{Place, PlaceKind, Places};
use crate::planet::Planet;

const COLUMNS: [&str; 15] = [
    "name",
    "kind",
    "rank",
    "lat",
    "lon",
    "realm",
    "capital",
    "population",
    "port",
    "area (km2)",
    "length (km)",
    "height (m)",
    "language",
    "id",
    "note",
];

/// Those that a planet of version 2 shows, and its user has not hidden.
pub fn shown(planet: &Planet) -> Vec<Place> {
    planet.places().unwrap_or_default()
}

fn line(path: &[Vec3]) -> Value {
    line_through(path.iter().map(|&at| lat_lon(at)).map(|(lat, lon)| [lon, lat]).collect())
}

/// A line for each place that has one, a point for each other, and a line for each border.
pub fn geojson(planet: &Planet) -> Vec<u8> {
    let world = Places::of(&planet.recipe());
    let feature = |place: Place| {
        let (mut properties, [lat, lon]) = (json!(place), place.lat_lon());
        properties.as_object_mut().map(|fields| fields.remove("line"));
        let has_line = place.path.iter().any(|&at| at != place.path[0]);
        let geometry = if has_line { line(&place.path) } else { json!({ "type": "Point", "coordinates": [lon, lat] }) };
        json!({ "type": "Feature", "geometry": geometry, "properties": properties })
    };
    let reach = planet.half_size().length() * planet.anchor.scale() + 0.02;
    let is_near = |at: &Vec3| !planet.is_local() || at.distance(planet.anchor.on_globe(Vec3::Z)) < reach;
    let mut borders = Vec::new();
    for border in world.borders() {
        let [one, other] = border.between.map(|realm| realm.map(|realm| &world.all[realm].id));
        let properties = json!({ "kind": "border", "realm": other, "neighbor": one });
        let runs = border.path.split(|at| !is_near(at)).filter(|run| run.len() > 1);
        borders.extend(runs.map(|run| json!({ "type": "Feature", "geometry": line(run), "properties": properties })));
    }
    collection(shown(planet).into_iter().map(feature).chain(borders))
}

/// A spreadsheet would run a field that starts as a formula does, unless a quote comes first.
pub fn as_text(field: &str) -> String {
    if field.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{field}") } else { field.into() }
}

/// Rows as CSV. Excel reads a file as UTF-8 only if it starts with a byte order mark, which plain letters do not need.
pub fn table<const N: usize>(columns: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(columns.map(String::from)).chain(rows) {
        writer.write_record(row).expect("memory takes any write");
    }
    let file = writer.into_inner().expect("memory takes any write");
    if file.is_ascii() { file } else { ["\u{feff}".as_bytes(), &file].concat() }
}

/// The places that have names, in the order of those.
pub fn gazetteer(planet: &Planet) -> Vec<u8> {
    let (mut places, world) = (shown(planet), Places::of(&planet.recipe()));
    places.retain(|place| !place.name.is_empty() || place.kind == PlaceKind::Pin);
    places.sort_by_cached_key(|place| (place.name.to_lowercase(), place.id.clone()));
    places.dedup_by(|one, other| one.id == other.id);
    let name_of = |id: &Option<String>| {
        world
            .all
            .iter()
            .find(|place| Some(&place.id) == id.as_ref())
            .map_or(String::new(), |place| as_text(&place.name))
    };
    let figure = |figure: Option<f64>| figure.map_or(String::new(), |figure| figure.to_string());
    let row = |place: &Place| {
        [
            as_text(&place.name),
            place.kind.name().into(),
            place.rank.to_string(),
            place.lat_lon()[0].to_string(),
            place.lat_lon()[1].to_string(),
            name_of(&place.realm),
            name_of(&place.capital),
            figure(place.population.map(f64::from)),
            if place.kind.is_settlement() { place.port.to_string() } else { String::new() },
            figure(place.area),
            figure(place.length),
            figure(place.height),
            place.language.clone(),
            place.id.clone(),
            as_text(&place.note),
        ]
    };
    table(COLUMNS, places.iter().map(row))
}

/// Says which names and notes have lost their places.
pub fn notice(planet: &Planet) -> Option<String> {
    let world = Places::of(&planet.recipe());
    // Only a region can tell whether it has a village.
    let mut strays: Vec<&str> =
        world.strays.iter().map(String::as_str).filter(|id| !id.starts_with("village-")).collect();
    strays.sort_unstable();
    strays.dedup();
    (!strays.is_empty())
        .then(|| format!("The edits name places that this planet does not have: {}.", strays.join(", ")))
}
