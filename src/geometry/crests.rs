//! The crests of ranges, which stand on the tops of tiles and run on from one to the next.
//!
//! A crest is a fan of triangles from a summit down to its tile's corners and to the middles of its sides. Two tiles that
//! both have one share those points, so a range is one surface. Each tile is joined to its highest neighbours by a saddle,
//! which makes ridges and spurs, and to the others by a gully.

use glam::Vec3;

use super::Heights;
use crate::base::math::random::{scramble, unit};
use crate::base::math::{lerp, smoothstep};
use crate::planet::{Landform, Planet, Water};

/// The highest summit above its tile, in tile widths.
pub const TALLEST: f32 = 0.85;
/// A summit is as cold as if it stood so many °C higher, for each tile width that it is drawn above its tile.
const CHILL: f32 = 21.0;
/// A steep step between tiles of the default size, and the height from which hills are a part of a range.
const STEEP_M: f32 = 900.0;
const HIGH_M: f32 = 1500.0;
/// The rise at the foot of a range.
const FOOT: u8 = 24;

/// From 0 to 255: how far a tile's summit stands above it, as a share of the tallest.
pub fn rise(planet: &Planet, tile: usize) -> u8 {
    let (grid, height) = (&planet.grid, planet.elevation[tile]);
    let is_glacier = planet.landform.get(tile) == Some(&Landform::Glacier);
    let buried = if planet.is_local() { 0 } else { (0.02 / grid.spacing()).clamp(1.0, 4.0) as u32 };
    let is_valley = planet.river[tile] && !is_headwater(planet, tile, buried);
    if planet.water[tile] != Water::None || is_valley || is_glacier || planet.is_local() && !grid.is_sheet() {
        return 0;
    }
    let around = grid.neighbors(tile).map(|next| planet.surface(next));
    let (lowest, highest) = around.fold((height, height), |(low, high), metres| (low.min(metres), high.max(metres)));
    let steep_m = STEEP_M * (planet.true_spacing() / 0.03).sqrt().min(1.0);
    // A plateau is high but not rugged.
    let size =
        match (planet.landform.get(tile), smoothstep(300.0, 4200.0, height) * ((height - lowest) / steep_m).min(1.0)) {
            (Some(Landform::Mountains | Landform::Volcano), size) => 0.3 + 0.7 * size,
            (Some(Landform::Hills), size) if height > HIGH_M => 0.6 * size,
            (_, size) if size > 0.3 => size,
            // The foot of a range leans on it, and so hides its wall.
            _ => return if highest > HIGH_M && highest - height > steep_m { FOOT } else { 0 },
        };
    let higher = grid.neighbors(tile).filter(|&next| planet.elevation[next] > height).count();
    (255.0 * (0.35 + 0.65 * size) * (1.0 - 0.13 * higher as f32) * (0.8 + 0.2 * luck(tile, 0))) as u8
}

/// Whether a river has run for at most so many tiles, all of them mountains. Crests hide such streams, which spring from
/// under their screes. They would cut a range into pillars.
fn is_headwater(planet: &Planet, tile: usize, tiles: u32) -> bool {
    let feeds = |&above: &usize| {
        planet.downstream[above] as usize == tile && (planet.river[above] || planet.water[above] == Water::Lake)
    };
    tiles > 0
        && planet.landform.get(tile) == Some(&Landform::Mountains)
        && planet.grid.neighbors(tile).filter(feeds).all(|above| is_headwater(planet, above, tiles - 1))
}

fn luck(tile: usize, purpose: usize) -> f32 {
    unit(scramble((tile * 8 + purpose) as u32))
}

/// A point of a crest.
#[derive(Clone, Copy)]
pub struct Knot {
    /// A unit vector.
    pub at: Vec3,
    /// Before the `relief` setting.
    pub height: f32,
    /// The mean °C there.
    pub temperature: f32,
}

pub struct Crest {
    pub summit: Knot,
    /// Clockwise: a corner, the middle of the side after it, and so on.
    pub rim: Vec<Knot>,
}

