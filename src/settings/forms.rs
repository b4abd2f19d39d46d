//! Settings as names and texts, as a link and as JSON.

use super::declare::find;
use super::{SETTINGS, Settings};
use crate::error::{Error, Result, quoted};

/// The names and texts in a whole address, or in only its query or fragment, as people paste it. The fragment comes last.
pub fn link_pairs(link: &str) -> Vec<(String, String)> {
    let link = link.trim();
    let wrappers = [('<', '>'), ('"', '"'), ('(', ')')];
    let link = wrappers.iter().find_map(|&(open, close)| link.strip_prefix(open)?.strip_suffix(close)).unwrap_or(link);
    let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
    let query = address.split_once('?').map_or(address, |(_, query)| query);
    let pairs = [query, fragment].into_iter().flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    pairs
        .map(|(name, text)| {
            // HTML writes & as &amp;, and a sentence leaves its punctuation on a link. In a seed that may be meant.
            let name = name.strip_prefix("amp;").unwrap_or(&name);
            let is_seed = name.trim().eq_ignore_ascii_case("seed");
            (name.into(), text.trim_end_matches(|last| !is_seed && ".,;!?)>".contains(last)).into())
        })
        .collect()
}

impl Settings {
    /// The defaults for a planet made from a heightmap, which is not eroded unless asked.
    pub fn for_heightmap() -> Self {
        Self { erosion: 0.0, ..Self::default() }
    }

    /// Reads a whole address, or only its query or fragment. The fragment wins, and unknown keys are ignored.
    pub fn from_link(link: &str) -> Result<Self> {
        let mut settings = Self::default();
        for (name, text) in link_pairs(link) {
            if find(SETTINGS, &name).is_some() {
                settings.set(&name, &text)?;
            }
        }
        Ok(settings)
    }

    /// The fragment of a link, without its `#`: the version, the seed, and whatever differs from the defaults.
    pub fn to_link(&self) -> String {
        let mut link = form_urlencoded::Serializer::new(String::new());
        for ((setting, text), default) in SETTINGS.iter().zip(self.texts()).zip(Self::default().texts()) {
            if text != default || matches!(setting.name, "v" | "seed") {
                link.append_pair(setting.name, &text);
            }
        }
        let link = link.finish();
        // Chat programs take a last full stop for the sentence's.
        link.strip_suffix('.').map_or_else(|| link.clone(), |rest| [rest, "%2E"].concat())
    }

    /// These settings with others, given as names and texts, laid over them. An unknown name is an error.
    pub fn with_texts(mut self, given: &[(String, String)]) -> Result<Self> {
        // A newer version may bring settings unknown here, so its message is the one that helps.
        for (name, text) in given.iter().filter(|(name, _)| find(SETTINGS, name) == Some(0)).chain(given) {
            self.set(name, text)?;
        }
        Ok(self)
    }

    /// These settings with those of a JSON object laid over them. Numbers may be in quotes; `null` changes nothing.
    pub fn with_json(self, json: &str) -> Result<Self> {
        let object: serde_json::Map<String, serde_json::Value> = serde_json::from_str(json)
            .map_err(|error| Error(format!("settings must be a JSON object (line {})", error.line())))?;
        let given = object.into_iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| match value {
            serde_json::Value::String(text) => Ok((name, text)),
            // Written as JavaScript would, so that the seed 42.0 is the seed 42.
            serde_json::Value::Number(number) if number.is_f64() => {
                Ok((name, crate::text::decimal(number.as_f64().unwrap_or(f64::NAN))))
            }
            serde_json::Value::Number(number) => Ok((name, number.to_string())),
            serde_json::Value::Array(list) if list.iter().all(serde_json::Value::is_number) => {
                Ok((name, list.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")))
            }
            _ => Err(Error(format!("the setting {} must be a number or text", quoted(&name)))),
        });
        self.with_texts(&given.collect::<Result<Vec<_>>>()?)
    }
}
