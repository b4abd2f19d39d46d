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

/// Checks settings given as JSON, and fills in the defaults.
#[wasm_bindgen(js_name = completeSettings)]
pub fn complete_settings(given: &str, for_heightmap: bool) -> Result<String, JsError> {
    let defaults = if for_heightmap { Settings::for_heightmap() } else { Settings::default() };
    Ok(json(&defaults.with_json(given)?))
}

/// The settings of a link, as JSON.
#[wasm_bindgen(js_name = settingsFromLink)]
pub fn settings_from_link(link: &str) -> Result<String, JsError> {
    Ok(json(&Settings::from_link(link)?))
}

/// The fragment of a link to settings given as JSON.
#[wasm_bindgen(js_name = settingsToLink)]
pub fn settings_to_link(settings: &str) -> Result<String, JsError> {
    Ok(Settings::default().with_json(settings)?.to_link())
}
