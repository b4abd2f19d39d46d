//! Keeps a slow result for the next planet, which will often need the same one.

use std::sync::{Arc, Mutex, MutexGuard};

/// The last value that was made. It must depend on nothing but what `fits` looks at, so keeping it changes no planet.
pub struct Kept<T>(Mutex<Option<Arc<T>>>);

impl<T> Kept<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// The last value if it fits, and otherwise a new one. Other threads do not wait while that is made.
    pub fn get(&self, fits: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> Arc<T> {
        self.find(fits).unwrap_or_else(|| self.keep(make()))
    }

    pub fn find(&self, fits: impl Fn(&T) -> bool) -> Option<Arc<T>> {
        let last = self.last().clone();
        last.filter(|value| fits(value))
    }

    pub fn keep(&self, value: T) -> Arc<T> {
        self.last().insert(Arc::new(value)).clone()
    }

    fn last(&self) -> MutexGuard<'_, Option<Arc<T>>> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}
