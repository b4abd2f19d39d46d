//! How high each tile is drawn: in terraces, and far higher than to scale.

use glam::Vec3;

use super::slice;
use crate::{Planet, Water};

/// A peak of this many metres is drawn `TALL` radii high at the default detail.
const PEAK_M: f32 = 6500.0;
const TALL: f32 = 0.05;
const DEFAULT_SPACING: f32 = 0.03;

/// Heights in planet radii, before the `relief` setting. They never rise where the true surface falls.
pub struct Heights {
    terraces: Vec<u16>,
    /// The height of one terrace.
    pub step: f32,
    peak: f32,
    pub highest: f32,
}

impl Heights {
    pub fn new(planet: &Planet) -> Self {
        let spacing = planet.grid.spacing();
        // Fine grids show narrow ridges, which the full exaggeration would turn into needles.
        let peak = TALL * libm::powf((spacing / DEFAULT_SPACING).min(1.0), 0.45);
        Self { terraces: Vec::new(), step: (0.07 * spacing).min(peak / 10.0), peak, highest: 0.0 }
    }

    pub fn advance(&mut self, planet: &Planet) -> bool {
        let tiles = slice(self.terraces.len(), planet.tile_count(), 300_000);
        let idle = tiles.is_empty();
        for tile in tiles {
            let terrace = (self.unstepped(planet, tile) / self.step + 0.35) as u16;
            self.terraces.push(terrace);
            self.highest = self.highest.max(f32::from(terrace + 1) * self.step);
        }
        idle
    }

    #[inline]
    pub fn of(&self, tile: usize) -> f32 {
        f32::from(self.terraces[tile]) * self.step
    }

    /// A tile's height before it is cut into terraces. All land stands a step above the sea.
    #[inline]
    pub fn unstepped(&self, planet: &Planet, tile: usize) -> f32 {
        if planet.water[tile] == Water::Ocean {
            return 0.0;
        }
        let share = planet.surface(tile).max(0.0) / PEAK_M;
        self.step + self.peak * share * 1.25 / (1.0 + 0.25 * share)
    }

    /// The continuous surface at a point, which runs through the tiles' centres.
    pub fn smooth(&self, planet: &Planet, point: Vec3) -> f32 {
        let blend = planet.grid.blend(planet.grid.nearest(point), point);
        blend.of(|tile| self.unstepped(planet, tile))
    }

    /// A continuous surface that no tile at this point stands above.
    pub fn ceiling(&self, planet: &Planet, point: Vec3) -> f32 {
        let highest_near =
            |tile: usize| planet.grid.neighbors(tile).map(|next| self.of(next)).fold(self.of(tile), f32::max);
        planet.grid.blend(planet.grid.nearest(point), point).of(highest_near)
    }
}

/// A tile's top is flat triangles, which sag inside the sphere: this is their radius at a point, for corners at 1.
pub fn facet_radius(planet: &Planet, tile: usize, point: Vec3) -> f32 {
    let center = planet.grid.center(tile);
    let radius = |(from, to, _): (Vec3, Vec3, usize)| {
        let normal = (to - center).cross(from - center);
        1.0 + normal.dot(center - point) / normal.dot(point)
    };
    planet.grid.sides(tile).map(radius).fold(1.0, f32::min)
}
