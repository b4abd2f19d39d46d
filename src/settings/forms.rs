//! Settings as names and texts, as a link and as JSON.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::declare::find;
use super::{SETTINGS, Settings};
use crate::error::{Error, Result, quoted};
use crate::text::number;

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
            // HTML writes & as &amp;, and a sentence leaves its punctuation on a link. In free text that may be meant.
            let name = name.strip_prefix("amp;").unwrap_or(&name);
            let is_free_text = ["seed", "grammar"].iter().any(|free| name.trim().eq_ignore_ascii_case(free));
            (name.into(), text.trim_end_matches(|last| !is_free_text && ".,;!?)>".contains(last)).into())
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
        self.with_texts(&json_pairs(json, "settings")?)
    }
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

/// The names and texts in a JSON object, in which a list of numbers stands for their texts with commas.
pub fn json_pairs(json: &str, what: &str) -> Result<Vec<(String, String)>> {
    let object: BTreeMap<String, &RawValue> = serde_json::from_str(json)
        .map_err(|error| Error(format!("{what} must be a JSON object (line {})", error.line())))?;
    let listed = |list: Vec<&RawValue>| {
        let numbers = list.into_iter().map(|item| json_text(item).filter(|text| !number(text).is_nan()));
        Some(numbers.collect::<Option<Vec<String>>>()?.join(","))
    };
    let pair = |(name, value): (String, &RawValue)| {
        let text = match value.get() {
            // Only the view has switches.
            switch @ ("true" | "false") if what == "view" => Some(switch.into()),
            other => serde_json::from_str(other).map_or_else(|_| json_text(value), listed),
        };
        let text = text.ok_or_else(|| Error(format!("the setting {} must be a number or text", quoted(&name))))?;
        Ok((name, text))
    };
    object.into_iter().filter(|(_, value)| value.get() != "null").map(pair).collect()
}
