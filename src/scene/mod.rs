//! One viewer's picture of a planet: a camera, what it sees, and the plan of a frame, as plain data with no GL.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "reachable only through the deprecated `hexplanet::scene`")]

pub mod arrows;
pub mod atlas;
pub mod camera;
mod chunks;
pub mod creatures;
mod deprecated;
pub mod dive;
pub mod frame;
mod instances;
mod markings;
mod paint;
mod picking;
pub mod places;
mod selection;
mod shadows;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
mod view;
mod viewport;

use std::rc::Rc;

pub use chunks::Chunks;
pub use deprecated::*;
pub use instances::{Batch, Instance};
pub use paint::Paint;
pub use selection::{ChunkDraw, PATCH_CELLS};
pub use view::{Parts, Quality, View};
pub use viewport::SafeArea;

pub use crate::geometry::Heights;
use crate::map::layers::Layer;
use crate::map::look::Look;
use crate::map::theme::ThemeColors;
use crate::planet::Planet;
use atlas::Atlas;
use markings::Markings;

/// Everything derived from one planet for drawing it. It is built a slice at a time, so the page never stalls.
pub struct Scene {
    pub planet: Rc<Planet>,
    pub heights: Heights,
    pub chunks: Chunks,
    pub atlas: Atlas,
    pub paint: Paint,
    pub markings: Markings,
    /// None until the camera first dives.
    pub dive: Option<Box<dive::Dive>>,
    pub settled: places::Settled,
    /// That of the look which it is shown with.
    theme: Option<ThemeColors>,
}

impl Scene {
    pub fn new(planet: Rc<Planet>) -> Self {
        Self {
            heights: Heights::new(&planet),
            chunks: Chunks::new(&planet),
            atlas: Atlas::new(&planet),
            paint: Paint::default(),
            markings: Markings::default(),
            dive: None,
            settled: places::Settled::default(),
            theme: None,
            planet,
        }
    }

    /// Whether ranges are drawn with their crests. Data, and the walls of a maze, need level tiles.
    pub fn shows_crests(&self, look: &Look) -> bool {
        look.layer == Layer::Terrain && !look.projection.is_flat() && !self.markings.has_maze()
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
