//! The tables, and settings as links.

use wasm_bindgen::prelude::*;

use super::json::json;
use crate::life::{LIFE_OPTIONS, LifeOptions};
use crate::map::look::{LOOK, Look};
use crate::recipe::{Edits, RECIPE_SETTINGS, Recipe, SETTINGS};

/// The tables of settings, the look and ecosystem options, with their defaults, as JSON. The extras must have been linked.
#[wasm_bindgen]
pub fn tables() -> String {
    tables_json()
}

#[inline(never)] // The wasm build is split here.
#[unsafe(export_name = "part_extras_tables")]
fn tables_json() -> String {
    let settings = ([SETTINGS, RECIPE_SETTINGS].concat(), Recipe::all_defaults());
    json(&(settings, (LOOK, Look::default()), (LIFE_OPTIONS, LifeOptions::default())))
}

/// Checks settings given as a query string. Returns the fragment of their link and every setting, as JSON.
#[wasm_bindgen(js_name = checkedSettings)]
pub fn checked_settings(query: &str, imported: bool) -> Result<String, JsError> {
    let given: Vec<_> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
    let recipe = Recipe::starting_from(&given, imported)?;
    Ok(json(&(recipe.to_link(), recipe.all_settings())))
}

/// The settings of a link, as JSON.
#[wasm_bindgen(js_name = settingsFromLink)]
pub fn settings_from_link(link: &str) -> Result<String, JsError> {
    Ok(json(&Recipe::from_link(link)?.all_settings()))
}

/// Checks one setting, view attribute or life option, and gives its text as a link would hold it. It is among the extras too.
#[wasm_bindgen(js_name = checkedText)]
pub fn checked_text(name: &str, text: &str) -> Result<String, JsError> {
    Ok(crate::presentation::checked_text(name, text)?)
}

/// The names and texts in a link as it was pasted, unchecked, as JSON.
#[wasm_bindgen(js_name = linkPairs)]
pub fn link_pairs(link: &str) -> String {
    json(&crate::recipe::link_pairs(link))
}

/// The edits in a text, as a JSON list. Their wasm file must have been linked.
#[wasm_bindgen(js_name = listEdits)]
pub fn list_edits(text: &str) -> Result<String, JsError> {
    let mut recipe = Recipe::default();
    recipe.set("edits", text)?;
    Ok(edits_json(&recipe.edits))
}

#[inline(never)] // The wasm build is split here.
#[unsafe(export_name = "part_edits_json")]
fn edits_json(edits: &Edits) -> String {
    json(&edits.list())
}
