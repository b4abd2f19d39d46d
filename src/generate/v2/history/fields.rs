//! Smooth fields over the sphere, with a value at each node of one lattice. Shapes are kept as signed distances.
//!
//! To find a distance, the shape's outline is marked wherever it passes between two nodes. Each node beside the outline
//! takes its nearest mark, and offers it to its neighbours, which take it if it beats their own and offer it on.

use std::collections::VecDeque;
use std::sync::OnceLock;

use glam::Vec3;

use crate::base::math::raster::Lattice;
use crate::base::math::{cube, level_with_share_above};
use crate::generate::v2::sphere::{RADIUS_KM, km_between};

const CELLS: usize = 48;
const ROW: usize = CELLS + 1;
/// About 200 km between nodes.
pub type Nodes = Lattice<CELLS>;

/// Where each node lies, and what lies around it.
pub struct Mesh {
    pub points: Vec<Vec3>,
    /// In proportion to the ground that a node stands for.
    pub areas: Vec<f32>,
    /// The next node each way, across the edge of a face too.
    pub neighbors: Vec<[u16; 4]>,
}

pub fn mesh() -> &'static Mesh {
    static MESH: OnceLock<Mesh> = OnceLock::new();
    MESH.get_or_init(|| {
        let points: Vec<Vec3> = Nodes::nodes().collect();
        let (mut areas, mut neighbors) = (Vec::new(), Vec::new());
        for (node, point) in points.iter().enumerate() {
            let (face, row, column) = (node / (ROW * ROW), node / ROW % ROW, node % ROW);
            // A node on an edge is repeated on the next face.
            let own = |index: usize| if index == 0 || index == CELLS { 0.5 } else { 1.0 };
            let depth = point.abs().max_element();
            areas.push(depth * depth * depth * own(row) * own(column));
            let step = |(right, down): (f32, f32)| {
                let share = |index: usize, step: f32| (index as f32 + step) / CELLS as f32;
                node_beside(face, share(column, right), share(row, down))
            };
            neighbors.push([(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)].map(step));
        }
        Mesh { points, areas, neighbors }
    })
}

/// The node nearest a place on a face's plane, which may lie past the face's edge.
fn node_beside(face: usize, u: f32, v: f32) -> u16 {
    let is_on_face = (0.0..=1.0).contains(&u) && (0.0..=1.0).contains(&v);
    let (face, u, v) = if is_on_face { (face, u, v) } else { cube::project(cube::direction(face, u, v)) };
    let index = |share: f32| (share * CELLS as f32 + 0.5) as usize;
    ((face * ROW + index(v)) * ROW + index(u)) as u16
}

/// A value for each node, from its index.
pub fn field<T>(value: impl FnMut(usize) -> T) -> Vec<T> {
    (0..mesh().points.len()).map(value).collect()
}

/// A field's value at any point.
#[inline]
pub fn read(field: &[f32], point: Vec3) -> f32 {
    Nodes::footprint(point).sample(field)
}

/// The direction along the ground in which a field rises.
pub fn uphill(field: &[f32], point: Vec3) -> Vec3 {
    const STEP: f32 = 0.05;
    let (one, other) = point.any_orthonormal_pair();
    let rise = |way: Vec3| way * (read(field, point + way * STEP) - read(field, point - way * STEP));
    (rise(one) + rise(other)).normalize_or_zero()
}

pub fn blurred(mut values: Vec<f32>, rounds: usize) -> Vec<f32> {
    let neighbors = &mesh().neighbors;
    for _ in 0..rounds {
        values = field(|node| {
            let [a, b, c, d] = neighbors[node];
            let at = |node: u16| values[usize::from(node)];
            0.2 * (values[node] + (at(a) + at(b)) + (at(c) + at(d)))
        });
    }
    values
}

/// A field less the level that leaves a share of some ground above zero. `areas` says how much each node counts.
pub fn cut_at_share(values: &[f32], areas: &[f32], share: f32) -> Vec<f32> {
    let level = level_with_share_above(values, areas, share);
    field(|node| values[node] - level)
}

/// A place where a field passes zero, between two nodes.
pub struct Mark {
    pub point: Vec3,
    nodes: [u16; 2],
}

