//! Moves the points of a mesh that has just been split, so that streams bend and no lattice shows.
//!
//! A stream's new point aims at a smooth curve through the old ones, and to one side of that. Other points aim at the
//! middle of their neighbours, and so make room. All move together in a few rounds. No step may take more than a share of
//! any triangle's area, so only a rare sliver folds over, when two of its corners move at once.

use glam::Vec3;

use super::halving::Edge;
use super::{LAST_BEDROCK_LEVEL, Mesh, NO_POINT, Point};
use crate::generate::v2::curves::{at_least, ease, saturate};
use crate::generate::v2::sphere::RADIUS_KM;

const ROUNDS: usize = 3;
/// The most of a triangle's area that one of its corners may take in a round.
const GUARD: f32 = 0.3;
/// How far a point that is on no stream gives way to its neighbours.
const YIELDING: f32 = 0.62;
/// How far a point strays by chance, in spacings.
const STRAY: f32 = 0.75;
/// Half a meander is so many km long, for the root of each m³/s.
const MEANDER_KM: f32 = 0.03;
const STEEP_M_A_RADIAN: f32 = 12_000.0;

impl Mesh {
    /// Where the stream from a point to the next one aims to pass, halfway.
    pub fn bend(&self, from: &Point) -> Vec3 {
        let to = &self.points[from.down as usize];
        let (luck, side) = (self.luck(from, 8), if from.bends_left { 1.0 } else { -1.0 });
        let swing = match self.meanders(from) {
            // Reaches that tiles can show swing from side to side, and widest on a plain.
            _ if self.level < 2 => {
                let slope = (from.surface_m - to.surface_m) / (self.spacing * STEEP_M_A_RADIAN);
                side * (0.08 + 0.27 / (1.0 + slope) * ease(0.045, 0.0, self.spacing)) * (0.4 + 1.1 * luck)
            }
            1.4.. => 0.16 * (luck - 0.5).signum() * (0.3 + self.luck(from, 9)),
            0.7.. => 0.62 * side * (0.6 + 0.8 * luck) * (1.0 - 0.6 * saturate(from.close.rugged_m, 70.0)),
            _ => 0.0,
        };
        (from.at.midpoint(to.at) + from.at.cross(to.at - from.at) * swing).normalize()
    }

    /// How many half meanders of a point's stream fit in half a spacing.
    #[inline]
    fn meanders(&self, point: &Point) -> f32 {
        0.5 * self.spacing * RADIUS_KM / (MEANDER_KM * point.flow.sqrt() + 1e-6)
    }

    pub(super) fn spread(&mut self, coarse: &Self, edges: &[Edge]) {
        let aims = self.aims(coarse, edges);
        let mut places: Vec<Vec3> = self.points.iter().map(|point| point.at).collect();
        // Near a shore old points stay where they have read the bedrock, or the coast would shift.
        let is_pinned = |index: usize, point: &Point| {
            index < coarse.points.len()
                && (self.level < 2 || self.level <= LAST_BEDROCK_LEVEL && point.close.shore < 1.2)
        };
        let yielding: Vec<f32> = (0..places.len()).map(|index| self.yielding(index)).collect();
        for _ in 0..ROUNDS {
            let before = places.clone();
            for (index, point) in self.points.iter().enumerate().filter(|(index, point)| !is_pinned(*index, point)) {
                let ring = &point.ring[..point.sides.into()];
                if !ring.contains(&NO_POINT) {
                    places[index] = step(before[index], aims[index], yielding[index], ring, &before);
                }
            }
        }
        self.points.iter_mut().zip(places).for_each(|(point, at)| point.at = at);
    }

    /// Where each point would go if it had no neighbours.
    fn aims(&self, coarse: &Self, edges: &[Edge]) -> Vec<Vec3> {
        let mut greatest_inflows = vec![NO_POINT; coarse.points.len()];
        for &Edge { ends: [from, to], .. } in edges.iter().filter(|edge| edge.is_stream) {
            let rival = coarse.points.get(greatest_inflows[to] as usize);
            if rival.is_none_or(|rival| rival.catchment < coarse.points[from].catchment) {
                greatest_inflows[to] = from as u32;
            }
        }
        let strayed = |point: &Point| {
            // A river is smooth within one of its meanders.
            let reach = match point.down {
                NO_POINT => STRAY * self.spacing,
                _ if coarse.meanders(point) < 1.4 => 0.0,
                _ => 0.4 * STRAY * self.spacing,
            };
            Vec3::new(self.luck(point, 10) - 0.5, self.luck(point, 11) - 0.5, self.luck(point, 12) - 0.5) * reach
        };
        let mut aims: Vec<Vec3> = self.points.iter().map(|point| point.at + strayed(point)).collect();
        let mut swung = Vec::new();
        for (aim, edge) in aims[coarse.points.len()..].iter_mut().zip(edges).filter(|(_, edge)| edge.is_stream) {
            let [upper, lower] = coarse.pair(edge.ends);
            let way = lower.at - upper.at;
            // The four-point spline (Dyn, Levin and Gregory 1987).
            let above = coarse.points.get(greatest_inflows[edge.ends[0]] as usize);
            let is_main = greatest_inflows[edge.ends[1]] as usize == edge.ends[0];
            let below = coarse.points.get(lower.down as usize).filter(|_| is_main);
            let coming = above.map_or(way, |above| upper.at - above.at);
            let going = below.map_or(way, |below| below.at - lower.at);
            *aim = coarse.bend(upper) + (coming - going) / 16.0;
            // One level could not swing a meander out as far as it goes, so the next carries on.
            if (0.35..0.7).contains(&coarse.meanders(upper)) {
                *aim += (coming - going) / 10.0;
                swung.push((edge.ends[0], (coming - way) / 6.0));
            }
        }
        swung.into_iter().for_each(|(index, outward)| aims[index] += outward);
        aims
    }

    /// From 0 to 1: how far a point gives way to its neighbours. A stream does so beside a greater one.
    fn yielding(&self, index: usize) -> f32 {
        let point = &self.points[index];
        if point.down == NO_POINT {
            return YIELDING;
        }
        let mut greatest = 0.0;
        for next in point.neighbors().filter(|&next| next != point.down as usize) {
            if self.points[next].down as usize != index {
                greatest = at_least(greatest, self.points[next].catchment);
            }
        }
        saturate(greatest, 0.8 * point.catchment)
    }
}

/// One round's move of a point, toward its aim and the middle of its ring.
fn step(at: Vec3, aim: Vec3, yielding: f32, ring: &[u32], places: &[Vec3]) -> Vec3 {
    let middle = ring.iter().fold(Vec3::ZERO, |sum, &next| sum + (places[next as usize] - at)) / ring.len() as f32;
    let way = middle * yielding + (aim - at) * (1.0 - yielding);
    let (mut share, across) = (1.0, way.cross(at));
    let mut from = places[ring[ring.len() - 1] as usize] - at;
    for &next in ring {
        let to = places[next as usize] - at;
        let (room, taken) = (GUARD * to.cross(from).dot(at), (to - from).dot(across));
        if taken * share > room {
            share = if room > 0.0 { room / taken } else { 0.0 };
        }
        from = to;
    }
    (at + way * share).normalize()
}
