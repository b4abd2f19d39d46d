//! Words for input that was accepted, but will not give what its user expects.

use super::named::named_enum;

/// An import with a share of land outside this range was most likely misread.
const LIKELY_LAND: std::ops::RangeInclusive<f64> = 0.01..=0.95;

named_enum! {
    /// What an import consists of, to the exclusion of nearly all else.
    pub enum NearlyAll {
        Land = "land",
        Sea = "sea",
    }
}

impl NearlyAll {
    /// Nothing for a share of land that is likely to be meant.
    pub fn of(land: f64) -> Option<Self> {
        (!LIKELY_LAND.contains(&land)).then_some(if land > 0.5 { Self::Land } else { Self::Sea })
    }
}

/// A sentence that names some settings or options, and says where they do nothing.
pub fn no_effect(names: &[&str], circumstance: &str) -> Option<String> {
    let verb = if names.len() == 1 { "has" } else { "have" };
    (!names.is_empty()).then(|| format!("{} {verb} no effect {circumstance}.", names.join(", ")))
}
