//! Random streams: one for each purpose, so that a change in one stage moves no other.

use glam::Vec3;
use rand::Rng;
use rand_pcg::Pcg32;
use xxhash_rust::xxh64::xxh64;

/// Every draw comes from raw 32-bit output, because `rand`'s own ranges have changed between its versions.
pub struct Stream(Pcg32);

impl Stream {
    pub fn new(seed: &str, purpose: &str) -> Self {
        let stream = xxh64(purpose.as_bytes(), 0);
        Self(Pcg32::new(xxh64(seed.as_bytes(), stream), stream))
    }

    /// One of many streams that can be opened in any order, such as one for each tile.
    pub fn numbered(salt: u32, number: usize) -> Self {
        Self(Pcg32::new(u64::from(scramble(salt ^ number as u32)) << 32 | u64::from(salt), number as u64))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to but not including 1.
    pub fn unit(&mut self) -> f32 {
        unit(self.bits())
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// From 0 up to but not including `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.bits()) * count as u64) >> 32) as usize
    }

    /// Nearly normal, with a standard deviation of 1.
    pub fn normal(&mut self) -> f32 {
        2.0 * (self.unit() + self.unit() + self.unit() - 1.5)
    }

    pub fn shuffle(&mut self, items: &mut [u32]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A uniformly random point of the sphere.
    pub fn direction(&mut self) -> Vec3 {
        let up = self.between(-1.0, 1.0);
        let (x, z) = libm::sincosf(self.between(0.0, std::f32::consts::TAU));
        let ring = (1.0 - up * up).sqrt();
        Vec3::new(ring * x, up, ring * z)
    }
}

/// Random bits as a number from 0 up to but not including 1.
#[inline]
pub fn unit(bits: u32) -> f32 {
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Scrambles a number, for values that must not depend on the order in which they are asked for.
#[inline]
pub fn scramble(value: u32) -> u32 {
    let value = (value ^ value >> 16).wrapping_mul(0x7feb_352d);
    let value = (value ^ value >> 15).wrapping_mul(0x846c_a68b);
    value ^ value >> 16
}
