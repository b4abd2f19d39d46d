//! Making planets and local maps. The generator of their version must have been linked: see `www/core/parts.ts`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::recipe::JsRecipe;
use super::transfer::PlanetHandle;
use crate::generate::Generation;
use crate::recipe::{Heightmap, Recipe};

/// Throws if a heightmap's shape is wrong, before its values are copied anywhere.
#[wasm_bindgen(js_name = checkHeightmapSize)]
pub fn check_heightmap_size(width: f64, height: f64, values: usize) -> Result<(), JsError> {
    Ok(Heightmap::check_size(width, height, values)?)
}

/// A planet being made.
#[wasm_bindgen]
pub struct GenerationHandle(Generation);

#[wasm_bindgen]
impl GenerationHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &JsRecipe) -> Result<GenerationHandle, JsError> {
        Ok(Self(Generation::from_recipe(&recipe.read()?)?))
    }

    #[wasm_bindgen(js_name = nextStage)]
    pub fn next_stage(&self) -> Option<String> {
        self.0.next_stage().map(String::from)
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    pub fn finish(&mut self) -> Result<PlanetHandle, JsError> {
        Ok(PlanetHandle(Rc::new(std::mem::take(&mut self.0).finish()?)))
    }
}

#[wasm_bindgen]
impl PlanetHandle {
    #[wasm_bindgen(js_name = localMap)]
    pub fn local_map(&self, recipe: &JsRecipe) -> Result<PlanetHandle, JsError> {
        let Recipe { settings, heightmap, .. } = recipe.read()?;
        Ok(Self(Rc::new(self.0.local_map_with(&settings, heightmap)?)))
    }
}
