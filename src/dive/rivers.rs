//! A page's rivers, as each texel's distance from the nearest bank. A shader draws a crisp line from that at any zoom.

use glam::Vec2;

use super::page::{CELLS, NODES, TREE_LEVEL, WIDER};
use crate::base::math::square::Square;
use crate::base::math::{EARTH_RADIUS_KM, smoothstep};
use crate::generate::{Closeup, Reach, Spot};
use crate::map::stroke::near_line;

/// Distances are kept up to this many texels on either side of a bank. `shaders/dive.frag` has the same number.
const RANGE: f32 = 4.0;
/// A stream starts to show at so many m³/s, times the km between the mesh's points to the power of 1.75.
const LEAST_FLOW: f32 = 1.0;
/// mm a year.
const USUAL_RUNOFF: f32 = 200.0;
/// A thinner line would break into beads between the texels.
const LEAST_HALF_WIDTH: f32 = 0.45;
/// A dry valley shows its bed once it drains the ground of so many points.
const LEAST_WASH: f32 = 500.0;
/// A close river's valley has a level floor for so many texels from its bank, and is as it was from the second.
pub const VALLEY: (f32, f32) = (2.5, 10.0);

#[derive(Clone, Copy)]
pub struct RiverTexel {
    /// From 0 in midstream, through a half at the bank, to 1.
    pub outside: f32,
    /// From 0 to 1. Small streams are faint, so that none starts suddenly.
    pub strength: f32,
    /// How much of it a dry river bed covers.
    pub wash: f32,
}

pub struct Rivers(Vec<RiverTexel>);

impl Rivers {
    pub fn trace(closeup: &Closeup, square: Square) -> Self {
        let mut rivers = Self(vec![RiverTexel { outside: 1.0, strength: 0.0, wash: 0.0 }; NODES * NODES]);
        let (spacing, texel, size_of) = (closeup.spacing(), texel_width(square), sizing(closeup));
        for reach in closeup.reaches() {
            let size = size_of(&reach);
            let dry_size = reach.catchment / (LEAST_WASH * spacing * spacing);
            if size < 1.0 && dry_size < 1.0 {
                continue;
            }
            let [from, to] = [reach.from, reach.to].map(|at| square.share(at) * CELLS as f32);
            if size < 1.0 {
                let pale = 0.55 * smoothstep(1.0, 8.0, dry_size) * smoothstep(0.1 * dry_size, 0.0, size);
                rivers.along(from, to, 2.0, |texel, off| texel.wash = texel.wash.max(pale * smoothstep(1.5, 0.2, off)));
                continue;
            }
            // Great rivers are drawn wider than life from afar, as on any map.
            let drawn = LEAST_HALF_WIDTH + 0.6 * smoothstep(1.5, 5.0, size.sqrt().sqrt());
            let (half_width, strength) = (drawn.max(reach.half_width() / texel), smoothstep(0.8, 2.6, size.sqrt()));
            rivers.along(from, to, half_width + RANGE, |texel, off| {
                let outside = 0.5 + 0.5 * (off - half_width) / RANGE;
                if outside < texel.outside {
                    (texel.outside, texel.strength) = (outside, strength);
                }
            });
        }
        rivers
    }

    pub fn at(&self, x: usize, y: usize) -> RiverTexel {
        self.0[y * NODES + x]
    }

    /// Visits the texels within some reach of a line, each with its distance from it.
    fn along(&mut self, from: Vec2, to: Vec2, reach: f32, visit: impl Fn(&mut RiverTexel, f32)) {
        near_line([from, to], reach, [NODES; 2]).for_each(|(x, y, off)| visit(&mut self.0[y * NODES + x], off));
    }
}

/// In radians.
pub fn texel_width(square: Square) -> f32 {
    square.point(Vec2::ZERO).distance(square.point(Vec2::ONE)) / (1.414 * CELLS as f32)
}

/// How many times larger a stream is than the least that shows.
fn sizing(closeup: &Closeup) -> impl Fn(&Reach) -> f32 {
    let least_flow = LEAST_FLOW * libm::powf(closeup.spacing() * EARTH_RADIUS_KM, 1.75);
    // A rain forest would be nothing but streams.
    move |reach| reach.flow / least_flow * (USUAL_RUNOFF / reach.runoff().max(USUAL_RUNOFF)).sqrt()
}

/// Gives the rivers of a close page level floors. The mesh's valleys are sharp, and water would be painted up their walls.
pub fn level_valleys(closeup: &Closeup, square: Square, spots: &mut [Spot]) {
    if square.level + 1 < TREE_LEVEL {
        return;
    }
    let (texel, size_of, mut cuts_m) = (texel_width(square), sizing(closeup), vec![0.0f32; spots.len()]);
    for reach in closeup.reaches() {
        let (strength, half_width) = (smoothstep(4.0, 60.0, size_of(&reach)), reach.half_width() / texel);
        if strength == 0.0 {
            continue;
        }
        let ends = [reach.from, reach.to].map(|at| square.share(at) * CELLS as f32 + 1.0);
        for (x, y, off) in near_line(ends, half_width + VALLEY.1, [WIDER; 2]) {
            let (node, share) = (y * WIDER + x, strength * smoothstep(VALLEY.1, VALLEY.0, off - half_width));
            cuts_m[node] = cuts_m[node].max(share * (spots[node].surface_m - reach.surface_m));
        }
    }
    for (spot, cut_m) in spots.iter_mut().zip(cuts_m) {
        spot.surface_m -= cut_m * smoothstep(0.0, 1.5, spot.shore);
    }
}
