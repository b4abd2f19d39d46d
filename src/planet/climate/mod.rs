//! A planet's climate as data: smooth fields of temperature, rain, wind and current, which any point can read.
//!
//! Each value holds four seasons, one to a SIMD lane: mid January, April, July and October. A point reads the fields at
//! its own height, and draws twelve months through the seasons. Version 1's fingerprints rest on this reading.

mod koppen;
mod months;

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4};

pub use koppen::Koppen;
pub use months::{Months, Seasons};

use crate::base::math::raster::Lattice;

/// About 220 km between nodes.
pub type Nodes = Lattice<48>;
/// Winds and currents are smoother: about 530 km.
pub type FlowNodes = Lattice<20>;

/// The northward equinox, in months after mid January.
const EQUINOX: f32 = 2.15;
/// Sea water freezes below this many °C.
pub const SEA_FREEZES: f32 = -1.8;
/// Share more rain for each km that a tile stands above the country around it.
const SUMMIT_RAIN: f32 = 0.18;

/// A planet's climate, as smooth fields that any point can read.
#[derive(Clone, Default)]
pub struct Climate {
    /// °C at sea level, on [`Nodes`].
    pub temperature: Vec<Vec4>,
    /// mm a month.
    pub precipitation: Vec<Vec4>,
    /// The height in km that `precipitation` was worked out for.
    pub height: Vec<f32>,
    /// °C colder for each km of height.
    pub lapse_rate: f32,
    /// m/s, on [`FlowNodes`].
    pub wind_east: Vec<Vec4>,
    pub wind_north: Vec<Vec4>,
    pub current: Vec<Vec2>,
}

impl Climate {
    /// The seasons at a point whose ground is `metres` high. Lakes depend on the weather, so a lake's bed stands in for it.
    #[inline(always)]
    pub fn seasons(&self, point: Vec3, metres: f32) -> Seasons {
        let footprint = Nodes::footprint(point);
        let km = metres.max(0.0) * 1e-3;
        let summit = (1.0 + SUMMIT_RAIN * (km - footprint.sample(&self.height))).clamp(0.6, 1.6);
        Seasons {
            temperature: footprint.sample(&self.temperature) - self.lapse_rate * km,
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

    crate::base::column::columns!(temperature, precipitation, height, lapse_rate, wind_east, wind_north, current);
}

/// The sine of the sun's latitude, `month` months after mid January.
pub fn sun_height(tilt_degrees: f32, month: f32) -> f32 {
    libm::sinf(tilt_degrees.to_radians()) * libm::sinf((month - EQUINOX) * TAU / 12.0)
}

/// The mean of the four seasons.
#[inline]
pub fn annual(seasons: Vec4) -> f32 {
    ((seasons.x + seasons.z) + (seasons.y + seasons.w)) * 0.25
}
