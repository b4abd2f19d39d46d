//! The valleys of rivers that a user has drawn.
//!
//! A river takes the chain of points under its path, from the higher end to the lower. Each point is cut below the last,
//! and below all the ground beside it, so water has no other way. Like any erosion, that makes a valley which narrows as
//! the mesh gets finer. Springs feed the chain, so that the river runs even in a desert.

use glam::Vec3;

use super::erosion::LEAST_FALL_M;
use super::{Backbone, grid};
use crate::generate::v2::curves::{at_least, at_most};
use crate::generate::v2::mesh::{Cover, FLOW_A_MM};
use crate::generate::v2::shaping::Shaped;

/// How far a valley's floor lies below the lowest ground beside it.
const DEPTH_M: f32 = 12.0;
/// The m³/s of the spring, and the least mm a year that run off the valley below it.
const SPRING_FLOW: f32 = 1500.0;
const LEAST_RUNOFF_MM: f32 = 120.0;
/// A path whose points have drifted more radians apart than this is broken there.
const TORN: f32 = 0.1;

impl Backbone {
    /// Finds each river's points.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_find_valleys"))]
    pub(super) fn find_valleys(&mut self, shaped: &Shaped) {
        for path in shaped.rivers().iter().flat_map(|river| river.chunk_by(|a, b| a.distance(*b) < TORN)) {
            let chain = chain_under(path);
            let mut start = 0;
            // It ends wherever it meets the sea, and starts again beyond.
            for dry in chain.split(|&point| self.mesh.points[point].cover == Cover::Ocean) {
                let end = start + dry.len();
                let height_m = |index: usize| chain.get(index).map(|&point| self.bedrock_m[point]);
                let ends_m = [
                    height_m(start.wrapping_sub(1)).or(height_m(start)),
                    height_m(end).or(height_m(end.wrapping_sub(1))),
                ];
                let mut valley = dry.to_vec();
                if ends_m[0].map(|m| at_least(m, 0.0)) < ends_m[1].map(|m| at_least(m, 0.0)) {
                    valley.reverse();
                }
                self.valleys.extend((!valley.is_empty()).then_some(valley));
                start = end + 1;
            }
        }
        if !self.valleys.is_empty() {
            self.is_by_valley = vec![false; grid().tile_count()];
            for &point in self.valleys.iter().flatten() {
                grid().neighbors(point).chain([point]).for_each(|near| self.is_by_valley[near] = true);
            }
        }
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_cut_valleys"))]
    pub(super) fn cut_drawn_valleys(&mut self) {
        let (spring_mm, points) = (SPRING_FLOW / (self.mesh.point_area() * FLOW_A_MM), &mut self.mesh.points);
        let mut is_in_valley = vec![false; points.len()];
        self.valleys.iter().flatten().for_each(|&point| is_in_valley[point] = true);
        for valley in &self.valleys {
            let mut bed_m = f32::MAX;
            for (step, &index) in valley.iter().enumerate() {
                let is_bank = |&next: &usize| !is_in_valley[next] && points[next].cover != Cover::Ocean;
                let lowest_m = points[index].neighbors().filter(is_bank).map(|next| points[next].surface_m - DEPTH_M);
                let (lowest_m, left) = (lowest_m.fold(points[index].surface_m, at_most), valley.len() - step);
                // The last point must be able to spill, and none may be cut so low that the rest cannot fall to the sea.
                let lowest_m = if left == 1 { points[index].surface_m } else { lowest_m };
                bed_m = at_most(at_least(lowest_m, LEAST_FALL_M * 1.5 * left as f32), bed_m - 1.5 * LEAST_FALL_M);
                let point = &mut points[index];
                point.surface_m = if point.cover == Cover::Land { bed_m } else { point.surface_m };
                point.runoff = at_least(point.runoff, if step == 0 { spring_mm } else { LEAST_RUNOFF_MM });
            }
        }
    }
}

/// The points under a path, each beside the last. Any loop is left out.
fn chain_under(path: &[Vec3]) -> Vec<usize> {
    let (grid, mut chain) = (grid(), vec![grid().nearest(path[0])]);
    for &goal in path {
        let apart = |point: usize| grid.center(point).distance_squared(goal).to_bits();
        loop {
            let last = chain[chain.len() - 1];
            let Some(next) =
                grid.neighbors(last).min_by_key(|&next| apart(next)).filter(|&next| apart(next) < apart(last))
            else {
                break;
            };
            // Water would take any short cut.
            let touched =
                chain.iter().position(|&point| point == next || grid.neighbors(next).any(|near| near == point));
            chain.truncate(touched.map_or(chain.len(), |index| index + usize::from(chain[index] != next)));
            chain.push(next);
        }
    }
    chain
}
