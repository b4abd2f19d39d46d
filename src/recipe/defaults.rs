//! Each version's defaults.
//!
//! A link holds only what differs from the defaults, so a default can no more change than a generator can. The table
//! holds version 1's. A later version lays its own over them here, and a reader starts from those of the `v` it is given.

use super::{Recipe, SETTINGS, Settings};
use crate::base::table::find;
use crate::base::{Result, Version};

/// Where `v` stands in the table.
const VERSION_ROW: usize = 0;

fn is_version((name, _): &&(String, String)) -> bool {
    find(SETTINGS, name) == Some(VERSION_ROW)
}

/// A newer version may bring settings unknown here, so its message is the one that helps.
pub(super) fn version_first(given: &[(String, String)]) -> impl Iterator<Item = &(String, String)> {
    given.iter().filter(is_version).chain(given)
}

impl Recipe {
    /// The given settings over the defaults of their version, for a planet that is made from a heightmap if `imported`.
    pub(crate) fn starting_from(given: &[(String, String)], imported: bool) -> Result<Self> {
        let defaults = Settings::defaults_of(named_version(given)?.unwrap_or(Version::NEWEST));
        Self::from(if imported { defaults.for_import() } else { defaults }).with_texts(given)
    }

    /// The name and text of each setting that differs from its version's default, and of each that is `wanted` anyway.
    pub(crate) fn changed(&self, wanted: &[&str]) -> Vec<(&'static str, String)> {
        [self.settings.changed(wanted), self.added_changes()].concat()
    }
}

/// The version that some names and texts ask for, if they do.
pub(super) fn named_version(given: &[(String, String)]) -> Result<Option<Version>> {
    let (mut settings, mut version) = (Settings::default(), None);
    for (name, text) in given.iter().filter(is_version) {
        settings.set(name, text)?;
        version = Some(Version::numbered(settings.v));
    }
    Ok(version)
}

impl Settings {
    pub(super) fn defaults_of(version: Version) -> Self {
        match version {
            Version::V1 => Self { v: 1, ..Self::default() },
            // A plate here carries a continent and its ocean too, so Earth's look needs fewer.
            Version::V2 => Self { v: 2, plates: 15, ..Self::default() },
        }
    }

    /// These settings as they start out with an imported map, which is not eroded unless asked.
    pub(super) fn for_import(self) -> Self {
        Self { erosion: 0.0, ..self }
    }

    /// The defaults for a planet made from a heightmap, which is not eroded unless asked.
    pub fn for_heightmap() -> Self {
        Self::default().for_import()
    }

    /// These settings with others, given as names and texts, laid over them.
    ///
    /// # Errors
    /// Names the first setting that is unknown or has a bad value.
    pub fn with_texts(mut self, given: &[(String, String)]) -> Result<Self> {
        version_first(given).try_for_each(|(name, text)| self.set(name, text))?;
        Ok(self)
    }

    /// The name and text of each setting that differs from its version's default, and of each that is `wanted` anyway.
    fn changed(&self, wanted: &[&str]) -> Vec<(&'static str, String)> {
        // Unchecked settings may name a version that does not exist.
        let version = Version::ALL.iter().find(|&&version| version as u32 == self.v).unwrap_or(&Version::NEWEST);
        let rows = SETTINGS.iter().zip(self.texts()).zip(Self::defaults_of(*version).texts());
        rows.filter(|((row, text), default)| text != default || wanted.contains(&row.name))
            .map(|((row, text), _)| (row.name, text))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ErrorKind;

    fn texts(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
        pairs.iter().map(|&(name, text)| (name.into(), text.into())).collect()
    }

    #[test]
    fn each_version_is_read_from_its_own_defaults_and_links_leave_them_out() {
        for &version in Version::ALL {
            let v = (version as u32).to_string();
            let settings = Recipe::from_texts(&texts(&[("V", &v)])).unwrap().settings;
            assert_eq!(settings, Settings::defaults_of(version));
            assert_eq!(settings.to_link(), format!("v={v}&seed=darwin"));
        }
    }

    #[test]
    fn an_import_is_eroded_only_if_asked() {
        let erosion = |given: &[(&str, &str)]| Recipe::starting_from(&texts(given), true).unwrap().settings.erosion;
        assert_eq!((erosion(&[]), erosion(&[("erosion", "0.5")])), (0.0, 0.5));
    }

    #[test]
    fn a_newer_version_is_named_before_any_other_fault() {
        let refusal = Recipe::from_texts(&texts(&[("novelty", "1"), ("detail", "0"), ("v", "99")]));
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::NewerVersion);
    }
}
