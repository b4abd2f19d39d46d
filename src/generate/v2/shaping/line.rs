//! A stroke's path on the sphere, and the distance to it.

use glam::Vec3;

use crate::base::math::direction;
use crate::generate::v2::curves::{at_least, at_most};

/// A longer step is halved, so that the straight line between its ends stays near the ground.
const LONGEST_STEP: f32 = 0.05;

/// The points of a path, with enough between them that it follows great circles.
pub fn points(path: &[[f64; 2]]) -> Vec<Vec3> {
    let mut points: Vec<Vec3> = Vec::new();
    for &[lat, lon] in path {
        let mut ahead = vec![direction(lat, lon)];
        while let Some(&next) = ahead.last() {
            match points.last().filter(|last| last.distance(next) > LONGEST_STEP) {
                // Opposite places have no shortest way between them, so any will do.
                Some(&last) if (last + next).length() < 1e-4 => ahead.push(last.any_orthonormal_vector()),
                Some(&last) => ahead.push((last + next).normalize()),
                None => points.extend(ahead.pop()),
            }
        }
    }
    points
}

/// The straight distance across a unit sphere that an arc of some degrees spans.
pub fn chord(degrees: f64) -> f32 {
    2.0 * libm::sin(degrees.to_radians() / 2.0) as f32
}

#[derive(Clone, Copy)]
pub struct Step {
    pub from: Vec3,
    way: Vec3,
    /// How far along the path it starts.
    start: f32,
}

impl Step {
    /// The squared distance to a place, and the share of this step at which it is nearest.
    #[inline(always)]
    fn nearest(&self, at: Vec3) -> (f32, f32) {
        let offset = at - self.from;
        let share = at_most(at_least(offset.dot(self.way) / (self.way.length_squared() + 1e-12), 0.0), 1.0);
        ((offset - self.way * share).length_squared(), share)
    }
}

/// The place on a line that is nearest to another.
pub struct Foot {
    pub at: Vec3,
    pub distance: f32,
    /// How far along the line it lies, and the way that the line runs there, which is zero on a dot.
    pub along: f32,
    pub way: Vec3,
}

/// All distances are straight ones, in radii of the planet.
pub struct Line {
    pub steps: Vec<Step>,
    pub length: f32,
}

impl Line {
    /// Where two points have drifted far apart, the line is broken between them.
    pub fn through(points: &[Vec3]) -> Self {
        let mut line = Self { steps: Vec::new(), length: 0.0 };
        for (index, &from) in points.iter().enumerate() {
            let next = points.get(index + 1).filter(|next| next.distance(from) < 2.0 * LONGEST_STEP);
            let way = next.map_or(Vec3::ZERO, |&next| next - from);
            // A step of no length knows no way, so it is kept only where no other ends.
            if way != Vec3::ZERO || line.steps.last().is_none_or(|last| (last.from + last.way).distance(from) > 1e-6) {
                line.steps.push(Step { from, way, start: line.length });
            }
            line.length += way.length();
        }
        line
    }

    #[inline]
    pub fn nearest(&self, at: Vec3) -> Foot {
        let (mut least, mut nearest) = (f32::MAX, (&self.steps[0], 0.0));
        for step in &self.steps {
            let (squared, share) = step.nearest(at);
            if squared < least {
                (least, nearest) = (squared, (step, share));
            }
        }
        let (Step { from, way, start }, share) = (*nearest.0, nearest.1);
        Foot { at: from + way * share, distance: least.sqrt(), along: start + share * way.length(), way }
    }

    /// Only the steps that can be nearest to some place in a circle, or nothing if none comes within `reach` of it.
    pub fn near(&self, middle: Vec3, radius: f32, reach: f32) -> Option<Self> {
        let least = self.nearest(middle).distance;
        let farthest = at_most(least + 2.0 * radius, reach + radius);
        let is_near = |step: &Step| step.nearest(middle).0.sqrt() <= farthest;
        (least <= farthest).then(|| Self { steps: self.steps.iter().copied().filter(is_near).collect(), ..*self })
    }
}
