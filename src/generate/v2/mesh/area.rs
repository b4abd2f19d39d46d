//! A part of the globe, and the part of a mesh that decides the ground there.

use glam::{Vec2, Vec3};

use super::{Mesh, NO_POINT, Point, Rock};
use crate::base::math::east_north;

/// One halving lets a point be swayed by those up to about four spacings away, and the next by half as far, and so on.
/// So nothing beyond this many spacings from an area can ever reach it.
const MARGIN: f32 = 8.0;

/// What lies on the inner side of four planes.
pub struct Area {
    middle: Vec3,
    /// Each plane's inward normal, and its distance from the planet's centre along that.
    sides: [(Vec3, f32); 4],
}

impl Area {
    /// What lies between four places, which are given clockwise.
    pub fn between(corners: [Vec3; 4]) -> Self {
        let side = |index: usize| ((corners[(index + 1) % 4] - corners[index]).cross(corners[index]).normalize(), 0.0);
        Self { middle: (corners[0] + corners[2]).normalize(), sides: [0, 1, 2, 3].map(side) }
    }

    /// A rectangle of the stereographic map about a place, north up, given half its width and height.
    pub fn around(middle: Vec3, half: Vec2) -> Self {
        let (east, north) = east_north(middle);
        let side = |(outward, reach): (Vec3, f32)| {
            let normal = middle * reach - outward * 2.0;
            (normal.normalize(), -reach / normal.length())
        };
        Self { middle, sides: [(east, half.x), (-east, half.x), (north, half.y), (-north, half.y)].map(side) }
    }

    /// Whether a place lies within so many radians of it.
    #[inline]
    pub fn is_near(&self, at: Vec3, margin: f32) -> bool {
        // The planes meet again on the far side of the globe.
        self.middle.dot(at) > -0.5 && self.sides.iter().all(|&(normal, offset)| normal.dot(at) > offset - margin)
    }
}

impl Mesh {
    /// The part of a finer level that covers an area, with enough around it to be made finer still.
    pub fn refined(&self, area: &Area, level: u32, rock: &Rock) -> Self {
        let mut mesh = self.cropped(area, MARGIN);
        while mesh.level < level {
            mesh = mesh.halved(rock, true).cropped(area, MARGIN);
        }
        mesh
    }

    /// The points within so many spacings of an area. They keep their order, which some rules break ties by.
    pub fn cropped(&self, area: &Area, spacings: f32) -> Self {
        let (mut points, mut moved) = (Vec::<Point>::new(), Vec::new());
        for point in &self.points {
            let is_kept = area.is_near(point.at, spacings * self.spacing);
            moved.push(if is_kept { points.len() as u32 } else { NO_POINT });
            if is_kept {
                points.push(*point);
            }
        }
        for index in points.iter_mut().flat_map(|point| point.ring.iter_mut().chain([&mut point.down])) {
            *index = moved.get(*index as usize).copied().unwrap_or(NO_POINT);
        }
        Self { points, ..*self }
    }
}
