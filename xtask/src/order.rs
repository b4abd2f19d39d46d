//! Puts like functions together, since gzip finds a repeat only within 32 kB. That saves 2 % of a wasm file.
//!
//! Two functions are alike if they share runs of bytes, and a run counts for less the more functions have it. Starting from
//! the largest, the next is always the one that has most in common, for its size, with those that were placed lately.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Result;
use walrus::Module;

const RUN_BYTES: usize = 6;
/// What a placed function has in common with the others counts half after this many more bytes.
const HALVING_BYTES: f64 = 12_000.0;
/// Added to each function's count of runs, so that the tiniest do not always win.
const LEAST_RUNS: usize = 20;

/// Positions in `bodies`, in the order in which they compress best.
fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> = bodies.iter().map(|body| body.windows(RUN_BYTES).collect()).collect();
    let mut holders: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
    for (function, own) in runs.iter().enumerate() {
        own.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    let (mut order, mut shared) = (Vec::new(), vec![0.0; bodies.len()]);
    let mut waiting: BTreeSet<usize> = (0..bodies.len()).collect();
    let mut next = waiting.iter().copied().max_by_key(|&function| bodies[function].len());
    while let Some(placed) = next {
        order.push(placed);
        waiting.remove(&placed);
        shared.iter_mut().for_each(|shared| *shared /= 1.0 + bodies[placed].len() as f64 / HALVING_BYTES);
        for others in runs[placed].iter().map(|run| &holders[run]) {
            others.iter().for_each(|&other| shared[other] += 1.0 / others.len() as f64);
        }
        let likeness = |function: usize| shared[function] / (runs[function].len() + LEAST_RUNS) as f64;
        next = waiting.iter().copied().max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)));
    }
    order
}

/// Names each function by its place in that order, for `wasm-opt` to sort them by.
pub fn number(from: &str, to: &str) -> Result<()> {
    let wasm = fs::read(from)?;
    let mut module = Module::from_buffer(&wasm)?;
    let (ids, mut bodies): (Vec<_>, _) = (module.funcs.iter_local().map(|(id, _)| id).collect(), Vec::new());
    for payload in wasmparser::Parser::new(0).parse_all(&wasm) {
        if let wasmparser::Payload::CodeSectionEntry(body) = payload? {
            bodies.push(&wasm[body.range()]);
        }
    }
    for (place, function) in alike_together(&bodies).into_iter().enumerate() {
        module.funcs.get_mut(ids[function]).name = Some(format!("{place:05}"));
    }
    module.emit_wasm_file(to)
}
