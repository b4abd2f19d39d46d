//! What a theme does to Earth's colours. `shaders/theme.glsl` does the same on screen.
//!
//! Everything is first painted as on Earth. A colour's hue then tells what it is of: green is plants, blue is water, white
//! is ice, and the rest is land. It takes the theme's colour for that, but keeps its own lightness and a little of its hue.
//! So deserts, woods, cliffs and beaches can still be told apart, and no layer or model has to know of themes.

use glam::Vec3;

use super::{Key, Swatch, Swatches};
use crate::base::math::random::Stream;
use crate::base::math::smoothstep;
use crate::map::color::{Color, rgb};

/// Earth's typical colours, in linear light.
const EARTH_LAND: Vec3 = Vec3::new(0.57, 0.41, 0.2);
const EARTH_PLANTS: Vec3 = Vec3::new(0.13, 0.26, 0.07);
const EARTH_ICE: Vec3 = Vec3::new(0.8, 0.86, 0.92);
const EARTH_DEEPS: Vec3 = Vec3::new(0.003, 0.034, 0.115);
const EARTH_AIR: Vec3 = Vec3::new(0.14, 0.42, 1.0);
const LUMINANCE: Vec3 = Vec3::new(0.3, 0.6, 0.1);
/// The share of its own hue that a colour keeps.
const KEPT_HUE: f32 = 0.3;

pub fn linear(color: Color) -> Vec3 {
    (color / 255.0).map(|channel| libm::powf(channel, 2.2))
}

pub fn srgb(light: Vec3) -> Color {
    light.map(|channel| libm::powf(channel.clamp(0.0, 1.0), 1.0 / 2.2)) * 255.0
}

/// In linear light. Where there is none, Earth's own stays, or else there is no such thing.
#[derive(Clone, Copy)]
pub struct ThemeColors {
    pub land: Option<Vec3>,
    pub plants: Option<Vec3>,
    pub ice: Option<Vec3>,
    /// The deeps and the shallows.
    pub sea: Option<[Vec3; 2]>,
    pub glows: bool,
    /// What is added to light for each unit by which it is bluer than it is red.
    pub air_shift: Vec3,
    pub clouds: Option<Vec3>,
    pub rings: Option<Vec3>,
    pub moon: Option<Vec3>,
    /// It gives each seed its own bands and craters.
    pub pattern: f32,
}

impl ThemeColors {
    #[cfg(feature = "files")]
    pub const EARTH: Self = Self {
        land: None,
        plants: None,
        ice: None,
        sea: None,
        glows: false,
        air_shift: Vec3::ZERO,
        clouds: Some(Vec3::ONE),
        rings: None,
        moon: None,
        pattern: 0.0,
    };

    pub(super) fn new(swatches: &Swatches, seed: &str) -> Self {
        let color = |key: Key| match swatches.get(key)? {
            Swatch::Color(color) => Some(linear(rgb(color.0))),
            Swatch::Off => None,
        };
        let (deeps, shallows) = (color(Key::Sea).or(color(Key::Glow)), color(Key::Shallows));
        // Left out, the shallows are a paler sea, or a hotter glow.
        let paler = |deeps: Vec3| match color(Key::Glow) {
            Some(_) => (deeps / deeps.max_element().max(1e-3)).map(|channel| libm::powf(channel, 0.5)),
            None => deeps.map(|channel| libm::powf(channel, 0.4)),
        };
        Self {
            land: color(Key::Land),
            plants: color(Key::Plants),
            ice: color(Key::Ice),
            sea: shallows.or(deeps.map(paler)).map(|shallows| [deeps.unwrap_or(EARTH_DEEPS), shallows]),
            glows: color(Key::Glow).is_some(),
            air_shift: color(Key::Air).map_or(Vec3::ZERO, |air| (air - EARTH_AIR) / (EARTH_AIR.z - EARTH_AIR.x)),
            clouds: if swatches.get(Key::Clouds).is_none() { Some(Vec3::ONE) } else { color(Key::Clouds) },
            rings: color(Key::Rings),
            moon: color(Key::Moon),
            pattern: Stream::new(seed, "orbit").between(0.0, 16.0),
        }
    }

    /// Takes the colour of Earth's water, whose green tells how shallow it is.
    pub fn water(&self, earthly: Vec3) -> Vec3 {
        let shallowness = ((earthly.y - EARTH_DEEPS.y) * 2.1).clamp(0.0, 1.0);
        self.sea.map_or(earthly, |[deeps, shallows]| deeps.lerp(shallows, shallowness))
    }

    pub fn ground(&self, earthly: Vec3) -> Vec3 {
        let changed = |own: Option<Vec3>, typical: Vec3| {
            let lightness = Vec3::splat(earthly.dot(LUMINANCE) / typical.dot(LUMINANCE));
            own.map_or(earthly, |own| own * lightness.lerp(earthly / typical, KEPT_HUE))
        };
        let against_red = earthly / (earthly.x + 0.002);
        // Dark firs are far bluer than red too, but they are greener still.
        let blueness =
            smoothstep(1.7, 3.0, against_red.z) * smoothstep(0.7, 0.9, against_red.z / (against_red.y + 0.002));
        changed(self.land, EARTH_LAND)
            .lerp(changed(self.plants, EARTH_PLANTS), smoothstep(0.88, 1.55, against_red.y))
            .lerp(self.water(earthly), blueness)
            .lerp(changed(self.ice, EARTH_ICE), smoothstep(0.38, 0.56, earthly.x.min(earthly.z)))
    }

    /// Takes light that Earth's air has scattered.
    #[cfg(feature = "files")]
    pub fn air(&self, earthly: Vec3) -> Vec3 {
        earthly + self.air_shift * (earthly.z - earthly.x).max(0.0)
    }
}
