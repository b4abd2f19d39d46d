//! Makes a mesh twice as fine.
//!
//! Every edge gains a point in its middle. On an edge that a stream follows, the new point joins the stream, at a height
//! between those of its ends. Any other new point is a spring: it stands on a ridge, and drains to a lower neighbour that is
//! not a spring. So each level keeps the last one's streams, and adds tributaries with ridges between them.
//!
//! ```text
//! split the edges → spread the points → give them heights and shores → lead the water down → drown some mouths
//! ```

use super::{Close, Cover, Mesh, NO_POINT, Point, Rock};
use crate::base::math::random::scramble;

/// An edge of the coarser mesh. If a stream follows it, that runs from the first end to the second.
pub(super) struct Edge {
    pub ends: [usize; 2],
    /// The third points of the triangles on its two sides. One that is left out is stood in for by an end.
    pub beside: [usize; 2],
    pub is_stream: bool,
}

impl Mesh {
    /// Without `open_sea`, the edges that lie in the ocean are left out, which spares a whole planet most of its points.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_halved"))]
    pub fn halved(&self, rock: &Rock, open_sea: bool) -> Self {
        let (mut finer, edges) = self.split(open_sea);
        finer.spread(self, &edges);
        finer.shape(self, &edges, rock);
        finer.lead_water(self, &edges, rock.is_imported());
        if !rock.is_imported() {
            finer.drown_mouths();
        }
        finer
    }

    /// The old points keep their indices. Each new one follows them, in the order of the edges.
    fn split(&self, open_sea: bool) -> (Self, Vec<Edge>) {
        let mut finer = Self { points: self.points.clone(), spacing: 0.5 * self.spacing, level: self.level + 1 };
        // For each end of an edge: the point, and the other end's place in its ring.
        let mut spokes = Vec::new();
        for (index, point) in self.points.iter().enumerate() {
            for (side, &other) in point.ring.iter().enumerate() {
                let Some(far) = self.points.get(other as usize).filter(|_| other as usize > index) else { continue };
                let is_kept = open_sea || point.cover != Cover::Ocean || far.cover != Cover::Ocean;
                let middle = if is_kept { (self.points.len() + spokes.len()) as u32 } else { NO_POINT };
                let far_side = far.ring.iter().position(|&back| back as usize == index).unwrap_or(0);
                (finer.points[index].ring[side], finer.points[other as usize].ring[far_side]) = (middle, middle);
                spokes.extend(is_kept.then_some([(index, side), (other as usize, far_side)]));
            }
        }
        finer.points.reserve_exact(spokes.len());
        let mut edges = Vec::with_capacity(spokes.len());
        for [(one, one_side), (other, other_side)] in spokes {
            let [one_before, one_after] = finer.points[one].flanking(one_side);
            let [other_before, other_after] = finer.points[other].flanking(other_side);
            let ring = [other as u32, other_before, one_after, one as u32, one_before, other_after];
            let ends = if self.points[other].down as usize == one { [other, one] } else { [one, other] };
            let beside =
                self.points[one].flanking(one_side).map(|next| if next == NO_POINT { one } else { next as usize });
            let edge = Edge { ends, beside, is_stream: self.points[ends[0]].down as usize == ends[1] };
            if edge.is_stream {
                (finer.points[ends[0]].down, finer.points[ends[0]].bends_left) = (finer.points.len() as u32, true);
            }
            finer.points.push(Point { ring, ..self.middle(&edge) });
            edges.push(edge);
        }
        (finer, edges)
    }

    /// A new point, with what it takes over from the ends of its edge.
    fn middle(&self, edge: &Edge) -> Point {
        let ([upper, lower], [left, right]) = (self.pair(edge.ends), self.pair(edge.beside));
        let name = scramble(upper.name.wrapping_add(lower.name) ^ self.spacing.to_bits());
        // What cannot be blended comes from either end, which frays its borders.
        let parent = if name & 1 == 0 { upper } else { lower };
        // The mean of two alone would leave creases along the edges.
        let blend = |ends: f32, beside: f32| 0.375 * ends + 0.125 * beside;
        let [a, b, c, d] = [&upper.close, &lower.close, &left.close, &right.close];
        Point {
            at: upper.at.midpoint(lower.at).normalize(),
            name,
            ring: [NO_POINT; 6],
            sides: 6,
            cover: if parent.cover == Cover::Pan { Cover::Pan } else { Cover::Land },
            bends_left: false,
            has_delta: parent.has_delta,
            down: if edge.is_stream { edge.ends[1] as u32 } else { NO_POINT },
            surface_m: 0.5 * (upper.surface_m + lower.surface_m),
            cut_m: 0.5 * (upper.cut_m + lower.cut_m),
            flow: if edge.is_stream { upper.flow } else { 0.0 },
            catchment: if edge.is_stream { upper.catchment } else { 0.25 * self.point_area() },
            runoff: 0.5 * (upper.runoff + lower.runoff),
            scoured: 0.5 * (upper.scoured + lower.scoured),
            close: Close {
                rugged_m: blend(a.rugged_m + b.rugged_m, c.rugged_m + d.rugged_m),
                shore: blend(a.shore + b.shore, c.shore + d.shore),
                depth_m: blend(a.depth_m + b.depth_m, c.depth_m + d.depth_m),
                across_km: 0.5 * (a.across_km + b.across_km),
                grain: 0.5 * (a.grain + b.grain),
                ..parent.close
            },
        }
    }

    #[inline(always)]
    pub(super) fn pair(&self, [first, second]: [usize; 2]) -> [&Point; 2] {
        [&self.points[first], &self.points[second]]
    }
}

impl Point {
    /// The neighbours before and after one side of its ring.
    #[inline(always)]
    pub(super) fn flanking(&self, side: usize) -> [u32; 2] {
        let last = usize::from(self.sides) - 1;
        [self.ring[if side == 0 { last } else { side - 1 }], self.ring[if side == last { 0 } else { side + 1 }]]
    }
}
