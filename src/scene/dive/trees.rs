//! The trees of the pages that are drawn. As they shrink they thin out, so that there are about as many in any view.

use glam::{Vec2, Vec3};

use super::PageDraw;
use crate::base::math::random::{scramble, unit};
use crate::base::math::{east_north, lerp, smoothstep};
use crate::dive::{TREE_LEVEL, TREE_WIDTH, Tree};
use crate::geometry::models::appearance;
use crate::life::props::Species;
use crate::map::color::{hex, rgb};
use crate::scene::instances::{Batcher, Sight};
use crate::scene::{Instance, Scene};

/// A wood shows every tree once they are so many pixels tall, and none below the second.
const PIXELS: (f32, f32) = (20.0, 6.0);
const FINE_PIXELS: f32 = 48.0;
const MOST_TREES: usize = 7000;

/// A tree that is large enough to draw.
struct Sighting<'a> {
    tree: &'a Tree,
    at: Vec3,
    pixels: f32,
    /// How many times larger it is than it has to be.
    margin: f32,
    /// How far its page has faded in.
    shown: f32,
}

fn luck(tree: &Tree, purpose: u32) -> f32 {
    unit(scramble(u32::from(tree.luck) | purpose << 16))
}

impl Scene {
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_dive_trees"))]
    pub(in crate::scene) fn add_trees(
        &self,
        sight: &Sight,
        draws: &[PageDraw],
        clearings: &[(Vec3, f32)],
        batcher: &mut Batcher,
    ) {
        let mut seen = Vec::new();
        draws.iter().for_each(|draw| _ = self.sight_trees(sight, draw, &mut seen));
        seen.retain(|seen| clearings.iter().all(|&(middle, radius)| seen.at.normalize().distance(middle) > radius));
        // A view that is all forest thins it evenly.
        let mut least = 1.0;
        while seen.iter().filter(|seen| seen.margin >= least).count() > MOST_TREES {
            least *= 1.02;
        }
        for &Sighting { tree, at, pixels, margin, shown } in seen.iter().filter(|seen| seen.margin >= least) {
            let (species, (east, north)) = (Species::ALL[usize::from(tree.species)], east_north(at.normalize()));
            let ([dark, light], luck) = (appearance(species).tints, |purpose| luck(tree, purpose));
            batcher.push(Instance {
                at,
                scale: TREE_WIDTH * (0.75 + 0.4 * luck(2)) * shown * smoothstep(0.9, 1.25, margin / least),
                facing: (east * (luck(3) - 0.5) + north * (luck(4) - 0.5)).normalize_or(east),
                phase: luck(5),
                tint: hex(rgb(dark).lerp(rgb(light), 0.55 * luck(5) * luck(6)) * lerp(0.72, 0.95, luck(7))) as f32,
                snow: f32::from(tree.snow) / 255.0,
                ..Instance::of(sight.models.of(species, pixels > FINE_PIXELS))
            });
        }
    }

    /// The deepest pages take their parents' trees, and stand them on their own ground.
    fn sight_trees<'a>(&'a self, sight: &Sight, draw: &PageDraw, seen: &mut Vec<Sighting<'a>>) -> Option<()> {
        let (slots, square) = (&self.dive.as_ref()?.slots, draw.square());
        let (own, is_child) = (slots.get(draw.own as i32 as usize), square.level > TREE_LEVEL);
        let planted = if is_child { &slots[draw.parent as usize] } else { own? };
        let metre = self.heights.per_metre() * sight.look.relief as f32;
        for tree in planted.trees.iter().filter(|tree| luck(tree, 1) < sight.look.props as f32) {
            let share = Vec2::from_array(tree.at.map(f32::from)) / 65_535.0;
            let within = 2.0 * share - Vec2::new((square.x % 2) as f32, (square.y % 2) as f32);
            let height_m = match own.filter(|_| is_child) {
                _ if is_child && within.floor() != Vec2::ZERO => continue,
                Some(own) => lerp(planted.height_m(share), own.height_m(within), own.shown),
                None => planted.height_m(share),
            };
            let at = planted.square.point(share) * (1.0 + height_m * metre);
            let pixels = sight.pixels(at, 0.28 * TREE_WIDTH);
            let margin = pixels / (PIXELS.0 * luck(tree, 0).sqrt()).max(PIXELS.1);
            seen.extend((margin >= 1.0).then_some(Sighting { tree, at, pixels, margin, shown: planted.shown }));
        }
        Some(())
    }
}
