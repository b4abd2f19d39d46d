//! How like Earth's the climate of generated planets is, latitude by latitude.
//!
//! Earth alone would let a fit lean on the shapes of its continents. Users' planets have others.

use anyhow::Result;
use hexplanet::climate::v2::{Constants, Trial};
use hexplanet::math::lat_lon;
use hexplanet::{Koppen, Recipe, Water};

use crate::odds::Odds;

const BAND_DEGREES: f64 = 10.0;
/// The errors that each cost 1 when squared: in a group's share of a band, and in the arid share of all the land.
const MIX_ERROR: f64 = 0.4;
const ARID_ERROR: f64 = 0.1;

/// Land area in each band of latitude from the equator, by Köppen group.
#[derive(Default)]
pub struct Zones([[f64; 5]; 10]);

impl Zones {
    pub fn add(&mut self, lat: f64, class: Koppen, area: f64) {
        if let Some(group) = class.group() {
            self.0[(lat.abs() / BAND_DEGREES) as usize][group as usize - 'A' as usize] += area;
        }
    }

    /// The percentage of this land that is arid.
    fn arid(&self) -> f64 {
        100.0 * self.0.iter().map(|groups| groups[1]).sum::<f64>() / self.0.as_flattened().iter().sum::<f64>()
    }

    /// The percentage of this land that could keep its group if each band had the other's mix of groups.
    fn overlap(&self, other: &Self) -> f64 {
        let shared = |(ours, theirs): (&[f64; 5], &[f64; 5])| {
            let scale = ours.iter().sum::<f64>() / theirs.iter().sum::<f64>().max(1e-9);
            ours.iter().zip(theirs).map(|(ours, theirs)| ours.min(theirs * scale)).sum::<f64>()
        };
        100.0 * self.0.iter().zip(&other.0).map(shared).sum::<f64>() / self.0.as_flattened().iter().sum::<f64>()
    }
}

pub struct Likeness {
    earth: Zones,
    /// Each planet, with the latitudes of its land tiles.
    planets: Vec<(Trial, Vec<f64>)>,
}

impl Likeness {
    pub fn new(earth: Zones, seeds: &[&str]) -> Result<Self> {
        let prepare = |&seed: &&str| {
            let planet = Recipe::from_link(&format!("v=2&seed={seed}&detail=20"))?.generate()?;
            let land: Vec<usize> = planet.grid.tiles().filter(|&tile| planet.water[tile] != Water::Ocean).collect();
            Ok((Trial::new(&planet, &land)?, land.iter().map(|&tile| lat_lon(planet.grid.center(tile)).0).collect()))
        };
        Ok(Self { earth, planets: seeds.iter().map(prepare).collect::<Result<_>>()? })
    }

    /// Adds the errors whose squares sum to the cost of unlikeness.
    pub fn errors(&self, constants: &Constants, errors: &mut Vec<f32>) {
        let mut zones = Zones::default();
        for (trial, lats) in &self.planets {
            for (months, &lat) in trial.months(constants, 1).iter().zip(lats) {
                let band = &mut zones.0[(lat.abs() / BAND_DEGREES) as usize];
                band.iter_mut().zip(Odds::new(months, lat >= 0.0).groups()).for_each(|(sum, p)| *sum += f64::from(p));
            }
        }
        let total: f64 = zones.0.as_flattened().iter().sum();
        for (ours, theirs) in zones.0.iter().zip(&self.earth.0) {
            let (area, earth_area) = (ours.iter().sum::<f64>(), theirs.iter().sum::<f64>());
            if area > 0.0 && earth_area > 0.0 {
                let miss = |group: usize| (ours[group] / area - theirs[group] / earth_area) * (area / total).sqrt();
                errors.extend((0..5).map(|group| (miss(group) / MIX_ERROR) as f32));
            }
        }
        errors.push(((zones.arid() - self.earth.arid()) / 100.0 / ARID_ERROR) as f32);
    }

    /// The percentage of land that fits Earth's mix at its latitude, and the points by which more is arid than Earth's.
    pub fn score(&self, constants: &Constants) -> (f64, f64) {
        let mut zones = Zones::default();
        for (trial, lats) in &self.planets {
            for (months, &lat) in trial.months(constants, 1).iter().zip(lats) {
                zones.add(lat, Koppen::classify(months, lat >= 0.0), 1.0);
            }
        }
        (zones.overlap(&self.earth), zones.arid() - self.earth.arid())
    }
}
