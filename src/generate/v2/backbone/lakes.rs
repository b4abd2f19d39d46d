//! Lakes and pans.
//!
//! Rifts and basins sink, and ice digs hollows, faster than rivers can cut them open. Each hollow then has a balance. If
//! more flows in than a full lake would evaporate, it is a lake that spills. If less does, and it is deep and wide, it is
//! a closed basin, whose lake grows until it evaporates all its inflow. Any other silts up, to a salt pan if it is dry.

use super::{Backbone, grid};
use crate::base::lowest::Lowest;
use crate::generate::v2::curves::at_least;
use crate::generate::v2::mesh::{Cover, FLOW_A_MM, NO_POINT};

/// A hollow that is shallower than this is land.
const SHALLOWEST_LAKE_M: f32 = 15.0;
/// A hollow of more points than this silts up from its shores, until it is about as large as the Caspian.
const LARGEST_LAKE: u32 = 24;
/// A dry hollow stays closed if its points' depths add up to this. Each needs a pool, and more would freckle a desert.
const LEAST_CLOSED_M: f32 = 500.0;
/// Closing one basin may leave another dry, inside it or downstream, so the balance is struck again.
const ROUNDS: usize = 4;
/// The share of scoured country that ice has dug hollows in, and how deep they are.
const HOLLOWS: f32 = 0.07;
const HOLLOW_M: f32 = 130.0;
/// A closed basin's floor is salt to this height above its lake.
const PAN_M: f32 = 40.0;
/// Salt gathers only where less than this many mm a year run off.
const PAN_RUNOFF_MM: f32 = 25.0;

/// The water that would stand behind one sill.
#[derive(Clone, Copy, Default)]
struct Hollow {
    /// The m³/s that it would evaporate.
    loss: f32,
    deepest: usize,
    depth_m: f32,
    /// The sum of its points' depths.
    room_m: f32,
    /// Where it is shallower than this, it has silted up.
    silted_m: f32,
}

impl Backbone {
    pub fn fill_lakes(&mut self) {
        let mut ground_m = Vec::new();
        for (index, point) in self.mesh.points.iter_mut().enumerate() {
            let is_inland = !self.is_by_ocean[index] && !self.is_imported;
            let dug_m = if is_inland && point.luck(6) < HOLLOWS * point.scoured { HOLLOW_M } else { 0.0 };
            if point.cover == Cover::Land && !self.is_frozen[index] {
                point.surface_m -= self.subsidence_m[index] + dug_m;
            }
            ground_m.push(point.surface_m);
        }

        let mut sinks = Vec::new();
        let mut round = 1;
        let (order, sills, mut hollows) = loop {
            self.flood(&sinks);
            let order = self.accumulate();
            self.fill_to_sills(&order);
            let (sills, hollows) = self.hollows(&order, &ground_m);
            let closes = |&sill: &usize| {
                hollows[sill].room_m > LEAST_CLOSED_M && hollows[sill].loss > self.mesh.points[sill].flow
            };
            let before = sinks.len();
            sinks.extend(order.iter().copied().filter(closes).map(|sill| hollows[sill].deepest));
            if sinks.len() == before || round == ROUNDS {
                break (order, sills, hollows);
            }
            round += 1;
            self.mesh.points.iter_mut().zip(&ground_m).for_each(|(point, &ground_m)| point.surface_m = ground_m);
        };

        self.silt_up_the_widest(&sills, &ground_m, &mut hollows);
        for &index in order.iter().filter(|&&index| sills[index] != NO_POINT) {
            let (hollow, inflow) = (hollows[sills[index] as usize], self.mesh.points[sills[index] as usize].flow);
            let point = &mut self.mesh.points[index];
            let is_deep = hollow.depth_m > SHALLOWEST_LAKE_M && point.surface_m - ground_m[index] > hollow.silted_m;
            if hollow.loss <= inflow && is_deep && !self.is_frozen[index] {
                point.cover = Cover::Lake;
            } else if point.cover == Cover::Land && point.runoff < PAN_RUNOFF_MM && inflow < 0.1 * hollow.loss {
                let is_floor = point.surface_m - ground_m[index] > at_least(0.45 * hollow.depth_m, 10.0);
                point.cover = if is_floor { Cover::Pan } else { Cover::Land };
            }
        }
        self.gather_streams();
        self.accumulate();
        self.gather_streams();
        for sink in self.accumulate() {
            if self.mesh.points[sink].down == NO_POINT {
                self.fill_closed_basin(sink);
            }
        }
        self.accumulate();
        for (index, point) in self.mesh.points.iter_mut().enumerate().filter(|(_, point)| point.cover != Cover::Ocean) {
            // The bedrock's own subsidence is read afresh at every place, but a patch's is known only here.
            let sunk_m = if self.patches.is_empty() { self.subsidence_m[index] } else { 0.0 };
            let ice_m = if self.ice_m[index] > 0.0 { self.ice_m[index] } else { f32::MIN };
            let now_m = if point.cover == Cover::Lake { ground_m[index] } else { point.surface_m };
            point.cut_m = at_least(self.bedrock_m[index] - sunk_m, ice_m) - now_m;
            if self.is_imported && self.bedrock_m[index] <= 0.0 {
                point.cut_m = 0.0;
            }
        }
    }

