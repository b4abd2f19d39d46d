//! The promise that a link or a world file is the same planet in every release. Entries are added and never changed.
//!
//! The same files are checked in Node and in the browser, so native and wasm fingerprints must agree.

use std::collections::BTreeMap;

use hexplanet::{FieldValues, OpenedWorld, Planet};
use serde_json::{Value, json};

use crate::support::planet;

fn entries(json: &str) -> BTreeMap<String, String> {
    let entries: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
    assert!(!entries.is_empty());
    entries
}

/// The fields that version 2 added, which a fingerprint leaves out, and what a place must keep.
const TILE_FIELDS: [&str; 3] = ["crustAge", "landform", "vegetation"];
const PLACE_FIELDS: &str = "id kind name lat lon rank population realm capital port note line";

fn text(value: &Value) -> String {
    match value {
        Value::Number(number) => ((number.as_f64().unwrap() * 1e4 + 0.5).floor() as i64).to_string(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// FNV-1a of a planet's added fields and its places. `details` in tests/golden/check.js does the same.
pub fn details(planet: &Planet) -> String {
    let fields = TILE_FIELDS.map(|name| match planet.field_named(name).unwrap() {
        FieldValues::Numbers(numbers) => json!(numbers),
        FieldValues::Ids(ids) => json!(ids),
        FieldValues::Codes(codes) => json!(codes),
    });
    let kept = |place: Value| PLACE_FIELDS.split(' ').map(|name| place[name].clone()).collect::<Value>();
    let places: Value = planet.places().unwrap().iter().map(|place| kept(json!(place))).collect();
    let add = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text(&json!([fields, places])).bytes().fold(0x811c_9dc5, add))
}

fn check(name: &str, planet: &Planet, fingerprint: &str) {
    assert_eq!(planet.fingerprint(), fingerprint, "{name}");
    let recorded = entries(include_str!("../golden/details.json")).remove(name);
    assert_eq!((planet.settings.v > 1).then(|| details(planet)), recorded, "{name}");
}

#[test]
fn golden_links_give_their_planets() {
    for (link, fingerprint) in entries(include_str!("../golden/links.json")) {
        check(&link, &planet(&link), &fingerprint);
    }
}

#[test]
fn golden_world_files_give_their_planets() {
    for (name, fingerprint) in entries(include_str!("../golden/worlds.json")) {
        let file = std::fs::read(format!("tests/golden/{name}")).unwrap();
        check(&name, &OpenedWorld::read(&file).unwrap().recipe.generate().unwrap(), &fingerprint);
    }
}
