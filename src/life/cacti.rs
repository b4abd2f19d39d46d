//! The cacti. Each one that dies is replaced by a seedling in the same colony, so their number never changes.
//!
//! Nothing here favours any edibility, except that bark shortens life. Who survives decides the rest.

use glam::Vec3;

use super::territory::{Residents, Territory};
use super::{Inheritance, LifeOptions};
use crate::base::math::random::Stream;

/// Bark pieces in the trunk of a wholly inedible cactus.
pub const MOST_BARK: u32 = 8;
/// The mean life span of a cactus with no bark.
const LIFE_SPAN_TICKS: f32 = 6000.0;
const GROWING_TICKS: f32 = 360.0;
const WITHERING_TICKS: f32 = 200.0;
/// A cactus heals or dies on one tick in this many, so that thousands do not crowd the animals out of the cache.
const TURN_TICKS: u64 = 16;
/// Life regained in a turn.
const HEALING: f32 = TURN_TICKS as f32 / 2400.0;
/// A seedling takes the roomiest of this many random spots.
const SPOTS_TRIED: usize = 4;

/// The share of the tallest trunk that a cactus grows. Squared, it leaves the more edible ones sprawling on the ground.
fn woodiness(edibility: f32) -> f32 {
    (1.0 - edibility) * (1.0 - edibility)
}

#[derive(Clone, Copy)]
pub struct Cactus {
    pub at: Vec3,
    pub edibility: f32,
    /// From 1 when whole to 0 when eaten.
    pub life: f32,
    pub cell: usize,
    /// Counts up from the first cactus, so each has its own.
    pub serial: u32,
    pub born: i64,
    dies: i64,
}

impl Cactus {
    /// A full-grown cactus with this much bark, to show and not to live.
    pub fn specimen(at: Vec3, bark: u32) -> Self {
        let edibility = 1.0 - (bark as f32 / MOST_BARK as f32).sqrt();
        Self { at, edibility, life: 1.0, cell: 0, serial: bark, born: -1000, dies: 1000 }
    }

    pub fn bark(&self) -> u32 {
        (woodiness(self.edibility) * MOST_BARK as f32 + 0.5) as u32
    }

    /// From 0 as a seed to 1 when full-grown.
    pub fn growth(&self, tick: u64) -> f32 {
        ((tick as i64 - self.born) as f32 / GROWING_TICKS).min(1.0)
    }

    /// Its life, less what old age has taken.
    pub fn health(&self, tick: u64) -> f32 {
        self.life.min((self.dies - tick as i64) as f32 / WITHERING_TICKS).max(0.0)
    }
}

pub struct Cacti {
    pub all: Vec<Cactus>,
    pub residents: Residents,
    pub eaten: u32,
    pub aged: u32,
    stream: Stream,
}

impl Cacti {
    /// Plants `count` cacti of every age and edibility over the first `cells` of a territory.
    pub fn new(territory: &Territory, cells: usize, count: usize, options: &LifeOptions, stream: Stream) -> Self {
        let mut cacti = Self { all: Vec::new(), residents: Residents::new(territory), eaten: 0, aged: 0, stream };
        for id in 0..count {
            let cell = id * cells / count;
            let (cell, at) = cacti.roomy_spot(territory, cell..cell + 1);
            let edibility = cacti.stream.unit();
            let span = cacti.life_span(edibility, options);
            let born = -((span as f32 * cacti.stream.unit()) as i64);
            cacti.all.push(Cactus { at, edibility, life: 1.0, cell, serial: id as u32, born, dies: born + span });
            cacti.residents.enter(territory, cell, id);
        }
        cacti
    }

    /// The ids of those that stand in some cells.
    pub fn within(&self, cells: std::ops::Range<usize>) -> impl Iterator<Item = usize> + Clone {
        cells.flat_map(move |cell| self.residents.near(cell).filter(move |&id| self.all[id].cell == cell))
    }

    fn life_span(&mut self, edibility: f32, options: &LifeOptions) -> i64 {
        (LIFE_SPAN_TICKS * (1.0 - options.bark_cost as f32 * woodiness(edibility)) * self.stream.between(0.6, 1.4))
            as i64
    }

    fn roomy_spot(&mut self, territory: &Territory, cells: std::ops::Range<usize>) -> (usize, Vec3) {
        let mut best = (-1.0, cells.start, Vec3::ZERO);
        for _ in 0..SPOTS_TRIED {
            let cell = cells.start + self.stream.below(cells.len());
            let at = territory.spot(cell, &mut self.stream);
            let room =
                self.residents.near(cell).fold(4.0f32, |room, id| room.min(self.all[id].at.distance_squared(at)));
            if room > best.0 {
                best = (room, cell, at);
            }
        }
        (best.1, best.2)
    }

    pub fn step(&mut self, tick: u64, territory: &Territory, options: &LifeOptions) {
        let (turn, count) = ((tick % TURN_TICKS) as usize, self.all.len());
        for id in turn * count / TURN_TICKS as usize..(turn + 1) * count / TURN_TICKS as usize {
            let cactus = &mut self.all[id];
            if cactus.life > 0.0 && cactus.dies > tick as i64 {
                cactus.life = if cactus.life < 1.0 - HEALING { cactus.life + HEALING } else { 1.0 };
            } else {
                *if cactus.life > 0.0 { &mut self.aged } else { &mut self.eaten } += 1;
                self.replace(id, tick, territory, options);
            }
        }
    }

    fn replace(&mut self, id: usize, tick: u64, territory: &Territory, options: &LifeOptions) {
        let dead = self.all[id];
        self.residents.leave(territory, dead.cell, id);
        let colony = territory.groups[territory.cells[dead.cell].group].clone();
        let (cell, at) = self.roomy_spot(territory, colony.clone());

        let mut survivors: Vec<usize> = self.residents.near(cell).collect();
        if survivors.is_empty() || options.inheritance == Inheritance::Mean {
            survivors = self.within(colony).collect();
        }
        let edibility = match options.inheritance {
            // The last cactus of a colony leaves its own seed.
            _ if survivors.is_empty() => dead.edibility,
            Inheritance::Mean => {
                survivors.iter().map(|&id| self.all[id].edibility).sum::<f32>() / survivors.len() as f32
            }
            Inheritance::Parent => {
                let parent = self.all[survivors[self.stream.below(survivors.len())]];
                // Reflected at 0 and 1, mutation alone leaves an even spread even.
                1.0 - (1.0 - (parent.edibility + options.mutation as f32 * self.stream.normal()).abs()).abs()
            }
        }
        .clamp(0.0, 1.0);
        let (born, serial) = (tick as i64, (self.all.len() as u32).wrapping_add(self.eaten + self.aged));
        self.all[id] =
            Cactus { at, edibility, life: 1.0, cell, serial, born, dies: born + self.life_span(edibility, options) };
        self.residents.enter(territory, cell, id);
    }
}
