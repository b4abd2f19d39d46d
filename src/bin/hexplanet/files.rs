//! Reading files, naming them, and writing them safely.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use hexplanet::{Export, Recipe, check_size_within};

use crate::interrupt::temporary_files;
use crate::{Failure, Result};

/// Longer endings come before those that they end in.
const ENDINGS: [(&str, Export); 14] = [
    ("world.json", Export::World),
    (".json", Export::Json),
    (".csv", Export::Csv),
    ("rivers.geojson", Export::Rivers),
    (".geojson", Export::Geojson),
    (".glb", Export::Glb),
    (".svg", Export::Svg),
    ("height.png", Export::Heightmap),
    ("heights.png", Export::Heightmap),
    ("heightmap.png", Export::Heightmap),
    (".png", Export::Png),
    (".r16", Export::R16),
    (".raw", Export::R16),
    (".zip", Export::Terrain),
];
/// For a whole planet, such a name means only what its last part says.
const REGION_ENDINGS: [(&str, Export); 3] =
    [("-sidecar.json", Export::Sidecar), ("-key.csv", Export::Key), ("-mask.png", Export::Mask)];
/// So do these for version 1, which has no places.
const PLACE_ENDINGS: [(&str, Export); 4] = [
    ("atlas.svg", Export::Atlas),
    ("atlas.png", Export::AtlasPng),
    ("places.geojson", Export::Places),
    ("gazetteer.csv", Export::Gazetteer),
];
/// Bytes of a seed that a file's name keeps.
const LONGEST_NAME: usize = 100;

pub fn format_of(path: &str, recipe: Option<&Recipe>) -> Result<Export> {
    let of_regions = REGION_ENDINGS.iter().filter(|_| recipe.is_some_and(|recipe| recipe.region.is_some()));
    let of_places = PLACE_ENDINGS.iter().filter(|_| recipe.is_some_and(|recipe| recipe.settings.v > 1));
    let mut endings = of_regions.chain(of_places).chain(&ENDINGS);
    let found = endings.find(|(ending, _)| path.to_lowercase().ends_with(ending));
    let advice = "give --format, or end it in .json, .csv, .geojson, .glb, .svg, .png, .r16 or .zip";
    found
        .map(|&(_, format)| format)
        .ok_or_else(|| Failure::Input(format!("the name {path} does not tell the format: {advice}")))
}

/// A seed as part of a file's name: it cannot leave the folder, and no two seeds share one.
pub fn file_name(seed: &str) -> String {
    let safe = |(index, letter): (usize, char)| match letter {
        '-' if index > 0 => letter.to_string(),
        _ if letter.is_alphanumeric() || letter == '_' => letter.to_string(),
        _ => letter.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    let name: String = seed.chars().enumerate().map(safe).collect();
    if name.len() <= LONGEST_NAME && !name.is_empty() {
        return name;
    }
    format!(
        "{}~{:016x}",
        &name[..name.floor_char_boundary(LONGEST_NAME)],
        xxhash_rust::xxh64::xxh64(seed.as_bytes(), 0)
    )
}

/// Reads a file of at most `limit` bytes.
pub fn read<T>(path: &str, limit: u64, parse: impl FnOnce(&[u8]) -> hexplanet::Result<T>) -> Result<T> {
    let (unreadable, refused) = (
        |error| Failure::File(format!("cannot read {path}: {error}")),
        |error| Failure::Input(format!("{path}: {error}")),
    );
    let file = fs::File::open(path).map_err(unreadable)?;
    // A pipe has no size until it is read.
    check_size_within(file.metadata().map_err(unreadable)?.len().max(1), limit).map_err(refused)?;
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    parse(&bytes).map_err(refused)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// An output's name, in which placeholders such as `{seed}` may stand for parts of the file's name or its folder's.
pub struct Output<'a> {
    pattern: &'a str,
    placeholders: &'a [&'a str],
}

impl<'a> Output<'a> {
    /// Fails, before any long work, if the files have no folder to go in. Folders named by a placeholder are made later.
    pub fn new(pattern: &'a str, placeholders: &'a [&'a str]) -> Result<Self> {
        let is_fixed = |folder: &&Path| !placeholders.iter().any(|name| folder.to_string_lossy().contains(name));
        let fixed =
            Path::new(pattern).ancestors().skip(1).find(is_fixed).filter(|folder| !folder.as_os_str().is_empty());
        let fault = match fixed {
            Some(folder) if !folder.is_dir() => format!("there is no folder {}", folder.display()),
            _ if pattern != "-" && Path::new(pattern).is_dir() => "it is a folder".into(),
            _ => return Ok(Self { pattern, placeholders }),
        };
        Err(Failure::File(format!("cannot write {pattern}: {fault}")))
    }

    pub fn path(&self, names: &[&str]) -> String {
        let filled = self.placeholders.iter().zip(names);
        filled.fold(self.pattern.into(), |path, (placeholder, name)| path.replace(placeholder, name))
    }

    /// Writes the file in which the placeholders stand for `names`.
    pub fn write(&self, names: &[&str], bytes: &[u8]) -> Result {
        if self.pattern == "-" {
            return print(bytes);
        }
        let path = self.path(names);
        let written = fs::create_dir_all(folder_of(Path::new(&path))).and_then(|()| replace(Path::new(&path), bytes));
        written.map_err(|error| unwritten(&path, error))
    }
}

/// Writes a temporary file and then renames it, so that a failure leaves any old file as it was.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    // Through a symbolic link, it is the file linked to that is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut listed = temporary_files();
    let mut file =
        tempfile::Builder::new().prefix(".hexplanet").make_in(folder_of(&path), |name| fs::File::create_new(name))?;
    let temporary = file.path().to_owned();
    listed.push(temporary.clone());
    drop(listed);

    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    let mut listed = temporary_files();
    file.persist(&path)?;
    listed.retain(|other| *other != temporary);
    Ok(())
}

fn unwritten(path: &str, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ReaderLeft,
        _ => Failure::File(format!("cannot write {path}: {error}")),
    }
}

/// Writes to standard output. Only flushing shows whether the last of it arrived.
pub fn print(bytes: &[u8]) -> Result {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(|error| unwritten("to standard output", error))
}

/// Writes a line to standard error. The work goes on if nobody is listening.
pub fn say(line: impl std::fmt::Display) {
    writeln!(io::stderr(), "{line}").ok();
}
