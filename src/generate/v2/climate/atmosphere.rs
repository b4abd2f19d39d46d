//! From sunlight to the temperature of the air.
//!
//! Each cell's surface has a temperature from its sunlight: the sea's is mild and late, and the land's swings far. The
//! air is pulled toward that while the wind carries it on, so coasts downwind of an ocean are mild. Once rain is known,
//! the ground has its own say: dry soil bakes, snow far inland freezes harder, and lasting ice holds the summer down.

use glam::{Vec4, Vec4Swizzles};

use super::Constants;
use super::surroundings::Surroundings;
use super::wind::{Winds, belts};
use crate::base::math::bell;
use crate::generate::v1::climate::geography::Geography;
use crate::generate::v1::climate::ocean::{NEARBY, Ocean};
use crate::generate::v1::climate::sunlight::{LAND_LAG, Lag, Sunlight};
use crate::generate::v1::climate::transport::Transport;
use crate::generate::v1::climate::{exp, soft_sign};
use crate::generate::v2::curves::{at_least, ease};
use crate::planet::climate::{SEA_FREEZES, annual};
use crate::recipe::Settings;

/// The wind speed in m/s for which distances such as `land_memory` are stated.
pub(super) const TYPICAL_WIND: f32 = 6.0;
/// Share by which a very wet climate's seasons are milder.
const RAIN_MILDNESS: f32 = 0.1;
/// mm a month that leave the soil 1/e as dry as a desert's.
const DAMP_MM: f32 = 50.0;
/// How far frozen sea behaves as land.
const ICE_INSULATION: f32 = 0.8;
/// Share of the summer's warmth that an ice sheet reflects.
const ICE_ALBEDO: f32 = 0.8;

/// Winds, currents and warmth: all of the climate that does not depend on rain.
pub struct Atmosphere {
    pub(super) constants: Constants,
    pub(super) wetness: f32,
    /// Sweeps of the solvers, as a multiple of the usual number.
    pub(super) effort: u32,
    /// The season's extra sunlight as land feels it, and the year's, as shares of the planet's mean.
    pub(super) land_season: Vec<Vec4>,
    surplus: Vec<f32>,
    /// °C that land would be warmer than the sea, if no air passed between them.
    pub(super) contrast: Vec<Vec4>,
    pub(super) winds: Winds,
    pub(super) ocean: Ocean,
    /// The share of the sea that is frozen.
    pub(super) frozen: Vec<Vec4>,
    /// °C at sea level.
    pub(super) temperature: Vec<Vec4>,
}

/// Each season's value, held between 0 and 1.
pub(super) fn share(value: Vec4) -> Vec4 {
    value.clamp(Vec4::ZERO, Vec4::ONE)
}

impl Atmosphere {
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_atmosphere"))]
    pub fn new(around: &Surroundings, settings: &Settings, c: &Constants, effort: u32) -> Self {
        let geography @ Geography { cells, land, height, .. } = &around.geography;
        let sunlight = Sunlight::new(settings.tilt as f32);
        let (land_lag, sea_lag) = (Lag::months(LAND_LAG), Lag::months(LAND_LAG + 1.0));
        let surplus = cells.map(|_, cell| sunlight.mean(cell.lat) - 1.0);
        let land_season = cells.map(|_, cell| sunlight.season(cell.lat, &land_lag));
        let winds = Winds::new(geography, &land_season, settings.tilt as f32, c);

        let still = cells.map(|i, _| c.sea_mean + c.sea_gradient * surplus[i] + settings.warmth as f32);
        let ocean = Ocean::of_gyres(geography, &still, &cells.map(|_, cell| belts(NEARBY + cell.lat, c).east));
        let [mut contrast, mut frozen, mut surface, mut pull] = [const { Vec::new() }; 4];
        for (i, cell) in cells.cells.iter().enumerate() {
            let drift = -c.subpolar_drift * around.basin_west_side[i] * bell(cell.lat.abs() - 65.0, 14.0);
            let currents = share(0.5 - land_season[i] * (0.5 * c.winter_currents)) * (2.0 * (ocean.warming[i] + drift));
            let sea = sunlight.season(cell.lat, &sea_lag) * c.sea_season + currents + still[i];
            let ice = 0.5 + 0.5 * soft_sign(SEA_FREEZES - 2.0 - sea, 3.0);

            // A hot surface radiates much more, which caps the summers of a steeply tilted planet.
            let season = soft_sign(land_season[i], 2.2)
                * (2.2 * c.land_season * (1.0 - c.tropical_mildness * bell(cell.lat, 38.0)));
            let mean = still[i] + c.land_offset + c.land_gradient * surplus[i];
            let ice_sheet = ease(-16.0, -30.0, mean - c.lapse_rate * height[i]);
            let ground = season - season.max(Vec4::ZERO) * (ICE_ALBEDO * ice_sheet) + mean;

            // Melting ice holds the summer at freezing.
            let water = sea + (ground - sea) * ice * ICE_INSULATION;
            surface.push((water - water.max(Vec4::ZERO) * annual(ice)) * (1.0 - land[i]) + ground * land[i]);
            let landlike = ice * (ICE_INSULATION * (1.0 - land[i])) + land[i];
            let stirring = share(land_season[i]) * (c.summer_stirring * land[i]);
            pull.push(((landlike + stirring) / c.land_memory + (1.0 - landlike) / c.sea_memory) * TYPICAL_WIND);
            contrast.push(ground - sea);
            frozen.push(ice);
        }
        let air = Transport::new(cells, c.heat_mixing, |i| winds.flow[i]);
        let temperature = air.relax(&surface, 12 * effort, |i| pull[i]);
        let (constants, wetness) = (*c, settings.wetness as f32);
        Self { constants, wetness, effort, land_season, surplus, contrast, winds, ocean, frozen, temperature }
    }

    /// A cell's °C at sea level, once its soil, snow and height have had their say.
    pub(super) fn near_ground(&self, around: &Surroundings, i: usize, rain: Vec4) -> Vec4 {
        let (c, air, season) = (&self.constants, self.temperature[i], self.land_season[i]);
        let km = around.geography.height[i];
        let plateau = (c.plateau_warmth + share(air / -25.0) * c.inversion) * km;
        let here = air + plateau - c.lapse_rate * km;

        // Soil remembers the last season's rain.
        let dry = exp((rain + rain.wxyz()) * (-0.5 / DAMP_MM));
        let baked = dry * share(season + self.surplus[i] + 0.2) * share(here / 10.0) * c.dry_heating;
        let snow = 0.5 - 0.5 * soft_sign(air + 5.0, 8.0);
        let offshore_wind = at_least(around.geography.east_coast[i], 0.0) * c.east_coast_cold;
        let chilled = share(-season) * (snow * (around.interior[i] * c.interior_cold) + offshore_wind);
        let glare = share(season) * (ease(8.0, 2.0, here.max_element()) * c.ice_cooling);
        let evened = (air - annual(air)) * (RAIN_MILDNESS * annual(rain / (rain + 60.0)));
        air + plateau + (baked - chilled - glare - evened) * around.geography.land[i]
    }
}
