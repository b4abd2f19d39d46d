//! The steady state of something carried by a flow and stirred: heat, moisture, or the memory of land upwind.
//!
//! Each cell takes after its neighbours by a weight for each: large for those upwind, and a little for all, which is
//! the stirring. The steady state is a large linear system. Rather than solve it exactly, sweeps set each cell in turn
//! to the value that its neighbours ask for, a fixed number of times.

use glam::Vec4;

use super::cells::{Cells, Flow};

/// How strongly each cell takes after each of its neighbours.
pub struct Transport {
    links: Vec<Links>,
    /// Stirring spreads slowly under plain sweeps, and overshooting speeds it. Pure carrying would go unstable.
    overshoot: f32,
}

struct Links {
    neighbors: [u16; 6],
    weights: [Vec4; 6],
    total: Vec4,
}

impl Transport {
    /// Upwind differences for `flow`, plus diffusion of strength `mixing`.
    pub fn new(cells: &Cells, mixing: f32, flow: impl Fn(usize) -> Flow) -> Self {
        let links = cells.map(|index, cell| {
            let Flow { east, north } = flow(index);
            let weights = cell.toward.map(|toward| {
                (east * (-2.0 * toward.x) - north * (2.0 * toward.y)).max(Vec4::ZERO)
                    + 6.0 * mixing * toward.length_squared()
            });
            Links {
                neighbors: cell.neighbors,
                weights,
                total: weights.into_iter().fold(Vec4::ZERO, |sum, each| sum + each),
            }
        });
        Self { links, overshoot: 1.0 + 0.2 * mixing.min(2.0) }
    }

    /// Lets only `kept(from, to)` of what moves between two cells arrive.
    pub fn take_toll(&mut self, kept: impl Fn(usize, usize) -> f32) {
        for (to, links) in self.links.iter_mut().enumerate() {
            links.weights.iter_mut().zip(links.neighbors).for_each(|(weight, from)| *weight *= kept(from as usize, to));
        }
    }

    /// Gauss-Seidel sweeps, eastward and westward in turn.
    /// `balance(cell, arriving, leaving)` gives the value at which what arrives and is made equals what is lost.
    #[inline]
    pub fn settle(&self, field: &mut [Vec4], round_trips: u32, balance: impl Fn(usize, Vec4, Vec4) -> Vec4) {
        let mut visit = |cell: usize| {
            let Links { neighbors, weights, total } = &self.links[cell];
            let from = |side: usize| weights[side] * field[neighbors[side] as usize];
            let balanced = balance(cell, (from(0) + from(1) + from(2)) + (from(3) + from(4) + from(5)), *total);
            field[cell] += (balanced - field[cell]) * self.overshoot;
        };
        for _ in 0..round_trips {
            (0..self.links.len()).for_each(&mut visit);
            (0..self.links.len()).rev().for_each(&mut visit);
        }
    }

    /// Carries a field that is pulled back to `target` at `rate`.
    pub fn relax(&self, target: &[Vec4], round_trips: u32, rate: impl Fn(usize) -> Vec4) -> Vec<Vec4> {
        let mut field = target.to_vec();
        let pull: Vec<(Vec4, Vec4)> = (0..target.len())
            .map(|cell| (rate(cell) * target[cell], Vec4::ONE / (self.links[cell].total + rate(cell))))
            .collect();
        self.settle(&mut field, round_trips, |cell, arriving, _| (arriving + pull[cell].0) * pull[cell].1);
        field
    }
}
