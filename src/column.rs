//! Flat arrays as bytes, so that a planet can cross from a worker to the page a piece at a time.

use bytemuck::{CheckedBitPattern, NoUninit};

/// One flat array of a planet.
pub trait Column {
    fn bytes(&self) -> &[u8];

    /// Appends whole items. `total` is the column's final size in bytes, so that it is allocated once.
    fn append(&mut self, bytes: &[u8], total: usize);
}

impl<T: NoUninit + CheckedBitPattern> Column for Vec<T> {
    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self)
    }

    fn append(&mut self, bytes: &[u8], total: usize) {
        self.reserve_exact(total / size_of::<T>() - self.len());
        self.extend(bytes.chunks_exact(size_of::<T>()).map(bytemuck::checked::pod_read_unaligned::<T>));
    }
}
