//! The squares of a quadtree on each face of the cube.

use glam::{Vec2, Vec3};

use super::cube::direction;

/// A square of a face that has been quartered `level` times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub face: usize,
    pub level: u32,
    pub x: usize,
    pub y: usize,
}

impl Square {
    pub fn whole(face: usize) -> Self {
        Self { face, level: 0, x: 0, y: 0 }
    }

    /// The inverse of [`Self::id`].
    pub fn numbered(level: u32, id: usize) -> Self {
        Self { face: id >> (2 * level), level, x: id % (1 << level), y: (id >> level) % (1 << level) }
    }

    /// Its share of the face's width.
    pub fn width(self) -> f32 {
        1.0 / (1 << self.level) as f32
    }

    /// Its index among the squares of its level.
    pub fn id(self) -> usize {
        (((self.face << self.level) + self.y) << self.level) + self.x
    }

    pub fn parent(self) -> Self {
        Self { level: self.level - 1, x: self.x / 2, y: self.y / 2, ..self }
    }

    pub fn children(self) -> [Self; 4] {
        [0, 1, 2, 3].map(|i| Self { level: self.level + 1, x: 2 * self.x + i % 2, y: 2 * self.y + i / 2, ..self })
    }

    /// The unit vector at shares of the way across it and down it.
    pub fn point(self, share: Vec2) -> Vec3 {
        direction(self.face, (self.x as f32 + share.x) * self.width(), (self.y as f32 + share.y) * self.width())
    }

    /// The inverse of [`Self::point`], for any direction on its side of the globe.
    pub fn share(self, point: Vec3) -> Vec2 {
        let middle = direction(self.face, 0.5, 0.5);
        let axis = |u: f32, v: f32| (direction(self.face, u, v) * std::f32::consts::SQRT_2 - middle).round();
        let on_face = Vec2::new(point.dot(axis(1.0, 0.5)), point.dot(axis(0.5, 1.0))) / point.dot(middle);
        (on_face * 0.5 + 0.5) / self.width() - Vec2::new(self.x as f32, self.y as f32)
    }

    /// Its centre, and the distance from there to its farthest corner.
    pub fn cap(self) -> (Vec3, f32) {
        let center = self.point(Vec2::splat(0.5));
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];
        (center, corners.iter().fold(0.0, |far, &corner| self.point(corner).distance(center).max(far)))
    }

    /// Its corner and width on its face, and that face, as the shaders take them.
    pub fn numbers(self) -> [f32; 4] {
        [self.x as f32 * self.width(), self.y as f32 * self.width(), self.width(), self.face as f32]
    }
}
