//! From four solved seasons to twelve months.

use glam::{Vec4, Vec4Swizzles};
use serde::Serialize;

use super::annual;

/// Mid January, April, July and October at one place.
#[derive(Clone, Copy)]
pub struct Seasons {
    /// °C.
    pub temperature: Vec4,
    /// mm a month.
    pub precipitation: Vec4,
}

/// A year at one place, January first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Months {
    /// Each month's mean, in °C.
    pub temperature: [f32; 12],
    /// Each month's rain and snow, in mm of water.
    pub precipitation: [f32; 12],
}

/// The value one month after each season, and two months after: sine waves through the four seasons.
#[inline]
fn smooth_steps(seasons: Vec4) -> [Vec4; 3] {
    let (next, opposite, last) = (seasons.yzwx(), seasons.zwxy(), seasons.wxyz());
    let weights = [0.808_012_7, 0.375, -0.058_012_7, -0.125];
    let mix = |[a, b, c, d]: [Vec4; 4]| a * weights[0] + b * weights[1] + c * weights[2] + d * weights[3];
    [seasons, mix([seasons, next, opposite, last]), mix([next, seasons, last, opposite])]
}

/// As [`smooth_steps`], but never outside the seasons' own range, so that rain stays above zero.
#[inline]
fn bounded_steps(seasons: Vec4) -> [Vec4; 3] {
    let next = seasons.yzwx();
    [seasons, seasons * 0.72 + next * 0.28, seasons * 0.28 + next * 0.72]
}

/// A smoothly varying quantity in a month from 0 for January, or its mean for the year.
#[inline]
pub(super) fn smooth_value(seasons: Vec4, month: Option<usize>) -> f32 {
    month.map_or(annual(seasons), |month| smooth_steps(seasons)[month % 3][month / 3])
}

impl Seasons {
    /// °C.
    #[inline]
    pub fn mean_temperature(&self) -> f32 {
        annual(self.temperature)
    }

    /// mm a year.
    #[inline]
    pub fn yearly_precipitation(&self) -> f32 {
        annual(self.precipitation) * 12.0
    }

    #[inline]
    pub fn months(&self) -> Months {
        let spread = |steps: [Vec4; 3]| {
            let steps = steps.map(|step| step.to_array());
            std::array::from_fn(|month| steps[month % 3][month / 3])
        };
        Months {
            temperature: spread(smooth_steps(self.temperature)),
            precipitation: spread(bounded_steps(self.precipitation)),
        }
    }
}
