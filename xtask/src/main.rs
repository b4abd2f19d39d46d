//! The steps of `tools/build.ts` that rewrite wasm.

mod bind;
mod constants;
mod links;
mod order;
mod prune;
mod sizes;
mod split;

use anyhow::{Result, bail};

const USAGE: &str = "usage: xtask bind WASM FOLDER FEATURE | split WASM FOLDER | sizes WASM | order FROM TO";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", wasm, folder, feature] => bind::bind(wasm, folder, feature),
        ["split", wasm, folder] => split::split(wasm, folder),
        ["sizes", wasm] => sizes::print(wasm),
        ["order", from, to] => order::number(from, to),
        _ => bail!(USAGE),
    }
}
