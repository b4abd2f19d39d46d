//! The clouds before they have drifted, as in `shaders/bake_sky.frag`, `cloud_cover.glsl` and `clouds.frag`.

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::crossing;
use super::grain::grain;
use super::light::Light;
use crate::base::math::{cube, lerp, smoothstep};
use crate::map::look::Look;
use crate::map::orbit::{self, COVER_SIZE};
use crate::planet::Planet;

const TURN: Mat3 = Mat3::from_cols_array(&[0.0, -1.6, -1.2, 1.6, 0.72, -0.96, 1.2, -0.96, 1.28]);

pub struct Clouds<'a> {
    light: &'a Light,
    /// None in a clear sky.
    color: Option<Vec3>,
    radius: f32,
    cover: Vec<u8>,
}

fn shape(up: Vec3) -> f32 {
    let (mut at, mut sum, mut strength) =
        (up * Vec3::new(6.0, 11.0, 6.0) + grain(up * 4.0 + 3.0).truncate() * 1.7, 0.0, 1.0);
    for _ in 0..6 {
        sum += grain(at).x * strength;
        (at, strength) = (TURN * at + 1.7, strength * 0.66);
    }
    0.5 + 0.31 * sum
}

impl<'a> Clouds<'a> {
    /// Takes the drawn height of the highest ground.
    pub fn new(planet: &Planet, look: &Look, light: &'a Light, highest: f32) -> Self {
        Self {
            light,
            color: light.theme.clouds.filter(|_| look.clouds && light.is_natural),
            radius: orbit::cloud_radius(highest, look.relief as f32),
            cover: orbit::cloud_cover(planet, look.month_index()),
        }
    }

    fn cover_at(&self, up: Vec3) -> f32 {
        let (face, u, v) = cube::project(up);
        let at = (Vec2::new(u, v) * COVER_SIZE as f32 - 0.5).clamp(Vec2::ZERO, Vec2::splat(COVER_SIZE as f32 - 1.001));
        let first = (face * COVER_SIZE + at.y as usize) * COVER_SIZE + at.x as usize;
        let row = |first: usize| lerp(self.cover[first].into(), self.cover[first + 1].into(), at.x.fract());
        lerp(row(first), row(first + COVER_SIZE), at.y.fract()) / 255.0
    }

    fn at(&self, up: Vec3) -> f32 {
        let thickness = shape(up) - lerp(0.78, 0.58, self.cover_at(up));
        if thickness <= 0.0 {
            return 0.0;
        }
        let puffs = grain(up * 48.0).x + 0.6 * grain(up.zxy() * 117.0).y;
        smoothstep(0.0, 0.24, thickness.min(0.17) * (1.0 + 0.85 * puffs))
    }

    /// The share of the sun that they leave to the ground at the end of a ray.
    pub fn sunshine_under(&self, ray: Vec3) -> f32 {
        let Light { eye, sun, .. } = *self.light;
        let ground = self.color.and(crossing(eye, ray, 1.004)).map(|(far, _)| eye + ray * far);
        ground.filter(|ground| ground.dot(sun) > -0.1).map_or(1.0, |ground| {
            1.0 - 0.55 * self.at((ground + sun * (self.radius - 1.004) / ground.dot(sun).max(0.3)).normalize())
        })
    }

    pub fn along(&self, ray: Vec3) -> Vec4 {
        let light = self.light;
        let Some((color, (far, _))) = self.color.zip(crossing(light.eye, ray, self.radius)) else { return Vec4::ZERO };
        let up = (light.eye + ray * far).normalize();
        let cloud = self.at(up);
        if cloud == 0.0 {
            return Vec4::ZERO;
        }
        let shaded = (self.at((up + light.sun * 0.008).normalize()) - 0.55 * cloud).clamp(0.0, 1.0);
        let sunlight = light.sun_color(up) * smoothstep(-0.1, 0.3, up.dot(light.sun)) * (0.85 - 0.55 * shaded);
        let opacity = 0.9 * cloud * smoothstep(0.03, 0.3, -up.dot(ray));
        light.shown((sunlight + light.sky_color(up) * 0.9) * color).extend(1.0) * opacity
    }
}
