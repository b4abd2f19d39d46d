//! The coastline of a picture, found from its pixels, so that it is as fine at any detail and in any projection.
//!
//! Each pixel is wet or dry. The Sobel operator measures how fast that changes across the eight around a pixel, which
//! gives a line about two pixels wide with soft edges.

use glam::Vec2;

use crate::map::color::Color;
use crate::map::layers::Layer;

/// How much of a pixel the coastline covers. `wet` takes an offset from it, and has no answer off the map.
pub fn cover(wet: impl Fn(isize, isize) -> Option<bool>) -> f32 {
    let here = wet(0, 0);
    let mut change = Vec2::ZERO;
    for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        if wet(x, y).or(here) != here {
            change += Vec2::new(x as f32, y as f32) * if x == 0 || y == 0 { 2.0 } else { 1.0 };
        }
    }
    // Inking the dry side more heavily keeps the line thin.
    (change.length() / 4.0).min(1.0) * if here == Some(true) { 0.4 } else { 1.0 }
}

/// Pale on the dark layers and on the darkest colours, and otherwise dark.
pub fn ink(ground: Color, layer: Layer) -> Color {
    let is_dark = matches!(layer, Layer::Wind | Layer::Currents) || ground.x + ground.y < 80.0;
    if is_dark { ground + 110.0 } else { ground * 0.3 }
}
