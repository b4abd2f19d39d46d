//! Moves constants to the parts that use them. A part writes its own into memory when it is instantiated, and in the main
//! module they become zeros.
//!
//! A constant moves if the main module cannot reach it. Only the linker's relocations tell that, and they are stale by the
//! time that the module is split. So the addresses are listed in a file when it is bound. A text between `/*part NAME*/`
//! and `/*end*/`, such as a shader, moves although the main module points to it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ops::Range;

use anyhow::{Context, Result};
use walrus::ir::Value;
use walrus::{ConstExpr, Data, DataKind, Module};

use crate::links::{Links, Span};
use crate::split::part_of;

/// A part's constants are written in runs, which bridge gaps up to so many bytes. Writing a constant again changes nothing.
const WIDEST_GAP: usize = 8;

/// The file that goes with a bound module.
pub fn list_of(wasm: &str) -> String {
    format!("{wasm}.constants")
}

/// A line for each part: its name, and the address of each byte of the constants that it uses and the main module does not.
pub fn list(links: &Links, panics: &[Span]) -> Result<String> {
    let mut roots: BTreeMap<Option<&str>, Vec<Span>> = BTreeMap::new();
    for (name, span) in &links.exports {
        roots.entry(part_of(name)).or_default().push(span.clone());
    }
    let main = roots.remove(&None).unwrap_or_default();
    let stops: Vec<Span> = roots.values().flatten().chain(panics).cloned().collect();
    let (kept, mut lines) = (links.constant_addresses(links.reached(main, &stops)), String::new());
    for (name, entries) in roots {
        lines += name.unwrap_or_default();
        for address in links.constant_addresses(links.reached(entries, &stops)).difference(&kept) {
            write!(lines, " {address}")?;
        }
        lines.push('\n');
    }
    Ok(lines)
}

fn address(data: &Data) -> Option<usize> {
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind else { return None };
    usize::try_from(address).ok()
}

/// The addresses of the texts that are marked for a part.
fn marked(data: &Data, name: &str) -> Result<Vec<Range<usize>>> {
    let (opening, closing, mut texts, mut end) = (format!("/*part {name}*/"), "/*end*/", Vec::new(), 0);
    let find = |text: &str, from: usize| {
        data.value[from..].windows(text.len()).position(|window| window == text.as_bytes()).map(|offset| from + offset)
    };
    while let Some((start, base)) = find(&opening, end).zip(address(data)) {
        end = find(closing, start).context("a part's text has no end")? + closing.len();
        texts.push(base + start..base + end);
    }
    Ok(texts)
}

/// Gives a part its constants out of the main module, and returns their addresses.
pub fn give(main: &Module, part: &mut Module, name: &str, list: &str) -> Result<BTreeSet<usize>> {
    let line = list.lines().find(|line| line.split(' ').next() == Some(name)).context("a part is not in the list")?;
    let mut own = line.split(' ').skip(1).map(str::parse).collect::<Result<BTreeSet<usize>, _>>()?;
    let memory = part.get_memory_id()?;
    for (data, base) in main.data.iter().filter_map(|data| Some((data, address(data)?))) {
        own.extend(marked(data, name)?.into_iter().flatten());
        let filled = own.range(base..base + data.value.len()).filter(|&address| data.value[address - base] != 0);
        for run in filled.copied().collect::<Vec<_>>().chunk_by(|one, next| next - one <= WIDEST_GAP) {
            let offset = ConstExpr::Value(Value::I32(i32::try_from(run[0])?));
            let bytes = data.value[run[0] - base..=run[run.len() - 1] - base].to_vec();
            let segment = part.data.add(DataKind::Active { memory, offset }, bytes);
            part.memories.get_mut(memory).data_segments.insert(segment);
        }
    }
    Ok(own)
}

pub fn blank(main: &mut Module, moved: &BTreeSet<usize>) {
    for (id, base) in main.data.iter().filter_map(|data| Some((data.id(), address(data)?))).collect::<Vec<_>>() {
        let bytes = &mut main.data.get_mut(id).value;
        for address in moved.range(base..base + bytes.len()) {
            bytes[address - base] = 0;
        }
    }
}
