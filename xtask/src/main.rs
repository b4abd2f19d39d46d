//! `xtask WASM FOLDER` writes the JavaScript bindings of a wasm build.
//!
//! Calling the library keeps its version matched to the crate's through `Cargo.lock`, with nothing to install.

use std::path::Path;

use anyhow::{Result, bail};
use walrus::Module;

/// Parts of the names of functions that start a panic, or that only its message would call.
const PANICS: &[&str] = &[
    "core::panicking::",
    "unwrap_failed",
    "expect_failed",
    "slice_index_fail",
    "slice_error_fail",
    "raw_vec::handle_error",
    "core::fmt::Debug",
];

/// A panic in wasm prints nothing and ends in a trap. Trapping at once drops the code that words its message.
fn trap_on_panic(module: &mut Module) {
    let is_panic = |name: &str| {
        let name = format!("{:#}", rustc_demangle::demangle(name));
        PANICS.iter().any(|part| name.contains(part))
    };
    for function in module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(is_panic)) {
        let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { bail!("usage: xtask WASM FOLDER") };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trap_on_panic(output.wasm_mut());
    output.emit(Path::new(folder))
}
