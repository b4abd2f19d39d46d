//! Writes the shaders as the wasm holds them: without comments or spare spaces and zeros, and with short names.
//!
//! Every name that some shader declares gets a short one, the same in all files, since they are compiled together.
//! That takes a seventh off their gzipped size.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, io};

const TYPES: &str = "void bool int uint float vec2 vec3 vec4 ivec2 uvec3 mat2 mat3 mat4 struct Surface Theme Ground";
/// The renderer finds these by name, as it does the samplers.
const KEPT: [&str; 2] = ["main", "draw"];

fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || letter == '.'
}

/// Names and numbers whole, and every other letter alone. A dot belongs to a number, but not to a name.
fn tokens(line: &str) -> Vec<&str> {
    let (mut rest, mut tokens) = (line.split("//").next().unwrap_or_default().trim(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let goes_on = |letter: char| is_word(letter) && (letter != '.' || first.is_ascii_digit());
        let length = rest.find(|letter| !goes_on(letter)).unwrap_or(rest.len()).max(first.len_utf8());
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// A short name for each that is declared, the shortest for the commonest.
fn short_names<'a>(all: &[&'a str]) -> BTreeMap<&'a str, String> {
    let (mut declared, mut functions, mut called) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for &[before, name, after] in all.array_windows() {
        let follows_type = TYPES.split(' ').any(|kind| kind == before);
        if follows_type || (before, after) == (",", "=") {
            declared.insert(name);
        }
        if after == "(" {
            if follows_type { &mut functions } else { &mut called }.insert(name);
        }
    }
    // A variable may share its name with one of GLSL's functions, or with a swizzle.
    let is_built_in = |name: &str| called.contains(name) && !functions.contains(name) || name.len() <= 2;
    let is_swizzle = |name: &str| ["xyzw", "rgba"].iter().any(|set| name.chars().all(|letter| set.contains(letter)));
    let mut names: Vec<&str> =
        declared.into_iter().filter(|name| !is_built_in(name) && !is_swizzle(name) && !KEPT.contains(name)).collect();
    names.sort_by_cached_key(|name| std::cmp::Reverse(all.iter().filter(|token| *token == name).count()));
    let pairs = ('A'..='Z').flat_map(|first| ('a'..='z').map(move |second| format!("{first}{second}")));
    let unused = ('A'..='Z').map(String::from).chain(pairs).filter(|short| !all.contains(&short.as_str()));
    names.into_iter().zip(unused).collect()
}

/// 1.0 is written "1.", and 0.5 ".5".
fn short_number(token: &str) -> &str {
    let fraction = token.strip_prefix('0').filter(|rest| rest.starts_with('.') && *rest != ".0");
    fraction.or(token.strip_suffix('0').filter(|rest| rest.ends_with('.'))).unwrap_or(token)
}

fn shortened(source: &str, names: &BTreeMap<&str, String>) -> String {
    let mut text = String::new();
    for line in source.lines() {
        // Such a comment marks a part of the wasm: see xtask/src/constants.rs.
        if line.starts_with("/*") {
            text += line;
            continue;
        }
        // A directive needs a line of its own.
        let edge = if line.starts_with('#') { "\n" } else { "" };
        text += edge;
        let mut unread = line;
        for token in tokens(line) {
            let (gap, rest) = unread.split_once(token).unwrap_or_default();
            let short = names.get(token).map_or_else(|| short_number(token), String::as_str);
            let joins = |set: fn(char) -> bool| text.ends_with(set) && short.starts_with(set);
            let is_apart = !gap.is_empty() || unread.len() == line.len();
            if is_apart && (joins(is_word) || joins(|letter| "+-".contains(letter))) {
                text.push(' ');
            }
            text += short;
            unread = rest;
        }
        text += edge;
    }
    text
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_VIEW").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=shaders");
    let mut sources = BTreeMap::new();
    for file in fs::read_dir("shaders")? {
        let file = file?;
        sources.insert(file.file_name(), fs::read_to_string(file.path())?);
    }
    let all: Vec<&str> = sources.values().flat_map(|source| source.lines()).flat_map(tokens).collect();
    let (names, folder) = (short_names(&all), std::path::PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()));
    sources.iter().try_for_each(|(name, source)| fs::write(folder.join(name), shortened(source, &names)))
}
