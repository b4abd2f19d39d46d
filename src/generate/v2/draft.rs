//! A quick stand-in for a planet, to show while time runs.
//!
//! Its ground is the planet's own, but it leaves out all that would jump from one frame to the next: the ice's height, erosion,
//! rivers and lakes. Its climate is solved only at some times, and fades from each to the next. What the frames share is kept.

use std::ops::{Add, Mul};
use std::sync::{Arc, OnceLock};

use super::backbone::ice;
use super::bedrock::Source;
use super::climate::{Atmosphere, Surroundings, V2};
use super::world::between_steps;
use crate::base::kept::Kept;
use crate::generate::v1;
use crate::grid::Grid;
use crate::planet::Water;
use crate::planet::climate::Climate;
use crate::recipe::Recipe;

const CLIMATE_STEP_MYR: f32 = 10.0;
const CLIMATES: usize = 31;
/// The atmosphere feels little that is finer than these tiles.
const CLIMATE_DETAIL: u32 = 24;

/// What all drafts of the same settings and edits share.
struct Drafts {
    /// At time 0.
    recipe: Recipe,
    grid: Grid,
    climate_grid: Grid,
    /// Each is solved when it is first needed.
    climates: [OnceLock<Climate>; CLIMATES],
}

impl Drafts {
    fn of(recipe: &Recipe) -> Arc<Self> {
        static LAST: Kept<Drafts> = Kept::new();
        let recipe = Recipe { time: 0.0, ..recipe.clone() };
        LAST.get(
            |drafts| drafts.recipe == recipe,
            || Self {
                recipe: recipe.clone(),
                grid: v1::grid(&recipe.settings),
                climate_grid: Grid::hex(CLIMATE_DETAIL),
                climates: Default::default(),
            },
        )
    }

    fn climate(&self, time: f32) -> Climate {
        let solve = |time: f32| {
            let recipe = Recipe { time: time.into(), ..self.recipe.clone() };
            let source = Source::new(&recipe);
            let (bedrock, settings) = (source.bedrock(&recipe), &recipe.settings);
            let heights: Vec<f32> = self.climate_grid.centers().iter().map(|&at| bedrock.ground(at).height_m).collect();
            let water: Vec<Water> = heights.iter().map(|&m| if m > 0.0 { Water::None } else { Water::Ocean }).collect();
            let around = Surroundings::new(&self.climate_grid, &heights, &water, settings.spin);
            let mut climate = Atmosphere::new(&around, settings, &V2, 1).climate(&around);
            ice::freeze(&mut climate);
            climate
        };
        let (before, after, share) = between_steps(&self.climates, CLIMATE_STEP_MYR, time, solve);
        Climate {
            temperature: mixed(&before.temperature, &after.temperature, share),
            precipitation: mixed(&before.precipitation, &after.precipitation, share),
            height: mixed(&before.height, &after.height, share),
            lapse_rate: before.lapse_rate,
            wind_east: mixed(&before.wind_east, &after.wind_east, share),
            wind_north: mixed(&before.wind_north, &after.wind_north, share),
            current: mixed(&before.current, &after.current, share),
        }
    }
}

fn mixed<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(from: &[T], to: &[T], share: f32) -> Vec<T> {
    from.iter().zip(to).map(|(&from, &to)| from * (1.0 - share) + to * share).collect()
}

#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_draft_grid"))]
pub fn grid(recipe: &Recipe) -> Grid {
    Drafts::of(recipe).grid.clone()
}

#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_draft_climate"))]
pub fn climate(recipe: &Recipe) -> Climate {
    Drafts::of(recipe).climate(recipe.time as f32)
}
