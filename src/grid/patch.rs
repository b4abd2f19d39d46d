//! A flat hexagon of quads. It lies on the sphere as a small cap, so that all that works on a planet works on it.

use glam::Vec3;

use super::{Grid, Quads};
use crate::base::Outline;

/// From a patch's middle, which is on the z axis, to a corner of its hexagon, in the plane z = 1.
pub const PATCH_RADIUS: f32 = 0.04;
const HALF_ROOT_3: f32 = 0.866_025_4;
/// The radius of a circle as large as a hexagon of radius 1.
const EQUAL_CIRCLE: f32 = 0.909_4;

/// Takes the hexagon's edge to the circle, and its inside less far the nearer it is to the middle.
fn rounded(point: Vec3) -> Vec3 {
    let flat = point.truncate() / point.z;
    let (x, y) = (flat.x.abs(), flat.y.abs() / HALF_ROOT_3);
    let ring = y.max(x + 0.5 * y);
    flat.lerp(flat.normalize_or_zero() * (ring * EQUAL_CIRCLE), ring / PATCH_RADIUS).extend(1.0).normalize()
}

impl Grid {
    /// A hexagon with `side` triangles along each edge, cut into quads. Tiles at its rim have two or three neighbours.
    pub fn patch(side: u32, outline: Outline, how: Quads) -> Self {
        let side = side.max(1) as i32;
        let inside = |(q, r): (i32, i32)| q.abs().max(r.abs()).max((q + r).abs()) <= side;
        let (mut vertices, mut corners) = (Vec::new(), Vec::new());
        let slot = |(q, r): (i32, i32)| ((r + side) * (2 * side + 1) + q + side) as usize;
        let mut ids = vec![0; slot((side, side))];
        for r in -side..=side {
            for q in -side..=side {
                if inside((q, r)) {
                    let scale = PATCH_RADIUS / side as f32;
                    ids[slot((q, r))] = vertices.len() as u32;
                    vertices.push(
                        Vec3::new((q as f32 + 0.5 * r as f32) * scale, r as f32 * HALF_ROOT_3 * scale, 1.0).normalize(),
                    );
                    for triangle in [[(q, r), (q, r - 1), (q - 1, r)], [(q, r), (q + 1, r - 1), (q, r - 1)]] {
                        if triangle.into_iter().all(inside) {
                            corners.extend(triangle.map(|point| ids[slot(point)]));
                        }
                    }
                }
            }
        }
        let rim = if outline == Outline::Circle { rounded } else { |point| point };
        Self::from_triangles(vertices, &corners, usize::MAX, how, Some(rim))
    }
}
