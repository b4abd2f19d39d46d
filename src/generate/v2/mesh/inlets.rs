//! Estuaries, fjords and coves. At each level the sea may take one more point of a valley, so they taper inland.

use super::{Cover, Mesh, Point};
use crate::generate::v2::curves::{at_least, ease, saturate};

/// The chances that a valley drowns by one more point, where it suits that best.
const FJORDS: f32 = 0.6;
const ESTUARIES: f32 = 0.8;
const COVES: f32 = 0.45;
/// An estuary's river carries at least this many m³/s for each square radian of the mesh's spacing.
const ESTUARY_FLOW: f32 = 6e6;
/// Below the level of tiles, valleys drown as coves. Below the second they would be no wider than their rivers.
const COVE_LEVELS: (u32, u32) = (3, 8);

impl Mesh {
    pub fn drown_mouths(&mut self) {
        let drowns = |point: &Point| {
            let below = self.points.get(point.down as usize).map(|below| below.cover);
            let is_mouth = point.cover == Cover::Land && matches!(below, Some(Cover::Ocean | Cover::Inlet));
            is_mouth && self.level <= COVE_LEVELS.1 && self.luck(point, 16) < self.chance_to_drown(point)
        };
        let drowned: Vec<bool> = self.points.iter().map(drowns).collect();
        for (point, _) in self.points.iter_mut().zip(drowned).filter(|(_, is_drowned)| *is_drowned) {
            (point.cover, point.surface_m) = (Cover::Inlet, 0.0);
            (point.close.shore, point.close.depth_m) = (-0.6, 8.0 + 0.2 * point.close.rugged_m);
        }
    }

    fn chance_to_drown(&self, point: &Point) -> f32 {
        let walls_m = point.neighbors().map(|next| self.points[next].surface_m).fold(0.0, at_least);
        let fjord = FJORDS
            * ease(0.0, 0.3, point.scoured)
            * ease(250.0, 700.0, walls_m)
            * f32::from(point.surface_m < 0.85 * walls_m);
        if self.level < COVE_LEVELS.0 {
            let is_great = point.flow > ESTUARY_FLOW * self.spacing * self.spacing;
            return fjord + ESTUARIES * f32::from(is_great && !point.has_delta) * ease(90.0, 30.0, point.surface_m);
        }
        let is_valley = point.catchment > 4.0 * self.point_area() && point.surface_m < 0.75 * walls_m;
        f32::from(is_valley) * (fjord + COVES * (0.2 + saturate(point.close.rugged_m, 70.0)))
    }
}
