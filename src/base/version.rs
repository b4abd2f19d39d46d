//! Generator versions. Each one makes the same planets in every release.

/// The newest generator version, which is what a `v` that is left out means.
pub const VERSION: u32 = Version::NEWEST as u32;

/// Whatever differs between versions matches on this, so the compiler lists the places that a new one must reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    V1 = 1,
    V2 = 2,
}

impl Version {
    /// Every version that `v` can name.
    pub const ALL: &[Self] = &[Self::V1, Self::V2];
    pub const NEWEST: Self = Self::V2;

    /// The version that a checked `v` setting names.
    pub fn numbered(v: u32) -> Self {
        Self::ALL[v as usize - 1]
    }
}
