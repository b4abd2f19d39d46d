//! What refers to what in a module. The linker is asked to leave its relocations in the file, which list every reference from
//! one function or constant to another.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{
    DataKind, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload, RelocSectionReader, RelocationType,
    SymbolInfo, TypeRef,
};

/// Where the bytes of a function or a constant lie in the file.
pub type Span = Range<usize>;

/// What the linker has said of a module.
#[derive(Default)]
pub struct Links<'a> {
    /// An imported function has no bytes.
    functions: Vec<Span>,
    segments: Vec<Span>,
    /// The address in memory of the first segment, which holds the constants.
    constants_address: usize,
    pub exports: Vec<(&'a str, Span)>,
    pub symbols: Vec<SymbolInfo<'a>>,
    /// The symbol that is referred to at each place in the file.
    references: BTreeMap<usize, usize>,
}

impl<'a> Links<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let (mut links, mut section_starts, mut exports_by_index) = (Self::default(), Vec::new(), Vec::new());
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
                        exports_by_index
                            .extend((export.kind == ExternalKind::Func).then_some((export.name, export.index)));
                    }
                }
                Payload::StartSection { func, .. } => exports_by_index.push(("", func)),
                Payload::CodeSectionEntry(body) => links.functions.push(body.range()),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        if let (DataKind::Active { offset_expr, .. }, []) = (&segment.kind, &links.segments[..])
                            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
                        {
                            links.constants_address = usize::try_from(value)?;
                        }
                        links.segments.push(segment.range.end - segment.data.len()..segment.range.end);
                    }
                }
                Payload::CustomSection(section) => links.read_custom(section.as_known(), &section_starts)?,
                _ => {}
            }
        }
        ensure!(!links.references.is_empty(), "the wasm was linked without --emit-relocs");
        let span = |(name, index): (&'a str, u32)| (name, links.functions[index as usize].clone());
        links.exports = exports_by_index.into_iter().map(span).collect();
        Ok(links)
    }

    fn read_custom(&mut self, section: KnownCustom<'a>, section_starts: &[usize]) -> Result<()> {
        match section {
            KnownCustom::Reloc(relocations) => self.read_references(&relocations, section_starts)?,
            KnownCustom::Linking(subsections) => {
                for subsection in subsections {
                    match subsection? {
                        Linking::SymbolTable(symbols) => {
                            self.symbols = symbols.into_iter().collect::<Result<_, _>>()?
                        }
                        Linking::SegmentInfo(segments) => {
                            let first = segments.into_iter().next().transpose()?;
                            ensure!(
                                first.is_some_and(|first| first.name == ".rodata"),
                                "the constants do not come first"
                            );
                        }
                        _ => {}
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

    pub fn span(&self, symbol: &SymbolInfo) -> Option<Span> {
        match symbol {
            SymbolInfo::Func { index, .. } => self.functions.get(*index as usize).cloned(),
            SymbolInfo::Data { symbol: Some(data), .. } => {
                let start = self.segments.get(data.index as usize)?.start + data.offset as usize;
                Some(start..start + data.size as usize)
            }
            _ => None,
        }
    }

    /// The start and end of all that can be reached from some functions, without entering any that `stops` holds.
    pub fn reached(&self, mut waiting: Vec<Span>, stops: &[Span]) -> BTreeSet<(usize, usize)> {
        let mut reached = BTreeSet::new();
        while let Some(span) = waiting.pop() {
            if reached.insert((span.start, span.end)) {
                let next = self.references.range(span).filter_map(|(_, &symbol)| self.span(&self.symbols[symbol]));
                waiting.extend(next.filter(|next| !stops.contains(next)));
            }
        }
        reached
    }

    /// The address in memory of each byte of the constants among some spans.
    pub fn constant_addresses(&self, spans: BTreeSet<(usize, usize)>) -> BTreeSet<usize> {
        let constants = &self.segments[0];
        let bytes =
            spans.into_iter().filter(|(start, _)| constants.contains(start)).flat_map(|(start, end)| start..end);
        bytes.map(|byte| byte - constants.start + self.constants_address).collect()
    }
}
