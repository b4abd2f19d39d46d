//! A theme's rings and moon, as in `shaders/orbit.frag`.

use glam::{Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

use super::grain::grain;
use super::light::Light;
use super::{crossing, over};
use crate::base::math::{lerp, smoothstep};
use crate::map::orbit::ring_pole_and_moon;

const RING_INNER: f32 = 1.2;
const RING_WIDTH: f32 = 0.38;
const MOON_RADIUS: f32 = 0.17;
const SUNLIGHT: Vec3 = Vec3::new(1.15, 1.06, 0.9);

pub struct Satellites<'a> {
    light: &'a Light,
    pole: Vec3,
    moon: Vec3,
}

impl<'a> Satellites<'a> {
    pub fn new(light: &'a Light, lat: f64, lon: f64) -> Self {
        let (pole, moon) = ring_pole_and_moon(&light.theme, lat, lon);
        Self { light, pole, moon }
    }

    /// How much of a pixel the rings cover, and how bright their band is. `blur` is the pixel's width.
    fn band(&self, radius: f32, blur: f32) -> (f32, f32) {
        let (across, soft) = ((radius - RING_INNER) / RING_WIDTH, 0.015 + 0.7 * blur / RING_WIDTH);
        let wave = |count: f32, shift: f32| libm::sinf(count * across + shift * self.light.theme.pattern);
        let bands = 0.12 * wave(19.0, 1.0) + 0.1 * wave(61.0, 2.0) * smoothstep(0.07, 0.02, soft);
        let gap = smoothstep(0.02 + soft, 0.0, (across - 0.66).abs()) * (0.05 / soft).min(1.0);
        let edges = smoothstep(-soft, 0.22 + soft, across) * smoothstep(1.0 + soft, 1.0 - soft, across);
        (edges * (1.0 - gap) * (0.78 + bands), 0.82 + 0.16 * wave(9.0, 3.0) + 0.6 * bands)
    }

    /// The share of the sun that the planet leaves to a point in orbit.
    fn clear_of_planet(&self, at: Vec3) -> f32 {
        let sun = self.light.sun;
        if at.dot(sun) > 0.0 {
            1.0
        } else {
            lerp(0.06, 1.0, smoothstep(0.97, 1.05, at.reject_from_normalized(sun).length()))
        }
    }

    /// How far a ray goes to the rings' plane, and what shows there.
    fn ring(&self, ray: Vec3) -> Option<(f32, Vec4)> {
        let (color, Light { eye, pixel, .. }) = (self.light.theme.rings?, *self.light);
        let far = |ray: Vec3| (-eye.dot(self.pole) / ray.dot(self.pole)).clamp(0.0, 20.0);
        let at = eye + ray * far(ray);
        let step =
            |aside: Vec3| ((eye + (ray + aside * pixel) * far(ray + aside * pixel)).length() - at.length()).abs();
        let (first, second) = ray.any_orthonormal_pair();
        let (cover, brightness) = self.band(at.length(), (step(first) + step(second)).min(0.2));
        let light = || color * SUNLIGHT * brightness * self.clear_of_planet(at);
        (cover > 0.0).then(|| (far(ray), self.light.shown(light()).extend(1.0) * cover))
    }

    fn moon(&self, ray: Vec3) -> Option<(f32, Vec4)> {
        let (color, Light { eye, pixel, sun, theme, .. }) = (self.light.theme.moon?, *self.light);
        let far = (self.moon - eye).dot(ray);
        let (off, blur) = ((eye + ray * far - self.moon) / MOON_RADIUS, pixel * far / MOON_RADIUS);
        let cover = Some(smoothstep(1.0 + 0.7 * blur, 1.0 - 0.7 * blur, off.length())).filter(|&cover| cover > 0.0)?;
        let normal = (off - ray * (1.0 - off.length_squared()).max(0.0).sqrt()).normalize();
        let (seas, pits) = (grain(normal * 2.2 + theme.pattern), grain(normal.yzx() * 7.0 + theme.pattern));
        let albedo = color * (1.0 - 0.34 * smoothstep(-0.05, 0.2, seas.x + 0.3 * pits.x) + 0.14 * pits.y);
        let facing = smoothstep(-0.1, 1.0, (normal + 0.16 * pits.yzw()).normalize().dot(sun)).sqrt();
        let light = albedo * (SUNLIGHT * facing * self.clear_of_planet(self.moon) + 0.06);
        Some((far, self.light.shown(light).extend(1.0) * cover))
    }

    /// How far the rings darken the planet at the end of a ray.
    fn shadow(&self, ray: Vec3) -> Option<f32> {
        let Light { eye, sun, theme, .. } = *self.light;
        let ground = eye + ray * theme.rings.and(crossing(eye, ray, 1.0))?.0;
        let rise = Some(-ground.dot(self.pole) / sun.dot(self.pole)).filter(|&rise| rise > 0.0 && rise < 20.0)?;
        let shade = self.band((ground + sun * rise).length(), 0.05).0 * smoothstep(0.0, 0.25, ground.dot(sun));
        Some(0.42 * shade * smoothstep(1.0, 0.96, eye.reject_from_normalized(ray).length()))
    }

    /// What a ray meets beyond the planet, and before it.
    pub fn along(&self, ray: Vec3) -> [Vec4; 2] {
        let mut met = [self.ring(ray), self.moon(ray)].map(Option::unwrap_or_default);
        met.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut layers = [Vec4::ZERO, Vec4::W * self.shadow(ray).unwrap_or(0.0)];
        for (far, color) in met {
            let layer = &mut layers[usize::from(far < -self.light.eye.dot(ray))];
            *layer = over(color, *layer);
        }
        layers
    }
}
