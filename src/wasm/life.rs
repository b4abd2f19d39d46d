//! Ecosystems.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::json::json;
use super::world::World;
use crate::life::{Ecosystem, LifeOptions};

/// An ecosystem. A view that shows it keeps it alive.
#[wasm_bindgen]
pub struct Life(#[wasm_bindgen(skip)] pub Rc<RefCell<Ecosystem>>);

#[wasm_bindgen]
impl Life {
    /// Takes the options as a query string.
    #[wasm_bindgen(constructor)]
    pub fn new(world: &World, query: &str) -> Result<Life, JsError> {
        let mut options = LifeOptions::default();
        form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, text)| options.set(&name, &text))?;
        Ok(Self(Rc::new(RefCell::new(Ecosystem::new(&world.0, &options)?))))
    }

    pub fn step(&self, ticks: u32) {
        self.0.borrow_mut().step(ticks);
    }

    #[wasm_bindgen(js_name = stepUntil)]
    pub fn step_until(&self, generation: f64, ticks: u32) -> bool {
        self.0.borrow_mut().step_until(generation, ticks)
    }

    pub fn adjust(&self, world: &World, cows: u32, grammar: &str) -> Result<(), JsError> {
        Ok(self.0.borrow_mut().adjust(&world.0, cows, grammar)?)
    }

    /// One of its records, as JSON.
    pub fn read(&self, what: &str) -> String {
        let life = self.0.borrow();
        match what {
            "options" => json(life.options()),
            "colonies" => json(&life.colonies()),
            "cacti" => json(&life.cacti()),
            "tortoises" => json(&life.tortoises()),
            "cows" => json(&life.cows()),
            _ => json(&life.stats()),
        }
    }
}
