//! The shape of the ground, and where a ray meets it.
//!
//! A ray is marched through the shell that holds the relief, in steps of about a pixel over the ground. Once a step ends
//! underground, halving it finds the surface.

use std::collections::HashMap;

use glam::Vec3;

use super::crossing;
use crate::base::math::{cube, east_north};
use crate::geometry::{Crest, Heights};
use crate::planet::Planet;

pub struct Ground<'a> {
    planet: &'a Planet,
    pub heights: Heights,
    relief: f32,
    /// Otherwise it is one smooth surface.
    pub has_tiles: bool,
    crests: HashMap<usize, Crest>,
    /// A cube map, and its size, of the radius that nothing in each texel rises above. It spares most steps any search.
    ceilings: (Vec<f32>, usize),
    /// The same for the whole planet.
    summit: f32,
    /// The width of a pixel on the ground.
    pixel: f32,
}

pub struct Hit<'a> {
    pub position: Vec3,
    pub tile: usize,
    pub normal: Vec3,
    pub is_wall: bool,
    pub crest: Option<&'a Crest>,
}

impl<'a> Ground<'a> {
    pub fn new(planet: &'a Planet, relief: f32, pixel: f32, has_tiles: bool, has_crests: bool) -> Self {
        let (heights, grid) = (Heights::whole(planet), &planet.grid);
        let crested = grid.tiles().filter(|_| has_tiles && has_crests);
        let crests: HashMap<_, _> = crested.filter_map(|tile| Some((tile, heights.crest(planet, tile)?))).collect();
        let top = |tile: usize| match crests.get(&tile) {
            Some(crest) => crest.rim.iter().fold(crest.summit.height, |top, knot| top.max(knot.height)),
            None if has_tiles => heights.of(tile),
            None => heights.unstepped(planet, tile),
        };
        let tops: Vec<f32> = grid.tiles().map(|tile| 1.0 + top(tile) * relief).collect();
        // A tile and its neighbours cover any texel whose middle it holds.
        let (size, mut tile) = ((3.0 / grid.spacing()) as usize + 2, 0);
        let ceiling = |texel: usize| {
            let middle = cube::texel_center(texel, size);
            tile = if texel.is_multiple_of(size) { grid.nearest(middle) } else { grid.nearest_from(tile, middle) };
            grid.neighbors(tile).fold(tops[tile], |top, next| top.max(tops[next]))
        };
        let ceilings = ((0..6 * size * size).map(ceiling).collect(), size);
        let summit = tops.into_iter().fold(1.0, f32::max) + 1e-4;
        Self { planet, heights, relief, has_tiles, crests, ceilings, summit, pixel }
    }

    fn tile_at(&self, up: Vec3) -> usize {
        if self.has_tiles { self.planet.grid.tile_at(up) } else { self.planet.grid.nearest(up) }
    }

    /// The ground's radius in the direction of a unit vector on a tile.
    fn radius(&self, tile: usize, up: Vec3) -> f32 {
        let height = match self.has_tiles {
            true => self.crests.get(&tile).map_or(self.heights.of(tile), |crest| crest.height_at(up)),
            false => self.heights.smooth(self.planet, up),
        };
        1.0 + height * self.relief
    }

    #[inline(always)]
    fn ceiling(&self, point: Vec3) -> f32 {
        self.ceilings.0[cube::texel(point, self.ceilings.1)]
    }

    #[inline(always)]
    fn is_underground(&self, point: Vec3) -> bool {
        let radius = point.length();
        radius <= 1.0
            || radius <= self.ceiling(point) && radius <= self.radius(self.tile_at(point / radius), point / radius)
    }

    /// The last step above the ground and the first one under it, between two distances along a ray.
    fn march(&self, from: Vec3, ray: Vec3, (first, last): (f32, f32), stride: f32) -> Option<(f32, f32)> {
        let covered = (from + ray * first).normalize().distance((from + ray * last).normalize());
        let steps = (covered / stride).ceil().max(1.0);
        let length = (last - first) / steps;
        for step in 1..=steps as u32 {
            let far = first + length * step as f32;
            if self.is_underground(from + ray * far) {
                return Some((far - length, far));
            }
        }
        None
    }

    /// The normal of the surface about a unit vector, from the radii so far to each side of it.
    fn normal(up: Vec3, reach: f32, radius: impl Fn(Vec3) -> f32) -> Vec3 {
        let (east, north) = east_north(up);
        let rise = |way: Vec3| way * (radius((up + way * reach).normalize()) - radius((up - way * reach).normalize()));
        (up - (rise(east) + rise(north)) / (2.0 * reach)).normalize()
    }

    pub fn hit(&self, eye: Vec3, ray: Vec3) -> Option<Hit<'_>> {
        let ((enters, leaves), sea) = (crossing(eye, ray, self.summit)?, crossing(eye, ray, 1.0).map(|(far, _)| far));
        let stride = self.pixel.max(0.12 * self.planet.grid.spacing());
        let (above, below) = match (self.march(eye, ray, (enters, sea.unwrap_or(leaves)), stride), sea) {
            (Some(step), _) => step,
            (None, sea) => (sea?, sea?),
        };
        let (mut above, mut below) = (eye + ray * above, eye + ray * below);
        // Open sea is level, and has been met exactly.
        let is_level = self.ceiling(below) == 1.0;
        while !is_level && above.distance(below) > 0.25 * self.pixel {
            let middle = above.midpoint(below);
            *if self.is_underground(middle) { &mut below } else { &mut above } = middle;
        }
        let (up, spacing) = (below.normalize(), self.planet.grid.spacing());
        let tile = self.tile_at(up);
        let is_wall = self.has_tiles && self.radius(tile, up) > below.length() + 0.4 * self.pixel;
        let crest = self.crests.get(&tile).filter(|_| !is_wall);
        let normal = if is_wall {
            let sides = self.planet.grid.sides(tile).map(|(from, to, _)| from.cross(to - from).normalize());
            sides.max_by(|one, other| one.dot(up).total_cmp(&other.dot(up))).unwrap_or(up)
        } else if crest.is_some() {
            Self::normal(up, 0.01 * spacing, |up| self.radius(tile, up))
        } else if self.has_tiles || is_level {
            up
        } else {
            Self::normal(up, (0.7 * self.pixel).max(0.2 * spacing), |up| self.radius(tile, up))
        };
        Some(Hit { position: if is_wall { above } else { below }, tile, normal, is_wall, crest })
    }

    /// Whether higher ground stands between a hit and the sun.
    pub fn is_shaded(&self, hit: &Hit, sun: Vec3) -> bool {
        let from = hit.position + hit.normal * if self.has_tiles { 0.4 } else { 1.2 } * self.pixel;
        let stride = self.pixel.max(0.22 * self.planet.grid.spacing());
        crossing(from, sun, self.summit)
            .filter(|&(_, leaves)| leaves > 0.0)
            .is_some_and(|(_, leaves)| self.march(from, sun, (0.0, leaves.min(24.0 * stride)), stride).is_some())
    }
}
