//! Where the ink style draws its mountains, trees and the like.

use glam::{Vec2, Vec3};

use super::lettering::Lettering;
use super::sketches::{Sketch, VARIANTS};
use super::{Atlas, MM};
use crate::base::math::fractal::Fractal;
use crate::base::math::random::{Stream, scramble, unit};
use crate::base::math::smoothstep;
use crate::map::labels::Board;
use crate::planet::{Landform, Vegetation};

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
    let closeness = smoothstep(300.0 * MM, 1500.0 * MM, atlas.frame.dots_a_radian());
    // Woods are drawn in clumps, with room between them for the names.
    let clump = clumps.at(Vec3::from((atlas.survey.raster.dot(atlas.survey.raster.sample(index)) / MM, 0.0)));
    let is_wood = sample.woods > 0.0 && clump > -0.02;
    let sketch = match (sample.landform, sample.vegetation) {
        _ if sample.shore <= 0.0 => return None,
        (Landform::Mountains | Landform::Volcano, _)
            if above_m > (0.04 + 0.07 * closeness) * sample.height_m.min(2500.0) =>
        {
            let size = zoom
                * (0.48
                    + 0.3 * smoothstep(600.0, 5000.0, sample.height_m)
                    + 0.4 * smoothstep(100.0, 1100.0, above_m)
                    + 0.1 * luck);
            return Some((
                Sketch::Mountain,
                size * (1.0 + 0.45 * closeness),
                -10.0 - (sample.height_m + 2.0 * above_m),
            ));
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
    let breadth = 1.0 + 2.0 * smoothstep(300.0 * MM, 1500.0 * MM, atlas.frame.dots_a_radian());
    // The heights are smoothed too, so that peaks follow the great ridges and leave the valleys open.
    let [own, around] = [0.6, 6.0]
        .map(|mm| mm * MM * breadth)
        .map(|dots| raster.averaged(survey.field(|sample| sample.height_m.max(0.0)), dots));
    let clumps = Fractal::new(&mut Stream::new(&atlas.planet.settings.seed, "clumps"), 0.085, 2, 0.4);
    let wish = |index: usize| Some((index, wish(atlas, index, own[index] - around[index], &clumps)?));
    let mut wishes: Vec<_> = (0..around.len()).step_by(3).filter_map(wish).collect();
    wishes.sort_by(|one, other| one.1.2.total_cmp(&other.1.2));
    let (mut feet, mut drawn) = (Board::new(atlas.frame.sheet), Vec::new());
    for (index, (sketch, scale, _)) in wishes {
        let (middle, size) = (raster.dot(raster.sample(index)), sketch.size() * scale);
        let part = |shares: Vec2| [middle - 0.5 * shares * size, middle + 0.5 * shares * size];
        let (foot, body) = match sketch {
            Sketch::Mountain => (Vec2::new(0.66, 0.58), Vec2::new(0.6, 0.8)),
            Sketch::Palm => (Vec2::new(1.15, 0.9), Vec2::ONE),
            Sketch::Tree | Sketch::Fir => (Vec2::new(0.85, 0.55), Vec2::splat(0.8)),
            _ => (Vec2::new(1.1, 1.7), Vec2::ONE),
        };
        let is_ashore = survey.to_water[index] > 0.42 * size.x.min(1.5 * size.y) + raster.step;
        if is_ashore
            && feet.is_free(&[part(foot)], 0.0)
            && lettering.board.is_free(&[part(body)], 7.0)
            && lettering.strokes.is_free(&[part(if sketch == Sketch::Mountain { 0.4 * body } else { body })], 0.0)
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
