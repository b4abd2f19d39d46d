//! The style of pen and ink on parchment: hatched coasts, and drawn peaks and trees.

use glam::{IVec2, Vec2, Vec3};

use super::lettering::Lettering;
use super::paths::{self, image, path, rings};
use super::sketches::{Sketch, VARIANTS};
use super::{Atlas, MM, Palette, layer, peoples, rivers};
use crate::base::math::fractal::Fractal;
use crate::base::math::random::{Stream, scramble, unit};
use crate::base::math::smoothstep;
use crate::export::picture::Pixels;
use crate::map::labels::Board;
use crate::planet::{Landform, Vegetation};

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
const WASHES: [&str; 8] = ["#c8553a", "#d6a21c", "#5f8f45", "#85619f", "#d07a26", "#3d8f86", "#bd5578", "#5877a6"];
pub const BORDER_DOTS: &str = r#"stroke-width="4.4" stroke-dasharray="0.1 9.5""#;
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
            String::new()
        } else {
            peoples::bands(atlas, &WASHES, [(2.6 * MM, 0.16), (1.1 * MM, 0.26)])
        },
        rivers::draw(atlas),
        peoples::borders(atlas, &format!(r#"stroke="{accent}" {BORDER_DOTS}"#)),
        layer("sea", &format!(r#"fill="{wash}""#), &sea),
        layer(
            "lakes",
            &format!(r#"fill="{wash}" stroke="{ink}" stroke-width="2.8""#),
            &path("", &rings(&survey.waters(true, 3.5 * MM))),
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

pub struct Drawn {
    pub sketch: Sketch,
    pub variant: usize,
    pub at: Vec2,
    pub scale: f32,
}

impl Drawn {
    pub fn svg(&self) -> String {
        let (id, Vec2 { x, y }) = (self.sketch.id(self.variant), self.at);
        format!("<use xlink:href=\"#{id}\" transform=\"translate({x:.0} {y:.0})scale({:.2})\"/>\n", self.scale)
    }
}

/// What a sample would have drawn on it, how large, and how soon it chooses. `above_m` is its height over its surroundings.
fn wish(atlas: &Atlas, index: usize, above_m: f32, clumps: &Fractal) -> Option<(Sketch, f32, f32)> {
    let (sample, luck) = (&atlas.survey.samples[index], unit(scramble(index as u32)));
    let zoom = 0.85 + 0.6 * smoothstep(40.0 * MM, 400.0 * MM, atlas.frame.dots_a_radian());
    // Woods are drawn in clumps, with room between them for the names.
    let clump = clumps.at(Vec3::from((atlas.survey.raster.dot(atlas.survey.raster.sample(index)) / MM, 0.0)));
    let is_wood = sample.woods > 0.0 && clump > -0.02;
    let sketch = match (sample.landform, sample.vegetation) {
        _ if sample.shore <= 0.0 => return None,
        (Landform::Mountains | Landform::Volcano, _) if above_m > 0.05 * sample.height_m.min(2500.0) => {
            let size = zoom
                * (0.48
                    + 0.3 * smoothstep(600.0, 5000.0, sample.height_m)
                    + 0.4 * smoothstep(100.0, 1100.0, above_m)
                    + 0.1 * luck);
            return Some((Sketch::Mountain, size, -10.0 - (sample.height_m + 2.0 * above_m)));
        }
        (Landform::Glacier | Landform::Mountains | Landform::Volcano, _) => return None,
        (Landform::Hills, _) if above_m > 25.0 && luck < if is_wood { 0.002 } else { 0.02 } => Sketch::Hill,
        (Landform::Marsh | Landform::Delta, _) => Sketch::Marsh,
        (_, Vegetation::Forest) if is_wood => Sketch::Tree,
        (_, Vegetation::Taiga) if is_wood => Sketch::Fir,
        (_, Vegetation::Jungle) if is_wood => Sketch::Palm,
        (_, Vegetation::Desert) if luck < 0.012 && clump > -0.1 => Sketch::Dune,
        (_, Vegetation::Grassland | Vegetation::Savanna) if luck < 0.004 => Sketch::Grass,
        _ => return None,
    };
    let order = unit(scramble(!(index as u32)));
    let size = (0.6 + 0.4 * zoom) * (1.15 - 0.3 * order);
    Some((sketch, size, order - f32::from(sketch == Sketch::Hill)))
}

/// The highest ground chooses first, and then the rest by chance. Each keeps off the others' feet, the water and the names.
/// They are drawn from the back to the front.
pub fn sketches(atlas: &Atlas, lettering: &Lettering) -> Vec<Drawn> {
    let (survey, raster) = (&atlas.survey, &atlas.survey.raster);
    // The heights are smoothed too, so that peaks follow the great ridges and leave the valleys open.
    let [own, around] =
        [0.6 * MM, 6.0 * MM].map(|dots| raster.averaged(survey.field(|sample| sample.height_m.max(0.0)), dots));
    let clumps = Fractal::new(&mut Stream::new(&atlas.planet.settings.seed, "clumps"), 0.085, 2, 0.4);
    let wish = |index: usize| Some((index, wish(atlas, index, own[index] - around[index], &clumps)?));
    let mut wishes: Vec<_> = (0..around.len()).step_by(3).filter_map(wish).collect();
    wishes.sort_by(|one, other| one.1.2.total_cmp(&other.1.2));
    let (mut feet, mut lines, mut drawn) = (Board::new(atlas.frame.sheet), Board::new(atlas.frame.sheet), Vec::new());
    let ways = peoples::way_lines(atlas).into_iter().take(3);
    for line in rivers::lines(atlas).into_iter().skip(1).chain(ways).flatten() {
        line.iter().for_each(|&at| lines.take(&[[at - 1.0, at + 1.0]]));
    }
    for (index, (sketch, scale, _)) in wishes {
        let (middle, size) = (raster.dot(raster.sample(index)), sketch.size() * scale);
        let part = |shares: Vec2| [middle - 0.5 * shares * size, middle + 0.5 * shares * size];
        let (foot, body) = match sketch {
            Sketch::Mountain => (Vec2::new(0.66, 0.58), Vec2::new(0.6, 0.8)),
            Sketch::Tree | Sketch::Fir | Sketch::Palm => (Vec2::new(0.85, 0.55), Vec2::splat(0.8)),
            _ => (Vec2::new(1.1, 1.7), Vec2::ONE),
        };
        let is_ashore = survey.to_water[index] > 0.42 * size.x.min(1.5 * size.y) + raster.step;
        if is_ashore
            && feet.is_free(&[part(foot)], 0.0)
            && lettering.board.is_free(&[part(body)], 7.0)
            && lines.is_free(&[part(if sketch == Sketch::Mountain { 0.4 * body } else { body })], 0.0)
        {
            feet.take(&[part(foot)]);
            drawn.push(Drawn {
                sketch,
                variant: scramble(index as u32) as usize % VARIANTS,
                at: middle + Vec2::Y * 0.45 * size.y,
                scale,
            });
        }
    }
    drawn.sort_by(|one, other| one.at.y.total_cmp(&other.at.y));
    drawn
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