    /// For each point under water, the sill that holds that water. For each sill, its hollow.
    fn hollows(&self, upstream_first: &[usize], ground_m: &[f32]) -> (Vec<u32>, Vec<Hollow>) {
        let (points, flow_a_mm) = (&self.mesh.points, self.mesh.point_area() * FLOW_A_MM);
        let (mut sills, mut hollows) = (vec![NO_POINT; points.len()], vec![Hollow::default(); points.len()]);
        for &index in upstream_first.iter().rev() {
            let (point, depth_m) = (&points[index], points[index].surface_m - ground_m[index]);
            if depth_m <= 0.0 {
                continue;
            }
            sills[index] = if sills[point.down as usize] == NO_POINT { point.down } else { sills[point.down as usize] };
            let hollow = &mut hollows[sills[index] as usize];
            // A drawn sea is a lake already, and its loss has been taken from the flow.
            let is_drawn = point.cover == Cover::Lake;
            hollow.loss += if is_drawn { 1e-3 } else { self.lake_loss[index] * flow_a_mm };
            hollow.room_m += if is_drawn { LEAST_CLOSED_M } else { depth_m };
            if depth_m > hollow.depth_m {
                (hollow.deepest, hollow.depth_m) = (index, depth_m);
            }
        }
        (sills, hollows)
    }

    fn silt_up_the_widest(&self, sills: &[u32], ground_m: &[f32], hollows: &mut [Hollow]) {
        let flooded: Vec<usize> = (0..sills.len()).filter(|&index| sills[index] != NO_POINT).collect();
        let mut is_shrinking = true;
        while std::mem::take(&mut is_shrinking) {
            let mut counts = vec![0; hollows.len()];
            for &index in &flooded {
                let (sill, depth_m) = (sills[index] as usize, self.mesh.points[index].surface_m - ground_m[index]);
                counts[sill] += u32::from(depth_m > hollows[sill].silted_m);
                if counts[sill] == LARGEST_LAKE + 1 {
                    (counts[sill], is_shrinking) = (LARGEST_LAKE + 2, true);
                    hollows[sill].silted_m += 0.05 * hollows[sill].depth_m;
                }
            }
        }
    }

    /// Floods a basin from its bottom until its lake evaporates all that flows in.
    fn fill_closed_basin(&mut self, sink: usize) {
        let (flow_a_mm, points) = (self.mesh.point_area() * FLOW_A_MM, &mut self.mesh.points);
        let (mut spare, mut level_m) = (points[sink].flow, points[sink].surface_m);
        let (mut front, mut lake, mut is_full) = (Lowest::default(), Vec::new(), false);
        front.push(level_m, sink);
        while let Some(index) = front.pop() {
            let point = points[index];
            let loss = if point.cover == Cover::Lake { 0.0 } else { self.lake_loss[index] * flow_a_mm };
            is_full |= spare < 0.5 * loss || point.cover == Cover::Lake && point.surface_m > level_m && spare <= 0.0;
            if !is_full {
                (spare, level_m) = (spare - loss, point.surface_m);
                lake.push(index);
            } else if point.surface_m > level_m + PAN_M {
                break;
            } else if point.cover == Cover::Land && point.runoff < PAN_RUNOFF_MM {
                points[index].cover = Cover::Pan;
            }
            for next in grid().neighbors(index).filter(|&next| points[next].down as usize == index) {
                front.push(points[next].surface_m, next);
            }
        }
        for index in lake {
            (points[index].cover, points[index].surface_m) = (Cover::Lake, level_m);
        }
    }
}
