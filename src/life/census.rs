//! An ecosystem as users read it.

use serde::Serialize;

use super::{Cactus, Ecosystem, Walker};
use crate::base::math::east_north;

/// The whole ecosystem in figures.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Stats {
    /// Ticks so far.
    pub tick: u64,
    /// Cacti born so far, over the starting number.
    pub generation: f64,
    /// How many live.
    pub cacti: usize,
    /// How many live.
    pub tortoises: usize,
    /// How many live.
    pub cows: usize,
    /// Over all cacti; 0 if there are none.
    pub edibility_mean: f64,
    /// The standard deviation over all cacti.
    pub edibility_sd: f64,
    /// Cacti that tortoises have killed.
    pub eaten: u32,
    /// Cacti that have died of age.
    pub aged: u32,
    /// Says so if the planet has no habitat, or too little for the numbers asked for.
    pub notice: Option<&'static str>,
}

/// One separate population.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ColonyRecord {
    /// Its index.
    pub id: usize,
    /// Its middle, in degrees north.
    pub lat: f64,
    /// Degrees east.
    pub lon: f64,
    /// `island` or `coast`.
    pub habitat: &'static str,
    /// The tiles that it covers.
    pub tiles: Vec<usize>,
    /// How many live here.
    pub cacti: usize,
    /// How many live here.
    pub tortoises: usize,
    /// Over its cacti.
    pub edibility_mean: f64,
    /// The standard deviation over its cacti.
    pub edibility_sd: f64,
}

/// One cactus.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CactusRecord {
    /// Its index, which passes to a seedling when it dies.
    pub id: usize,
    /// Degrees north.
    pub lat: f64,
    /// Degrees east.
    pub lon: f64,
    /// Its colony's index.
    pub colony: usize,
    /// The chance that a tortoise considers it.
    pub edibility: f32,
    /// Bark pieces in its trunk.
    pub bark: u32,
    /// From 1 when whole to 0 when dead.
    pub life: f32,
    /// Ticks since it sprouted.
    pub age: u64,
}

/// One tortoise or cow.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AnimalRecord {
    /// Its index.
    pub id: usize,
    /// Degrees north.
    pub lat: f64,
    /// Degrees east.
    pub lon: f64,
    /// Degrees clockwise from north.
    pub heading: f32,
    /// A tortoise's colony, or a cow's herd.
    pub colony: usize,
    /// Whether its head is down to eat.
    pub feeding: bool,
    /// The cactus that a tortoise is making for.
    pub target: Option<usize>,
    /// How many cacti it has killed.
    pub eaten: u32,
}

fn mean_and_sd(cacti: &mut dyn Iterator<Item = &Cactus>) -> (usize, f64, f64) {
    let (mut count, mut sum, mut squares) = (0, 0.0, 0.0);
    for edibility in cacti.map(|cactus| f64::from(cactus.edibility)) {
        (count, sum, squares) = (count + 1, sum + edibility, squares + edibility * edibility);
    }
    let (mean, mean_square) = (sum / count.max(1) as f64, squares / count.max(1) as f64);
    (count, mean, (mean_square - mean * mean).max(0.0).sqrt())
}

impl Ecosystem {
    /// Says what the planet has too little room for.
    fn shortage(&self) -> Option<&'static str> {
        let is_short = |living: usize, asked: u32| living < asked as usize;
        let few_cacti = is_short(self.cacti.all.len(), self.options.cacti);
        let crowded = few_cacti || is_short(self.tortoises.all.len(), self.options.tortoises);
        let barren = few_cacti && self.cacti.all.is_empty();
        Some(match (barren, crowded, is_short(self.cows.all.len(), self.options.cows)) {
            (true, _, false) => "This world has no warm island or dry coast, so no cacti or tortoises live on it.",
            (true, _, true) => {
                "This world has no warm island or dry coast, so no cacti or tortoises live on it. \
                 The pastures have room for fewer cows than were asked for."
            }
            (_, true, false) => "The colonies have room for fewer cacti or tortoises than were asked for.",
            (_, true, true) => {
                "The colonies have room for fewer cacti or tortoises than were asked for, and the pastures for fewer cows."
            }
            (_, false, true) => "The pastures have room for fewer cows than were asked for.",
            (_, false, false) => return None,
        })
    }

    /// The whole ecosystem in figures.
    pub fn stats(&self) -> Stats {
        let (cacti, edibility_mean, edibility_sd) = mean_and_sd(&mut self.cacti.all.iter());
        let (tortoises, eaten, aged) = (self.tortoises.all.len(), self.cacti.eaten, self.cacti.aged);
        let (generation, cows, notice) = (self.generation(), self.cows.all.len(), self.shortage());
        Stats { tick: self.tick, generation, cacti, tortoises, cows, edibility_mean, edibility_sd, eaten, aged, notice }
    }

    /// The separate populations.
    pub fn colonies(&self) -> Vec<ColonyRecord> {
        let record = |(id, (cells, &on_island)): (usize, (&std::ops::Range<usize>, &bool))| {
            let members = self.cacti.within(cells.clone());
            let (cacti, edibility_mean, edibility_sd) = mean_and_sd(&mut members.map(|id| &self.cacti.all[id]));
            let (lat, lon) =
                self.anchor.lat_lon(self.territory.cells[cells.clone()].iter().map(|cell| cell.center).sum());
            ColonyRecord {
                id,
                lat,
                lon,
                habitat: if on_island { "island" } else { "coast" },
                tiles: self.territory.cells[cells.clone()].iter().map(|cell| cell.tile).collect(),
                cacti,
                tortoises: self.tortoises.all.iter().filter(|tortoise| cells.contains(&tortoise.body.cell)).count(),
                edibility_mean,
                edibility_sd,
            }
        };
        self.territory.groups.iter().zip(&self.on_island).enumerate().map(record).collect()
    }

    /// Every cactus.
    pub fn cacti(&self) -> Vec<CactusRecord> {
        let record = |(id, cactus): (usize, &Cactus)| {
            let (lat, lon) = self.anchor.lat_lon(cactus.at);
            let (colony, age) = (self.territory.cells[cactus.cell].group, (self.tick as i64 - cactus.born) as u64);
            let (edibility, bark, life) = (cactus.edibility, cactus.bark(), cactus.health(self.tick));
            CactusRecord { id, lat, lon, colony, edibility, bark, life, age }
        };
        self.cacti.all.iter().enumerate().map(record).collect()
    }

    /// Every tortoise.
    pub fn tortoises(&self) -> Vec<AnimalRecord> {
        let all = self.tortoises.all.iter().enumerate();
        all.map(|(id, each)| AnimalRecord { target: each.target, eaten: each.eaten, ..self.animal(id, &each.body, 0) })
            .collect()
    }

    /// Every cow.
    pub fn cows(&self) -> Vec<AnimalRecord> {
        self.cows.all.iter().enumerate().map(|(id, cow)| self.animal(id, cow, self.on_island.len())).collect()
    }

    fn animal(&self, id: usize, body: &Walker, first_group: usize) -> AnimalRecord {
        let ((lat, lon), (east, north)) = (self.anchor.lat_lon(body.at), east_north(body.at));
        let heading = libm::atan2f(body.ahead.dot(east), body.ahead.dot(north)).to_degrees();
        let colony = self.territory.cells[body.cell].group - first_group;
        AnimalRecord { id, lat, lon, heading, colony, feeding: body.feeding, target: None, eaten: 0 }
    }
}
