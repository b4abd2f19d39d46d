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

enum Pattern {
    /// Each octave's noise, frequency and amplitude.
    Noise(Vec<(Noise, f32, f32)>),
    Plasma(Sphere),
}

impl Pattern {
    fn at(&self, at: Vec3) -> f32 {
        match self {
            // With every amplitude at 0 there would be no lowest ground for the sea to cover.
            Self::Noise(octaves) => octaves
                .iter()
                .fold(1e-7 * at.y, |sum, (noise, frequency, amplitude)| sum + amplitude * noise.at(at * *frequency)),
            Self::Plasma(plasma) => plasma.at(at),
        }
    }
}

/// A height in metres for every place.
pub struct Field {
    pattern: Pattern,
    /// The pattern's lowest and highest values.
    range: (f32, f32),
    slope: f32,
    /// The shore's level on the curve, and the metres for each unit above and below it.
    shore: f32,
    up: f32,
    down: f32,
}

/// This is 1 + tanh(slope × (height - 1)), in a form that keeps its precision near 0.
fn curved(slope: f32, height: f32) -> f32 {
    2.0 / (1.0 + libm::expf(2.0 * slope * (1.0 - height)))
}

impl Field {
    /// Perlin noise. Octaves past the end of `amplitudes` each have half the last one's.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_noise"))]
    pub fn noise(settings: &Settings) -> Self {
        let (stream, mut amplitude) = (&mut Stream::new(&settings.seed, "noise"), 2.0);
        let octave = |index: u32| {
            amplitude = settings.amplitudes.get(index as usize).map_or(amplitude / 2.0, |&given| given as f32);
            (Noise::new(stream), BROADEST * (1 << index) as f32, amplitude)
        };
        Self::new(settings, settings.slope as f32, Pattern::Noise((0..settings.octaves).map(octave).collect()))
    }

    /// Plasma on a cube whose faces are halved so many times.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_plasma"))]
    pub fn plasma(settings: &Settings, levels: u32) -> Self {
        let plasma = Sphere::new(&mut Stream::new(&settings.seed, "plasma"), levels, settings.roughness as f32);
        Self::new(settings, PLASMA_SLOPE, Pattern::Plasma(plasma))
    }

    /// Brings a pattern to 0..1, presses its low values down with a tanh curve, and puts the sea where `land` says.
    fn new(settings: &Settings, slope: f32, pattern: Pattern) -> Self {
        // Measured at fixed points, so that a seed has the same heights at every detail.
        let probes = Grid::hex(24);
        let samples: Vec<f32> = probes.centers().iter().map(|&at| pattern.at(at)).collect();
        let (low, high) =
            samples.iter().fold((f32::MAX, f32::MIN), |(low, high), &value| (low.min(value), high.max(value)));
        let samples: Vec<f32> = samples.into_iter().map(|value| (value - low) / (high - low)).collect();
        let land = (settings.land as f32).clamp(0.01, 0.99);
        let shore = curved(slope, level_with_share_above(&samples, probes.areas(), land));
        let up = (HILLS_M + HIGHEST_M * settings.mountains as f32) / (curved(slope, 1.0) - shore).max(1e-3);
        let down = DEEPEST_M / (shore - curved(slope, 0.0)).max(1e-9);
        Self { pattern, range: (low, high), slope, shore, up, down }
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_field"))]
    pub fn at(&self, at: Vec3) -> f32 {
        let (low, high) = self.range;
        let above = curved(self.slope, (self.pattern.at(at) - low) / (high - low)) - self.shore;
        (above * if above > 0.0 { self.up } else { self.down }).clamp(-2.0 * DEEPEST_M, 3.0 * HIGHEST_M)
    }
}
