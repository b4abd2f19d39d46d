//! Reads a world onto tiles. They decide nothing that shows from afar, so every grid and detail has the same world.
//!
//! ```text
//! bedrock → ground → streams → drainage → country
//!            └─ mesh ─┘
//! ```

mod close;
mod country;
mod drainage;
mod ground;
mod painted;
mod plates;
mod streams;
mod woods;

use super::bedrock::Bedrock;
use super::foundation::Foundation;
use super::moment::Setting;
use crate::grid::NO_TILE;
use crate::planet::{Landform, Planet, Water};

/// No whole planet has tiles that are fewer radians apart.
const FINEST_PLANET: f32 = 0.0021;

/// A planet as far as it has been read.
#[derive(Default)]
pub struct Tiles {
    pub planet: Planet,
    settings: Vec<Setting>,
    /// How rugged each tile is, if it was read from a fine mesh. A whole planet's tiles tell that by their own heights.
    rugged_m: Vec<f32>,
}

impl Tiles {
    /// Fills the planet, which has its grid.
    pub fn read(&mut self, foundation: &Foundation) {
        if self.planet.is_local() {
            self.read_part(foundation);
        } else {
            self.read_whole(foundation);
        }
        self.read_country(foundation.climate.clone(), Some(&foundation.backbone));
        if self.planet.is_local() {
            self.plant_woods();
        }
    }

    fn read_whole(&mut self, foundation: &Foundation) {
        let (rock, backbone) = (foundation.rock(0), &foundation.backbone);
        rock.bedrock.iter().for_each(|bedrock| self.read_bedrock(bedrock));
        let mesh = foundation.mesh_for_tiles(self.planet.settings.detail, &rock);
        let own_flow = ground::shape(&mut self.planet, backbone, &mesh, &foundation.deltas);
        let streams = streams::trace(&mut self.planet, &mesh);
        if !backbone.is_imported {
            ground::fill_lagoons(&mut self.planet);
        }
        drainage::drain(&mut self.planet, &streams, &own_flow, backbone.is_imported);
    }

    /// Gives the planet, which has its grid, the heights of the bedrock and its plates. All below sea level is ocean.
    pub fn read_bedrock(&mut self, bedrock: &Bedrock) {
        self.planet.plates = bedrock.plates();
        self.make_room();
        let planet = &mut self.planet;
        for (tile, &center) in planet.grid.centers().iter().enumerate() {
            let ground = bedrock.ground(center);
            (planet.elevation[tile], self.settings[tile]) = (ground.height_m - ground.subsidence_m, ground.setting);
            if ground.height_m <= 0.0 {
                planet.water[tile] = Water::Ocean;
            }
            if !planet.plates.is_empty() {
                (planet.plate[tile], planet.crust_age[tile]) = (ground.plate as u8, ground.floor_age);
            }
        }
        if !planet.plates.is_empty() {
            plates::mark_boundaries(planet);
        }
    }

    /// Makes every tile level, dry land.
    fn make_room(&mut self) {
        let (count, planet) = (self.planet.tile_count(), &mut self.planet);
        (planet.elevation, planet.water) = (vec![0.0; count], vec![Water::None; count]);
        if !planet.plates.is_empty() {
            (planet.plate, planet.crust_age) = (vec![0; count], vec![0.0; count]);
        }
        (self.settings, planet.landform) = (vec![Setting::Interior; count], vec![Landform::None; count]);
        (planet.water_level, planet.discharge) = (vec![0.0; count], vec![0.0; count]);
        (planet.downstream, planet.river) = (vec![NO_TILE; count], vec![false; count]);
    }
}
