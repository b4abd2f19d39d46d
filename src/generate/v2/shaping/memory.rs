//! Remembers a slab's ground at the places that were asked about. After a stroke the same ones are asked again, in the same
//! order, and only those near it have changed.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard};

use glam::Vec3;

use super::canvas::Stamp;
use super::wishes::Broadly;
use crate::base::math::random::scramble;
use crate::generate::v2::moment::Ground;

/// Room for the backbone and the tiles of detail 64, in about 12 MB.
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

/// All else that the ground at a place depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Given {
    /// Of the canvas's block there, if it has one.
    pub stamp: Option<Stamp>,
    pub broadly: Broadly,
    pub is_moved: bool,
    /// km outside the part of the base that the slab holds, and then outside all moved land. Inside it both are 0.
    pub outside_km: f32,
    pub wake_km: f32,
}

#[derive(Default)]
struct Answers {
    list: Vec<(Question, Given, Option<Ground>)>,
    positions: HashMap<Question, u32, BuildHasherDefault<Scrambler>>,
    /// The one after the last that was found. Trying it first spares nearly every lookup.
    next: usize,
}

#[derive(Default)]
pub struct Memory(Mutex<Answers>);

impl Answers {
    fn position(&mut self, question: &Question) -> Option<usize> {
        let is_next = self.list.get(self.next).is_some_and(|(asked, ..)| asked == question);
        let position = if is_next { self.next } else { *self.positions.get(question)? as usize };
        self.next = position + 1;
        Some(position)
    }
}

impl Memory {
    /// Call as a planet is started, so that its own places are the ones that are remembered.
    pub fn make_room(&self) {
        let mut answers = self.answers();
        if answers.list.len() == MOST_PLACES {
            *answers = Answers::default();
        }
    }

    /// `work_out` must not ask this memory.
    #[inline]
    pub fn ground(
        &self,
        (at, time, open_sea): (Vec3, f64, bool),
        given: Given,
        work_out: impl FnOnce() -> Option<Ground>,
    ) -> Option<Ground> {
        let question = (at.x.to_bits(), at.y.to_bits(), at.z.to_bits(), (time as f32).to_bits(), open_sea);
        let mut answers = self.answers();
        let position = answers.position(&question);
        if let Some((.., ground)) = position.map(|position| answers.list[position]).filter(|(_, was, _)| *was == given)
        {
            return ground;
        }
        let (ground, count) = (work_out(), answers.list.len());
        if let Some(position) = position {
            answers.list[position] = (question, given, ground);
        } else if count < MOST_PLACES {
            answers.positions.insert(question, count as u32);
            answers.list.push((question, given, ground));
        }
        ground
    }

    fn answers(&self) -> MutexGuard<'_, Answers> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}
