//! The ground that animals can walk on: groups of tiles, fenced by water, rivers and cliffs.

use glam::Vec3;

use crate::base::math::random::Stream;
use crate::planet::Planet;

/// The tallest step that an animal climbs at the default detail, in metres.
const TALLEST_STEP_M: f32 = 420.0;
/// How far a body's middle stays from a fence, in tile widths.
const FENCE_GAP: f32 = 0.14;

#[derive(Clone, Copy)]
pub struct Side {
    pub corner: Vec3,
    pub inward: Vec3,
    /// The cell across it, unless it is a fence.
    pub across: Option<usize>,
}

pub struct Cell {
    pub tile: usize,
    pub group: usize,
    pub center: Vec3,
    pub sides: Vec<Side>,
}

pub struct Territory {
    pub cells: Vec<Cell>,
    /// Each group's cells, which lie together in `cells`.
    pub groups: Vec<std::ops::Range<usize>>,
    /// A tile's width in radians, which is the unit of every length in an ecosystem.
    pub unit: f32,
    /// One more than each tile's cell, or 0.
    cell_of: Vec<u32>,
    tallest_step: f32,
}

impl Territory {
    pub fn new(planet: &Planet) -> Self {
        let spacing = planet.grid.spacing();
        Self {
            cells: Vec::new(),
            groups: Vec::new(),
            unit: spacing.min(0.2),
            cell_of: vec![0; planet.tile_count()],
            tallest_step: TALLEST_STEP_M * libm::powf(spacing / 0.03, 0.55),
        }
    }

    #[inline]
    pub fn cell_of(&self, tile: usize) -> Option<usize> {
        (self.cell_of[tile] as usize).checked_sub(1)
    }

    fn climbable(&self, planet: &Planet, from: usize, to: usize) -> bool {
        (planet.elevation[from] - planet.elevation[to]).abs() <= self.tallest_step
    }

    /// Up to `most` free, fitting tiles that can be walked to from `start`, nearest first.
    pub fn spread(&self, planet: &Planet, start: usize, most: usize, fits: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let (mut tiles, mut done) = (vec![start], 0);
        while let Some(&tile) = tiles.get(done) {
            for next in planet.grid.neighbors(tile) {
                let free = tiles.len() < most && self.cell_of[next] == 0 && !tiles.contains(&next);
                if free && fits(next) && self.climbable(planet, tile, next) {
                    tiles.push(next);
                }
            }
            done += 1;
        }
        tiles
    }

    pub fn add_group(&mut self, planet: &Planet, tiles: &[usize]) {
        let cells = self.cells.len()..self.cells.len() + tiles.len();
        tiles.iter().zip(cells.clone()).for_each(|(&tile, cell)| self.cell_of[tile] = cell as u32 + 1);
        for &tile in tiles {
            let side = |(from, to, next): (Vec3, Vec3, usize)| Side {
                corner: from,
                inward: (to - from).cross(from).normalize(),
                across: self
                    .cell_of(next)
                    .filter(|cell| next != tile && cells.contains(cell) && self.climbable(planet, tile, next)),
            };
            let sides = planet.grid.sides(tile).map(side).collect();
            self.cells.push(Cell { tile, group: self.groups.len(), center: planet.grid.center(tile), sides });
        }
        self.groups.push(cells);
    }

    /// A cell and those that can be stepped into from it.
    #[inline]
    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::once(cell).chain(self.cells[cell].sides.iter().filter_map(|side| side.across))
    }

    /// A random point well inside a cell.
    pub fn spot(&self, cell: usize, stream: &mut Stream) -> Vec3 {
        let Cell { center, sides, .. } = &self.cells[cell];
        let side = stream.below(sides.len());
        let rim = sides[side].corner.lerp(sides[(side + 1) % sides.len()].corner, stream.unit());
        center.lerp(rim, 0.74 * stream.unit().sqrt()).normalize()
    }

    /// Where a short step from `cell` to a point ends once it has slid along any fence, unless that is nowhere.
    #[inline]
    pub fn step(&self, mut cell: usize, mut to: Vec3) -> Option<(usize, Vec3)> {
        for _ in 0..3 {
            let sides = &self.cells[cell].sides;
            for fence in sides.iter().filter(|side| side.across.is_none()) {
                to += fence.inward * (FENCE_GAP * self.unit - fence.inward.dot(to - fence.corner)).max(0.0);
            }
            match sides.iter().find(|side| side.inward.dot(to - side.corner) < 0.0) {
                Some(crossed) => cell = crossed.across?,
                None => return Some((cell, to.normalize())),
            }
        }
        None
    }
}

/// Who is in each cell or in one next to it, so that a search for neighbours reads one short list.
pub struct Residents(Vec<Vec<usize>>);

impl Residents {
    pub fn new(territory: &Territory) -> Self {
        Self(vec![Vec::new(); territory.cells.len()])
    }

    pub fn enter(&mut self, territory: &Territory, cell: usize, id: usize) {
        territory.around(cell).for_each(|cell| self.0[cell].push(id));
    }

    pub fn leave(&mut self, territory: &Territory, cell: usize, id: usize) {
        territory.around(cell).for_each(|cell| self.0[cell].retain(|&other| other != id));
    }

    #[inline]
    pub fn near(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.0[cell].iter().copied()
    }
}
