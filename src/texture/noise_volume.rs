//! Smooth, tiling 3D noise in four channels, which shaders read far faster than they could compute it.

use crate::base::math::random::scramble;

pub const SIZE: usize = 64;
/// Texels from one random value to the next.
const CELL: usize = 4;
/// A cubic B-spline's weights at each texel of a cell, in 384ths.
const WEIGHTS: [[i32; 4]; CELL] = [[64, 256, 64, 0], [27, 235, 121, 1], [8, 184, 184, 8], [1, 121, 235, 27]];

pub fn texels() -> Vec<[u8; 4]> {
    const CELLS: usize = SIZE / CELL;
    let random = |cell: u32| scramble(cell + 1).to_le_bytes().map(|byte| (i32::from(byte) - 128) * 16);
    let mut values: Vec<[i32; 4]> = (0..(CELLS * CELLS * CELLS) as u32).map(random).collect();
    // Each round stretches the fastest axis and makes it the slowest.
    for _ in 0..3 {
        let mut stretched = Vec::with_capacity(values.len() * CELL);
        for texel in 0..SIZE {
            stretched.extend(values.chunks_exact(CELLS).map(|row| {
                let term =
                    |i: usize, channel: usize| row[(texel / CELL + i) % CELLS][channel] * WEIGHTS[texel % CELL][i];
                [0, 1, 2, 3].map(|c| (term(0, c) + term(1, c) + term(2, c) + term(3, c)) / 384)
            }));
        }
        values = stretched;
    }
    // Smoothing shrank the range; this stretches it back.
    values.into_iter().map(|texel| texel.map(|value| (128 + value / 9).clamp(0, 255) as u8)).collect()
}
