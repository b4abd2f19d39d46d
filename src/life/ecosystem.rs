//! Everything that lives on one planet, on one tick.

use super::cacti::Cacti;
use super::cows::{Cows, HERD};
use super::forage::{Forage, GROWTH_TICKS};
use super::territory::Territory;
use super::tortoises::Tortoises;
use super::{Grammar, LifeOptions};
use crate::base::Result;
use crate::base::math::random::Stream;
use crate::planet::{Anchor, Biome, Planet};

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
    pub(crate) territory: Territory,
    pub(crate) anchor: Anchor,
    /// Whether each colony is on an island. Colonies are the first groups of the territory, and pastures the rest.
    pub(crate) on_island: Vec<bool>,
    pub(crate) forage: Vec<Forage>,
    pub(crate) cacti: Cacti,
    pub(crate) tortoises: Tortoises,
    pub(crate) cows: Cows,
}

impl Ecosystem {
    /// Finds the planet's habitats and fills them.
    ///
    /// # Errors
    /// If an option is outside its range, or the grammar is refused.
    pub fn new(planet: &Planet, options: &LifeOptions) -> Result<Self> {
        let options = options.checked()?;
        let grammar = Grammar::parse(&options.grammar)?;
        let stream = |purpose: &str| {
            Stream::numbered(Stream::new(&planet.settings.seed, purpose).bits(), options.trial as usize)
        };

        let mut territory = Territory::new(planet);
        territory.found_colonies(planet, (options.cacti as usize).div_ceil(CACTI_A_TILE));
        let (colonies, cells) = (territory.groups.len(), territory.cells.len());
        let on_island = territory
            .groups
            .iter()
            .map(|group| planet.biome[territory.cells[group.start].tile] == Biome::Island)
            .collect();
        territory.found_pastures(planet, (options.cows as usize).div_ceil(HERD));

        let cacti = (options.cacti as usize).min(MOST_CACTI_A_TILE * cells);
        let tortoises = (options.tortoises as usize).min(MOST_TORTOISES_A_TILE * cells);
        let cows = (options.cows as usize).min(HERD * (territory.groups.len() - colonies));
        Ok(Self {
            cacti: Cacti::new(&territory, cells, cacti, &options, stream("cacti")),
            tortoises: Tortoises::new(&territory, cells, tortoises, stream("tortoises")),
            cows: Cows::new(&territory, colonies, cows, stream("cows")),
            forage: territory.cells.iter().map(|cell| Forage::new(planet, cell.tile)).collect(),
            tick: 0,
            anchor: planet.anchor,
            on_island,
            territory,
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
    ///
    /// # Errors
    /// If `cows` is outside its range, or the grammar is refused. Nothing has then changed.
    pub fn adjust(&mut self, planet: &Planet, cows: u32, grammar: &str) -> Result<()> {
        let mut fresh = Self::new(planet, &LifeOptions { cows, grammar: grammar.into(), ..self.options.clone() })?;
        if cows != self.options.cows {
            // Colonies come first in a territory, so their cells keep their places.
            let colony_cells = self.territory.groups[..self.on_island.len()].last().map_or(0, |colony| colony.end);
            fresh.forage[..colony_cells].swap_with_slice(&mut self.forage[..colony_cells]);
            (self.territory, self.forage, self.cows) = (fresh.territory, fresh.forage, fresh.cows);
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
            self.tortoises.step(self.tick, &self.territory, &mut self.cacti, &mut self.forage);
            self.cacti.step(self.tick, &self.territory, &self.options);
            self.cows.step(self.tick, &self.territory, &mut self.forage);
            if self.tick.is_multiple_of(GROWTH_TICKS) {
                self.forage.iter_mut().for_each(Forage::grow);
            }
        }
    }

    /// The grass and the shrubs on a tile, each as a share of what would stand there ungrazed.
    pub fn forage(&self, tile: usize) -> (f32, f32) {
        self.territory.cell_of(tile).map_or((1.0, 1.0), |cell| (self.forage[cell].grass, self.forage[cell].shrubs))
    }
}