impl Heights {
    /// A tile's crest, if it has one.
    pub fn crest(&self, planet: &Planet, tile: usize) -> Option<Crest> {
        if self.rise(tile) == 0.0 {
            return None;
        }
        let grid = &planet.grid;
        // Tiles that meet work out the same knot, each for itself.
        let knot = |at: Vec3, tiles: &[usize], lift: f32| {
            let crested = || tiles.iter().copied().filter(|&tile| self.rise(tile) > 0.0);
            let mean = |value: &dyn Fn(usize) -> f32| crested().map(value).sum::<f32>() / crested().count() as f32;
            let (top, floor) = (mean(&|tile| self.of(tile)), crested().map(|tile| self.of(tile)).fold(0.0, f32::max));
            let least_rise = tiles.iter().map(|&tile| self.rise(tile)).fold(f32::MAX, f32::min);
            let height = (top + lift * least_rise).max(floor + 0.4 * lift * least_rise);
            let chill = CHILL * lift * least_rise / grid.spacing();
            Knot { at, height, temperature: mean(&|tile| planet.temperature[tile]) - chill }
        };
        let mut rim = Vec::new();
        for (side, (from, to, next)) in grid.sides(tile).enumerate() {
            let mut meeting: Vec<usize> = grid.around_corner(tile, side).chain([tile]).collect();
            let corner_luck = luck(meeting.iter().sum(), 1);
            meeting.truncate(if meeting.len() < 3 { 0 } else { meeting.len() });
            rim.push(if meeting.is_empty() {
                knot(from, &[tile], 0.0)
            } else {
                knot(from, &meeting, 0.02 + 0.22 * corner_luck)
            });
            let is_saddle = self.leans_on(planet, tile, next) || self.leans_on(planet, next, tile);
            let lift = if is_saddle { 0.8 + 0.25 * luck(tile + next, 2) } else { 0.06 + 0.14 * luck(tile + next, 2) };
            let (first, last) = if tile < next { (from, to) } else { (to, from) };
            let at = first.lerp(last, 0.35 + 0.3 * luck(tile + next, 3));
            rim.push(knot(at, &[tile, next], if next == tile { 0.0 } else { lift }));
        }
        let astray = (rim[0].at - rim[3].at) * (luck(tile, 4) - 0.5) + (rim[2].at - rim[5].at) * (luck(tile, 5) - 0.5);
        let mut summit = knot((grid.center(tile) + 0.2 * astray).normalize(), &[tile], 1.0);
        // Under a high wall it leans on that, and leaves no pit.
        let rim_height = rim.iter().map(|knot| knot.height).sum::<f32>() / rim.len() as f32;
        summit.height = summit.height.max(lerp(self.of(tile), rim_height, 0.85) + 0.6 * self.rise(tile));
        Some(Crest { summit, rim })
    }

    /// Whether a tile's ridge runs on to a neighbour: the highest, or else the highest on the side away from that.
    fn leans_on(&self, planet: &Planet, tile: usize, next: usize) -> bool {
        let grid = &planet.grid;
        let highest = |among: &dyn Fn(usize) -> bool| {
            grid.neighbors(tile).filter(|&other| among(other)).max_by_key(|&other| planet.elevation[other] as i32)
        };
        let Some(first) = highest(&|other| self.rise(other) > 0.0) else { return false };
        let is_away =
            |other: usize| (grid.center(other) - grid.center(tile)).dot(grid.center(first) - grid.center(tile)) < 0.0;
        first == next || highest(&|other| self.rise(other) > 0.0 && is_away(other)) == Some(next)
    }
}

impl Crest {
    /// Its height in the direction of a unit vector on its tile.
    pub fn height_at(&self, point: Vec3) -> f32 {
        let area = |a: &Knot, b: &Knot| (b.at - point).cross(a.at - point).dot(point);
        for (index, from) in self.rim.iter().enumerate() {
            let to = &self.rim[(index + 1) % self.rim.len()];
            let weights = Vec3::new(area(from, to).max(0.0), area(to, &self.summit), area(&self.summit, from));
            if weights.y >= 0.0 && weights.z > 0.0 {
                return weights.dot(Vec3::new(self.summit.height, from.height, to.height)) / weights.element_sum();
            }
        }
        self.summit.height
    }
}
