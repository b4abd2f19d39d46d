//! How much of the rain runs off.

pub const SECONDS_A_YEAR: f64 = 31_557_600.0;

/// A year's water at one place, in millimetres.
#[derive(Clone, Copy)]
pub struct WaterBudget {
    /// Rain that runs off dry land.
    pub runoff: f32,
    /// How much more a lake would evaporate there than the land does.
    pub lake_loss: f32,
}

impl WaterBudget {
    /// By Pike's form of Turc's formula, from the mean temperature in °C and the year's rain in mm.
    #[inline]
    pub fn new(temperature: f32, precipitation: f32) -> Self {
        let warmth = temperature.clamp(-7.5, 35.0);
        let potential = 300.0 + 25.0 * warmth + 0.05 * warmth * warmth * warmth;
        let supply = precipitation / potential;
        let actual = precipitation / (1.0 + supply * supply).sqrt();
        Self { runoff: precipitation - actual, lake_loss: potential - actual }
    }
}
