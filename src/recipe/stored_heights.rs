//! The heights in a world file: a list of numbers, or little-endian floats packed with zlib, in base64.
//!
//! They can run to hundreds of megabytes, so they are read and written with as few copies as can be.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};

/// A number in JSON, with or without quotes; NaN if it is none.
pub fn json_number(json: &str) -> f64 {
    json.trim().trim_matches('"').trim().parse().ok().filter(|number: &f64| number.is_finite()).unwrap_or(f64::NAN)
}

/// Reads a JSON value that should hold `cells` heights. Nothing if it is damaged, or holds many more.
pub fn read(json: &str, cells: usize) -> Option<Vec<f32>> {
    if let Some(list) = json.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        let numbers = list.split(',').filter(|item| !item.trim().is_empty()).map(|item| json_number(item) as f32);
        return Some(numbers.take(super::Heightmap::MOST_CELLS + 1).collect());
    }
    // Other programs escape the slashes of base64, or break it into lines.
    let text: Cow<str> = if json.contains(['\\', ' ']) {
        serde_json::from_str::<String>(json).ok()?.split_whitespace().collect()
    } else {
        json.strip_prefix('"')?.strip_suffix('"')?.into()
    };
    let zlib = STANDARD_PAD_INDIFFERENT.decode(&*text).ok()?;
    let mut metres = vec![0f32; cells];
    let bytes = bytemuck::cast_slice_mut(&mut metres);
    let length =
        miniz_oxide::inflate::decompress_slice_iter_to_slice(bytes, [&zlib[..]].into_iter(), true, false).ok()?;
    metres.truncate(length / size_of::<f32>());
    for height in &mut metres {
        *height = f32::from_bits(u32::from_le(height.to_bits()));
    }
    Some(metres)
}

/// Appends the packed form, in its quotes.
pub fn write(metres: &[f32], file: &mut String) {
    let bytes: Vec<u8> = metres.iter().flat_map(|height| height.to_le_bytes()).collect();
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 4);
    drop(bytes);
    // With room for the file's end, so that it is not moved again.
    file.reserve_exact(zlib.len().div_ceil(3) * 4 + 16);
    file.push('"');
    STANDARD.encode_string(zlib, file);
    file.push('"');
}
