//! Generator versions. Each released one makes the same planets in every release.

/// The newest released generator version, which is what a `v` that is left out means.
pub const VERSION: u32 = Version::NEWEST as u32;

/// Whatever differs between versions matches on this, so the compiler lists the places that a new one must reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    V1 = 1,
    /// A draft: its planets may still change.
    V2 = 2,
}

impl Version {
    /// Every version that `v` can name, drafts too.
    pub const ALL: &[Self] = &[Self::V1, Self::V2];
    /// The newest that is released.
    pub const NEWEST: Self = Self::V1;

    /// The version that a checked `v` setting names.
    pub fn numbered(v: u32) -> Self {
        Self::ALL[v as usize - 1]
    }
}
