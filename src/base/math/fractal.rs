//! Fractal gradient noise, four octaves at a time: one to a SIMD lane. Every tile reads it, so it must be fast.
//!
//! An octave gives each corner of a cubic lattice a random slope, and eases between the eight around a point. Octaves
//! that are each twice as fine and somewhat weaker add up to ground that is rough at every scale.

use glam::{Mat3, Vec3, Vec4};
use wide::{f32x4, i32x4};

use super::random::Stream;

/// Doubles the frequency, and turns the lattice so that the octaves cannot line up into straight coasts.
const NEXT_OCTAVE: Mat3 = Mat3::from_cols_array(&[0.0, -1.6, -1.2, 1.6, 0.72, -0.96, 1.2, -0.96, 1.28]);
const PRIMES: [i32; 3] = [0x0da6_b343, 0x5816_3841, 0x4b1a_b31f];
/// Gives an octave a standard deviation near 0.3.
const SCALE: f32 = 1.58 / i32::MAX as f32;

/// One value in all four lanes. A build for size would turn `wide`'s own `splat` into a loop.
macro_rules! all {
    ($kind:ty, $value:expr) => {{
        let value = $value;
        <$kind>::from_array([value, value, value, value])
    }};
}

/// Four octaves.
struct Bank {
    /// For each axis of the lattice: the factors of a point's x, y and z, and an offset.
    axes: [[f32x4; 4]; 3],
    salt: i32x4,
    strengths: f32x4,
}

pub struct Fractal(Vec<Bank>);

impl Fractal {
    /// The first octave has `frequency` cells to a unit. Each next one is twice as fine and `gain` times as strong.
    ///
    /// It takes one draw whatever the number of octaves, so more octaves only add to the same pattern.
    pub fn new(stream: &mut Stream, frequency: f32, octaves: u32, gain: f32) -> Self {
        let stream = &mut Stream::numbered(stream.bits(), 0);
        let (mut turn, mut strength) = (NEXT_OCTAVE * (0.5 * frequency), 1.0);
        let bank = |first: u32| {
            let (mut axes, mut salt, mut strengths) = ([[[0.0; 4]; 4]; 3], [0; 4], [0.0; 4]);
            for lane in 0..(octaves - first).min(4) as usize {
                for (axis, factors) in axes.iter_mut().enumerate() {
                    let row = turn.row(axis).extend(stream.unit());
                    (0..4).for_each(|term| factors[term][lane] = row[term]);
                }
                (salt[lane], strengths[lane]) = (stream.bits() as i32, strength);
                (turn, strength) = (NEXT_OCTAVE * turn, strength * gain);
            }
            Bank { axes: bytemuck::cast(axes), salt: salt.into(), strengths: strengths.into() }
        };
        Self((0..octaves).step_by(4).map(bank).collect())
    }

    /// The sum of the octaves.
    #[inline]
    pub fn at(&self, point: Vec3) -> f32 {
        self.0.iter().fold(0.0, |sum, bank| sum + bank.sum(bank.values(point)))
    }

    /// Like [`Self::at`], but folded into sharp crests. Its mean is near zero.
    #[inline]
    pub fn ridged(&self, point: Vec3) -> f32 {
        self.0
            .iter()
            .fold(0.0, |sum, bank| sum + bank.sum(all!(f32x4, 0.42) - bank.values(point).abs() * all!(f32x4, 1.8)))
    }
}

/// Four unrelated noises of one octave each, for the price of one.
pub struct FourNoises(Bank);

impl FourNoises {
    /// Each has its own number of cells to a unit.
    pub fn new(stream: &mut Stream, frequencies: [f32; 4]) -> Self {
        let mut bank = Fractal::new(stream, 1.0, 4, 1.0).0.remove(0);
        let [a, b, c, d] = frequencies;
        // The octaves' own doubling is undone.
        let scales = f32x4::from_array([a, b / 2.0, c / 4.0, d / 8.0]);
        bank.axes.iter_mut().flat_map(|axis| &mut axis[..3]).for_each(|factor| *factor *= scales);
        Self(bank)
    }

    /// Each has a standard deviation near 0.3.
    #[inline]
    pub fn at(&self, point: Vec3) -> Vec4 {
        Vec4::from_array(self.0.values(point).to_array())
    }
}

impl Bank {
    /// Added in a fixed order, which a processor's own horizontal sum is not.
    #[inline]
    fn sum(&self, values: f32x4) -> f32 {
        let [a, b, c, d] = (values * self.strengths).to_array();
        (a + b) + (c + d)
    }

    fn values(&self, point: Vec3) -> f32x4 {
        let [x, y, z] = [self.span(0, point), self.span(1, point), self.span(2, point)];
        let (x0, x1) = (x.hashes[0] ^ self.salt, x.hashes[1] ^ self.salt);
        let row = |j: usize, k: usize| {
            let (hash, y, z) = (y.hashes[j] ^ z.hashes[k], y.offsets[j], z.offsets[k]);
            x.mix(slope(hash ^ x0, x.offsets[0], y, z), slope(hash ^ x1, x.offsets[1], y, z))
        };
        z.mix(y.mix(row(0, 0), row(1, 0)), y.mix(row(0, 1), row(1, 1))) * all!(f32x4, SCALE)
    }

    #[inline(always)]
    fn span(&self, axis: usize, point: Vec3) -> Span {
        let [x, y, z, offset] = self.axes[axis];
        let at = x * all!(f32x4, point.x) + y * all!(f32x4, point.y) + z * all!(f32x4, point.z) + offset;
        let cell = at.floor();
        let (t, prime) = (at - cell, all!(i32x4, PRIMES[axis]));
        let hash = cell.fast_trunc_int() * prime;
        let eased = t * t * t * (t * (t * all!(f32x4, 6.0) - all!(f32x4, 15.0)) + all!(f32x4, 10.0));
        Span { hashes: [hash, hash + prime], offsets: [t, t - all!(f32x4, 1.0)], eased }
    }
}

/// Where a point lies between two planes of the lattice.
struct Span {
    hashes: [i32x4; 2],
    offsets: [f32x4; 2],
    eased: f32x4,
}

impl Span {
    #[inline(always)]
    fn mix(&self, from: f32x4, to: f32x4) -> f32x4 {
        from + (to - from) * self.eased
    }
}

/// The rise from a lattice point to an offset from it, along a gradient made of three parts of its hash.
#[inline(always)]
fn slope(hash: i32x4, x: f32x4, y: f32x4, z: f32x4) -> f32x4 {
    let bits: i32x4 = (hash ^ (hash >> 15)) * all!(i32x4, 0x2c1b_3c6d);
    let (second, third): (i32x4, i32x4) = (bits << 8, bits << 16);
    bits.round_float() * x + second.round_float() * y + third.round_float() * z
}
