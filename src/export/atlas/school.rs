//! The style of a school atlas: tints by height, shaded relief and coloured borders.

use glam::{IVec2, Vec2};

use super::paths::{image, path, rings};
use super::{Atlas, MM, Palette, layer, peoples, rivers};
use crate::base::math::EARTH_RADIUS_KM;
use crate::export::picture::Pixels;
use crate::map::color::{Ramp, hex};

pub const PALETTE: Palette = Palette {
    paper: "#fdfbf4",
    ink: "#26221e",
    water: "#2f7bb0",
    water_names: "#1d5c8f",
    ground_names: "#33200e",
    forest_names: "#27562e",
    realm_names: "#7d2747",
    road: "#b5402f",
    accent: "#d2342a",
};

/// From the lowest tint to the highest, and from the shallowest to the deepest.
const LAND: Ramp = Ramp(&[
    (0.0, 0xaed09c),
    (1.0, 0xcfe0ab),
    (2.0, 0xeeeab8),
    (3.0, 0xf0d9a2),
    (4.0, 0xe5bf8b),
    (5.0, 0xd4a279),
    (6.0, 0xc4937a),
    (7.0, 0xdcccc6),
]);
const SEA: Ramp = Ramp(&[(0.0, 0xe0f1f6), (1.0, 0xcde7f2), (2.0, 0xbbdcee), (3.0, 0xabd2e9), (4.0, 0x93c1e0)]);
/// The metres at which tints start, and the share of the ramp that they take. Low country has closer and greener ones.
const HEIGHTS: [(&[f32], f32); 4] = [
    (&[0.0, 25.0, 50.0, 100.0, 150.0, 200.0, 300.0, 500.0], 0.45),
    (&[0.0, 100.0, 200.0, 400.0, 600.0, 1000.0, 1500.0, 2000.0], 0.75),
    (&[0.0, 200.0, 500.0, 1000.0, 1500.0, 2000.0, 3000.0, 4500.0], 1.0),
    (&[0.0, 1000.0, 2000.0, 3000.0, 4000.0, 4750.0, 5500.0, 6250.0], 1.0),
];
const DEPTHS: [(&[f32], f32); 2] =
    [(&[0.0, 20.0, 50.0, 100.0, 200.0], 0.7), (&[0.0, 200.0, 2000.0, 4000.0, 6000.0], 1.0)];
const LAKE: &str = "#cde7f2";
pub const ICE: &str = "#fafcfe";
/// One for each colour of realms. None is green or blue, which would pass for a wood or a river.
const BORDERS: [&str; 8] = ["#d92b35", "#a87400", "#8a2a5c", "#7a3fc8", "#c4470f", "#b23ad0", "#e8409a", "#5548c8"];
pub const BORDER_DASHES: &str = r##"stroke="#5b2440" stroke-width="2.8" stroke-dasharray="13 7 1 7""##;
/// The slope that is shaded as if it were 45°, on a map that has a millimetre for each kilometre.
const STEEP: f32 = 0.7;

/// The value that all but a share of some lie below.
fn near_top(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.step_by(7).collect();
    values.sort_by(f32::total_cmp);
    values.get(((1.0 - share) * values.len() as f32) as usize).copied().unwrap_or(0.0)
}

/// Each tint of the sea, and of the land, with the metres at which it starts.
pub fn tints(atlas: &Atlas) -> [Vec<(f32, String)>; 2] {
    [(&DEPTHS[..], SEA, -1.0), (&HEIGHTS[..], LAND, 1.0)].map(|(scales, ramp, way)| {
        let metres = atlas.survey.samples.iter().map(|sample| way * sample.height_m).filter(|&metres| metres > 0.0);
        // Few samples may lie above the last level.
        let most = near_top(metres, 0.06);
        let fitting = scales
            .iter()
            .find(|(levels, _)| most < levels[levels.len() - 1] && (!atlas.frame.is_whole || levels[1] >= 200.0));
        let (levels, share) = fitting.unwrap_or(&scales[scales.len() - 1]);
        levels
            .iter()
            .enumerate()
            .map(|(index, &level)| (level, format!("#{:06x}", hex(ramp.at(index as f32 * share)))))
            .collect()
    })
}

