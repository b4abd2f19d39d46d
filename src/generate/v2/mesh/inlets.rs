//! Estuaries and fjords. At each level the sea may take one more point of a valley, so they taper inland.

use super::{Cover, Mesh, Point};
use crate::generate::v2::curves::{at_least, ease};

/// The chances that a valley drowns by one more point, where it suits that best.
const FJORDS: f32 = 0.6;
const ESTUARIES: f32 = 0.8;
/// An estuary's river carries at least this many m³/s for each square radian of the mesh's spacing.
const ESTUARY_FLOW: f32 = 6e6;

impl Mesh {
    pub fn drown_mouths(&mut self) {
        let drowns = |point: &Point| {
            let below = self.points.get(point.down as usize).map(|below| below.cover);
            if point.cover != Cover::Land || !matches!(below, Some(Cover::Ocean | Cover::Inlet)) {
                return false;
            }
            let walls_m = point.neighbors().map(|next| self.points[next].surface_m).fold(0.0, at_least);
            let fjord = FJORDS
                * ease(0.0, 0.3, point.scoured)
                * ease(250.0, 700.0, walls_m)
                * f32::from(point.surface_m < 0.85 * walls_m);
            let is_great = point.flow > ESTUARY_FLOW * self.spacing * self.spacing;
            let estuary = ESTUARIES * f32::from(is_great && !point.has_delta) * ease(90.0, 30.0, point.surface_m);
            point.luck(self.spacing.to_bits() ^ 1) < fjord + estuary
        };
        let drowned: Vec<bool> = self.points.iter().map(drowns).collect();
        for (point, _) in self.points.iter_mut().zip(drowned).filter(|(_, is_drowned)| *is_drowned) {
            (point.cover, point.surface_m) = (Cover::Inlet, 0.0);
        }
    }
}
