//! A full memory as an error that says so. Left alone, it ends in the trap `unreachable`.

use std::alloc::{GlobalAlloc, Layout, System};

struct Complaining;

#[global_allocator]
static ALLOCATOR: Complaining = Complaining;

/// Throwing this needs no memory.
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        wasm_bindgen::throw_str(
            "the work stopped for lack of memory: call free() on planets that are done with, or try a lower detail",
        );
    }
    block
}

// SAFETY: every call is passed on unchanged, and the throw comes after the allocator has finished with it.
unsafe impl GlobalAlloc for Complaining {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) })
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
