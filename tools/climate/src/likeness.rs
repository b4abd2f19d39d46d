//! How like Earth's the climate of generated planets is, latitude by latitude.
//!
//! Earth alone would let a fit lean on the shapes of its continents. Users' planets have others.

use anyhow::Result;
use hexplanet::climate::{Constants, Trial};
use hexplanet::math::lat_lon;
use hexplanet::{Koppen, Planet, Settings, Water};

const BAND_DEGREES: f64 = 10.0;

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
            let planet = Planet::generate(&Settings { seed: seed.into(), detail: 24, ..Settings::default() })?;
            let land: Vec<usize> = planet.grid.tiles().filter(|&tile| planet.water[tile] != Water::Ocean).collect();
            Ok((Trial::new(&planet, &land), land.iter().map(|&tile| lat_lon(planet.grid.center(tile)).0).collect()))
        };
        Ok(Self { earth, planets: seeds.iter().map(prepare).collect::<Result<_>>()? })
    }

    /// The percentage of land that fits Earth's mix at its latitude, and the points by which more is arid than Earth's.
    pub fn score(&self, constants: &Constants) -> (f64, f64) {
        let mut zones = Zones::default();
        for (trial, lats) in &self.planets {
            trial.classes(constants, 1).into_iter().zip(lats).for_each(|(class, &lat)| zones.add(lat, class, 1.0));
        }
        (zones.overlap(&self.earth), zones.arid() - self.earth.arid())
    }
}
