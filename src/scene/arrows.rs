//! Arrows for wind, currents and the motion of plates, spaced to suit the zoom.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::viewport::Viewport;
use super::{Instance, Scene};
use crate::base::math::{direction, lat_lon};
use crate::geometry::models::Models;
use crate::map::layers::Layer;
use crate::map::look::Look;
pub use crate::map::motion;

impl Scene {
    /// Arrows about `gap` radians apart, on rings of latitude.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_arrows"))]
    pub(super) fn arrows(
        &self,
        layer: Layer,
        look: &Look,
        models: &Models,
        viewport: &Viewport,
        gap: f64,
    ) -> Vec<Instance> {
        let gap = libm::exp2((libm::log2(gap.min(0.35)) * 2.0).round() / 2.0);
        let (south, north, meridian, wide) = match viewport {
            Viewport::Map(map) => (map.window().0, map.window().1, map.meridian, map.window().2),
            Viewport::Globe(globe) => {
                let (lat, lon) = lat_lon(globe.target);
                let (lat, reach) = (lat.to_radians(), 26.0 * gap);
                (lat - reach, lat + reach, lon.to_radians(), (reach / libm::cos((lat.abs() + reach).min(1.57))).min(PI))
            }
        };

        let mut arrows = Vec::new();
        for row in (south.max(-FRAC_PI_2) / gap).floor() as i32..(north.min(FRAC_PI_2) / gap).ceil() as i32 {
            let lat = (f64::from(row) + 0.5) * gap;
            let step = TAU / (TAU * libm::cos(lat) / gap).round().max(0.0);
            let column = |lon: f64| (lon / step).ceil() as i32;
            for column in
                (column(meridian - wide)..column(meridian + wide)).filter(|_| lat.abs() < FRAC_PI_2 - 1.5 * gap)
            {
                let point =
                    direction(lat.to_degrees(), ((f64::from(column) + 0.5 * f64::from(row & 1)) * step).to_degrees());
                let at = point * (1.0 + self.smooth_height(look, point) * look.relief as f32);
                let hidden =
                    matches!(viewport, Viewport::Globe(globe) if (globe.eye - at).normalize().dot(point) < 0.15);
                let Some(motion) = motion(&self.planet, layer, look.month_index(), point).filter(|_| !hidden) else {
                    continue;
                };
                if let Some(facing) = motion.try_normalize() {
                    let scale = gap as f32 * (0.25 + 0.6 * motion.length().min(1.0).sqrt());
                    arrows.push(Instance { at, facing, scale, ..Instance::of(&models.arrow) });
                }
            }
        }
        arrows
    }
}
