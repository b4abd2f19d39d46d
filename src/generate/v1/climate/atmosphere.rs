//! From sunlight to air temperature, and from the coarse cells to a planet's climate.
//!
//! Each cell's surface has a temperature from its sunlight: the sea's is mild and late, and the land's swings far. The
//! air is pulled toward that while the wind carries it on, so coasts downwind of an ocean are mild. Rain is solved in
//! that air, and then cools the wet tropics. Last, each node of the finer raster compares its height with the ground
//! upwind: more rain where the wind has climbed, and less where it has come down.

use glam::{Vec2, Vec3, Vec4};

use super::geography::Geography;
use super::ocean::Ocean;
use super::sunlight::{LAND_LAG, Lag, Sunlight};
use super::transport::Transport;
use super::wind::Winds;
use super::{Constants, exp, soft_sign};
use crate::base::math::{EARTH_RADIUS_KM, bell, east_north, smoothstep};
use crate::planet::climate::{Climate, Nodes, SEA_FREEZES, annual};
use crate::recipe::Settings;

/// The wind speed in m/s for which distances such as `land_memory` are stated.
pub(super) const TYPICAL_WIND: f32 = 6.0;
/// Share by which a very wet climate's seasons are milder.
const RAIN_MILDNESS: f32 = 0.1;
/// How far frozen sea behaves as land.
const ICE_INSULATION: f32 = 0.6;
/// Share of the summer's warmth that an ice sheet reflects.
const ICE_ALBEDO: f32 = 0.8;
/// How far upwind a slope is measured, and how far a range's rain shadow reaches.
const SLOPE_KM: f32 = 260.0;
const SHADOW_KM: f32 = 620.0;

/// Winds, currents and warmth: all of the climate that does not depend on rain.
pub struct Atmosphere {
    pub(super) constants: Constants,
    pub(super) wetness: f32,
    /// Sweeps of the solvers, as a multiple of the usual number.
    pub(super) effort: u32,
    pub(super) land_season: Vec<Vec4>,
    pub(super) winds: Winds,
    pub(super) ocean: Ocean,
    /// The share of the sea that is frozen.
    pub(super) frozen: Vec<Vec4>,
    /// °C at sea level.
    pub(super) temperature: Vec<Vec4>,
}

impl Atmosphere {
    pub fn new(geography: &Geography, settings: &Settings, c: &Constants, effort: u32) -> Self {
        let Geography { cells, land, height, .. } = geography;
        let sunlight = Sunlight::new(settings.tilt as f32);
        let (land_lag, sea_lag) = (Lag::months(LAND_LAG), Lag::months(LAND_LAG + 1.0));
        let surplus = cells.map(|_, cell| sunlight.mean(cell.lat) - 1.0);
        let land_season = cells.map(|_, cell| sunlight.season(cell.lat, &land_lag));
        let winds = Winds::new(geography, &land_season, settings.tilt as f32, c);

        let still = cells.map(|i, _| c.sea_mean + c.sea_gradient * surplus[i] + settings.warmth as f32);
        let ocean = Ocean::new(geography, &still, c);
        let sea =
            cells.map(|i, cell| sunlight.season(cell.lat, &sea_lag) * c.sea_season + (still[i] + ocean.warming[i]));
        let frozen = cells.map(|i, _| 0.5 + 0.5 * soft_sign(SEA_FREEZES - 2.0 - sea[i], 3.0));
        let landlike = cells.map(|i, _| frozen[i] * (ICE_INSULATION * (1.0 - land[i])) + land[i]);
        let surface = cells.map(|i, cell| {
            // A hot surface radiates much more, which caps the summers of a steeply tilted planet.
            let season = soft_sign(land_season[i], 2.2)
                * (2.2 * c.land_season * (1.0 - c.tropical_mildness * bell(cell.lat, 32.0)));
            let mean = still[i] + c.land_offset + c.land_gradient * surplus[i];
            let ice_sheet = smoothstep(-16.0, -30.0, mean - c.lapse_rate * height[i]);
            let ground = season - season.max(Vec4::ZERO) * (ICE_ALBEDO * ice_sheet) + mean;
            sea[i] + (ground - sea[i]) * landlike[i]
        });
        let temperature = Transport::new(cells, c.heat_mixing, |i| winds.flow[i]).relax(&surface, 12 * effort, |i| {
            let stirring = land_season[i].max(Vec4::ZERO).min(Vec4::ONE) * (c.summer_stirring * land[i]);
            ((landlike[i] + stirring) / c.land_memory + (1.0 - landlike[i]) / c.sea_memory) * TYPICAL_WIND
        });
        Self { constants: *c, wetness: settings.wetness as f32, effort, land_season, winds, ocean, frozen, temperature }
    }

