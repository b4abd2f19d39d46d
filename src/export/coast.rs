//! The coastline of a picture, found from its pixels, so that it is as fine at any detail and in any projection.
//!
//! Each pixel is wet or dry. The Sobel operator measures how fast that changes across the eight around a pixel, which
//! gives a line about two pixels wide with soft edges.

use glam::Vec2;

use crate::math::smoothstep;
use crate::scene::color::Color;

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

/// Dark on pale colours and pale on dark ones, as `withCoast` in `shaders/markings.glsl` is.
pub fn ink(ground: Color) -> Color {
    (ground + 90.0).lerp(ground * 0.35, smoothstep(130.0, 170.0, ground.x + ground.y))
}
