//! Earth's maps, and how well a set of constants reproduces its climate from its heights.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hexplanet::climate::v2::{Constants, Trial};
use hexplanet::{Heightmap, Koppen, Months, Planet, Settings, Water};

use crate::likeness::Zones;
use crate::odds::{FAMILIES, Odds, family};

const SEA_LEVEL_VALUE: f32 = 11_000.0;
const DETAIL: u32 = 128;

/// The errors that each cost 1 when squared: in the log of a year's rain and of a month's, in °C, in the chance of the
/// wrong group and class, in the log of all the land's rain, and in the root of a family of classes' share of the land.
const YEAR_RAIN_ERROR: f32 = 0.35;
const MONTH_RAIN_ERROR: f32 = 0.9;
const TEMPERATURE_ERROR: f32 = 3.5;
const GROUP_ERROR: f32 = 0.32;
const CLASS_ERROR: f32 = 0.5;
const TOTAL_RAIN_ERROR: f32 = 0.15;
const SHARE_ERROR: f32 = 0.25;
/// mm added to a year's rain and to a month's before they are compared, since ratios in deserts mean little.
const YEAR_FLOOR: f32 = 100.0;
const MONTH_FLOOR: f32 = 15.0;

/// The maps cover only land, which would leave a fit free to spoil the sea. So it is held loosely to these round
/// figures: a latitude and longitude, the air's °C in January and July, and mm of rain a year.
const OPEN_SEA: [(f64, f64, [f32; 2], f32); 10] = [
    (87.0, 180.0, [-30.0, -0.5], 200.0),
    (68.0, 3.0, [2.0, 10.0], 1000.0),
    (50.0, -30.0, [10.0, 14.0], 1300.0),
    (40.0, -170.0, [11.0, 18.0], 1200.0),
    (23.0, -170.0, [22.0, 26.0], 700.0),
    (5.0, 170.0, [27.5, 27.5], 2800.0),
    (-25.0, 80.0, [25.0, 20.0], 700.0),
    (-45.0, -130.0, [13.0, 9.0], 1100.0),
    (-60.0, -130.0, [4.0, -1.0], 1000.0),
    (-64.0, 15.0, [0.0, -12.0], 600.0),
];
const SEA_TEMPERATURE_ERROR: f32 = 18.0;
const SEA_RAIN_ERROR: f32 = 3.5;

/// mm a year; then mm, and °C, in January and July.
#[derive(Clone, Copy)]
struct Amounts {
    year: f32,
    rain: [f32; 2],
    temperature: [f32; 2],
}

impl Amounts {
    fn of(months: &Months) -> Self {
        Self {
            year: months.precipitation.iter().sum(),
            rain: [0, 6].map(|month| months.precipitation[month]),
            temperature: [0, 6].map(|month| months.temperature[month]),
        }
    }
}

pub struct Maps {
    width: usize,
    metres: Vec<f32>,
    classes: Vec<Koppen>,
    amounts: Vec<Option<Amounts>>,
}

/// Which continents count.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Continents {
    All,
    /// Eurasia and South America.
    First,
    /// North America, Africa, Australia and Antarctica.
    Second,
}

impl Continents {
    fn hold(self, lat: f64, lon: f64) -> bool {
        let south_america = (-60.0..12.0).contains(&lat) && (-90.0..-30.0).contains(&lon);
        let eurasia = lon > -15.0 && (lat > 36.0 || (lat > 12.0 && lon > 36.0) || (lat > -10.0 && lon > 60.0));
        self == Self::All || (self == Self::First) == (south_america || eurasia)
    }
}

fn samples(path: &Path) -> Result<(usize, Vec<u16>)> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    let mut reader = png::Decoder::new(BufReader::new(file)).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().context("the map is too large")?];
    let info = reader.next_frame(&mut bytes)?;
    ensure!(info.color_type == png::ColorType::Grayscale, "{} must be greyscale", path.display());
    let size = if info.bit_depth == png::BitDepth::Sixteen { 2 } else { 1 };
    let value = |sample: &[u8]| sample.iter().fold(0, |value, &byte| value << 8 | u16::from(byte));
    Ok((info.width as usize, bytes.chunks(size).map(value).collect()))
}

