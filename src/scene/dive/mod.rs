//! The dive: version 2's smooth surface and flat maps, drawn from pages of close ground that arrive as the camera nears.
//!
//! Each frame asks for the pages that it would like, and draws those that it has. A page fades in over its parent, and the
//! coarsest over the atlas, so nothing pops. All but this file is in a wasm file of its own, which a page fetches when it
//! first dives: see `xtask/src/split.rs`.

mod cache;
mod choosing;
#[cfg(test)]
mod tests;
mod trees;

pub use cache::Dive;
pub use choosing::{Choice, PAGE_CELLS, PageDraw};

use super::Scene;
use crate::base::math::smoothstep;
use crate::map::layers::Surface;
use crate::map::look::Look;

/// The nearest that a camera comes on a dive, in planet radii: about 14 km.
pub const NEAREST: f32 = 0.0022;
/// On a flat map of tiles, the close ground starts to show when so many of them span the view, and hides them at the second.
const TILES_GIVE_WAY: (f32, f32) = (9.0, 5.0);

impl Scene {
    /// Whether the camera can dive, with this look.
    pub fn dives(&self, look: &Look) -> bool {
        let is_whole = self.planet.settings.v != 1 && !self.planet.is_local();
        is_whole && (look.surface == Surface::Smooth || look.projection.is_flat())
    }

    /// The width of the finest thing that the camera can look at: a tile, or else a valley.
    pub fn finest(&self, look: &Look) -> f32 {
        if self.dives(look) { NEAREST } else { self.planet.grid.spacing() }
    }

    /// What a dive multiplies `relief` by. Ranges stand far too high from orbit, and sink toward their true height as the camera nears.
    pub fn dive_relief(&self, distance: f32) -> f32 {
        let exaggeration = 3.3 * libm::powf(1.0 + distance / 0.02, 0.43);
        exaggeration / (6.371e6 * self.heights.per_metre())
    }

    /// How plainly the close ground shows in a view that spans so many radians.
    pub(super) fn page_opacity(&self, look: &Look, span: f32) -> f32 {
        match look.surface {
            _ if !self.dives(look) || self.planet.draft => 0.0,
            Surface::Smooth => 1.0,
            Surface::Tiles => {
                smoothstep(TILES_GIVE_WAY.0, TILES_GIVE_WAY.1, span / self.planet.grid.spacing().min(0.06))
            }
        }
    }

    /// Whether towns stand on the close ground, and not on the tiles, in such a view.
    pub(super) fn is_close_ground(&self, look: &Look, span: f32) -> bool {
        self.page_opacity(look, span) > 0.5
    }

    /// The height of the smooth surface in the direction of a unit vector, before the `relief` setting.
    pub fn smooth_height(&self, look: &Look, point: glam::Vec3) -> f32 {
        let of_tiles = self.heights.smooth(&self.planet, point);
        match &self.dive {
            Some(dive) if self.dives(look) => dive.height(point, of_tiles, self.heights.per_metre()),
            _ => of_tiles,
        }
    }
}
