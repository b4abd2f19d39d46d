//! The stages that make a planet, in order.

use super::climate::{Atmosphere, Geography, V1};
use super::relief::{Heightmap, Landforms, Relief, erode, fields, find_ocean, fit_sea_level};
use super::tectonics::Tectonics;
use super::water::{Flow, Slopes, WaterBudget};
use super::{Ground, Planet};
use crate::grid::{Grid, Quads};
use crate::{GridKind, Result, Settings, Terrain};

struct Stage {
    name: &'static str,
    /// About what share of the time it takes.
    cost: f32,
    run: fn(&mut Generation),
}

const STAGES: [Stage; 7] = [
    Stage { name: "grid", cost: 0.09, run: Generation::grid },
    Stage { name: "plates", cost: 0.12, run: Generation::plates },
    Stage { name: "relief", cost: 0.33, run: Generation::relief },
    Stage { name: "erosion", cost: 0.15, run: Generation::erosion },
    Stage { name: "climate", cost: 0.18, run: Generation::climate },
    Stage { name: "water", cost: 0.07, run: Generation::water },
    Stage { name: "biomes", cost: 0.06, run: Generation::biomes },
];

/// A planet being made, one stage at a time, so that the caller can show progress, time a stage or give up.
#[derive(Default)]
pub struct Generation {
    planet: Planet,
    stages_done: usize,
    /// What raises the land, unless a heightmap does.
    terrain: Option<Terrain>,
    /// Each tile's ground, where the terrain decides that and not the biome.
    cover: Vec<Ground>,
    tectonics: Tectonics,
    relief: Relief,
    slopes: Slopes,
}

impl Generation {
    /// Checks the settings. With a heightmap, that takes the place of plates and relief.
    pub fn new(settings: &Settings, heightmap: Option<Heightmap>) -> Result<Self> {
        let terrain = heightmap.is_none().then_some(settings.terrain);
        Ok(Self {
            planet: Planet { settings: settings.checked()?, source: heightmap.map(Into::into), ..Planet::default() },
            terrain,
            ..Self::default()
        })
    }

    /// The name of the stage that [`Self::advance`] would run, or nothing once the planet is finished.
    pub fn next_stage(&self) -> Option<&'static str> {
        STAGES.get(self.stages_done).map(|stage| stage.name)
    }

    /// About how much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        STAGES[..self.stages_done].iter().fold(0.0, |sum, stage| sum + stage.cost).min(1.0)
    }

    /// Runs the next stage.
    pub fn advance(&mut self) {
        if let Some(stage) = STAGES.get(self.stages_done) {
            (stage.run)(self);
            self.stages_done += 1;
        }
    }

    /// Runs the remaining stages. It fails only if `local` names a tile that the planet does not have.
    pub fn finish(mut self) -> Result<Planet> {
        while self.next_stage().is_some() {
            self.advance();
        }
        let settings = self.planet.settings.clone();
        if settings.local.is_some() { self.planet.local_map(&settings) } else { Ok(self.planet) }
    }

    fn grid(&mut self) {
        let Settings { seed, grid, detail, merge, relax, .. } = &self.planet.settings;
        self.planet.grid = match grid {
            GridKind::Hex => Grid::hex(*detail),
            GridKind::Quad => Grid::quad(*detail, Quads { seed, merge: *merge, relax: *relax }),
        };
    }

    fn plates(&mut self) {
        let planet = &mut self.planet;
        if self.terrain == Some(Terrain::Plates) {
            self.tectonics = Tectonics::solve(&planet.settings);
            (planet.plate, planet.boundary) = self.tectonics.refine(&planet.grid, &planet.settings.seed);
            planet.plates = self.tectonics.plates.clone();
        }
    }

    fn relief(&mut self) {
        let Planet { settings, grid, elevation, water, source, .. } = &mut self.planet;
        if let Some(heightmap) = source {
            *elevation = heightmap.sample(grid);
            *water = find_ocean(grid, elevation);
            return;
        }
        *elevation = match settings.terrain {
            Terrain::Plates => {
                self.relief = Relief::new(grid, &Landforms::new(&self.tectonics, settings), settings);
                std::mem::take(&mut self.relief.elevation)
            }
            Terrain::Noise => fields::noise(grid, settings),
            Terrain::Plasma => fields::plasma(grid, settings),
        };
        *water = fit_sea_level(grid, elevation, settings.land as f32);
    }

    fn erosion(&mut self) {
        let Planet { settings, grid, elevation, water, .. } = &mut self.planet;
        if settings.erosion > 0.0 {
            erode(grid, elevation, water, settings.erosion as f32);
        }
        self.relief.subside(grid, elevation, water);
        if matches!(self.terrain, Some(Terrain::Noise | Terrain::Plasma)) {
            self.cover = self.planet.cover();
        }
    }

    /// Lakes need rain, and give it back. So the climate is solved without them, and then again with those it makes.
    fn climate(&mut self) {
        let planet = &mut self.planet;
        let Planet { settings, grid, elevation, water, .. } = &*planet;
        self.slopes = Slopes::new(grid, elevation, water);
        let mut geography = Geography::new(grid, elevation, water, settings.spin);
        let atmosphere = Atmosphere::new(&geography, settings, &V1, 1);

        let lakeless = atmosphere.climate(&geography);
        let lakes = Flow::lake_tiles(grid, elevation, &self.slopes, |tile| {
            let seasons = lakeless.seasons(grid.center(tile), planet.climate_height(tile));
            WaterBudget::new(seasons.mean_temperature(), seasons.yearly_precipitation())
        });
        geography.add_lakes(grid, lakes.into_iter());

        let climate = atmosphere.climate(&geography);
        let seasons = grid.tiles().map(|tile| climate.seasons(grid.center(tile), planet.climate_height(tile)));
        (planet.temperature, planet.precipitation) =
            seasons.map(|seasons| (seasons.mean_temperature(), seasons.yearly_precipitation())).unzip();
        planet.climate = climate;
    }

    fn water(&mut self) {
        self.planet.add_water(&std::mem::take(&mut self.slopes));
    }

    fn biomes(&mut self) {
        self.planet.add_biomes(&self.relief.province, &self.cover);
    }
}
