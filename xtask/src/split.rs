//! Cuts parts out of the wasm build, into files that are fetched only when they are needed: each generator version,
//! the dive, and the extras, which are all else that a plain planet can be made and shown without.
//!
//! Rust links everything into one module, and separate builds would each carry the allocator, the grid and the settings.
//! So the one module is split. A part is entered through a few functions, marked with [`ENTRY_PREFIX`]. The main module
//! keeps all that can be reached without passing through them, and each of them becomes a call through a new, empty slot
//! of its function table. The part's file holds the rest of what they reach, short of another part's entries. It imports
//! the main module's memory, table and shared functions, and fills those slots when it is instantiated.
//! Its constants go with it: see `constants.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, ElementItems, ElementKind, Export, ExportItem, FunctionId, FunctionKind, GlobalKind, ImportKind,
    ImportedFunction, Module,
};

use crate::constants;

/// The name of the main module among a part's imports.
const MAIN: &str = "main";
/// A way into a part is exported as this, the part's name and its own: `part_v1_advance`.
/// Unlike a symbol's name, that is the same under every Rust.
pub const ENTRY_PREFIX: &str = "part_";

/// Functions are known by their position, which is the same each time that one file is parsed.
type Functions = BTreeSet<usize>;

/// The part that an export is a way into, if it is one.
pub fn part_of(export: &str) -> Option<&str> {
    Some(export.strip_prefix(ENTRY_PREFIX)?.split_once('_')?.0)
}

/// Removes the entries from a module's exports, and returns them by part.
fn take_entries(module: &mut Module) -> BTreeMap<String, Vec<FunctionId>> {
    let entry = |export: &Export| {
        let name = part_of(&export.name)?;
        let ExportItem::Function(function) = export.item else { return None };
        Some((export.id(), name.to_string(), function))
    };
    let mut parts: BTreeMap<String, Vec<FunctionId>> = BTreeMap::new();
    for (export, name, function) in module.exports.iter().filter_map(entry).collect::<Vec<_>>() {
        module.exports.delete(export);
        parts.entry(name).or_default().push(function);
    }
    parts
}

struct Callees(Vec<FunctionId>);

impl Visitor<'_> for Callees {
    fn visit_function_id(&mut self, function: &FunctionId) {
        self.0.push(*function);
    }
}

/// The functions that can be reached from some, without entering any that `stops` holds.
fn reachable(module: &Module, from: Vec<FunctionId>, stops: &Functions) -> Functions {
    let (mut found, mut waiting) = (Functions::new(), Callees(from));
    while let Some(id) = waiting.0.pop() {
        if stops.contains(&id.index()) || !found.insert(id.index()) {
            continue;
        }
        if let FunctionKind::Local(function) = &module.funcs.get(id).kind {
            dfs_in_order(&mut waiting, function, function.entry_block());
        }
    }
    found
}

/// What JavaScript can call, and what Rust can call through a pointer.
fn roots(module: &Module) -> Vec<FunctionId> {
    let exported = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(id) => Some(id),
        _ => None,
    });
    let in_tables = module.elements.iter().flat_map(|element| match &element.items {
        ElementItems::Functions(ids) => ids.clone(),
        ElementItems::Expressions(_, items) => {
            items.iter().filter_map(|item| if let ConstExpr::RefFunc(id) = item { Some(*id) } else { None }).collect()
        }
    });
    exported.chain(in_tables).chain(module.start).collect()
}

/// The name under which the main module exports something. It is given one if it has none.
fn exported_name(main: &mut Module, item: ExportItem) -> String {
    let same = |other: ExportItem| match (item, other) {
        (ExportItem::Function(a), ExportItem::Function(b)) => a == b,
        (ExportItem::Memory(a), ExportItem::Memory(b)) => a == b,
        (ExportItem::Table(a), ExportItem::Table(b)) => a == b,
        (ExportItem::Global(a), ExportItem::Global(b)) => a == b,
        _ => false,
    };
    if let Some(export) = main.exports.iter().find(|export| same(export.item)) {
        return export.name.clone();
    }
    let name = format!("e{}", main.exports.iter().count());
    main.exports.add(&name, item);
    name
}

