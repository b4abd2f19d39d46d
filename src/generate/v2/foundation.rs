//! All that is solved for the whole planet at once, and the finer meshes that follow from it.
//!
//! No tile has any say in it. So the last one is kept, and another detail, a region or a dive only reads it.

use std::sync::{Arc, OnceLock};

use super::backbone::{self, Backbone, Deltas};
use super::bedrock::Source;
use super::climate::{Atmosphere, Surroundings};
use super::curves::{at_least, at_most};
use super::mesh::{Area, Cover, FINEST_LEVEL, LAST_BEDROCK_LEVEL, Mesh, Rock};
use crate::base::kept::Kept;
use crate::generate::v1::Stage;
use crate::planet::climate::Climate;
use crate::recipe::Recipe;

static LAST: Kept<Foundation> = Kept::new();

pub struct Foundation {
    /// Without the settings that only tiles follow.
    recipe: Recipe,
    pub source: Source,
    pub backbone: Backbone,
    pub climate: Climate,
    pub deltas: Deltas,
    /// The backbone's mesh, with all that finer levels need.
    first_level: OnceLock<Mesh>,
}

/// A foundation that is being solved, a stage at a time.
#[derive(Default)]
pub struct Solver {
    source: Option<Source>,
    backbone: Backbone,
    air: Option<(Surroundings, Atmosphere)>,
}

impl Solver {
    /// Runs a stage's share of the work. The stage of water finishes it.
    pub fn advance(&mut self, stage: Stage, recipe: &Recipe) -> Option<Arc<Foundation>> {
        match (stage, &self.source) {
            (Stage::Plates, _) => self.source = Some(Source::new(recipe)),
            (Stage::Relief, Some(source)) => self.backbone = Backbone::new(recipe, &source.bedrock(recipe)),
            (Stage::Climate, _) => self.air = Some(self.backbone.solve_climate(&recipe.settings)),
            (Stage::Erosion, _) => self.backbone.erode(&recipe.settings),
            (Stage::Water, _) => return std::mem::take(self).finish(recipe).map(|solved| LAST.keep(solved)),
            _ => {}
        }
        None
    }

    fn finish(self, recipe: &Recipe) -> Option<Foundation> {
        let (source, mut backbone, (mut around, atmosphere)) = (self.source?, self.backbone, self.air?);
        backbone.fill_lakes();
        let climate = backbone.climate_with_lakes(&mut around, &atmosphere);
        let deltas = backbone.find_deltas(&source.bedrock(recipe));
        Some(Foundation {
            recipe: recipe.of_the_ground(),
            source,
            backbone,
            climate,
            deltas,
            first_level: OnceLock::new(),
        })
    }
}

impl Foundation {
    /// The last one, if it is this recipe's.
    pub fn kept(recipe: &Recipe) -> Option<Arc<Self>> {
        let recipe = recipe.of_the_ground();
        LAST.find(|last| last.recipe == recipe)
    }

    /// Solves one, unless it is kept.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_foundation"))]
    pub fn of(recipe: &Recipe) -> Arc<Self> {
        let mut solver = Solver::default();
        let solve = || super::STAGES.iter().find_map(|&(stage, _)| solver.advance(stage, recipe));
        Self::kept(recipe).or_else(solve).expect("the stage of water finishes it")
    }

    /// The coarsest level whose points are no farther apart than about so many radians.
    pub fn level_for(&self, spacing: f32) -> u32 {
        let is_fine_enough = |&level: &u32| self.backbone.mesh.spacing / (1 << level) as f32 <= 1.07 * spacing;
        (0..FINEST_LEVEL).find(is_fine_enough).unwrap_or(FINEST_LEVEL)
    }

    /// What it takes to make a level, and any finer one.
    pub fn rock(&self, level: u32) -> Rock<'_> {
        let bedrock = (level <= LAST_BEDROCK_LEVEL).then(|| self.source.bedrock(&self.recipe));
        Rock { backbone: &self.backbone, deltas: &self.deltas, bedrock }
    }

    /// A mesh of one level that covers an area.
    pub fn mesh_of(&self, area: &Area, level: u32, rock: &Rock) -> Mesh {
        self.first_level(rock).refined(area, level, rock)
    }

    /// The coarsest mesh of all the land whose points are at most two tiles apart.
    pub fn mesh_for_tiles(&self, detail: u32, rock: &Rock) -> Mesh {
        if detail <= 2 * backbone::DETAIL {
            return self.backbone.with_inlets();
        }
        let mesh = self.first_level(rock).halved(rock, false);
        if detail <= 4 * backbone::DETAIL { mesh } else { mesh.halved(rock, false) }
    }

    /// The backbone's mesh, with its small islands, its deltas and its ruggedness.
    pub fn first_level(&self, rock: &Rock) -> &Mesh {
        self.first_level.get_or_init(|| {
            let mut mesh = self.backbone.with_inlets();
            let readings: Vec<_> = mesh.points.iter_mut().map(|point| rock.read(point)).collect();
            for (index, reading) in readings.iter().enumerate() {
                if mesh.points[index].cover == Cover::Ocean && !reading.is_ocean && reading.height_m > 0.0 {
                    dry_out(&mut mesh, index, reading.height_m, |next| readings[next].height_m);
                }
                let mut point = mesh.points[index];
                let height_m = |index: usize| at_least(readings[index].height_m, 0.0);
                let steps_m: f32 = point.neighbors().map(|next| (height_m(next) - height_m(index)).abs()).sum();
                let rugged_m = mesh.ruggedness_m(reading.height_m, steps_m / f32::from(point.sides));
                point.close.rugged_m = if reading.is_smooth { 3.0 } else { rugged_m };
                if !point.is_dry() {
                    let depth_m = point.surface_m - (reading.height_m - point.cut_m);
                    point.close.depth_m = at_least(depth_m, at_least(point.close.depth_m, 2.0));
                }
                if point.cover != Cover::Inlet {
                    let above_m = if point.is_dry() { point.surface_m } else { point.close.depth_m };
                    point.close.shore = mesh.shore_at(&point, above_m);
                }
                mesh.points[index] = point;
            }
            mesh.make_room_for_ridges();
            mesh
        })
    }
}

/// The backbone knows neither deltas nor the open sea's small islands. Makes land of a point that lies on one, and leads
/// any river on from there to the deepest water beside it.
fn dry_out(mesh: &mut Mesh, index: usize, height_m: f32, floor_m: impl Fn(usize) -> f32) {
    let mut point = mesh.points[index];
    let seas = point.neighbors().filter(|&next| mesh.points[next].cover == Cover::Ocean);
    let Some(sea) = seas.min_by_key(|&next| floor_m(next) as i32) else { return };
    (point.cover, point.down, point.surface_m) = (Cover::Land, sea as u32, height_m);
    (point.flow, point.catchment) = (0.0, mesh.point_area());
    for above in point.neighbors().map(|next| &mesh.points[next]).filter(|above| above.down as usize == index) {
        point.surface_m = at_most(point.surface_m, 0.7 * above.surface_m);
        (point.flow, point.catchment) = (point.flow + above.flow, point.catchment + above.catchment);
    }
    point.cut_m = height_m - point.surface_m;
    mesh.points[index] = point;
}
