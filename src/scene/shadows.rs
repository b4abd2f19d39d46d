//! Fitting shadow maps to what the camera sees.

use glam::{Mat4, Vec3};

use super::viewport::GlobeViewport;
use crate::grid::PATCH_RADIUS;

/// One shadow map.
#[derive(Clone, Copy)]
pub struct Cascade {
    pub view_projection: Mat4,
    center: Vec3,
    /// Half its width, in planet radii.
    pub radius: f32,
    sun: Vec3,
}

impl Cascade {
    fn new(center: Vec3, radius: f32, sun: Vec3, texels: u32) -> Self {
        // A radius from a fixed series and a centre on a whole texel keep edges still while the camera moves.
        let radius = libm::exp2f((libm::log2f(radius) * 6.0).ceil() / 6.0);
        let up = if sun.y.abs() < 0.99 { Vec3::Y } else { Vec3::X };
        let view = glam::camera::rh::view::look_to_mat4(Vec3::ZERO, -sun, up);
        let texel = 2.0 * radius / texels as f32;
        let Vec3 { x, y, z } = (view.transform_point3(center) / texel).round() * texel;
        // A small map takes in less depth, since it has only 16 bits of that.
        let (near, far) = (-z - radius - (20.0 * radius).min(0.4), -z + radius + (5.0 * radius).min(0.1));
        let projection =
            glam::camera::rh::proj::opengl::orthographic(x - radius, x + radius, y - radius, y + radius, near, far);
        Self { view_projection: projection * view, center, radius, sun }
    }

    /// Whether a sphere can cast a shadow into this map.
    pub fn reaches(&self, center: Vec3, radius: f32) -> bool {
        (center - self.center).reject_from_normalized(self.sun).length() < 1.42 * self.radius + radius
    }
}

/// One map for a whole local map and, close up, a finer one.
pub fn patch_cascades(globe: &GlobeViewport, sun: Vec3, texels: u32) -> Vec<Cascade> {
    let width = globe.eye.distance(globe.target) * globe.right.length().max(globe.up.length());
    let (fine, whole) =
        (Cascade::new(globe.target, 1.7 * width, sun, texels), Cascade::new(Vec3::Z, 1.3 * PATCH_RADIUS, sun, texels));
    if fine.radius < 0.6 * whole.radius { vec![fine, whole] } else { vec![whole] }
}

/// One map for the nearer part of a dive's view.
pub fn dive_cascades(globe: &GlobeViewport, sun: Vec3, texels: u32) -> Vec<Cascade> {
    let width = globe.eye.distance(globe.target) * globe.right.length().max(globe.up.length());
    let radius = width * (1.3 + 1.0 * globe.nearness);
    let ahead = globe.forward.reject_from(globe.target) * (0.4 * radius);
    let is_whole = radius > 0.95;
    vec![if is_whole {
        Cascade::new(Vec3::ZERO, globe.summit, sun, texels)
    } else {
        Cascade::new(globe.target + ahead, radius, sun, texels)
    }]
}

/// One map for all that is in view and, near the ground, a finer one for the foreground. The finest comes first.
pub fn cascades(globe: &GlobeViewport, sun: Vec3, texels: u32) -> Vec<Cascade> {
    let distance = globe.eye.distance(globe.target);
    let width = distance * globe.right.length().max(globe.up.length());
    let ahead = globe.forward.reject_from(globe.target);
    let horizon = (globe.eye.length_squared() - 1.0).sqrt() + 0.15;
    let wide = (width * (1.5 + 13.0 * globe.nearness * globe.nearness)).min(horizon);
    if wide > 0.95 {
        let whole = Cascade::new(Vec3::ZERO, globe.summit, sun, texels);
        let fine = Cascade::new(globe.target, 1.6 * width, sun, texels);
        return if fine.radius < 0.55 { vec![fine, whole] } else { vec![whole] };
    }
    let far = Cascade::new(globe.target + ahead * 0.6 * wide * globe.nearness, wide, sun, texels);
    let near = Cascade::new(globe.target, 1.7 * width, sun, texels);
    if near.radius < 0.6 * far.radius { vec![near, far] } else { vec![far] }
}
