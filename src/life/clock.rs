//! The fixed-step tick. Everything that moves by itself is a function of it, never of the frame rate.

/// Ticks in a second at normal speed.
pub const TICKS_A_SECOND: f64 = 30.0;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    pub tick: u64,
    /// Where the sun is overhead, in degrees east.
    pub sun_longitude: f64,
    /// The time of waves and clouds, which keep their pace when the rest is sped up.
    pub seconds: f64,
}

impl Clock {
    /// `days_a_minute` is negative on a planet that spins west.
    pub fn step(&mut self, ticks: u32, days_a_minute: f64, speed: f64) {
        self.tick += u64::from(ticks);
        self.seconds += f64::from(ticks) / (TICKS_A_SECOND * speed.max(1.0));
        self.turn_sun(-360.0 * days_a_minute * f64::from(ticks) / (60.0 * TICKS_A_SECOND));
    }

    pub fn turn_sun(&mut self, degrees: f64) {
        self.sun_longitude = (self.sun_longitude + degrees + 180.0).rem_euclid(360.0) - 180.0;
    }
}
