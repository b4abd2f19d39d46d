//! The cheapest way between two tiles, and all that lies within reach of one.

use std::cell::OnceCell;

use serde::Serialize;

use crate::base::math::EARTH_RADIUS_KM;
use crate::base::text::decimal;
use crate::base::{Error, Result};
use crate::grid::{Ways, trail};
use crate::planet::{Biome, Planet};

/// A km up or down costs as much as this many km of level grassland, on a planet of Earth's size.
const KM_FOR_A_KM_CLIMBED: f64 = 150.0;
/// Thirds and tenths have no exact binary form, so steps that spend a whole budget may seem to pass it by this share.
const ROUNDING: f64 = 1e-7;

/// A way between two tiles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Route {
    /// Both ends included.
    pub tiles: Vec<usize>,
    /// Its length from centre to centre.
    pub km: f64,
    /// The sum of its steps' costs. Unless those are given, it is the km of level grassland that would be as much effort.
    pub cost: f64,
}

/// The tiles that a budget pays the way to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reach {
    /// The cheapest first, and so the start before all.
    pub tiles: Vec<usize>,
    /// What the way to each costs.
    pub costs: Vec<f64>,
}

/// How many times harder a biome is to cross than grassland.
fn effort(biome: Biome) -> f64 {
    match biome {
        Biome::Grassland | Biome::Savanna | Biome::Coast => 1.0,
        Biome::Island | Biome::Tundra => 1.4,
        Biome::Forest | Biome::Taiga => 1.7,
        Biome::Desert => 2.0,
        Biome::Jungle | Biome::RockyMountain => 3.0,
        Biome::Ice | Biome::SnowyMountain => 4.5,
        Biome::Ocean | Biome::Lake => f64::INFINITY,
    }
}

impl Planet {
    fn km_between(&self, from: usize, to: usize) -> f64 {
        let half_chord = f64::from(self.grid.center(from).distance(self.grid.center(to))) / 2.0;
        2.0 * libm::atan2(half_chord, (1.0 - half_chord * half_chord).sqrt()) * self.km_a_radian()
    }

    /// The effort of a step between two neighbours, by slope and biome, in km of level grassland. Water's is infinite.
    pub fn step_cost(&self, from: usize, to: usize) -> f64 {
        let climb = f64::from((self.elevation[from] - self.elevation[to]).abs()) / 1000.0;
        let scale = self.settings.radius / f64::from(EARTH_RADIUS_KM);
        self.km_between(from, to) * (effort(self.biome[from]) + effort(self.biome[to])) / 2.0
            + climb * KM_FOR_A_KM_CLIMBED * scale
    }

    /// The cheapest way over dry land between two tiles, if there is any.
    pub fn route(&self, from: usize, to: usize) -> Option<Route> {
        if !self.is_dry(from) || !self.is_dry(to) {
            return None;
        }
        // Searched from the far end, the way back is the way there.
        let ways = self.grid.search(to, Some((from, 0.999 * self.km_a_radian())), &|a, b| self.step_cost(a, b));
        self.route_through(trail(&ways.back, from), ways.cost[from])
    }

    fn route_through(&self, tiles: Vec<usize>, cost: f64) -> Option<Route> {
        let km = tiles.windows(2).fold(0.0, |km, pair| km + self.km_between(pair[0], pair[1]));
        cost.is_finite().then_some(Route { tiles, km, cost })
    }

    /// The cheapest way, if there is any, where `cost` prices each step from a tile to a neighbour. Infinity blocks.
    ///
    /// # Errors
    /// If a step costs less than 0, or NaN.
    pub fn route_by(&self, from: usize, to: usize, cost: impl Fn(usize, usize) -> f64) -> Result<Option<Route>> {
        let ways = self.search_by(from, Some(to), f64::INFINITY, &cost)?;
        let mut tiles = trail(&ways.back, to);
        tiles.reverse();
        Ok(self.route_through(tiles, ways.cost[to]))
    }

    /// The tiles that can be reached over dry land for at most a budget, in km of level grassland.
    ///
    /// # Errors
    /// If the budget is less than 0, or NaN.
    pub fn reach(&self, from: usize, budget: f64) -> Result<Reach> {
        self.reach_by(from, budget, |from, to| self.step_cost(from, to))
    }

    /// As [`Self::reach`], with the costs of [`Self::route_by`].
    ///
    /// # Errors
    /// If the budget or a step's cost is less than 0, or NaN.
    pub fn reach_by(&self, from: usize, budget: f64, cost: impl Fn(usize, usize) -> f64) -> Result<Reach> {
        if budget.is_nan() || budget < 0.0 {
            return Err(Error::bad_value("budget must be a number from 0 up"));
        }
        let Ways { settled, cost, .. } = self.search_by(from, None, budget * (1.0 + ROUNDING), &cost)?;
        Ok(Reach { costs: settled.iter().map(|&tile| cost[tile]).collect(), tiles: settled })
    }

    fn search_by(
        &self,
        from: usize,
        goal: Option<usize>,
        budget: f64,
        cost: &dyn Fn(usize, usize) -> f64,
    ) -> Result<Ways> {
        let refusal = OnceCell::new();
        let checked = |from: usize, to: usize| match cost(from, to) {
            cost if cost >= 0.0 => cost,
            bad => {
                refusal.get_or_init(|| {
                    format!("entering tile {to} costs {}: a cost must be a number from 0 up, or Infinity", decimal(bad))
                });
                f64::INFINITY
            }
        };
        // Nothing is known of how cheap a step may be, so the search cannot head for its goal.
        let ways = self.grid.search_within(from, goal.map(|goal| (goal, 0.0)), budget, &checked);
        refusal.into_inner().map_or(Ok(ways), |text| Err(Error::bad_value(text)))
    }
}
