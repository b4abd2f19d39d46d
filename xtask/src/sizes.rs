//! Where a wasm file's bytes come from. It must still have its names.

use std::collections::BTreeMap;

use anyhow::Result;
use walrus::Module;

use crate::split::ENTRY_PREFIX;

/// The folder of `src/` that a function's name first mentions, or else "libraries".
fn folder(function: &str) -> &str {
    // Newer Rusts write a hash after the crate's name.
    function.split_once("hexplanet").and_then(|(_, rest)| rest.split("::").nth(1)).unwrap_or("libraries")
}

/// Prints a line for each folder: its name and its bytes. Code that was inlined counts for its caller.
pub fn print(wasm: &str) -> Result<()> {
    let module = Module::from_file(wasm)?;
    let mut sizes = BTreeMap::new();
    for (id, function) in module.funcs.iter_local() {
        let name = module.funcs.get(id).name.as_deref().unwrap_or_default();
        // The exports have the names that JavaScript knows them by.
        let owner = match module.exports.get_exported_func(id) {
            _ if name.starts_with(ENTRY_PREFIX) => "generate",
            Some(_) if !name.contains("::") => "wasm",
            _ => folder(name),
        };
        *sizes.entry(owner).or_default() += function.original_range.as_ref().map_or(0, |range| range.len());
    }
    sizes.insert("data", module.data.iter().map(|data| data.value.len()).sum::<usize>());
    sizes.iter().filter(|(_, bytes)| **bytes > 0).for_each(|(name, bytes)| println!("{name} {bytes}"));
    Ok(())
}
