//! Reading files, naming them, and writing them safely.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use hexplanet::{Format, LARGEST_FILE, check_file_size};

use crate::{Failure, Result};

/// Longer endings come before those that they end in.
const ENDINGS: [(&str, Format); 13] = [
    ("world.json", Format::World),
    (".json", Format::Json),
    (".csv", Format::Csv),
    ("rivers.geojson", Format::Rivers),
    (".geojson", Format::Geojson),
    (".glb", Format::Glb),
    (".svg", Format::Svg),
    ("height.png", Format::Heightmap),
    ("heights.png", Format::Heightmap),
    ("heightmap.png", Format::Heightmap),
    (".png", Format::Png),
    (".r16", Format::R16),
    (".raw", Format::R16),
];
/// Bytes of a seed that a file's name keeps.
const LONGEST_NAME: usize = 100;

pub fn format_of(path: &str) -> Result<Format> {
    let found = ENDINGS.iter().find(|(ending, _)| path.to_lowercase().ends_with(ending));
    let advice = "give --format, or end it in .json, .csv, .geojson, .glb, .svg, .png or .r16";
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

pub fn read<T>(path: &str, parse: impl FnOnce(&[u8]) -> hexplanet::Result<T>) -> Result<T> {
    let (unreadable, refused) = (
        |error| Failure::File(format!("cannot read {path}: {error}")),
        |error| Failure::Input(format!("{path}: {error}")),
    );
    let file = fs::File::open(path).map_err(unreadable)?;
    // A pipe has no size until it is read.
    check_file_size(file.metadata().map_err(unreadable)?.len().max(1)).map_err(refused)?;
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    parse(&bytes).map_err(refused)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Fails before any long work if a file has no folder to go in.
pub fn check_folder(path: &str) -> Result {
    let folder = folder_of(Path::new(path));
    if folder.is_dir() {
        Ok(())
    } else {
        Err(Failure::File(format!("cannot write {path}: there is no folder {}", folder.display())))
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
    let mut file =
        tempfile::Builder::new().prefix(".hexplanet").make_in(folder_of(&path), |name| fs::File::create_new(name))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    file.persist(&path)?;
    Ok(())
}

pub fn write(path: &str, bytes: &[u8]) -> Result {
    match if path == "-" { io::stdout().write_all(bytes) } else { replace(Path::new(path), bytes) } {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::File(format!("cannot write {path}: {error}")))
        }
        _ => Ok(()),
    }
}
