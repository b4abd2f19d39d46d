//! Reads a moment onto tiles.

use glam::Vec3;

use super::moment::{Moment, Setting};
use crate::generate::v1::relief::{Province, Relief, Subsidence, Uplift};
use crate::grid::Grid;
use crate::planet::{Boundary, Plate};

const LEAST_SUBSIDENCE_M: f32 = 20.0;
/// Plates slide past each other if less than this share of their relative motion is across their boundary.
const SLIDING: f32 = 0.4;

/// The fields of a planet that have the same names.
#[derive(Default)]
pub struct Tectonics {
    pub plates: Vec<Plate>,
    pub plate: Vec<u8>,
    pub boundary: Vec<Boundary>,
    pub crust_age: Vec<f32>,
}

pub fn read(moment: &Moment, grid: &Grid) -> (Tectonics, Relief) {
    let count = grid.tile_count();
    let (mut plate, mut crust_age) = (Vec::with_capacity(count), Vec::with_capacity(count));
    let mut uplift =
        Uplift { elevation: Vec::with_capacity(count), province: Vec::with_capacity(count), subsidence: Vec::new() };
    for (tile, &center) in grid.centers().iter().enumerate() {
        let ground = moment.ground(center);
        plate.push(ground.plate as u8);
        crust_age.push(ground.floor_age);
        uplift.elevation.push(ground.height_m);
        uplift.province.push(match ground.setting {
            Setting::Interior => Province::Interior,
            Setting::VolcanicIsland => Province::Volcanic,
            Setting::PassiveMargin => Province::QuietMargin,
        });
        if ground.subsidence_m > LEAST_SUBSIDENCE_M {
            uplift.subsidence.push(Subsidence { tile: tile as u32, metres: ground.subsidence_m });
        }
    }
    let plates = moment.plates();
    let edges: Vec<usize> =
        grid.tiles().filter(|&tile| grid.neighbors(tile).any(|next| plate[next] != plate[tile])).collect();
    // The corner of a ridge's segment may catch one tile alone, which would pass for a tiny plate.
    for &tile in &edges {
        if grid.neighbors(tile).all(|next| plate[next] != plate[tile]) {
            plate[tile] = grid.neighbors(tile).next().map_or(plate[tile], |next| plate[next]);
        }
    }
    let mut boundary = vec![Boundary::None; count];
    edges.into_iter().for_each(|tile| boundary[tile] = label(grid, &plates, &plate, tile));
    (Tectonics { plates, plate, boundary, crust_age }, Relief::with_sea_at_zero(grid, uplift))
}

/// Labels a tile by how its plate and the next one move there, so that the two always agree.
fn label(grid: &Grid, plates: &[Plate], plate: &[u8], tile: usize) -> Boundary {
    let own = plate[tile];
    let Some(other) = grid.neighbors(tile).map(|next| plate[next]).find(|&other| other != own) else {
        return Boundary::None;
    };
    // One ring of tiles would give the direction only to the nearest 30°.
    let center = grid.center(tile);
    let mut across = Vec3::ZERO;
    for near in grid.neighbors(tile).flat_map(|next| grid.neighbors(next)) {
        across += (grid.center(near) - center) * (f32::from(plate[near] == other) - f32::from(plate[near] == own));
    }
    let motion = plates[usize::from(own)].velocity(center) - plates[usize::from(other)].velocity(center);
    match motion.normalize_or_zero().dot(across.normalize_or_zero()) {
        closing if closing > SLIDING => Boundary::Convergent,
        closing if closing < -SLIDING => Boundary::Divergent,
        _ => Boundary::Transform,
    }
}
