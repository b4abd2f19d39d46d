//! The cheapest way over land.

use serde::Serialize;

use crate::base::math::EARTH_RADIUS_KM;
use crate::grid::trail;
use crate::planet::{Biome, Planet};

/// A km up or down costs as much as this many km of level grassland, on a planet of Earth's size.
const KM_FOR_A_KM_CLIMBED: f64 = 150.0;

/// A way between two tiles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Route {
    /// Both ends included.
    pub tiles: Vec<usize>,
    /// Its length from centre to centre.
    pub km: f64,
    /// The km of level grassland that would be as much effort.
    pub cost: f64,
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
        let (tiles, cost) = (trail(&ways.back, from), ways.cost[from]);
        let km = tiles.windows(2).fold(0.0, |km, pair| km + self.km_between(pair[0], pair[1]));
        cost.is_finite().then_some(Route { tiles, km, cost })
    }
}
