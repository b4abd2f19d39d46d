//! Times each stage natively, beside the `hexasphere` crate. It prints JSON, which `main.ts` lays out.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use hexplanet::{Generation, Settings};

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes straight to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Each argument is a link, and gets one run.
fn main() -> hexplanet::Result<()> {
    let mut runs = Vec::new();
    for link in std::env::args().filter(|argument| argument.contains('=')) {
        let settings = Settings::from_link(&link)?;
        PEAK.store(0, Relaxed);
        let (mut generation, mut stages) = (Generation::new(&settings, None)?, Vec::new());
        while let Some(stage) = generation.next_stage() {
            stages.push((stage, milliseconds(|| generation.advance())));
        }
        let peak = PEAK.load(Relaxed);
        drop(generation);
        let peer =
            milliseconds(|| drop(black_box(hexasphere::shapes::IcoSphere::new(settings.detail as usize - 1, |_| ()))));
        runs.push(serde_json::json!({ "stages": stages, "bytes": peak, "peer": peer }));
    }
    println!("{}", serde_json::Value::from(runs));
    Ok(())
}
