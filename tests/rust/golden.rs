//! The same file is checked in Node and in the browser, so native and wasm fingerprints must agree.

use std::collections::BTreeMap;

use crate::support::planet;

#[test]
fn golden_links_give_their_fingerprints() {
    let golden: BTreeMap<String, String> = serde_json::from_str(include_str!("../golden/links.json")).unwrap();
    assert!(!golden.is_empty());
    for (link, fingerprint) in golden {
        assert_eq!(planet(&link).fingerprint(), fingerprint, "{link}");
    }
}