/// Turns a second copy of the module into one part's file, and leaves a forwarding call for each entry in `main`.
fn cut_out(main: &mut Module, part: &mut Module, entries: &[FunctionId], kept: &Functions) -> Result<()> {
    let own_ids: Vec<FunctionId> = part.funcs.iter().map(|function| function.id()).collect();
    let own_entries: Vec<FunctionId> = entries.iter().map(|entry| own_ids[entry.index()]).collect();
    part.start = None;
    part.exports = Default::default();
    part.imports = Default::default();
    part.data = Default::default();
    part.elements = Default::default();

    let moved = reachable(part, own_entries.clone(), kept);
    share_functions(main, part, &moved, kept);
    let first_slot = add_slots(main, entries)?;
    share_state(main, part);

    let table = part.tables.main_function_table()?.context("there is no table of functions")?;
    let offset = ConstExpr::Value(Value::I32(first_slot));
    let slots = part.elements.add(ElementKind::Active { table, offset }, ElementItems::Functions(own_entries));
    part.tables.get_mut(table).elem_segments.insert(slots);
    // Tools that measure memory look for it among an instance's exports.
    part.exports.add("memory", part.get_memory_id()?);
    walrus::passes::gc::run(part);
    Ok(())
}

/// Makes an import of each function that the part calls, and that stays in the main module or comes from JavaScript.
fn share_functions(main: &mut Module, part: &mut Module, moved: &Functions, kept: &Functions) {
    let mut called = Callees(Vec::new());
    for (_, function) in part.funcs.iter_local().filter(|(id, _)| moved.contains(&id.index())) {
        dfs_in_order(&mut called, function, function.entry_block());
    }
    let main_ids: Vec<FunctionId> = main.funcs.iter().map(|function| function.id()).collect();
    for id in called.0.into_iter().collect::<BTreeSet<_>>() {
        let function = part.funcs.get_mut(id);
        if kept.contains(&id.index()) || matches!(function.kind, FunctionKind::Import(_)) {
            let name = exported_name(main, main_ids[id.index()].into());
            let import = part.imports.add(MAIN, &name, ImportKind::Function(id));
            function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
        }
    }
}

/// Makes imports of the part's memory, tables and globals.
fn share_state(main: &mut Module, part: &mut Module) {
    let memories: Vec<_> = main.memories.iter().map(|memory| memory.id()).collect();
    for (own, shared) in part.memories.iter_mut().zip(memories) {
        own.data_segments.clear();
        own.import = Some(part.imports.add(MAIN, &exported_name(main, shared.into()), own.id()));
    }
    let tables: Vec<_> = main.tables.iter().map(|table| table.id()).collect();
    for (own, shared) in part.tables.iter_mut().zip(tables) {
        own.elem_segments.clear();
        // Other parts add slots too.
        own.maximum = None;
        own.import = Some(part.imports.add(MAIN, &exported_name(main, shared.into()), own.id()));
    }
    let ids = |module: &Module| module.globals.iter().map(|global| global.id()).collect::<Vec<_>>();
    for (own, shared) in ids(part).into_iter().zip(ids(main)) {
        let import = part.imports.add(MAIN, &exported_name(main, shared.into()), own);
        part.globals.get_mut(own).kind = GlobalKind::Import(import);
    }
}

/// Adds a slot to the table for each entry, whose body then calls that slot. Returns the first.
fn add_slots(main: &mut Module, entries: &[FunctionId]) -> Result<i32> {
    let table = main.tables.get_mut(main.tables.main_function_table()?.context("there is no table of functions")?);
    let first_slot = i32::try_from(table.initial)?;
    table.initial += entries.len() as u64;
    table.maximum = table.maximum.map(|_| table.initial);
    for (slot, &entry) in (first_slot..).zip(entries) {
        let function = main.funcs.get_mut(entry).kind.unwrap_local_mut();
        let (arguments, signature) = (function.args.clone(), function.ty());
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        for argument in arguments {
            body.local_get(argument);
        }
        body.i32_const(slot).call_indirect(signature, table.id());
    }
    Ok(first_slot)
}

/// Writes `main.wasm`, and `v1.wasm` and so on, into a folder.
pub fn split(wasm: &str, folder: &str) -> Result<()> {
    let mut main = Module::from_file(wasm)?;
    let parts = take_entries(&mut main);
    ensure!(!parts.is_empty(), "{wasm} exports no function whose name starts with {ENTRY_PREFIX}");

    let kept = reachable(&main, roots(&main), &parts.values().flatten().map(|id| id.index()).collect());
    let (list, mut moved) = (std::fs::read_to_string(constants::list_of(wasm))?, BTreeSet::new());
    for (name, entries) in &parts {
        let mut part = Module::from_file(wasm)?;
        let others = parts.iter().filter(|(other, _)| *other != name).flat_map(|(_, entries)| entries);
        cut_out(&mut main, &mut part, entries, &others.map(|id| id.index()).chain(kept.clone()).collect())?;
        moved.extend(constants::give(&main, &mut part, name, &list)?);
        part.emit_wasm_file(Path::new(folder).join(format!("{name}.wasm")))?;
    }
    constants::blank(&mut main, &moved);
    walrus::passes::gc::run(&mut main);
    main.emit_wasm_file(Path::new(folder).join("main.wasm"))
}
