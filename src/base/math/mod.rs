//! Arithmetic that gives the same bits on every platform.

pub mod cube;
pub(crate) mod fractal;
pub(crate) mod noise;
pub(crate) mod plasma;
pub(crate) mod random;
pub(crate) mod raster;
pub(crate) mod square;

use glam::Vec3;

/// Lengths in the model are kilometres on a planet of this radius, whatever `radius` is set to.
pub const EARTH_RADIUS_KM: f32 = 6371.0;

/// The unit vector at a latitude and longitude in degrees: y is north, longitude 0 is +z, 90° east is +x.
pub fn direction(lat: f64, lon: f64) -> Vec3 {
    let (up, ring) = libm::sincos(lat.to_radians());
    let (east, front) = libm::sincos(lon.to_radians());
    Vec3::new((ring * east) as f32, up as f32, (ring * front) as f32)
}

/// The latitude and longitude of a vector, in degrees.
pub fn lat_lon(point: Vec3) -> (f64, f64) {
    let p = point.as_dvec3();
    (libm::atan2(p.y, (p.x * p.x + p.z * p.z).sqrt()).to_degrees(), libm::atan2(p.x, p.z).to_degrees())
}

/// Unit vectors that point east and north at a point of the sphere.
pub fn east_north(point: Vec3) -> (Vec3, Vec3) {
    let east = Vec3::new(point.z, 0.0, -point.x).try_normalize().unwrap_or(Vec3::X);
    (east, point.cross(east))
}

pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
pub(crate) fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A bell curve: 1 at an offset of 0, 1/e at `width`.
pub(crate) fn bell(offset: f32, width: f32) -> f32 {
    let t = offset / width;
    libm::expf(-t * t)
}

/// An integer that sorts as the number does.
pub(crate) fn sort_key(value: f32) -> u32 {
    let bits = (value + 0.0).to_bits();
    if bits >> 31 == 0 { bits | 1 << 31 } else { !bits }
}

/// The level that leaves `share` of the total weight above it.
pub(crate) fn level_with_share_above(values: &[f32], weights: &[f32], share: f32) -> f32 {
    const BINS: usize = 4096;
    let (mut low, mut high) = (f32::MAX, f32::MIN);
    for &value in values {
        low = if value < low { value } else { low };
        high = if value > high { value } else { high };
    }
    let margin = (high - low) * 1e-4 + 1e-3;
    if share <= 0.0 {
        return high + margin;
    }
    if share >= 1.0 {
        return low - margin;
    }
    // A histogram, then a second one inside its deciding bin, is as good as a sort and far faster.
    for _ in 0..2 {
        let width = (high - low).max(margin * 1e-2) / BINS as f32;
        let mut bins = vec![0.0f64; BINS + 2];
        for (&value, &weight) in values.iter().zip(weights) {
            bins[(((value - low) / width + 1.0) as usize).min(BINS + 1)] += f64::from(weight);
        }
        let mut wanted = bins.iter().sum::<f64>() * f64::from(1.0 - share);
        let bin = bins.iter().position(|weight| {
            wanted -= weight;
            wanted < 0.0
        });
        low += (bin.unwrap_or(BINS + 1) as f32 - 1.0) * width;
        high = low + width;
    }
    low
}
