//! World files: a recipe as JSON, with the view and the life options that it was shown with.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::json::{Switches, json_pairs};
use super::stored_heights::{self, json_number};
use super::{Heightmap, Recipe};
use crate::base::error::quoted;
use crate::base::table::camel_case;
use crate::base::{Error, ErrorKind, Result};

/// Format 2 adds `view`, `life` and outlines. A file without them is written as format 1, which every release reads.
const NEWEST_FORMAT: u32 = 2;
/// Any more, and the file could pass the size that is read.
const MOST_CELLS: usize = 1 << 26;

/// What a world file holds.
#[derive(Default)]
pub struct Contents {
    pub recipe: Recipe,
    /// The view and the life options as names and texts. Their tables lie above this folder, so they are not checked yet.
    pub view: Vec<(String, String)>,
    pub life: Vec<(String, String)>,
    /// Whether it lists tiles, as a JSON export does. They are not read.
    pub lists_tiles: bool,
}

/// The members of an object, by their names in lower case. Null is the same as left out.
fn members<'a>(json: &'a str, what: &str) -> Result<BTreeMap<String, &'a RawValue>> {
    let object: BTreeMap<String, &RawValue> = serde_json::from_str(json).map_err(|error| {
        // A message about the wrong type would quote the whole value.
        let cause = if error.is_data() { String::new() } else { format!(": {error}") };
        Error::unreadable(format!("{what} must be a JSON object{cause}"))
    })?;
    Ok(object
        .into_iter()
        .filter(|(_, value)| value.get() != "null")
        .map(|(name, value)| (name.trim().to_lowercase(), value))
        .collect())
}

fn only(members: &BTreeMap<String, &RawValue>, what: &str, known: &[&str]) -> Result<()> {
    let unknown = members.keys().find(|name| !known.contains(&name.as_str()));
    unknown.map_or(Ok(()), |name| {
        Err(Error::new(
            ErrorKind::UnknownName,
            format!("{what} has no key {}; it takes {}", quoted(name), known.join(", ")),
        ))
    })
}

fn numeric(value: Option<&&RawValue>) -> f64 {
    value.map_or(f64::NAN, |value| json_number(value.get()))
}

fn read_heightmap(json: &str) -> Result<Heightmap> {
    let map = members(json, "heightmap")?;
    only(&map, "heightmap", &["width", "height", "metres", "outline"])?;
    let (width, height) = (numeric(map.get("width")), numeric(map.get("height")));
    Heightmap::check_size(width, height, (width * height) as usize)?;
    let metres = map.get("metres").and_then(|metres| stored_heights::read(metres.get(), (width * height) as usize));
    let metres = metres.ok_or_else(|| Error::unreadable("heightmap metres are missing or damaged"))?;
    let heightmap = Heightmap::new(width as usize, height as usize, metres)?;
    match map.get("outline").map_or("false", |switch| switch.get().trim_matches('"')) {
        "true" => Ok(heightmap.into_outline()),
        "false" => Ok(heightmap),
        other => Err(Error::bad_value(format!("heightmap outline must be true or false, not {}", quoted(other)))),
    }
}

fn check_version(version: &RawValue) -> Result<()> {
    if (1..=NEWEST_FORMAT).any(|known| json_number(version.get()) == f64::from(known)) {
        return Ok(());
    }
    let version = quoted(version.get().trim_matches('"'));
    Err(Error::new(
        ErrorKind::NewerVersion,
        format!("world file version {version} needs a newer hexplanet: this one reads up to version {NEWEST_FORMAT}"),
    ))
}

/// Reads a world file, a JSON export, or a bare object of settings.
pub fn read(file: &[u8]) -> Result<Contents> {
    let text = str::from_utf8(file)
        .map_err(|_| Error::unreadable("a world file must be JSON in UTF-8"))?
        .trim_start_matches('\u{feff}');
    let top = members(text, "a world file")?;
    if !["hexplanet", "settings", "heightmap"].iter().any(|&name| top.contains_key(name)) {
        let recipe = Recipe::from_texts(&json_pairs(text, "settings", Switches::Refused)?)?;
        return Ok(Contents { recipe, ..Contents::default() });
    }
    top.get("hexplanet").copied().map_or(Ok(()), check_version)?;
    only(&top, "a world file", &["hexplanet", "settings", "view", "life", "heightmap", "tiles"])?;
    let member = |name: &str| top.get(name).map_or("{}", |value| value.get());
    let pairs = |name: &str, switches: Switches| json_pairs(member(name), name, switches);

    let settings = pairs("settings", Switches::Refused)?;
    // Heights are slow to read, so a bad setting is named first.
    Recipe::from_texts(&settings)?;
    let (view, life) = (pairs("view", Switches::Allowed)?, pairs("life", Switches::Refused)?);
    let heightmap = top.get("heightmap").map(|map| read_heightmap(map.get())).transpose()?;
    let recipe = Recipe::starting_from(&settings, heightmap.as_ref().is_some_and(|map| !map.is_outline()))?;
    let lists_tiles = member("tiles").chars().any(|letter| letter.is_ascii_digit());
    Ok(Contents { recipe: Recipe { heightmap: heightmap.map(Into::into), ..recipe }, view, life, lists_tiles })
}

/// A member of the file's top object, with the comma before it.
fn written_member(name: &str, value: &impl serde::Serialize) -> String {
    let value = serde_json::to_string_pretty(value).expect("plain data serialises").replace('\n', "\n  ");
    format!(",\n  \"{name}\": {value}")
}

/// The text of a world file without its closing brace, so that more members can follow.
pub fn write_members(recipe: &Recipe, view: &[(&str, String)], life: &[(&str, String)]) -> Result<String> {
    let has_outline = recipe.heightmap.as_ref().is_some_and(|heightmap| heightmap.is_outline());
    let format = if view.is_empty() && life.is_empty() && !has_outline { 1 } else { NEWEST_FORMAT };
    let mut file = format!("{{\n  \"hexplanet\": {format}") + &written_member("settings", &recipe.all_settings());
    for (name, values) in [("view", view), ("life", life)] {
        let object: BTreeMap<String, &String> = values.iter().map(|(name, text)| (camel_case(name), text)).collect();
        if !object.is_empty() {
            file += &written_member(name, &object);
        }
    }
    if let Some(heightmap) = &recipe.heightmap {
        if heightmap.metres().len() > MOST_CELLS {
            return Err(Error::new(
                ErrorKind::TooLarge,
                format!("a world file holds a heightmap of at most {MOST_CELLS} cells: import a smaller map"),
            ));
        }
        let (width, height) = heightmap.size();
        let outline = if has_outline { "\"outline\":true," } else { "" };
        file += &format!(",\n  \"heightmap\": {{\"width\":{width},\"height\":{height},{outline}\"metres\":");
        stored_heights::write(heightmap.metres(), &mut file);
        file.push('}');
    }
    Ok(file)
}
