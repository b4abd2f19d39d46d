//! A recipe as JavaScript holds it: see `www/core/recipe.ts`.

use wasm_bindgen::prelude::*;

use crate::base::Result;
use crate::recipe::{Heightmap, Recipe};

#[wasm_bindgen]
extern "C" {
    /// Settings cross as a link, which spares an embed a JSON parser.
    #[wasm_bindgen(
        typescript_type = "{ link: string; draft?: boolean; heightmap?: { width: number; height: number; metres: Float32Array; outline?: boolean } }"
    )]
    pub type JsRecipe;
    #[wasm_bindgen(method, getter)]
    fn link(this: &JsRecipe) -> String;
    #[wasm_bindgen(method, getter)]
    fn draft(this: &JsRecipe) -> bool;
    #[wasm_bindgen(method, getter)]
    fn heightmap(this: &JsRecipe) -> Option<JsHeightmap>;

    type JsHeightmap;
    #[wasm_bindgen(method, getter)]
    fn width(this: &JsHeightmap) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &JsHeightmap) -> usize;
    #[wasm_bindgen(method, getter)]
    fn metres(this: &JsHeightmap) -> Vec<f32>;
    #[wasm_bindgen(method, getter)]
    fn outline(this: &JsHeightmap) -> bool;
}

impl JsRecipe {
    /// Copies it into wasm memory.
    pub fn read(&self) -> Result<Recipe> {
        let mut recipe = Recipe { draft: self.draft(), ..Recipe::from_link(&self.link())? };
        if let Some(map) = self.heightmap() {
            let heightmap = Heightmap::new(map.width(), map.height(), map.metres())?;
            recipe.heightmap = Some(if map.outline() { heightmap.into_outline() } else { heightmap }.into());
        }
        Ok(recipe)
    }
}
