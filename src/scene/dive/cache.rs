//! The pages that a view has. There is room for only so many, and the one that has gone unseen the longest gives way.

use glam::{Vec2, Vec3};

use super::choosing::PAGE_CELLS;
use crate::base::math::cube;
use crate::base::math::lerp;
use crate::base::math::square::Square;
use crate::dive::{CELLS, DEEPEST_LEVEL, NODES, Page, Tree};
use crate::map::layers::Coloring;

const FADE_MS: f32 = 280.0;
/// Vertices along a page.
const SIDE: usize = PAGE_CELLS + 1;

/// A page whose texels are on the GPU.
pub(super) struct Slot {
    pub square: Square,
    /// What it was painted for.
    pub coloring: Coloring,
    /// From 0 to 1: how far it has faded in.
    pub shown: f32,
    pub last_seen: u64,
    /// At the vertices that it is drawn with.
    heights_m: Vec<f32>,
    pub range_m: (f32, f32),
    pub trees: Vec<Tree>,
}

#[derive(Default)]
pub struct Dive {
    /// Each one's index is its layer in the GPU's textures.
    pub(super) slots: Vec<Slot>,
    /// How many there may be. That follows the size of the view, and only grows.
    pub capacity: usize,
    /// Pages that are coarser would show no more than the atlas.
    pub(super) first_level: u32,
    /// What the last frame lacked, most needed first.
    pub wanted: Vec<Square>,
    /// How many times coarser than its pixels the last frame was.
    pub(super) coarser: f32,
    pub(super) frame: u64,
}

impl Dive {
    pub(super) fn find(&self, square: Square) -> Option<usize> {
        self.slots.iter().position(|slot| slot.square == square)
    }

    /// Keeps a page. Returns the layer that its texels belong in, or none if every other page is still in use.
    pub fn add(&mut self, square: Square, coloring: Coloring, page: &Page) -> Option<usize> {
        self.wanted.retain(|&wanted| wanted != square);
        let heights_m: Vec<f32> =
            (0..SIDE * SIDE).map(|vertex| height_at(page, vertex % SIDE, vertex / SIDE)).collect();
        let range_m = heights_m.iter().fold((f32::MAX, f32::MIN), |(low, high), &m| (low.min(m), high.max(m)));
        let mut slot =
            Slot { square, coloring, shown: 0.0, last_seen: self.frame, heights_m, range_m, trees: page.trees.clone() };
        let index = match self.find(square) {
            Some(repainted) => {
                slot.shown = self.slots[repainted].shown;
                repainted
            }
            None if self.slots.len() < self.capacity => {
                self.slots.push(slot);
                return Some(self.slots.len() - 1);
            }
            // A page is seen whenever its children are, and among equals the finest goes first. So no page outlasts its parent.
            None => (0..self.slots.len())
                .filter(|&index| self.slots[index].last_seen < self.frame)
                .min_by_key(|&index| (self.slots[index].last_seen, DEEPEST_LEVEL - self.slots[index].square.level))?,
        };
        self.slots[index] = slot;
        Some(index)
    }

    /// Fades pages in by some milliseconds, each once its parent is whole. Tells whether any was still to fade.
    pub fn fade(&mut self, ms: f32) -> bool {
        let mut has_faded = false;
        for level in self.first_level..=DEEPEST_LEVEL {
            for index in 0..self.slots.len() {
                let Slot { square, shown, .. } = self.slots[index];
                if square.level != level || shown == 1.0 {
                    continue;
                }
                let parent = (level > self.first_level).then(|| self.find(square.parent())).flatten();
                if parent.is_none_or(|parent| self.slots[parent].shown == 1.0) {
                    self.slots[index].shown = (shown + ms / FADE_MS).min(1.0);
                    has_faded = true;
                }
            }
        }
        has_faded
    }

    /// The height that is drawn in the direction of a unit vector, given the atlas's there and that of a metre.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_dive_height"))]
    pub(super) fn height(&self, point: Vec3, mut height: f32, metre: f32) -> f32 {
        let (face, u, v) = cube::project(point);
        for level in self.first_level..=DEEPEST_LEVEL {
            let at = Vec2::new(u, v).clamp(Vec2::ZERO, Vec2::splat(0.999_999_9)) * (1 << level) as f32;
            let Some(index) = self.find(Square { face, level, x: at.x as usize, y: at.y as usize }) else { break };
            height = lerp(height, self.slots[index].height_m(at.fract()) * metre, self.slots[index].shown);
        }
        height
    }
}

impl Slot {
    /// The height of its triangles at shares of the way across it.
    pub fn height_m(&self, share: Vec2) -> f32 {
        let at = share.min(Vec2::splat(0.9999)) * PAGE_CELLS as f32;
        let (first, Vec2 { x, y }) = (at.y as usize * SIDE + at.x as usize, at.fract());
        let [near, right, below, far] = [0, 1, SIDE, SIDE + 1].map(|offset| self.heights_m[first + offset]);
        if x + y < 1.0 {
            near + (right - near) * x + (below - near) * y
        } else {
            far + (below - far) * (1.0 - x) + (right - far) * (1.0 - y)
        }
    }
}

/// What the GPU reads between the texels, at one of a page's vertices.
fn height_at(page: &Page, x: usize, y: usize) -> f32 {
    let at = (Vec2::new(x as f32, y as f32) * (CELLS as f32 / PAGE_CELLS as f32)).min(Vec2::splat(CELLS as f32 - 1e-3));
    let along = |first: usize| lerp(page.relief[first][0], page.relief[first + 1][0], at.x.fract());
    let first = at.y as usize * NODES + at.x as usize;
    lerp(along(first), along(first + NODES), at.y.fract())
}
