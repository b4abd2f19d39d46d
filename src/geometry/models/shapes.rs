//! The pieces that models are made of.

use std::f32::consts::TAU;

use glam::Vec3;

use crate::base::math::random::{scramble, unit};

/// What a surface does besides having a colour. `shaders/codes.glsl` has the same numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain = 0,
    /// Takes each prop's own tint, and holds snow.
    Tinted = 1,
    /// As `Tinted`, and sways in the wind.
    Foliage = 2,
    /// No model has it, but released programs may name it.
    Summit = 3,
    /// The rest are parts of an animal. This one only walks with it.
    Body = 4,
    /// Dips to graze.
    Head = 5,
    /// The two diagonal pairs of legs, which swing against each other.
    LegA = 6,
    LegB = 7,
    Tail = 8,
    /// A tortoise's head, whose joint is lower.
    Neck = 9,
    /// The rest are markings, which take the tint. A wall and a ribbon are one unit long, and stretched to fit.
    Wall = 10,
    /// These two shine by themselves, so that they show at night.
    Ribbon = 11,
    Pawn = 12,
}

/// A light, which adds to what is behind it. It is no [`Role`], since released programs may match all of those.
pub const GLOW_ROLE: u8 = 13;

#[derive(Clone, Copy)]
pub struct Skin {
    pub color: u32,
    pub role: Role,
}

impl Skin {
    pub const FOLIAGE: Self = Self { color: 0xffffff, role: Role::Foliage };

    pub const fn plain(color: u32) -> Self {
        Self { color, role: Role::Plain }
    }

    /// A grey that darkens the tint, for leaves lower in a crown.
    pub const fn shaded_foliage(grey: u32) -> Self {
        Self { color: grey * 0x010101, role: Role::Foliage }
    }
}

/// Two texels of a float texture.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub at: Vec3,
    pub role: f32,
    pub normal: Vec3,
    /// `0xRRGGBB`, which a float holds exactly.
    pub color: f32,
}

/// Flat-shaded triangles, anticlockwise from outside.
#[derive(Default)]
pub struct Shape {
    pub vertices: Vec<Vertex>,
}

/// A circle around a tube: its centre and radius.
pub type Ring = ([f32; 3], f32);

impl Shape {
    pub fn triangle(&mut self, corners: [Vec3; 3], skin: Skin) {
        if let Some(normal) = ((corners[1] - corners[0]) * 1e3).cross(corners[2] - corners[0]).try_normalize() {
            let (role, color) = (skin.role as u8 as f32, skin.color as f32);
            self.vertices.extend(corners.map(|at| Vertex { at, role, normal, color }));
        }
    }

    pub fn quad(&mut self, [a, b, c, d]: [Vec3; 4], skin: Skin) {
        self.triangle([a, b, c], skin);
        self.triangle([a, c, d], skin);
    }

    /// A triangle that is seen from both sides.
    pub fn blade(&mut self, [a, b, c]: [Vec3; 3], skin: Skin) {
        self.triangle([a, b, c], skin);
        self.triangle([a, c, b], skin);
    }

    pub fn tube(&mut self, rings: &[Ring], sides: usize, skin: Skin) {
        self.rough_tube(rings, sides, 0.0, &|_, _| skin);
    }

    /// A skin over rings, whose points are pushed in or out by up to `roughness` of their radius.
    /// A ring of no radius closes it. `skin` takes the band and the side.
    pub fn rough_tube(&mut self, rings: &[Ring], sides: usize, roughness: f32, skin: &dyn Fn(usize, usize) -> Skin) {
        let axis = (Vec3::from(rings[rings.len() - 1].0) - Vec3::from(rings[0].0)).normalize();
        let across = if axis.x.abs() < 0.9 { Vec3::X } else { Vec3::Z }.reject_from_normalized(axis).normalize();
        let salt = self.vertices.len();
        let point = |ring: usize, side: usize| {
            let (center, radius) = rings[ring];
            let chance = |kind: usize| {
                roughness * (2.0 * unit(scramble((salt + 97 * ring + 7 * (side % sides) + kind) as u32)) - 1.0)
            };
            let (sin, cos) = libm::sincosf(((side % sides) as f32 + 0.5 + chance(1)) * TAU / sides as f32);
            Vec3::from(center)
                + ((across * cos + axis.cross(across) * sin) * (1.0 + chance(0)) + axis * 0.6 * chance(2)) * radius
        };
        for ring in 0..rings.len() - 1 {
            for side in 0..sides {
                let corners =
                    [point(ring, side), point(ring, side + 1), point(ring + 1, side + 1), point(ring + 1, side)];
                self.quad(corners, skin(ring, side));
            }
        }
    }

    /// A lumpy ball, `radius` wide and `height` from its middle to its top.
    pub fn blob(&mut self, [x, y, z]: [f32; 3], radius: f32, height: f32, sides: usize, skin: Skin) {
        let profile = [(-0.85, 0.0), (-0.45, 0.9), (0.2, 1.0), (0.75, 0.58), (1.0, 0.0)];
        self.rough_tube(&profile.map(|(up, out)| ([x, y + up * height, z], out * radius)), sides, 0.16, &|_, _| skin);
    }

    /// The fewest triangles that still read as a crown from far away.
    pub fn far_crown(bottom: f32, top: f32, radius: f32, skin: Skin) -> Self {
        let mut shape = Self::default();
        let waist = bottom + 0.5 * (top - bottom);
        shape.tube(&[([0.0, bottom, 0.0], 0.0), ([0.0, waist, 0.0], 1.05 * radius), ([0.0, top, 0.0], 0.0)], 5, skin);
        shape
    }
}
