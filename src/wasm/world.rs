//! A planet, and how one arrives from another wasm instance.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::{Planet, Settings};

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

    pub(super) fn unshared(&mut self) -> &mut Planet {
        Rc::get_mut(&mut self.0).expect("a planet is filled before any view shows it")
    }

    /// Adds whole items to a column whose final size is `total` bytes.
    pub fn append(&mut self, column: usize, bytes: &[u8], total: usize) {
        self.unshared().columns_mut()[column].append(bytes, total);
    }
}
