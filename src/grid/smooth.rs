//! Blurring a field of tiles.

use std::ops::{Add, Mul};

use super::Grid;

impl Grid {
    /// Replaces each value by the mean of itself and its neighbours, `rounds` times.
    pub(crate) fn smooth<T>(&self, mut values: Vec<T>, rounds: u32) -> Vec<T>
    where
        T: Copy + Add<Output = T> + Mul<f32, Output = T>,
    {
        let mut next = values.clone();
        for _ in 0..rounds {
            for (tile, mean) in next.iter_mut().enumerate() {
                let ring = self.neighbors(tile);
                let share = 1.0 / (ring.len() + 1) as f32;
                *mean = ring.fold(values[tile], |sum, neighbor| sum + values[neighbor]) * share;
            }
            std::mem::swap(&mut values, &mut next);
        }
        values
    }
}
