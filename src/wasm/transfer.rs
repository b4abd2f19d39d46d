//! A planet, and how one arrives from another wasm instance.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::recipe::JsRecipe;
use crate::planet::Planet;

/// A planet. A view that shows it keeps it alive.
#[wasm_bindgen]
pub struct PlanetHandle(#[wasm_bindgen(skip)] pub Rc<Planet>);

#[wasm_bindgen]
impl PlanetHandle {
    /// A planet with no tiles yet, to be filled by [`Self::append`].
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &JsRecipe) -> Result<PlanetHandle, JsError> {
        Ok(Self(Rc::new(Planet::empty(recipe.read()?))))
    }

    /// Adds whole items to a column whose final size is `total` bytes.
    pub fn append(&mut self, column: usize, bytes: &[u8], total: usize) {
        let planet = Rc::get_mut(&mut self.0).expect("a planet is filled before any view shows it");
        planet.columns_mut()[column].append(bytes, total);
    }
}
