//! Ecosystems. Their records cross as JSON.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::json::json;
use super::transfer::PlanetHandle;
use crate::life::{Ecosystem, LifeOptions};

/// An ecosystem. A view that shows it keeps it alive.
#[wasm_bindgen]
pub struct EcosystemHandle(#[wasm_bindgen(skip)] pub Rc<RefCell<Ecosystem>>);

#[wasm_bindgen]
impl EcosystemHandle {
    /// Takes the options as a query string.
    #[wasm_bindgen(constructor)]
    pub fn new(planet: &PlanetHandle, query: &str) -> Result<EcosystemHandle, JsError> {
        let mut options = LifeOptions::default();
        form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, text)| options.set(&name, &text))?;
        Ok(Self(Rc::new(RefCell::new(Ecosystem::new(&planet.0, &options)?))))
    }

    pub fn step(&self, ticks: u32) {
        self.0.borrow_mut().step(ticks);
    }

    #[wasm_bindgen(js_name = stepUntil)]
    pub fn step_until(&self, generation: f64, ticks: u32) -> bool {
        self.0.borrow_mut().step_until(generation, ticks)
    }

    pub fn adjust(&self, planet: &PlanetHandle, cows: u32, grammar: &str) -> Result<(), JsError> {
        Ok(self.0.borrow_mut().adjust(&planet.0, cows, grammar)?)
    }

    pub fn options(&self) -> String {
        json(self.0.borrow().options())
    }

    pub fn stats(&self) -> String {
        json(&self.0.borrow().stats())
    }

    pub fn colonies(&self) -> String {
        json(&self.0.borrow().colonies())
    }

    pub fn cacti(&self) -> String {
        json(&self.0.borrow().cacti())
    }

    pub fn tortoises(&self) -> String {
        json(&self.0.borrow().tortoises())
    }

    pub fn cows(&self) -> String {
        json(&self.0.borrow().cows())
    }
}
