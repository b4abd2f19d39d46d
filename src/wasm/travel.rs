//! Routes, ranges and starts for a game; mazes and explorers.

use std::rc::Rc;

use bytemuck::cast_slice;
use wasm_bindgen::prelude::*;

use super::json::json;
use super::transfer::PlanetHandle;
use crate::planet::Planet;
use crate::travel::{Explorer, Graph, Maze};

#[wasm_bindgen]
extern "C" {
    /// A program's own costs. It never throws.
    #[wasm_bindgen(typescript_type = "{ step(from: number, to: number): number }")]
    pub type Costs;
    #[wasm_bindgen(method)]
    fn step(this: &Costs, from: usize, to: usize) -> f64;
}

#[wasm_bindgen]
impl PlanetHandle {
    /// A copy of the bytes of its centres, offsets, neighbours and corners.
    pub fn graph(&self) -> Vec<js_sys::Uint8Array> {
        let Graph { centers, offsets, neighbors, corners } = self.0.graph();
        let arrays: [&[u8]; 4] =
            [cast_slice(&centers), cast_slice(&offsets), cast_slice(&neighbors), cast_slice(&corners)];
        arrays.iter().map(|&bytes| bytes.into()).collect()
    }

    pub fn within(&self, id: usize, steps: u32) -> Vec<usize> {
        self.0.within(id, steps)
    }

    pub fn route(&self, from: usize, to: usize, costs: Option<Costs>) -> Result<String, JsError> {
        Ok(json(&match costs {
            Some(costs) => self.0.route_by(from, to, |from, to| costs.step(from, to))?,
            None => self.0.route(from, to),
        }))
    }

    pub fn reach(&self, from: usize, budget: f64, costs: Option<Costs>) -> Result<String, JsError> {
        Ok(json(&match costs {
            Some(costs) => self.0.reach_by(from, budget, |from, to| costs.step(from, to))?,
            None => self.0.reach(from, budget)?,
        }))
    }

    pub fn starts(&self, count: usize) -> Result<Vec<usize>, JsError> {
        Ok(self.0.starts(count)?)
    }

    pub fn matrix(&self, id: usize, relief: f32) -> Vec<f32> {
        self.0.matrix(id, relief).to_cols_array().to_vec()
    }
}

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
