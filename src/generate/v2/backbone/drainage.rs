//! Which way each point drains, and how much.
//!
//! A flood rises from the ocean and from the bottoms of closed basins, always into the lowest ground that it has reached.
//! Each point drains back the way that the flood came, so a hollow drains over its lowest sill.

use super::Backbone;
use crate::base::lowest::Lowest;
use crate::generate::v2::curves::{at_least, ease};
use crate::generate::v2::mesh::{Cover, FLOW_A_MM, NO_POINT};

/// The share of a point's ground that a river in a desert keeps wet, for the root of each m³/s.
const WETTED: f32 = 0.0018;

impl Backbone {
    /// Sets every point's way down. With neither ocean nor sink, the lowest point is taken for a sink.
    pub(super) fn flood(&mut self, sinks: &[usize]) {
        let points = &mut self.mesh.points;
        let mut is_reached: Vec<bool> = points.iter().map(|point| point.cover == Cover::Ocean).collect();
        let (mut front, mut lowest) = (Lowest::default(), 0);
        for (index, point) in points.iter().enumerate() {
            if is_reached[index] && point.neighbors().any(|next| !is_reached[next]) {
                front.push(-1e5 * (1.0 + point.luck(4)), index);
            }
            lowest = if point.surface_m < points[lowest].surface_m { index } else { lowest };
        }
        let has_outlet = !sinks.is_empty() || is_reached.contains(&true);
        for &sink in if has_outlet { sinks } else { std::slice::from_ref(&lowest) } {
            (is_reached[sink], points[sink].down) = (true, NO_POINT);
            front.push(points[sink].surface_m, sink);
        }
        while let Some(index) = front.pop() {
            for next in points[index].neighbors() {
                if !std::mem::replace(&mut is_reached[next], true) {
                    points[next].down = index as u32;
                    // On level ground luck decides, or the streams would all run side by side.
                    front.push(points[next].surface_m + points[next].luck(5), next);
                }
            }
        }
    }

    /// Adds up the flows, less what lakes and deserts evaporate. Returns the points of the land, upstream first.
    pub(super) fn accumulate(&mut self) -> Vec<usize> {
        let (order, flow_a_mm) = (self.mesh.upstream_first(), self.mesh.point_area() * FLOW_A_MM);
        let (area, points) = (self.mesh.point_area(), &mut self.mesh.points);
        points.iter_mut().for_each(|point| (point.flow, point.catchment) = (0.0, area));
        for &index in &order {
            let point = &mut points[index];
            point.flow += flow_a_mm * point.runoff;
            let loss = flow_a_mm * self.lake_loss[index];
            // One arm of a lake may lose more than it gets, and draws that from the others.
            let flow = if point.cover == Cover::Lake {
                point.flow - loss
            } else {
                let flow = at_least(point.flow, 0.0);
                at_least(flow - loss * WETTED * flow.sqrt() * ease(30.0, 3.0, point.runoff), 0.0)
            };
            point.flow = at_least(flow, 0.0);
            let (down, catchment) = (point.down as usize, point.catchment);
            if let Some(below) = points.get_mut(down) {
                (below.flow, below.catchment) = (below.flow + flow, below.catchment + catchment);
            }
        }
        order
    }

    /// Lets each point of dry land choose among its lower neighbours: by steepness, by luck, and toward greater streams.
    /// On an even slope that gathers streams into trees, where the steepest way alone would comb them.
    pub(super) fn gather_streams(&mut self) {
        let points = &mut self.mesh.points;
        let least_flow = 30.0 * self.mesh.spacing * self.mesh.spacing * FLOW_A_MM;
        for index in 0..points.len() {
            let (point, mut best) = (points[index], 0.0);
            if !point.is_dry() || point.down == NO_POINT {
                continue;
            }
            for next in point.neighbors() {
                let below = &points[next];
                let others = at_least(below.flow - if point.down as usize == next { point.flow } else { 0.0 }, 0.0);
                let draw = ((others + point.flow + least_flow) / (point.flow + least_flow)).sqrt().sqrt();
                // A great river keeps to the deepest way.
                let whim = (point.luck(below.name) - 0.5) / (1.0 + point.flow / 3000.0);
                let pull = at_least(point.surface_m - below.surface_m, 0.0).sqrt() * (1.0 + whim) * draw;
                if pull > best {
                    (best, points[index].down) = (pull, next as u32);
                }
            }
        }
    }
}
