//! `xtask WASM FOLDER` writes the JavaScript bindings of a wasm build.
//!
//! Calling the library keeps its version matched to the crate's through `Cargo.lock`, with nothing to install.

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { bail!("usage: xtask WASM FOLDER") };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}
