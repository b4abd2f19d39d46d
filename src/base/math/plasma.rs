//! Diamond-square: each new point is the mean of its corners, plus an offset of at most 2^(-h·(level - 1)).
//!
//! It starts from the corners of a square. Each level sets the middle of every square, and then the middle of every
//! diamond that those middles make, which leaves squares half as wide. An offset is a hash of its point's place, and
//! not the next draw of a stream.

use glam::Vec3;

use super::lerp;
use super::random::{Stream, scramble, unit};

/// Points are named on a lattice this many halvings fine, so that more levels only add to the same pattern.
pub const FINEST: u32 = 13;

/// Where a face's point is stored, and a name for it that it keeps at any size. Nothing if there is no such point.
type Locate<'a> = &'a dyn Fn(usize, i32, i32) -> Option<(usize, u32)>;

fn diamond_square(faces: usize, levels: u32, roughness: f32, salt: u32, locate: Locate) -> Vec<f32> {
    let size = 1i32 << levels;
    let mut values = vec![0.0; faces * ((size + 1) * (size + 1)) as usize];
    // Sets the points that lie an odd number of steps along so many of the two axes.
    let mut pass = |step: i32, odd_axes: i32, around: &[(i32, i32)], limit: f32| {
        for face in 0..faces {
            for y in 0..=size / step {
                for x in (0..=size / step).filter(|x| x % 2 + y % 2 == odd_axes || around.is_empty()) {
                    let (mut sum, mut count) = (0.0, 0.0f32);
                    for (corner, _) in
                        around.iter().filter_map(|(dx, dy)| locate(face, (x + dx) * step, (y + dy) * step))
                    {
                        (sum, count) = (sum + values[corner], count + 1.0);
                    }
                    if let Some((index, name)) = locate(face, x * step, y * step) {
                        values[index] =
                            sum / count.max(1.0) + limit * (2.0 * unit(scramble(scramble(name) ^ salt)) - 1.0);
                    }
                }
            }
        }
    };
    pass(size, 0, &[], 1.0);
    for level in 1..=levels {
        let limit = libm::powf(2.0, -roughness * (level - 1) as f32);
        pass(size >> level, 2, &[(-1, -1), (1, -1), (-1, 1), (1, 1)], limit);
        pass(size >> level, 1, &[(-1, 0), (1, 0), (0, -1), (0, 1)], limit);
    }
    values
}

fn bilinear(x: f32, y: f32, value: impl Fn(i32, i32) -> f32) -> f32 {
    let along = |row: i32| lerp(value(x as i32, row), value(x as i32 + 1, row), x - x.floor());
    lerp(along(y as i32), along(y as i32 + 1), y - y.floor())
}

/// Plasma on a square of side 2^levels + 1.
pub(crate) struct Square {
    pub size: i32,
    tiling: bool,
    values: Vec<f32>,
}

impl Square {
    pub fn new(stream: &mut Stream, levels: u32, roughness: f32, tiling: bool) -> Self {
        let size = 1 << levels;
        let locate = |_: usize, x: i32, y: i32| {
            let (x, y) = if tiling { (x & (size - 1), y & (size - 1)) } else { (x, y) };
            let inside = (0..=size).contains(&x) && (0..=size).contains(&y);
            inside.then(|| ((y * (size + 1) + x) as usize, ((y << 16 | x) << (FINEST - levels)) as u32))
        };
        Self { size, tiling, values: diamond_square(1, levels, roughness, stream.bits(), &locate) }
    }

    /// Both coordinates run from 0 to `size`.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let inside = |index: i32| if self.tiling { index & (self.size - 1) } else { index.min(self.size) };
        bilinear(x, y, |x, y| self.values[(inside(y) * (self.size + 1) + inside(x)) as usize])
    }
}

/// A rotation, as a unit quaternion. On ARM, glam's `Quat` sums in another order and fuses its multiplications, so
/// the arithmetic that it does on x86 and in wasm is written out.
struct Turn {
    vector: Vec3,
    scalar: f32,
}

impl Turn {
    fn random(stream: &mut Stream) -> Self {
        let [x, y, z, w] = [stream.normal(), stream.normal(), stream.normal(), stream.normal() + 1e-3];
        let length = ((x * x + z * z) + (y * y + w * w)).sqrt();
        Self { vector: Vec3::new(x, y, z) / length, scalar: w / length }
    }

    #[inline]
    fn apply(&self, point: Vec3) -> Vec3 {
        let Self { vector, scalar } = *self;
        point * (scalar * scalar - vector.dot(vector))
            + vector * (point.dot(vector) * 2.0)
            + vector.cross(point) * (scalar * 2.0)
    }
}

/// Plasma over a cube, whose faces take their corners from one another, so that no seam shows.
pub(crate) struct Sphere {
    levels: u32,
    values: Vec<f32>,
    turns: [Turn; 3],
}

/// A face's point in the cube's own axes. One that overhangs an edge is folded onto the next face.
#[inline]
fn on_cube(face: usize, x: i32, y: i32, size: i32) -> [i32; 3] {
    let (u, v) = (x.max(0).min(size), y.max(0).min(size));
    let overhang = (x - u).abs() + (y - v).abs();
    let depth = if face.is_multiple_of(2) { overhang } else { size - overhang };
    [[depth, u, v], [v, depth, u], [u, v, depth]][face / 2]
}

/// A point that two or three faces share is stored with the first.
#[inline]
fn stored_at([x, y, z]: [i32; 3], size: i32) -> usize {
    let outer = |depth: i32| depth == 0 || depth == size;
    let (axis, depth, u, v) = if outer(x) {
        (0, x, y, z)
    } else if outer(y) {
        (1, y, z, x)
    } else {
        (2, z, x, y)
    };
    (((2 * axis + i32::from(depth > 0)) * (size + 1) + v) * (size + 1) + u) as usize
}

impl Sphere {
    pub fn new(stream: &mut Stream, levels: u32, roughness: f32) -> Self {
        let locate = |face: usize, x: i32, y: i32| {
            let point = on_cube(face, x, y, 1 << levels);
            let name = point.iter().fold(0, |name, axis| scramble(name ^ (axis << (FINEST - levels)) as u32) ^ 1);
            Some((stored_at(point, 1 << levels), name))
        };
        let values = diamond_square(6, levels, roughness, stream.bits(), &locate);
        Self { levels, values, turns: [Turn::random(stream), Turn::random(stream), Turn::random(stream)] }
    }

    /// Diamond-square leaves creases along its lattice. The mean of three turned copies shows none.
    pub fn at(&self, point: Vec3) -> f32 {
        let size = 1 << self.levels;
        let sample = |turn: &Turn| {
            let point = turn.apply(point);
            let axis = point.abs().max_position();
            // Spreads the lattice nearly evenly over the sphere, as an arctangent would.
            let along = |other: usize| {
                let slope = point[other % 3] / point[axis].abs();
                (slope * (1.35 - 0.35 * slope.abs()) + 1.0).max(0.0) * 0.5 * size as f32
            };
            let face = 2 * axis + usize::from(point[axis] > 0.0);
            let value = |x: i32, y: i32| self.values[stored_at(on_cube(face, x.min(size), y.min(size), size), size)];
            bilinear(along(axis + 1), along(axis + 2), value)
        };
        self.turns.iter().fold(0.0, |sum, turn| sum + sample(turn)) / 3.0
    }
}
