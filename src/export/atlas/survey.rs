//! Measures the ground under the map at even steps, a square of the globe at a time.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2, Vec3};

use super::MM;
use super::contours::{Raster, nearest_marked};
use super::frame::Frame;
use super::peoples::realm_outlines;
use super::rivers::{self, Stretch};
use crate::base::math::cube;
use crate::base::math::fractal::Fractal;
use crate::base::math::random::Stream;
use crate::base::math::square::Square;
use crate::export::{Progress, counted};
use crate::generate::{Closeup, Closeups};
use crate::places::Places;
use crate::planet::{Landform, Planet, Vegetation, Water};

/// On any paper. On A3 they are a quarter of a millimetre apart.
const SAMPLES: f32 = 1.15e6;
/// So many lie beyond each edge, where no outline is seen.
const BEYOND: f32 = 6.0;
/// A square is at most about so many samples wide, and its mesh has a point for every few.
const SQUARE: f32 = 330.0;
const SAMPLES_A_POINT: f32 = 1.7;
const WILD: u16 = 0;

#[derive(Clone, Copy)]
pub struct Sample {
    /// Of the ground or the bed.
    pub height_m: f32,
    /// About how many of the mesh's spacings it lies from the shore; negative on water.
    pub shore: f32,
    /// Above a half on a glacier.
    pub ice: f32,
    /// The year's mean.
    pub celsius: f32,
    /// Above 0 in a wood.
    pub woods: f32,
    pub is_by_lake: bool,
    pub landform: Landform,
    pub vegetation: Vegetation,
}

pub struct Survey {
    pub raster: Raster,
    pub samples: Vec<Sample>,
    /// The dots from each sample to the nearest land, and to the nearest water.
    pub to_land: Vec<f32>,
    pub to_water: Vec<f32>,
    /// One more than where each one's realm stands among the places, or 0. The sea has that of its nearest land.
    pub realms: Vec<u16>,
    /// The rings around each realm, by that number.
    pub realm_outlines: BTreeMap<u16, Vec<Vec<Vec2>>>,
    pub rivers: Vec<Stretch>,
}

const OFF_THE_MAP: Sample = Sample {
    height_m: -3000.0,
    shore: -2.0,
    ice: 0.0,
    celsius: 0.0,
    woods: -1.0,
    is_by_lake: false,
    landform: Landform::None,
    vegetation: Vegetation::None,
};

