//! The JavaScript bindings of a wasm build, and the trimming that goes with them.
//!
//! Calling the library keeps its version matched to the crate's through `Cargo.lock`, with nothing to install.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Export, ExportItem, Module};

use crate::constants;
use crate::links::Links;
use crate::prune::{panics, prune};
use crate::split::ENTRY_PREFIX;

/// What the linker left for [`prune`]. It goes stale as soon as the module is rewritten.
const LINKER_SECTIONS: [&str; 3] = ["linking", "reloc.CODE", "reloc.DATA"];

/// Blanks the file, line and column kept for each panic. Nothing reads them now, and they name the builder's folders.
fn blank_locations(module: &mut Module) {
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else { continue };
        let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| data.value[at + byte])) as usize;
        let location = |at: usize| {
            let start = word(at).checked_sub(base as usize)?;
            let file = start..start + word(at + 4);
            data.value.get(file.start..=file.end).filter(|path| path.len() < 300 && path.ends_with(b".rs\0"))?;
            Some([at..at + 16, file])
        };
        let blanks: Vec<_> =
            (0..data.value.len().saturating_sub(15)).step_by(4).filter_map(location).flatten().collect();
        blanks.into_iter().for_each(|range| data.value[range].fill(0));
    }
}

/// Numbers the imports, whose names hold hashes that do not compress. Returns the old names, in order.
fn shorten_imports(module: &mut Module) -> Vec<String> {
    let imports = module.imports.iter_mut().enumerate();
    imports.map(|(index, import)| std::mem::replace(&mut import.name, format!("i{index}"))).collect()
}

/// The same for the functions that only the bindings call. Returns each old name with its new one.
fn shorten_exports(module: &mut Module) -> Vec<(String, String)> {
    let is_bound = |export: &&mut Export| {
        matches!(export.item, ExportItem::Function(_))
            && ![ENTRY_PREFIX, "__"].iter().any(|prefix| export.name.starts_with(prefix))
    };
    let exports = module.exports.iter_mut().filter(is_bound).enumerate();
    exports
        .map(|(index, export)| (std::mem::replace(&mut export.name, format!("x{index}")), format!("x{index}")))
        .collect()
}

pub fn bind(wasm: &str, folder: &str, feature: &str) -> Result<()> {
    let linked = fs::read(wasm)?;
    let links = Links::read(&linked)?;
    let panics = panics(&links, feature);
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_bytes("hexplanet", prune(&linked, &links, &panics))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    for section in LINKER_SECTIONS {
        output.wasm_mut().customs.remove_raw(section);
    }
    blank_locations(output.wasm_mut());
    let old_names = shorten_imports(output.wasm_mut());
    let exports = shorten_exports(output.wasm_mut());
    output.emit(folder)?;
    fs::write(constants::list_of(&format!("{folder}/hexplanet_bg.wasm")), constants::list(&links, &panics)?)?;

    let bindings = Path::new(folder).join("hexplanet.js");
    let rename =
        |text: String, (index, name): (usize, &String)| text.replace(&format!("{name}:"), &format!("i{index}:"));
    let text = old_names.iter().enumerate().fold(fs::read_to_string(&bindings)?, rename);
    let text =
        exports.iter().fold(text, |text, (old, new)| text.replace(&format!("wasm.{old}("), &format!("wasm.{new}(")));
    // Nothing uses `Symbol.dispose`, and setting it keeps a bundler from dropping the classes that a worker never calls.
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with("if (Symbol.dispose)")).collect();
    Ok(fs::write(&bindings, lines.join("\n"))?)
}
