//! Reading planets.

use wasm_bindgen::prelude::*;

use super::json::json;
use super::transfer::PlanetHandle;
use crate::planet::{Field, FieldValues, Planet};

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

    /// What to tell of a planet made from heights. The extras must have been linked.
    #[wasm_bindgen(js_name = importNotice)]
    pub fn import_notice(&self, checks_land: bool, used: &str) -> String {
        import_notice(&self.0, checks_land, used)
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

    pub fn categories(&self, name: &str) -> Result<String, JsError> {
        Ok(json(&Field::categories_named(name)?))
    }
}

/// Says what to try if it is nearly all land or all sea, and which of its settings did nothing, short of those `used`.
#[inline(never)] // The wasm build is split here.
#[unsafe(export_name = "part_extras_notice")]
fn import_notice(planet: &Planet, checks_land: bool, used: &str) -> String {
    let changed = planet.recipe().changed(&[]).into_iter().map(|(name, _)| name);
    let names: Vec<&str> = changed.filter(|name| !used.split(' ').any(|used| used == *name)).collect();
    let notices = [planet.heightmap_notice().filter(|_| checks_land), planet.settings.unused_notice(&names, true)];
    notices.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
