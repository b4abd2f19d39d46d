//! The style of pen and ink on parchment: hatched coasts, and drawn peaks and trees.

use glam::{IVec2, Vec2, Vec3};

use super::paths::{self, image, path, rings};
use super::scatter::Drawn;
use super::sketches::Sketch;
use super::{Atlas, MM, Palette, layer, peoples, rivers};
use crate::base::math::fractal::Fractal;
use crate::base::math::random::{Stream, scramble, unit};
use crate::base::math::smoothstep;
use crate::export::picture::Pixels;

pub const SEPIA: Palette = Palette {
    paper: "#f4e8c9",
    ink: "#3a2a1a",
    water: "#35464b",
    water_names: "#2c4048",
    ground_names: "#3a2a1a",
    forest_names: "#33401f",
    realm_names: "#8a2a18",
    road: "#7a3a1e",
    accent: "#9c2b17",
};
pub const BLACK: Palette = Palette {
    paper: "#fff",
    ink: "#000",
    water: "#000",
    water_names: "#000",
    ground_names: "#000",
    forest_names: "#000",
    realm_names: "#000",
    road: "#000",
    accent: "#000",
};
const SEA_WASH: &str = "#d9dcc2";
const FOLIAGE: &str = "#cdcb98";
/// The water colours that tint the borders.
const WASHES: [&str; 8] = ["#c8452f", "#d6a21c", "#8c3a55", "#85619f", "#d07a26", "#a5622f", "#cf5f86", "#a34f9c"];
pub const BORDER_PEN: &str = r#"stroke-width="4" stroke-dasharray="19 9 0.1 9""#;
/// With no colour, a grey ribbon tells a border from a road, and shows it along a river.
pub const BORDER_SHADE: &str = r##"stroke="#d0d0d0" stroke-width="17""##;
/// How far each ripple lies off the coast, and its width.
const RIPPLES: [(f32, f32); 3] = [(1.5 * MM, 1.5), (2.5 * MM, 1.1), (3.9 * MM, 0.8)];
/// The coast's hatching: how far apart its strokes are, and how far they reach.
const HATCHING: (f32, f32) = (0.42 * MM, 1.05 * MM);

pub fn ground(atlas: &Atlas, sketches: &[Drawn]) -> String {
    let (survey, raster, Palette { paper, ink, water, accent, .. }) =
        (&atlas.survey, &atlas.survey.raster, atlas.palette);
    let (wash, foliage) = if atlas.is_black() { (*paper, *paper) } else { (SEA_WASH, FOLIAGE) };
    let offshore = raster.blurred(survey.to_land.iter().map(|&dots| -dots.min(9.0 * MM)).collect(), 4);
    let ripple = |(far, width): (f32, f32)| {
        path(&format!(r#"stroke-width="{width}""#), &rings(&raster.outlines(&offshore, -far, 6.0 * MM)))
    };
    let ice = raster.blurred(survey.field(|sample| sample.ice), 3);
    let (sea, shore) =
        (path(r#"id="coast""#, &rings(&survey.waters(false, 2.6 * MM))), format!(r#"stroke="{ink}" stroke-width="4""#));
    let ripples = RIPPLES.map(ripple).concat() + &path(r#"stroke-width="1.7""#, &hatching(atlas));
    [
        format!("<defs>{}</defs>\n", Sketch::definitions(atlas.palette, foliage)),
        layer(
            "ice",
            &format!(r##"fill="#fff" fill-opacity=".6" stroke="{ink}" stroke-width="1.5" stroke-dasharray="5 7""##),
            &path("", &rings(&raster.outlines(&ice, 0.5, 14.0 * MM))),
        ),
        if atlas.is_black() {
            peoples::borders(atlas, "realms", BORDER_SHADE)
        } else {
            peoples::bands(atlas, &WASHES, [(2.6 * MM, 0.16), (1.1 * MM, 0.26)])
        },
        rivers::draw(atlas),
        peoples::borders(atlas, "borders", &format!(r#"stroke="{accent}" {BORDER_PEN}"#)),
        peoples::veil(atlas),
        layer("sea", &format!(r#"fill="{wash}""#), &sea),
        layer(
            "lakes",
            &format!(r#"fill="{wash}" stroke="{ink}" stroke-width="2.8""#),
            &path("", &rings(&survey.waters(true, 3.5 * MM))),
        ),
        layer(
            "pack-ice",
            &format!(r##"fill="#fff" fill-opacity=".4" stroke="{water}" stroke-width="1.3" stroke-dasharray="4 7""##),
            &path("", &rings(&survey.pack_ice())),
        ),
        layer("ripples", &format!(r#"fill="none" stroke="{water}" stroke-opacity=".8""#), &ripples),
        layer(
            "coasts",
            &format!(r#"fill="none" {shore}"#),
            if sea.is_empty() { "" } else { r##"<use xlink:href="#coast"/>"## },
        ),
        layer("sketches", "", &sketches.iter().map(Drawn::svg).collect::<String>()),
    ]
    .concat()
}

/// Level strokes that run out from every shore, as an engraver cuts them.
fn hatching(atlas: &Atlas) -> String {
    let (survey, raster, mut strokes) = (&atlas.survey, &atlas.survey.raster, Vec::new());
    for row in 0..(atlas.frame.size.y / HATCHING.0) as u32 {
        let y = atlas.frame.corner.y + row as f32 * HATCHING.0;
        let dots: Vec<Vec2> = (0..raster.size.x).map(|x| raster.dot(IVec2::new(x, 0)).with_y(y)).collect();
        let is_cut = |at: &Vec2| {
            let reach = HATCHING.1 * (0.65 + 0.55 * unit(scramble(row * 977 + (at.x / (4.0 * MM)) as u32)));
            (0.1..reach).contains(&survey.to_land[survey.index(*at)])
        };
        let runs =
            dots.chunk_by(|one, other| is_cut(one) == is_cut(other)).filter(|run| run.len() > 1 && is_cut(&run[0]));
        strokes.extend(runs.map(|run| vec![run[0], run[run.len() - 1]]));
    }
    paths::lines(&strokes)
}

/// The marks of age, over everything: blotches, and darker edges.
pub fn stains(atlas: &Atlas) -> String {
    const STAIN: [u8; 3] = [132, 88, 34];
    let (sheet, noise) =
        (atlas.frame.sheet, Fractal::new(&mut Stream::new(&atlas.planet.settings.seed, "stains"), 5.0, 7, 0.68));
    let size = (sheet * (420.0 / sheet.max_element())).as_ivec2();
    let pixel = |index: i32| {
        let at = (IVec2::new(index % size.x, index / size.x).as_vec2() + 0.5) / size.as_vec2() * sheet;
        let (blotch, inset) = (noise.at(Vec3::from((at / sheet.x, 0.3))), at.min(sheet - at) / sheet.min_element());
        let edge =
            1.0 - smoothstep(-0.1, 0.17, inset.x + 0.06 * blotch) * smoothstep(-0.1, 0.17, inset.y + 0.06 * blotch);
        [STAIN[0], STAIN[1], STAIN[2], (12.0 + 20.0 * blotch + 85.0 * edge) as u8]
    };
    let pixels: Vec<u8> = (0..size.element_product()).flat_map(pixel).collect();
    let picture = image([Vec2::ZERO, sheet], Pixels::Rgba, [size.x as usize, size.y as usize], &pixels);
    layer("stains", r#"pointer-events="none""#, &picture)
}
