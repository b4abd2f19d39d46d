//! Drops the code and data that only a panic's message needs.
//!
//! A panic in wasm prints nothing and ends in a trap, yet the linker keeps all that words its message: formatters, and
//! their tables of Unicode and of powers of ten. So the linker is asked to leave its relocations in the file, which list
//! every reference from one function or constant to another. They are followed from the exports, but never into a panic.
//! Whatever is not reached is filled with zeros. In a function that means a trap, and `wasm-opt` drops zeros from data.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocSectionReader, RelocationType, SymbolInfo, TypeRef,
};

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

/// Where the bytes of a function or a constant lie in the file.
type Part = Range<usize>;

/// What the linker has said of a module.
#[derive(Default)]
struct Links<'a> {
    /// An imported function has no bytes.
    functions: Vec<Part>,
    segments: Vec<Part>,
    exports: Vec<u32>,
    symbols: Vec<SymbolInfo<'a>>,
    /// The symbol that is referred to at each place in the file.
    references: BTreeMap<usize, usize>,
}

impl<'a> Links<'a> {
    fn read(wasm: &'a [u8]) -> Result<Self> {
        let (mut links, mut section_starts) = (Self::default(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        links.functions.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(0..0));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        links.exports.extend((export.kind == ExternalKind::Func).then_some(export.index));
                    }
                }
                Payload::StartSection { func, .. } => links.exports.push(func),
                Payload::CodeSectionEntry(body) => links.functions.push(body.range()),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        links.segments.push(segment.range.end - segment.data.len()..segment.range.end);
                    }
                }
                Payload::CustomSection(section) => links.read_custom(section.as_known(), &section_starts)?,
                _ => {}
            }
        }
        ensure!(!links.references.is_empty(), "the wasm was linked without --emit-relocs");
        Ok(links)
    }

    fn read_custom(&mut self, section: KnownCustom<'a>, section_starts: &[usize]) -> Result<()> {
        match section {
            KnownCustom::Reloc(relocations) => self.read_references(&relocations, section_starts)?,
            KnownCustom::Linking(subsections) => {
                for subsection in subsections {
                    if let Linking::SymbolTable(symbols) = subsection? {
                        self.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn read_references(&mut self, relocations: &RelocSectionReader, section_starts: &[usize]) -> Result<()> {
        let start = section_starts[relocations.section_index() as usize];
        for entry in relocations.entries() {
            let entry = entry?;
            // This one kind names a type, and not a symbol.
            if entry.ty != RelocationType::TypeIndexLeb {
                self.references.insert(start + entry.offset as usize, entry.index as usize);
            }
        }
        Ok(())
    }

    fn part(&self, symbol: &SymbolInfo) -> Option<Part> {
        match symbol {
            SymbolInfo::Func { index, .. } => self.functions.get(*index as usize).cloned(),
            SymbolInfo::Data { symbol: Some(data), .. } => {
                let start = self.segments.get(data.index as usize)?.start + data.offset as usize;
                Some(start..start + data.size as usize)
            }
            _ => None,
        }
    }

    /// The start and end of every part that can be reached without a panic.
    fn needed(&self, is_panic: impl Fn(&SymbolInfo) -> bool) -> BTreeSet<(usize, usize)> {
        let mut needed = BTreeSet::new();
        let mut waiting: Vec<Part> = self.exports.iter().map(|&index| self.functions[index as usize].clone()).collect();
        while let Some(part) = waiting.pop() {
            if needed.insert((part.start, part.end)) {
                let symbols = self.references.range(part).map(|(_, &symbol)| &self.symbols[symbol]);
                waiting.extend(symbols.filter(|symbol| !is_panic(symbol)).filter_map(|symbol| self.part(symbol)));
            }
        }
        needed
    }
}

pub fn prune(wasm: &[u8], feature: &str) -> Result<Vec<u8>> {
    let is_panic = |symbol: &SymbolInfo| {
        let SymbolInfo::Func { name: Some(name), .. } = symbol else { return false };
        let name = format!("{:#}", rustc_demangle::demangle(name));
        PANICS.iter().any(|part| name.contains(part)) || (feature == "view" && name.contains(DEBUG))
    };
    let (links, mut pruned) = (Links::read(wasm)?, wasm.to_vec());
    for symbol in &links.symbols {
        let Some(part) = links.part(symbol).filter(|part| !part.is_empty()) else { continue };
        // A function keeps its last byte, which ends it.
        let end = part.end - usize::from(matches!(symbol, SymbolInfo::Func { .. }));
        pruned[part.start..end].fill(0);
    }
    // Texts may share their bytes, so what is needed is put back last.
    for (start, end) in links.needed(is_panic) {
        pruned[start..end].copy_from_slice(&wasm[start..end]);
    }
    Ok(pruned)
}