impl Maps {
    pub fn read(folder: &Path) -> Result<Self> {
        let (width, heights) = samples(&folder.join("elevation.png"))?;
        let map = |name: &str| {
            let (_, values) = samples(&folder.join(name))?;
            ensure!(values.len() == heights.len(), "{name} must be the size of elevation.png");
            Ok(values)
        };
        let (codes, year) = (map("koppen.png")?, map("observed/precipitation.png")?);
        let rain = [map("observed/precipitation-january.png")?, map("observed/precipitation-july.png")?];
        let warmth = [map("observed/temperature-january.png")?, map("observed/temperature-july.png")?];
        let amounts = |cell: usize| Amounts {
            year: f32::from(year[cell]),
            rain: rain.each_ref().map(|map| f32::from(map[cell]) - 1.0),
            temperature: warmth.each_ref().map(|map| f32::from(map[cell]) / 100.0 - 100.0),
        };
        let amounts = (0..year.len()).map(|cell| (year[cell] > 0).then(|| amounts(cell))).collect();
        ensure!(2 * heights.len() == width * width, "the maps must be twice as wide as they are high");
        // The observed map has no Dsd, so its codes skip it.
        let known: Vec<Koppen> = Koppen::ALL.iter().copied().filter(|&class| class != Koppen::Dsd).collect();
        let class = |&code: &u16| known.get(code as usize).copied().with_context(|| format!("{code} is no class"));
        let metres = heights.iter().map(|&value| f32::from(value) - SEA_LEVEL_VALUE).collect();
        Ok(Self { width, metres, amounts, classes: codes.iter().map(class).collect::<Result<_>>()? })
    }

    /// The latitude and longitude of a cell's centre.
    fn place(&self, cell: usize) -> (f64, f64) {
        let degrees = |index: usize| (index as f64 + 0.5) * 360.0 / self.width as f64;
        (90.0 - degrees(cell / self.width), degrees(cell % self.width) - 180.0)
    }

    /// The observed climate of some continents, by latitude.
    pub fn zones(&self, continents: Continents) -> Zones {
        let mut zones = Zones::default();
        for (cell, &class) in self.classes.iter().enumerate() {
            let (lat, lon) = self.place(cell);
            if self.metres[cell] > 0.0 && continents.hold(lat, lon) {
                zones.add(lat, class, libm::cos(lat.to_radians()));
            }
        }
        zones
    }

    /// Earth as a generator version makes it, turned east by `degrees`.
    pub fn planet(&self, v: u32, degrees: usize) -> Result<Planet> {
        let mut metres = self.metres.clone();
        metres.chunks_mut(self.width).for_each(|row| row.rotate_right(degrees * self.width / 360));
        let settings = Settings { v, detail: DETAIL, ..Settings::for_heightmap() };
        Ok(Planet::from_heightmap(&settings, Heightmap::new(self.width, self.width / 2, metres)?)?)
    }

    /// Scores that planet on some continents: on one cell for each `spacing` of area, or on every cell if it is 0.
    pub fn exam(&self, planet: &Planet, degrees: usize, continents: Continents, spacing: f32) -> Result<Exam> {
        let (mut tiles, mut answers, mut passed) = (vec![], vec![], 0.0);
        for cell in 0..self.metres.len() {
            let (lat, lon) = self.place(cell);
            if self.metres[cell] <= 0.0 || !continents.hold(lat, lon) {
                continue;
            }
            passed += libm::cos(lat.to_radians()) as f32;
            if passed >= spacing {
                let (area, tile) = (std::mem::take(&mut passed), planet.tile_at(lat, lon + degrees as f64));
                if planet.water[tile] != Water::Ocean {
                    tiles.push(tile);
                    answers.push(Answer { lat, area, class: self.classes[cell], amounts: self.amounts[cell] });
                }
            }
        }
        tiles.extend(OPEN_SEA.map(|(lat, lon, ..)| planet.tile_at(lat, lon + degrees as f64)));
        Ok(Exam { trial: Trial::new(planet, &tiles)?, tiles, answers })
    }
}

struct Answer {
    lat: f64,
    area: f32,
    class: Koppen,
    amounts: Option<Amounts>,
}

pub struct Exam {
    pub trial: Trial,
    /// The tile of each answer, and then of each place on the open sea.
    pub tiles: Vec<usize>,
    answers: Vec<Answer>,
}

fn log_ratio(guess: f32, answer: f32, floor: f32) -> f32 {
    libm::logf((guess + floor) / (answer + floor))
}

/// An error whose square grows only in proportion once it passes about 2, so that a few misses cannot steer a fit.
fn tempered(error: f32) -> f32 {
    error / (1.0 + 0.25 * error * error).sqrt().sqrt()
}

