//! Sun, sky and air, as in `shaders/light.glsl`, `air.glsl` and `sky.frag`.

use glam::{Vec3, Vec4};

use crate::base::math::{lerp, smoothstep};
use crate::map::orbit::AIR_HEIGHT;
use crate::map::theme::{ThemeColors, srgb};

const BLUE: Vec3 = Vec3::new(0.14, 0.42, 1.0);

#[derive(Clone, Copy)]
pub struct Light {
    pub eye: Vec3,
    /// The width of a pixel, one unit from the eye.
    pub pixel: f32,
    pub upper_left: Vec3,
    pub sun: Vec3,
    /// The terrain has a sun. Data is lit evenly.
    pub is_natural: bool,
    pub theme: ThemeColors,
}

/// How much air lies between a point and space, looking up at this cosine from the zenith.
fn air_above(radius: f32, cosine: f32) -> f32 {
    let grazing = (1.57 / AIR_HEIGHT).sqrt();
    libm::expf(((1.0 - radius) / AIR_HEIGHT).min(0.0)) * grazing / ((grazing - 1.0) * cosine + 1.0)
}

impl Light {
    pub fn sun_color(&self, up: Vec3) -> Vec3 {
        Vec3::new(1.85, 1.02, 0.5).lerp(Vec3::new(1.4, 1.27, 1.02), smoothstep(-0.05, 0.42, up.dot(self.sun)))
    }

    pub fn sky_color(&self, up: Vec3) -> Vec3 {
        let (night, day) = (Vec3::new(0.045, 0.07, 0.15), 0.72 * Vec3::new(0.37, 0.42, 0.66));
        let earthly = night.lerp(day, smoothstep(-0.25, 0.3, up.dot(self.sun)));
        earthly.lerp(self.theme.air(earthly), 0.6)
    }

    /// How far the sun has risen over a point, from 0 to 1.
    pub fn daylight(&self, position: Vec3) -> f32 {
        smoothstep(-0.03, 0.07, position.normalize().dot(self.sun) + 0.5 * (position.length() - 1.0).max(0.0).sqrt())
    }

    /// The light on a matt surface that has a share of the sun, and sees a share of the sky.
    pub fn on(&self, up: Vec3, normal: Vec3, lit: f32, open: f32) -> Vec3 {
        let facing = normal.dot(up);
        if !self.is_natural {
            let leaning = 0.7 * (normal - up * facing).dot(self.upper_left);
            return Vec3::splat((0.55 + 0.45 * facing + 0.42 * leaning).max(0.2) * lerp(1.0, open, 0.6));
        }
        let (sky, direct) = (self.sky_color(up), normal.dot(self.sun).max(0.0));
        let fill = sky * (0.8 + 0.2 * facing) + sky.y * Vec3::new(0.8, 0.62, 0.36) * (1.0 - facing) * 0.55;
        self.sun_color(up) * (direct * 1.7 / (1.0 + 0.85 * direct) * lit * lerp(1.0, open, 0.45)) + fill * open
    }

    fn air_color(&self, up: Vec3) -> Vec3 {
        let height = if self.is_natural { up.dot(self.sun) } else { 0.6 };
        let day = Vec3::new(0.95, 0.42, 0.2).lerp(BLUE, smoothstep(-0.08, 0.26, height));
        Vec3::new(0.01, 0.022, 0.06).lerp(day, smoothstep(-0.3, 0.16, height))
    }

    /// The light that leaves a point, as it reaches the eye.
    pub fn through_air(&self, light: Vec3, position: Vec3) -> Vec3 {
        let up = position.normalize();
        let thickness = 0.045 * (air_above(1.0, up.dot((self.eye - position).normalize()).max(0.0)) - 1.1).max(0.0);
        let (share, tint) = (f32::from(self.is_natural) * (1.0 - libm::expf(-thickness)), self.air_color(up));
        light.lerp(self.theme.air((BLUE * tint.z).lerp(tint, smoothstep(0.1, 0.4, share))), share)
    }

    /// A screen's colour, from 0 to 1. On the terrain, bright tones roll off toward white.
    pub fn shown(&self, light: Vec3) -> Vec3 {
        let peak = light.max_element();
        if peak < 0.6 || !self.is_natural {
            return srgb(light) / 255.0;
        }
        let rolled = 1.0 - 0.16 / (peak - 0.2);
        srgb((light * (rolled / peak)).lerp(Vec3::splat(rolled), 1.0 - 1.0 / (0.25 * (peak - rolled) + 1.0))) / 255.0
    }

    /// The air along a ray that misses the ground.
    pub fn sky(&self, ray: Vec3) -> Vec4 {
        let lowest = self.eye - ray * self.eye.dot(ray);
        let share = 1.0 - libm::expf(-0.1 * air_above(lowest.length(), 0.0) * if self.is_natural { 1.0 } else { 0.4 });
        if share < 1e-3 {
            return Vec4::ZERO;
        }
        let tint = self.air_color(lowest.normalize());
        let pale = Vec3::new(0.6, 0.8, 0.95) * tint.z + 0.3 * (tint.x - tint.z).max(0.0) * Vec3::new(1.0, 0.7, 0.3);
        (srgb(self.theme.air(tint.lerp(pale, 0.85 * libm::powf(share, 7.0)))) / 255.0).extend(1.0) * share
    }
}
