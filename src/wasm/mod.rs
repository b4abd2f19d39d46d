//! The only wasm-bindgen exports. `www/` wraps them in the public JavaScript API.

mod life;
mod planet;
mod view;

use std::io::{self, Write};

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::life::{LIFE_OPTIONS, LifeOptions};
use crate::scene::look::{LOOK, Look};
use crate::text::decimal;
use crate::{SETTINGS, Settings};

/// Leaves numbers to the browser's own formatting.
struct Numbers;

impl serde_json::ser::Formatter for Numbers {
    fn write_f32<W: ?Sized + Write>(&mut self, writer: &mut W, value: f32) -> io::Result<()> {
        self.write_f64(writer, value.into())
    }

    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        writer.write_all(decimal(value).as_bytes())
    }
}

fn json(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, Numbers)).expect("plain data serialises");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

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
