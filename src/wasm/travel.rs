//! Mazes and explorers.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::json::json;
use super::transfer::PlanetHandle;
use crate::planet::Planet;
use crate::travel::{Explorer, Maze};

/// A maze of one planet.
#[wasm_bindgen]
pub struct MazeHandle(#[wasm_bindgen(skip)] pub Maze);

#[wasm_bindgen]
impl MazeHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(planet: &PlanetHandle, from: Option<usize>, cells: usize, trial: u32) -> Result<MazeHandle, JsError> {
        Ok(Self(planet.0.maze(from, cells, trial)?))
    }

    pub fn json(&self) -> String {
        json(&self.0)
    }
}

/// An explorer, which keeps its planet alive.
#[wasm_bindgen]
pub struct ExplorerHandle(Explorer, Rc<Planet>);

#[wasm_bindgen]
impl ExplorerHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        planet: &PlanetHandle,
        from: Option<usize>,
        maze: Option<MazeHandle>,
    ) -> Result<ExplorerHandle, JsError> {
        Ok(Self(Explorer::new(&planet.0, from, maze.map(|maze| maze.0))?, planet.0.clone()))
    }

    /// Takes some steps. Returns where it stands, its steps so far, and 1 once it is done.
    pub fn step(&mut self, steps: u32) -> Vec<u32> {
        for _ in 0..steps {
            if self.0.is_done() {
                break;
            }
            self.0.step(&self.1);
        }
        vec![self.0.at() as u32, self.0.steps(), self.0.is_done().into()]
    }

    pub fn seen(&self) -> Vec<u32> {
        self.0.seen().iter().map(|&tile| tile as u32).collect()
    }
}
