//! A mesh at a place between its points.

use glam::Vec3;

use super::{Cover, Mesh, NO_POINT, Point};
use crate::generate::v2::curves::{at_least, at_most, bump};

/// A point has a say in the ground out to this many times the mesh's spacing.
const REACH: f32 = 1.2;
/// A walk from the nearest point takes a step or two. This ends one that circles a corner.
const LONGEST_WALK: usize = 48;

/// What tiles that read the bedrock themselves take from a coarser mesh.
#[derive(Default)]
pub struct Blend {
    pub cut_m: f32,
    pub runoff: f32,
    /// How much of the say lakes and pans have, and the level of the nearest lake.
    pub lake: f32,
    pub pan: f32,
    pub lake_level_m: f32,
}

/// The triangle that holds a place.
pub struct Sample<'a> {
    pub corners: [usize; 3],
    pub points: [&'a Point; 3],
    pub weights: Vec3,
}

impl Mesh {
    /// The point nearest a place. The search starts from one that is close.
    fn nearest_from(&self, mut nearest: usize, at: Vec3) -> usize {
        let apart = |index: usize| self.points[index].at.distance_squared(at);
        while let Some(next) = self.points[nearest].neighbors().find(|&next| apart(next) < apart(nearest)) {
            nearest = next;
        }
        nearest
    }

    /// Blends the points around a place. The search for them starts from a point that is close.
    pub fn blend(&self, near: usize, at: Vec3) -> Blend {
        let nearest = self.nearest_from(near, at);
        let (mut blend, mut total, mut nearest_lake) = (Blend::default(), 0.0, 0.0);
        for index in self.points[nearest].neighbors().chain([nearest]) {
            let point = &self.points[index];
            let weight =
                bump(point.at.distance(at) / (REACH * self.spacing)) + if index == nearest { 1e-3 } else { 0.0 };
            total += weight;
            blend.cut_m += weight * point.cut_m;
            blend.runoff += weight * point.runoff;
            blend.pan += weight * f32::from(point.cover == Cover::Pan);
            if point.cover == Cover::Lake {
                blend.lake += weight;
                if weight > nearest_lake {
                    (nearest_lake, blend.lake_level_m) = (weight, point.surface_m);
                }
            }
        }
        for sum in [&mut blend.cut_m, &mut blend.runoff, &mut blend.lake, &mut blend.pan] {
            *sum /= total;
        }
        blend
    }

    /// The triangle that holds a place. `near` is where the search starts, and is left at the answer for the next.
    pub fn sample(&self, near: &mut usize, at: Vec3) -> Sample<'_> {
        let (mut sample, is_found) = self.walk(self.nearest_from(*near, at), at);
        if !is_found {
            // A long walk may run into the ragged edge of a part.
            let nearest =
                (0..self.points.len()).min_by_key(|&index| self.points[index].at.distance_squared(at).to_bits());
            sample = self.walk(nearest.unwrap_or(0), at).0;
        }
        *near = sample.corners[0];
        sample
    }

    /// Steps from a point over any side of a triangle that a place lies beyond. Also tells whether it got there.
    fn walk(&self, mut first: usize, at: Vec3) -> (Sample<'_>, bool) {
        let (mut side, mut is_found) = (0, false);
        let (mut corners, mut weights) = ([first; 3], Vec3::X);
        for _ in 0..LONGEST_WALK {
            let point = &self.points[first];
            let (second, third, sides) = (point.ring[side], point.flanking(side)[1], usize::from(point.sides));
            if second == NO_POINT || third == NO_POINT {
                side = (side + 1) % sides;
                continue;
            }
            corners = [first, second as usize, third as usize];
            let [a, b, c] = [point.at - at, self.points[corners[1]].at - at, self.points[corners[2]].at - at];
            weights = Vec3::new(c.cross(b).dot(at), a.cross(c).dot(at), b.cross(a).dot(at));
            if weights.y < 0.0 {
                side = (side + 1) % sides;
            } else if weights.z < 0.0 {
                side = (side + sides - 1) % sides;
            } else if weights.x < 0.0 {
                first = corners[2];
                side = self.points[first].ring.iter().position(|&next| next == second).unwrap_or(0);
            } else {
                is_found = true;
                break;
            }
        }
        let weights = weights.max(Vec3::splat(1e-20));
        let points = [&self.points[corners[0]], &self.points[corners[1]], &self.points[corners[2]]];
        (Sample { corners, points, weights: weights / weights.element_sum() }, is_found)
    }
}

impl Sample<'_> {
    #[inline(always)]
    pub fn of(&self, value: impl Fn(&Point) -> f32) -> f32 {
        self.weights.dot(Vec3::new(value(self.points[0]), value(self.points[1]), value(self.points[2])))
    }

    /// The corner with the most say among those that are dry, or else among those that are wet.
    pub fn leader(&self, is_dry: bool) -> Option<&Point> {
        let suits = |&corner: &usize| self.points[corner].is_dry() == is_dry;
        (0..3).filter(suits).max_by_key(|&corner| self.weights[corner].to_bits()).map(|corner| self.points[corner])
    }

    /// About how many spacings it lies from the shore; negative on water.
    #[inline]
    pub fn shore(&self) -> f32 {
        self.of(|point| point.close.shore)
    }

    /// The height of its water if it has any, and otherwise of its ground; and the depth of that water.
    pub fn surface_and_depth_m(&self) -> (f32, f32) {
        let (surface_m, shore) = (self.of(|point| point.surface_m), self.shore());
        let Some(water) = self.leader(false) else { return (surface_m, 0.0) };
        // Ground and bed both come to the water's level at the shore.
        if shore > 0.0 {
            let share = shore / self.of(|point| at_least(point.close.shore, 0.0));
            (water.surface_m + (surface_m - water.surface_m) * share, 0.0)
        } else {
            let share = shore / self.of(|point| at_most(point.close.shore, 0.0));
            (water.surface_m, share * self.of(|point| point.close.depth_m))
        }
    }
}
