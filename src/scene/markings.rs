//! What a host lays over a planet: colours on tiles, a path, a maze, and a pawn.

use glam::Vec3;

use super::instances::Batcher;
use super::{Instance, Paint, Scene};
use crate::base::math::east_north;
use crate::geometry::models::Models;
use crate::map::look::Look;
use crate::travel::Maze;

const PATH: u32 = 0xff5a36;
const WALL: u32 = 0x8492b4;
const PAWN: u32 = 0xffc247;
const START: u32 = 0x35e0ff;
const EXIT: u32 = 0xffffff;
/// A path is drawn as if tiles were at least this many pixels wide, so that it shows from orbit.
const LEAST_PIXELS: f32 = 22.0;

#[derive(Default)]
pub struct Markings {
    /// sRGB and opacity for each tile, and for each texel of the atlas; both empty if no tile has any.
    pub tints: Vec<[u8; 4]>,
    pub tint_texels: Vec<[u8; 4]>,
    pub version: u32,
    pub path: Vec<u32>,
    /// The ends of each wall, and the tiles on its two sides.
    walls: Vec<(Vec3, Vec3, [usize; 2])>,
    /// The maze's start and exit.
    maze_ends: [Option<usize>; 2],
    pub pawn: Option<usize>,
}

impl Markings {
    /// Whether there is more to draw than colours.
    pub fn has_models(&self) -> bool {
        self.has_maze() || !self.path.is_empty() || self.pawn.is_some()
    }

    pub fn has_maze(&self) -> bool {
        !self.walls.is_empty()
    }

    /// Whether a tile's colour hides what stands on it.
    #[inline]
    pub fn hides(&self, tile: usize) -> bool {
        self.tints.get(tile).is_some_and(|tint| tint[3] > 215)
    }
}

impl Scene {
    /// Takes a colour for every tile, or none at all.
    pub fn set_tints(&mut self, tints: &[[u8; 4]]) {
        let markings = &mut self.markings;
        markings.tints = tints.to_vec();
        markings.tint_texels.clear();
        if !tints.is_empty() {
            markings.tints.resize(self.planet.tile_count().next_multiple_of(Paint::ROW), [0; 4]);
            markings.tint_texels.extend(self.atlas.tiles.iter().map(|&tile| markings.tints[tile as usize]));
        }
        markings.version += 1;
    }

    pub fn set_maze(&mut self, maze: Option<&Maze>) {
        self.markings.walls.clear();
        self.markings.maze_ends = [None; 2];
        let Some(maze) = maze else { return };
        self.markings.maze_ends = [maze.solution.first().copied(), maze.solution.last().copied()];
        for &tile in &maze.tiles {
            for (from, to, next) in self.planet.grid.sides(tile) {
                if (tile <= next || !maze.holds(next)) && !maze.is_open(tile, next) {
                    self.markings.walls.push((from, to, [tile, next]));
                }
            }
        }
    }

    /// `pixel` is the width of a pixel on the ground.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_markings"))]
    pub(super) fn add_markings(&self, look: &Look, models: &Models, pixel: f32, batcher: &mut Batcher) {
        let (grid, markings) = (&self.planet.grid, &self.markings);
        let radius = |tile: usize| 1.0 + self.heights.of(tile) * look.relief as f32;
        let middle = |tile: usize| grid.center(tile) * self.ground_radius(look, grid.center(tile));
        let (tile_width, bold) = (grid.spacing().min(0.2), grid.spacing().min(0.2).max(LEAST_PIXELS * pixel));
        let bar = |from: Vec3, to: Vec3, scale: f32, tint: u32, model| Instance {
            at: from.midpoint(to),
            facing: (to - from).normalize_or(east_north(from).0),
            phase: from.distance(to) / scale,
            scale,
            tint: tint as f32,
            ..Instance::of(model)
        };
        for &(from, to, [a, b]) in
            markings.walls.iter().filter(|(.., [a, b])| !markings.hides(*a) || !markings.hides(*b))
        {
            let radius = radius(a).max(radius(b));
            batcher.push(bar(from * radius, to * radius, tile_width, WALL, &models.wall));
        }
        for step in markings.path.windows(2) {
            let [a, b] = [step[0] as usize, step[1] as usize];
            // It bends over the edge of the higher tile, so as not to cut through it.
            let edge = grid
                .sides(a)
                .find(|side| side.2 == b)
                .map_or(grid.center(a) + grid.center(b), |(from, to, _)| from + to);
            let edge = edge.normalize_or(Vec3::Y);
            let edge = edge * radius(a).max(radius(b)).max(self.ground_radius(look, edge));
            for end in [a, b] {
                batcher.push(bar(middle(end), edge, bold, PATH, &models.ribbon));
            }
        }
        let [from, to] = [markings.path.first(), markings.path.last()].map(|end| end.map(|&tile| tile as usize));
        let pieces = [
            (from.filter(|_| from != markings.maze_ends[0]), PATH, &models.pawn),
            (to.filter(|_| to != markings.maze_ends[1]), PATH, &models.pawn),
            (markings.maze_ends[0], START, &models.start),
            (markings.maze_ends[1], EXIT, &models.flag),
            (markings.pawn, PAWN, &models.pawn),
        ];
        for (tile, tint, model) in pieces {
            if let Some(tile) = tile {
                let (at, facing) = (middle(tile), east_north(grid.center(tile)).0);
                batcher.push(Instance { at, facing, scale: bold, tint: tint as f32, ..Instance::of(model) });
            }
        }
    }
}
