//! Reads a world onto tiles. They decide nothing that shows from afar, so every grid and detail has the same world.
//!
//! ```text
//! bedrock → ground → streams → drainage → country
//!            └─ mesh ─┘
//! ```

mod country;
mod drainage;
mod ground;
mod plates;
mod streams;

use super::backbone::{Backbone, Deltas};
use super::bedrock::Bedrock;
use super::mesh::Mesh;
use super::moment::Setting;
use crate::grid::NO_TILE;
use crate::planet::{Landform, Planet, Water};

/// A planet as far as it has been read.
#[derive(Default)]
pub struct Tiles {
    pub planet: Planet,
    settings: Vec<Setting>,
}

impl Tiles {
    /// Gives the planet, which has its grid, the heights of the bedrock and its plates. All below sea level is ocean.
    pub fn read_bedrock(&mut self, bedrock: &Bedrock) {
        let (count, planet) = (self.planet.tile_count(), &mut self.planet);
        let moment = if let Bedrock::Plates(moment) = bedrock { Some(moment) } else { None };
        (planet.elevation, planet.water) = (vec![0.0; count], vec![Water::None; count]);
        if moment.is_some() {
            (planet.plate, planet.crust_age) = (vec![0; count], vec![0.0; count]);
        }
        self.settings = vec![Setting::Interior; count];
        for (tile, &center) in planet.grid.centers().iter().enumerate() {
            let ground = bedrock.ground(center);
            (planet.elevation[tile], self.settings[tile]) = (ground.height_m - ground.subsidence_m, ground.setting);
            if ground.height_m <= 0.0 {
                planet.water[tile] = Water::Ocean;
            }
            if moment.is_some() {
                (planet.plate[tile], planet.crust_age[tile]) = (ground.plate as u8, ground.floor_age);
            }
        }
        if let Some(moment) = moment {
            planet.plates = moment.plates();
            plates::mark_boundaries(planet);
        }
        planet.landform = vec![Landform::None; count];
        (planet.water_level, planet.discharge) = (vec![0.0; count], vec![0.0; count]);
        (planet.downstream, planet.river) = (vec![NO_TILE; count], vec![false; count]);
    }

    /// Adds ice, valleys, deltas, lakes and rivers.
    pub fn read_water(&mut self, backbone: &Backbone, mesh: &Mesh, deltas: &Deltas) {
        let own_flow = ground::shape(&mut self.planet, backbone, mesh, deltas);
        let streams = streams::trace(&mut self.planet, mesh);
        if !backbone.is_imported {
            ground::fill_lagoons(&mut self.planet);
        }
        drainage::drain(&mut self.planet, &streams, &own_flow, backbone.is_imported);
    }
}
