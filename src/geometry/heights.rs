//! How high each tile is drawn: in terraces, and far higher than to scale.

use glam::{Vec2, Vec3};

use super::crests;
use crate::base::next_slice;
use crate::grid::PATCH_RADIUS;
use crate::life::props::Prop;
use crate::planet::{Planet, Water};

/// A peak of this many metres is drawn `TALL` radii high at the default detail.
const PEAK_M: f32 = 6500.0;
const TALL: f32 = 0.05;
const DEFAULT_SPACING: f32 = 0.03;

/// Heights in planet radii, before the `relief` setting. They never rise where the true surface falls.
pub struct Heights {
    terraces: Vec<u16>,
    /// How far each tile's crest stands above it, and the height of one such step.
    rises: Vec<u8>,
    rise_step: f32,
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
            rises: Vec::new(),
            rise_step: crests::TALLEST * spacing.min(0.06) / 255.0,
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
        if planet.grid.is_sheet() {
            // The more cells there are, the less two neighbours differ against the whole, and the higher that can stand.
            let peak = 0.6 * (spacing * 2.0 * PATCH_RADIUS).sqrt() * span_m / (span_m + 1400.0);
            return Self { step: 0.07 * spacing.min(0.004), floor_m: low, span_m, peak, ..globe };
        }
        Self {
            step: 0.13 * spacing.min(0.004),
            floor_m: low,
            span_m,
            peak: 0.38 * PATCH_RADIUS * span_m / (span_m + 800.0),
            ..globe
        }
    }

    /// Works them all out at once.
    pub fn whole(planet: &Planet) -> Self {
        let mut heights = Self::new(planet);
        while !heights.advance(planet) {}
        heights
    }

    pub fn advance(&mut self, planet: &Planet) -> bool {
        let tiles = next_slice(self.terraces.len(), planet.tile_count(), 300_000);
        let idle = tiles.is_empty();
        for tile in tiles {
            let terrace = (self.unstepped(planet, tile) / self.step + 0.35) as u16;
            self.terraces.push(terrace);
            self.rises.push(crests::rise(planet, tile));
            self.highest = self.highest.max(f32::from(terrace + 1) * self.step);
        }
        idle
    }

    #[inline]
    pub fn of(&self, tile: usize) -> f32 {
        f32::from(self.terraces[tile]) * self.step
    }

    /// How far a tile's summit stands above its top; 0 if it has no crest.
    #[inline]
    pub fn rise(&self, tile: usize) -> f32 {
        f32::from(self.rises[tile]) * self.rise_step
    }

    /// How far a prop stands above its tile's top, for the crest under it.
    pub fn lift(&self, planet: &Planet, prop: &Prop) -> f32 {
        let tile = prop.tile as usize;
        self.crest(planet, tile).map_or(0.0, |crest| crest.height_at(prop.at) - self.of(tile))
    }

    /// About how high one metre is drawn.
    pub fn per_metre(&self) -> f32 {
        1.15 * self.peak / self.span_m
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
        let summit = |tile: usize| self.of(tile) + 0.7 * self.rise(tile);
        let highest_near = |tile: usize| planet.grid.neighbors(tile).map(summit).fold(summit(tile), f32::max);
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
