//! The lines of rivers, for the screen and for every file.
//!
//! A river leaves each tile through one [`Crossing`] of the side that it drains over. Inside a tile, a [`Course`] leads
//! from each river that comes in, or else from a spring, to that crossing. It is a cubic Bézier curve.

use glam::Vec3;

use crate::base::math::random::{scramble, unit};
use crate::base::math::{EARTH_RADIUS_KM, lerp};
use crate::grid::NO_TILE;
use crate::planet::{Planet, Water};

/// How far a river swings from its straight way, as a share of the length of that way.
const MEANDER: f32 = 0.12;
/// How far a spring lies from its tile's centre, in tile widths.
const SPRING_OFFSET: f32 = 0.22;
/// A river on the rim of a region that is wider than this cannot have risen there.
const ENTERING_HALF_WIDTH: f32 = 0.055;

#[derive(Clone, Copy, PartialEq)]
pub enum Winding {
    /// As on the ground: a river crosses a side squarely, off its middle, and meanders between sides.
    Natural,
    /// As on a hex map: it bends by the tile's centre, from the middle of one side to the middle of another.
    #[cfg_attr(not(any(feature = "files", test)), expect(dead_code, reason = "only files are drawn so"))]
    Plain,
}

/// Half the width of the river that leaves a tile, as a share of a tile's width.
pub fn half_width(planet: &Planet, tile: usize) -> f32 {
    let is_patch = planet.is_local() && !planet.grid.is_sheet();
    let tile_km = if is_patch { planet.grid.spacing() } else { planet.true_spacing() } * EARTH_RADIUS_KM;
    let flow = (planet.discharge_at_earth_size(tile) / (tile_km * tile_km.sqrt())).sqrt();
    // On a planet the great rivers must stand out from the many. A local map has only one, seen close.
    if is_patch { 0.057 + 0.266 * flow / (flow + 2.6) } else { 0.022 + 0.27 * flow / (flow + 7.0) }
}

/// Where a river passes from one tile to the next.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub at: Vec3,
    pub heading: Vec3,
    /// In radians.
    pub half_width: f32,
}

/// Where a tile's water leaves it. A river that leaves a local map falls over its edge.
fn exit(planet: &Planet, tile: usize, winding: Winding) -> Option<Crossing> {
    let toward = if planet.downstream[tile] == NO_TILE { tile } else { planet.downstream[tile] as usize };
    let (from, to, _) = planet.grid.sides(tile).find(|&(_, _, next)| next == toward)?;
    let along = lerp(0.32, 0.68, unit(scramble(tile as u32 ^ 0x5bd1)));
    Some(Crossing {
        at: from.lerp(to, if winding == Winding::Natural { along } else { 0.5 }),
        heading: from.cross(to - from).normalize(),
        half_width: half_width(planet, tile) * planet.grid.spacing(),
    })
}

/// One river's way across one tile.
pub struct Course {
    /// The tile that it comes from, unless it rises here.
    pub source: Option<usize>,
    pub entry: Crossing,
    pub exit: Crossing,
    /// The curve's control points.
    pub points: [Vec3; 4],
    /// A wave that is added to the curve: its size and direction, and where in its cycle it starts.
    swing: Vec3,
    phase: f32,
}

impl Course {
    /// The point at a share of the way along.
    pub fn point(&self, share: f32) -> Vec3 {
        let [a, b, c] = [0, 1, 2].map(|index| self.points[index].lerp(self.points[index + 1], share));
        // The swing dies away at both ends, so the course still meets its neighbours.
        let wave = 16.0 * share * share * (1.0 - share) * (1.0 - share) * libm::sinf(4.0 * share + self.phase);
        a.lerp(b, share).lerp(b.lerp(c, share), share) + self.swing * wave
    }
}