impl Exam {
    /// Adds the errors whose squares sum to `worth` times the loss.
    pub fn errors(&self, constants: &Constants, effort: u32, worth: f32, errors: &mut Vec<f32>) {
        let total: f32 = self.answers.iter().map(|answer| answer.area).sum();
        let (mut shares, mut rain) = ([[0.0; 2]; FAMILIES], [0.0; 2]);
        let years = self.trial.months(constants, effort);
        for (months, answer) in years.iter().zip(&self.answers) {
            let share = answer.area / total;
            let mut misses = [0.0; 7];
            if let Some(seen) = answer.amounts {
                let guess = Amounts::of(months);
                misses[0] = tempered(log_ratio(guess.year, seen.year, YEAR_FLOOR) / YEAR_RAIN_ERROR);
                for i in 0..2 {
                    misses[1 + i] = tempered(log_ratio(guess.rain[i], seen.rain[i], MONTH_FLOOR) / MONTH_RAIN_ERROR);
                    misses[3 + i] = (guess.temperature[i] - seen.temperature[i]) / TEMPERATURE_ERROR;
                }
                rain = [rain[0] + share * guess.year, rain[1] + share * seen.year];
            }
            if answer.class != Koppen::None {
                let odds = Odds::new(months, answer.lat >= 0.0);
                misses[5] = (1.0 - odds.of_group(answer.class)) / GROUP_ERROR;
                misses[6] = (1.0 - odds.of_class(answer.class)) / CLASS_ERROR;
                shares.iter_mut().zip(odds.families).for_each(|(sum, chance)| sum[0] += share * chance);
                shares[family(answer.class)][1] += share;
            }
            errors.extend(misses.map(|miss| miss * (share * worth).sqrt()));
        }
        errors.push(log_ratio(rain[0], rain[1], 0.0) / TOTAL_RAIN_ERROR * worth.sqrt());
        errors.extend(shares.map(|[guess, seen]| (guess.sqrt() - seen.sqrt()) / SHARE_ERROR * worth.sqrt()));
        for (guess, (.., temperature, rain)) in years[self.answers.len()..].iter().map(Amounts::of).zip(OPEN_SEA) {
            let warmer = [0, 1].map(|i| (guess.temperature[i] - temperature[i]) / SEA_TEMPERATURE_ERROR);
            let wetter = log_ratio(guess.year, rain, YEAR_FLOOR) / SEA_RAIN_ERROR;
            errors.extend([warmer[0], warmer[1], wetter].map(|miss| miss * worth.sqrt()));
        }
    }

    /// The scores, as a line of text. As counts as Aw.
    pub fn score(&self, years: &[Months]) -> String {
        let mean = |value: &dyn Fn(&Months, &Answer) -> Option<f32>| {
            let terms = years.iter().zip(&self.answers).filter_map(|(m, a)| Some((value(m, a)?, f64::from(a.area))));
            let (sum, area) = terms.fold((0.0, 0.0), |sums, (v, area)| (sums.0 + f64::from(v) * area, sums.1 + area));
            sum / area
        };
        let class = |same: &dyn Fn(Koppen, Koppen) -> bool| {
            let right = |m: &Months, a: &Answer| f32::from(same(Koppen::classify(m, a.lat >= 0.0), a.class));
            100.0 * mean(&|m, a| (a.class != Koppen::None).then(|| right(m, a)))
        };
        let amount = |value: &dyn Fn(Amounts, Amounts) -> f32| mean(&|m, a| Some(value(Amounts::of(m), a.amounts?)));
        let within = |factor: f32| {
            100.0
                * amount(&|guess, seen| {
                    f32::from(log_ratio(guess.year, seen.year, YEAR_FLOOR).abs() < libm::logf(factor))
                })
        };
        let rms = |i: usize| {
            let error = |guess: Amounts, seen: Amounts| guess.temperature[i] - seen.temperature[i];
            amount(&|guess, seen| error(guess, seen) * error(guess, seen)).sqrt()
        };
        let merged = |class: Koppen| if class == Koppen::As { Koppen::Aw } else { class };
        format!(
            "{:.1} / {:.1}  {:4.0} / {:4.0}  {:.1} / {:.1}  {:.2} / {:.2}",
            class(&|guess, seen| guess.group() == seen.group()),
            class(&|guess, seen| merged(guess) == merged(seen)),
            amount(&|guess, _| guess.year),
            amount(&|_, seen| seen.year),
            within(1.5),
            within(2.0),
            rms(0),
            rms(1),
        )
    }
}
