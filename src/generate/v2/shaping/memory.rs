//! Remembers the base's ground at the places that were asked about, since after a stroke the same ones are asked again.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard};

use glam::Vec3;

use crate::base::math::random::scramble;
use crate::generate::v2::moment::Ground;

/// Room for the backbone and the tiles of detail 64, in about 7 MB.
const MOST_PLACES: usize = 110_000;

/// The standard hasher would take as long as the lookup saves.
#[derive(Default)]
struct Scrambler(u32);

impl Hasher for Scrambler {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    #[inline(always)]
    fn write_u32(&mut self, bits: u32) {
        self.0 = scramble(self.0 ^ bits);
    }

    fn finish(&self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.0)
    }
}

/// The bits of a place and of a time, and whether the open sea was wanted.
type Question = (u32, u32, u32, u32, bool);
type Answers = HashMap<Question, Ground, BuildHasherDefault<Scrambler>>;

#[derive(Default)]
pub struct Memory(Mutex<Answers>);

impl Memory {
    /// Call as a planet is started, so that its own places are the ones that are remembered.
    pub fn make_room(&self) {
        let mut answers = self.answers();
        if answers.len() == MOST_PLACES {
            answers.clear();
        }
    }

    #[inline]
    pub fn ground(&self, at: Vec3, time: f64, open_sea: bool, work_out: impl FnOnce() -> Ground) -> Ground {
        let question = (at.x.to_bits(), at.y.to_bits(), at.z.to_bits(), (time as f32).to_bits(), open_sea);
        if let Some(&ground) = self.answers().get(&question) {
            return ground;
        }
        let (ground, mut answers) = (work_out(), self.answers());
        if answers.len() < MOST_PLACES {
            answers.insert(question, ground);
        }
        ground
    }

    fn answers(&self) -> MutexGuard<'_, Answers> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}
