//! Settings and options as a JSON object.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::Settings;
use crate::base::error::quoted;
use crate::base::text::number;
use crate::base::{Error, Result};

impl Settings {
    /// These settings with those of a JSON object laid over them. Numbers may be in quotes; `null` changes nothing.
    ///
    /// # Errors
    /// If the text is not a JSON object, or a setting is unknown or has a bad value.
    pub fn with_json(self, json: &str) -> Result<Self> {
        self.with_texts(&json_pairs(json, "settings", Switches::Refused)?)
    }
}

/// Whether an object may hold `true` and `false`. Where none is a switch, they are more likely a slip than a seed.
#[derive(Clone, Copy, PartialEq)]
pub enum Switches {
    Allowed,
    Refused,
}

/// A number or a text in JSON, as a setting reads it.
fn json_text(value: &RawValue) -> Option<String> {
    let json = value.get();
    match json.as_bytes()[0] {
        b'"' => serde_json::from_str(json).ok(),
        // A whole number keeps every digit, since a seed may have more than a float holds.
        _ if json != "-0" && json.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') => Some(json.into()),
        // The seed 42.0 is the seed 42.
        _ => json.parse::<f64>().ok().map(|number| number.to_string()),
    }
}

/// A region's object as a link holds it.
fn region_text(object: &str) -> Result<String> {
    const NAMES: [&str; 5] = ["lat", "lon", "cell", "columns", "rows"];
    let given = json_pairs(object, "region", Switches::Refused)?;
    let text =
        |name: &str| given.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, text)| text.as_str());
    let texts: Option<Vec<&str>> = NAMES.into_iter().map(text).collect();
    let texts = texts.filter(|_| given.len() == NAMES.len());
    Ok(texts
        .ok_or_else(|| Error::bad_value("region must have lat, lon, cell, columns and rows, and nothing else"))?
        .join(","))
}

/// A list of edits, spelled out as their reader takes them.
fn edits_text(list: &str) -> Result<String> {
    let edits: Vec<BTreeMap<String, &RawValue>> =
        serde_json::from_str(list).map_err(|_| Error::bad_value("edits must be a list of objects"))?;
    let spelled = |edit: BTreeMap<String, &RawValue>| {
        let given = edit.into_iter().filter(|(_, value)| value.get() != "null");
        let pairs = given.map(|(name, value)| (name, json_text(value).unwrap_or_else(|| places_text(value))));
        // An edit with no field is refused for its tool.
        form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).append_pair("tool", "").finish()
    };
    Ok(edits.into_iter().map(spelled).collect::<Vec<_>>().join(";"))
}

/// A place as `10,20`, and a path as `10,20 15,40`. Anything else stays as it is, for a refusal to quote.
fn places_text(value: &RawValue) -> String {
    let place = |place: &[&RawValue; 2]| place.map(|number| json_text(number).unwrap_or_default()).join(",");
    let path = serde_json::from_str::<Vec<[&RawValue; 2]>>(value.get());
    let path = path.or_else(|_| serde_json::from_str(value.get()).map(|place| vec![place]));
    path.map_or_else(|_| value.get().into(), |path| path.iter().map(place).collect::<Vec<_>>().join(" "))
}

/// The edits in a checked text, each as JSON that stays on one line however the rest is indented.
#[cfg(not(all(target_arch = "wasm32", feature = "view")))]
pub(super) fn edits_in_lines(text: &str) -> Vec<Box<RawValue>> {
    let mut recipe = super::Recipe::default();
    recipe.set("edits", text).expect("it has been checked");
    let line = |edit: &super::Edit| serde_json::value::to_raw_value(edit).expect("plain data serialises");
    recipe.edits.list().iter().map(line).collect()
}

/// The names and texts in a JSON object, in which a list of numbers stands for their texts with commas.
pub fn json_pairs(json: &str, what: &str, switches: Switches) -> Result<Vec<(String, String)>> {
    let object: BTreeMap<String, &RawValue> = serde_json::from_str(json)
        .map_err(|error| Error::bad_value(format!("{what} must be a JSON object (line {})", error.line())))?;
    let listed = |list: Vec<&RawValue>| {
        let numbers = list.into_iter().map(|item| json_text(item).filter(|text| !number(text).is_nan()));
        Some(numbers.collect::<Option<Vec<String>>>()?.join(","))
    };
    let pair = |(name, value): (String, &RawValue)| {
        let text = match value.get() {
            switch @ ("true" | "false") if switches == Switches::Allowed => Some(switch.into()),
            object if object.starts_with('{') && name.trim().eq_ignore_ascii_case("region") && what != "region" => {
                Some(region_text(object)?)
            }
            list if list.starts_with('[') && name.trim().eq_ignore_ascii_case("edits") => Some(edits_text(list)?),
            other => serde_json::from_str(other).map_or_else(|_| json_text(value), listed),
        };
        let text =
            text.ok_or_else(|| Error::bad_value(format!("the setting {} must be a number or text", quoted(&name))))?;
        Ok((name, text))
    };
    object.into_iter().filter(|(_, value)| value.get() != "null").map(pair).collect()
}
