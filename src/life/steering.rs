//! The three vectors that an animal steers by. Each is about 1 long at its strongest.

use glam::Vec3;

/// Toward a goal, fading over the last `slowing` of the way to nothing at `stop` from it.
#[inline]
pub fn arrival(at: Vec3, goal: Vec3, stop: f32, slowing: f32) -> Vec3 {
    (goal - at).normalize_or_zero() * ((at.distance(goal) - stop) / slowing).clamp(0.0, 1.0)
}

/// Away from each of the others within `reach`, and the more so the nearer it is.
#[inline]
pub fn separation(at: Vec3, others: impl Iterator<Item = Vec3>, reach: f32) -> Vec3 {
    let near = others.filter(|other| other.distance_squared(at) < reach * reach);
    near.map(|other| (at - other).normalize_or_zero() * (1.0 - at.distance(other) / reach)).sum()
}

/// Ahead and to one side. `drift` remembers how far, and changes by `jitter`, from -1 to 1, so the path curves gently.
#[inline]
pub fn wander(ahead: Vec3, up: Vec3, drift: &mut f32, jitter: f32) -> Vec3 {
    *drift = (*drift * 0.98 + 0.12 * jitter).clamp(-1.0, 1.0);
    (ahead + up.cross(ahead) * *drift).normalize()
}