pub fn ground(atlas: &Atlas) -> String {
    let (survey, raster) = (&atlas.survey, &atlas.survey.raster);
    let [of_sea, of_land] = tints(atlas);
    let tints = |tints: &[(f32, String)], metres: &[f32], shortest: f32| -> String {
        let tint = |(level, color): &(f32, String)| {
            path(&format!(r#"fill="{color}""#), &rings(&raster.outlines(metres, *level, shortest)))
        };
        tints[1..].iter().map(tint).collect()
    };
    let heights = raster.blurred(survey.field(|sample| sample.height_m), 1);
    let depths = raster.blurred(survey.field(|sample| if sample.is_by_lake { 0.0 } else { -sample.height_m }), 3);
    let ice = raster.blurred(survey.field(|sample| sample.ice), 1);
    let (shallows, shore) = (&of_sea[0].1, format!(r#"stroke="{}" stroke-width="2.6""#, PALETTE.water));
    let sea = path(r#"id="coast""#, &rings(&survey.waters(false, 0.7 * MM)));
    let lowland = path(&format!(r#"fill="{}""#, of_land[0].1), &rings(&[atlas.frame.outline()]));
    [
        layer("heights", "", &(lowland + &tints(&of_land, &heights, 1.5 * MM))),
        layer("ice", &format!(r#"fill="{ICE}""#), &path("", &rings(&raster.outlines(&ice, 0.5, 1.5 * MM)))),
        layer("relief", "", &relief(atlas)),
        peoples::bands(atlas, &BORDERS, [(2.0 * MM, 0.26), (0.9 * MM, 0.42)]),
        rivers::draw(atlas),
        peoples::borders(atlas, "borders", BORDER_DASHES),
        peoples::veil(atlas),
        layer("sea", &format!(r#"fill="{shallows}""#), &(sea.clone() + &tints(&of_sea, &depths, 5.0 * MM))),
        layer("pack-ice", &format!(r#"fill="{ICE}" fill-opacity=".62""#), &path("", &rings(&survey.pack_ice()))),
        layer("lakes", &format!(r#"fill="{LAKE}" {shore}"#), &path("", &rings(&survey.waters(true, 1.2 * MM)))),
        layer(
            "coasts",
            &format!(r#"fill="none" {shore}"#),
            if sea.is_empty() { "" } else { r##"<use xlink:href="#coast"/>"## },
        ),
    ]
    .concat()
}

/// Light and shade from the north-west, over the tints. Slopes are stretched more on a smaller map, where they are gentler.
fn relief(atlas: &Atlas) -> String {
    const SHADES: f32 = 8.0;
    let (raster, km_a_dot) = (&atlas.survey.raster, EARTH_RADIUS_KM / atlas.frame.dots_a_radian());
    let fine = raster.blurred(atlas.survey.field(|sample| sample.height_m.max(0.0)), 1);
    // The broad shapes are counted twice, so that a range stands as one mass.
    let heights: Vec<f32> = raster
        .averaged(fine.clone(), 2.5 * raster.step)
        .iter()
        .zip(&fine)
        .map(|(broad, fine)| 0.8 * broad + fine)
        .collect();
    let unit_m = 2e3 * raster.step * km_a_dot * STEEP * libm::powf(km_a_dot * MM, -0.72);
    let rises_m = |index: usize| {
        let rise = |way: IVec2| {
            heights[raster.index(raster.sample(index) + way)] - heights[raster.index(raster.sample(index) - way)]
        };
        Vec2::new(rise(IVec2::X), rise(IVec2::Y))
    };
    // A sheet that has only gentle country shades that more.
    let inland = (0..heights.len()).filter(|&index| atlas.survey.to_water[index] > raster.step);
    let unit_m = (near_top(inland.map(|index| rises_m(index).length()), 0.03) / 0.55).clamp(0.2 * unit_m, unit_m);
    let pixel = |index: usize| {
        let slope = rises_m(index) / unit_m;
        let light = (slope.dot(Vec2::new(0.75, 0.66)) - 0.25 * slope.length()) / (1.0 + slope.length_squared()).sqrt();
        // Few shades compress well.
        let strength = ((light.abs() * if light > 0.0 { 170.0 } else { 120.0 } / SHADES).round() * SHADES) as u8;
        if atlas.survey.to_land[index] > raster.step || strength == 0 {
            [40, 0]
        } else {
            [if light > 0.0 { 255 } else { 40 }, strength]
        }
    };
    let pixels: Vec<u8> = (0..heights.len()).flat_map(pixel).collect();
    let bounds = [raster.corner - 0.5 * raster.step, raster.size.as_vec2() * raster.step];
    image(bounds, Pixels::GreyAlpha, raster.size.to_array().map(|side| side as usize), &pixels)
}
