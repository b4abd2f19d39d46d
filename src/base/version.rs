//! Generator versions. Each makes the same planets in every release.

/// The newest generator version.
pub const VERSION: u32 = Version::ALL.len() as u32;

/// Whatever differs between versions matches on this, so the compiler lists the places that a new one must reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    V1 = 1,
}

impl Version {
    pub const ALL: &[Self] = &[Self::V1];
    pub const NEWEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// The version that a checked `v` setting names.
    pub fn numbered(v: u32) -> Self {
        Self::ALL[v as usize - 1]
    }
}
