//! Opening a world file: its recipe, and its view and life options once they are checked.

use std::sync::Arc;

use super::{LARGEST_WORLD_FILE, check_size_within};
use crate::base::Result;
use crate::planet::Planet;
use crate::presentation::Presentation;
use crate::recipe::{Heightmap, Recipe, Settings, world_file};

const TILES_ARE_NOT_READ: &str = "The tiles that this file lists are not read: the planet is made again from its \
    settings, so any change made to them is left out.";

/// The settings and any imported map in a world file. [`OpenedWorld`] gives all that one holds.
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
    pub recipe: Recipe,
    /// The view and the life options that it was saved with.
    pub presentation: Presentation,
    /// Says so if a part of the file is not used.
    pub notice: Option<String>,
}

impl OpenedWorld {
    /// Reads a world file, a JSON export, or a bare object of settings.
    ///
    /// # Errors
    /// If the file is too large, damaged or of a newer version, or holds an unknown key or a bad value.
    pub fn read(file: &[u8]) -> Result<Self> {
        check_size_within(file.len() as u64, LARGEST_WORLD_FILE)?;
        let world_file::Contents { recipe, view, life, lists_tiles } = world_file::read(file)?;
        let mut presentation = Presentation::default();
        view.iter().try_for_each(|(name, text)| presentation.set_view(name, text))?;
        life.iter().try_for_each(|(name, text)| presentation.set_life(name, text))?;
        Ok(Self { recipe, presentation, notice: lists_tiles.then(|| TILES_ARE_NOT_READ.into()) })
    }
}

impl WorldFile {
    /// Reads a world file, a JSON export, or a bare object of settings.
    ///
    /// # Errors
    /// As [`OpenedWorld::read`], or if the file has a setting that only a [`Recipe`] holds.
    pub fn read(file: &[u8]) -> Result<Self> {
        let recipe = OpenedWorld::read(file)?.recipe;
        let settings = recipe.only_settings("OpenedWorld::read")?;
        Ok(Self { settings, heightmap: recipe.heightmap.map(Arc::unwrap_or_clone) })
    }

    /// Makes its planet.
    ///
    /// # Errors
    /// As [`Recipe::generate`].
    pub fn generate(self) -> Result<Planet> {
        Recipe { heightmap: self.heightmap.map(Arc::new), ..self.settings.into() }.generate()
    }
}
