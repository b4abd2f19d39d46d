//! A mesh of triangles whose points drain to one another. The backbone is the coarsest, and each next one is twice as fine.
//!
//! A point keeps its river at every finer level, so rivers stay put. Every rule that makes a finer level reads only the
//! points nearby, and draws its luck from their names. So a part of a mesh can be made finer by itself, and comes out just
//! as it would have in the whole.

mod area;
mod courses;
mod halving;
mod inlets;
mod reading;
mod relief;
mod spreading;
#[cfg(test)]
mod tests;

use glam::Vec3;

pub use area::Area;
pub use relief::{LAST_BEDROCK_LEVEL, Rock};

use super::curves::ease;
use super::moment::Setting;
use super::sphere::RADIUS_KM;
use crate::base::math::random::{scramble, unit};
use crate::generate::v1::water::SECONDS_A_YEAR;
use crate::grid::HEXAGON_AREA;

pub const NO_POINT: u32 = u32::MAX;
/// The m³/s that a mm a year gives from a steradian of a planet of Earth's size.
pub const FLOW_A_MM: f32 = RADIUS_KM * RADIUS_KM * (1000.0 / SECONDS_A_YEAR) as f32;
/// Its points are about 30 m apart. Finer ones could not be told apart well in 32 bits.
pub const FINEST_LEVEL: u32 = 12;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Cover {
    #[default]
    Land,
    /// The dry floor of a desert basin.
    Pan,
    Lake,
    /// A drowned valley: an estuary or a fjord.
    Inlet,
    Ocean,
}

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub at: Vec3,
    /// Random bits that are its own at every level.
    pub name: u32,
    /// Its neighbours clockwise, of which the first `sides` count. Some are left out at the edge of a part.
    pub ring: [u32; 6],
    pub sides: u8,
    pub cover: Cover,
    /// The side to which its stream bends next. That alternates down a river, which makes it meander.
    pub bends_left: bool,
    /// Whether a river enters the sea through a delta here.
    pub has_delta: bool,
    /// The neighbour that it drains to. The ocean has none, and nor has the bottom of a closed basin.
    pub down: u32,
    /// The height of its water if it has any, and otherwise of its ground. It never rises downstream.
    pub surface_m: f32,
    /// How far its ground lies below the bedrock. Where a hollow has silted up, or a ridge stands, it is negative.
    pub cut_m: f32,
    /// The m³/s that leave it, on a planet of Earth's size.
    pub flow: f32,
    /// The steradians that drain through it, its own included. A dry valley has one too.
    pub catchment: f32,
    /// mm a year.
    pub runoff: f32,
    /// From 0 to 1: how far ice has scoured this country in the past.
    pub scoured: f32,
    /// What only the levels below the backbone need.
    pub close: Close,
}

/// What a point hands down to the finer points around it.
#[derive(Clone, Copy, Default)]
pub struct Close {
    /// About how high ridges stand that are 15 km apart.
    pub rugged_m: f32,
    /// About how many spacings it lies from the shore; negative on water.
    pub shore: f32,
    pub depth_m: f32,
    /// How far across its range it lies. Ridges run along the lines on which this is the same.
    pub across_km: f32,
    /// From 0 to 1: how closely they do.
    pub grain: f32,
    pub floor_age: f32,
    pub plate: u8,
    pub setting: Setting,
}

impl Point {
    pub fn neighbors(&self) -> impl Iterator<Item = usize> + use<> {
        self.ring.into_iter().filter(|&next| next != NO_POINT).map(|next| next as usize)
    }

    #[inline(always)]
    pub fn is_dry(&self) -> bool {
        matches!(self.cover, Cover::Land | Cover::Pan)
    }

    /// From 0 to 1, and different for each `purpose`.
    #[inline(always)]
    pub fn luck(&self, purpose: u32) -> f32 {
        unit(scramble(self.name.wrapping_add(purpose.wrapping_mul(0x9e37_79b9))))
    }

    /// From 0 to 1 in a desert.
    #[inline(always)]
    pub fn dryness(&self) -> f32 {
        ease(14.0, 1.0, self.runoff) * (1.0 - self.scoured)
    }

    /// From 0 to 1 in old hills and on plains, which rain has rounded.
    #[inline(always)]
    fn wear(&self) -> f32 {
        (1.0 - self.dryness()) * ease(330.0, 160.0, self.close.rugged_m)
    }

    fn raise_to(&mut self, surface_m: f32) {
        (self.cut_m, self.surface_m) = (self.cut_m - (surface_m - self.surface_m), surface_m);
    }
}

#[derive(Clone, Default)]
pub struct Mesh {
    pub points: Vec<Point>,
    /// Radians between neighbours.
    pub spacing: f32,
    /// How many times the backbone has been halved.
    pub level: u32,
}

impl Mesh {
    /// The steradians that each point stands for.
    pub fn point_area(&self) -> f32 {
        HEXAGON_AREA * self.spacing * self.spacing
    }

    /// A point's luck, which is another at each level.
    #[inline(always)]
    fn luck(&self, point: &Point, purpose: u32) -> f32 {
        point.luck(purpose + 32 * self.level)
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
}
