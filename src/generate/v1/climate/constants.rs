//! The climate model's tuned constants, each with the physical bounds that tuning keeps it in.

/// A constant's name, its value before any tuning, and its bounds.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The field of [`Constants`].
    pub name: &'static str,
    /// A textbook value, which tuning is pulled toward.
    pub start: f32,
    /// The least that is physical.
    pub low: f32,
    /// The most that is physical.
    pub high: f32,
}

macro_rules! constants {
    ($($(#[$doc:meta])* $name:ident: $start:literal in $low:literal ..= $high:literal,)+) => {
        /// One generator version's climate.
        #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub struct Constants {
            $($(#[$doc])* pub $name: f32,)+
        }

        /// The bounds of each field of [`Constants`], in order.
        pub const BOUNDS: &[Bounds] = &[$(Bounds { name: stringify!($name), start: $start, low: $low, high: $high },)+];
    };
}
pub(crate) use constants;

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
    tropical_mildness: 0.3 in 0.0..=0.75,
    /// °C that the sea follows the season's sunlight by.
    sea_season: 8.0 in 3.0..=14.0,
    /// Share more that high ground drives the monsoon, for each km.
    plateau_heating: 0.4 in 0.0..=1.5,
    /// °C colder for each km of height.
    lapse_rate: 6.5 in 6.1..=7.0,
    /// °C that broad high ground, which the sun heats, is warmer than free air at its height, for each km.
    plateau_warmth: 1.2 in 0.0..=1.5,
    /// Thousands of km that air keeps its warmth over land.
    land_memory: 2.0 in 0.7..=4.0,
    /// Share more that summer land, which stirs the air from below, changes its warmth.
    summer_stirring: 1.0 in 0.0..=4.0,
    /// Thousands of km that air keeps its warmth over the sea.
    sea_memory: 1.0 in 0.4..=2.5,
    /// Stirring of heat by weather, in m/s × 1,000 km.
    heat_mixing: 1.0 in 0.1..=4.0,
    /// °C that a hot dry season is warmer than a hot wet one.
    rain_cooling: 4.0 in 0.0..=8.0,
    /// m/s of the easterlies in the tropics.
    trade_wind: 6.0 in 3.0..=9.0,
    /// m/s of the westerlies.
    westerly_wind: 8.0 in 4.0..=12.0,
    /// m/s that the trades blow toward the equator.
    trade_inflow: 1.8 in 0.5..=4.0,
    /// m/s that the westerlies blow toward the poles.
    westerly_outflow: 1.0 in 0.0..=3.0,
    /// Degrees that the wind belts follow Earth's seasons.
    wind_swing: 6.0 in 2.0..=11.0,
    /// m/s toward summer land, for each unit of heating gained in 1,000 km.
    monsoon_inflow: 10.0 in 0.0..=40.0,
    /// The same, for the flow that circles summer land.
    monsoon_swirl: 10.0 in 0.0..=50.0,
    /// Share that the wind slows for each km of height.
    mountain_drag: 0.3 in 0.0..=1.5,
    /// m/s that trade winds turn poleward along a range, for each km that it rises in 1,000 km.
    barrier_jet: 4.0 in 0.0..=14.0,
    /// °C warmer for a subpolar sea with land to its east and none to its west.
    subpolar_drift: 20.0 in 0.0..=50.0,
    /// Share more water that air holds for each °C.
    evaporation_growth: 0.06 in 0.04..=0.075,
    /// Thousands of km of sea that refill the air.
    sea_recharge: 3.0 in 1.0..=6.0,
    /// Stirring of moisture by weather, in m/s × 1,000 km.
    moisture_mixing: 0.6 in 0.1..=3.0,
    /// Share of rain that land returns to the air.
    recycling: 0.65 in 0.4..=0.8,
    /// How fast saturated air rains outside the rain belts, in m/s for each 1,000 km.
    rain_rate: 0.8 in 0.15..=3.0,
    /// mm a month that one unit of condensed moisture gives.
    rain_scale: 90.0 in 30.0..=180.0,
    /// How many times more it rains in the tropical belt.
    tropical_rain: 12.0 in 3.0..=28.0,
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
    storm_width: 13.0 in 8.0..=22.0,
    /// Log of how much stronger the storms are for each share of average sunlight that winter lacks.
    winter_storms: 0.3 in 0.0..=1.5,
    /// Log of how much sinking air suppresses subtropical rain.
    subsidence: 0.5 in 0.0..=2.0,
    /// Log of the rain that storms lose in crossing a continent.
    interior_drought: 0.4 in 0.0..=2.0,
    /// Log of the extra rain on a subtropical east coast.
    east_coast_rain: 1.5 in 0.0..=4.0,
    /// Log of the rain lost on a subtropical west coast.
    west_coast_drought: 1.3 in 0.0..=4.0,
    /// Log of the extra rain for each m/s of wind that converges in 1,000 km.
    convergence_rain: 0.05 in 0.0..=0.3,
    /// Log of the extra rain for each m/s of monsoon wind toward the pole.
    poleward_rain: 0.1 in 0.0..=0.5,
    /// Log of the extra rain for each °C that currents warm the nearby sea.
    current_rain: 0.08 in 0.0..=0.35,
    /// Log of the extra rain for each m/s of wind that climbs a km in 1,000 km. Sinking air rains as much less.
    upslope_rain: 0.03 in 0.015..=0.12,
    /// Share of its moisture that air loses for each km climbed.
    mountain_wringing: 0.15 in 0.04..=0.6,
    /// Log of the extra rain for each km that the ground has just risen.
    windward_rain: 0.65 in 0.58..=0.9,
    /// Log of the rain lost for each km that the ground upwind is higher.
    rain_shadow: 0.4 in 0.25..=1.0,
}
