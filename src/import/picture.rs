//! From a picture's file to heights, whatever its format.

use glam::Vec3;

use super::fit::Shades;
use super::{ImageOptions, Imported, ReadingOptions, check_file_size, png, tiff};
use crate::base::{Error, ErrorKind, Result};
use crate::recipe::Heightmap;

/// `channels` are grey, grey and alpha, RGB or RGBA, each from 0 to 1. A transparent pixel has no shade.
pub(super) fn shade(channels: usize, channel: impl Fn(usize) -> f64) -> Option<f64> {
    let opaque = channels % 2 == 1 || channel(channels - 1) >= 0.5;
    opaque.then(
        || if channels < 3 { channel(0) } else { 0.2126 * channel(0) + 0.7152 * channel(1) + 0.0722 * channel(2) },
    )
}

/// The red, green and blue of the same.
pub(super) fn color(channels: usize, channel: impl Fn(usize) -> f64) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|index| channel(if channels < 3 { 0 } else { index }) as f32))
}

/// Why a file is not read, and what to do with it.
fn unread(file: &[u8]) -> Error {
    let is_svg = file[..file.len().min(1000)].windows(4).any(|letters| letters == b"<svg");
    let is_exr = file.starts_with(b"\x76\x2f\x31\x01");
    let found = infer::get(file).map(|kind| kind.extension());
    Error::unreadable(match if is_svg { Some("svg") } else { is_exr.then_some("exr").or(found) } {
        Some(ending @ ("jpg" | "webp")) => {
            let name = if ending == "jpg" { "JPEG" } else { "WebP" };
            format!("the image is a {name} that is damaged, or only a browser and the command read: save it as a PNG")
        }
        Some(ending @ ("zip" | "gz" | "7z" | "rar" | "tar")) => {
            format!("the image is an archive ({ending}): unpack it, and open the picture in it")
        }
        Some(ending) => format!("the image is in the {} format, which is not read: save it as a PNG", ending.to_uppercase()),
        None => "the image is not a PNG, TIFF, JPEG or WebP. If it holds raw heights, such as R16, save them as a 16-bit PNG"
            .into(),
    })
}

/// In wasm the browser decodes these formats, which spares every page the code.
#[cfg(not(target_arch = "wasm32"))]
fn read_photo(
    file: &[u8],
    format: image::ImageFormat,
    options: &ImageOptions,
    how: &ReadingOptions,
) -> Result<Imported> {
    use image::{DynamicImage, ImageDecoder, ImageReader};

    let name = if format == image::ImageFormat::Jpeg { "JPEG" } else { "WebP" };
    let damaged = |error: image::ImageError| Error::unreadable(format!("the image is a damaged {name}: {error}"));
    let mut decoder = ImageReader::with_format(std::io::Cursor::new(file), format).into_decoder().map_err(damaged)?;
    Imported::check_size(decoder.dimensions().0, decoder.dimensions().1)?;
    // A camera stores its pixels as it was held, and notes which way is up.
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut photo = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    photo.apply_orientation(orientation);
    Imported::from_rgba_as(photo.width(), photo.height(), &photo.into_rgba8(), options, how)
}

impl Imported {
    /// Refuses a picture by its size alone, before it is decoded.
    ///
    /// # Errors
    /// If it has no pixel, or more than [`Heightmap::MOST_CELLS`].
    pub fn check_size(width: u32, height: u32) -> Result<()> {
        if (1..=Heightmap::MOST_CELLS as u64).contains(&(u64::from(width) * u64::from(height))) {
            return Ok(());
        }
        Err(Error::new(
            ErrorKind::TooLarge,
            format!(
                "the image is {width} × {height}, and may have from 1 to {} pixels (16384 × 8192)",
                Heightmap::MOST_CELLS
            ),
        ))
    }

    /// Reads a PNG or a TIFF and, except in wasm, a JPEG or a WebP. Any other format is named in the error.
    ///
    /// # Errors
    /// If the file is too large, damaged or of another format, or an option is outside its range.
    pub fn read(file: &[u8], options: &ImageOptions) -> Result<Self> {
        Self::read_as(file, options, &ReadingOptions::default())
    }

    /// The same, for a map that may have been drawn, or that belongs on a part of the globe.
    ///
    /// # Errors
    /// As [`Self::read`].
    pub fn read_as(file: &[u8], options: &ImageOptions, how: &ReadingOptions) -> Result<Self> {
        check_file_size(file.len() as u64)?;
        match file {
            [0x89, b'P', b'N', b'G', ..] => png::read(file, options, how),
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => tiff::read(file, options, how),
            #[cfg(not(target_arch = "wasm32"))]
            [0xff, 0xd8, ..] => read_photo(file, image::ImageFormat::Jpeg, options, how),
            #[cfg(not(target_arch = "wasm32"))]
            _ if infer::image::is_webp(file) => read_photo(file, image::ImageFormat::WebP, options, how),
            _ => Err(unread(file)),
        }
    }

    /// The same as [`Self::read`].
    ///
    /// # Errors
    /// As [`Self::read`].
    pub fn from_png(file: &[u8], options: &ImageOptions) -> Result<Self> {
        Self::read(file, options)
    }

    /// Reads pixels that are decoded already: four bytes each, row by row.
    ///
    /// # Errors
    /// If there are too many pixels, the bytes do not match their number, or an option is outside its range.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8], options: &ImageOptions) -> Result<Self> {
        Self::from_rgba_as(width, height, rgba, options, &ReadingOptions::default())
    }

    /// The same, as [`Self::read_as`] reads a file.
    ///
    /// # Errors
    /// As [`Self::from_rgba`].
    pub fn from_rgba_as(
        width: u32,
        height: u32,
        rgba: &[u8],
        options: &ImageOptions,
        how: &ReadingOptions,
    ) -> Result<Self> {
        Self::check_size(width, height)?;
        if rgba.len() != 4 * width as usize * height as usize {
            return Err(Error::bad_value("the image must have four bytes for each pixel"));
        }
        let channels = |pixel: usize| move |channel: usize| f64::from(rgba[4 * pixel + channel]) / 255.0;
        let (at, color) = (&|pixel| shade(4, channels(pixel)), &|pixel| color(4, channels(pixel)));
        Shades { width: width as usize, height: height as usize, at, color, range: None, is_whole_planet: false }
            .read(options, how)
    }
}
