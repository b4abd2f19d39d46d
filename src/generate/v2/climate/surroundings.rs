//! What lies around each cell: land and sea as version 1 sees them, and the ranges and long fetches that it does not.
//!
//! To look one way from a cell, a steady wind from there carries a quantity along, fading with distance.

use glam::{Vec3, Vec4};

use crate::base::math::{EARTH_RADIUS_KM, east_north};
use crate::generate::v1::climate::cells::Flow;
use crate::generate::v1::climate::geography::Geography;
use crate::generate::v1::climate::transport::Transport;
use crate::generate::v2::curves::{at_least, at_most, ease};
use crate::grid::Grid;
use crate::planet::Water;
use crate::planet::climate::Nodes;
use crate::recipe::Spin;

/// Thousands of km over which these are felt: a range, a current on its way to the pole, and a continent's winter.
const RANGE_REACH: f32 = 1.0;
const DRIFT_REACH: f32 = 1.0;
const INTERIOR_REACH: f32 = 7.0;

pub struct Surroundings {
    pub geography: Geography,
    /// From -1 to 1: land to the west less land to the east, in the waters that currents bring from the tropics.
    pub(super) basin_west_side: Vec<f32>,
    /// Near 1 where the westerlies have crossed nothing but land for many thousands of km.
    pub(super) interior: Vec<f32>,
    /// Km that the ranges to the west stand above a cell.
    pub(super) barrier: Vec<f32>,
    /// Km that the ranges toward the pole stand above those toward the equator.
    pub(super) shelter: Vec<f32>,
    /// For each node of the finer raster: see [`fog_coast`].
    pub(super) fog_coast: Vec<f32>,
}

impl Surroundings {
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_surroundings"))]
    pub fn new(grid: &Grid, elevation: &[f32], water: &[Water], spin: Spin) -> Self {
        let geography = Geography::new(grid, elevation, water, spin);
        let Geography { cells, land, height, land_upwind, .. } = &geography;
        let mut crest = height.clone();
        for (blend, &km) in geography.node_blends.iter().zip(&geography.node_height) {
            let cell = blend.tiles[0] as usize;
            crest[cell] = at_least(crest[cell], km);
        }
        // These lanes look for ranges to the west, toward the pole and toward the equator, and for land far to the west.
        let poleward = |cell: usize| (cells.cells[cell].lat / 8.0).clamp(-1.0, 1.0);
        let looking = |cell: usize| Flow {
            east: Vec4::new(RANGE_REACH, 0.0, 0.0, INTERIOR_REACH),
            north: Vec4::new(0.0, -RANGE_REACH, RANGE_REACH, 0.0) * poleward(cell),
        };
        let lanes = cells.map(|cell, _| Vec3::splat(crest[cell]).extend(land[cell]));
        let seen = Transport::new(cells, 0.03, looking).relax(&lanes, 12, |_| Vec4::ONE);
        let drifting = |cell: usize| Flow { east: Vec4::ZERO, north: Vec4::splat(DRIFT_REACH * poleward(cell)) };
        let sides = cells.map(|cell, _| Vec4::splat(geography.basin_west_side[cell]));
        let sides = Transport::new(cells, 0.0, drifting).relax(&sides, 4, |_| Vec4::ONE);
        Self {
            basin_west_side: cells.map(|cell, _| sides[cell].x / (sides[cell].x * sides[cell].x + 0.06).sqrt()),
            interior: cells.map(|cell, _| land_upwind[cell] * seen[cell].w * (1.0 + seen[cell].w) * 0.5),
            barrier: cells.map(|cell, _| at_least(seen[cell].x - height[cell], 0.0)),
            shelter: cells.map(|cell, _| seen[cell].y - seen[cell].z),
            fog_coast: Nodes::nodes().map(|node| fog_coast(&geography, node)).collect(),
            geography,
        }
    }
}

/// Near 1 on a tropical coast with high ground to its east, and open sea for a cold current to come by from the pole.
fn fog_coast(geography: &Geography, node: Vec3) -> f32 {
    let tropical = ease(0.0, 0.1, node.y.abs()) * ease(0.6, 0.4, node.y.abs());
    if tropical == 0.0 {
        return 0.0;
    }
    let (east, north) = east_north(node);
    let read = |raster: &[f32], [eastward_km, poleward_km]: [f32; 2]| {
        let km = east * (geography.cells.spin * eastward_km) + north * (node.y.signum() * poleward_km);
        Nodes::footprint(node + km / EARTH_RADIUS_KM).sample(raster)
    };
    let behind_km = [0.0, 200.0, 400.0].iter().map(|&km| read(&geography.node_height, [km, 0.0])).fold(0.0, at_least);
    if behind_km == 0.0 {
        return 0.0;
    }
    let offshore = [[-300.0, 0.0], [-1200.0, 0.0], [-400.0, 700.0], [-500.0, 1500.0]];
    let open: f32 = offshore.iter().map(|&way| 1.0 - read(&geography.node_land, way)).product();
    tropical * at_most(behind_km / 3.0, 1.0) * open * read(&geography.node_land, [900.0, 0.0])
}
