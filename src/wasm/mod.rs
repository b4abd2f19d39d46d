//! The only wasm-bindgen exports. `www/` wraps them in the public JavaScript API.

mod planet;
mod view;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::scene::look::{LOOK, Look};
use crate::{SETTINGS, Settings};

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data serialises")
}

/// The tables of settings and of the look, with their defaults, as JSON.
#[wasm_bindgen]
pub fn tables() -> String {
    json(&((SETTINGS, Settings::default()), (LOOK, Look::default())))
}

/// Checks settings given as a query string, and returns the fragment of their link.
///
/// Settings cross into wasm as links, which spares an embed a JSON parser.
#[wasm_bindgen(js_name = checkedLink)]
pub fn checked_link(query: &str, for_heightmap: bool) -> Result<String, JsError> {
    let defaults = if for_heightmap { Settings::for_heightmap() } else { Settings::default() };
    let given: Vec<_> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
    Ok(defaults.with_texts(&given)?.to_link())
}

/// The settings of a link, as JSON.
#[wasm_bindgen(js_name = settingsFromLink)]
pub fn settings_from_link(link: &str) -> Result<String, JsError> {
    Ok(json(&Settings::from_link(link)?))
}
