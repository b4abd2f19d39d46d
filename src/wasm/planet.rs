//! Making and reading planets.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::json;
use crate::{Field, FieldValues, Generation, Heightmap, Planet, Settings};

/// Throws if a heightmap's shape is wrong, before its values are copied anywhere.
#[wasm_bindgen(js_name = checkHeightmapSize)]
pub fn check_heightmap_size(width: f64, height: f64, values: usize) -> Result<(), JsError> {
    Ok(Heightmap::check_size(width, height, values)?)
}

/// A planet being made.
#[wasm_bindgen]
pub struct Job(Generation);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, width: usize, height: usize, metres: Option<Vec<f32>>) -> Result<Job, JsError> {
        let heightmap = metres.map(|metres| Heightmap::new(width, height, metres)).transpose()?;
        Ok(Self(Generation::new(&Settings::from_link(link)?, heightmap)?))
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

    pub fn finish(&mut self) -> World {
        World(Rc::new(std::mem::take(&mut self.0).finish()))
    }
}

/// A planet. A view that shows it keeps it alive.
#[wasm_bindgen]
pub struct World(#[wasm_bindgen(skip)] pub Rc<Planet>);

#[wasm_bindgen]
impl World {
    /// A planet with no tiles yet, to be filled by [`Self::append`].
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<World, JsError> {
        Ok(Self(Rc::new(Planet { settings: Settings::from_link(link)?, ..Planet::default() })))
    }

    fn unshared(&mut self) -> &mut Planet {
        Rc::get_mut(&mut self.0).expect("a planet is moved before any view shows it")
    }

    /// A copy of each column's bytes.
    pub fn columns(&mut self) -> Vec<js_sys::Uint8Array> {
        self.unshared().columns().iter().map(|column| column.bytes().into()).collect()
    }

    /// Adds whole items to a column whose final size is `total` bytes.
    pub fn append(&mut self, column: usize, bytes: &[u8], total: usize) {
        self.unshared().columns()[column].append(bytes, total);
    }

    pub fn settings(&self) -> String {
        json(&self.0.settings)
    }

    pub fn link(&self) -> String {
        self.0.settings.to_link()
    }

    #[wasm_bindgen(js_name = tileCount)]
    pub fn tile_count(&self) -> usize {
        self.0.tile_count()
    }

    pub fn fingerprint(&self) -> String {
        self.0.fingerprint()
    }

    pub fn tile(&self, id: usize) -> String {
        json(&self.0.tile(id))
    }

    #[wasm_bindgen(js_name = tileAt)]
    pub fn tile_at(&self, lat: f64, lon: f64) -> usize {
        self.0.tile_at(lat, lon)
    }

    #[wasm_bindgen(unchecked_return_type = "Float32Array | Int32Array | Uint8Array")]
    pub fn field(&self, name: &str) -> Result<JsValue, JsError> {
        Ok(match self.0.field(Field::parse("layer", name)?) {
            FieldValues::Numbers(values) => js_sys::Float32Array::from(&values[..]).into(),
            FieldValues::Ids(values) => js_sys::Int32Array::from(&values[..]).into(),
            FieldValues::Codes(values) => js_sys::Uint8Array::from(&values[..]).into(),
        })
    }

    pub fn categories(&self, name: &str) -> Result<String, JsError> {
        Ok(json(&Field::parse("layer", name)?.categories()))
    }
}
