//! Perlin noise in 3D, so that it has no seam and no pinched pole on the sphere.

use glam::Vec3;
use noise::core::perlin::perlin_3d;
use noise::permutationtable::NoiseHasher;

use super::random::Stream;

/// Our own hash of a lattice point: the crate's table is shuffled by code that may change between versions.
#[derive(Clone, Copy)]
struct Salt(u32);

impl NoiseHasher for Salt {
    #[inline(always)]
    fn hash(&self, point: &[isize]) -> usize {
        let term = |axis: usize, factor: u32| (point[axis] as u32).wrapping_mul(factor);
        let mixed = self.0 ^ term(0, 0x8da6_b343) ^ term(1, 0xd816_3841) ^ term(2, 0xcb1a_b31f);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 28) as usize
    }
}

#[derive(Clone, Copy)]
pub struct Noise {
    salt: Salt,
    /// Keeps the lattice, where Perlin noise is always zero, off the planet's axes.
    offset: Vec3,
}

impl Noise {
    pub fn new(stream: &mut Stream) -> Self {
        Self { salt: Salt(stream.bits()), offset: stream.direction() * 3.7 }
    }

    /// Between -1 and 1, with a standard deviation near 0.3.
    #[inline]
    pub fn at(&self, point: Vec3) -> f32 {
        perlin_3d((point + self.offset).as_dvec3().to_array().into(), &self.salt) as f32
    }

    /// A sum of octaves, each twice as fine as the last and `gain` times as strong.
    pub fn fractal(&self, point: Vec3, octaves: u32, gain: f32) -> f32 {
        self.octaves(point, octaves, gain, |value| value)
    }

    /// Like [`Self::fractal`], but folded into sharp crests. Its mean is near zero.
    pub fn ridged(&self, point: Vec3, octaves: u32, gain: f32) -> f32 {
        self.octaves(point, octaves, gain, |value| 0.42 - 1.8 * value.abs())
    }

    /// Three unrelated fractal values, for warping a position.
    pub fn vector(&self, point: Vec3, octaves: u32) -> Vec3 {
        Vec3::from_array([0.0, 19.3, 47.9].map(|shift| self.fractal(point + shift, octaves, 0.5)))
    }

    #[inline]
    fn octaves(&self, mut point: Vec3, octaves: u32, gain: f32, shape: impl Fn(f32) -> f32) -> f32 {
        let (mut sum, mut strength) = (0.0, 1.0);
        for _ in 0..octaves {
            sum += strength * shape(self.at(point));
            strength *= gain;
            // Turning each octave keeps the lattices from lining up into straight coasts.
            point = Vec3::new(
                1.6 * point.y + 1.2 * point.z,
                -1.6 * point.x + 0.72 * point.y - 0.96 * point.z,
                -1.2 * point.x - 0.96 * point.y + 1.28 * point.z,
            );
        }
        sum
    }
}
