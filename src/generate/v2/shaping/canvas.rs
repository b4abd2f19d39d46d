//! What strokes have asked for at each place: a raster over the sphere, with nodes about 40 km apart.
//!
//! It is held in square blocks, and only those that a stroke has reached exist. Copies of a canvas share their blocks until
//! one is painted on, so a copy costs next to nothing.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

use crate::base::math::cube;
use crate::planet::Biome;

/// Cells along the side of a block, and blocks along the side of a cube's face.
const CELLS: usize = 16;
const BLOCKS: usize = 16;
const ROW: usize = CELLS + 1;
/// No node is more radians than this from the middle of its block.
pub const BLOCK_RADIUS: f32 = 0.09;
/// A shore has no effect beyond this distance.
pub const FAR_KM: f32 = 600.0;

/// What is wanted at one place. All of it can be blended between nodes.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Wish {
    /// The place lies at least, and at most, so far inland. Offshore they are negative. A land stroke raises both and a sea
    /// stroke lowers both, so the later of two always wins.
    pub least_km: f32,
    pub most_km: f32,
    /// The height of a range before it is cut into ridges, and how far across it the place lies.
    pub range_m: f32,
    pub across_km: f32,
    /// How far the ground has been raised, or lowered if negative.
    pub lift_m: f32,
    /// From 0 to 1: how far land has been drawn toward an even height. The second is that height times the first.
    pub smoothed: f32,
    pub smoothed_m: f32,
    /// Eight numbers blend as two vectors.
    pub padding: f32,
}

impl Wish {
    pub const NONE: Self = Self {
        least_km: -FAR_KM,
        most_km: FAR_KM,
        range_m: 0.0,
        across_km: 0.0,
        lift_m: 0.0,
        smoothed: 0.0,
        smoothed_m: 0.0,
        padding: 0.0,
    };

    /// Land inside a coast that lies so many km away, and sea outside it.
    pub fn of_coast(inland_km: f32) -> Self {
        Self { least_km: inland_km.clamp(-FAR_KM, FAR_KM), ..Self::NONE }
    }

    #[inline(always)]
    pub fn toward(self, other: Self, share: f32) -> Self {
        let (from, to): ([Vec4; 2], [Vec4; 2]) = (bytemuck::cast(self), bytemuck::cast(other));
        bytemuck::cast([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share])
    }
}

#[derive(Clone, Copy)]
pub struct Painted {
    pub biome: Biome,
    /// Whether its brush was so small that a ragged border would carry it away.
    pub is_small: bool,
}

/// The nodes on its edges repeat in the next block.
#[derive(Clone)]
struct Block {
    wishes: [Wish; ROW * ROW],
    biomes: [Option<Painted>; ROW * ROW],
}

/// A block gets a new one each time that it is painted, so two with the same stamp hold the same.
pub type Stamp = u64;

#[derive(Clone)]
pub struct Canvas(Vec<Option<(Stamp, Arc<Block>)>>);

/// The block that holds a place, the first of the four nodes around it, and its shares of the way to the others.
#[inline(always)]
fn cell(at: Vec3) -> (usize, usize, f32, f32) {
    let ((face, u, v), cells) = (cube::project(at), BLOCKS * CELLS);
    let (x, y) = (u * cells as f32, v * cells as f32);
    let (column, row) = ((x as usize).min(cells - 1), (y as usize).min(cells - 1));
    let block = (face * BLOCKS + row / CELLS) * BLOCKS + column / CELLS;
    (block, row % CELLS * ROW + column % CELLS, x - column as f32, y - row as f32)
}

fn direction(block: usize, column: usize, row: usize) -> Vec3 {
    let share = |block: usize, node: usize| (block % BLOCKS * CELLS + node) as f32 / (BLOCKS * CELLS) as f32;
    cube::direction(block / (BLOCKS * BLOCKS), share(block, column), share(block / BLOCKS, row))
}

/// The middle of each block.
pub fn middles() -> &'static [Vec3] {
    static MIDDLES: OnceLock<Vec<Vec3>> = OnceLock::new();
    MIDDLES.get_or_init(|| (0..6 * BLOCKS * BLOCKS).map(|block| direction(block, CELLS / 2, CELLS / 2)).collect())
}

impl Canvas {
    pub fn blank() -> Self {
        Self(vec![None; middles().len()])
    }

    pub fn has(&self, block: usize) -> bool {
        self.0[block].is_some()
    }

    /// Hands over each node of a block, with its place.
    pub fn paint(&mut self, index: usize, mut brush: impl FnMut(Vec3, &mut Wish, &mut Option<Painted>)) {
        static STAMPS: AtomicU64 = AtomicU64::new(0);
        let blank = || (0, Arc::new(Block { wishes: [Wish::NONE; ROW * ROW], biomes: [None; ROW * ROW] }));
        let (stamp, block) = self.0[index].get_or_insert_with(blank);
        *stamp = STAMPS.fetch_add(1, Ordering::Relaxed);
        let block = Arc::make_mut(block);
        for node in 0..ROW * ROW {
            brush(direction(index, node % ROW, node / ROW), &mut block.wishes[node], &mut block.biomes[node]);
        }
        if block.wishes.iter().all(|wish| *wish == Wish::NONE) && block.biomes.iter().all(Option::is_none) {
            self.0[index] = None;
        }
    }

    pub fn stamp(&self, at: Vec3) -> Option<Stamp> {
        self.0[cell(at).0].as_ref().map(|(stamp, _)| *stamp)
    }

    /// Nothing where no stroke has reached.
    pub fn wish(&self, at: Vec3) -> Option<Wish> {
        let (block, first, across, down) = cell(at);
        let (_, block) = self.0[block].as_ref()?;
        let along = |node: usize| block.wishes[node].toward(block.wishes[node + 1], across);
        Some(along(first).toward(along(first + ROW), down)).filter(|wish| *wish != Wish::NONE)
    }

    pub fn biome(&self, at: Vec3) -> Option<Painted> {
        let (block, first, across, down) = cell(at);
        let (_, block) = self.0[block].as_ref()?;
        block.biomes[first + usize::from(across > 0.5) + ROW * usize::from(down > 0.5)]
    }
}
