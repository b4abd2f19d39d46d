//! The settings that version 2 added. [`Settings`] is closed, so they are fields of [`Recipe`].
//!
//! To a link, an attribute, a flag or a world file they are settings like any other. Version 1 has none of them.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Edits, Recipe, Region, SETTINGS, Settings};
use crate::base::table::{Accepts, Json, Setting, Value, camel_case, find, help, number};
use crate::base::{Error, Result};

/// The name, range, unit and help of each setting that is a field of [`Recipe`] and not of [`Settings`].
pub const RECIPE_SETTINGS: &[Setting] = &[
    Setting {
        name: "time",
        accepts: number(-250.0, 50.0),
        unit: "Myr",
        help: help!("Version 2: millions of years from now. The continents drift as it changes."),
    },
    Setting {
        name: "region",
        accepts: Accepts::Text { longest: 256 },
        unit: "",
        help: help!(
            "Version 2: lat,lon,cell,columns,rows. Makes a flat sheet of hexagons, cell km apart, in place of the planet."
        ),
    },
    Setting {
        name: "people",
        accepts: number(0.0, 1.0),
        unit: "",
        help: help!("Version 2: how thickly the planet is settled. 0 is a wilderness. It changes no tile."),
    },
    Setting {
        name: "edits",
        accepts: Accepts::Text { longest: Edits::LONGEST_TEXT },
        unit: "",
        help: help!(
            "Version 2: the strokes, names and pins that have been put on the planet, as the page's links hold them."
        ),
    },
];
pub(super) const EDITS_ROW: usize = 3;

impl Recipe {
    /// The text of each of [`RECIPE_SETTINGS`].
    pub fn added_texts(&self) -> [String; RECIPE_SETTINGS.len()] {
        // Adding zero turns -0 into 0.
        [(self.time + 0.0).text(), self.region.text(), (self.people + 0.0).text(), self.edits.text()]
    }

    /// Sets any setting from its name and text, whatever the version.
    pub(crate) fn set(&mut self, name: &str, text: &str) -> Result<()> {
        match find(RECIPE_SETTINGS, name) {
            Some(row) => [&mut self.time as &mut dyn Value, &mut self.region, &mut self.people, &mut self.edits][row]
                .read(&RECIPE_SETTINGS[row], text),
            None => self.settings.set(name, text),
        }
    }

    /// The name and text of each of [`RECIPE_SETTINGS`] that differs from its default.
    pub(crate) fn added_changes(&self) -> Vec<(&'static str, String)> {
        let rows = RECIPE_SETTINGS.iter().zip(self.added_texts()).zip(Self::default().added_texts());
        rows.filter(|((_, text), default)| text != default).map(|((row, text), _)| (row.name, text)).collect()
    }

    /// This recipe, unless its settings do not go together, as when it gives version 1 one that only later versions have.
    pub(super) fn fitting_together(self) -> Result<Self> {
        match self.added_changes().first() {
            Some((name, _)) if self.settings.v == 1 => {
                Err(Error::bad_value(format!("{name} needs generator version 2: set v to 2")))
            }
            _ if self.settings.v == 1 && self.heightmap.is_some() && !self.has_imported_heights() => {
                Err(Error::bad_value("an outline needs generator version 2: set v to 2"))
            }
            _ if self.region.is_some() && self.settings.local.is_some() => {
                Err(Error::bad_value("region and local cannot both be given: a region has no local maps"))
            }
            _ => self.region.map_or(Ok(()), |region| region.check_fit(self.settings.radius)).map(|()| self),
        }
    }

    /// The settings alone, for a caller that can hold no more. `reader` names what it should call if there is more.
    pub(crate) fn only_settings(&self, reader: &str) -> Result<Settings> {
        match self.added_changes().first() {
            Some((name, _)) => {
                Err(Error::bad_value(format!("Settings cannot hold {name}: get a Recipe from {reader}")))
            }
            None => Ok(self.settings.clone()),
        }
    }

    /// Every setting of its version, as a JSON object with names in camel case.
    pub fn all_settings(&self) -> impl Serialize + use<> {
        let mut texts = self.settings.texts();
        // The first release refuses a world file with a key that it does not know.
        if self.settings.v != 1 {
            texts.extend(self.added_texts());
        }
        SettingTexts(texts, self.region)
    }

    /// The default of every setting, as [`Self::all_settings`] gives them.
    #[cfg(all(target_arch = "wasm32", feature = "view"))]
    pub(crate) fn all_defaults() -> impl Serialize {
        let newest = Settings::defaults_of(crate::base::Version::NEWEST);
        SettingTexts(newest.texts().into_iter().chain(Self::default().added_texts()).collect(), None)
    }
}

/// The texts of [`SETTINGS`], and then of any of [`RECIPE_SETTINGS`]. The region is written as an object.
struct SettingTexts(Vec<String>, Option<Region>);

impl Serialize for SettingTexts {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for (row, text) in SETTINGS.iter().chain(RECIPE_SETTINGS).zip(&self.0) {
            match row.name {
                "region" => object.serialize_entry(row.name, &self.1),
                // A page asks for the list apart, since the code for that is fetched only where there are edits.
                #[cfg(not(all(target_arch = "wasm32", feature = "view")))]
                "edits" => object.serialize_entry(row.name, &super::json::edits_in_lines(text)),
                _ => object.serialize_entry(&camel_case(row.name), &Json::of(row, text.clone())),
            }?;
        }
        object.end()
    }
}
