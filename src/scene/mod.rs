//! A planet as something to look at: camera, colours, meshes and models, as plain data with no GL.
#![allow(missing_docs, reason = "public only so that tests and benchmarks can reach it")]

pub mod arrows;
pub mod atlas;
pub mod camera;
mod chunks;
pub mod color;
pub mod creatures;
pub mod frame;
mod heights;
mod instances;
pub mod layers;
mod lens;
pub mod look;
mod markings;
pub mod mesh;
pub mod models;
pub mod nebula;
pub mod noise_volume;
mod paint;
mod picking;
pub mod projection;
mod selection;
mod shadows;
mod view;

use std::rc::Rc;

pub use chunks::Chunks;
pub use heights::Heights;
pub use instances::{Batch, Instance, traits};
pub use lens::SafeArea;
pub use paint::Paint;
pub use selection::{ChunkDraw, PATCH_CELLS};
pub use view::{Quality, View};

use crate::Planet;
use atlas::Atlas;
use look::Look;
use markings::Markings;

/// Everything derived from one planet for drawing it. It is built a slice at a time, so the page never stalls.
pub struct Scene {
    pub planet: Rc<Planet>,
    pub heights: Heights,
    pub chunks: Chunks,
    pub atlas: Atlas,
    pub paint: Paint,
    pub markings: Markings,
}

impl Scene {
    pub fn new(planet: Rc<Planet>) -> Self {
        Self {
            heights: Heights::new(&planet),
            chunks: Chunks::new(&planet),
            atlas: Atlas::new(&planet),
            paint: Paint::default(),
            markings: Markings::default(),
            planet,
        }
    }

    /// Does a few milliseconds of the work that this look needs. True once there is none left.
    pub fn advance(&mut self, look: &Look) -> bool {
        let planet = &*self.planet;
        self.heights.advance(planet)
            && self.chunks.advance(planet, &self.heights)
            && self.atlas.advance(planet, &self.heights)
            && self.paint.advance(planet, &self.atlas, look)
    }
}

/// The next slice of a job of `total` items of which `done` are done.
fn slice(done: usize, total: usize, most: usize) -> std::ops::Range<usize> {
    done..total.min(done + most)
}
