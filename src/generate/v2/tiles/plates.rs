//! The boundaries between plates.

use glam::Vec3;

use crate::grid::Grid;
use crate::planet::{Anchor, Boundary, Planet, Plate};

/// Plates slide past each other if less than this share of their relative motion is across their boundary.
const SLIDING: f32 = 0.4;

pub fn mark_boundaries(Planet { grid, anchor, plates, plate, boundary, .. }: &mut Planet) {
    let edges: Vec<usize> =
        grid.tiles().filter(|&tile| grid.neighbors(tile).any(|next| plate[next] != plate[tile])).collect();
    // The corner of a ridge's segment may catch one tile alone, which would pass for a tiny plate.
    for &tile in &edges {
        if grid.neighbors(tile).all(|next| plate[next] != plate[tile]) {
            plate[tile] = grid.neighbors(tile).next().map_or(plate[tile], |next| plate[next]);
        }
    }
    *boundary = vec![Boundary::None; grid.tile_count()];
    edges.into_iter().for_each(|tile| boundary[tile] = label(grid, anchor, plates, plate, tile));
}

/// Labels a tile by how its plate and the next one move there, so that the two always agree.
fn label(grid: &Grid, anchor: &Anchor, plates: &[Plate], plate: &[u8], tile: usize) -> Boundary {
    let own = plate[tile];
    let Some(other) = grid.neighbors(tile).map(|next| plate[next]).find(|&other| other != own) else {
        return Boundary::None;
    };
    // One ring of tiles would give the direction only to the nearest 30°.
    let center = anchor.on_globe(grid.center(tile));
    let mut across = Vec3::ZERO;
    for near in grid.neighbors(tile).flat_map(|next| grid.neighbors(next)) {
        across += (anchor.on_globe(grid.center(near)) - center)
            * (f32::from(plate[near] == other) - f32::from(plate[near] == own));
    }
    let motion = plates[usize::from(own)].velocity(center) - plates[usize::from(other)].velocity(center);
    match motion.normalize_or_zero().dot(across.normalize_or_zero()) {
        closing if closing > SLIDING => Boundary::Convergent,
        closing if closing < -SLIDING => Boundary::Divergent,
        _ => Boundary::Transform,
    }
}
