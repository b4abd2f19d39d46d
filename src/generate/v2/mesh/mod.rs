//! A mesh of triangles whose points drain to one another. The backbone is the coarsest, and each next one is twice as fine.
//!
//! A point keeps its index, its place and its river at every finer level, so rivers stay put. Every rule that makes a
//! finer level reads only the points nearby, and draws its luck from their names.

mod halving;
mod inlets;

use glam::Vec3;

use super::curves::{bump, ease};
use super::sphere::RADIUS_KM;
use crate::base::math::random::{scramble, unit};
use crate::generate::v1::water::SECONDS_A_YEAR;

pub const NO_POINT: u32 = u32::MAX;
/// The m³/s that a mm a year gives from a steradian of a planet of Earth's size.
pub const FLOW_A_MM: f32 = RADIUS_KM * RADIUS_KM * (1000.0 / SECONDS_A_YEAR) as f32;
/// A point has a say in the ground out to this many times the mesh's spacing.
const REACH: f32 = 1.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    Land,
    /// The dry floor of a desert basin.
    Pan,
    Lake,
    /// A drowned valley: an estuary or a fjord.
    Inlet,
    Ocean,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub at: Vec3,
    /// Random bits that are its own at every level.
    pub name: u32,
    /// Its neighbours in order around it, of which the first `sides` count. Over the open sea some are left out.
    pub ring: [u32; 6],
    pub sides: u8,
    pub cover: Cover,
    /// The side to which its stream bends next. That alternates down a river, which makes it meander.
    pub bends_left: bool,
    /// Whether its river enters the sea through a delta, near here.
    pub has_delta: bool,
    /// The neighbour that it drains to. The ocean has none, and nor has the bottom of a closed basin.
    pub down: u32,
    /// The height of its water if it has any, and otherwise of its ground. It never rises downstream.
    pub surface_m: f32,
    /// How far its ground lies below the bedrock. Where a hollow has silted up it is negative.
    pub cut_m: f32,
    /// The m³/s that leave it, on a planet of Earth's size.
    pub flow: f32,
    /// mm a year.
    pub runoff: f32,
    /// From 0 to 1: how far ice has scoured this country in the past.
    pub scoured: f32,
}

impl Point {
    pub fn neighbors(&self) -> impl Iterator<Item = usize> + use<> {
        self.ring.into_iter().filter(|&next| next != NO_POINT).map(|next| next as usize)
    }

    pub fn is_dry(&self) -> bool {
        matches!(self.cover, Cover::Land | Cover::Pan)
    }

    /// From 0 to 1, and different for each `purpose`.
    pub fn luck(&self, purpose: u32) -> f32 {
        unit(scramble(self.name.wrapping_add(purpose.wrapping_mul(0x9e37_79b9))))
    }
}

#[derive(Clone, Default)]
pub struct Mesh {
    pub points: Vec<Point>,
    /// Radians between neighbours.
    pub spacing: f32,
}

/// The mesh at a place between its points.
#[derive(Default)]
pub struct Reading {
    pub cut_m: f32,
    pub runoff: f32,
    /// How much of the say lakes and pans have, and the level of the nearest lake.
    pub lake: f32,
    pub pan: f32,
    pub lake_level_m: f32,
}

impl Mesh {
    /// The steradians that each point stands for.
    pub fn point_area(&self) -> f32 {
        0.866 * self.spacing * self.spacing
    }

    /// Blends the points around a place. The search for them starts from a point that is close.
    pub fn read(&self, mut nearest: usize, at: Vec3) -> Reading {
        let apart = |index: usize| self.points[index].at.distance_squared(at);
        while let Some(next) = self.points[nearest].neighbors().find(|&next| apart(next) < apart(nearest)) {
            nearest = next;
        }
        let (mut reading, mut total, mut nearest_lake) = (Reading::default(), 0.0, 0.0);
        for index in self.points[nearest].neighbors().chain([nearest]) {
            let point = &self.points[index];
            let weight = bump(apart(index).sqrt() / (REACH * self.spacing)) + if index == nearest { 1e-3 } else { 0.0 };
            total += weight;
            reading.cut_m += weight * point.cut_m;
            reading.runoff += weight * point.runoff;
            reading.pan += weight * f32::from(point.cover == Cover::Pan);
            if point.cover == Cover::Lake {
                reading.lake += weight;
                if weight > nearest_lake {
                    (nearest_lake, reading.lake_level_m) = (weight, point.surface_m);
                }
            }
        }
        for sum in [&mut reading.cut_m, &mut reading.runoff, &mut reading.lake, &mut reading.pan] {
            *sum /= total;
        }
        reading
    }

    /// Every point but the ocean's, each before the one that it drains to.
    pub fn upstream_first(&self) -> Vec<usize> {
        let mut inflows = vec![0u8; self.points.len()];
        for point in self.points.iter().filter(|point| point.down != NO_POINT) {
            inflows[point.down as usize] += 1;
        }
        let mut order = Vec::new();
        for start in 0..self.points.len() {
            let mut index = start;
            while inflows.get(index) == Some(&0) && self.points[index].cover != Cover::Ocean {
                order.push(index);
                inflows[index] = u8::MAX;
                index = self.points[index].down as usize;
                if let Some(count) = inflows.get_mut(index) {
                    *count -= 1;
                }
            }
        }
        order
    }

    /// Where the stream from a point to the next one passes, halfway. A stream on a plain swings widest.
    pub fn bend(&self, from: &Point) -> Vec3 {
        const STEEP_M_A_RADIAN: f32 = 12_000.0;
        let to = &self.points[from.down as usize];
        let slope = (from.surface_m - to.surface_m) / (self.spacing * STEEP_M_A_RADIAN);
        // Meanders are tens of km long, so longer reaches swing less.
        let meander = 0.27 / (1.0 + slope) * ease(0.045, 0.0, self.spacing);
        let swing = (0.08 + meander) * (0.4 + 1.1 * from.luck(self.spacing.to_bits()));
        let left = from.at.cross(to.at - from.at);
        (from.at.midpoint(to.at) + left * if from.bends_left { swing } else { -swing }).normalize()
    }
}
