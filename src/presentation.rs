//! What a link or a world file holds beside the planet's settings: the view, and the options of life.

use crate::base::Result;
use crate::base::table::{expect, find};
use crate::life::{Grammar, LIFE_OPTIONS, LifeOptions};
use crate::map::look::{LOOK, Look};
use crate::recipe::{RECIPE_SETTINGS, Recipe, SETTINGS, link_pairs};

/// Keys of the view that are in no table. Whoever shows the planet checks them.
const PLACE_KEYS: [&str; 4] = ["camera", "tile", "place", "panel"];

/// Checks one setting, view attribute or life option, and gives its text as a link would hold it.
#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_checked_text"))]
pub fn checked_text(name: &str, text: &str) -> Result<String> {
    if let Some(row) = find(LOOK, name) {
        let mut look = Look::default();
        look.set(name, text)?;
        return Ok(look.texts().swap_remove(row));
    }
    if let Some(row) = find(LIFE_OPTIONS, name) {
        let mut options = LifeOptions::default();
        options.set(name, text)?;
        Grammar::parse(&options.grammar)?;
        return Ok(options.texts().swap_remove(row));
    }
    let mut recipe = Recipe::default();
    recipe.set(name, text)?;
    if let Some(row) = find(RECIPE_SETTINGS, name) {
        return Ok(recipe.added_texts()[row].clone());
    }
    Ok(recipe.settings.texts().swap_remove(expect(SETTINGS, name)?))
}

/// How a planet is shown and what lives on it. Neither changes a tile.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Presentation {
    /// View attributes, `camera`, `tile`, `place` and `panel`, as names and texts.
    pub view: Vec<(&'static str, String)>,
    /// Life options, as names and texts.
    pub life: Vec<(&'static str, String)>,
}

impl Presentation {
    /// What a link holds of it. Other keys are ignored, and so are bad values.
    pub fn from_link(link: &str) -> Self {
        let mut presentation = Self::default();
        for (name, text) in link_pairs(link) {
            presentation.set_view(&name, &text).or_else(|_| presentation.set_life(&name, &text)).ok();
        }
        presentation
    }

    /// The keys of a link that holds it.
    pub fn to_link(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.view).extend_pairs(&self.life).finish()
    }

    /// Sets one of the view's values from its name and text.
    ///
    /// # Errors
    /// If the view has no such name, or the text is not one of its values.
    pub fn set_view(&mut self, name: &str, text: &str) -> Result<()> {
        let (name, text) = match PLACE_KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(name.trim())) {
            Some(key) => (key, text.trim().into()),
            None => (LOOK[expect(LOOK, name)?].name, checked_text(name, text)?),
        };
        replace(&mut self.view, name, text);
        Ok(())
    }

    /// Sets one life option from its name and text.
    ///
    /// # Errors
    /// If no option has that name, or the text is not one of its values.
    pub fn set_life(&mut self, name: &str, text: &str) -> Result<()> {
        replace(&mut self.life, LIFE_OPTIONS[expect(LIFE_OPTIONS, name)?].name, checked_text(name, text)?);
        Ok(())
    }
}

fn replace(values: &mut Vec<(&'static str, String)>, name: &'static str, text: String) {
    values.retain(|(other, _)| *other != name);
    values.push((name, text));
}
