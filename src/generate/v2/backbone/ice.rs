//! Ice sheets, and the country that ice has scoured.
//!
//! Ice gathers where the summer hardly thaws, and spreads under its own weight like a plastic. Such a body's surface rises
//! with the root of the distance from its edge (Nye 1952), whatever lies beneath, so a sheet is a smooth dome through which
//! only high ranges break.

use std::collections::VecDeque;

use glam::{Vec3, Vec4};

use super::{Backbone, grid};
use crate::base::math::lerp;
use crate::generate::v2::curves::{at_least, ease};
use crate::generate::v2::mesh::Cover;
use crate::generate::v2::sphere::RADIUS_KM;
use crate::planet::climate::{Climate, Nodes, annual};

/// Ice lasts where the warmest season is below the first of these °C. Once it has gathered it cools itself, by its glare
/// and its height, so where the year's mean is very low it lasts up to the second.
const WARMEST_SUMMER: (f32, f32) = (1.0, 9.0);
/// Melting holds the summer on a sheet at this many °C.
const MELTING: f32 = -1.5;
/// The metres that a sheet rises for the root of each km from its edge. Antarctica's middle is then about 3,000 m high.
const RISE_M: f32 = 80.0;
/// The mean °C at which country starts to have been scoured in the last ice age, and at which all of it has.
const SCOURED: (f32, f32) = (9.0, 0.0);

/// Whether land with these seasons lies under ice.
fn holds_ice(temperature: Vec4) -> bool {
    temperature.max_element() < lerp(WARMEST_SUMMER.0, WARMEST_SUMMER.1, ease(-6.0, -18.0, annual(temperature)))
}

fn cap_summer(climate: &mut Climate, node: usize) {
    let at_sea_level = MELTING + climate.lapse_rate * climate.height[node];
    climate.temperature[node] = climate.temperature[node].min(Vec4::splat(at_sea_level));
}

/// Freezes the land where a sheet would lie, and leaves its height as it is. A draft and an imported map get no more.
pub fn freeze(climate: &mut Climate) {
    for node in 0..climate.height.len() {
        if climate.height[node] > 0.0
            && holds_ice(climate.temperature[node] - climate.lapse_rate * climate.height[node])
        {
            cap_summer(climate, node);
        }
    }
}

impl Backbone {
    pub(super) fn grow_ice(&mut self, climate: &Climate) {
        let (grid, points) = (grid(), &mut self.mesh.points);
        // Steps from the edge of the ice, and the points whose steps are known, nearest first.
        let (mut steps, mut waiting) = (Vec::new(), VecDeque::new());
        for (tile, point) in points.iter_mut().enumerate() {
            let seasons = climate.seasons(point.at, point.surface_m);
            let is_icy = point.cover == Cover::Land && holds_ice(seasons.temperature);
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

    /// The climate was solved without the sheets. They raise the country that a tile's snow is judged against, and cap
    /// its summer.
    pub(super) fn add_ice_to(&self, climate: &mut Climate) {
        freeze(climate);
        for (index, node) in Nodes::nodes().enumerate() {
            let ice_km = 1e-3 * self.ice_m[grid().nearest(node)];
            if ice_km > 0.0 {
                climate.height[index] = at_least(climate.height[index], ice_km);
                cap_summer(climate, index);
            }
        }
    }
}
