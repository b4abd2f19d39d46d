//! Drops the code and data that only a panic's message needs.
//!
//! A panic in wasm prints nothing and ends in a trap, yet the linker keeps all that words its message: formatters, and
//! their tables of Unicode and of powers of ten. So references are followed from the exports, but never into a panic.
//! Whatever is not reached is filled with zeros. In a function that means a trap, and `wasm-opt` drops zeros from data.

use wasmparser::SymbolInfo;

use crate::links::{Links, Span};

/// Parts of the names of functions that start a panic.
const PANICS: &[&str] = &[
    "::panicking::",
    "unwrap_failed",
    "expect_failed",
    "slice_index_fail",
    "slice_error_fail",
    "raw_vec::handle_error",
];
/// In the `view` build only a panic's message uses `{:?}`, so that traps too. The readers of files word errors with it.
const DEBUG: &str = "::fmt::Debug";

pub fn panics(links: &Links, feature: &str) -> Vec<Span> {
    let is_panic = |symbol: &&SymbolInfo| {
        let SymbolInfo::Func { name: Some(name), .. } = symbol else { return false };
        let name = format!("{:#}", rustc_demangle::demangle(name));
        PANICS.iter().any(|part| name.contains(part)) || (feature == "view" && name.contains(DEBUG))
    };
    links.symbols.iter().filter(is_panic).filter_map(|symbol| links.span(symbol)).collect()
}

pub fn prune(wasm: &[u8], links: &Links, panics: &[Span]) -> Vec<u8> {
    let mut pruned = wasm.to_vec();
    for symbol in &links.symbols {
        let Some(span) = links.span(symbol).filter(|span| !span.is_empty()) else { continue };
        // A function keeps its last byte, which ends it.
        let end = span.end - usize::from(matches!(symbol, SymbolInfo::Func { .. }));
        pruned[span.start..end].fill(0);
    }
    // Texts may share their bytes, so what is needed is put back last.
    for (start, end) in links.reached(links.exports.iter().map(|(_, span)| span.clone()).collect(), panics) {
        pruned[start..end].copy_from_slice(&wasm[start..end]);
    }
    pruned
}
