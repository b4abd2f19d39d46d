//! Makes a mesh twice as fine.
//!
//! Every edge, unless it lies in the ocean, gains a point in its middle, which reads the bedrock there. On an edge that a
//! stream follows, the new point joins the stream, at a height between those of its ends. Any other new point is a spring,
//! and drains to a lower neighbour that is not one. So each level keeps the last one's streams, and adds tributaries.

use super::{Cover, FLOW_A_MM, Mesh, NO_POINT, Point};
use crate::base::math::random::scramble;
use crate::generate::v2::backbone::Backbone;
use crate::generate::v2::bedrock::Bedrock;
use crate::generate::v2::curves::{at_least, at_most, ease};

/// Between two streams the ground is cut by this share of their mean, so valleys narrow as the mesh gets finer.
const RIDGE_CUT: f32 = 0.6;
/// How far a spring strays from the middle of its edge, as a share of the edge.
const STRAY: f32 = 0.16;
/// The chance that a spring in wet, level, scoured country holds a small lake.
const TARNS: f32 = 0.035;
const LEAST_FALL_M: f32 = 0.05;

impl Mesh {
    pub fn halved(&self, backbone: &Backbone, bedrock: &Bedrock) -> Self {
        let mut finer = Self { points: self.points.clone(), spacing: 0.5 * self.spacing };
        // Each new point's edge: a point, and the other end's place in that one's ring.
        let mut edges = Vec::new();
        for (index, point) in self.points.iter().enumerate() {
            for (side, &other) in point.ring.iter().enumerate() {
                let Some(far) = self.points.get(other as usize).filter(|_| other as usize > index) else { continue };
                let is_kept = point.cover != Cover::Ocean || far.cover != Cover::Ocean;
                let middle = if is_kept { (self.points.len() + edges.len()) as u32 } else { NO_POINT };
                let far_side = far.ring.iter().position(|&back| back as usize == index).unwrap_or(0);
                (finer.points[index].ring[side], finer.points[other as usize].ring[far_side]) = (middle, middle);
                edges.extend(is_kept.then_some([(index, side), (other as usize, far_side)]));
            }
        }
        finer.points.reserve_exact(edges.len());
        let mut springs = Vec::new();
        for [(one, one_side), (other, other_side)] in edges {
            let beside = |index: usize, side: usize, step: usize| {
                let Point { ring, sides, .. } = &finer.points[index];
                ring[(side + usize::from(*sides) + step - 1) % usize::from(*sides)]
            };
            let ring = [
                other as u32,
                beside(other, other_side, 0),
                beside(one, one_side, 2),
                one as u32,
                beside(one, one_side, 0),
                beside(other, other_side, 2),
            ];
            let (from, to) = if self.points[other].down as usize == one { (other, one) } else { (one, other) };
            let index = finer.points.len();
            let middle = self.middle(from, to, backbone, bedrock);
            finer.points.push(Point { ring, sides: 6, ..middle });
            if middle.down != NO_POINT {
                (finer.points[from].down, finer.points[from].bends_left) = (index as u32, true);
            } else if middle.cover != Cover::Ocean {
                springs.push(index);
            }
        }
        finer.drain_springs(&springs, backbone.is_imported);
        finer.share_flows(self);
        if !backbone.is_imported {
            finer.drown_mouths();
        }
        finer
    }

