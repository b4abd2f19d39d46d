//! Keeps a slow result for the next planet, which will often need the same one.

use std::sync::{Arc, Mutex};

/// The last value that was made. It must depend on nothing but what `fits` looks at, so keeping it changes no planet.
pub struct Kept<T>(Mutex<Option<Arc<T>>>);

impl<T> Kept<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// The last value if it fits, and otherwise a new one. Other threads do not wait while that is made.
    pub fn get(&self, fits: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> Arc<T> {
        let last = || self.0.lock().expect("nothing panics while it holds the lock");
        if let Some(value) = last().clone().filter(|value| fits(value)) {
            return value;
        }
        let value = Arc::new(make());
        *last() = Some(value.clone());
        value
    }
}
