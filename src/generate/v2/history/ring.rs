//! The trench that rings the continents, carried along with them.
//!
//! On the map it is a closed line of short stretches, and each end of a stretch belongs to a piece. Where a stretch's ends
//! belong to two pieces that have parted, it is drawn out across the mouth of the new ocean, and bulges like an island arc.
//! So the ring stays closed however the pieces move.
//!
//! A point's distance inside the ring is a mean of its distances behind every stretch's own line, in which near stretches
//! count far more. Unlike the distance to the nearest stretch, that has no creases, and no jumps where the ring crosses itself.

use glam::{Mat3, Vec3, Vec4};

use super::fields::{read, segments};
use super::pieces::Piece;
use crate::generate::v2::curves::at_most;
use crate::generate::v2::sphere::{RADIUS_KM, km_between};

/// Stretches nearer than this count about the same, which rounds the corners between them.
const ROUNDING_KM: f32 = 380.0;
/// How many stretches span a mouth.
const MOUTH_STRETCHES: usize = 12;
/// A mouth bulges by this share of its width, up to a limit.
const BULGE: f32 = 0.16;
const MOST_BULGE_KM: f32 = 600.0;

/// The ring on the map: each stretch's two ends, with the piece that carries each.
pub struct MapRing(Vec<[(Vec3, usize); 2]>);

/// The ring at one time.
pub struct Ring(Vec<FourStretches>);

/// The x, y and z of four stretches, one to a lane.
#[derive(Clone, Copy, Default)]
struct FourStretches {
    middle: [Vec4; 3],
    inward: [Vec4; 3],
    length: Vec4,
}

impl MapRing {
    pub fn new(trench: &[f32], pieces: &[Piece]) -> Self {
        let owned = |point: Vec3| {
            let distance = |piece: &usize| read(&pieces[*piece].distance, point);
            (point, (0..pieces.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0))
        };
        Self(segments(trench).into_iter().map(|ends| ends.map(owned)).collect())
    }

    /// The two ends of each stretch, with the pieces in some poses. Inward is the first's cross product with the second.
    pub fn stretches(&self, poses: &[Mat3]) -> Vec<[Vec3; 2]> {
        let mut stretches = Vec::new();
        for &[(from, one), (to, other)] in &self.0 {
            let (from, to) = (poses[one] * from, poses[other] * to);
            if one == other {
                stretches.push([from, to]);
                continue;
            }
            let bulge_km = at_most(BULGE * km_between(from, to), MOST_BULGE_KM);
            let bulge = to.cross(from).normalize_or_zero() * (bulge_km / RADIUS_KM);
            let along = |step: usize| {
                let share = step as f32 / MOUTH_STRETCHES as f32;
                (from.lerp(to, share) + bulge * (4.0 * share * (1.0 - share))).normalize_or(from)
            };
            stretches.extend((0..MOUTH_STRETCHES).map(|step| [along(step), along(step + 1)]));
        }
        stretches
    }

    pub fn carried(&self, poses: &[Mat3]) -> Ring {
        let pack = |stretches: &[[Vec3; 2]]| {
            let mut four = FourStretches::default();
            for (lane, &[from, to]) in stretches.iter().enumerate() {
                let (middle, inward) = ((from + to).normalize_or(from), from.cross(to).normalize_or_zero());
                for axis in 0..3 {
                    (four.middle[axis][lane], four.inward[axis][lane]) = (middle[axis], inward[axis]);
                }
                four.length[lane] = from.distance(to);
            }
            four
        };
        Ring(self.stretches(poses).chunks(4).map(pack).collect())
    }
}

impl Ring {
    /// The way inward from a point, and how many km inside the ring it lies. The outer ocean is where that is negative.
    pub fn inward_and_km(&self, point: Vec3) -> (Vec3, f32) {
        // Half the square of a distance is one less the cosine.
        const NEAR: Vec4 = Vec4::splat(1.0 + 0.5 * (ROUNDING_KM / RADIUS_KM) * (ROUNDING_KM / RADIUS_KM));
        let [x, y, z] = [Vec4::splat(point.x), Vec4::splat(point.y), Vec4::splat(point.z)];
        let (mut weights, mut sum) = (Vec4::splat(1e-9), [Vec4::ZERO; 3]);
        for FourStretches { middle, inward, length } in &self.0 {
            let apart = NEAR - (middle[0] * x + middle[1] * y + middle[2] * z);
            let weight = *length / (apart * apart * apart);
            weights += weight;
            sum = [sum[0] + inward[0] * weight, sum[1] + inward[1] * weight, sum[2] + inward[2] * weight];
        }
        let total = |lanes: Vec4| (lanes.x + lanes.y) + (lanes.z + lanes.w);
        let inward = Vec3::new(total(sum[0]), total(sum[1]), total(sum[2])) / total(weights);
        (inward.reject_from_normalized(point), inward.dot(point) * RADIUS_KM)
    }
}
