//! Drawing SVG takes more code than all the other exports together, so it is a wasm file that only `atlas-png` fetches.

#[path = "../../src/export/atlas/print.rs"]
mod print;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn png(svg: &str, dpi: u32) -> Vec<u8> {
    print::png(svg, dpi, resvg::usvg::fontdb::Database::new())
}
