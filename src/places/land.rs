//! The overview, with the questions that finding places asks of it.
//!
//! A place's key is the origin of one of its points, and its id and name follow from that alone. An area takes the origin
//! whose random number is least. An edit that adds or takes a hundredth of the area has a chance of a hundredth to change
//! that, and an edit elsewhere has none.

use std::collections::VecDeque;

use glam::Vec3;

use super::place::rounded;
use super::{Place, PlaceKind};
use crate::base::math::random::{Stream, scramble, unit};
use crate::generate::Overview;
use crate::grid::{Grid, NO_TILE};
use crate::planet::{Planet, Water};

pub struct Land {
    pub overview: Overview,
    salt: u32,
}

impl Land {
    pub fn new(overview: Overview) -> Self {
        Self { salt: Stream::new(&overview.points.settings.seed, "places").bits(), overview }
    }

    #[inline]
    pub fn points(&self) -> &Planet {
        &self.overview.points
    }

    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.overview.points.grid
    }

    #[inline]
    pub fn at(&self, point: usize) -> Vec3 {
        self.grid().center(point)
    }

    #[inline]
    pub fn is_ocean(&self, point: usize) -> bool {
        self.points().water[point] == Water::Ocean
    }

    #[inline]
    pub fn is_dry(&self, point: usize) -> bool {
        self.points().water[point] == Water::None
    }

    pub fn origin(&self, point: usize) -> u32 {
        self.overview.origins[point]
    }

    /// Random bits that belong to a key, and are different for each `purpose`.
    #[inline]
    pub fn bits(&self, key: u32, purpose: u32) -> u32 {
        scramble(scramble(key ^ self.salt).wrapping_add(purpose.wrapping_mul(0x9e37_79b9)))
    }

    /// From 0 to 1. It stays with a point's ground.
    pub fn luck(&self, point: usize, purpose: u32) -> f32 {
        unit(self.bits(self.origin(point), purpose))
    }

    /// The point to which the ground of a key has gone. Drift leaves gaps, so it may be that of a neighbour.
    pub fn point_of(&self, key: u32, is_sea: bool) -> Option<usize> {
        let key = Some(key as usize).filter(|&key| key < self.grid().tile_count())?;
        let find = |origin: usize| {
            self.grid().tiles().find(|&point| self.origin(point) as usize == origin && self.is_ocean(point) == is_sea)
        };
        if self.origin(key) as usize == key && self.is_ocean(key) == is_sea {
            return Some(key);
        }
        find(key).or_else(|| self.grid().neighbors(key).find_map(find))
    }

    /// The key of an area or a line. It is taken from the inside if there is one, since edges change most.
    pub fn key_of(&self, members: &[u32], is_inside: impl Fn(usize) -> bool) -> u32 {
        let points = || members.iter().map(|&point| point as usize);
        let around = |point: usize| self.grid().neighbor_ids(self.origin(point) as usize).iter().copied();
        let inner = points().filter(|&point| is_inside(point)).flat_map(around).min_by_key(|&key| self.bits(key, 0));
        inner.or_else(|| points().map(|point| self.origin(point)).min_by_key(|&key| self.bits(key, 0))).unwrap_or(0)
    }

    pub fn steradians(&self, members: &[u32]) -> f32 {
        members.iter().map(|&point| self.grid().areas()[point as usize]).sum()
    }

    /// A place that covers some points, and is sited on one of them. `depths` tells how far inside each lies.
    pub fn area(&self, kind: PlaceKind, members: Vec<u32>, site: usize, depths: &[f32]) -> Place {
        let key = self.key_of(&members, |point| depths[point] > 1.6 * self.grid().spacing());
        let (steradians, radius) = (self.steradians(&members), self.points().settings.radius);
        Place {
            area: Some(rounded(f64::from(steradians) * radius * radius)),
            reach: (steradians / std::f32::consts::PI).sqrt(),
            members,
            ..Place::new(kind, key, self.at(site), 0)
        }
    }

    /// A place that runs along a path, and is sited halfway.
    pub fn line(&self, kind: PlaceKind, key: u32, path: Vec<Vec3>, rank: u8) -> Place {
        let (radians, halfway) = (length(&path), path[path.len() / 2]);
        Place {
            length: Some(rounded(f64::from(radians) * self.points().settings.radius)),
            reach: 0.5 * radians,
            path,
            ..Place::new(kind, key, halfway, rank)
        }
    }

    /// The connected groups of the points that pass a test.
    pub fn groups(&self, holds: &[bool]) -> Vec<Vec<u32>> {
        let (mut visits, mut is_taken, mut groups) = (Visits::new(self.grid()), vec![false; holds.len()], Vec::new());
        for start in self.grid().tiles().filter(|&point| holds[point]) {
            let mut group = Vec::new();
            visits.flood(self.grid(), start, |point| {
                let is_new = holds[point] && !std::mem::replace(&mut is_taken[point], true);
                group.extend(is_new.then_some(point as u32));
                is_new
            });
            groups.extend((!group.is_empty()).then_some(group));
        }
        groups
    }

    /// The distance to the nearest point that outdoes this one, or `farthest` if none within that does.
    pub fn isolation(&self, point: usize, farthest: f32, visits: &mut Visits, outdoes: impl Fn(usize) -> bool) -> f32 {
        let mut nearest = farthest;
        visits.flood(self.grid(), point, |other| {
            let apart = self.at(other).distance(self.at(point));
            if outdoes(other) && apart < nearest {
                nearest = apart;
            }
            apart < nearest
        });
        nearest
    }
}

