//! Plate edges, and the motion across them.
//!
//! A margin is a cell that touches another plate. Each plate turns rigidly about an axis, so at a margin the two have a
//! relative velocity. Its part along the margin's normal is the closing speed: plates converge where that is positive,
//! diverge where it is negative, and slide past each other where it is small against the whole.

use glam::Vec3;

use super::Tectonics;
use crate::base::math::random::Stream;
use crate::grid::Grid;
use crate::planet::{Boundary, Crust, Plate};

/// A cell at the edge of its plate.
pub struct Margin {
    pub cell: usize,
    pub plate: usize,
    /// The plate across the boundary.
    pub facing: usize,
    /// Points across the boundary.
    normal: Vec3,
    pub boundary: Boundary,
    /// How hard the plates push or pull, from 0 to 1.
    pub strength: f32,
}

impl Margin {
    /// The crust on this side and on the other.
    pub fn crusts(&self, plates: &[Plate]) -> (Crust, Crust) {
        (plates[self.plate].crust(), plates[self.facing].crust())
    }

    /// Whether this side is the lighter, which stays on top where the plates converge.
    pub fn overrides(&self, plates: &[Plate]) -> bool {
        plates[self.plate].base_elevation > plates[self.facing].base_elevation
    }
}

pub fn find(grid: &Grid, plate: &[u8]) -> Vec<Margin> {
    let margin = |cell: usize| {
        let facing = grid.neighbors(cell).map(|neighbor| plate[neighbor]).find(|&other| other != plate[cell])?;
        Some(Margin {
            cell,
            plate: plate[cell] as usize,
            facing: facing as usize,
            normal: Vec3::ZERO,
            boundary: Boundary::Transform,
            strength: 0.0,
        })
    };
    let mut margins: Vec<Margin> = grid.tiles().filter_map(margin).collect();

    // A normal is averaged along the boundary: taken from one cell, every wiggle would turn a range into a rift.
    let mut borders: Vec<Vec<(Vec3, Vec3)>> = Vec::new();
    let mut border_of = vec![usize::MAX; 1 << 16];
    let pair = |margin: &Margin| margin.plate << 8 | margin.facing;
    for margin in &margins {
        if border_of[pair(margin)] == usize::MAX {
            border_of[pair(margin)] = borders.len();
            borders.push(Vec::new());
        }
        let at = grid.center(margin.cell);
        let across = grid.neighbors(margin.cell).filter(|&neighbor| plate[neighbor] as usize == margin.facing);
        borders[border_of[pair(margin)]].push((at, across.map(|neighbor| grid.center(neighbor) - at).sum()));
    }
    const REACH: f32 = 0.22;
    for margin in &mut margins {
        let at = grid.center(margin.cell);
        let weighted = |&(other, normal): &(Vec3, Vec3)| normal * (REACH * REACH - at.distance_squared(other)).max(0.0);
        margin.normal = borders[border_of[pair(margin)]].iter().map(weighted).sum::<Vec3>().normalize_or_zero();
    }
    margins
}

impl Tectonics {
    /// Tries a few sets of random motions and keeps the one with the best mix of land forms.
    pub(super) fn choose_motion(&mut self, stream: &mut Stream) {
        let mut best = (f32::MIN, Vec::new());
        for _ in 0..12 {
            let rotations: Vec<Vec3> =
                self.plates.iter().map(|_| stream.direction() * stream.between(0.5, 1.0)).collect();
            self.set_motion(&rotations);
            let variety = self.variety();
            if variety > best.0 {
                best = (variety, rotations);
            }
        }
        self.set_motion(&best.1);
    }

    fn set_motion(&mut self, rotations: &[Vec3]) {
        self.plates.iter_mut().zip(rotations).for_each(|(plate, &rotation)| plate.rotation = rotation);
        for margin in &mut self.margins {
            let at = self.grid.center(margin.cell);
            let relative = self.plates[margin.plate].velocity(at) - self.plates[margin.facing].velocity(at);
            let closing = relative.dot(margin.normal);
            margin.strength = (closing.abs() * 1.3).min(1.0).sqrt();
            margin.boundary = match closing {
                _ if closing.abs() <= 0.3 * relative.length() + 0.05 => Boundary::Transform,
                0.0.. => Boundary::Convergent,
                _ => Boundary::Divergent,
            };
        }
    }

    /// High where collisions, coastal ranges, rifts and warm island arcs all occur.
    fn variety(&self) -> f32 {
        use {Boundary::*, Crust::*};
        let mut lengths = [0.0f32; 4];
        for margin in &self.margins {
            let warm = self.grid.center(margin.cell).y.abs() < 0.5;
            let kind = match (margin.boundary, margin.crusts(&self.plates)) {
                (Convergent, (Continental, Continental)) => 0,
                (Convergent, (Continental, Oceanic)) => 1,
                (Divergent, (Continental, Continental)) => 2,
                (Convergent, (Oceanic, Oceanic)) if warm => 3,
                _ => continue,
            };
            lengths[kind] += margin.strength;
        }
        let enough = [(70.0, 2.0), (110.0, 1.0), (16.0, 1.0), (50.0, 1.0)];
        lengths.iter().zip(enough).map(|(length, (plenty, worth))| worth * (length / plenty).min(1.0).sqrt()).sum()
    }
}
