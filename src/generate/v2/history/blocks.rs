//! The blocks that the supercontinent is made of. Rifts run between them, never through one.
//!
//! A block is the ground nearest one scattered point. Noise moves each node before it looks for its point, which makes
//! the blocks' edges wander like coasts.

use glam::Vec3;

use super::fields::{field, mesh};
use super::supercontinent::Supercontinent;
use crate::base::math::fractal::FourNoises;
use crate::base::math::random::Stream;
use crate::generate::v2::sphere::loneliest;

const FEWEST: usize = 44;
const TO_A_CONTINENT: usize = 5;

/// On the supercontinent of the reference size.
pub struct Blocks {
    pub seeds: Vec<Vec3>,
    /// Each one's share of the crust.
    pub areas: Vec<f32>,
    /// How many steps between nodes cross from one block to another, for each pair. It measures their border.
    borders: Vec<u16>,
    /// Each node, moved by the noise.
    pub warped: Vec<Vec3>,
}

impl Blocks {
    pub fn new(seed: &str, land: &Supercontinent, continents: usize) -> Self {
        let stream = &mut Stream::new(seed, "blocks");
        let count = FEWEST.max(TO_A_CONTINENT * continents);
        let mut seeds = Vec::new();
        while seeds.len() < count {
            let tries = [(); 4].map(|()| land.any_place(stream, 0.02..f32::MAX));
            seeds.push(loneliest(&tries, &seeds));
        }
        let size = (FEWEST as f32 / count as f32).sqrt();
        let [broad, fine] = [3.0, 7.0].map(|frequency| FourNoises::new(stream, [frequency / size; 4]));
        let warped = field(|node| {
            let point = mesh().points[node];
            point + (broad.at(point) * 0.17 + fine.at(point) * 0.05).truncate() * size
        });
        let mut blocks = Self { seeds, areas: vec![0.0; count], borders: vec![0; count * count], warped };
        blocks.measure(land);
        blocks
    }

    pub fn border(&self, one: usize, other: usize) -> f32 {
        self.borders[one * self.seeds.len() + other].into()
    }

    pub fn area_of(&self, blocks: &[usize]) -> f32 {
        blocks.iter().map(|&block| self.areas[block]).sum()
    }

    pub fn center_of(&self, blocks: &[usize]) -> Vec3 {
        // A block may be too small for any node to fall in it.
        blocks.iter().map(|&block| self.seeds[block] * (self.areas[block] + 1e-6)).sum::<Vec3>().normalize_or(Vec3::Z)
    }

    fn measure(&mut self, land: &Supercontinent) {
        let owners = field(|node| (land.reference[node] > 0.0).then(|| nearest(&self.seeds, self.warped[node])));
        for (node, owner) in owners.iter().enumerate() {
            let Some(owner) = *owner else { continue };
            self.areas[owner] += mesh().areas[node];
            for other in mesh().neighbors[node].iter().filter_map(|&next| owners[usize::from(next)]) {
                self.borders[owner * self.seeds.len() + other] += u16::from(other != owner);
            }
        }
        let whole: f32 = self.areas.iter().sum();
        self.areas.iter_mut().for_each(|area| *area /= whole);
    }
}

/// Which of some unit vectors lies nearest a direction.
pub fn nearest(seeds: &[Vec3], point: Vec3) -> usize {
    let mut best = (0, f32::MIN);
    for (index, seed) in seeds.iter().enumerate() {
        if seed.dot(point) > best.1 {
            best = (index, seed.dot(point));
        }
    }
    best.0
}