pub fn length(path: &[Vec3]) -> f32 {
    path.windows(2).map(|step| step[0].distance(step[1])).sum()
}

/// The points that each of so many owners has.
pub fn members(owners: &[u32], count: usize) -> Vec<Vec<u32>> {
    let mut members = vec![Vec::new(); count];
    for (point, &owner) in owners.iter().enumerate().filter(|(_, owner)| **owner != NO_TILE) {
        members[owner as usize].push(point as u32);
    }
    members
}

/// The member for which a value is greatest.
pub fn best(members: &[u32], value: impl Fn(usize) -> f32) -> usize {
    let points = members.iter().map(|&point| point as usize);
    points.max_by(|&one, &other| value(one).total_cmp(&value(other))).unwrap_or(0)
}

/// The rank of a figure: `first` if it passes the first of some falling limits, and one more for each that it does not.
pub fn rank(first: u8, limits: &[f32], figure: f32) -> u8 {
    first + limits.iter().filter(|&&limit| figure < limit).count() as u8
}

/// Each tile's distance to the nearest one of another label, or to the rim. A wave from each edge carries its source inward.
/// Tiles with the label `none` are not measured, and get 0.
pub fn depths<Label: PartialEq>(grid: &Grid, labels: &[Label], none: Label) -> Vec<f32> {
    let (mut depths, mut sources, mut wave) = (vec![0.0; labels.len()], grid.centers().to_vec(), VecDeque::new());
    for tile in grid.tiles().filter(|&tile| labels[tile] != none) {
        depths[tile] = 2.0;
        let outside = grid.neighbors(tile).find(|&next| labels[next] != labels[tile]);
        if outside.is_some() || grid.is_rim(tile) {
            sources[tile] = grid.center(outside.unwrap_or(tile));
            depths[tile] = sources[tile].distance(grid.center(tile));
            wave.push_back(tile);
        }
    }
    while let Some(tile) = wave.pop_front() {
        for next in grid.neighbors(tile).filter(|&next| labels[next] == labels[tile]) {
            let depth = sources[tile].distance(grid.center(next));
            if depth < 0.98 * depths[next] {
                (depths[next], sources[next]) = (depth, sources[tile]);
                wave.push_back(next);
            }
        }
    }
    depths
}

/// Floods that cost only what they visit.
pub struct Visits {
    /// The number of the last flood that reached each tile.
    reached: Vec<u32>,
    floods: u32,
    waiting: VecDeque<usize>,
}

impl Visits {
    pub fn new(grid: &Grid) -> Self {
        Self { reached: vec![0; grid.tile_count()], floods: 0, waiting: VecDeque::new() }
    }

    /// Visits tiles in rings around a start. It goes on past those for which `visit` is true.
    pub fn flood(&mut self, grid: &Grid, start: usize, mut visit: impl FnMut(usize) -> bool) {
        self.floods += 1;
        self.reached[start] = self.floods;
        self.waiting.push_back(start);
        while let Some(tile) = self.waiting.pop_front() {
            if visit(tile) {
                let is_new = |&next: &usize| std::mem::replace(&mut self.reached[next], self.floods) != self.floods;
                self.waiting.extend(grid.neighbors(tile).filter(is_new));
            }
        }
    }
}
