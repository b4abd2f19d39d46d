//! The one land mass that history starts from, and the trench that rings it.
//!
//! Its coast is a contour of an oval with one gulf and some noise, at the level that gives it enough area. So `land`
//! moves the contour and nothing else. The trench follows the coast, but bridges gulfs and bulges out in festoons. Along
//! a part of the rim the land is then filled out to the trench, and there a cordillera will stand.

use glam::{Vec3, Vec4};

use super::character::Character;
use super::fields::{blurred, cut_at_share, field, km_inside, mesh, read, uphill};
use crate::base::math::fractal::{FourNoises, Fractal};
use crate::base::math::random::Stream;
use crate::generate::v2::curves::{at_least, ease};
use crate::generate::v2::sphere::{RADIUS_KM, any_heading, km_between, turn};

/// Every choice between one thing and another is made for crust of this share of the globe, whatever `land` is.
const REFERENCE_SHARE: f32 = 0.35;
const TRENCH_OFFSHORE_KM: f32 = 60.0;
/// The trench bridges a gulf that is less than twice this wide.
const BRIDGE_KM: f32 = 800.0;
const FESTOON_RADIUS_KM: (f32, f32) = (1100.0, 2200.0);
const FESTOON_BULGE_KM: (f32, f32) = (600.0, 1200.0);

pub struct Supercontinent {
    pub center: Vec3,
    /// Above zero on the crust of the reference size.
    pub reference: Vec<f32>,
    /// The power by which the ocean's share shrinks from the reference size to the real one.
    growth: f32,
    /// km inside the edge of the crust, and inside the trench.
    pub coast: Vec<f32>,
    pub trench: Vec<f32>,
    /// 1 where land reaches the trench, 0 where arcs lie offshore.
    pub cordillera: Vec<f32>,
    /// Each node, moved a little by slow noise. A circle drawn through these is a long natural curve.
    pub bent: Vec<Vec3>,
}

impl Supercontinent {
    /// `share` is of the globe, and counts shelves as well as land.
    pub fn new(seed: &str, character: &Character, share: f32) -> Self {
        let stream = &mut Stream::new(seed, "supercontinent");
        let (points, areas) = (&mesh().points, &mesh().areas);
        let center = Vec3::new(0.0, stream.between(-0.25, 0.25), 1.0).normalize();
        let shape = shape(stream, center);
        let slow = FourNoises::new(stream, [1.9, 1.9, 1.9, 1.2]);
        let noises: Vec<Vec4> = field(|node| slow.at(points[node]));
        let reference = cut_at_share(&shape, areas, REFERENCE_SHARE);
        let near_rim = field(|node| if reference[node].abs() < 0.08 { areas[node] } else { 0.0 });
        let style = cut_at_share(&field(|node| noises[node].w), &near_rim, character.cordillera_share);

        let mut land = Self {
            center,
            reference,
            growth: libm::logf(1.0 - share) / libm::logf(1.0 - REFERENCE_SHARE),
            coast: blurred(km_inside(&cut_at_share(&shape, areas, share)), 1),
            trench: Vec::new(),
            cordillera: field(|node| ease(-0.1, 0.1, style[node])),
            bent: field(|node| (points[node] + noises[node].truncate() * 0.17).normalize()),
        };
        land.add_trench(stream, character.festoons, (share / REFERENCE_SHARE).sqrt().min(1.0));
        land.fill_to_trench(share);
        land
    }

    /// Where a place on the supercontinent of the reference size lies on the real one.
    pub fn scaled(&self, point: Vec3) -> Vec3 {
        // The share of the globe that lies farther from the centre than the point does.
        let beyond = libm::powf(0.5 + 0.5 * point.dot(self.center), self.growth);
        let height = 2.0 * beyond - 1.0;
        let outward = point.reject_from_normalized(self.center).normalize_or_zero();
        self.center * height + outward * at_least(1.0 - height * height, 0.0).sqrt()
    }

    /// A random place on the supercontinent of the reference size, where its shape's field is in a range.
    pub fn any_place(&self, stream: &mut Stream, range: std::ops::Range<f32>) -> Vec3 {
        loop {
            let point = stream.direction();
            if range.contains(&read(&self.reference, point)) {
                return point;
            }
        }
    }

    /// With at most so many festoons, whose bulge is scaled by `size`.
    fn add_trench(&mut self, stream: &mut Stream, most: usize, size: f32) {
        const TRIES: usize = 50;
        // Each festoon's place on the reference rim, and the centre and radius of its circle.
        let mut festoons: Vec<(Vec3, Vec3, f32)> = Vec::new();
        for _ in 0..TRIES {
            let place = self.any_place(stream, -0.03..0.03);
            let radius = stream.between(FESTOON_RADIUS_KM.0, FESTOON_RADIUS_KM.1);
            let bulge = stream.between(FESTOON_BULGE_KM.0, FESTOON_BULGE_KM.1) * size;
            let is_clear = festoons.iter().all(|other| km_between(other.0, place) > 0.7 * (other.2 + radius));
            if festoons.len() < most && is_clear && read(&self.cordillera, place) < 0.3 {
                let shore = self.scaled(place);
                let inland_km = radius - bulge - read(&self.coast, shore);
                let center = (shore + uphill(&self.coast, shore) * (inland_km / RADIUS_KM)).normalize();
                festoons.push((place, center, radius));
            }
        }
        // Growing a shape and then shrinking it again closes its narrow gulfs.
        let grown = km_inside(&field(|node| self.coast[node] + BRIDGE_KM));
        let inside = field(|node| {
            let bridged = at_least(self.coast[node], grown[node] - BRIDGE_KM) + TRENCH_OFFSHORE_KM;
            let in_festoon =
                |&(_, center, radius): &(Vec3, Vec3, f32)| radius - km_between(center, mesh().points[node]);
            festoons.iter().map(in_festoon).fold(bridged, at_least)
        });
        self.trench = blurred(km_inside(&inside), 3);
    }

    fn fill_to_trench(&mut self, share: f32) {
        let filled = field(|node| {
            let gap = self.trench[node] - self.coast[node];
            self.coast[node] + (gap - TRENCH_OFFSHORE_KM) * self.cordillera[node] * ease(1100.0, 500.0, gap)
        });
        // That added ground, so coast and trench both draw back.
        self.coast = cut_at_share(&filled, &mesh().areas, share);
        let setback = filled[0] - self.coast[0];
        self.trench.iter_mut().for_each(|km| *km -= setback);
    }
}

/// Highest in the middle of the supercontinent.
fn shape(stream: &mut Stream, center: Vec3) -> Vec<f32> {
    // It lies more east and west than north and south, or its pieces would crowd the poles.
    let length = turn(center * stream.between(-0.7, 0.7)) * Vec3::X;
    let stretch = stream.between(0.2, 0.6);
    let gulf = (center + any_heading(stream, center) * stream.between(1.2, 2.5)).normalize();
    let noise = Fractal::new(stream, 1.6, 4, 0.62);
    field(|node| {
        let point = mesh().points[node];
        let oval = point.dot(center) + stretch * point.dot(length) * point.dot(length);
        oval - 0.7 * ease(0.8, 1.0, point.dot(gulf)) + 0.5 * noise.at(point)
    })
}
