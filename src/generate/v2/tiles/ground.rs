//! Each tile's height and lake: the bedrock at its centre, with what ice and water have done to the mesh around it.

use crate::generate::v2::backbone::{self, Backbone, Deltas};
use crate::generate::v2::curves::{at_least, at_most};
use crate::generate::v2::mesh::{FLOW_A_MM, Mesh};
use crate::grid::NO_TILE;
use crate::planet::{Landform, Planet, Water};

/// Ground this far above or below a lake's level decides the shore, unless the mesh is all of one mind.
const SHORE_M: f32 = 25.0;
/// No valley is cut below this share of the bedrock's height, which keeps the sea out of it.
const LOWEST_CUT: f32 = 0.03;
/// In steradians: about 30,000 km².
const LARGEST_LAGOON: f32 = 0.00075;

/// Returns the m³/s that run off each tile. Marks the landforms that only this stage knows of.
pub fn shape(planet: &mut Planet, backbone: &Backbone, mesh: &Mesh, deltas: &Deltas) -> Vec<f32> {
    let is_eroded = planet.settings.erosion > 0.0;
    let Planet { grid, elevation, water, water_level, landform, .. } = planet;
    let mut own_flow = vec![0.0; grid.tile_count()];
    let (coarse, mut nearest) = (backbone::grid(), 0);
    for (tile, &at) in grid.centers().iter().enumerate() {
        let mut ground_m = elevation[tile];
        nearest = coarse.nearest_from(nearest, at);
        let is_ocean = water[tile] == Water::Ocean && backbone.is_by_ocean(nearest);
        let fan_m = deltas.height_m(at, ground_m);
        if is_ocean && (fan_m.is_none() || backbone.is_imported) {
            continue;
        }
        let reading = mesh.blend(nearest, at);
        if !backbone.is_imported {
            let ice_m = backbone.ice_at(nearest, at);
            let floor_m = if reading.lake > 0.0 || ground_m < 0.0 { f32::MIN } else { LOWEST_CUT * ground_m };
            ground_m = at_least(at_least(ground_m, ice_m) - reading.cut_m, floor_m);
            ground_m = fan_m.map_or(ground_m, |fan_m| at_least(fan_m, 0.3 * ground_m));
        } else if (is_eroded || backbone.is_by_valley.get(nearest) == Some(&true)) && ground_m > 0.0 {
            ground_m = at_least(ground_m - at_least(reading.cut_m, 0.0), LOWEST_CUT * ground_m);
        }
        water[tile] = Water::None;
        let depth = ((reading.lake_level_m - ground_m) / SHORE_M).clamp(-1.0, 1.0);
        if reading.lake + depth * if backbone.is_imported { 0.49 } else { 0.42 } > 0.5 {
            (water[tile], water_level[tile]) = (Water::Lake, reading.lake_level_m);
            ground_m = at_most(ground_m, reading.lake_level_m - 1.0);
        } else if fan_m.is_some() {
            landform[tile] = Landform::Delta;
        } else if reading.pan > 0.45 {
            landform[tile] = Landform::SaltPan;
        }
        (elevation[tile], own_flow[tile]) = (ground_m, reading.runoff * grid.areas()[tile] * FLOW_A_MM);
    }
    own_flow
}

/// A fan may cut a bay or an inlet off from the sea, and a river would end there. Such a bay silts up, and is a part of the delta.
pub fn fill_lagoons(Planet { grid, elevation, water, landform, .. }: &mut Planet) {
    let most_tiles = (LARGEST_LAGOON / grid.areas()[0]) as usize;
    // The tile from which each was last reached. A search stops early, so another may cross its tracks.
    let mut reached_from = vec![NO_TILE; grid.tile_count()];
    for start in grid.tiles() {
        let is_shallow = water[start] == Water::Ocean && elevation[start] > -2000.0;
        if !is_shallow || !grid.neighbors(start).any(|next| landform[next] == Landform::Delta) {
            continue;
        }
        let (mut bay, mut done) = (vec![start], 0);
        reached_from[start] = start as u32;
        while done < bay.len() && bay.len() <= most_tiles {
            for next in grid.neighbors(bay[done]).filter(|&next| water[next] == Water::Ocean) {
                if std::mem::replace(&mut reached_from[next], start as u32) != start as u32 {
                    bay.push(next);
                }
            }
            done += 1;
        }
        if bay.len() <= most_tiles {
            for tile in bay {
                (water[tile], elevation[tile], landform[tile]) = (Water::None, 1.0, Landform::Delta);
            }
        }
    }
}
