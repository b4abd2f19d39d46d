//! Everything that lives on one planet, on one tick.

use super::cacti::Cacti;
use super::cows::{Cows, HERD};
use super::forage::{Forage, GROWTH_TICKS};
use super::range::Range;
use super::tortoises::Tortoises;
use super::{Grammar, LifeOptions};
use crate::math::random::Stream;
use crate::planet::Chart;
use crate::{Biome, Planet, Result};

const CACTI_A_TILE: usize = 6;
/// The most that a tile holds where habitat is short. These also bound the cost of a tick.
const MOST_CACTI_A_TILE: usize = 14;
const MOST_TORTOISES_A_TILE: usize = 4;

/// Cacti under grazing tortoises, and cows on grass. A run depends only on the planet, the options and the tick.
///
/// ```
/// use hexplanet::life::{Ecosystem, LifeOptions};
/// use hexplanet::{Planet, Settings};
///
/// let mut life = Ecosystem::new(&Planet::generate(&Settings::default())?, &LifeOptions::default())?;
/// let before = life.stats().edibility_mean;
/// life.step(20_000);
/// assert!(life.stats().edibility_mean < before);
/// # Ok::<(), hexplanet::Error>(())
/// ```
pub struct Ecosystem {
    pub(crate) options: LifeOptions,
    pub(crate) grammar: Grammar,
    pub(crate) tick: u64,
    pub(crate) range: Range,
    pub(crate) chart: Chart,
    /// Whether each colony is on an island. Colonies are the first groups of the range, and pastures the rest.
    pub(crate) on_island: Vec<bool>,
    pub(crate) forage: Vec<Forage>,
    pub(crate) cacti: Cacti,
    pub(crate) tortoises: Tortoises,
    pub(crate) cows: Cows,
}

impl Ecosystem {
    /// Finds the planet's habitats and fills them.
    pub fn new(planet: &Planet, options: &LifeOptions) -> Result<Self> {
        let options = options.checked()?;
        let grammar = Grammar::parse(&options.grammar)?;
        let stream = |purpose: &str| {
            Stream::numbered(Stream::new(&planet.settings.seed, purpose).bits(), options.trial as usize)
        };

        let mut range = Range::new(planet);
        range.found_colonies(planet, (options.cacti as usize).div_ceil(CACTI_A_TILE));
        let (colonies, cells) = (range.groups.len(), range.cells.len());
        let on_island =
            range.groups.iter().map(|group| planet.biome[range.cells[group.start].tile] == Biome::Island).collect();
        range.found_pastures(planet, (options.cows as usize).div_ceil(HERD));

        let cacti = (options.cacti as usize).min(MOST_CACTI_A_TILE * cells);
        let tortoises = (options.tortoises as usize).min(MOST_TORTOISES_A_TILE * cells);
        let cows = (options.cows as usize).min(HERD * (range.groups.len() - colonies));
        Ok(Self {
            cacti: Cacti::new(&range, cells, cacti, &options, stream("cacti")),
            tortoises: Tortoises::new(&range, cells, tortoises, stream("tortoises")),
            cows: Cows::new(&range, colonies, cows, stream("cows")),
            forage: range.cells.iter().map(|cell| Forage::new(planet, cell.tile)).collect(),
            tick: 0,
            chart: planet.chart(),
            on_island,
            range,
            grammar,
            options,
        })
    }

    /// What it was started with.
    pub fn options(&self) -> &LifeOptions {
        &self.options
    }

    /// Takes another number of cows and another grammar, neither of which touches the cacti's evolution, and runs on.
    ///
    /// `planet` must be the one that it was started on. New herds start at the present tick.
    pub fn adjust(&mut self, planet: &Planet, cows: u32, grammar: &str) -> Result<()> {
        let mut fresh = Self::new(planet, &LifeOptions { cows, grammar: grammar.into(), ..self.options.clone() })?;
        if cows != self.options.cows {
            // Colonies come first in a range, so their cells keep their places.
            let colony_cells = self.range.groups[..self.on_island.len()].last().map_or(0, |colony| colony.end);
            fresh.forage[..colony_cells].swap_with_slice(&mut self.forage[..colony_cells]);
            (self.range, self.forage, self.cows) = (fresh.range, fresh.forage, fresh.cows);
        }
        (self.options, self.grammar) = (fresh.options, fresh.grammar);
        Ok(())
    }

    /// Cacti born so far, over the starting number.
    pub fn generation(&self) -> f64 {
        f64::from(self.cacti.eaten + self.cacti.aged) / self.cacti.all.len().max(1) as f64
    }

    /// Runs to the first tick of a generation, but at most `ticks`. True once it is there.
    pub fn step_until(&mut self, generation: f64, ticks: u32) -> bool {
        for _ in 0..ticks {
            if self.generation() >= generation {
                break;
            }
            self.step(1);
        }
        self.generation() >= generation
    }

    /// Runs some ticks. Many at once give the same as one at a time.
    pub fn step(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick += 1;
            self.tortoises.step(self.tick, &self.range, &mut self.cacti, &mut self.forage);
            self.cacti.step(self.tick, &self.range, &self.options);
            self.cows.step(self.tick, &self.range, &mut self.forage);
            if self.tick.is_multiple_of(GROWTH_TICKS) {
                self.forage.iter_mut().for_each(Forage::grow);
            }
        }
    }

    /// The grass and the shrubs on a tile, each as a share of what would stand there ungrazed.
    pub fn forage(&self, tile: usize) -> (f32, f32) {
        self.range.cell_of(tile).map_or((1.0, 1.0), |cell| (self.forage[cell].grass, self.forage[cell].shrubs))
    }
}
