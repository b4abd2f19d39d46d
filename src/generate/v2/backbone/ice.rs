//! Ice sheets, and the country that ice has scoured.
//!
//! Ice gathers where the summer hardly thaws, and spreads under its own weight like a plastic. Such a body's surface rises
//! with the root of the distance from its edge (Nye 1952), whatever lies beneath, so a sheet is a smooth dome through which
//! only high ranges break.

use std::collections::VecDeque;

use glam::Vec3;

use super::{Backbone, grid};
use crate::generate::v2::curves::{at_least, ease};
use crate::generate::v2::mesh::Cover;
use crate::generate::v2::sphere::RADIUS_KM;
use crate::planet::climate::{Climate, Nodes};

/// A sheet cools itself by its height, so it can start where the warmest season is a little above freezing, in °C.
const WARMEST_SUMMER: f32 = 2.5;
/// The metres that a sheet rises for the root of each km from its edge. Antarctica's middle is then about 3,000 m high.
const RISE_M: f32 = 80.0;
/// The mean °C at which country starts to have been scoured in the last ice age, and at which all of it has.
const SCOURED: (f32, f32) = (9.0, 0.0);

impl Backbone {
    pub(super) fn grow_ice(&mut self, climate: &Climate) {
        let (grid, points) = (grid(), &mut self.mesh.points);
        // Steps from the edge of the ice, and the points whose steps are known, nearest first.
        let (mut steps, mut waiting) = (Vec::new(), VecDeque::new());
        for (tile, point) in points.iter_mut().enumerate() {
            let seasons = climate.seasons(point.at, point.surface_m);
            let (summer, is_land) = (seasons.temperature.max_element(), point.cover == Cover::Land);
            let is_icy = is_land && summer < WARMEST_SUMMER;
            point.scoured = if is_icy { 0.0 } else { ease(SCOURED.0, SCOURED.1, seasons.mean_temperature()) };
            self.is_frozen.push(is_icy);
            steps.push(if is_icy { f32::MAX } else { 0.0 });
            waiting.extend((!is_icy).then_some(tile));
        }
        while let Some(tile) = waiting.pop_front() {
            for next in grid.neighbors(tile) {
                if steps[next] == f32::MAX {
                    steps[next] = steps[tile] + 1.0;
                    waiting.push_back(next);
                }
            }
        }
        // A planet that is all frozen land has no edge, and no sea to draw ice from.
        let steps = steps.into_iter().map(|steps| if self.is_imported || steps == f32::MAX { 0.0 } else { steps });
        let inside = grid.smooth(steps.collect(), 3);
        for (tile, point) in points.iter_mut().enumerate() {
            let km = at_least(inside[tile] - 0.7, 0.0) * grid.spacing() * RADIUS_KM;
            // Even the widest sheet stops growing at about 4,000 m, where too little snow falls.
            let ice_m = if self.is_frozen[tile] { RISE_M * (km / (1.0 + km / 4000.0)).sqrt() } else { 0.0 };
            self.ice_m.push(ice_m);
            if ice_m > 0.0 {
                point.surface_m = at_least(point.surface_m, ice_m);
            }
        }
    }

    /// The height of the ice at a place whose nearest tile is given. Where there is none it is lower than any ground.
    pub fn ice_at(&self, tile: usize, at: Vec3) -> f32 {
        let is_near = self.ice_m[tile] > 0.0 || grid().neighbors(tile).any(|next| self.ice_m[next] > 0.0);
        if is_near { grid().blend(tile, at).of(|tile| self.ice_m[tile]) } else { f32::MIN }
    }

    /// A tile gets more snow the higher it stands above the country around it, but on an ice sheet that is ice too.
    pub(super) fn add_ice_to(&self, climate: &mut Climate) {
        for (node, km) in Nodes::nodes().zip(&mut climate.height) {
            *km = at_least(*km, 1e-3 * self.ice_m[grid().nearest(node)]);
        }
    }
}
