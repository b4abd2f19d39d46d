//! Which canvases a stroke is painted on, and where.
//!
//! A canvas lies as the ground does in the present. An ocean that has closed since a stroke was drawn is squeezed and folded
//! on it, so a brush of the right size there would cover far more of that ocean than was drawn on. New land in an ocean of
//! another time therefore gets a slab of its own, which rides with the nearest continent and keeps its shape. Any other
//! brush is made smaller there, until it touches no land that lay far from it.

use glam::Vec3;

use super::Sketch;
use super::brushes::{Brush, mean_heights};
use super::canvas::{BLOCK_RADIUS, middles};
use super::drift::nearest_piece;
use super::ground::Shaped;
use super::line::{self, Line};
use super::slab::Slab;
use crate::generate::v2::curves::at_most;
use crate::recipe::{Edit, Tool};

/// A stroke may stray so many times as far as its brush reaches, and no farther.
const MOST_STRAYING: f32 = 1.5;
/// New land reaches so many radii of its brush, and then so many radians more for its islets and its shelf.
const LAND_REACH: (f32, f32) = (1.3, 0.05);
/// Sea floor above this may have an island on it.
const ISLAND_FOOT_M: f32 = -2000.0;
/// In degrees.
const SMALLEST_BRUSH: f64 = 0.5;

/// Some of a stroke, as it lies on one slab's canvas.
struct Stretch {
    slab: usize,
    points: Vec<Vec3>,
    /// The brush's radius in degrees.
    size: f64,
    /// As the brush has them.
    levels: Vec<(Vec3, f32)>,
}

impl Sketch {
    pub(super) fn paint(&mut self, edit: &Edit) {
        let is_new_land = matches!(edit.tool, Tool::Land | Tool::Range);
        for Stretch { slab, points, size, levels } in self.stretches(edit, is_new_land) {
            let slab = &mut self.slabs[slab];
            if edit.tool == Tool::River {
                slab.rivers.push(points.into_iter().map(|at| self.base.nature.meandered(at)).collect());
                continue;
            }
            let (brush, line) =
                (Brush::new(edit, size, levels, &self.base.recipe.settings.seed), Line::through(&points));
            for (block, &middle) in middles().iter().enumerate() {
                let near = line.near(middle, BLOCK_RADIUS + brush.bending(), brush.reach());
                if let Some(near) = near.filter(|_| is_new_land || slab.reaches(block)) {
                    slab.canvas.paint(block, |at, wish, biome| brush.paint(&near, at, wish, biome));
                }
            }
            if is_new_land || edit.tool == Tool::Sea {
                slab.forget_coasts();
            }
        }
    }

    /// Adds any slab that the stroke needs.
    fn stretches(&mut self, edit: &Edit, is_new_land: bool) -> Vec<Stretch> {
        let (drawn, radius) = (line::points(&edit.path), line::chord(edit.size));
        let shaped = Shaped::new(self.clone(), edit.time);
        let levels = if edit.tool == Tool::Smooth { mean_heights(&shaped, &drawn, radius) } else { Vec::new() };
        // New land and rivers belong to one slab, and any other change to all the ground that is there.
        let owner = (is_new_land || edit.tool == Tool::River).then(|| shaped.slab_under(&drawn));
        let reach = if is_new_land { LAND_REACH.0 * radius + LAND_REACH.1 } else { radius };
        let may_be_squeezed = !shaped.to_present.is_still() && edit.tool != Tool::River;

        let mut stretches = Vec::new();
        for slab in (0..self.slabs.len()).filter(|&slab| owner.is_none_or(|owner| owner == slab)) {
            let (mut firm, mut squeezed, mut least) = (drawn.clone(), Vec::new(), 1.0);
            if may_be_squeezed && self.slabs[slab].piece.is_none() {
                firm.clear();
                let base = shaped.base_bedrock();
                for &at in &drawn {
                    let unmoved = shaped.unmoved(slab, at);
                    let is_at_sea = base.near_land(unmoved).height_m < 0.0;
                    // Ashore, a brush keeps its size even where the islands of a closed ocean have been pressed against it.
                    let counts = |other: Vec3| is_new_land || is_at_sea && base.ground(other).height_m > ISLAND_FOOT_M;
                    let share = shaped.to_present.room(unmoved, MOST_STRAYING * reach, &counts) / reach;
                    if share < 1.0 || is_new_land && is_at_sea { &mut squeezed } else { &mut firm }.push(at);
                    least = at_most(least, share);
                }
            }
            let on_slab = |points: &[Vec3], size: f64| Stretch {
                slab,
                points: points.iter().map(|&at| shaped.on_canvas(slab, at)).collect(),
                size,
                levels: levels.iter().map(|&(at, level_m)| (shaped.on_canvas(slab, at), level_m)).collect(),
            };
            if !firm.is_empty() {
                stretches.push(on_slab(&firm, edit.size));
            }
            let Some(&middle) = squeezed.get(squeezed.len() / 2) else { continue };
            stretches.push(if is_new_land {
                let piece = nearest_piece(&self.base.source, edit.time, shaped.unmoved(slab, middle));
                let on_piece = |at: Vec3| shaped.to_present.carried(piece, shaped.unmoved(slab, at));
                let points = squeezed.into_iter().map(on_piece).collect();
                Stretch { slab: self.slab_adrift(piece, slab), points, size: edit.size, levels: Vec::new() }
            } else {
                on_slab(&squeezed, (edit.size * f64::from(least)).max(SMALLEST_BRUSH))
            });
        }
        stretches
    }

    /// The slab that rides with a piece of crust, and has been moved as another slab has. It is added if there is none.
    fn slab_adrift(&mut self, piece: Option<usize>, moved_as: usize) -> usize {
        let moves = self.slabs[moved_as].moves.clone();
        self.slabs.iter().position(|slab| slab.piece == piece && slab.moves == moves).unwrap_or_else(|| {
            self.slabs.push(Slab::adrift(piece, moves));
            self.slabs.len() - 1
        })
    }
}
