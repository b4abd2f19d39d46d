//! Single samples of Perlin and Worley noise in 3D, which have no seam and no pinched pole on the sphere.

use glam::Vec3;
use noise::core::perlin::perlin_3d;
use noise::core::worley::{ReturnType, distance_functions, worley_3d};
use noise::permutationtable::NoiseHasher;

use super::random::Stream;

/// Our own hash of a lattice point: the crate's table is shuffled by code that may change between versions.
#[derive(Clone, Copy)]
struct Salt<const BITS: u32>(u32);

impl<const BITS: u32> NoiseHasher for Salt<BITS> {
    #[inline(always)]
    fn hash(&self, point: &[isize]) -> usize {
        let term = |axis: usize, factor: u32| (point[axis] as u32).wrapping_mul(factor);
        let mixed = self.0 ^ term(0, 0x8da6_b343) ^ term(1, 0xd816_3841) ^ term(2, 0xcb1a_b31f);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> (32 - BITS)) as usize
    }
}

#[derive(Clone, Copy)]
pub struct Noise {
    salt: Salt<4>,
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
}

/// Rises from -1 with the distance to the nearest of some scattered points, about one to a unit cube.
pub fn worley(point: Vec3) -> f32 {
    let point = point.as_dvec3().to_array().into();
    worley_3d(&Salt::<8>(0), distance_functions::euclidean_squared, ReturnType::Distance, point) as f32
}
