//! Evening out a mesh of quads without letting any of them fold.

use glam::Vec3;

/// Where a vertex belongs once the outline has its final shape.
pub type Rim = fn(Vec3) -> Vec3;

/// The outline takes its shape over this many rounds.
const SHAPING_ROUNDS: u32 = 8;
/// The sine of the least turn at a corner.
const LEAST_TURN: f32 = 0.004;
/// Share of the way to the mean that is gone in a round. Any more, and neighbours swing against each other.
const STEP: f32 = 0.25;

#[inline]
fn is_convex(vertices: &[Vec3], quad: &[u32; 4]) -> bool {
    let (a, b) = (vertices[quad[0] as usize], vertices[quad[1] as usize]);
    let (c, d) = (vertices[quad[2] as usize], vertices[quad[3] as usize]);
    let least = 0.5 * LEAST_TURN * a.distance_squared(c);
    let turns = |from: Vec3, to: Vec3| to.cross(from).dot(a) > least;
    turns(b - a, c - b) && turns(c - b, d - c) && turns(d - c, a - d) && turns(a - d, b - a)
}

/// Moves each vertex toward the mean of its neighbours, `rounds` times. Those on the rim move only as `rim` says.
///
/// A neighbour counts by the fourth power of its distance. A plain mean would shrink the quads where three meet, and
/// leave the edges less even than it found them.
pub fn relax(vertices: &mut Vec<Vec3>, quads: &[[u32; 4]], on_rim: &[bool], rim: Option<Rim>, rounds: u32) {
    let shaping: Vec<(Vec3, Vec3)> =
        rim.map_or(Vec::new(), |rim| vertices.iter().map(|&at| (at, rim(at) - at)).collect());
    let mut next = vertices.clone();
    for round in 1..=rounds {
        // Each edge is met once in each direction, so this sums every neighbour once.
        next.fill(Vec3::ZERO);
        for &[a, b, c, d] in quads {
            for (from, to) in [(a, b), (b, c), (c, d), (d, a)] {
                let neighbor = vertices[to as usize];
                let squared = neighbor.distance_squared(vertices[from as usize]);
                next[from as usize] += neighbor * (squared * squared);
            }
        }
        // The inside is carried along with the outline; left to catch up, it would be crushed at the corners.
        let carried = f32::from(round <= SHAPING_ROUNDS) / SHAPING_ROUNDS as f32;
        let shaped = round.min(SHAPING_ROUNDS) as f32 / SHAPING_ROUNDS as f32;
        for (vertex, at) in next.iter_mut().enumerate() {
            let (start, way) = shaping.get(vertex).copied().unwrap_or_default();

            let relaxed = || at.normalize() * STEP + vertices[vertex] * (1.0 - STEP) + way * carried;
            *at = if on_rim[vertex] { start + way * shaped } else { relaxed() }.normalize();
        }
        // The corners of a quad that would fold stay where they were, which may fold another.
        let mut folded = true;
        while std::mem::take(&mut folded) {
            for quad in quads {
                if !is_convex(&next, quad) {
                    for &corner in quad {
                        let before = vertices[corner as usize];
                        folded |= std::mem::replace(&mut next[corner as usize], before) != before;
                    }
                }
            }
        }
        std::mem::swap(vertices, &mut next);
    }
}
