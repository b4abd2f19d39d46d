//! The promise that a link or a world file is the same planet in every release. Entries are added and never changed.
//!
//! The same files are checked in Node and in the browser, so native and wasm fingerprints must agree.

use std::collections::BTreeMap;

use hexplanet::WorldFile;

use crate::support::planet;

fn entries(json: &str) -> BTreeMap<String, String> {
    let entries: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
    assert!(!entries.is_empty());
    entries
}

#[test]
fn golden_links_give_their_fingerprints() {
    for (link, fingerprint) in entries(include_str!("../golden/links.json")) {
        assert_eq!(planet(&link).fingerprint(), fingerprint, "{link}");
    }
}

#[test]
fn golden_world_files_give_their_fingerprints() {
    for (name, fingerprint) in entries(include_str!("../golden/worlds.json")) {
        let file = std::fs::read(format!("tests/golden/{name}")).unwrap();
        assert_eq!(WorldFile::read(&file).unwrap().generate().unwrap().fingerprint(), fingerprint, "{name}");
    }
}
