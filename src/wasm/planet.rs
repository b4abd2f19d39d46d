//! Making and reading planets.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::json::json;
use super::world::World;
use crate::{Field, FieldValues, Generation, Heightmap, Settings};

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

    pub fn finish(&mut self) -> Result<World, JsError> {
        Ok(World(Rc::new(std::mem::take(&mut self.0).finish()?)))
    }
}

#[wasm_bindgen]
impl World {
    /// A copy of each column's bytes.
    pub fn columns(&self) -> Vec<js_sys::Uint8Array> {
        self.0.columns().iter().map(|column| column.bytes().into()).collect()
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

    /// For a planet made from heights: says what to try if it is nearly all land or all sea.
    #[wasm_bindgen(js_name = heightmapNotice)]
    pub fn heightmap_notice(&self) -> Option<String> {
        self.0.heightmap_notice()
    }

    /// For a planet made from heights: says which of its settings did nothing.
    #[wasm_bindgen(js_name = unusedNotice)]
    pub fn unused_notice(&self) -> Option<String> {
        self.0.settings.unused_notice(&self.0.settings.changed(), true)
    }

    /// In m/s toward the east and the north. Month 0 is the whole year.
    pub fn wind(&self, id: usize, month: usize) -> Vec<f32> {
        self.0.wind(self.0.grid.center(id), month.checked_sub(1)).to_array().to_vec()
    }

    pub fn current(&self, id: usize) -> Vec<f32> {
        self.0.current(self.0.grid.center(id)).to_array().to_vec()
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

    #[wasm_bindgen(js_name = localMap)]
    pub fn local_map(&self, link: &str) -> Result<World, JsError> {
        Ok(Self(Rc::new(self.0.local_map(&Settings::from_link(link)?)?)))
    }

    pub fn route(&self, from: usize, to: usize) -> String {
        json(&self.0.route(from, to))
    }

    pub fn categories(&self, name: &str) -> Result<String, JsError> {
        Ok(json(&Field::parse("layer", name)?.categories()))
    }
}
