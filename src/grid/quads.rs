//! Irregular quads, by Oskar Stålberg's method: merge some triangles in pairs, split every face into quads, relax.

use glam::Vec3;

use super::relax::{Rim, relax};
use super::{Grid, NO_TILE};
use crate::base::math::random::Stream;

/// Pairing at random strands the rest of the triangles, with no free neighbour.
const MOST_MERGED: f64 = 0.879;

/// How triangles become quads.
#[derive(Clone, Copy, Debug)]
pub struct Quads<'a> {
    /// Decides which triangles merge.
    pub seed: &'a str,
    /// The share of the triangles to merge in pairs. Past about 0.88 no pair is left.
    pub merge: f64,
    /// Rounds of relaxation.
    pub relax: u32,
}

/// For each edge of some polygons of `sides` corners, the same edge as its other polygon has it, or [`NO_TILE`].
fn twins(corners: &[u32], sides: usize, vertices: usize) -> Vec<u32> {
    let end = |edge: usize| corners[if (edge + 1).is_multiple_of(sides) { edge + 1 - sides } else { edge + 1 }];
    // The edges that leave each vertex, as linked lists.
    let (mut first, mut next) = (vec![NO_TILE; vertices], Vec::with_capacity(corners.len()));
    for (edge, &start) in corners.iter().enumerate() {
        next.push(std::mem::replace(&mut first[start as usize], edge as u32));
    }
    let twin = |edge: usize| {
        let mut other = first[end(edge) as usize];
        while other != NO_TILE && end(other as usize) != corners[edge] {
            other = next[other as usize];
        }
        other
    };
    (0..corners.len()).map(twin).collect()
}

/// The edge that each triangle loses by merging with its neighbour, or [`NO_TILE`].
fn pair_up(twins: &[u32], mut pairs: usize, seed: &str) -> Vec<u32> {
    let mut edges: Vec<u32> = (0..twins.len() as u32).filter(|&edge| twins[edge as usize] < edge).collect();
    Stream::new(seed, "quads").shuffle(&mut edges);
    let mut lost = vec![NO_TILE; twins.len() / 3];
    for edge in edges {
        let twin = twins[edge as usize];
        if pairs > 0 && lost[edge as usize / 3] == NO_TILE && lost[twin as usize / 3] == NO_TILE {
            (lost[edge as usize / 3], lost[twin as usize / 3], pairs) = (edge, twin, pairs - 1);
        }
    }
    lost
}

/// Cuts each triangle and diamond by its corners, edge midpoints and centre, which are added to `vertices`.
fn split(vertices: &mut Vec<Vec3>, corners: &[u32], pairs: usize, seed: &str) -> Vec<[u32; 4]> {
    let twins = twins(corners, 3, vertices.len());
    let lost = pair_up(&twins, pairs, seed);
    let after = |edge: u32, steps: u32| (edge - edge % 3 + (edge + steps) % 3) as usize;
    let (mut quads, mut midpoints) = (Vec::with_capacity(corners.len()), vec![NO_TILE; corners.len()]);
    for (triangle, &edge) in lost.iter().enumerate() {
        let face: &[usize] = match twins.get(edge as usize) {
            None => &[3 * triangle, 3 * triangle + 1, 3 * triangle + 2],
            Some(&twin) if edge < twin => &[after(edge, 1), after(edge, 2), after(twin, 1), after(twin, 2)],
            Some(_) => continue,
        };
        let (center, mut sum) = (vertices.len(), Vec3::ZERO);
        vertices.push(sum);
        for &edge in face {
            let [from, to] = [edge, after(edge as u32, 1)].map(|edge| vertices[corners[edge] as usize]);
            sum += from;
            midpoints[edge] = midpoints.get(twins[edge] as usize).copied().unwrap_or(NO_TILE);
            if midpoints[edge] == NO_TILE {
                midpoints[edge] = vertices.len() as u32;
                vertices.push((from + to).normalize());
            }
        }
        vertices[center] = sum.normalize();
        for (index, &edge) in face.iter().enumerate() {
            let before = face[(index + face.len() - 1) % face.len()];
            quads.push([corners[edge], midpoints[edge], center as u32, midpoints[before]]);
        }
    }
    quads
}

impl Grid {
    /// Convex quads over the whole sphere. From a `detail` of 8 up, there are within 25 % as many as hexagons would be.
    pub fn quad(detail: u32, how: Quads) -> Self {
        // Each triangle gives three quads, and each merged one two.
        let exact = f64::from(detail) * (0.5 / (3.0 - how.merge.min(MOST_MERGED))).sqrt();
        let hex = Self::hex(((exact + 0.42) as u32).max(1));
        let mut corners = Vec::with_capacity(6 * hex.tile_count());
        for tile in 0..hex.tile_count() as u32 {
            let ring = hex.neighbor_ids(tile as usize);
            for (index, &from) in ring.iter().enumerate() {
                let to = ring[(index + 1) % ring.len()];
                if tile < from && tile < to {
                    corners.extend([tile, from, to]);
                }
            }
        }
        // A coarse grid cannot have just any number of triangles, so it may merge fewer to keep its count up.
        let fewest = if detail < 8 { 0 } else { (76 * detail * detail / 10 + 2) as usize };
        Self::from_triangles(hex.centers, &corners, corners.len().saturating_sub(fewest) / 2, how, None)
    }

    /// `corners` holds three vertices for each triangle, clockwise.
    pub(super) fn from_triangles(
        mut vertices: Vec<Vec3>,
        corners: &[u32],
        most_pairs: usize,
        how: Quads,
        rim: Option<Rim>,
    ) -> Self {
        let pairs = (how.merge * corners.len() as f64 / 6.0 + 0.5) as usize;
        let mut quads = split(&mut vertices, corners, pairs.min(most_pairs), how.seed);
        let twins = twins(quads.as_flattened(), 4, vertices.len());
        let mut on_rim = vec![false; vertices.len()];
        let (mut first_edge, mut neighbors) = (Vec::with_capacity(quads.len() + 1), Vec::with_capacity(twins.len()));
        first_edge.push(0);
        for (quad, twins) in quads.iter_mut().zip(twins.chunks_exact(4)) {
            let open = |side: usize| twins[side % 4] == NO_TILE;
            let start = (0..4).find(|&side| open(side + 3) && !open(side)).unwrap_or(0);
            let corners = *quad;
            for side in start..start + 4 {
                quad[side - start] = corners[side % 4];
                if open(side) {
                    on_rim[corners[side % 4] as usize] = true;
                } else {
                    neighbors.push(twins[side % 4] / 4);
                }
            }
            first_edge.push(neighbors.len() as u32);
        }
        drop(twins);
        relax(&mut vertices, &quads, &on_rim, rim, how.relax);

        let center =
            |quad: &[u32; 4]| quad.iter().fold(Vec3::ZERO, |sum, &corner| sum + vertices[corner as usize]).normalize();
        let mut grid = Self {
            centers: quads.iter().map(center).collect(),
            first_edge,
            neighbors,
            vertices,
            quads,
            ..Self::default()
        };
        grid.areas = grid.tiles().map(|tile| grid.measure(tile)).collect();
        let area = grid.areas.iter().fold(0.0, |sum, &area| sum + f64::from(area));
        grid.finish(area as f32)
    }
}
