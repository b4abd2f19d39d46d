//! World files: a planet's settings, any imported map, and how it was shown.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::stored_heights::{self, json_number};
use super::{LARGEST_WORLD_FILE, check_size_within};
use crate::error::quoted;
use crate::settings::declare::camel_case;
use crate::settings::forms::json_pairs;
use crate::{Error, Heightmap, Planet, Presentation, Result, Settings};

/// Format 2 adds `view` and `life`. A file without them is written as format 1, which every release reads.
const NEWEST_FORMAT: u32 = 2;
const TILES_ARE_NOT_READ: &str = "The tiles that this file lists are not read: the planet is made again from its \
    settings, so any change made to them is left out.";
/// Any more, and the file could pass the size that is read.
const MOST_CELLS: usize = 1 << 26;

/// Everything that a planet is made from: its settings, and the heights of any imported map.
///
/// ```
/// let file = hexplanet::WorldFile::read(br#"{ "hexplanet": 1, "settings": { "seed": "finch", "detail": 8 } }"#)?;
/// assert_eq!(file.generate()?.tile_count(), 642);
/// # Ok::<(), hexplanet::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorldFile {
    /// Those that the file leaves out have their defaults.
    pub settings: Settings,
    /// As decoded, since browsers decode one JPEG differently.
    pub heightmap: Option<Heightmap>,
}

/// All that a world file holds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct OpenedWorld {
    /// What decides the tiles.
    pub world: WorldFile,
    /// The view and the life options that it was saved with.
    pub presentation: Presentation,
    /// Says so if a part of the file is not used.
    pub notice: Option<String>,
}

/// The members of an object, by their names in lower case. Null is the same as left out.
fn members<'a>(json: &'a str, what: &str) -> Result<BTreeMap<String, &'a RawValue>> {
    let object: BTreeMap<String, &RawValue> = serde_json::from_str(json).map_err(|error| {
        // A message about the wrong type would quote the whole value.
        let cause = if error.is_data() { String::new() } else { format!(": {error}") };
        Error(format!("{what} must be a JSON object{cause}"))
    })?;
    Ok(object
        .into_iter()
        .filter(|(_, value)| value.get() != "null")
        .map(|(name, value)| (name.trim().to_lowercase(), value))
        .collect())
}

fn only(members: &BTreeMap<String, &RawValue>, what: &str, known: &[&str]) -> Result<()> {
    let unknown = members.keys().find(|name| !known.contains(&name.as_str()));
    unknown
        .map_or(Ok(()), |name| Err(Error(format!("{what} has no key {}; it takes {}", quoted(name), known.join(", ")))))
}

fn numeric(value: Option<&&RawValue>) -> f64 {
    value.map_or(f64::NAN, |value| json_number(value.get()))
}

fn read_heightmap(json: &str) -> Result<Heightmap> {
    let map = members(json, "heightmap")?;
    only(&map, "heightmap", &["width", "height", "metres"])?;
    let (width, height) = (numeric(map.get("width")), numeric(map.get("height")));
    Heightmap::check_size(width, height, (width * height) as usize)?;
    let metres = map.get("metres").and_then(|metres| stored_heights::read(metres.get(), (width * height) as usize));
    let metres = metres.ok_or_else(|| Error("heightmap metres are missing or damaged".into()))?;
    Heightmap::new(width as usize, height as usize, metres)
}

fn check_version(version: &RawValue) -> Result<()> {
    if (1..=NEWEST_FORMAT).any(|known| json_number(version.get()) == f64::from(known)) {
        return Ok(());
    }
    let version = quoted(version.get().trim_matches('"'));
    Err(Error(format!(
        "world file version {version} needs a newer hexplanet: this one reads up to version {NEWEST_FORMAT}"
    )))
}

impl OpenedWorld {
    /// Reads a world file, a JSON export, or a bare object of settings.
    pub fn read(file: &[u8]) -> Result<Self> {
        check_size_within(file.len() as u64, LARGEST_WORLD_FILE)?;
        let text = str::from_utf8(file)
            .map_err(|_| Error("a world file must be JSON in UTF-8".into()))?
            .trim_start_matches('\u{feff}');
        let top = members(text, "a world file")?;
        if !["hexplanet", "settings", "heightmap"].iter().any(|&name| top.contains_key(name)) {
            let world = WorldFile { settings: Settings::default().with_json(text)?, heightmap: None };
            return Ok(Self { world, ..Self::default() });
        }
        top.get("hexplanet").copied().map_or(Ok(()), check_version)?;
        only(&top, "a world file", &["hexplanet", "settings", "view", "life", "heightmap", "tiles"])?;
        let member = |name: &str| top.get(name).map_or("{}", |value| value.get());

        let defaults = if top.contains_key("heightmap") { Settings::for_heightmap() } else { Settings::default() };
        let settings = defaults.with_json(member("settings"))?;
        let mut presentation = Presentation::default();
        for (name, text) in json_pairs(member("view"), "view")? {
            presentation.set_view(&name, &text)?;
        }
        for (name, text) in json_pairs(member("life"), "life")? {
            presentation.set_life(&name, &text)?;
        }
        let heightmap = top.get("heightmap").map(|map| read_heightmap(map.get())).transpose()?;
        let lists_tiles = member("tiles").chars().any(|letter| letter.is_ascii_digit());
        let notice = lists_tiles.then(|| TILES_ARE_NOT_READ.into());
        Ok(Self { world: WorldFile { settings, heightmap }, presentation, notice })
    }
}

/// A member of the file's top object, with the comma before it.
fn written_member(name: &str, value: &impl serde::Serialize) -> String {
    let value = serde_json::to_string_pretty(value).expect("plain data serialises").replace('\n', "\n  ");
    format!(",\n  \"{name}\": {value}")
}

impl WorldFile {
    /// Reads a world file, a JSON export, or a bare object of settings. [`OpenedWorld::read`] gives the view too.
    pub fn read(file: &[u8]) -> Result<Self> {
        Ok(OpenedWorld::read(file)?.world)
    }

    /// Makes its planet.
    pub fn generate(self) -> Result<Planet> {
        crate::Generation::new(&self.settings, self.heightmap)?.finish()
    }

    /// The text of a planet's world file, without the closing brace, so that more members can follow.
    pub(crate) fn write_members(planet: &Planet, presentation: &Presentation) -> Result<String> {
        let format = if *presentation == Presentation::default() { 1 } else { NEWEST_FORMAT };
        let mut file = format!("{{\n  \"hexplanet\": {format}") + &written_member("settings", &planet.settings);
        for (name, values) in [("view", &presentation.view), ("life", &presentation.life)] {
            let object: BTreeMap<String, &String> =
                values.iter().map(|(name, text)| (camel_case(name), text)).collect();
            if !object.is_empty() {
                file += &written_member(name, &object);
            }
        }
        if let Some(heightmap) = &planet.source {
            if heightmap.metres().len() > MOST_CELLS {
                return Err(Error(format!(
                    "a world file holds a heightmap of at most {MOST_CELLS} cells: import a smaller map"
                )));
            }
            let (width, height) = heightmap.size();
            file += &format!(",\n  \"heightmap\": {{\"width\":{width},\"height\":{height},\"metres\":");
            stored_heights::write(heightmap.metres(), &mut file);
            file.push('}');
        }
        Ok(file)
    }
}