impl Survey {
    pub fn new(planet: &Planet, world: &Places, frame: &Frame, progress: Progress) -> Self {
        let step = (frame.size.element_product() / SAMPLES).sqrt();
        let raster = Raster {
            corner: frame.corner - BEYOND * step,
            step,
            size: (frame.size / step + 2.0 * BEYOND + 1.0).as_ivec2(),
        };
        let spacing = step / frame.dots_a_radian();
        let level = (2..16).find(|level| 1.7 / (1 << level) as f32 <= SQUARE * spacing).unwrap_or(16);
        let mut places: Vec<(usize, usize, Vec3)> = Vec::new();
        for y in 0..raster.size.y {
            let points = frame.row(raster.dot(IVec2::new(0, y)).y);
            for sample in (0..raster.size.x).map(|x| IVec2::new(x, y)) {
                let (point, outside) = points(raster.dot(sample).x);
                places.extend(
                    (outside < BEYOND * step).then(|| (cube::texel(point, 1 << level), raster.index(sample), point)),
                );
            }
        }
        places.sort_by_key(|place| place.0);

        let count = raster.size.element_product() as usize;
        let (mut samples, mut realms, mut rivers) = (vec![OFF_THE_MAP; count], vec![WILD; count], Vec::new());
        let mut closeups = Closeups::new(&planet.recipe());
        let squares: Vec<_> = places.chunk_by(|one, other| one.0 == other.0).collect();
        for own in counted(squares.len(), progress).map(|index| squares[index]) {
            let square = Square::numbered(level, own[0].0);
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| square.point(corner));
            let (closeup, mut near) = (closeups.between(corners, SAMPLES_A_POINT * spacing), 0);
            for &(_, index, point) in own {
                samples[index] = sample(&closeup, &mut near, point);
                let realm = (samples[index].shore > 0.0).then(|| world.realm_at(point)).flatten();
                realms[index] = realm.map_or(WILD, |realm| realm as u16 + 1);
            }
            let is_own = |at: Vec3| cube::texel(at, 1 << level) == square.id();
            rivers.extend(rivers::stretches(&closeup, frame).filter(|stretch| is_own(stretch.from)));
        }
        let nearest = |is_land: bool| nearest_marked(&raster, |index| (samples[index].shore > 0.0) == is_land);
        let ((to_land, lands), (to_water, _)) = (nearest(true), nearest(false));
        let realms = lands.iter().map(|&land| realms.get(land).copied().unwrap_or(WILD)).collect();
        let survey = Self { raster, samples, to_land, to_water, realms, realm_outlines: BTreeMap::new(), rivers };
        Self { realm_outlines: realm_outlines(&survey), ..survey }
    }

    /// The index of the sample nearest a dot.
    pub fn index(&self, at: Vec2) -> usize {
        self.raster.index(((at - self.raster.corner) / self.raster.step).round().as_ivec2())
    }

    pub fn at(&self, at: Vec2) -> &Sample {
        &self.samples[self.index(at)]
    }

    pub fn field(&self, value: impl Fn(&Sample) -> f32) -> Vec<f32> {
        self.samples.iter().map(value).collect()
    }

    /// The outlines of the seas, or of the lakes, that are at least so many dots around.
    pub fn waters(&self, of_lakes: bool, shortest: f32) -> Vec<Vec<Vec2>> {
        let wet =
            self.field(|sample| if sample.is_by_lake == of_lakes { -sample.shore } else { -sample.shore.abs() - 0.01 });
        let mut rings = self.raster.outlines(&wet, 0.0, 0.4 * MM);
        // An island's ring runs the other way, and is kept however small.
        let sum = |ring: &[Vec2], term: &dyn Fn(Vec2, Vec2) -> f32| {
            ring.windows(2).map(|step| term(step[0] - ring[0], step[1] - ring[0])).sum::<f32>()
        };
        rings.retain(|ring| sum(ring, &Vec2::distance) > shortest || !of_lakes && sum(ring, &Vec2::perp_dot) > 0.0);
        rings
    }

    /// The outlines of the sea that is frozen for most of the year. Its edge is ragged, and keeps off the shores' lines.
    pub fn pack_ice(&self) -> Vec<Vec<Vec2>> {
        const PACK_CELSIUS: f32 = -8.0;
        let floes = Fractal::new(&mut Stream::new("floes", "atlas"), 0.12 / MM, 4, 0.65);
        let cold = |(index, sample): (usize, &Sample)| {
            let cold = PACK_CELSIUS - sample.celsius;
            let ragged = if cold.abs() < 3.0 {
                2.0 * floes.at(self.raster.dot(self.raster.sample(index)).extend(0.0))
            } else {
                0.0
            };
            if sample.is_by_lake { -1.0 } else { (cold + ragged).min(-sample.shore) }
        };
        self.raster.outlines(&self.samples.iter().enumerate().map(cold).collect::<Vec<_>>(), 0.0, 2.0 * MM)
    }
}

fn sample(closeup: &Closeup, near: &mut usize, point: Vec3) -> Sample {
    let (spot, points) = (closeup.at(near, point), &closeup.points);
    let ice = spot.points.map(|point| f32::from(points.landform[point] == Landform::Glacier));
    Sample {
        height_m: spot.surface_m - spot.depth_m,
        shore: spot.shore,
        ice: spot.weights.dot(ice.into()),
        celsius: spot.of(&points.temperature),
        woods: spot.of(&closeup.woods),
        is_by_lake: spot.points.iter().any(|&point| points.water[point] == Water::Lake),
        landform: points.landform[spot.leader()],
        vegetation: points.vegetation[spot.leader()],
    }
}
