//! Writing a PNG a row at a time, so that a large one is never whole in memory.

use std::io::Write;

use png::{BitDepth, ColorType};

#[derive(Clone, Copy)]
pub enum Pixels {
    Rgba,
    Grey,
    GreyAlpha,
    /// Big-endian.
    Grey16,
}

/// `row` appends the bytes of each row that `rows` counts. `notes` are keywords with their texts.
pub fn encode(
    width: usize,
    rows: impl ExactSizeIterator<Item = usize>,
    pixels: Pixels,
    notes: Vec<(&str, String)>,
    row: &mut dyn FnMut(usize, &mut Vec<u8>),
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, rows.len() as u32);
    let (color, depth) = match pixels {
        Pixels::Rgba => (ColorType::Rgba, BitDepth::Eight),
        Pixels::Grey => (ColorType::Grayscale, BitDepth::Eight),
        Pixels::GreyAlpha => (ColorType::GrayscaleAlpha, BitDepth::Eight),
        Pixels::Grey16 => (ColorType::Grayscale, BitDepth::Sixteen),
    };
    encoder.set_color(color);
    encoder.set_depth(depth);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let write = || -> Result<(), png::EncodingError> {
        for (keyword, text) in notes {
            encoder.add_text_chunk(keyword.into(), text)?;
        }
        let (mut writer, mut bytes) = (encoder.write_header()?, Vec::new());
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        for index in rows {
            bytes.clear();
            row(index, &mut bytes);
            stream.write_all(&bytes)?;
        }
        stream.finish()?;
        writer.finish()
    };
    write().expect("whole rows are written to memory");
    file
}
