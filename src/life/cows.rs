//! Cows. A herd drifts over its pasture toward the longest grass; each cow grazes a while, then walks a while.

use glam::Vec3;

use super::Walker;
use super::forage::Forage;
use super::steer::{arrival, separation, wander};
use super::territory::{Residents, Territory};
use crate::base::math::random::{Stream, scramble};

pub const HERD: usize = 6;
/// A cow moves on one tick in this many, which keeps thousands cheap.
const TURN_TICKS: u64 = 4;
/// Tile widths in one move.
const PACE: f32 = 0.012;
/// A spell of grazing and walking lasts this long, and this much of it is walking.
const SPELL_TICKS: u64 = 420;
const WALKING_TICKS: u64 = 130;
const HERD_TICKS: u64 = 900;

pub struct Cows {
    pub all: Vec<Walker>,
    /// Where the herd of each group of the territory is heading.
    goals: Vec<Vec3>,
    residents: Residents,
    stream: Stream,
}

impl Cows {
    /// Shares `count` cows among the groups of a territory from `first` on.
    pub fn new(territory: &Territory, first: usize, count: usize, mut stream: Stream) -> Self {
        let (mut residents, pastures) = (Residents::new(territory), &territory.groups[first..]);
        let calve = |id: usize| {
            let pasture = &pastures[id * pastures.len() / count];
            let cell = pasture.start + id % pasture.len().min(3);
            residents.enter(territory, cell, id);
            Walker::new(territory, cell, &mut stream)
        };
        let all = (0..count).map(calve).collect();
        Self {
            all,
            goals: territory.groups.iter().map(|group| territory.cells[group.start].center).collect(),
            residents,
            stream,
        }
    }

    pub fn step(&mut self, tick: u64, territory: &Territory, forage: &mut [Forage]) {
        if tick.is_multiple_of(HERD_TICKS) {
            for (goal, group) in self.goals.iter_mut().zip(&territory.groups) {
                let lushest = group.clone().max_by_key(|&cell| forage[cell].grass.to_bits());
                *goal = territory.cells[lushest.unwrap_or(group.start)].center;
            }
        }
        for id in ((tick % TURN_TICKS) as usize..self.all.len()).step_by(TURN_TICKS as usize) {
            let mut cow = self.all[id];
            cow.feeding = (tick + u64::from(scramble(id as u32))) % SPELL_TICKS >= WALKING_TICKS;
            if cow.feeding {
                forage[cow.cell].graze(0.0016);
            } else {
                let others = self.residents.near(cow.cell).map(|other| self.all[other].at);
                let desire =
                    arrival(cow.at, self.goals[territory.cells[cow.cell].group], 0.45 * territory.unit, territory.unit)
                        + separation(cow.at, others, 0.36 * territory.unit) * 3.0
                        + wander(cow.ahead, cow.at, &mut cow.drift, self.stream.between(-1.0, 1.0)) * 0.7;
                cow.walk(id, desire, PACE, Vec3::ZERO, territory, &mut self.residents);
            }
            self.all[id] = cow;
        }
        self.all.iter_mut().for_each(|cow| cow.glide(territory.unit));
    }
}
