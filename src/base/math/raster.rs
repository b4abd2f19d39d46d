//! Smooth fields over the sphere, sampled in constant time.
//!
//! A raster is a slice of values at the nodes of a cube-sphere lattice. Nodes on a face's edge repeat on the next
//! face, so interpolation is continuous and never leaves its face.

use std::ops::{Add, Mul, Sub};

use glam::Vec3;

use super::cube;

/// A lattice with `CELLS` cells along the side of each face.
pub struct Lattice<const CELLS: usize>;

/// The four nodes around a point, found once and used for any raster on the same lattice.
#[derive(Clone, Copy)]
pub struct Footprint {
    first: usize,
    row: usize,
    across: f32,
    down: f32,
}

impl<const CELLS: usize> Lattice<CELLS> {
    const ROW: usize = CELLS + 1;

    /// Where each node lies, in raster order.
    pub fn nodes() -> impl ExactSizeIterator<Item = Vec3> {
        let share = |node: usize| node as f32 / CELLS as f32;
        (0..6 * Self::ROW * Self::ROW).map(move |index| {
            cube::direction(
                index / (Self::ROW * Self::ROW),
                share(index % Self::ROW),
                share(index / Self::ROW % Self::ROW),
            )
        })
    }

    /// The nodes around a direction, which need not have unit length.
    #[inline]
    pub fn footprint(point: Vec3) -> Footprint {
        let (face, u, v) = cube::project(point);
        let (x, y) = (u * CELLS as f32, v * CELLS as f32);
        let (column, row) = ((x as usize).min(CELLS - 1), (y as usize).min(CELLS - 1));
        Footprint {
            first: (face * Self::ROW + row) * Self::ROW + column,
            row: Self::ROW,
            across: x - column as f32,
            down: y - row as f32,
        }
    }
}

impl Footprint {
    #[inline(always)]
    pub fn sample<T>(self, raster: &[T]) -> T
    where
        T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
    {
        let (upper, lower) = (&raster[self.first..self.first + 2], &raster[self.first + self.row..][..2]);
        let top = upper[0] + (upper[1] - upper[0]) * self.across;
        top + (lower[0] + (lower[1] - lower[0]) * self.across - top) * self.down
    }
}
