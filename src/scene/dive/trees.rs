//! The trees of the pages that are drawn. As they shrink they thin out, so that there are about as many in any view.

use glam::Vec2;

use super::PageDraw;
use crate::base::math::random::{scramble, unit};
use crate::base::math::{east_north, lerp, smoothstep};
use crate::dive::{TREE_LEVEL, TREE_WIDTH};
use crate::geometry::models::appearance;
use crate::life::props::Species;
use crate::map::color::{hex, rgb};
use crate::scene::instances::{Batcher, Sight};
use crate::scene::{Instance, Scene};

/// A wood shows every tree once they are so many pixels tall, and none below the second.
const PIXELS: (f32, f32) = (20.0, 6.0);
const FINE_PIXELS: f32 = 40.0;
const MOST_TREES: usize = 9000;

impl Scene {
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_dive_trees"))]
    pub(in crate::scene) fn add_trees(&self, sight: &Sight, draws: &[PageDraw], batcher: &mut Batcher) {
        let Some(dive) = &self.dive else { return };
        let (metre, mut room) = (self.heights.per_metre() * sight.look.relief as f32, MOST_TREES);
        for draw in draws {
            let (own, square) = (dive.slots.get(draw.own as i32 as usize), draw.square());
            let is_child = square.level > TREE_LEVEL;
            let Some(slot) = (if is_child { dive.slots.get(draw.parent as usize) } else { own }) else { continue };
            for tree in &slot.trees {
                let luck = |purpose: u32| unit(scramble(u32::from(tree.luck) | purpose << 16));
                let share = Vec2::from_array(tree.at.map(f32::from)) / 65_535.0;
                let mut height_m = slot.height_m(share);
                if is_child {
                    let within = 2.0 * share - Vec2::new((square.x % 2) as f32, (square.y % 2) as f32);
                    if within.floor() != Vec2::ZERO {
                        continue;
                    }
                    height_m = own.map_or(height_m, |own| lerp(height_m, own.height_m(within), own.shown));
                }
                let up = slot.square.point(share);
                let at = up * (1.0 + height_m * metre);
                let (pixels, least) = (sight.pixels(at, 0.28 * TREE_WIDTH), (PIXELS.0 * luck(0).sqrt()).max(PIXELS.1));
                if pixels < least || luck(1) >= sight.look.props as f32 || room == 0 {
                    continue;
                }
                room -= 1;
                let (species, (east, north)) = (Species::ALL[usize::from(tree.species)], east_north(up));
                let [dark, light] = appearance(species).tints;
                batcher.push(Instance {
                    at,
                    scale: TREE_WIDTH
                        * (0.75 + 0.4 * luck(2))
                        * slot.shown
                        * smoothstep(0.9 * least, 1.25 * least, pixels),
                    facing: (east * (luck(3) - 0.5) + north * (luck(4) - 0.5)).normalize_or(east),
                    phase: luck(5),
                    tint: hex(rgb(dark).lerp(rgb(light), 0.55 * luck(5) * luck(6)) * lerp(0.72, 0.95, luck(7))) as f32,
                    snow: f32::from(tree.snow) / 255.0,
                    ..Instance::of(sight.models.of(species, pixels > FINE_PIXELS))
                });
            }
        }
    }
}
