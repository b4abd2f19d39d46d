//! Ways that share stretches, as lines that are each drawn once and meet at their junctions.
//!
//! Dashes that are drawn twice would run together, so a way gives only the runs of steps that no earlier way has. Smoothing
//! takes a way off its points, so each point remembers where the first way to reach it really passes. A later run ends there.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;

use crate::map::lines::relaxed;

#[derive(Default)]
pub struct Network {
    /// The middles of the steps so far.
    steps: BTreeSet<[u32; 3]>,
    passes: BTreeMap<[u32; 3], Vec3>,
}

fn key(point: Vec3) -> [u32; 3] {
    point.to_array().map(f32::to_bits)
}

impl Network {
    /// The new runs of a way, which are to be `rounded` as they are drawn.
    pub fn add(&mut self, way: &[Vec3]) -> Vec<Vec<Vec3>> {
        let is_new = way.windows(2).map(|step| self.steps.insert(key(step[0] + step[1])));
        let (steps, smooth): (Vec<(usize, bool)>, _) = (is_new.enumerate().collect(), relaxed(way, 1));
        let points = |run: &[(usize, bool)]| {
            let (first, last) = (run[0].0, run[0].0 + run.len());
            let mut points = smooth[first..=last].to_vec();
            for end in [first, last] {
                let pass = *self.passes.entry(key(way[end])).or_insert(smooth[end]);
                // The way's own ends are its towns, which stay where they are.
                if end > 0 && end < way.len() - 1 {
                    points[end - first] = pass;
                }
            }
            // Rounding tends to a curve that passes each point at these weights.
            for (&point, around) in way[first + 1..].iter().zip(points.windows(3)) {
                self.passes.entry(key(point)).or_insert((around[0] + 6.0 * around[1] + around[2]) / 8.0);
            }
            points
        };
        steps.chunk_by(|one, other| one.1 == other.1).filter(|run| run[0].1).map(points).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::lines::rounded;

    #[test]
    fn a_branch_starts_on_the_curve_that_it_leaves() {
        let way = |points: [(f32, f32); 5]| points.map(|(x, y)| Vec3::new(x, y, 0.0));
        let mut network = Network::default();
        let trunk = network.add(&way([(0.0, 0.0), (1.0, 1.0), (2.0, 2.0), (3.0, 1.0), (4.0, 0.0)]));
        let branch = network.add(&way([(0.0, 0.0), (1.0, 1.0), (2.0, 2.0), (2.0, 3.0), (2.0, 4.0)]));
        let curve = (0..6).fold(trunk[0].clone(), |line, _| rounded(&line));
        assert_eq!((branch.len(), branch[0].len()), (1, 3));
        assert!(curve.iter().any(|point| point.distance(branch[0][0]) < 0.02), "{branch:?}");
    }
}
