//! Leaving no temporary file behind when the command is interrupted.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

static TEMPORARY: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The files to remove on an interrupt. While this is held, the command does not end.
pub fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARY.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// From now on, SIGINT and SIGTERM remove those files before they take their usual course.
#[cfg(unix)]
pub fn watch() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let files = temporary_files();
            for file in files.iter() {
                std::fs::remove_file(file).ok();
            }
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    });
}

#[cfg(not(unix))]
pub fn watch() {}
