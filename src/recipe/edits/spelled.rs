//! An edit spelled out as a query string: `tool=land&path=10,20 15,40&size=8`. Objects and JSON come in this way.

use super::{Edit, Tool};
use crate::base::error::quoted;
use crate::base::text::number;
use crate::base::{Error, ErrorKind, Result};

const MAY_BE_LEFT_OUT: [&str; 4] = ["strength", "name", "note", "time"];

/// Its ranges are not checked yet.
pub fn read(text: &str) -> Result<Edit> {
    let pairs: Vec<(String, String)> = form_urlencoded::parse(text.as_bytes()).into_owned().collect();
    let is = |key: &str, field: &str| key.trim().eq_ignore_ascii_case(field);
    let given = |field: &str| pairs.iter().find(|(key, _)| is(key, field)).map(|(_, text)| text.as_str());
    let tool = Tool::parse("tool", given("tool").unwrap_or(""))?;
    let is_known = |key: &str| is(key, "tool") || tool.fields().iter().any(|field| is(key, field));
    // A program that gives every edit its strength, size and time means no harm.
    let is_harmless = |key: &str| ["strength", "size", "time"].iter().any(|field| is(key, field));
    if let Some((key, _)) = pairs.iter().find(|(key, _)| !is_known(key) && !is_harmless(key)) {
        let message = format!("{} has no field {}; it takes {}", tool.name(), quoted(key), tool.fields().join(", "));
        return Err(Error::new(ErrorKind::UnknownName, message));
    }

    let mut edit = Edit::stroke(tool, [], 0.0);
    for &field in tool.fields() {
        let Some(text) = given(field) else {
            // A rename with its name left out would hide the place.
            if MAY_BE_LEFT_OUT.contains(&field) && field != tool.name() {
                continue;
            }
            return Err(Error::bad_value(format!("{} needs {field}", tool.name())));
        };
        match field {
            "path" => edit.path = text.split_whitespace().map(|part| place(field, part)).collect::<Result<_>>()?,
            "from" | "to" | "at" => edit.path.push(place(field, text)?),
            "size" => edit.size = amount(field, text)?,
            "strength" => edit.strength = amount(field, text)?,
            "time" => edit.time = amount(field, text)?,
            "biome" => edit.biome = text.into(),
            "place" => edit.place = text.into(),
            "name" => edit.name = text.into(),
            _ => edit.note = text.into(),
        }
    }
    Ok(edit)
}

fn amount(field: &str, text: &str) -> Result<f64> {
    let refusal = || Error::bad_value(format!("{field} must be a number, not {}", quoted(text)));
    Some(number(text)).filter(|amount| !amount.is_nan()).ok_or_else(refusal)
}

fn place(field: &str, text: &str) -> Result<[f64; 2]> {
    let place = text.split_once(',').map(|(lat, lon)| [number(lat), number(lon)]);
    let refusal = || Error::bad_value(format!("a place in {field} must be [lat, lon], not {}", quoted(text)));
    place.filter(|[lat, lon]| !lat.is_nan() && !lon.is_nan()).ok_or_else(refusal)
}
