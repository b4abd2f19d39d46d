//! Lays a user's edits over the bedrock, before climate, ice and water work on it.
//!
//! A stroke paints no heights. It paints wishes on a canvas: land to here, a range this high. Whoever asks for the ground at
//! a place gets the bedrock with those wishes granted by the same noises that shape a generated continent.
//!
//! ```text
//! edits → strokes → a canvas on each slab ─┐
//!     └─→ moves ──→ the slabs' places ─────┼→ ground
//! the base: any other source of bedrock ───┘
//! ```
//!
//! A slab is a part of the planet that moves as one; at first there is only the whole. Canvases are painted where
//! the ground lies in the present, and read through the drift of the continents, so no stroke is painted again when `time`
//! changes. What has been painted is kept, so one more stroke paints only itself.

mod brushes;
mod canvas;
mod drift;
mod ground;
mod line;
mod marks;
mod memory;
mod moves;
mod nature;
mod outline;
mod slab;
mod strokes;
mod wishes;

use std::sync::Arc;

pub use ground::Shaped;
pub use marks::Travels;
pub use outline::Outline;

use super::bedrock::Source;
use super::history::{field, mesh};
use crate::base::kept::Kept;
use crate::recipe::{Edit, Edits, Recipe, Settings, Tool};
use memory::Memory;
use nature::Nature;
use slab::Slab;

/// Undo starts again from a sketch that is kept: the one before the last edit, or else one of every so many.
const EDITS_A_CHECKPOINT: usize = 16;

/// What the edits are laid over.
struct Base {
    /// Without edits, time, or any setting that shapes no bedrock.
    recipe: Recipe,
    source: Source,
    nature: Nature,
    /// Whether each node of the map is land in the present.
    is_land: Vec<bool>,
    memory: Memory,
}

/// The base with some edits painted on it.
#[derive(Clone)]
pub struct Sketch {
    base: Arc<Base>,
    /// The first is the one that has never moved.
    slabs: Vec<Slab>,
}

/// The last list of edits, and the sketches after some numbers of them, the longest last.
struct Progress {
    edits: Vec<Edit>,
    sketches: Vec<(usize, Sketch)>,
}

impl Base {
    fn of(recipe: &Recipe) -> Arc<Self> {
        static LAST: Kept<Base> = Kept::new();
        let Settings { warmth, wetness, tilt, spin, erosion, .. } = Settings::default();
        let mut recipe = Recipe { edits: Edits::default(), time: 0.0, ..recipe.clone() }.of_the_ground();
        recipe.settings = Settings { warmth, wetness, tilt, spin, erosion, ..recipe.settings };
        let make = || {
            let source = Source::new(&recipe);
            let is_land = {
                let bedrock = source.bedrock(&recipe);
                field(|node| bedrock.near_land(mesh().points[node]).height_m > 0.0)
            };
            let (nature, memory) = (Nature::new(&recipe.settings), Memory::default());
            Self { recipe: recipe.clone(), source, nature, is_land, memory }
        };
        LAST.get(|base| base.recipe == recipe, make)
    }
}

impl Sketch {
    /// Paints those of a recipe's edits that the last recipe did not start with too.
    fn of(recipe: &Recipe) -> Self {
        static LAST: Kept<Progress> = Kept::new();
        let (base, edits) = (Base::of(recipe), recipe.edits.list());
        let mut sketches = Vec::new();
        if let Some(last) = LAST.find(|last| last.sketches.iter().all(|(_, sketch)| Arc::ptr_eq(&sketch.base, &base))) {
            let shared = edits.iter().zip(&last.edits).take_while(|(now, before)| now == before).count();
            sketches.extend(last.sketches.iter().filter(|(count, _)| *count <= shared).cloned());
        }
        let (painted, mut sketch) = sketches.pop().unwrap_or_else(|| (0, Self { base, slabs: vec![Slab::whole()] }));
        let is_kept = |count: usize| {
            count + 1 == edits.len()
                || count.is_multiple_of(EDITS_A_CHECKPOINT) && count + 2 * EDITS_A_CHECKPOINT >= edits.len()
        };
        for (count, edit) in edits.iter().enumerate().skip(painted) {
            if is_kept(count) {
                sketches.push((count, sketch.clone()));
            }
            match edit.tool {
                tool if tool.is_of_places() => sketch.mark(count, edit),
                Tool::Move => sketch.move_continent(edit),
                _ => sketch.paint(edit),
            }
        }
        sketches.retain(|(count, _)| is_kept(*count));
        sketches.push((edits.len(), sketch.clone()));
        LAST.keep(Progress { edits, sketches });
        sketch
    }
}
