//! PNG files of any bit depth and colour type.

use std::io::Cursor;

use super::fit::Shades;
use super::picture::{color, shade};
use super::{ImageOptions, Imported, ReadingOptions};
use crate::base::{Error, Result};

/// The text chunk that gives the metres of black and of white.
pub const RANGE_KEYWORD: &str = "hexplanet:metres";
/// The text chunk that marks a picture of a whole planet, whatever its shape.
pub const WHOLE_PLANET_KEYWORD: &str = "hexplanet:planet";
/// Deflate packs no tighter than this, so a shorter file cannot hold what its header claims.
const TIGHTEST_PACKING: usize = 1040;

/// The text under a keyword. Editors move it into any of PNG's three kinds of text chunk.
fn text(info: &png::Info, keyword: &str) -> Option<String> {
    let named = |found: &str| found.eq_ignore_ascii_case(keyword);
    let plain = info.uncompressed_latin1_text.iter().find(|chunk| named(&chunk.keyword));
    let packed = info.compressed_latin1_text.iter().find(|chunk| named(&chunk.keyword));
    let unicode = info.utf8_text.iter().find(|chunk| named(&chunk.keyword));
    // Unpacking in place is bounded, which `get_text` alone is not.
    let unpacked =
        || packed.cloned().and_then(|mut chunk| chunk.decompress_text().and_then(|()| chunk.get_text()).ok());
    let decoded =
        || unicode.cloned().and_then(|mut chunk| chunk.decompress_text().and_then(|()| chunk.get_text()).ok());
    plain.map(|chunk| chunk.text.clone()).or_else(unpacked).or_else(decoded)
}

fn range(info: &png::Info) -> Option<(f64, f64)> {
    let text = text(info, RANGE_KEYWORD)?;
    let (lowest, highest) = text.trim().split_once(' ')?;
    lowest.parse().ok().zip(highest.trim().parse().ok())
}

pub fn read(file: &[u8], options: &ImageOptions, how: &ReadingOptions) -> Result<Imported> {
    let damaged = |error: png::DecodingError| Error::unreadable(format!("the image is a damaged PNG: {error}"));
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let header = decoder.read_header_info().map_err(damaged)?;
    Imported::check_size(header.width, header.height)?;
    if header.raw_bytes() / TIGHTEST_PACKING > file.len() {
        return Err(Error::unreadable("the image is a damaged PNG: it is cut short"));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    // Text may follow the pixels. Damage there does not spoil them.
    reader.finish().ok();

    let channels = frame.color_type.samples();
    let sample = |index: usize| match frame.bit_depth {
        png::BitDepth::Sixteen => {
            f64::from(u16::from_be_bytes([samples[2 * index], samples[2 * index + 1]])) / 65_535.0
        }
        _ => f64::from(samples[index]) / 255.0,
    };
    Shades {
        width: frame.width as usize,
        height: frame.height as usize,
        at: &|pixel| shade(channels, |channel| sample(pixel * channels + channel)),
        color: &|pixel| color(channels, |channel| sample(pixel * channels + channel)),
        range: range(reader.info()),
        is_whole_planet: text(reader.info(), WHOLE_PLANET_KEYWORD).is_some(),
    }
    .read(options, how)
}
