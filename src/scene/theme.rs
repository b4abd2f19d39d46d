//! A theme as the shaders take it.

use glam::{Vec3, Vec4};

use crate::map::orbit::ring_pole_and_moon;
use crate::map::theme::ThemeColors;

/// `Theme` in `shaders/frame.glsl`, where each field is explained. All zeros are Earth.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[cfg_attr(test, derive(Debug))]
#[repr(C)]
pub struct ThemeUniforms {
    land: Vec4,
    plants: Vec4,
    ice: Vec4,
    shallows: Vec4,
    deeps: Vec4,
    air_shift: Vec4,
    clouds: Vec4,
    rings: Vec4,
    moon: Vec4,
    ring_pole: Vec4,
    moon_place: Vec4,
}

impl ThemeUniforms {
    /// Takes the place from which its rings and its moon are to look best.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_theme_uniforms"))]
    pub fn new(theme: &ThemeColors, lat: f64, lon: f64) -> Self {
        let given = |color: Option<Vec3>| color.map_or(Vec4::ZERO, |color| color.extend(1.0));
        let (ring_pole, moon_place) = ring_pole_and_moon(theme, lat, lon);
        Self {
            land: given(theme.land),
            plants: given(theme.plants),
            ice: given(theme.ice),
            shallows: given(theme.sea.map(|sea| sea[1])),
            deeps: given(theme.sea.map(|sea| sea[0])).with_w(theme.glows.into()),
            air_shift: theme.air_shift.extend(0.0),
            clouds: given(theme.clouds),
            rings: given(theme.rings),
            moon: given(theme.moon),
            ring_pole: ring_pole.extend(theme.pattern),
            moon_place: moon_place.extend(0.0),
        }
    }
}
