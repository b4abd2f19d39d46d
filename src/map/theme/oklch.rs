//! Björn Ottosson's Oklab, in which equal steps look equal, as lightness, chroma and hue.

use glam::{Mat3, Vec3};

/// From Oklab to the cube roots of the eye's three responses, and from those responses to linear sRGB. Both are by columns.
const TO_ROOTS: Mat3 =
    Mat3::from_cols_array(&[1.0, 1.0, 1.0, 0.396_338, -0.105_561, -0.089_484, 0.215_804, -0.063_854, -1.291_486]);
const TO_LIGHT: Mat3 = Mat3::from_cols_array(&[
    4.076_742, -1.268_438, -0.004_196, -3.307_712, 2.609_757, -0.703_419, 0.230_97, -0.341_319, 1.707_615,
]);

/// Linear sRGB of a lightness from 0 to 1, a chroma up to about 0.3, and a hue in degrees: 30 is red, 100 yellow, 145 green
/// and 260 blue. A colour that no screen has loses chroma until one does.
pub fn light(lightness: f32, chroma: f32, hue: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(hue.to_radians());
    let with_chroma = |twentieths: u8| {
        let chroma = chroma * f32::from(twentieths) / 20.0;
        let roots = TO_ROOTS * Vec3::new(lightness, chroma * cos, chroma * sin);
        TO_LIGHT * (roots * roots * roots)
    };
    let fits = |color: &Vec3| color.min_element() >= 0.0 && color.max_element() <= 1.0;
    (0..=20).rev().map(with_chroma).find(fits).unwrap_or(Vec3::ONE)
}
