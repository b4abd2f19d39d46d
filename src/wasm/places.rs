//! Finding places in a worker, and showing them. Their wasm file must have been linked first.

use glam::Vec2;
use wasm_bindgen::prelude::*;

use super::json::json;
use super::transfer::PlanetHandle;
use super::view::ViewHandle;
use crate::map::layers::Layer;
use crate::places::Places;
use crate::planet::Planet;
use crate::scene::View;

#[wasm_bindgen]
impl PlanetHandle {
    /// Its places as JSON, hidden ones too, and then a byte for the colour of each tile's realm. A whole planet needs no
    /// tiles for the first.
    pub fn places(&self) -> Vec<u8> {
        find(&self.0)
    }
}

#[wasm_bindgen]
impl ViewHandle {
    #[wasm_bindgen(js_name = setPlaces)]
    pub fn set_places(&mut self, records: &[f32], realm_colors: &[u8]) {
        self.view.set_places(records, realm_colors);
    }

    /// Whether the labels are still changing, whether places and the realms' colours are wanted, and whether the ground is
    /// a dive's; then the labels.
    pub fn labels(&mut self, width: f32, height: f32, ms: f32, chosen: usize) -> Vec<f32> {
        labels(&mut self.view, Vec2::new(width, height), ms, chosen)
    }
}

// The wasm build is split at each of these.

#[inline(never)]
#[unsafe(export_name = "part_places_find")]
fn find(planet: &Planet) -> Vec<u8> {
    let places = Places::of(&planet.recipe());
    [json(&places.on(planet)).into_bytes(), places.realm_colors(planet)].concat()
}

#[inline(never)]
#[unsafe(export_name = "part_places_numbers")]
fn labels(view: &mut View, size: Vec2, ms: f32, chosen: usize) -> Vec<f32> {
    let ((labels, is_changing), look) = (view.labels(size, ms, chosen), view.look());
    let dives = view.scene.as_ref().is_some_and(|scene| scene.dives(look));
    [
        &[is_changing, view.needed.places, look.layer == Layer::Realms, dives].map(f32::from)[..],
        bytemuck::cast_slice(&labels),
    ]
    .concat()
}
