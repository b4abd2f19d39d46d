//! Hexagons and twelve pentagons: the dual of a subdivided icosahedron.
//!
//! The icosahedron is ten diamonds, five northern then five southern. In a diamond, point (0, 0) is the western
//! vertex, `i` runs north-east and `j` south-east. A diamond owns its points with `i` and `j` below the frequency,
//! stored row by row, and the two poles come last. Each small triangle becomes one corner.

use glam::Vec3;

use super::Grid;
use crate::base::lowest::sorted_by;
use crate::base::math::direction;

/// A triangle as one of its points sees it: clockwise from one neighbour to the next.
#[derive(Clone, Copy)]
struct Wedge {
    tile: u32,
    from: u32,
    to: u32,
}

#[derive(Clone, Copy)]
struct Diamonds {
    frequency: usize,
}

impl Grid {
    /// The hex grid of an icosphere frequency of 1 or more: 10n² + 2 tiles.
    pub fn hex(frequency: u32) -> Self {
        let diamonds = Diamonds { frequency: frequency as usize };
        let mut grid = Self { centers: diamonds.centers(), ..Self::default() };
        diamonds.link(&mut grid);

        // The diamonds are congruent, and each pole is like any other pentagon.
        let first: Vec<f32> = (0..diamonds.area()).map(|tile| grid.measure(tile)).collect();
        grid.areas.reserve_exact(grid.tile_count());
        (0..10).for_each(|_| grid.areas.extend_from_slice(&first));
        grid.areas.extend([first[0]; 2]);
        grid.finish(4.0 * std::f32::consts::PI)
    }
}

impl Diamonds {
    fn area(self) -> usize {
        self.frequency * self.frequency
    }

    /// The id of a point of a diamond, its far edges included.
    #[inline(always)]
    fn id(self, diamond: usize, i: usize, j: usize) -> u32 {
        let n = self.frequency;
        let owned = |diamond: usize, i: usize, j: usize| (diamond * self.area() + i * n + j) as u32;
        if i < n && j < n {
            return owned(diamond, i, j);
        }
        let next = (diamond + 1) % 5;
        match (diamond < 5, i == n, j == n) {
            (true, true, _) if j == 0 => owned(10, 0, 0),
            (true, true, _) => owned(next, n - j, 0),
            (true, ..) => owned(diamond + 5, i, 0),
            (false, _, true) if i == 0 => owned(10, 0, 1),
            (false, _, true) => owned(next + 5, 0, n - i),
            (false, ..) => owned(next, 0, j),
        }
    }

    /// Weighting the vertices by sines spaces points evenly along the edges and keeps areas within 1.2 times.
    fn centers(self) -> Vec<Vec3> {
        let n = self.frequency;
        let edge_angle = libm::atan(2.0);
        let sine: Vec<f32> = (0..=n).map(|step| libm::sin(edge_angle * step as f64 / n as f64) as f32).collect();
        let ring_lat = libm::atan(0.5).to_degrees();
        let upper = |k: usize| direction(ring_lat, 72.0 * k as f64);
        let lower = |k: usize| direction(-ring_lat, 72.0 * k as f64 + 36.0);
        let northern = (0..5).map(|k| [upper(k), Vec3::Y, lower(k), upper(k + 1)]);
        let southern = (0..5).map(|k| [lower(k), upper(k + 1), Vec3::NEG_Y, lower(k + 1)]);

        let mut centers = Vec::with_capacity(10 * self.area() + 2);
        for [west, north, south, east] in northern.chain(southern) {
            for i in 0..n {
                centers.extend((0..n).map(|j| {
                    let (apex, far, near) = if i >= j { (north, i, j) } else { (south, j, i) };
                    (west * sine[n - far] + apex * sine[far - near] + east * sine[near]).normalize()
                }));
            }
        }
        centers.extend([Vec3::Y, Vec3::NEG_Y]);
        centers
    }

    /// The wedges of the tiles that lie on a diamond's edge, tile by tile.
    fn seams(self) -> Vec<Wedge> {
        let n = self.frequency;
        let mut seams = Vec::new();
        for (diamond, i) in (0..10 * n).map(|row| (row / n, row % n)) {
            // Of an inner row, only the two ends touch an edge.
            for j in (0..n).step_by(if i == 0 || i + 1 == n { 1 } else { n - 1 }) {
                let points = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)];
                let ids = points.map(|(i, j)| self.id(diamond, i, j));
                for [tile, from, to] in [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 3], [2, 3, 0], [3, 0, 2]] {
                    if points[tile].0 % n == 0 || points[tile].1 % n == 0 {
                        seams.push(Wedge { tile: ids[tile], from: ids[from], to: ids[to] });
                    }
                }
            }
        }
        sorted_by(&seams, |wedge| u64::from(wedge.tile) << 32 | u64::from(wedge.from))
    }

    /// Lists each tile's neighbours: by arithmetic inside a diamond, by chaining wedges on its edges.
    fn link(self, grid: &mut Grid) {
        let (n, seams) = (self.frequency, self.seams());
        let mut rings = seams.chunk_by(|a, b| a.tile == b.tile);
        let mut link_seam = |grid: &mut Grid| {
            let ring = rings.next().expect("every tile on a seam has wedges");
            let mut wedge = &ring[0];
            for _ in ring {
                grid.neighbors.push(wedge.to);

                wedge = ring.iter().find(|next| next.from == wedge.to).expect("wedges close into a ring");
            }
            grid.first_edge.push(grid.neighbors.len() as u32);
        };

        grid.first_edge.reserve_exact(grid.tile_count() + 1);
        grid.neighbors.reserve_exact(60 * self.area());

        grid.first_edge.push(0);
        for diamond in 0..10 {
            for i in 0..n {
                for j in 0..n {
                    if i == 0 || j == 0 {
                        link_seam(grid);
                        continue;
                    }
                    let id = |i: usize, j: usize| self.id(diamond, i, j);

                    let ring =
                        [id(i + 1, j), id(i + 1, j + 1), id(i, j + 1), id(i - 1, j), id(i - 1, j - 1), id(i, j - 1)];
                    grid.neighbors.extend_from_slice(&ring);
                    grid.first_edge.push(grid.neighbors.len() as u32);
                }
            }
        }
        link_seam(grid);
        link_seam(grid);
    }
}