pub fn outline(values: &[f32]) -> Vec<Mark> {
    let Mesh { points, neighbors, .. } = mesh();
    let mut marks = Vec::new();
    for (node, &here) in values.iter().enumerate().filter(|(_, here)| **here > 0.0) {
        for other in neighbors[node] {
            let there = values[usize::from(other)];
            if there <= 0.0 {
                let point = points[node].lerp(points[usize::from(other)], here / (here - there)).normalize();
                marks.push(Mark { point, nodes: [node as u16, other] });
            }
        }
    }
    marks
}

/// The outline as short straight lines, each with the ground above zero on the side of its ends' cross product.
///
/// This is marching squares, over every second node: going round a square, a line joins each way out to the next way in.
pub fn segments(values: &[f32]) -> Vec<[Vec3; 2]> {
    const SQUARES: usize = CELLS / 2;
    let mut segments = Vec::new();
    for square in 0..6 * SQUARES * SQUARES {
        let (face, row, column) = (square / (SQUARES * SQUARES), square / SQUARES % SQUARES, square % SQUARES);
        let first = (face * ROW + 2 * row) * ROW + 2 * column;
        let corner = |index: usize| first + [0, 2 * ROW, 2 * ROW + 2, 2][index % 4];
        let is_inside = |index: usize| values[corner(index)] > 0.0;
        let crossing = |side: usize| {
            let (from, to) = (corner(side), corner(side + 1));
            mesh().points[from].lerp(mesh().points[to], values[from] / (values[from] - values[to])).normalize()
        };
        for out in (0..4).filter(|&side| is_inside(side) && !is_inside(side + 1)) {
            segments.extend(
                (out + 1..out + 4).find(|&side| is_inside(side + 1)).map(|back| [crossing(out), crossing(back)]),
            );
        }
    }
    segments
}

/// How far each node lies inside the ground where a field is above zero, in km. Outside it is negative.
pub fn km_inside(values: &[f32]) -> Vec<f32> {
    let Mesh { points, neighbors, .. } = mesh();
    // Each node's nearest mark so far, and the cosine of the angle to it.
    let mut nearest = vec![(Vec3::ZERO, -1.0); points.len()];
    let mut waiting: VecDeque<u16> = VecDeque::new();
    let mut is_waiting = vec![false; points.len()];
    let marks = outline(values);
    let mut seeds = marks.iter();
    loop {
        let (mark, takers): (Vec3, &[u16]) = if let Some(seed) = seeds.next() {
            (seed.point, &seed.nodes)
        } else if let Some(node) = waiting.pop_front().map(usize::from) {
            is_waiting[node] = false;
            (nearest[node].0, &neighbors[node])
        } else {
            break;
        };
        for &taker in takers {
            let node = usize::from(taker);
            let cosine = points[node].dot(mark);
            if cosine > nearest[node].1 {
                nearest[node] = (mark, cosine);
                if !std::mem::replace(&mut is_waiting[node], true) {
                    waiting.push_back(taker);
                }
            }
        }
    }
    field(|node| {
        let km = if marks.is_empty() { 2.0 * RADIUS_KM } else { km_between(points[node], nearest[node].0) };
        if values[node] > 0.0 { km } else { -km }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn segments_go_once_round_a_circle_with_its_inside_on_one_side() {
        let center = Vec3::new(1.0, 1.0, 0.8).normalize();
        let segments = segments(&field(|node| mesh().points[node].dot(center) - 0.6));
        assert!(segments.iter().all(|[from, to]| from.cross(*to).dot(center) >= 0.0));
        let length: f32 = segments.iter().map(|[from, to]| from.distance(*to)).sum();
        assert!((length / (0.8 * std::f32::consts::TAU) - 1.0).abs() < 0.01, "{length}");
    }

    #[test]
    fn distances_to_a_circle_are_right_across_the_edges_of_faces() {
        let center = Vec3::new(1.0, 1.0, 0.8).normalize();
        let angle_from_center = |point: Vec3| libm::acosf(point.dot(center).clamp(-1.0, 1.0));
        let distances = km_inside(&field(|node| 0.5 - angle_from_center(mesh().points[node])));
        // The outline is known only at its marks, which lie a cell apart.
        let half_a_cell_km = RADIUS_KM / CELLS as f32;
        for (&point, km) in mesh().points.iter().zip(distances) {
            let expected = 2.0 * RADIUS_KM * libm::sinf((0.5 - angle_from_center(point)) / 2.0);
            assert!((km - expected).abs() < half_a_cell_km, "{km} km, not {expected}, at {point}");
        }
    }
}
