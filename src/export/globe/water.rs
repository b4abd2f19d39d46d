//! Seas, lakes and the ice on them, as in `shaders/water.glsl`.

use glam::{Vec3, Vec3Swizzles, Vec4Swizzles};

use super::grain::grain;
use super::light::Light;
use crate::base::math::smoothstep;

/// How deep a river looks.
pub const RIVER_DEPTH: f32 = 0.27;

fn body(depth: f32) -> Vec3 {
    Vec3::new(0.16, 0.5, 0.45)
        .lerp(Vec3::new(0.035, 0.3, 0.38), smoothstep(0.02, 0.2, depth))
        .lerp(Vec3::new(0.01, 0.115, 0.25), smoothstep(0.14, 0.55, depth))
        .lerp(Vec3::new(0.003, 0.034, 0.115), smoothstep(0.45, 1.0, depth))
}

/// How much of a point the pack ice covers, and its colour. `blur` is the width of a pixel in tiles.
fn ice(up: Vec3, frozen: f32, blur: f32) -> (f32, Vec3) {
    let (floes, edge) = (grain(up * 46.0), 0.012 + 0.7 * blur);
    let fields = grain(up * 11.0 + 0.16 * floes.yzw());
    let packing = frozen * 1.9 - 0.95 + 0.5 * floes.x + 0.9 * fields.x * (1.2 - frozen);
    let crack = smoothstep(0.012 + edge, 0.0, floes.y.abs()) * 0.02 / (0.012 + edge) * smoothstep(-0.2, 0.3, floes.w);
    let lead =
        smoothstep(0.012 + 0.25 * edge, 0.0, fields.y.abs().min(fields.z.abs())) * smoothstep(-0.3, 0.3, fields.w);
    let white = Vec3::new(0.76, 0.87, 0.95) + 0.07 * floes.z + 0.05 * (fields.y * fields.z).signum();
    let cover = smoothstep(-edge, edge, packing) * smoothstep(0.0, 0.15, frozen);
    (cover, white.lerp(Vec3::new(0.1, 0.34, 0.5), crack.max(lead).min(1.0)))
}

impl Light {
    /// The light that leaves open water.
    pub fn on_water(&self, position: Vec3, depth: f32, lit: f32) -> Vec3 {
        let (up, body) = (position.normalize(), self.theme.water(body(depth)));
        if self.theme.glows {
            return 1.25 * body;
        }
        let (light, to_eye) = (self.on(up, up, lit, 1.0), (self.eye - position).normalize());
        let grazing = 1.0 - up.dot(to_eye).max(0.0);
        let (fresnel, mirror) = (grazing * grazing, up.dot((to_eye + self.sun).normalize()).max(0.0));
        let sky = self.sky_color(up) * Vec3::new(0.7, 1.0, 1.2) * (0.005 + 0.6 * fresnel * fresnel * grazing);
        // Far from the sun's reflection, these costly powers are nothing.
        let glint = match mirror {
            0.9.. => Vec3::new(0.035, 0.085, 0.1) * libm::powf(mirror, 70.0) + 0.5 * libm::powf(mirror, 1100.0),
            _ => Vec3::ZERO,
        };
        body * light.lerp(Vec3::splat(light.y), 0.7) + sky + self.sun_color(up) * glint * (lit * (1.0 + 2.0 * fresnel))
    }

    /// The same for a sea or a lake, which may be frozen or crusted over.
    pub fn on_sea(&self, position: Vec3, mut depth: f32, frozen: f32, lit: f32, blur: f32) -> Vec3 {
        let up = position.normalize();
        if self.theme.glows {
            let crust = grain(up * 9.0) + 0.4 * grain(up.yzx() * 31.0);
            depth *= 1.0 - smoothstep(0.2, 0.0, crust.x.abs().min(crust.y.abs() + 0.05)) * (0.55 + 0.4 * crust.z);
        }
        let open = self.on_water(position, depth, lit);
        if frozen == 0.0 {
            return open;
        }
        let (cover, color) = ice(up, frozen, blur);
        open.lerp(self.theme.ground(color) * self.on(up, up, lit, 1.0), cover)
    }
}
