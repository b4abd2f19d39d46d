//! From a picture's bytes to shades of grey.

use std::io::Cursor;

use super::fit::Shades;
use super::{ImageOptions, Imported, check_file_size};
use crate::{Error, Heightmap, Result};

/// The PNG text chunk that gives the metres of black and of white.
pub const RANGE_KEYWORD: &str = "hexplanet:metres";
/// Deflate packs no tighter than this, so a shorter file cannot hold what its header claims.
const TIGHTEST_PACKING: usize = 1040;

/// `channels` are grey, grey and alpha, RGB or RGBA, each from 0 to 1. A transparent pixel has no shade.
fn shade(channels: usize, channel: impl Fn(usize) -> f64) -> Option<f64> {
    let opaque = channels % 2 == 1 || channel(channels - 1) >= 0.5;
    opaque.then(
        || if channels < 3 { channel(0) } else { 0.2126 * channel(0) + 0.7152 * channel(1) + 0.0722 * channel(2) },
    )
}

impl Imported {
    /// Refuses a picture by its size alone, before it is decoded.
    pub fn check_size(width: u32, height: u32) -> Result<()> {
        if (1..=Heightmap::MOST_CELLS as u64).contains(&(u64::from(width) * u64::from(height))) {
            return Ok(());
        }
        Err(Error(format!(
            "the image is {width} × {height}, and may have from 1 to {} pixels (16384 × 8192)",
            Heightmap::MOST_CELLS
        )))
    }

    /// Reads a PNG of any bit depth and colour type.
    pub fn from_png(file: &[u8], options: &ImageOptions) -> Result<Self> {
        check_file_size(file.len() as u64)?;
        if !file.starts_with(b"\x89PNG") {
            let lossy = file.starts_with(b"\xff\xd8") || file.get(8..12) == Some(b"WEBP");
            let advice = if lossy { ": JPEG and WebP are read only in a browser, so convert it to PNG" } else { "" };
            return Err(Error(format!("the image is not a PNG{advice}")));
        }
        let damaged = |error: png::DecodingError| Error(format!("the image is a damaged PNG: {error}"));
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let header = decoder.read_header_info().map_err(damaged)?;
        Self::check_size(header.width, header.height)?;
        if header.raw_bytes() / TIGHTEST_PACKING > file.len() {
            return Err(Error("the image is a damaged PNG: it is cut short".into()));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;

        let note = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == RANGE_KEYWORD);
        let range = note
            .and_then(|note| note.text.split_once(' '))
            .and_then(|(low, high)| low.parse().ok().zip(high.parse().ok()));
        let (width, channels) = (frame.width as usize, frame.color_type.samples());
        let sample = |index: usize| match frame.bit_depth {
            png::BitDepth::Sixteen => {
                f64::from(u16::from_be_bytes([samples[2 * index], samples[2 * index + 1]])) / 65_535.0
            }
            _ => f64::from(samples[index]) / 255.0,
        };
        let at = &|pixel: usize| shade(channels, |channel| sample(pixel * channels + channel));
        Shades { width, height: frame.height as usize, at, range }.fit(options)
    }

    /// Reads pixels that are decoded already: four bytes each, row by row.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8], options: &ImageOptions) -> Result<Self> {
        Self::check_size(width, height)?;
        if rgba.len() != 4 * width as usize * height as usize {
            return Err(Error("the image must have four bytes for each pixel".into()));
        }
        let at = &|pixel: usize| shade(4, |channel| f64::from(rgba[4 * pixel + channel]) / 255.0);
        Shades { width: width as usize, height: height as usize, at, range: None }.fit(options)
    }
}
