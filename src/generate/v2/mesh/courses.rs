//! Leads the water down a mesh that has just been split. No rule here can make a stream climb.

use super::halving::Edge;
use super::{Cover, FLOW_A_MM, LAST_BEDROCK_LEVEL, Mesh, NO_POINT};
use crate::generate::v2::curves::{at_least, at_most, ease};

/// The chance that a tributary joins its river a step early or late. Else all would meet in stars.
const JOINS_ASIDE: f32 = 0.8;
/// The share of its fall to the next point that a stream cuts away at each level.
const CUTTING: f32 = 0.3;
/// Against the ruggedness.
const ROOM: f32 = 2.0;
/// A ridge stands at most this many times its level's relief above any stream beside it.
const STEEPEST: f32 = 1.6;
/// The chances that a stream widens into a small lake: in level country that ice has scoured, and in any that is wet.
const TARNS: f32 = 0.03;
const PONDS: f32 = 0.002;
/// The levels at which it may. Their lakes are from about 30 km to 1 km wide.
const LAKE_LEVELS: std::ops::RangeInclusive<u32> = 2..=7;
/// For each radian.
const LEAST_FALL_M: f32 = 5.0;

impl Mesh {
    pub(super) fn lead_water(&mut self, coarse: &Self, edges: &[Edge], is_imported: bool) {
        let first = coarse.points.len();
        let mut is_spring = vec![false; first];
        is_spring.extend(
            edges.iter().zip(&self.points[first..]).map(|(edge, new)| !edge.is_stream && new.cover != Cover::Ocean),
        );
        for index in 0..first {
            self.join_aside(index, coarse, &is_spring);
        }
        if self.level > 1 {
            self.cut_streams();
        }
        for (index, edge) in (first..).zip(edges) {
            if is_spring[index] {
                self.drain_spring(index, edge, &is_spring);
            }
        }
        // An old point now stands for a quarter of the ground, so what it gathers is added up again. It never grows by that.
        let own_area = self.point_area();
        for index in 0..first {
            let point = &self.points[index];
            let (mut flow, mut catchment) = (point.runoff * own_area * FLOW_A_MM, own_area);
            for next in point.neighbors().map(|next| &self.points[next]).filter(|next| next.down as usize == index) {
                (flow, catchment) = (flow + next.flow, catchment + next.catchment);
            }
            let point = &mut self.points[index];
            (point.flow, point.catchment) = (at_most(flow, point.flow), at_most(catchment, point.catchment));
        }
        if !is_imported && LAKE_LEVELS.contains(&self.level) {
            self.add_lakes(first, edges);
        }
    }

    /// Sinks the backbone's valleys by about as much as all the ridges to come will raise the ground.
    pub fn make_room_for_ridges(&mut self) {
        let before_m: Vec<f32> = self.points.iter().map(|point| point.surface_m).collect();
        for index in self.upstream_first().into_iter().rev() {
            let point = &self.points[index];
            let Some(below) = self.points.get(point.down as usize).filter(|_| point.is_dry()) else { continue };
            let wanted_m = point.surface_m - ROOM * point.close.rugged_m * (1.4 - self.point_area() / point.catchment);
            // It keeps a part of its fall, and stays above any lake beside it.
            let mut floor_m = below.surface_m + 0.25 * (point.surface_m - before_m[point.down as usize]);
            for lake in point.neighbors().map(|next| &self.points[next]).filter(|next| next.cover == Cover::Lake) {
                floor_m = at_least(floor_m, at_most(point.surface_m, lake.surface_m + 1.0));
            }
            self.points[index].raise_to(at_least(wanted_m, floor_m));
        }
    }

