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
