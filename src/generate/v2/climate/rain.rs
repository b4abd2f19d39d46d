//! Moisture: taken up from seas and lakes, carried by the wind, and dropped where air rises.
//!
//! In each cell, what blows in and what evaporates must equal what blows out and what rains. Rain grows with the square
//! of the moisture, so that balance is a quadratic, which is solved cell by cell until the field settles. How readily
//! it rains depends on the belt, tropical or stormy, and on all that makes air rise or sink: slopes, converging winds,
//! coasts, ranges that turn or shelter the trades, and the subtropical highs.

use glam::Vec4;

use super::atmosphere::{Atmosphere, TYPICAL_WIND, share};
use super::surroundings::Surroundings;
use crate::generate::v1::climate::geography::Geography;
use crate::generate::v1::climate::transport::Transport;
use crate::generate::v1::climate::{bell, exp, soft_sign};

/// Share of open water's evaporation that sea ice still allows.
const THROUGH_ICE: f32 = 0.25;
/// Above this many mm a month, rain grows only as a square root.
const HEAVY_RAIN_MM: f32 = 200.0;

struct Budget {
    /// How fast open water refills the air, and how much it would give to dry air.
    refill: Vec4,
    supply: Vec4,
    /// Rain, and the moisture that it finally takes from the air, for each unit of moisture squared.
    rain: Vec4,
    loss: Vec4,
}

impl Atmosphere {
    /// Each cell's rain in mm a month.
    pub(super) fn rain(&self, around: &Surroundings) -> Vec<Vec4> {
        let Geography { cells, land, lakes, height, .. } = &around.geography;
        let c = &self.constants;
        // Beyond these temperatures the sun's energy limits evaporation, not the air's capacity.
        let capacity =
            |celsius: Vec4| exp((celsius.clamp(Vec4::splat(-60.0), Vec4::splat(38.0)) - 15.0) * c.evaporation_growth);
        let budgets = cells.map(|i, _| {
            let open_water = (1.0 - self.frozen[i] * (1.0 - THROUGH_ICE)) * (1.0 - land[i] + lakes[i]).max(0.0);
            let refill = open_water * (TYPICAL_WIND / c.sea_recharge);
            let rain = self.rain_rate(around, i) / capacity(self.temperature[i] - 0.7 * c.lapse_rate * height[i]);
            let cold = 1.0 - share((self.temperature[i] - c.lapse_rate * height[i]) / 20.0);
            Budget {
                refill,
                supply: refill * capacity(self.temperature[i]),
                rain,
                loss: rain * (1.0 - (1.0 - cold * c.frozen_runoff) * (c.recycling * land[i])),
            }
        });

        let mut moisture: Vec<Vec4> = budgets.iter().map(|b| (b.supply + 0.3) / (b.refill + b.loss + 1.0)).collect();
        let mut transport = Transport::new(cells, c.moisture_mixing, |i| self.winds.flow[i]);
        transport.take_toll(|from, to| 1.0 / (1.0 + c.mountain_wringing * (height[to] - height[from]).max(0.0)));
        transport.settle(&mut moisture, 14 * self.effort, |i, arriving, leaving| {
            // The root of: gained = linear × moisture + loss × moisture².
            let (gained, linear) = ((arriving + budgets[i].supply).max(Vec4::ZERO), leaving + budgets[i].refill);
            (gained * 2.0 / (linear + (linear * linear + budgets[i].loss * gained * 4.0).sqrt())).max(Vec4::splat(1e-9))
        });
        cells.map(|i, _| {
            let rain = budgets[i].rain * moisture[i] * moisture[i] * c.rain_scale;
            let heaviness = rain / HEAVY_RAIN_MM;
            rain / (heaviness * heaviness + 1.0).sqrt().sqrt() * self.wetness
        })
    }

    /// How readily saturated air rains in a cell.
    fn rain_rate(&self, around: &Surroundings, i: usize) -> Vec4 {
        let (c, winds, geography) = (&self.constants, &self.winds, &around.geography);
        let cells = &geography.cells;
        let away = winds.belt_lat[i].abs();
        let storms = exp(Vec4::splat(-c.interior_drought * geography.land_upwind[i]));
        let belts = 1.0
            + bell(winds.rain_belt_lat[i], c.tropical_width) * c.tropical_rain
            + bell(away - c.storm_latitude, c.storm_width) * storms * c.storm_rain
            + bell(away - 80.0, 20.0) * c.polar_rain;

        let coast = geography.east_coast[i];
        let coast = coast
            * if coast > 0.0 {
                bell(away - 24.0, 13.0) * c.east_coast_rain
                    - bell(Vec4::splat(cells.cells[i].lat), 13.0) * c.equator_east_drought
            } else {
                let summer = share(self.land_season[i]);
                bell(away - 30.0, 13.0) * (summer * c.summer_drought + c.west_coast_drought)
            };
        let ranges = around.barrier[i] * c.barrier_rain + around.shelter[i] * c.sheltered_rain;
        let land_to_the_east = (geography.land_upwind[i] - geography.basin_west_side[i]) * geography.land[i];
        let drought = bell(Vec4::splat(cells.cells[i].lat.abs() - 22.0), 12.0) * (land_to_the_east * c.trade_drought)
            + geography.height[i] * c.plateau_drought;
        let convergence =
            -cells.gradient(i, |j| winds.flow[j].east).east - cells.gradient(i, |j| winds.flow[j].north).north;
        let slope = cells.gradient(i, |j| Vec4::splat(geography.height[j]));
        let climb = winds.flow[i].east * slope.east + winds.flow[i].north * slope.north;
        let favor = climb * c.upslope_rain + coast - bell(away - 24.0, 9.0) * c.subsidence
            + convergence * c.convergence_rain
            + bell(away - 22.0, 14.0) * ranges
            - drought;

        belts * exp(soft_sign(favor, 4.0) * 4.0) * c.rain_rate
    }
}
