//! A region's ground for a game engine: its heights, its masks, a sidecar of its size, and all of them in one ZIP.

use std::cell::RefCell;
use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::survey::Survey;
use crate::base::{Error, ErrorKind, Result};
use crate::export::Progress;
use crate::export::heights::code;
use crate::export::options::{Cover, Export, ExportOptions};
use crate::export::picture::{Pixels, encode};
use crate::import::RANGE_KEYWORD;
use crate::planet::Planet;
use crate::recipe::Region;

const LONGEST_SIDE: usize = 4097;

/// A planet's fingerprint, a survey's size, and its lowest and highest ground.
type Range = (String, [usize; 2], (f32, f32));

thread_local! {
    /// That of the last survey. A file's notice gives it, and another survey would take as long again.
    static LAST_RANGE: RefCell<Option<Range>> = const { RefCell::new(None) };
}

/// Unless both sides are given, it is the square of 2ⁿ + 1 that is nearest to the width.
fn size(options: &ExportOptions) -> [usize; 2] {
    let width = options.layout.width as usize;
    let nearest = (1 << (width * 3 / 2).ilog2()) + 1;
    options.layout.height.map_or([nearest; 2], |height| [width, height as usize])
}

pub fn write(
    planet: &Planet,
    region: Region,
    export: Export,
    options: &ExportOptions,
    progress: Progress,
) -> Result<Vec<u8>> {
    let size = size(options);
    if let Some(side) = size.into_iter().find(|&side| side > LONGEST_SIDE) {
        let advice = format!("the width and height of a region's ground must be at most {LONGEST_SIDE}, not {side}");
        return Err(Error::new(ErrorKind::TooLarge, advice));
    }
    let survey = Survey::new(planet, size, progress);
    LAST_RANGE.set(Some((planet.fingerprint(), size, survey.range_m())));
    Ok(match export {
        Export::Heightmap => heightmap(&survey),
        Export::R16 => codes(&survey).flat_map(u16::to_le_bytes).collect(),
        Export::Mask => mask(&survey, options.layout.cover),
        Export::Sidecar => sidecar(planet, region, &survey),
        _ => archive(planet, region, &survey).expect("memory takes any write"),
    })
}

fn codes(survey: &Survey) -> impl Iterator<Item = u16> {
    let (lowest, highest) = survey.range_m();
    survey.heights_m.iter().map(move |&metres| code(metres, lowest.into(), highest.into()))
}

fn heightmap(survey: &Survey) -> Vec<u8> {
    let ((lowest, highest), mut codes) = (survey.range_m(), codes(survey));
    let notes = vec![(RANGE_KEYWORD, format!("{} {}", f64::from(lowest), f64::from(highest)))];
    encode(survey.width, 0..survey.height, Pixels::Grey16, notes, &mut |_, bytes| {
        bytes.extend(codes.by_ref().take(survey.width).flat_map(u16::to_be_bytes));
    })
}

fn mask(survey: &Survey, cover: Cover) -> Vec<u8> {
    encode(survey.width, 0..survey.height, Pixels::Grey, Vec::new(), &mut |row, bytes| {
        bytes.extend(survey.covers[row * survey.width..][..survey.width].iter().map(|covers| covers[cover as usize]));
    })
}

fn side_m(region: Region) -> f64 {
    let [width, height] = region.size_km();
    1e3 * width.max(height)
}

fn sidecar(planet: &Planet, region: Region, survey: &Survey) -> Vec<u8> {
    let ((lowest, highest), side) = (survey.range_m(), side_m(region));
    let (lowest, highest) = (f64::from(lowest), f64::from(highest));
    let facts = json!({
        "width": survey.width,
        "height": survey.height,
        "widthMetres": side,
        "heightMetres": side,
        "metresPerSample": [side / (survey.width - 1) as f64, side / (survey.height - 1) as f64],
        "lowestMetres": lowest,
        "highestMetres": highest,
        "rangeMetres": highest - lowest,
        "seaLevelShare": -lowest / (highest - lowest).max(1e-9),
        "layout": "16 bits, north row first; R16 is little-endian. The first and last samples lie on the edges.",
        "projection": "stereographic about the region's middle, north up",
        "region": region,
        "link": planet.recipe().to_link(),
    });
    format!("{facts:#}\n").into_bytes()
}

fn archive(planet: &Planet, region: Region, survey: &Survey) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, bytes: Vec<u8>| {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        zip::result::ZipResult::Ok(zip.write_all(&bytes)?)
    };
    add("terrain.json", sidecar(planet, region, survey))?;
    add("height.png", heightmap(survey))?;
    add("height.r16", codes(survey).flat_map(u16::to_le_bytes).collect())?;
    Cover::ALL.iter().try_for_each(|&cover| add(&format!("{}.png", cover.name()), mask(survey, cover)))?;
    Ok(zip.finish()?.into_inner())
}

/// The size of a file of heights in samples, the metres along its side, and its lowest and highest ground.
pub fn measures(planet: &Planet, region: Region, options: &ExportOptions) -> Option<([usize; 2], f64, (f32, f32))> {
    let (fingerprint, size) = (planet.fingerprint(), size(options));
    let last = LAST_RANGE.with_borrow(Clone::clone).filter(|last| last.0 == fingerprint && last.1 == size);
    let range = || last.map_or_else(|| Survey::new(planet, size, &mut |_| {}).range_m(), |last| last.2);
    size.iter().all(|&side| side <= LONGEST_SIDE).then(|| (size, side_m(region), range()))
}
