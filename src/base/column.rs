//! Flat arrays as bytes, so that a planet can cross from a worker to the page a piece at a time.

use bytemuck::{CheckedBitPattern, NoUninit};

/// One flat array of a planet, or a single value.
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

impl<T: NoUninit + CheckedBitPattern> Column for Option<T> {
    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self.as_slice())
    }

    fn append(&mut self, bytes: &[u8], _: usize) {
        *self = Some(bytemuck::checked::pod_read_unaligned(bytes));
    }
}

impl Column for f32 {
    fn bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }

    fn append(&mut self, bytes: &[u8], _: usize) {
        *self = bytemuck::pod_read_unaligned(bytes);
    }
}

/// Lists a type's arrays, and then those of its parts, to be read by `columns` and filled by `columns_mut`.
macro_rules! columns {
    ($($field:ident),+ $(; $($part:ident),+)?) => {
        #[doc(hidden)]
        pub fn columns(&self) -> Vec<&dyn $crate::base::column::Column> {
            let own: Vec<&dyn $crate::base::column::Column> = vec![$(&self.$field),+];
            own.into_iter()$($(.chain(self.$part.columns()))+)?.collect()
        }

        #[doc(hidden)]
        pub fn columns_mut(&mut self) -> Vec<&mut dyn $crate::base::column::Column> {
            let own: Vec<&mut dyn $crate::base::column::Column> = vec![$(&mut self.$field),+];
            own.into_iter()$($(.chain(self.$part.columns_mut()))+)?.collect()
        }
    };
}
pub(crate) use columns;
