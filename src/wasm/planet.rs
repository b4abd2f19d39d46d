//! Reading planets.

use wasm_bindgen::prelude::*;

use super::json::json;
use super::transfer::PlanetHandle;
use crate::planet::{Field, FieldValues};

#[wasm_bindgen]
impl PlanetHandle {
    /// A copy of each column's bytes.
    pub fn columns(&self) -> Vec<js_sys::Uint8Array> {
        self.0.columns().iter().map(|column| column.bytes().into()).collect()
    }

    pub fn settings(&self) -> String {
        json(&self.0.recipe().all_settings())
    }

    pub fn link(&self) -> String {
        self.0.recipe().to_link()
    }

    #[wasm_bindgen(js_name = tileCount)]
    pub fn tile_count(&self) -> usize {
        self.0.tile_count()
    }

    pub fn fingerprint(&self) -> String {
        self.0.fingerprint()
    }

    /// Writes a tile's fields as numbers.
    pub fn tile(&self, id: usize, record: &mut [f64]) {
        super::tile_record::write(&self.0.tile(id), record);
    }

    /// For a planet made from heights: says what to try if it is nearly all land or all sea.
    #[wasm_bindgen(js_name = heightmapNotice)]
    pub fn heightmap_notice(&self) -> Option<String> {
        self.0.heightmap_notice()
    }

    /// For a planet made from heights: says which of its settings did nothing, short of those named as `used`.
    #[wasm_bindgen(js_name = unusedNotice)]
    pub fn unused_notice(&self, used: &str) -> Option<String> {
        let changed = self.0.recipe().changed(&[]).into_iter().map(|(name, _)| name);
        let names: Vec<&str> = changed.filter(|name| !used.split(' ').any(|used| used == *name)).collect();
        self.0.settings.unused_notice(&names, true)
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
        Ok(match self.0.field_named(name)? {
            FieldValues::Numbers(values) => js_sys::Float32Array::from(&values[..]).into(),
            FieldValues::Ids(values) => js_sys::Int32Array::from(&values[..]).into(),
            FieldValues::Codes(values) => js_sys::Uint8Array::from(&values[..]).into(),
        })
    }

    pub fn route(&self, from: usize, to: usize) -> String {
        json(&self.0.route(from, to))
    }

    pub fn categories(&self, name: &str) -> Result<String, JsError> {
        Ok(json(&Field::categories_named(name)?))
    }
}
