//! Rotations and distances on a sphere of Earth's size.
//!
//! A rotation is kept as a vector along its axis, as long as its angle in radians. Such vectors can be added and eased
//! between, which matrices cannot. A spin is the same for a rate of turning, in radians a million years.

use glam::{Mat3, Vec3};

pub use crate::base::math::EARTH_RADIUS_KM as RADIUS_KM;
use crate::base::math::random::Stream;

/// The matrix of a rotation vector, by Rodrigues' formula.
pub fn turn(rotation: Vec3) -> Mat3 {
    let angle = rotation.length();
    let axis = rotation.normalize_or_zero();
    let (sine, cosine) = libm::sincosf(angle);
    let turned = |point: Vec3| point * cosine + axis.cross(point) * sine + axis * (axis.dot(point) * (1.0 - cosine));
    Mat3::from_cols(turned(Vec3::X), turned(Vec3::Y), turned(Vec3::Z))
}

/// The rotation vector that carries one pose to another.
pub fn rotation_between(from: &Mat3, to: &Mat3) -> Vec3 {
    if from == to {
        return Vec3::ZERO;
    }
    let Mat3 { x_axis: x, y_axis: y, z_axis: z } = *to * from.transpose();
    let axis = Vec3::new(y.z - z.y, z.x - x.z, x.y - y.x);
    axis.normalize_or_zero() * libm::atan2f(axis.length(), x.x + y.y + z.z - 1.0)
}

/// The rotation of one radian that carries a point straight toward another.
pub fn toward(from: Vec3, to: Vec3) -> Vec3 {
    from.cross(to).normalize_or_zero()
}

/// A random direction along the ground at a point.
pub fn any_heading(stream: &mut Stream, point: Vec3) -> Vec3 {
    toward(point, stream.direction())
}

/// The straight distance between two points, which is near enough that along the ground up to a few thousand km.
#[inline]
pub fn km_between(a: Vec3, b: Vec3) -> f32 {
    a.distance(b) * RADIUS_KM
}

/// Of some tries, the point that lies farthest from all those that are taken. This spreads points evenly, but not in rows.
pub fn loneliest(tries: &[Vec3], taken: &[Vec3]) -> Vec3 {
    let crowding = |point: Vec3| taken.iter().fold(-1.0, |most: f32, other| most.max(other.dot(point)));
    tries.iter().copied().min_by(|&a, &b| crowding(a).total_cmp(&crowding(b))).unwrap_or(Vec3::Z)
}
