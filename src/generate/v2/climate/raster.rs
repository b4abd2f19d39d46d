//! From the coarse cells to the finer raster that tiles read.
//!
//! Each node compares its height with the ground upwind: more rain where the wind has climbed, and less where it has come
//! down. A node with more or less land than its cells is more like land or sea. The sea beside a frozen shore is chilled
//! by the air that blows off it, and eddies stir cold seas, so the edge of the ice follows coasts and is ragged.

use glam::{Vec2, Vec3, Vec4};

use super::atmosphere::{Atmosphere, share};
use super::surroundings::Surroundings;
use crate::base::math::fractal::Fractal;
use crate::base::math::random::Stream;
use crate::base::math::{EARTH_RADIUS_KM, east_north};
use crate::generate::v1::climate::exp;
use crate::generate::v1::climate::geography::Geography;
use crate::generate::v2::curves::{at_most, bump};
use crate::planet::climate::{Climate, Nodes, annual};

/// How far upwind a slope is measured, and how far a range's rain shadow reaches.
const SLOPE_KM: f32 = 260.0;
const SHADOW_KM: f32 = 620.0;
/// The most °C that eddies move a sea near freezing, and that a frozen shore chills it.
const EDDIES: f32 = 3.5;
const SHORE_CHILL: f32 = 9.0;

impl Atmosphere {
    /// Adds the rain, and its effect on temperature.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_climate"))]
    pub fn climate(&self, around: &Surroundings) -> Climate {
        let Geography { cells, land, node_blends, flow_blends, node_height, node_land, .. } = &around.geography;
        let (c, flow) = (&self.constants, &self.winds.flow);
        let rain = self.rain(around);
        let air = cells.map(|i, _| self.near_ground(around, i, rain[i]));
        let (east, north) = (cells.map(|i, _| flow[i].east * cells.spin), cells.map(|i, _| flow[i].north));
        let lands = cells.map(|i, _| Vec4::splat(land[i]));
        let eddies = Fractal::new(&mut Stream::numbered(0, 0), 7.0, 3, 0.75);

        let mut climate = Climate { height: node_height.clone(), lapse_rate: c.lapse_rate, ..Climate::default() };
        for (index, (node, blend)) in Nodes::nodes().zip(node_blends).enumerate() {
            let [air, contrast, mut rain, land_around] =
                [&air, &self.contrast, &rain, &lands].map(|field| blend.of(|cell| field[cell]));
            let mut temperature = air + contrast * (c.shore_contrast * (node_land[index] - land_around.x));
            if land_around.x > 0.05 {
                let wind = [&east, &north].map(|field| blend.of(|cell| field[cell]));
                let fog = c.fog_coast_drought * around.fog_coast[index];
                rain *= exp(self.orography(node_height, node, node_height[index], wind) - fog);
            }
            let open_sea = bump(at_most(2.0 * node_land[index], 1.0));
            let near_freezing = open_sea * bump((annual(air) + 3.0) / 14.0);
            if near_freezing > 0.0 {
                let chill = share((air + contrast) / -20.0) * (SHORE_CHILL * land_around.x.sqrt());
                temperature += (EDDIES * eddies.at(node) - chill) * near_freezing;
            }
            climate.temperature.push(temperature);
            climate.precipitation.push(rain);
        }
        for blend in flow_blends {
            climate.wind_east.push(blend.of(|cell| east[cell]));
            climate.wind_north.push(blend.of(|cell| north[cell]));
            climate.current.push(blend.of(|cell| self.ocean.current[cell]) * Vec2::new(cells.spin, 1.0));
        }
        climate
    }

    /// The log of how many times more it rains at a node than in open country, for the ground just upwind.
    fn orography(&self, heights: &[f32], node: Vec3, height: f32, [wind_east, wind_north]: [Vec4; 2]) -> Vec4 {
        let (east, north) = east_north(node);
        // A light wind has no steady direction, so it looks less far upwind.
        let speed = (wind_east * wind_east + wind_north * wind_north + 2.0).sqrt();
        let mut highest_upwind = Vec4::ZERO;
        for season in 0..4 {
            let way = (east * wind_east[season] + north * wind_north[season]) / (speed[season] * EARTH_RADIUS_KM);
            for km in [SLOPE_KM, SHADOW_KM] {
                let ground = Nodes::footprint(node - way * km).sample(heights);
                highest_upwind[season] = highest_upwind[season].max(ground);
            }
        }
        let climb = (height - highest_upwind).clamp(Vec4::splat(-4.0), Vec4::splat(1.8));
        climb.max(Vec4::ZERO) * self.constants.windward_rain + climb.min(Vec4::ZERO) * self.constants.rain_shadow
    }
}
