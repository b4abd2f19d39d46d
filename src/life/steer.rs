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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrival_heads_for_the_goal_and_slows_to_a_stop() {
        let from = |x: f32| arrival(Vec3::X * x, Vec3::ZERO, 1.0, 2.0);
        assert_eq!([from(9.0), from(2.0), from(0.5)], [Vec3::NEG_X, Vec3::NEG_X * 0.5, Vec3::ZERO]);
    }

    #[test]
    fn separation_pushes_harder_from_nearer_neighbours() {
        let among = |others: &[Vec3]| separation(Vec3::ZERO, others.iter().copied(), 2.0);
        assert_eq!(among(&[Vec3::X * 0.5, Vec3::Y * 1.5, Vec3::Z * 3.0, Vec3::ZERO]), Vec3::new(-0.75, -0.25, 0.0));
    }

    #[test]
    fn wander_goes_on_ahead_and_curves_gently() {
        let (mut drift, mut last) = (0.0, Vec3::Z);
        for _ in 0..50 {
            let way = wander(Vec3::Z, Vec3::Y, &mut drift, 1.0);
            assert!(way.z > 0.7 && way.y == 0.0 && way.x >= last.x && way.distance(last) < 0.15);
            last = way;
        }
        assert!(last.x > 0.5);
    }
}
