//! What it costs to cross ground, and a road's way over any tiles: the backbone's, a planet's, a region's or a dive's.

use glam::Vec3;

use crate::base::math::EARTH_RADIUS_KM;
use crate::base::math::random::{scramble, unit};
use crate::grid::Finder;
use crate::planet::{Landform, Planet, Vegetation, Water};

/// The share of its cost that a step has where a road runs already. So roads join, and do not run side by side.
const PAVED: f32 = 0.5;
/// A road that strays so many radians from the line that it follows costs twice as much.
const CORRIDOR: f32 = 0.014;
/// A ferry, against level ground.
const FERRY: f32 = 14.0;

/// How many times harder a step is than one over open, level ground. Both tiles are taken to be dry.
pub fn toll(planet: &Planet, from: usize, to: usize) -> f32 {
    let ground = match planet.landform[to] {
        Landform::Glacier => 14.0,
        Landform::Mountains | Landform::Volcano => 3.0,
        Landform::Marsh | Landform::SaltPan => 2.4,
        Landform::Hills => 1.35,
        _ => 1.0,
    };
    let growth = match planet.vegetation[to] {
        Vegetation::Desert if !planet.river[to] => 1.4,
        Vegetation::Tundra => 1.5,
        Vegetation::Jungle | Vegetation::Taiga => 0.7,
        Vegetation::Forest => 0.15,
        _ => 0.0,
    };
    // A long step hides many a hill, so a metre of climb counts for more of it.
    let step_km = planet.true_spacing() * EARTH_RADIUS_KM;
    let climb = (planet.surface(to) - planet.surface(from)).abs() / (38.0 * step_km.sqrt());
    ground + growth + climb
}

/// Lays roads over one set of tiles.
pub struct Router {
    finder: Finder,
    pub is_paved: Vec<bool>,
}

impl Router {
    pub fn new(planet: &Planet) -> Self {
        Self { finder: Finder::new(&planet.grid), is_paved: vec![false; planet.tile_count()] }
    }

    /// The tiles of a road that keeps near a line of true places. It is empty if there is no reasonable way.
    pub fn along(&mut self, planet: &Planet, line: &[Vec3], [from, to]: [usize; 2]) -> Vec<usize> {
        let goal = planet.grid.center(to);
        let straying = |tile: usize| 1.0 + off_line(line, planet.place(tile)) / (CORRIDOR * CORRIDOR);
        let ahead = |tile: usize| (tile != to).then(|| 0.8 * planet.grid.center(tile).distance(goal));
        let limit = 16.0 * (planet.grid.center(from).distance(goal) + 2.0 * planet.grid.spacing());
        self.lay(planet, from, limit, straying, ahead)
    }

    /// The tiles of a track to the nearest road, if that is within about so many steps.
    pub fn join_road(&mut self, planet: &Planet, from: usize, steps: f32) -> Vec<usize> {
        let is_paved = std::mem::take(&mut self.is_paved);
        let ahead = |tile: usize| (!is_paved[tile] || tile == from).then_some(0.0);
        let track = self.lay(planet, from, 2.0 * steps * planet.grid.spacing(), |_| 1.0, ahead);
        self.is_paved = is_paved;
        track.iter().chain([&from]).for_each(|&tile| self.is_paved[tile] = true);
        track
    }

    fn lay(
        &mut self,
        planet: &Planet,
        from: usize,
        limit: f32,
        straying: impl Fn(usize) -> f32,
        ahead: impl Fn(usize) -> Option<f32>,
    ) -> Vec<usize> {
        let step = |from: usize, to: usize| {
            let toll = if planet.water[to] == Water::None { toll(planet, from, to) } else { FERRY };
            // A road keeps to a river's bank, and crosses it once.
            let wading = if planet.river[from] && planet.river[to] { 1.5 } else { 1.0 };
            let is_paved = |tile: usize| self.is_paved.get(tile) == Some(&true);
            // Over even ground all ways would tie, and the road would follow a row of the grid.
            let whim = 0.7 + 0.6 * unit(scramble(to as u32));
            let toll = whim * if is_paved(from) && is_paved(to) { PAVED * toll } else { toll * wading };
            toll * straying(to) * planet.grid.center(from).distance(planet.grid.center(to))
        };
        let mut tiles = self.finder.search(&planet.grid, &[(from, 0.0)], limit, step, ahead).unwrap_or_default();
        tiles.reverse();
        for &tile in &tiles {
            self.is_paved.get_mut(tile).into_iter().for_each(|is_paved| *is_paved = true);
        }
        tiles
    }
}

/// The square of a place's distance from a line.
fn off_line(line: &[Vec3], at: Vec3) -> f32 {
    let off = |step: &[Vec3]| {
        let (way, offset) = (step[1] - step[0], at - step[0]);
        offset.distance_squared(way * (offset.dot(way) / (way.length_squared() + 1e-12)).clamp(0.0, 1.0))
    };
    line.windows(2).map(off).fold(4.0, f32::min)
}