    /// The point between two. It drains to the second if the first does, and otherwise nowhere as yet.
    fn middle(&self, from: usize, to: usize, backbone: &Backbone, bedrock: &Bedrock) -> Point {
        let (upper, lower) = (&self.points[from], &self.points[to]);
        let is_stream = upper.down as usize == to;
        let mut point = Point {
            name: scramble(upper.name.wrapping_add(lower.name) ^ self.spacing.to_bits()),
            cover: if upper.cover == Cover::Pan && lower.cover == Cover::Pan { Cover::Pan } else { Cover::Land },
            bends_left: false,
            runoff: upper.runoff.midpoint(lower.runoff),
            scoured: upper.scoured.midpoint(lower.scoured),
            ..*upper
        };
        let way = lower.at - upper.at;
        let strayed = way * (point.luck(1) - 0.5) + upper.at.cross(way) * (point.luck(2) - 0.5);
        let between = upper.at.midpoint(lower.at) + strayed * (2.0 * STRAY);
        point.at = if is_stream { self.bend(upper) } else { between.normalize() };

        let (bedrock_m, is_ocean) = backbone.bedrock_at(bedrock, point.at);
        let lake = [lower, upper].into_iter().find(|end| end.cover == Cover::Lake);
        let cut_m = upper.cut_m.midpoint(lower.cut_m);
        let mut ground_m = bedrock_m - cut_m * if is_stream || lake.is_some() || cut_m < 0.0 { 1.0 } else { RIDGE_CUT };
        point.surface_m = ground_m;
        if is_stream {
            let fall_m = upper.surface_m - lower.surface_m;
            point.surface_m =
                at_least(at_most(ground_m, upper.surface_m - 0.3 * fall_m), lower.surface_m + 0.1 * fall_m);
            if !lower.is_dry() && (fall_m == 0.0 && !upper.is_dry() || ground_m < lower.surface_m) {
                let is_inlet = lower.cover == Cover::Inlet || upper.cover == Cover::Inlet;
                (point.cover, point.surface_m) = (if is_inlet { Cover::Inlet } else { lower.cover }, lower.surface_m);
            }
        } else if is_ocean {
            (point.cover, point.surface_m) = (Cover::Ocean, 0.0);
        } else if let Some(lake) = lake.filter(|lake| ground_m < lake.surface_m) {
            (point.cover, point.surface_m) = (Cover::Lake, lake.surface_m);
        }
        if point.is_dry() {
            ground_m = point.surface_m;
        }
        point.cut_m = if point.cover == Cover::Ocean { 0.0 } else { bedrock_m - ground_m };
        Point { down: if is_stream { to as u32 } else { NO_POINT }, ..point }
    }

    /// Each spring takes a steep way down. One in a hollow is raised until it has a way.
    fn drain_springs(&mut self, springs: &[usize], is_imported: bool) {
        let mut is_spring = vec![false; self.points.len()];
        springs.iter().for_each(|&spring| is_spring[spring] = true);
        for &spring in springs {
            let mut point = self.points[spring];
            let mut best = f32::MIN;
            for next in point.neighbors().filter(|&next| !is_spring[next]) {
                let fall_m = point.surface_m - self.points[next].surface_m;
                let pull = fall_m * if fall_m > 0.0 { 0.5 + point.luck(self.points[next].name) } else { 1.0 };
                if pull > best {
                    (best, point.down) = (pull, next as u32);
                }
            }
            if best < 0.0 {
                let raised_m = LEAST_FALL_M - best;
                (point.surface_m, point.cut_m) = (point.surface_m + raised_m, point.cut_m - raised_m);
            }
            let suits_tarn = point.scoured * ease(20.0, 120.0, point.runoff) * ease(400.0, 100.0, best);
            if !is_imported && point.cover == Cover::Land && point.luck(3) < TARNS * suits_tarn {
                (point.cover, point.cut_m) = (Cover::Lake, point.cut_m + 15.0);
            }
            point.flow = point.runoff * self.point_area() * FLOW_A_MM;
            self.points[spring] = point;
        }
    }

    /// An old point now stands for a quarter of the ground, so its flow is added up again. It never grows by that.
    fn share_flows(&mut self, coarse: &Self) {
        let own = self.point_area() * FLOW_A_MM;
        for index in 0..coarse.points.len() {
            let point = self.points[index];
            let inflows = point.neighbors().map(|next| &self.points[next]).filter(|next| next.down as usize == index);
            let flow = inflows.fold(point.runoff * own, |sum, next| sum + next.flow);
            self.points[index].flow = at_most(flow, point.flow);
        }
    }
}
