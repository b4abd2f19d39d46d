//! The tortoises. Lengths are in tile widths.

use glam::Vec3;

use super::Walker;
use super::cacti::{Cacti, Cactus};
use super::forage::Forage;
use super::range::{Range, Residents};
use super::steering::{arrival, separation, wander};
use crate::math::random::{Stream, scramble, unit};

/// The chance that a tortoise moves in a tick, and how far it then goes.
const MOVE_CHANCE: f32 = 0.4;
const PACE: f32 = 0.006;
/// For this long a tortoise keeps its mind about each cactus. Were it made up afresh every tick, all would be eaten alike.
const ATTENTION_TICKS: u64 = 900;
/// From its middle to its mouth, and how far the mouth reaches.
const NECK: f32 = 0.12;
const BITE_REACH: f32 = 0.06;
/// Life that a cactus loses in a tick.
const BITE: f32 = 1.0 / 220.0;
const PERSONAL_SPACE: f32 = 0.3;
/// Its shell keeps this far from a trunk.
const GIRTH: f32 = 0.095;

pub struct Tortoise {
    pub body: Walker,
    /// The cactus that it is making for, and the one that it is biting.
    pub target: Option<usize>,
    biting: Option<(usize, u32)>,
    pub eaten: u32,
}

pub struct Tortoises {
    pub all: Vec<Tortoise>,
    residents: Residents,
    stream: Stream,
    salt: u32,
}

impl Tortoises {
    /// Spreads `count` tortoises evenly over the first `cells` of a range.
    pub fn new(range: &Range, cells: usize, count: usize, mut stream: Stream) -> Self {
        let mut residents = Residents::new(range);
        let hatch = |id: usize| {
            residents.enter(id * cells / count, id);
            Tortoise { body: Walker::new(range, id * cells / count, &mut stream), target: None, biting: None, eaten: 0 }
        };
        Self { all: (0..count).map(hatch).collect(), residents, salt: stream.bits(), stream }
    }

    pub fn step(&mut self, tick: u64, range: &Range, cacti: &mut Cacti, forage: &mut [Forage]) {
        for id in 0..self.all.len() {
            if self.stream.unit() < MOVE_CHANCE {
                self.steer(id, tick, range, cacti);
            }
            let tortoise = &mut self.all[id];
            tortoise.body.feeding = false;
            if let Some((bitten, serial)) = tortoise.biting {
                let cactus = &mut cacti.all[bitten];
                if cactus.serial == serial && cactus.life > 0.0 {
                    cactus.life -= BITE;
                    tortoise.eaten += u32::from(cactus.life <= 0.0);
                    tortoise.body.feeding = true;
                }
            } else if tortoise.target.is_none() {
                forage[tortoise.body.cell].graze(0.0004);
            }
            tortoise.body.glide(range.unit);
        }
    }

    fn steer(&mut self, id: usize, tick: u64, range: &Range, cacti: &Cacti) {
        let (mut body, tile) = (self.all[id].body, range.unit);
        let mood =
            scramble(self.salt ^ ((tick + 97 * id as u64) / ATTENTION_TICKS) as u32).wrapping_add(scramble(id as u32));
        let considers = |cactus: &Cactus| unit(scramble(mood ^ cactus.serial)) < cactus.edibility;

        let (mut target, mut nearest, mut biting, mut shove) = (None, f32::MAX, None, Vec3::ZERO);
        let (mouth, within_reach) = (body.at + body.ahead * (NECK * tile), (NECK + BITE_REACH) * tile);
        for cell in range.around(body.cell) {
            for &index in cacti.residents.of(cell) {
                let cactus = &cacti.all[index];
                let squared = cactus.at.distance_squared(body.at);
                if squared < nearest && considers(cactus) {
                    (target, nearest) = (Some(index), squared);
                }
                if squared < within_reach * within_reach {
                    // Whatever is in front of its mouth is bitten, considered or not.
                    if cactus.at.distance(mouth) < BITE_REACH * tile {
                        biting = Some((index, cactus.serial));
                    }
                    shove += separation(body.at, std::iter::once(cactus.at), GIRTH * tile) * (4.0 * PACE * tile);
                }
            }
        }

        let others = self.residents.near(range, body.cell).map(|other| self.all[other].body.at);
        let apart = separation(body.at, others, PERSONAL_SPACE * tile);
        let roaming = wander(body.ahead, body.at, &mut body.drift, self.stream.between(-1.0, 1.0));
        let desire = match target {
            Some(index) => {
                let goal = cacti.all[index].at;
                let toward = arrival(body.at, goal, (NECK + 0.01) * tile, 0.05 * tile);
                // Once there, it must still turn to face its meal.
                let facing = (goal - body.at).normalize_or_zero() * 0.01;
                toward + facing + roaming * (0.25 * toward.length())
            }
            None => roaming * 0.8,
        };
        body.walk(id, desire + apart * 2.2, PACE, shove, range, &mut self.residents);
        self.all[id] = Tortoise { body, target, biting, ..self.all[id] };
    }
}
