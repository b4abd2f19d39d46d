//! A value through history: kept at steps, and read as a smooth curve.

use std::ops::{Add, Mul};

/// The steps run a little past both ends of `time`, so that the curve has room.
const FIRST_MYR: f32 = -270.0;
const STEPS: usize = 35;
pub const STEP_MYR: f32 = 10.0;

pub fn step_times() -> impl Iterator<Item = f32> {
    (0..STEPS).map(|step| FIRST_MYR + step as f32 * STEP_MYR)
}

#[derive(Clone, Default)]
pub struct Track<T>(Vec<T>);

impl<T: Copy + Add<Output = T> + Mul<f32, Output = T>> Track<T> {
    /// Adds the value at the next of [`step_times`].
    pub fn push(&mut self, value: T) {
        self.0.push(value);
    }

    /// A quadratic B-spline, so that speeds change without a jolt.
    pub fn at(&self, time: f32) -> T {
        let position = ((time - FIRST_MYR) / STEP_MYR).clamp(1.0, (STEPS - 2) as f32);
        let step = (position + 0.5) as usize;
        let offset = position - step as f32;
        let (before, after) = (0.5 * (0.5 - offset) * (0.5 - offset), 0.5 * (0.5 + offset) * (0.5 + offset));
        self.0[step - 1] * before + self.0[step] * (1.0 - before - after) + self.0[step + 1] * after
    }
}
