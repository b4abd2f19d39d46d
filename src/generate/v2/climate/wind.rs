//! Trade winds, westerlies and monsoons.
//!
//! No equation of motion is solved. Bell curves of latitude give the belts, which follow the sun north and south. Land
//! that is heated in summer draws a monsoon toward it, which the planet's turning bends sideways.

use glam::Vec4;

use super::Constants;
use crate::generate::v1::climate::cells::Flow;
use crate::generate::v1::climate::geography::Geography;
use crate::generate::v1::climate::sunlight::LAND_LAG;
use crate::generate::v1::climate::{bell, soft_sign};
use crate::planet::climate::sun_height;

/// Rounds of smoothing that spread the land's heating over about 1,000 km.
const HEATING_SPREAD: u32 = 10;
const PLATEAU_SPREAD: u32 = 14;
/// The sine of the tilt for which the swings of the belts are stated.
const REFERENCE_TILT: f32 = 0.4;

pub struct Winds {
    /// m/s.
    pub flow: Vec<Flow>,
    /// Degrees from the line between the two hemispheres' wind belts, which follows the sun.
    pub belt_lat: Vec<Vec4>,
    /// Degrees from the middle of the tropical rain belt.
    pub rain_belt_lat: Vec<Vec4>,
}

/// The winds of a planet with no land, at a latitude measured from the middle of the belts.
pub fn belts(lat: Vec4, c: &Constants) -> Flow {
    let away = lat.abs();
    let westerlies = bell(away - c.storm_latitude, 14.0);
    Flow {
        east: (westerlies - 0.25 * bell(away - 78.0, 8.0)) * c.westerly_wind
            - bell(away - c.trade_latitude, 14.0) * c.trade_wind,
        north: soft_sign(lat, 5.0) * bell(away - 10.0, 16.0) * -c.trade_inflow,
    }
}

impl Winds {
    /// `land_season` is the season's extra sunlight as land feels it.
    pub fn new(geography: &Geography, land_season: &[Vec4], tilt: f32, c: &Constants) -> Self {
        let Geography { cells, land, height, .. } = geography;
        let sun = Vec4::new(0.0, 3.0, 6.0, 9.0).map(|month| sun_height(tilt, month - LAND_LAG - 0.4)) / REFERENCE_TILT;
        let heated = cells.map(|i, _| {
            let season = land_season[i].max(Vec4::ZERO) + land_season[i].min(Vec4::ZERO) * c.winter_monsoon;
            season * (land[i] + c.plateau_heating * height[i])
        });
        // Heating saturates, or a planet on its side would have winds of hundreds of m/s.
        let heating =
            cells.grid.smooth(heated.iter().map(|&heat| soft_sign(heat, 1.2) * 1.2).collect(), HEATING_SPREAD);

        let plateaus = cells.grid.smooth(cells.map(|i, _| land_season[i].max(Vec4::ZERO) * height[i]), PLATEAU_SPREAD);

        let belt_lat = cells.map(|_, cell| cell.lat - sun * c.wind_swing);
        let rain_belt_lat = cells.map(|i, cell| {
            let pull = plateaus[i] * c.plateau_pull * soft_sign(Vec4::splat(cell.lat), 6.0);
            cell.lat - sun * c.tropical_swing - soft_sign(pull, 20.0) * 20.0
        });
        let flow = cells.map(|i, cell| {
            let toward_heat = cells.gradient(i, |cell| heating[cell]);
            let coriolis = soft_sign(Vec4::splat(cell.lat), 12.0);
            // Poleward of the subtropics the westerlies overwhelm any monsoon.
            let reach = bell(Vec4::splat(cell.lat), 50.0);
            let swirl = coriolis * c.monsoon_swirl;
            let east = (toward_heat.east * c.monsoon_inflow + toward_heat.north * swirl) * reach;
            let north = (toward_heat.north * c.monsoon_inflow - toward_heat.east * swirl) * reach;
            let base = belts(belt_lat[i], c);
            // East has no meaning at a pole.
            let open = ((90.0 - cell.lat.abs()) / 10.0).min(1.0);
            Flow { east: (base.east + east) * open, north: (base.north + north) * open }
        });
        Self { flow, belt_lat, rain_belt_lat }
    }
}
