//! The tortoises. Lengths are in tile widths.

use glam::Vec3;

use super::Walker;
use super::cacti::Cacti;
use super::forage::Forage;
use super::steer::{arrival, separation, wander};
use super::territory::{Residents, Territory};
use crate::base::math::random::{Stream, scramble, unit};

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
const MOST_IN_REACH: usize = 5;
const MOVES_A_LOOK: u8 = 8;
const PERSONAL_SPACE: f32 = 0.3;
/// Its shell keeps this far from a trunk.
const GIRTH: f32 = 0.095;

pub struct Tortoise {
    pub body: Walker,
    /// The cactus that it is making for, and the one that it is biting.
    pub target: Option<usize>,
    biting: Option<(usize, u32)>,
    pub eaten: u32,
    /// The cacti that were near when it last looked.
    close: [u16; MOST_IN_REACH + 1],
    close_count: u8,
    moves: u8,
}

pub struct Tortoises {
    pub all: Vec<Tortoise>,
    residents: Residents,
    stream: Stream,
    salt: u32,
}

impl Tortoises {
    /// Spreads `count` tortoises evenly over the first `cells` of a territory.
    pub fn new(territory: &Territory, cells: usize, count: usize, mut stream: Stream) -> Self {
        let mut residents = Residents::new(territory);
        let hatch = |id: usize| {
            residents.enter(territory, id * cells / count, id);
            Tortoise {
                body: Walker::new(territory, id * cells / count, &mut stream),
                target: None,
                biting: None,
                eaten: 0,
                close: Default::default(),
                close_count: 0,
                moves: 0,
            }
        };
        Self { all: (0..count).map(hatch).collect(), residents, salt: stream.bits(), stream }
    }

    pub fn step(&mut self, tick: u64, territory: &Territory, cacti: &mut Cacti, forage: &mut [Forage]) {
        for id in 0..self.all.len() {
            if self.stream.unit() < MOVE_CHANCE {
                let looks = self.all[id].moves.is_multiple_of(MOVES_A_LOOK);
                self.all[id].moves = self.all[id].moves.wrapping_add(1);
                if looks {
                    self.look_around(id, tick, territory, cacti);
                }
                // With its mouth full it stands still between looks.
                if looks || !self.all[id].body.feeding {
                    self.steer(id, territory, cacti);
                }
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
            tortoise.body.glide(territory.unit);
        }
    }

    /// Chooses a target, and notes the cacti that it may touch before it looks again.
    fn look_around(&mut self, id: usize, tick: u64, territory: &Territory, cacti: &Cacti) {
        let tortoise = &mut self.all[id];
        let mood =
            scramble(self.salt ^ ((tick + 97 * id as u64) / ATTENTION_TICKS) as u32).wrapping_add(scramble(id as u32));
        let reach = (NECK + BITE_REACH + MOVES_A_LOOK as f32 * PACE) * territory.unit;
        let (mut nearest, mut count) = (u64::MAX, 0);
        // This loop is much of a tick, so it has no branch for the processor to guess wrong.
        for index in cacti.residents.near(tortoise.body.cell) {
            let cactus = &cacti.all[index];
            let squared = cactus.at.distance_squared(tortoise.body.at);
            let passed_over = u64::from(unit(scramble(mood ^ cactus.serial)) >= cactus.edibility).wrapping_neg();
            nearest = nearest.min(u64::from(squared.to_bits()) << 32 | index as u64 | passed_over);
            tortoise.close[count] = index as u16;
            count += usize::from((squared < reach * reach) & (count < MOST_IN_REACH));
        }
        tortoise.target = (nearest != u64::MAX).then_some(nearest as u32 as usize);
        tortoise.close_count = count as u8;
    }

    fn steer(&mut self, id: usize, territory: &Territory, cacti: &Cacti) {
        let Tortoise { mut body, target, close, close_count, .. } = self.all[id];
        let (tile, mut biting, mut shove) = (territory.unit, None, Vec3::ZERO);
        let mouth = body.at + body.ahead * (NECK * tile);
        for index in close[..close_count.into()].iter().map(|&index| usize::from(index)) {
            let cactus = &cacti.all[index];
            // Whatever is in front of its mouth is bitten, considered or not.
            if cactus.at.distance(mouth) < BITE_REACH * tile {
                biting = Some((index, cactus.serial));
            }
            shove += separation(body.at, std::iter::once(cactus.at), GIRTH * tile) * (4.0 * PACE * tile);
        }

        let others = self.residents.near(body.cell).map(|other| self.all[other].body.at);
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
        body.walk(id, desire + apart * 2.2, PACE, shove, territory, &mut self.residents);
        self.all[id] = Tortoise { body, biting, ..self.all[id] };
    }
}
