//! How high each tile is drawn: in terraces, and far higher than to scale.

use glam::{Vec2, Vec3};

use crate::base::next_slice;
use crate::grid::PATCH_RADIUS;
use crate::planet::{Planet, Water};

/// A peak of this many metres is drawn `TALL` radii high at the default detail.
const PEAK_M: f32 = 6500.0;
const TALL: f32 = 0.05;
const DEFAULT_SPACING: f32 = 0.03;

/// Heights in planet radii, before the `relief` setting. They never rise where the true surface falls.
pub struct Heights {
    terraces: Vec<u16>,
    /// The height of one terrace.
    pub step: f32,
    /// Ground from `floor_m` to `floor_m + span_m` is drawn up to `peak` high.
    floor_m: f32,
    span_m: f32,
    peak: f32,
    pub highest: f32,
}

impl Heights {
    pub fn new(planet: &Planet) -> Self {
        let spacing = planet.grid.spacing();
        // Fine grids show narrow ridges, which the full exaggeration would turn into needles.
        let peak = TALL * libm::powf((spacing / DEFAULT_SPACING).min(1.0), 0.45);
        let globe = Self {
            terraces: Vec::new(),
            step: (0.07 * spacing).min(peak / 10.0),
            floor_m: 0.0,
            span_m: PEAK_M,
            peak,
            highest: 0.0,
        };
        if !planet.is_local() {
            return globe;
        }
        // A local map stands on its lowest ground, and gentle country is exaggerated more than mountains are.
        let surfaces = planet.grid.tiles().map(|tile| planet.surface(tile));
        let (low, high) =
            surfaces.fold((f32::MAX, f32::MIN), |(low, high), metres| (low.min(metres), high.max(metres)));
        let span_m = high - low + 1.0;
        Self {
            step: 0.13 * spacing.min(0.004),
            floor_m: low,
            span_m,
            peak: 0.38 * PATCH_RADIUS * span_m / (span_m + 800.0),
            ..globe
        }
    }

    pub fn advance(&mut self, planet: &Planet) -> bool {
        let tiles = next_slice(self.terraces.len(), planet.tile_count(), 300_000);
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
        let share = (planet.surface(tile) - self.floor_m).max(0.0) / self.span_m;
        self.step + self.peak * share * 1.25 / (1.0 + 0.25 * share)
    }

    /// The continuous surface at a point, which runs through the tiles' centres.
    pub fn smooth(&self, planet: &Planet, point: Vec3) -> f32 {
        planet.grid.interpolate(planet.grid.nearest(point), point, &|tile| Vec2::splat(self.unstepped(planet, tile))).x
    }

    /// A continuous surface that no tile at this point stands above.
    pub fn ceiling(&self, planet: &Planet, point: Vec3) -> f32 {
        let highest_near =
            |tile: usize| planet.grid.neighbors(tile).map(|next| self.of(next)).fold(self.of(tile), f32::max);
        planet.grid.interpolate(planet.grid.nearest(point), point, &|tile| Vec2::splat(highest_near(tile))).x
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
