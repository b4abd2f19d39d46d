//! Growing plates from random starting cells.
//!
//! All plates flood outward at once, by Dijkstra's algorithm, and a cell goes to the first that arrives. Each plate has
//! a pace of its own, so their sizes differ, and noise makes some ground slow, so their edges curve. Jagged cells are
//! then smoothed away, and a plate that has been cut in two keeps its larger piece.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec3;

use crate::base::math::fractal::Fractal;
use crate::base::math::random::Stream;
use crate::grid::Grid;

const UNCLAIMED: u8 = u8::MAX;

/// Each cell's plate, and each plate's starting point.
pub fn flood(grid: &Grid, count: usize, stream: &mut Stream) -> (Vec<u8>, Vec<Vec3>) {
    let starts = starting_cells(grid, count, stream);
    let slowness: Vec<f32> = starts.iter().map(|_| libm::expf(stream.between(-0.33, 0.33))).collect();
    // Fronts race through easy ground and stall in hard ground, which warps them.
    let noise = Fractal::new(stream, 4.0, 2, 0.6);
    let hardness: Vec<f32> = grid.centers().iter().map(|&at| libm::expf(2.2 * noise.at(at))).collect();

    let mut plate = vec![UNCLAIMED; grid.tile_count()];
    let mut arrival = vec![u32::MAX; grid.tile_count()];
    let mut front = BinaryHeap::new();
    for (index, &start) in starts.iter().enumerate() {
        // Every plate starts with a ring of cells, so none can be squeezed to nothing.
        for cell in grid.neighbors(start).chain([start]) {
            (plate[cell], arrival[cell]) = (index as u8, 0);
            front.push(Reverse(cell as u64));
        }
    }
    while let Some(Reverse(entry)) = front.pop() {
        let (time, cell) = ((entry >> 32) as u32, entry as u32 as usize);
        if time > arrival[cell] {
            continue;
        }
        for next in grid.neighbors(cell) {
            let time = time + 1 + (1000.0 * hardness[next] * slowness[plate[cell] as usize]) as u32;
            if time < arrival[next] {
                (plate[next], arrival[next]) = (plate[cell], time);
                front.push(Reverse(u64::from(time) << 32 | next as u64));
            }
        }
    }

    for _ in 0..2 {
        smooth_edges(grid, &mut plate, |cell| arrival[cell] == 0);
    }
    give_away_orphans(grid, &mut plate);
    (plate, starts.iter().map(|&cell| grid.center(cell)).collect())
}

/// Random cells, never close enough for their first rings to touch.
fn starting_cells(grid: &Grid, count: usize, stream: &mut Stream) -> Vec<usize> {
    let gap = (1.5 / (count as f32).sqrt()).max(4.5 * grid.spacing());
    let mut starts: Vec<usize> = Vec::new();
    while starts.len() < count {
        let cell = grid.nearest(stream.direction());
        if starts.iter().all(|&other| grid.center(other).distance(grid.center(cell)) > gap) {
            starts.push(cell);
        }
    }
    starts
}

/// A cell that is mostly surrounded by one other plate joins it.
fn smooth_edges(grid: &Grid, plate: &mut [u8], pinned: impl Fn(usize) -> bool) {
    for cell in grid.tiles().filter(|&cell| !pinned(cell)) {
        let around = grid.neighbors(cell).map(|neighbor| plate[neighbor]);
        let outnumbers = |other: &u8| *other != plate[cell] && around.clone().filter(|each| each == other).count() >= 4;
        if let Some(other) = around.clone().find(outnumbers) {
            plate[cell] = other;
        }
    }
}

/// Leaves each plate only its largest piece. The other pieces go to the plates around them.
pub fn give_away_orphans(grid: &Grid, plate: &mut [u8]) {
    let pieces = grid.components(plate);
    let mut largest = [None; 256];
    for (piece, &tile) in pieces.examples.iter().enumerate() {
        let best = &mut largest[plate[tile] as usize];
        if best.is_none_or(|best: usize| pieces.areas[piece] > pieces.areas[best]) {
            *best = Some(piece);
        }
    }
    let mut orphans: Vec<usize> =
        grid.tiles().filter(|&tile| largest[plate[tile] as usize] != Some(pieces.of_tile[tile] as usize)).collect();
    orphans.iter().for_each(|&tile| plate[tile] = UNCLAIMED);
    while !orphans.is_empty() {
        orphans.retain(|&tile| {
            let adopter = grid.neighbors(tile).map(|neighbor| plate[neighbor]).find(|&other| other != UNCLAIMED);
            plate[tile] = adopter.unwrap_or(UNCLAIMED);
            adopter.is_none()
        });
    }
}
