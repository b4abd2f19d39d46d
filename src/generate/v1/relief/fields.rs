//! Terrains without plates: a field over the sphere, turned into metres.
//!
//! The field is Perlin noise or plasma. It is scaled to run from 0 to 1, and an S-curve flattens its low values, which
//! makes wide plains and steep peaks. The shore is the level that leaves `land` above it, and each side of the shore is
//! then stretched to its own range in metres.

use glam::Vec3;

use crate::base::math::level_with_share_above;
use crate::base::math::noise::Noise;
use crate::base::math::plasma::Sphere;
use crate::base::math::random::Stream;
use crate::grid::Grid;
use crate::recipe::Settings;

/// The first octave's cells in a radian.
const BROADEST: f32 = 1.7;
const DEEPEST_M: f32 = 7000.0;
const HIGHEST_M: f32 = 5600.0;
/// How high the land is with `mountains` at 0.
const HILLS_M: f32 = 400.0;
/// Plasma has no setting for its curve. Without one, most of its land would be plateau.
const PLASMA_SLOPE: f32 = 2.6;

/// Perlin noise. Octaves past the end of `amplitudes` each have half the last one's.
pub fn noise(grid: &Grid, settings: &Settings) -> Vec<f32> {
    let (stream, mut amplitude) = (&mut Stream::new(&settings.seed, "noise"), 2.0);
    let octave = |index: u32| {
        amplitude = settings.amplitudes.get(index as usize).map_or(amplitude / 2.0, |&given| given as f32);
        (Noise::new(stream), BROADEST * (1 << index) as f32, amplitude)
    };
    let octaves: Vec<(Noise, f32, f32)> = (0..settings.octaves).map(octave).collect();
    // With every amplitude at 0 there would be no lowest ground for the sea to cover.
    let field = |at: Vec3| {
        octaves
            .iter()
            .fold(1e-7 * at.y, |sum, (noise, frequency, amplitude)| sum + amplitude * noise.at(at * *frequency))
    };
    metres(grid, settings, settings.slope as f32, &field)
}

pub fn plasma(grid: &Grid, settings: &Settings) -> Vec<f32> {
    let levels = (2 * settings.detail).next_power_of_two().ilog2().clamp(5, 10);
    let plasma = Sphere::new(&mut Stream::new(&settings.seed, "plasma"), levels, settings.roughness as f32);
    metres(grid, settings, PLASMA_SLOPE, &|at| plasma.at(at))
}

/// Brings a field to 0..1, presses its low values down with a tanh curve, and puts the sea where `land` says.
fn metres(grid: &Grid, settings: &Settings, slope: f32, field: &dyn Fn(Vec3) -> f32) -> Vec<f32> {
    // Measured at fixed points, so that a seed has the same heights at every detail.
    let probes = Grid::hex(24);
    let samples: Vec<f32> = probes.centers().iter().map(|&at| field(at)).collect();
    let (low, high) =
        samples.iter().fold((f32::MAX, f32::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    let normalised = |value: f32| (value - low) / (high - low);
    // This is 1 + tanh(slope × (height - 1)), in a form that keeps its precision near 0.
    let curved = |height: f32| 2.0 / (1.0 + libm::expf(2.0 * slope * (1.0 - height)));

    let samples: Vec<f32> = samples.into_iter().map(normalised).collect();
    let shore = curved(level_with_share_above(&samples, probes.areas(), (settings.land as f32).clamp(0.01, 0.99)));
    let up = (HILLS_M + HIGHEST_M * settings.mountains as f32) / (curved(1.0) - shore).max(1e-3);
    let down = DEEPEST_M / (shore - curved(0.0)).max(1e-9);
    let height = |&at: &Vec3| {
        let above = curved(normalised(field(at))) - shore;
        (above * if above > 0.0 { up } else { down }).clamp(-2.0 * DEEPEST_M, 3.0 * HIGHEST_M)
    };
    grid.centers().iter().map(height).collect()
}
