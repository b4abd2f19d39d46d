//! Temperature and rain through the year.
//!
//! The atmosphere is solved on a fixed coarse grid for four seasons at once, one to a SIMD lane: mid January, April,
//! July and October. Ranges then cast their rain shadows on a finer raster, and each tile reads that at its own height.

mod atmosphere;
mod cells;
mod constants;
mod geography;
mod koppen;
mod months;
mod ocean;
mod rain;
mod sunlight;
mod transport;
mod trial;
mod v1;
mod wind;

use glam::{Vec2, Vec3, Vec4};

pub(crate) use atmosphere::Atmosphere;
pub use constants::{BOUNDS, Bounds, Constants};
pub(crate) use geography::Geography;
pub use koppen::Koppen;
pub use months::Months;
pub(crate) use months::Seasons;
pub(crate) use sunlight::sun_height;
pub use trial::Trial;
pub use v1::V1;

use crate::math::raster::Lattice;

/// About 220 km between nodes.
type Nodes = Lattice<48>;
type FlowNodes = Lattice<20>;

/// Sea water freezes below this many °C.
pub const SEA_FREEZES: f32 = -1.8;
/// Share more rain for each km that a tile stands above the country around it.
const SUMMIT_RAIN: f32 = 0.18;

/// A planet's climate, as smooth fields that any point can read.
#[derive(Clone, Default)]
pub(crate) struct Climate {
    /// °C at sea level.
    temperature: Vec<Vec4>,
    /// mm a month.
    precipitation: Vec<Vec4>,
    /// The height in km that `precipitation` was worked out for.
    height: Vec<f32>,
    /// °C a km; one value, kept as a column so that it travels with the rest.
    lapse_rate: Vec<f32>,
    wind_east: Vec<Vec4>,
    wind_north: Vec<Vec4>,
    current: Vec<Vec2>,
}

impl Climate {
    /// The seasons at a point whose surface is `metres` high.
    #[inline(always)]
    pub fn seasons(&self, point: Vec3, metres: f32) -> Seasons {
        let footprint = Nodes::footprint(point);
        let km = metres * 1e-3;
        let summit = (1.0 + SUMMIT_RAIN * (km - footprint.sample(&self.height))).clamp(0.6, 1.6);
        Seasons {
            temperature: footprint.sample(&self.temperature) - self.lapse_rate[0] * km,
            precipitation: footprint.sample(&self.precipitation) * summit,
        }
    }

    /// The wind in m/s toward the east and north, in a month from 0 for January.
    pub fn wind(&self, point: Vec3, month: Option<usize>) -> Vec2 {
        let footprint = FlowNodes::footprint(point);
        let part = |field: &[Vec4]| months::smooth_value(footprint.sample(field), month);
        Vec2::new(part(&self.wind_east), part(&self.wind_north))
    }

    /// The ocean's surface current in m/s toward the east and north.
    pub fn current(&self, point: Vec3) -> Vec2 {
        FlowNodes::footprint(point).sample(&self.current)
    }

    crate::column::columns!(temperature, precipitation, height, lapse_rate, wind_east, wind_north, current);
}

/// `e` to the power of each season's value.
fn exp(seasons: Vec4) -> Vec4 {
    // (1 + x/256)^256 is within 2 % out to ±3, stays in SIMD registers and rounds alike everywhere.
    let mut power = (seasons * (1.0 / 256.0) + 1.0).max(Vec4::ZERO);
    for _ in 0..8 {
        power *= power;
        // Subnormal numbers are very slow on some processors.
        power = power.max(Vec4::splat(1e-12));
    }
    power
}

/// A bell curve for each season: 1 at an offset of 0, 1/e at `width`.
fn bell(offset: Vec4, width: f32) -> Vec4 {
    exp(offset * offset * (-1.0 / (width * width)))
}

/// Runs from -1 to 1 as each season's value passes zero, over about `width`.
fn soft_sign(value: Vec4, width: f32) -> Vec4 {
    value / (value * value + width * width).sqrt()
}

/// The mean of the four seasons.
#[inline]
fn annual(seasons: Vec4) -> f32 {
    ((seasons.x + seasons.z) + (seasons.y + seasons.w)) * 0.25
}
