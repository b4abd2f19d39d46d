//! Lines of points, on the globe or on a sheet.

use std::ops::{Add, Mul};

pub trait Point: Copy + Add<Output = Self> + Mul<f32, Output = Self> {
    fn apart(self, other: Self) -> f32;
}

impl Point for glam::Vec2 {
    fn apart(self, other: Self) -> f32 {
        self.distance(other)
    }
}

impl Point for glam::Vec3 {
    fn apart(self, other: Self) -> f32 {
        self.distance(other)
    }
}

/// The point that lies some distance along a line from one of its points, or else its end.
pub fn walk<P: Point>(line: &[P], start: usize, distance: f32) -> P {
    let (mut index, mut left) = (start, distance.abs());
    while let Some(next) = index.checked_add_signed(distance.signum() as isize).filter(|&next| next < line.len()) {
        let step = line[index].apart(line[next]);
        if step > left {
            return line[index] * (1.0 - left / step) + line[next] * (left / step);
        }
        (index, left) = (next, left - step);
    }
    line[index]
}

/// Cuts every corner of a line, and keeps its ends (Chaikin 1974).
pub fn rounded<P: Point>(line: &[P]) -> Vec<P> {
    let cuts = line.windows(2).flat_map(|step| [step[0] * 0.75 + step[1] * 0.25, step[0] * 0.25 + step[1] * 0.75]);
    line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
}

/// Moves each point but the ends toward its neighbours, so many times.
pub fn relaxed<P: Point>(line: &[P], rounds: usize) -> Vec<P> {
    let mut line = line.to_vec();
    for _ in 0..rounds {
        let before = line.clone();
        for (point, around) in line.iter_mut().skip(1).zip(before.windows(3)) {
            *point = (around[0] + around[2]) * 0.25 + around[1] * 0.5;
        }
    }
    line
}
