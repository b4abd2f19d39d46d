//! The climate model's tuned constants, each with the physical bounds that tuning keeps it in.

use crate::generate::v1::climate::{Bounds, constants};

constants! {
    /// °C of the sea under average sunlight.
    sea_mean: 16.6 in 12.0..=21.0,
    /// °C that the sea warms for each whole share of average sunlight more.
    sea_gradient: 50.0 in 35.0..=65.0,
    /// °C that land is warmer than the sea, under average sunlight.
    land_offset: -1.5 in -6.0..=4.0,
    /// As `sea_gradient`, for the land's difference from the sea.
    land_gradient: 20.0 in 0.0..=35.0,
    /// °C that land follows the season's sunlight by, for each share of average sunlight.
    land_season: 30.0 in 15.0..=45.0,
    /// Share by which moist tropical air evens out the land's seasons.
    tropical_mildness: 0.4 in 0.0..=0.8,
    /// °C that the sea follows the season's sunlight by.
    sea_season: 6.0 in 2.0..=14.0,
    /// Share more that high ground drives the monsoon, for each km.
    plateau_heating: 0.4 in 0.0..=1.5,
    /// °C colder for each km of height.
    lapse_rate: 6.2 in 5.7..=7.0,
    /// °C that broad high ground, which the sun heats, is warmer than free air at its height, for each km.
    plateau_warmth: 1.2 in 0.0..=1.5,
    /// °C that high ground in a hard frost is warmer still, since cold air lies low, for each km.
    inversion: 3.0 in 0.0..=7.0,
    /// Thousands of km that air keeps its warmth over land.
    land_memory: 2.0 in 0.7..=4.0,
    /// Share more that summer land, which stirs the air from below, changes its warmth.
    summer_stirring: 1.0 in 0.0..=4.0,
    /// Thousands of km that air keeps its warmth over the sea.
    sea_memory: 0.6 in 0.2..=2.0,
    /// Stirring of heat by weather, in m/s × 1,000 km.
    heat_mixing: 2.0 in 0.1..=4.0,
    /// °C that a high sun heats ground with no water to evaporate.
    dry_heating: 10.0 in 0.0..=20.0,
    /// °C that the dead of winter is colder on snow, far downwind of any sea.
    interior_cold: 15.0 in 0.0..=40.0,
    /// °C that winter is colder on an east coast, where the wind blows off the land.
    east_coast_cold: 8.0 in 0.0..=20.0,
    /// °C that snow which outlasts the summer cools it.
    ice_cooling: 4.0 in 0.0..=10.0,
    /// Share of the difference between land and sea that is felt right at a shore.
    shore_contrast: 0.3 in 0.0..=1.0,
    /// m/s of the easterlies in the tropics.
    trade_wind: 6.0 in 3.0..=9.0,
    /// Latitude of the strongest easterlies, in degrees.
    trade_latitude: 16.0 in 8.0..=25.0,
    /// m/s of the westerlies.
    westerly_wind: 7.0 in 3.0..=12.0,
    /// m/s that the trades blow toward the equator.
    trade_inflow: 1.8 in 0.5..=4.0,
    /// Degrees that the wind belts follow Earth's seasons.
    wind_swing: 6.0 in 2.0..=11.0,
    /// m/s toward summer land, for each unit of heating gained in 1,000 km.
    monsoon_inflow: 15.0 in 0.0..=40.0,
    /// The same, for the flow that circles summer land.
    monsoon_swirl: 20.0 in 0.0..=60.0,
    /// How strongly winter land drives the monsoon, as a share of summer land.
    winter_monsoon: 0.6 in 0.0..=1.2,
    /// The most °C that a subpolar sea is warmer for land to its east, or colder for land to its west.
    subpolar_drift: 10.0 in 0.0..=25.0,
    /// Share more that currents warm or cool the air for each share of average sunlight that winter lacks.
    winter_currents: 0.5 in 0.0..=1.5,
    /// Share more water that air holds for each °C.
    evaporation_growth: 0.06 in 0.04..=0.075,
    /// Thousands of km of sea that refill the air.
    sea_recharge: 3.0 in 1.0..=6.0,
    /// Stirring of moisture by weather, in m/s × 1,000 km.
    moisture_mixing: 1.5 in 0.1..=4.0,
    /// Share of rain that warm land returns to the air.
    recycling: 0.8 in 0.4..=0.95,
    /// Share of that which frozen land does not return.
    frozen_runoff: 0.5 in 0.0..=1.0,
    /// How fast saturated air rains outside the rain belts, in m/s for each 1,000 km.
    rain_rate: 1.0 in 0.15..=5.0,
    /// mm a month that one unit of condensed moisture gives.
    rain_scale: 120.0 in 30.0..=300.0,
    /// How many times more it rains in the tropical belt.
    tropical_rain: 12.0 in 3.0..=30.0,
    /// Half-width of that belt, in degrees.
    tropical_width: 8.0 in 5.0..=13.0,
    /// Degrees that it follows Earth's seasons.
    tropical_swing: 6.0 in 3.0..=11.0,
    /// Degrees that it is pulled toward high summer land, for each km and unit of heating.
    plateau_pull: 30.0 in 0.0..=120.0,
    /// How many times more it rains on the storm tracks.
    storm_rain: 4.0 in 1.0..=10.0,
    /// Latitude of the storm tracks and westerlies, in degrees.
    storm_latitude: 48.0 in 40.0..=58.0,
    /// Half-width of the storm tracks, in degrees.
    storm_width: 12.0 in 7.0..=22.0,
    /// How many times more it rains poleward of the storm tracks.
    polar_rain: 1.0 in 0.0..=5.0,
    /// Log of how much sinking air suppresses subtropical rain.
    subsidence: 0.5 in 0.0..=2.0,
    /// Log of the rain that storms lose in crossing a continent.
    interior_drought: 0.4 in 0.0..=2.0,
    /// Log of the extra rain on a subtropical east coast.
    east_coast_rain: 1.5 in 0.0..=4.0,
    /// Log of the rain lost on a subtropical west coast.
    west_coast_drought: 1.3 in 0.0..=4.0,
    /// Log of the further rain that it loses in summer.
    summer_drought: 2.0 in 0.0..=8.0,
    /// Log of the rain lost right beside the cold current of a tropical west coast.
    fog_coast_drought: 2.5 in 0.0..=6.0,
    /// Log of the rain lost on an equatorial east coast, where the trades part.
    equator_east_drought: 2.0 in 0.0..=6.0,
    /// Log of the subtropical rain lost where the trades have crossed nothing but land.
    trade_drought: 1.5 in 0.0..=4.0,
    /// Log of the rain lost for each km that broad high ground stands above the moist air.
    plateau_drought: 0.2 in 0.0..=0.8,
    /// Log of the extra subtropical rain for each km of range to the west, which turns moist trades poleward.
    barrier_rain: 1.0 in 0.0..=3.0,
    /// Log of the extra subtropical rain for each km that ranges are higher poleward than equatorward.
    sheltered_rain: 0.3 in 0.0..=2.0,
    /// Log of the extra rain for each m/s of wind that converges in 1,000 km.
    convergence_rain: 0.1 in 0.0..=0.5,
    /// Log of the extra rain for each m/s of wind that climbs a km in 1,000 km. Sinking air rains as much less.
    upslope_rain: 0.05 in 0.04..=0.12,
    /// Share of its moisture that air loses for each km climbed.
    mountain_wringing: 0.15 in 0.04..=0.6,
    /// Log of the extra rain for each km that the ground has just risen.
    windward_rain: 0.7 in 0.65..=0.9,
    /// Log of the rain lost for each km that the ground upwind is higher.
    rain_shadow: 0.4 in 0.25..=1.0,
}
