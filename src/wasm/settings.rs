//! The tables, and settings as links.

use wasm_bindgen::prelude::*;

use super::json::json;
use crate::life::{LIFE_OPTIONS, LifeOptions};
use crate::scene::look::{LOOK, Look};
use crate::{SETTINGS, Settings};

/// The tables of settings, the look and ecosystem options, with their defaults, as JSON.
#[wasm_bindgen]
pub fn tables() -> String {
    json(&((SETTINGS, Settings::default()), (LOOK, Look::default()), (LIFE_OPTIONS, LifeOptions::default())))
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

/// Checks one setting, view attribute or life option, and gives its text as a link would hold it.
#[wasm_bindgen(js_name = checkedText)]
pub fn checked_text(name: &str, text: &str) -> Result<String, JsError> {
    Ok(crate::presentation::checked_text(name, text)?)
}

/// The names and texts in a link as it was pasted, unchecked, as JSON.
#[wasm_bindgen(js_name = linkPairs)]
pub fn link_pairs(link: &str) -> String {
    json(&crate::settings::forms::link_pairs(link))
}
