//! Lines and pictures as SVG writes them, in few bytes.

use std::fmt::Write;

use base64::Engine;
use glam::Vec2;

use crate::export::picture::{Pixels, encode};

/// A line may stray so many dots from the points that it is given.
const TOLERANCE: f32 = 0.55;

/// Adds the points that are needed after a line's first: the farthest from its chord, and so on (Douglas and Peucker 1973).
fn simplify(line: &[Vec2], kept: &mut Vec<Vec2>) {
    let mut waiting = vec![line];
    while let Some(piece) = waiting.pop() {
        let (first, chord) = (piece[0], piece[piece.len() - 1] - piece[0]);
        let off = |at: Vec2| {
            (at - first)
                .distance_squared(chord * ((at - first).dot(chord) / (chord.length_squared() + 1e-9)).clamp(0.0, 1.0))
        };
        match (1..piece.len() - 1).max_by_key(|&index| off(piece[index]).to_bits()) {
            Some(index) if off(piece[index]) > TOLERANCE * TOLERANCE => {
                waiting.extend([&piece[index..], &piece[..=index]])
            }
            _ => kept.push(first + chord),
        }
    }
}

fn write(lines: &[Vec<Vec2>], ending: &str) -> String {
    let mut text = String::new();
    for line in lines.iter().filter(|line| line.len() > 1) {
        let (mut kept, mut last) = (Vec::new(), line[0].round().as_ivec2());
        simplify(line, &mut kept);
        _ = write!(text, "M{} {}l", last.x, last.y);
        for at in kept.into_iter().map(|at| at.round().as_ivec2()) {
            for change in (at - std::mem::replace(&mut last, at)).to_array() {
                _ = write!(text, "{}{change}", if change < 0 || text.ends_with('l') { "" } else { " " });
            }
        }
        text += ending;
    }
    text
}

pub fn lines(lines: &[Vec<Vec2>]) -> String {
    write(lines, "")
}

pub fn rings(rings: &[Vec<Vec2>]) -> String {
    write(rings, "z")
}

/// An element, unless there is nothing to draw.
pub fn path(attributes: &str, data: &str) -> String {
    if data.is_empty() { String::new() } else { format!("<path {attributes} d=\"{data}\"/>\n") }
}

pub fn base64(bytes: &[u8]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

/// A picture that is stretched over a box. `pixels` are its bytes, row by row.
pub fn image([corner, size]: [Vec2; 2], kind: Pixels, [width, height]: [usize; 2], pixels: &[u8]) -> String {
    let mut rows = pixels.chunks(pixels.len() / height);
    let png = encode(width, 0..height, kind, Vec::new(), &mut |_, bytes| bytes.extend(rows.next().unwrap_or_default()));
    format!(
        r#"<image x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}" preserveAspectRatio="none" xlink:href="data:image/png;base64,{}"/>"#,
        corner.x,
        corner.y,
        size.x,
        size.y,
        base64(&png)
    )
}
