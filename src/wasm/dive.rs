//! Making a dive's pages in a worker, and handing them to a view. The dive's wasm file must have been linked first.
//!
//! A page is asked for as its level and its id. It comes back as bytes.

use wasm_bindgen::prelude::*;

use super::recipe::JsRecipe;
use super::view::{RendererHandle, ViewHandle};
use crate::base::Result;
use crate::base::math::square::Square;
use crate::dive::{Page, PageMaker};
use crate::map::look::{LOOK, Look};
use crate::recipe::link_pairs;
use crate::render::SceneData;

#[wasm_bindgen]
pub struct PageMakerHandle(PageMaker);

#[wasm_bindgen]
impl PageMakerHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &JsRecipe) -> std::result::Result<PageMakerHandle, JsError> {
        Ok(Self(maker(recipe)?))
    }

    /// `look` is from [`ViewHandle::look_link`].
    pub fn make(&mut self, level: u32, id: usize, look: &str) -> Vec<u8> {
        make(&mut self.0, Square::numbered(level, id), look)
    }
}

#[wasm_bindgen]
impl ViewHandle {
    /// The level and id of each page that the last frame lacked, most needed first.
    #[wasm_bindgen(js_name = wantedPages)]
    pub fn wanted_pages(&self) -> Vec<u32> {
        wanted(self)
    }

    /// The look, as a query string.
    #[wasm_bindgen(js_name = lookLink)]
    pub fn look_link(&self) -> String {
        look_link(self.view.look())
    }

    #[wasm_bindgen(js_name = addPage)]
    pub fn add_page(&mut self, renderer: &RendererHandle, level: u32, id: usize, look: &str, bytes: &[u8]) {
        add(self, renderer, Square::numbered(level, id), look, bytes);
    }

    /// Fades pages in by some milliseconds. Tells whether that changed the picture.
    #[wasm_bindgen(js_name = fadePages)]
    pub fn fade_pages(&mut self, ms: f32) -> bool {
        fade(self, ms)
    }
}

fn read_look(link: &str) -> Look {
    let mut look = Look::default();
    // What does not colour a page may be out of its range, as the relief of a dive is.
    link_pairs(link).iter().for_each(|(name, text)| drop(look.set(name, text)));
    look
}

// The wasm build is split at each of these.

#[inline(never)]
#[unsafe(export_name = "part_dive_maker")]
fn maker(recipe: &JsRecipe) -> Result<PageMaker> {
    Ok(PageMaker::new(&recipe.read()?))
}

#[inline(never)]
#[unsafe(export_name = "part_dive_make")]
fn make(maker: &mut PageMaker, square: Square, look: &str) -> Vec<u8> {
    maker.make(square, read_look(look).coloring()).to_bytes()
}

#[inline(never)]
#[unsafe(export_name = "part_dive_wanted")]
fn wanted(handle: &ViewHandle) -> Vec<u32> {
    let dives = handle.view.scene.iter().flat_map(|scene| &scene.dive);
    dives.flat_map(|dive| &dive.wanted).flat_map(|square| [square.level, square.id() as u32]).collect()
}

#[inline(never)]
#[unsafe(export_name = "part_dive_look")]
fn look_link(look: &Look) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(LOOK.iter().map(|row| row.name).zip(look.texts()))
        .finish()
}

#[inline(never)]
#[unsafe(export_name = "part_dive_add")]
fn add(handle: &mut ViewHandle, renderer: &RendererHandle, square: Square, look: &str, bytes: &[u8]) {
    let Some(scene) = &mut handle.view.scene else { return };
    let (page, Some(dive)) = (Page::from_bytes(bytes), &mut scene.dive) else { return };
    if let (Some(layer), capacity) = (dive.add(square, read_look(look).coloring(), &page), dive.capacity) {
        handle.data.get_or_insert_with(|| SceneData::new(renderer.0.gl(), scene)).add_page(layer, capacity, &page);
    }
}

#[inline(never)]
#[unsafe(export_name = "part_dive_fade")]
fn fade(handle: &mut ViewHandle, ms: f32) -> bool {
    handle.view.scene.iter_mut().flat_map(|scene| &mut scene.dive).any(|dive| dive.fade(ms))
}
