//! World files. `www/core/world-file.ts` reads them too, so that an embed need not fetch this code.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::check_file_size;
use crate::error::quoted;
use crate::text::number;
use crate::{Error, Heightmap, Planet, Result, Settings};

const FORMAT_VERSION: f64 = 1.0;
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
    value.map_or(f64::NAN, |value| number(value.get().trim_matches('"')))
}

fn read_heightmap(json: &str) -> Result<Heightmap> {
    let map = members(json, "heightmap")?;
    only(&map, "heightmap", &["width", "height", "metres"])?;
    let (width, height) = (numeric(map.get("width")), numeric(map.get("height")));
    Heightmap::check_size(width, height, (width * height) as usize)?;
    let (text, most_bytes) = (map.get("metres").map_or("", |metres| metres.get()), 4 * (width * height) as usize);
    let listed = || {
        serde_json::from_str::<Vec<&RawValue>>(text)
            .ok()
            .map(|list| list.iter().map(|value| numeric(Some(value)) as f32).collect())
    };
    let packed = || {
        let zlib = BASE64_STANDARD.decode(serde_json::from_str::<String>(text).ok()?).ok()?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&zlib, most_bytes).ok()?;
        Some(bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)).collect())
    };
    let metres = listed().or_else(packed).ok_or_else(|| Error("heightmap metres are missing or damaged".into()))?;
    Heightmap::new(width as usize, height as usize, metres)
}

impl WorldFile {
    /// Reads a world file, a JSON export, or a bare object of settings.
    pub fn read(file: &[u8]) -> Result<Self> {
        check_file_size(file.len() as u64)?;
        let text = str::from_utf8(file)
            .map_err(|_| Error("a world file must be JSON in UTF-8".into()))?
            .trim_start_matches('\u{feff}');
        let top = members(text, "a world file")?;
        if !["hexplanet", "settings", "heightmap"].iter().any(|&name| top.contains_key(name)) {
            return Ok(Self { settings: Settings::default().with_json(text)?, heightmap: None });
        }
        if let Some(version) = top.get("hexplanet").filter(|version| numeric(Some(version)) != FORMAT_VERSION) {
            let version = quoted(version.get().trim_matches('"'));
            return Err(Error(format!(
                "world file version {version} needs a newer hexplanet: this one reads version {FORMAT_VERSION}"
            )));
        }
        only(&top, "a world file", &["hexplanet", "settings", "heightmap", "tiles"])?;
        let defaults = if top.contains_key("heightmap") { Settings::for_heightmap() } else { Settings::default() };
        let settings = defaults.with_json(top.get("settings").map_or("{}", |settings| settings.get()))?;
        Ok(Self { settings, heightmap: top.get("heightmap").map(|map| read_heightmap(map.get())).transpose()? })
    }

    /// Makes its planet.
    pub fn generate(self) -> Result<Planet> {
        crate::Generation::new(&self.settings, self.heightmap)?.finish()
    }

    pub(crate) fn write(settings: &Settings, heightmap: Option<&Heightmap>) -> Result<String> {
        let settings = serde_json::to_string_pretty(settings).expect("plain data serialises").replace('\n', "\n  ");
        let mut file = format!("{{\n  \"hexplanet\": {FORMAT_VERSION},\n  \"settings\": {settings}");
        if let Some(heightmap) = heightmap {
            if heightmap.metres().len() > MOST_CELLS {
                return Err(Error(format!(
                    "a world file holds a heightmap of at most {MOST_CELLS} cells: import a smaller map"
                )));
            }
            let bytes: Vec<u8> = heightmap.metres().iter().flat_map(|metres| metres.to_le_bytes()).collect();
            let metres = Value::from(BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 4)));
            let (width, height) = heightmap.size();
            file += &format!(",\n  \"heightmap\": {}", json!({ "width": width, "height": height, "metres": metres }));
        }
        Ok(file + "\n}\n")
    }
}
