//! Pins, towns and borders ride with their ground, through moves and through time. So do the names of places.

use std::sync::Arc;

use glam::Vec3;

use super::drift::Drift;
use super::{Shaped, Sketch};
use crate::base::math::direction;
use crate::recipe::{Edit, Recipe, Tool};

#[derive(Clone)]
pub struct Mark {
    /// Its edit's place in the list.
    edit: usize,
    /// How many times its slab had been moved when it was made.
    moves: usize,
    /// On the canvas.
    pub path: Arc<[Vec3]>,
}

fn drawn_path(edit: &Edit) -> Vec<Vec3> {
    edit.path.iter().map(|&[lat, lon]| direction(lat, lon)).collect()
}

impl Sketch {
    /// Leaves an edit's path on the slab that it was drawn on. `index` is its place in the list.
    pub(super) fn mark(&mut self, index: usize, edit: &Edit) {
        let path = drawn_path(edit);
        if !path.is_empty() {
            let shaped = Shaped::new(self.clone(), edit.time);
            let slab = shaped.slab_under(&path);
            let path = path.into_iter().map(|at| shaped.on_canvas(slab, at)).collect();
            let slab = &mut self.slabs[slab];
            slab.marks.push(Mark { edit: index, moves: slab.moves.len(), path });
        }
    }
}

/// Where ground has come from, and where marks have gone.
pub struct Travels {
    /// None if nothing has moved.
    moved: Option<(Shaped, Drift)>,
    time: f64,
}

impl Travels {
    pub fn of(recipe: &Recipe, edits: &[Edit]) -> Self {
        let has_moved = recipe.time != 0.0 || edits.iter().any(|edit| edit.tool == Tool::Move || edit.time != 0.0);
        let moved = has_moved.then(|| {
            let shaped = Shaped::new(Sketch::of(recipe), recipe.time);
            let since = Drift::new(&shaped.sketch.base.source, 0.0, recipe.time);
            (shaped, since)
        });
        Self { moved, time: recipe.time }
    }

    /// Where the ground at a place lies in the present, without any move.
    pub fn origin(&self, at: Vec3) -> Option<Vec3> {
        self.moved.as_ref().map(|(shaped, _)| shaped.on_canvas(shaped.slab_under(&[at]), at))
    }

    /// Where the path of the edit at some place in the list lies now.
    pub fn path(&self, index: usize, edit: &Edit) -> Vec<Vec3> {
        let carried = self.moved.as_ref().and_then(|(shaped, since)| {
            shaped.sketch.slabs.iter().find_map(|slab| {
                let mark = slab.marks.iter().find(|mark| mark.edit == index)?;
                // The way to the present and back is some km out, which would show on a pin that has never moved.
                let is_where_drawn = edit.time == self.time && mark.moves == slab.moves.len();
                let pose = slab.pose(self.time);
                (!is_where_drawn).then(|| mark.path.iter().map(|&at| pose * since.carried(slab.piece, at)).collect())
            })
        });
        carried.unwrap_or_else(|| drawn_path(edit))
    }
}
