//! Rivers as ribbons that curve across each tile's top and fall down its side.

use glam::Vec3;

use super::{Builder, Part};
use crate::base::math::lerp;
use crate::geometry::facet_radius;
use crate::grid::NO_TILE;
use crate::map::rivers::{Course, Crossing, Winding, courses};

const SEGMENTS: usize = 10;
/// How far a fall leans out from its wall, as a share of a tile's width.
const LEAN: f32 = 0.022;

impl Builder<'_> {
    /// Adds any river of a tile, and points along it to `midstream`.
    pub(super) fn river(&mut self, tile: usize, midstream: &mut Vec<Vec3>) {
        let courses = courses(self.planet, tile, Winding::Natural);
        for course in &courses {
            self.ribbon(tile, course, courses.len() > 1, midstream);
        }
        if let Some(course) = courses.first() {
            self.fall(tile, course.exit);
        }
    }

    /// Shares: 0 on the left bank and 1 on the right; white water; 1 where a bank would cross another river.
    fn ribbon(&mut self, tile: usize, course: &Course, joins: bool, midstream: &mut Vec<Vec3>) {
        let Course { source, entry, exit, .. } = course;
        let plunges = source.is_some_and(|source| self.heights.of(source) > self.heights.of(tile));
        let mut last = None;
        for step in 0..=SEGMENTS {
            let t = step as f32 / SEGMENTS as f32;
            let middle = course.point(t);
            let heading = match step {
                0 => entry.heading.normalize(),
                SEGMENTS => exit.heading,
                _ => (course.point(t + 0.1) - course.point(t - 0.1)).normalize(),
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
            midstream.push(middle.normalize());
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
