//! Gorges, valleys and silt.
//!
//! A river that is held back by a sill cuts through it, the deeper the more it carries. What is left of the hollow then
//! silts up in part. Valleys are one long implicit step of the stream-power law (Braun and Willett 2013): a river cuts
//! down in proportion to its slope and the root of its flow.

use super::Backbone;
use crate::generate::v2::curves::{at_least, at_most, ease};
use crate::generate::v2::mesh::{Cover, FLOW_A_MM};
use crate::recipe::Settings;

/// The deepest gorge: so many metres, and so many more for the root of each m³/s.
const GORGE_M: (f32, f32) = (22.0, 3.5);
/// The share by which gorges are shallower in scoured country.
const YOUTH: f32 = 0.75;
/// The deepest silt at full `erosion`, likewise.
const SILT_M: (f32, f32) = (40.0, 15.0);
/// The cut at full `erosion`, as a multiple of the slope and of the root of the points' worth of usual runoff.
const ERODIBILITY: f32 = 1.1;
const USUAL_RUNOFF_MM: f32 = 250.0;
/// About 1 cm a km.
pub(super) const LEAST_FALL_M: f32 = 1.0;

impl Backbone {
    pub fn erode(&mut self, settings: &Settings) {
        let has_valleys = !self.valleys.is_empty();
        if has_valleys {
            self.cut_drawn_valleys();
        }
        self.flood(&[]);
        let order = self.accumulate();
        self.cut_gorges(&order);
        if settings.erosion > 0.0 {
            self.gather_streams_above_hollows(&order);
            let order = self.accumulate();
            self.cut_valleys(&order, settings.erosion as f32);
        }
        // Other valleys may have been cut deeper beside them meanwhile.
        if has_valleys {
            self.cut_drawn_valleys();
        }
    }

    fn cut_gorges(&mut self, upstream_first: &[usize]) {
        let points = &mut self.mesh.points;
        // The height to which each point would have to be cut, for all that is upstream to drain.
        let mut wanted_m = vec![f32::MAX; points.len()];
        for &index in upstream_first {
            let point = &mut points[index];
            // Ice flows over any sill, and leaves no hollow. Where it has only just gone, rivers have had no time to cut.
            let gorge_m = (GORGE_M.0 + GORGE_M.1 * point.flow.sqrt()) * (1.0 - YOUTH * ease(0.0, 0.5, point.scoured));
            let deepest_m = if self.is_frozen[index] { f32::MAX } else { gorge_m };
            let floor_m = at_least(point.surface_m - deepest_m, at_most(point.surface_m, 0.5));
            point.surface_m = at_least(at_most(point.surface_m, wanted_m[index]), floor_m);
            if let Some(below_m) = wanted_m.get_mut(point.down as usize) {
                *below_m = at_most(*below_m, point.surface_m - 0.1);
            }
        }
    }

    /// As [`Self::gather_streams`], with the hollows taken as full, so that no stream turns back into one.
    fn gather_streams_above_hollows(&mut self, upstream_first: &[usize]) {
        let ground_m: Vec<f32> = self.mesh.points.iter().map(|point| point.surface_m).collect();
        self.fill_to_sills(upstream_first);
        self.gather_streams();
        self.mesh.points.iter_mut().zip(ground_m).for_each(|(point, ground_m)| point.surface_m = ground_m);
    }

    /// Raises each point to the height of the one that it drains to.
    pub(super) fn fill_to_sills(&mut self, upstream_first: &[usize]) {
        let points = &mut self.mesh.points;
        for &index in upstream_first.iter().rev() {
            if let Some(below_m) = points.get(points[index].down as usize).map(|below| below.surface_m) {
                points[index].surface_m = at_least(points[index].surface_m, below_m);
            }
        }
    }

    fn cut_valleys(&mut self, upstream_first: &[usize], strength: f32) {
        let usual_flow = USUAL_RUNOFF_MM * self.mesh.point_area() * FLOW_A_MM;
        let (area, points) = (self.mesh.point_area(), &mut self.mesh.points);
        // The height of each point's ground, or of the water that would stand over it.
        let mut level_m = vec![0.0; points.len()];
        for &index in upstream_first.iter().rev() {
            let point = &mut points[index];
            let base_m = level_m.get(point.down as usize).map_or(point.surface_m, |below_m| below_m + LEAST_FALL_M);
            if point.cover == Cover::Land && self.ice_m[index] <= 0.0 && point.surface_m > base_m {
                // A point's own rain cuts no channel, so ridges keep their height.
                let gathered = at_least(point.flow - point.runoff * usual_flow / USUAL_RUNOFF_MM, 0.0) / usual_flow;
                // Deserts have had wetter ages, so each point upstream counts as a little runoff too.
                let upstream = (point.catchment / area).round() - 1.0;
                let power = ERODIBILITY * strength * (0.6 * gathered + 0.3 * upstream).sqrt();
                point.surface_m = (point.surface_m + power * base_m) / (1.0 + power);
            } else if point.surface_m > 0.0 && point.surface_m < base_m && !self.is_imported {
                point.surface_m =
                    at_most(base_m, point.surface_m + strength * (SILT_M.0 + SILT_M.1 * point.flow.sqrt()));
            }
            level_m[index] = at_least(point.surface_m, base_m);
        }
    }
}
