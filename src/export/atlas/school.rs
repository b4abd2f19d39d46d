//! The style of a school atlas: tints by height, shaded relief and coloured borders.

use glam::{IVec2, Vec2};

use super::paths::{image, path, rings};
use super::{Atlas, MM, Palette, layer, peoples, rivers};
use crate::base::math::EARTH_RADIUS_KM;
use crate::export::picture::Pixels;

pub const PALETTE: Palette = Palette {
    paper: "#fdfbf4",
    ink: "#26221e",
    water: "#2f7bb0",
    water_names: "#1d5c8f",
    ground_names: "#5d3a1c",
    forest_names: "#27562e",
    realm_names: "#7d2747",
    road: "#b5402f",
    accent: "#d2342a",
};

/// Each tint with the height in metres at which it starts.
pub const HEIGHTS: [(f32, &str); 8] = [
    (0.0, "#b3d2a0"),
    (200.0, "#cfe0ab"),
    (500.0, "#eeeab8"),
    (1000.0, "#f0d9a2"),
    (1500.0, "#e5bf8b"),
    (2000.0, "#d4a279"),
    (3000.0, "#bf8c72"),
    (4500.0, "#d9c6c0"),
];
pub const DEPTHS: [(f32, &str); 5] =
    [(0.0, "#e0f1f6"), (200.0, "#cde7f2"), (2000.0, "#bbdcee"), (4000.0, "#abd2e9"), (6000.0, "#93c1e0")];
pub const ICE: &str = "#fafcfe";
/// Stronger than the screen's colours of realms, in their order.
const BORDERS: [&str; 8] = ["#e2553a", "#e8b100", "#3d9b45", "#8557c4", "#ef7f12", "#119c92", "#db4d96", "#4f74d1"];
pub const BORDER_DASHES: &str = r##"stroke="#5b2440" stroke-width="2.8" stroke-dasharray="13 7 1 7""##;
/// The slope that is shaded as if it were 45°, on a map that has a millimetre for each kilometre.
const STEEP: f32 = 0.62;

pub fn ground(atlas: &Atlas) -> String {
    let (survey, raster) = (&atlas.survey, &atlas.survey.raster);
    let tints = |tints: &[(f32, &str)], metres: &[f32], shortest: f32| -> String {
        let tint = |&(level, color): &(f32, &str)| path(&format!(r#"fill="{color}""#), &rings(&raster.outlines(metres, level, shortest)));
        tints[1..].iter().map(tint).collect()
    };
    let heights = raster.blurred(survey.field(|sample| sample.height_m), 1);
    let depths = raster.blurred(survey.field(|sample| if sample.is_by_lake { 0.0 } else { -sample.height_m }), 3);
    let ice = raster.blurred(survey.field(|sample| sample.ice), 1);
    let (shallows, shore) = (DEPTHS[0].1, format!(r#"stroke="{}" stroke-width="2.6""#, PALETTE.water));
    let sea = path(r#"id="coast""#, &rings(&survey.waters(false)));
    let lowland = path(&format!(r#"fill="{}""#, HEIGHTS[0].1), &rings(&[atlas.frame.outline()]));
    [
        layer("heights", "", &(lowland + &tints(&HEIGHTS, &heights, 1.5 * MM))),
        layer("ice", &format!(r#"fill="{ICE}""#), &path("", &rings(&raster.outlines(&ice, 0.5, 1.5 * MM)))),
        layer("relief", "", &relief(atlas)),
        peoples::bands(atlas, &BORDERS, [(2.0 * MM, 0.26), (0.9 * MM, 0.42)]),
        rivers::draw(atlas),
        peoples::borders(atlas, BORDER_DASHES),
        layer("sea", &format!(r#"fill="{shallows}""#), &(sea.clone() + &tints(&DEPTHS, &depths, 5.0 * MM))),
        layer("lakes", &format!(r#"fill="{}" {shore}"#, DEPTHS[1].1), &path("", &rings(&survey.waters(true)))),
        layer("coasts", &format!(r#"fill="none" {shore}"#), if sea.is_empty() { "" } else { r##"<use xlink:href="#coast"/>"## }),
    ]
    .concat()
}

/// Light and shade from the north-west, over the tints. Slopes are stretched more on a smaller map, where they are gentler.
fn relief(atlas: &Atlas) -> String {
    const SHADES: f32 = 8.0;
    let (raster, km_a_dot) = (&atlas.survey.raster, EARTH_RADIUS_KM / atlas.frame.dots_a_radian());
    let fine = raster.blurred(atlas.survey.field(|sample| sample.height_m.max(0.0)), 1);
    // The broad shapes are counted twice, so that a range stands as one mass.
    let heights: Vec<f32> = raster.blurred(fine.clone(), 8).iter().zip(&fine).map(|(broad, fine)| 0.8 * broad + fine).collect();
    let unit_m = 2e3 * raster.step * km_a_dot * STEEP * libm::powf(km_a_dot * MM, -0.72);
    let pixel = |index: usize| {
        let at = raster.sample(index);
        let rise = |way: IVec2| (heights[raster.index(at + way)] - heights[raster.index(at - way)]) / unit_m;
        let slope = Vec2::new(rise(IVec2::X), rise(IVec2::Y));
        let light = (slope.dot(Vec2::new(0.75, 0.66)) - 0.25 * slope.length()) / (1.0 + slope.length_squared()).sqrt();
        // Few shades compress well.
        let strength = ((light.abs() * if light > 0.0 { 170.0 } else { 120.0 } / SHADES).round() * SHADES) as u8;
        if atlas.survey.to_land[index] > raster.step || strength == 0 { [40, 0] } else { [if light > 0.0 { 255 } else { 40 }, strength] }
    };
    let pixels: Vec<u8> = (0..heights.len()).flat_map(pixel).collect();
    let bounds = [raster.corner - 0.5 * raster.step, raster.size.as_vec2() * raster.step];
    image(bounds, Pixels::GreyAlpha, raster.size.to_array().map(|side| side as usize), &pixels)
}
