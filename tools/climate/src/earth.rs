//! Earth's two maps, and how well a set of constants reproduces one from the other.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hexplanet::climate::{Constants, Trial};
use hexplanet::{Heightmap, Koppen, Planet, Settings, Water};

use crate::likeness::Zones;

const SEA_LEVEL_VALUE: f32 = 11_000.0;
const DETAIL: u32 = 128;

pub struct Maps {
    width: usize,
    metres: Vec<f32>,
    classes: Vec<Koppen>,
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
    pub fn read(elevation: &Path, koppen: &Path) -> Result<Self> {
        let ((width, heights), (_, codes)) = (samples(elevation)?, samples(koppen)?);
        ensure!(heights.len() == codes.len(), "the two maps must be the same size");
        ensure!(2 * heights.len() == width * width, "the maps must be twice as wide as they are high");
        // The observed map has no Dsd, so its codes skip it.
        let known: Vec<Koppen> = Koppen::ALL.iter().copied().filter(|&class| class != Koppen::Dsd).collect();
        let class = |&code: &u16| known.get(code as usize).copied().with_context(|| format!("{code} is no class"));
        let metres = heights.iter().map(|&value| f32::from(value) - SEA_LEVEL_VALUE).collect();
        Ok(Self { width, metres, classes: codes.iter().map(class).collect::<Result<_>>()? })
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

    /// Earth turned east by `degrees`, scored on every `stride`th cell of some continents.
    pub fn exam(&self, degrees: usize, continents: Continents, stride: usize) -> Result<Exam> {
        let (width, height) = (self.width, self.metres.len() / self.width);
        let turn = degrees * width / 360;
        let mut metres = self.metres.clone();
        metres.chunks_mut(width).for_each(|row| row.rotate_right(turn));
        let settings = Settings { detail: DETAIL, ..Settings::for_heightmap() };
        let planet = Planet::from_heightmap(&settings, Heightmap::new(width, height, metres)?)?;

        let mut weights = BTreeMap::new();
        for cell in (0..self.metres.len()).step_by(stride) {
            let (lat, lon) = self.place(cell);
            let tile = planet.tile_at(lat, lon + degrees as f64);
            let land = self.metres[cell] > 0.0 && planet.water[tile] != Water::Ocean;
            if land && self.classes[cell] != Koppen::None && continents.hold(lat, lon) {
                *weights.entry((tile, self.classes[cell] as usize)).or_insert(0.0) += libm::cos(lat.to_radians());
            }
        }
        let tiles: Vec<usize> = weights.keys().map(|&(tile, _)| tile).collect();
        let answers = weights.iter().map(|(&(_, class), &weight)| (Koppen::ALL[class], weight)).collect();
        Ok(Exam { trial: Trial::new(&planet, &tiles), answers })
    }
}

pub struct Exam {
    trial: Trial,
    answers: Vec<(Koppen, f64)>,
}

impl Exam {
    /// The percentages of land in the right group and in the right class. As counts as Aw.
    pub fn score(&self, constants: &Constants, effort: u32) -> (f64, f64) {
        let merged = |class: Koppen| if class == Koppen::As { Koppen::Aw } else { class };
        let (mut total, mut group, mut exact) = (0.0, 0.0, 0.0);
        for (guess, &(answer, weight)) in self.trial.classes(constants, effort).into_iter().zip(&self.answers) {
            total += weight;
            group += weight * f64::from(guess.name().as_bytes()[0] == answer.name().as_bytes()[0]);
            exact += weight * f64::from(merged(guess) == merged(answer));
        }
        (100.0 * group / total, 100.0 * exact / total)
    }
}
