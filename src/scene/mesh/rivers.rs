//! Rivers as ribbons that curve across each tile's top and fall down its side.

use glam::Vec3;

use super::{Builder, Part};
use crate::math::random::{scramble, unit};
use crate::math::{EARTH_RADIUS_KM, lerp};
use crate::scene::heights::facet_radius;
use crate::{NO_TILE, Planet, Water};

const SEGMENTS: usize = 10;
/// How far a river swings from its straight way, as a share of the length of that way.
const MEANDER: f32 = 0.12;
/// How far a fall leans out from its wall, as a share of a tile's width.
const LEAN: f32 = 0.022;

/// Half the width of the river that leaves a tile, as a share of a tile's width.
pub fn half_width(planet: &Planet, tile: usize) -> f32 {
    let tile_km = planet.grid.spacing() * EARTH_RADIUS_KM;
    let flow = (planet.discharge_at_earth_size(tile) / (tile_km * tile_km.sqrt())).sqrt();
    let closeness = if planet.is_local() { 1.9 } else { 1.0 };
    (0.03 + 0.14 * flow / (flow + 2.6)) * closeness
}

/// Where a river passes from one tile to the next.
#[derive(Clone, Copy)]
struct Crossing {
    at: Vec3,
    /// Square to the edge, so the ribbons on both sides meet smoothly.
    heading: Vec3,
    half_width: f32,
}

impl Builder<'_> {
    fn crossing(&self, tile: usize) -> Option<Crossing> {
        let grid = &self.planet.grid;
        // A river that leaves a local map falls over its edge.
        let toward = if self.planet.downstream[tile] == NO_TILE { tile } else { self.planet.downstream[tile] as usize };
        let (from, to, _) = grid.sides(tile).find(|&(_, _, next)| next == toward)?;
        Some(Crossing {
            at: from.lerp(to, lerp(0.32, 0.68, unit(scramble(tile as u32 ^ 0x5bd1)))),
            heading: from.cross(to - from).normalize(),
            half_width: half_width(self.planet, tile) * grid.spacing(),
        })
    }

    /// Adds a tile's river, and points along it to `course`.
    pub(super) fn river(&mut self, tile: usize, course: &mut Vec<Vec3>) {
        let planet = self.planet;
        let Some(exit) = self.crossing(tile) else { return };
        let feeds = |&other: &usize| {
            planet.downstream[other] as usize == tile && (planet.river[other] || planet.water[other] == Water::Lake)
        };
        let joins = planet.grid.neighbors(tile).filter(feeds).count() > 1;
        for other in planet.grid.neighbors(tile).filter(feeds) {
            if let Some(entry) = self.crossing(other) {
                let plunges = self.heights.of(other) > self.heights.of(tile);
                self.ribbon(tile, entry, exit, plunges, joins, course);
            }
        }
        if course.is_empty() {
            let center = planet.grid.center(tile);
            let bend = exit.heading.cross(center) * (unit(scramble(tile as u32)) - 0.5);
            let at = center + (bend - exit.heading) * (0.22 * planet.grid.spacing());
            self.ribbon(
                tile,
                Crossing { at, heading: (exit.at - at).normalize() + bend, half_width: 0.0 },
                exit,
                false,
                false,
                course,
            );
        }
        self.fall(tile, exit);
    }

    /// Shares: 0 on the left bank and 1 on the right; white water; 1 where a bank would cross another river.
    fn ribbon(
        &mut self,
        tile: usize,
        entry: Crossing,
        exit: Crossing,
        plunges: bool,
        joins: bool,
        course: &mut Vec<Vec3>,
    ) {
        let pull = 0.42 * entry.at.distance(exit.at).max(0.62 * self.planet.grid.spacing());
        let points = [entry.at, entry.at + entry.heading * pull, exit.at - exit.heading * pull, exit.at];
        let (way, chance) = (exit.at - entry.at, unit(scramble(tile as u32 ^ 0x77a3)));
        let swing = way.cross(exit.at) * (MEANDER * way.length() / self.planet.grid.spacing());
        let point = |t: f32| {
            let [a, b, c] = [0, 1, 2].map(|i| points[i].lerp(points[i + 1], t));
            // The swing dies away at both ends, so the ribbon still meets its neighbours squarely.
            let bend = 16.0 * t * t * (1.0 - t) * (1.0 - t) * libm::sinf(4.0 * t + 6.3 * chance);
            a.lerp(b, t).lerp(b.lerp(c, t), t) + swing * bend
        };
        let mut last = None;
        for step in 0..=SEGMENTS {
            let t = step as f32 / SEGMENTS as f32;
            let middle = point(t);
            let heading = match step {
                0 => entry.heading.normalize(),
                SEGMENTS => exit.heading,
                _ => (point(t + 0.1) - point(t - 0.1)).normalize(),
            };
            let across = heading.cross(middle) * lerp(entry.half_width, exit.half_width, t * (2.0 - t));
            let foam = f32::from(plunges && step == 0);
            let banks = [(-across, 0.0), (across, 1.0)].map(|(offset, bank)| {
                let at = (middle + offset).normalize();
                let at = at * facet_radius(self.planet, tile, at);
                self.vertex(
                    tile,
                    Part::River,
                    at,
                    self.heights.of(tile),
                    heading,
                    [bank, foam, f32::from(joins && (3..SEGMENTS).contains(&step)), 0.0],
                )
            });
            if let Some([left, right]) = last.replace(banks) {
                self.quad([left, right, banks[1], banks[0]]);
            }
            course.push(middle.normalize());
        }
    }

    /// Shares: 0 on the left bank and 1 on the right; 0 at the brink and 1 at the foot.
    fn fall(&mut self, tile: usize, exit: Crossing) {
        let (top, next) = (self.heights.of(tile), self.planet.downstream[tile]);
        let foot = if next == NO_TILE { -super::tiles::PLINTH } else { self.heights.of(next as usize) };
        if foot == top {
            return;
        }
        let across = exit.heading.cross(exit.at) * exit.half_width;
        let lean = exit.heading * (LEAN * self.planet.grid.spacing());
        let rows = [(top, 0.0, 0.0), (top - 0.3 * self.heights.step, 0.75, 0.3), (foot, 1.3, 1.0)].map(
            |(height, out, down)| {
                [(-across, 0.0), (across, 1.0)].map(|(offset, bank)| {
                    self.vertex(
                        tile,
                        Part::Fall,
                        exit.at + offset + lean * out,
                        height,
                        exit.heading,
                        [bank, down, 0.0, 0.0],
                    )
                })
            },
        );
        rows.windows(2).for_each(|pair| self.quad([pair[0][0], pair[0][1], pair[1][1], pair[1][0]]));
    }
}
