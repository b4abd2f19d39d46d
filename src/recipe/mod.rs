//! What a planet is made from. Links, world files, attributes, flags and JavaScript all become a [`Recipe`].

mod added;
mod defaults;
mod edits;
mod heightmap;
pub mod json;
mod link;
mod region;
mod settings;
#[cfg(feature = "files")]
mod stored_heights;
mod unused;
#[cfg(feature = "files")]
pub mod world_file;

use std::sync::Arc;

pub use added::RECIPE_SETTINGS;
pub use edits::{Edit, Edits, Tool};
pub use heightmap::Heightmap;
pub use link::link_pairs;
pub use region::Region;
pub use settings::{GridKind, SETTINGS, Settings, Spin, Terrain};

use crate::base::Result;

const USUAL_PEOPLE: f64 = 0.5;

/// Everything that decides a planet's tiles and places. Unlike [`Settings`], it may gain fields in later releases.
///
/// ```
/// let recipe = hexplanet::Recipe::from_link("https://example.org/#v=1&seed=finch&detail=8")?;
/// assert_eq!(recipe.generate()?.tile_count(), 642);
/// # Ok::<(), hexplanet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Every setting, the generator's version among them.
    pub settings: Settings,
    /// An imported map, which takes the place of the terrain. It can be large, so copies of a recipe share it.
    pub heightmap: Option<Arc<Heightmap>>,
    /// Millions of years from now, from -250 to 50. Any but 0 needs version 2.
    pub time: f64,
    /// A flat sheet of hexagons to make in place of the whole planet. It needs version 2.
    pub region: Option<Region>,
    /// From 0 to 1: how thickly it is settled. It changes no tile. Any but 0.5 needs version 2.
    pub people: f64,
    /// What has been drawn on it. Any need version 2.
    pub edits: Edits,
    /// Asks for a quick stand-in, to show while time runs. No link or file holds this.
    pub(crate) draft: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        let (settings, heightmap, time, region, edits, draft) = Default::default();
        Self { settings, heightmap, time, region, people: USUAL_PEOPLE, edits, draft }
    }
}

impl From<Settings> for Recipe {
    fn from(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }
}

impl Recipe {
    /// Reads settings from their names and texts. The others have the defaults of the version that `v` names.
    ///
    /// # Errors
    /// Names the first setting that is unknown or has a bad value.
    pub fn from_texts(given: &[(String, String)]) -> Result<Self> {
        Self::starting_from(given, false)
    }

    /// This recipe with more settings, given as names and texts, laid over its own.
    ///
    /// # Errors
    /// Names the first setting that is unknown or has a bad value.
    pub fn with_texts(mut self, given: &[(String, String)]) -> Result<Self> {
        defaults::version_first(given).try_for_each(|(name, text)| self.set(name, text))?;
        self.fitting_together()
    }

    /// This recipe with a map in place of its terrain. A map of heights is not eroded unless `erosion` is set afterwards.
    pub fn with_heightmap(self, heightmap: Heightmap) -> Self {
        let settings = if heightmap.is_outline() { self.settings } else { self.settings.for_import() };
        Self { settings, heightmap: Some(heightmap.into()), ..self }
    }

    /// Whether its land is raised by plates, and not by noise, plasma or an imported map.
    pub(crate) fn has_plates(&self) -> bool {
        self.settings.terrain == Terrain::Plates && self.heightmap.is_none()
    }

    /// Whether its heights come from an imported map, and not only its coasts.
    pub(crate) fn has_imported_heights(&self) -> bool {
        self.heightmap.as_ref().is_some_and(|heightmap| !heightmap.is_outline())
    }

    /// This recipe, less all that leaves its ground as it is: which tiles show it, and who lives on it.
    pub(crate) fn of_the_ground(&self) -> Self {
        let Settings {
            grid,
            detail,
            merge,
            relax,
            radius,
            local,
            local_side,
            local_merge,
            local_relax,
            local_outline,
            ..
        } = Settings::default();
        let mut settings = Settings { grid, detail, merge, relax, radius, ..self.settings.clone() };
        settings = Settings { local, local_side, local_merge, local_relax, local_outline, ..settings };
        let edits = if self.edits.is_empty() { Edits::default() } else { self.edits.of_the_ground() };
        Self { settings, edits, region: None, people: USUAL_PEOPLE, draft: false, ..self.clone() }
    }

    /// The same recipe, with each setting checked against its range.
    pub(crate) fn checked(&self) -> Result<Self> {
        let mut checked = Self { settings: self.settings.checked()?, ..self.clone() };
        // Edits cannot be made without being checked.
        let mut rows = RECIPE_SETTINGS.iter().zip(self.added_texts()).take(added::EDITS_ROW);
        rows.try_for_each(|(row, text)| checked.set(row.name, &text))?;
        checked.fitting_together()
    }
}
