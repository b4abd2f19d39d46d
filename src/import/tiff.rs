//! TIFF files, which hold either shades, as terrain editors write them, or metres, as map tools do.
//!
//! Nothing in the file says which. Signed whole numbers are taken for metres, and so are unsigned ones in a GeoTIFF of
//! one band, and floats unless they all lie from 0 to 1. Everything else is shades.

use std::io::Cursor;

use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::fit::Shades;
use super::picture::{self, shade};
use super::{ImageOptions, Imported, ReadingOptions};
use crate::base::{Error, Result};
use crate::recipe::Heightmap;

/// Room for the largest picture as 64-bit floats.
const MOST_DECODED_BYTES: usize = 8 * Heightmap::MOST_CELLS;
/// Signed 16-bit maps mark a gap with this, often without saying so.
const USUAL_GAP: f64 = -32_768.0;
/// Resampling leaves shades this far past black and white.
const OVERSHOOT: f64 = 0.05;

enum Number {
    Unsigned { white: f64 },
    Signed,
    Float,
}

struct Samples {
    number: Number,
    count: usize,
    at: Box<dyn Fn(usize) -> f64>,
}

impl Samples {
    fn of<T: Copy + Into<f64> + 'static>(number: Number, values: Vec<T>) -> Option<Self> {
        Some(Self { number, count: values.len(), at: Box::new(move |index| values[index].into()) })
    }

    fn new(decoded: DecodingResult) -> Option<Self> {
        match decoded {
            DecodingResult::U8(values) => Self::of(Number::Unsigned { white: u8::MAX.into() }, values),
            DecodingResult::U16(values) => Self::of(Number::Unsigned { white: u16::MAX.into() }, values),
            DecodingResult::U32(values) => Self::of(Number::Unsigned { white: u32::MAX.into() }, values),
            DecodingResult::I16(values) => Self::of(Number::Signed, values),
            DecodingResult::I32(values) => Self::of(Number::Signed, values),
            DecodingResult::F16(values) => Self::of(Number::Float, values),
            DecodingResult::F32(values) => Self::of(Number::Float, values),
            DecodingResult::F64(values) => Self::of(Number::Float, values),
            _ => None,
        }
    }
}

fn unread(cause: impl std::fmt::Display) -> Error {
    let cause: String = cause.to_string().chars().take(120).collect();
    Error::unreadable(format!("the image is a TIFF that cannot be read ({cause}): save it as a 16-bit PNG"))
}

pub fn read(file: &[u8], options: &ImageOptions, how: &ReadingOptions) -> Result<Imported> {
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (MOST_DECODED_BYTES, MOST_DECODED_BYTES);
    let mut decoder = Decoder::new(Cursor::new(file)).map_err(unread)?.with_limits(limits);
    let (width, height) = decoder.dimensions().map_err(unread)?;
    Imported::check_size(width, height)?;
    let (width, height) = (width as usize, height as usize);
    let color = decoder.colortype().map_err(unread)?;
    let is_grey_or_rgb = matches!(
        color,
        ColorType::Gray(_)
            | ColorType::GrayA(_)
            | ColorType::RGB(_)
            | ColorType::RGBA(_)
            | ColorType::Multiband { num_samples: 2, .. }
    );
    if !is_grey_or_rgb || ![8, 16, 32, 64].contains(&color.bit_depth()) {
        return Err(unread("it is not grey or RGB of 8, 16, 32 or 64 bits"));
    }
    let is_geotiff = decoder.find_tag(Tag::GeoKeyDirectoryTag).is_ok_and(|tag| tag.is_some());
    let gap = decoder.get_tag_ascii_string(Tag::GdalNodata).ok().and_then(|text| text.trim().parse::<f64>().ok());
    let samples =
        Samples::new(decoder.read_image().map_err(unread)?).ok_or_else(|| unread("its numbers are unusual"))?;
    // Where each colour has a plane of its own, only the first is decoded.
    let channels = samples.count / (width * height);
    if !(1..=4).contains(&channels) {
        return Err(unread("it is cut short"));
    }

    let white = match samples.number {
        Number::Unsigned { white } if !(is_geotiff && channels == 1 && color.bit_depth() > 8) => Some(white),
        _ => None,
    };
    let value = |pixel: usize| {
        let first = (samples.at)(pixel * channels);
        let is_gap =
            Some(first) == gap || first == USUAL_GAP || !first.is_finite() || first <= -f64::from(Heightmap::EXTREME_M);
        shade(channels, |channel| (samples.at)(pixel * channels + channel) / white.unwrap_or(1.0)).filter(|_| !is_gap)
    };
    let widen = |(lowest, highest): (f64, f64), value: f64| (lowest.min(value), highest.max(value));
    let (lowest, highest) = (0..width * height).filter_map(value).fold((0.0, 0.0), widen);
    let holds_shades = white.is_some()
        || (matches!(samples.number, Number::Float) && lowest >= -OVERSHOOT && highest <= 1.0 + OVERSHOOT);
    let color =
        &|pixel| picture::color(channels, |channel| (samples.at)(pixel * channels + channel) / white.unwrap_or(1.0));
    if holds_shades {
        let at = &|pixel| value(pixel).map(|shade| shade.clamp(0.0, 1.0));
        return Shades { width, height, at, color, range: None, is_whole_planet: false }.read(options, how);
    }

    let at = &|pixel| value(pixel).map(|metres| (metres - lowest) / (highest - lowest).max(f64::MIN_POSITIVE));
    let mut imported = Shades { width, height, at, color, range: Some((lowest, highest)), is_whole_planet: false }
        .read(options, how)?;
    let reading = format!("The TIFF's numbers, from {lowest:.0} to {highest:.0}, were read as metres.");
    let is_as_read = options.lowest.is_none() && options.highest.is_none();
    imported.notice = super::joined([is_as_read.then_some(reading), imported.notice]);
    Ok(imported)
}