    /// Lets the lesser streams that meet at an old point join a greater one beside them, just above or below it.
    fn join_aside(&mut self, index: usize, coarse: &Self, is_spring: &[bool]) {
        let meeting = self.points[index];
        let is_inflow = |mesh: &Self, next: u32| {
            mesh.points.get(next as usize).is_some_and(|next| next.down as usize == index && next.is_dry())
        };
        let inflows = || meeting.ring.into_iter().filter(|&next| is_inflow(self, next));
        let greatest = inflows().map(|next| self.points[next as usize].catchment).fold(0.0, at_least);
        for (side, next) in meeting.ring.into_iter().enumerate().filter(|_| meeting.is_dry()) {
            let Some(&lesser) = self.points.get(next as usize).filter(|_| is_inflow(self, next)) else { continue };
            if lesser.catchment >= greatest || lesser.luck(15) > JOINS_ASIDE {
                continue;
            }
            let above_m = self.points[coarse.points[index].ring[side] as usize].surface_m;
            let suits = |&other: &u32| {
                let is_greatest = is_inflow(self, other) && self.points[other as usize].catchment >= greatest;
                let is_outflow = other == meeting.down && other != NO_POINT && !is_spring[other as usize];
                (is_greatest || is_outflow)
                    && self.points[other as usize].is_dry()
                    && self.points[other as usize].surface_m < above_m
            };
            let Some(other) = meeting.flanking(side).into_iter().find(suits) else { continue };
            let greater = &mut self.points[other as usize];
            if other != meeting.down {
                greater.flow = at_most(greater.flow + lesser.flow, at_least(greater.flow, meeting.flow));
                greater.catchment = at_most(greater.catchment + lesser.catchment, meeting.catchment);
            }
            let lowest_m = greater.surface_m + 0.25 * (above_m - greater.surface_m);
            self.points[next as usize].down = other;
            self.points[next as usize].raise_to(at_least(lesser.surface_m, lowest_m));
        }
    }

    /// A stream gives up a part of its fall, which hollows its valley out.
    fn cut_streams(&mut self) {
        let before_m: Vec<f32> = self.points.iter().map(|point| point.surface_m).collect();
        let least = 6.0 * self.point_area();
        for point in self.points.iter_mut().filter(|point| point.is_dry() && point.catchment > least) {
            if let Some(below_m) = before_m.get(point.down as usize) {
                point.raise_to(point.surface_m - CUTTING * (point.surface_m - below_m));
            }
        }
    }

    /// A spring takes a steep way down. One in a hollow is raised until it has a way.
    fn drain_spring(&mut self, index: usize, edge: &Edge, is_spring: &[bool]) {
        let mut point = self.points[index];
        let ways = point.neighbors().filter(|&next| !is_spring[next]);
        if self.level > LAST_BEDROCK_LEVEL && point.is_dry() {
            let lowest_m = point.neighbors().filter(|&next| !is_spring[next]).map(|next| self.points[next].surface_m);
            let [one, other] = self.pair(edge.ends);
            let highest_m = lowest_m.fold(f32::MAX, at_most) + STEEPEST * self.relief_m(&point);
            point.surface_m = at_most(point.surface_m, at_least(highest_m, 0.5 * (one.surface_m + other.surface_m)));
        }
        let mut best = f32::MIN;
        for next in ways {
            let below = &self.points[next];
            let fall_m = point.surface_m - below.surface_m;
            let pull = match fall_m {
                // A lake's water stays in its lake.
                _ if !point.is_dry() => -fall_m.abs() - f32::from(below.is_dry()),
                0.0.. => fall_m * (0.5 + point.luck(below.name)),
                _ => fall_m,
            };
            if pull > best {
                (best, point.down) = (pull, next as u32);
            }
        }
        if point.is_dry() {
            let lowest_m = self.points[point.down as usize].surface_m + LEAST_FALL_M * self.spacing;
            point.raise_to(at_least(point.surface_m, lowest_m));
        }
        point.flow = point.runoff * self.point_area() * FLOW_A_MM;
        self.points[index] = point;
    }

    /// A lake starts as one point of a stream, and finer levels spread it over the ground around.
    fn add_lakes(&mut self, first: usize, edges: &[Edge]) {
        let largest = 150.0 * self.point_area();
        for (index, _) in (first..).zip(edges).filter(|(_, edge)| edge.is_stream) {
            let point = &mut self.points[index];
            let wetness = ease(20.0, 160.0, point.runoff);
            let chance =
                (TARNS * point.scoured + PONDS) * wetness * (0.3 + 0.7 * ease(300.0, 60.0, point.close.rugged_m));
            if point.cover == Cover::Land
                && point.catchment < largest
                && point.close.shore > 1.0
                && point.luck(3) < chance
            {
                (point.cover, point.close.shore) = (Cover::Lake, -1.5 - 1.5 * point.luck(4));
                (point.close.depth_m, point.cut_m) = (15.0, point.cut_m + 15.0);
            }
        }
    }
}