    /// Adds the rain, and its effect on temperature.
    pub fn climate(&self, geography: &Geography) -> Climate {
        let Geography { cells, land, node_blends, flow_blends, node_height, .. } = geography;
        let c = &self.constants;
        let rain = self.rain(geography);
        let temperature = cells.map(|i, _| {
            let (air, mean) = (self.temperature[i], annual(self.temperature[i]));
            let wet = rain[i] / (rain[i] + 60.0);
            let hot = ((air - 5.0) / 20.0).clamp(Vec4::ZERO, Vec4::ONE);
            air + c.plateau_warmth * geography.height[i]
                + ((0.5 - wet) * hot * c.rain_cooling - (air - mean) * (RAIN_MILDNESS * annual(wet))) * land[i]
        });

        let precipitation = Nodes::nodes().zip(node_blends).zip(node_height).map(|((node, blend), &height)| {
            let open_country = blend.of(|cell| rain[cell]);
            if blend.of(|cell| land[cell]) < 0.05 {
                return open_country;
            }
            let wind = [blend.of(|i| self.winds.flow[i].east) * cells.spin, blend.of(|i| self.winds.flow[i].north)];
            open_country * self.orography(node_height, node, height, wind)
        });
        let flow = |field: &dyn Fn(usize) -> Vec4| flow_blends.iter().map(|blend| blend.of(field)).collect();
        let mirror = Vec2::new(cells.spin, 1.0);
        Climate {
            temperature: node_blends.iter().map(|blend| blend.of(|cell| temperature[cell])).collect(),
            precipitation: precipitation.collect(),
            height: node_height.clone(),
            lapse_rate: c.lapse_rate,
            wind_east: flow(&|cell| self.winds.flow[cell].east * cells.spin),
            wind_north: flow(&|cell| self.winds.flow[cell].north),
            current: flow_blends.iter().map(|blend| blend.of(|cell| self.ocean.current[cell]) * mirror).collect(),
        }
    }

    /// How many times more it rains at a node than in open country, for the ground that the wind has just crossed.
    fn orography(&self, heights: &[f32], node: Vec3, height: f32, [wind_east, wind_north]: [Vec4; 2]) -> Vec4 {
        let (east, north) = east_north(node);
        // A light wind has no steady direction, so it looks less far upwind.
        let speed = (wind_east * wind_east + wind_north * wind_north + 2.0).sqrt();
        let (eastward, northward) = (wind_east / speed, wind_north / speed);
        let upwind = |km: f32| {
            Vec4::from_array(std::array::from_fn(|season| {
                let way = east * eastward[season] + north * northward[season];
                Nodes::footprint(node - way * (km / EARTH_RADIUS_KM)).sample(heights)
            }))
        };
        let (near, far) = (upwind(SLOPE_KM), upwind(SHADOW_KM));
        let climb = (height - near.max(far)).clamp(Vec4::splat(-4.0), Vec4::splat(1.8));
        exp(climb.max(Vec4::ZERO) * self.constants.windward_rain + climb.min(Vec4::ZERO) * self.constants.rain_shadow)
    }
}
