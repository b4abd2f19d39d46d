//! Links: the one reader, and the one writer.

use super::defaults::named_version;
use super::{RECIPE_SETTINGS, Recipe, SETTINGS, Settings};
use crate::base::table::find;
use crate::base::{Result, Version};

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

impl Recipe {
    /// Reads a whole address, or only its query or fragment. The fragment wins, and unknown keys are ignored.
    ///
    /// # Errors
    /// If the link is of a newer version, or a setting has a bad value.
    pub fn from_link(link: &str) -> Result<Self> {
        let mut given = link_pairs(link);
        // Such a link was released with the added settings as unknown keys, so it goes on ignoring them.
        let added = if named_version(&given)? == Some(Version::V1) { &[] } else { RECIPE_SETTINGS };
        given.retain(|(name, _)| find(SETTINGS, name).or(find(added, name)).is_some());
        Self::from_texts(&given)
    }

    /// The fragment of a link, without its `#`. A link cannot hold an imported map.
    pub fn to_link(&self) -> String {
        let pair = |(name, text): (&str, String)| match name {
            // It is meant to be read, and holds only numbers and commas.
            "region" => [name, "=", &text].concat(),
            _ => [name, "="].into_iter().chain(form_urlencoded::byte_serialize(text.as_bytes())).collect(),
        };
        let link = self.changed(&["v", "seed"]).into_iter().map(pair).collect::<Vec<_>>().join("&");
        // Chat programs take a last full stop for the sentence's.
        link.strip_suffix('.').map_or_else(|| link.clone(), |rest| [rest, "%2E"].concat())
    }
}

impl Settings {
    /// The settings of [`Recipe::from_link`].
    ///
    /// # Errors
    /// If the link is of a newer version, or a setting has a bad value, or is one that only a [`Recipe`] holds.
    pub fn from_link(link: &str) -> Result<Self> {
        Recipe::from_link(link)?.only_settings("Recipe::from_link")
    }

    /// The fragment of a link, without its `#`: the version, the seed, and whatever differs from that version's defaults.
    pub fn to_link(&self) -> String {
        Recipe::from(self.clone()).to_link()
    }
}
