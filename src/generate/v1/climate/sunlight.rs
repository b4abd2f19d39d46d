//! Sunlight by latitude and season, on a circular orbit, as a share of the global mean.
//!
//! A day's sunlight follows from the latitude and the sun's height. Twelve months of it are reduced to a mean and two
//! sine waves, yearly and half-yearly. A surface that is slow to warm feels those waves late, which is only a shift of
//! their phase.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec4};

use crate::planet::climate::sun_height;

/// Months that land lags the sun. The sea lags a month more.
pub const LAND_LAG: f32 = 0.85;
const STEP_DEGREES: f32 = 2.0;

/// A latitude's sunlight: the mean, and the waves that come once and twice a year.
#[derive(Clone, Copy)]
struct Year {
    mean: f32,
    waves: [Vec2; 2],
}

pub struct Sunlight(Vec<Year>);

/// Turns the two yearly waves into seasons, as felt by a surface that lags behind them.
pub struct Lag([[Vec4; 2]; 2]);

impl Lag {
    pub fn months(lag: f32) -> Self {
        Self([1.0, 2.0].map(|cycles| {
            let angle = Vec4::new(0.0, 3.0, 6.0, 9.0).map(|month| (month - lag) * cycles * TAU / 12.0);
            // A surface that is slow to warm follows the faster wave only half as well.
            [angle.map(libm::cosf) / cycles, angle.map(libm::sinf) / cycles]
        }))
    }
}

fn daily(lat: f32, sun_sine: f32) -> f32 {
    let (sine, cosine) = libm::sincosf(lat);
    let (overhead, slanting) = (sine * sun_sine, cosine.max(0.0) * (1.0 - sun_sine * sun_sine).max(0.0).sqrt());
    let half_day = libm::acosf((-overhead / slanting.max(1e-6)).clamp(-1.0, 1.0));
    4.0 / PI * (half_day * overhead + slanting * libm::sinf(half_day))
}

impl Sunlight {
    pub fn new(tilt_degrees: f32) -> Self {
        let months: [(f32, [Vec2; 2]); 12] = std::array::from_fn(|month| {
            let phase = |cycles: f32| libm::sincosf(cycles * month as f32 * TAU / 12.0);
            (sun_height(tilt_degrees, month as f32), [phase(1.0), phase(2.0)].map(|(sin, cos)| Vec2::new(cos, sin)))
        });
        let year = |row: u32| {
            let mut year = Year { mean: 0.0, waves: [Vec2::ZERO; 2] };
            for (sun_sine, phases) in months {
                let light = daily((row as f32 * STEP_DEGREES - 90.0).to_radians(), sun_sine);
                year.mean += light / 12.0;
                (0..2).for_each(|wave| year.waves[wave] += phases[wave] * (light / 6.0));
            }
            year
        };
        Self((0..=(180.0 / STEP_DEGREES) as u32).map(year).collect())
    }

    fn between<T>(&self, lat: f32, value: impl Fn(&Year) -> T) -> T
    where
        T: std::ops::Add<Output = T> + std::ops::Mul<f32, Output = T>,
    {
        let position = (lat + 90.0) / STEP_DEGREES;
        let row = (position as usize).min(self.0.len() - 2);
        let share = position - row as f32;
        value(&self.0[row]) * (1.0 - share) + value(&self.0[row + 1]) * share
    }

    pub fn mean(&self, lat: f32) -> f32 {
        self.between(lat, |year| year.mean)
    }

    /// Each season's difference from the mean.
    pub fn season(&self, lat: f32, lag: &Lag) -> Vec4 {
        let wave = |year: &Year, wave: usize| lag.0[wave][0] * year.waves[wave].x + lag.0[wave][1] * year.waves[wave].y;
        self.between(lat, |year| wave(year, 0) + wave(year, 1))
    }
}