/// The courses on a tile, which all end at one crossing. There are none if it has no river.
pub fn courses(planet: &Planet, tile: usize, winding: Winding) -> Vec<Course> {
    let Some(exit) = planet.river[tile].then(|| exit(planet, tile, winding)).flatten() else { return Vec::new() };
    let (center, spacing) = (planet.grid.center(tile), planet.grid.spacing());
    let course = |source: Option<usize>, entry: Crossing| {
        let way = exit.at - entry.at;
        let pull = 0.42 * way.length().max(0.62 * spacing);
        let ([leaving, nearing], meander) = match winding {
            Winding::Natural => ([entry.at + entry.heading * pull, exit.at - exit.heading * pull], MEANDER),
            Winding::Plain => ([entry.at, exit.at].map(|end| end.lerp(center, 2.0 / 3.0)), 0.0),
        };
        Course {
            source,
            entry,
            exit,
            points: [entry.at, leaving, nearing, exit.at],
            swing: way.cross(exit.at) * (meander * way.length() / spacing),
            phase: 6.3 * unit(scramble(tile as u32 ^ 0x77a3)),
        }
    };
    let feeds = |&other: &usize| {
        planet.downstream[other] as usize == tile && (planet.river[other] || planet.water[other] == Water::Lake)
    };
    let inflow = |other: usize| Some(course(Some(other), self::exit(planet, other, winding)?));
    let mut courses: Vec<Course> = planet.grid.neighbors(tile).filter(feeds).filter_map(inflow).collect();
    // A river that comes from beyond a region enters by the open side that lies farthest from its way out.
    let is_great = planet.grid.is_sheet() && courses.is_empty() && half_width(planet, tile) > ENTERING_HALF_WIDTH;
    let open = planet.grid.sides(tile).filter(|side| is_great && side.2 == tile).map(|(from, to, _)| from.midpoint(to));
    if let Some(at) =
        open.max_by_key(|at| at.distance(exit.at).to_bits()).filter(|at| at.distance(exit.at) > 0.3 * spacing)
    {
        courses.push(course(None, Crossing { at, heading: (center - at).normalize(), ..exit }));
    }
    if courses.is_empty() {
        let bend = exit.heading.cross(center) * (unit(scramble(tile as u32)) - 0.5);
        let offset = if winding == Winding::Natural { SPRING_OFFSET * spacing } else { 0.0 };
        let at = center + (bend - exit.heading) * offset;
        courses.push(course(None, Crossing { at, heading: (exit.at - at).normalize() + bend, half_width: 0.0 }));
    }
    courses
}

/// The tiles of each reach, from a source or a meeting to the next meeting or a mouth. Both ends are included.
#[cfg(feature = "files")]
pub fn reaches(planet: &Planet) -> impl Iterator<Item = Vec<usize>> {
    let flows_on = |tile: usize| planet.river[tile] && planet.downstream[tile] != NO_TILE;
    let has_one_inflow = |tile: usize| {
        let feeds = |&other: &usize| planet.river[other] && planet.downstream[other] as usize == tile;
        planet.grid.neighbors(tile).filter(feeds).count() == 1
    };
    planet.grid.tiles().filter(move |&tile| flows_on(tile) && !has_one_inflow(tile)).map(move |start| {
        let next = |&tile: &usize| {
            (tile == start || (flows_on(tile) && has_one_inflow(tile))).then(|| planet.downstream[tile] as usize)
        };
        std::iter::successors(Some(start), next).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Recipe;

    #[test]
    fn a_course_starts_where_the_one_upstream_ends() {
        for link in ["detail=32", "detail=24&grid=quad"] {
            let planet = Recipe::from_link(link).unwrap().generate().unwrap();
            for winding in [Winding::Natural, Winding::Plain] {
                let mut joints = 0;
                for course in planet.grid.tiles().flat_map(|tile| courses(&planet, tile, winding)) {
                    for upstream in course.source.map_or(Vec::new(), |source| courses(&planet, source, winding)) {
                        assert!(upstream.point(1.0).distance(course.point(0.0)) < 1e-6);
                        joints += 1;
                    }
                }
                assert!(joints > 50, "{link}: {joints}");
            }
        }
    }
}
