//! The ground from close by, with no tiles: for the dive, and for a region's heightmap.

use std::sync::Arc;

use glam::Vec3;

use super::curves::{at_least, ease};
use super::foundation::Foundation;
use super::mesh::{Area, FINEST_LEVEL, FLOW_A_MM, Mesh};
use super::sphere::RADIUS_KM;
use super::tiles::Tiles;
use crate::base::math::fractal::{FourNoises, Fractal};
use crate::base::math::random::Stream;
use crate::planet::{Biome, Landform, Planet};
use crate::recipe::Recipe;

/// In all the meshes that are kept: about 25 MB.
const MOST_POINTS: usize = 250_000;
/// The great dunes of a sand sea slant toward the equator, with the trade winds. Lesser ones cross their flanks.
const DUNES: [Dunes; 2] = [
    Dunes { around: 7000.0, poleward: -700.0, apart_km: 4.4, high_m: 170.0 },
    Dunes { around: 22_000.0, poleward: 4200.0, apart_km: 1.1, high_m: 30.0 },
];

/// Crests that run side by side.
struct Dunes {
    /// How many lie around a parallel, and how many in a radius toward the pole.
    around: f32,
    poleward: f32,
    apart_km: f32,
    high_m: f32,
}

/// Makes closeups of one recipe's ground. It keeps the last few meshes, since the next closeup is often a part of one.
pub struct Closeups {
    recipe: Recipe,
    foundation: Arc<Foundation>,
    /// The last to be used comes last.
    meshes: Vec<(Area, Mesh)>,
}

/// A part of the ground, as a mesh of one level.
pub struct Closeup {
    mesh: Mesh,
    /// Each of the mesh's points as a tile, with its weather and its country.
    pub points: Planet,
    /// For each point: above 0 in a wood.
    pub woods: Vec<f32>,
    /// For each point: 1 in a sand sea.
    pub sand: Vec<f32>,
    dunes: FourNoises,
}

/// The ground at one place.
pub struct Spot {
    /// The three points around it, and how much say each has.
    pub points: [usize; 3],
    pub weights: Vec3,
    /// The height of its water if it has any, and otherwise of its ground.
    pub surface_m: f32,
    pub depth_m: f32,
    /// How much of its height is a dune's.
    pub dune_m: f32,
    /// About how many of the mesh's spacings it lies from the shore; negative on water.
    pub shore: f32,
}

/// A stream from one point to the next.
pub struct Reach {
    pub from: Vec3,
    pub to: Vec3,
    /// The height of its water, halfway.
    pub surface_m: f32,
    /// m³/s, on a planet of Earth's size.
    pub flow: f32,
    /// The steradians that it drains.
    pub catchment: f32,
}

impl Closeups {
    /// Takes a checked recipe of version 2. Solves its planet, unless that was the last one.
    pub fn new(recipe: &Recipe) -> Self {
        let mut recipe = Recipe { region: None, ..recipe.clone() };
        (recipe.settings.local, recipe.settings.detail) = (None, 1);
        Self { foundation: Foundation::of(&recipe), recipe, meshes: Vec::new() }
    }

    /// No river within 100 km of a place reaches more radians than this from its midstream.
    pub fn widest_river(&self, at: Vec3) -> f32 {
        let mesh = &self.foundation.backbone.mesh;
        let near = mesh.points.iter().filter(|point| point.at.distance(at) < 3.0 * mesh.spacing);
        half_width(near.fold(0.0, |flow, point| point.flow.max(flow)))
    }

    /// The ground between four places, given clockwise, with points no farther apart than about so many radians.
    pub fn between(&mut self, corners: [Vec3; 4], spacing: f32) -> Closeup {
        let area = Area::between(corners);
        let whole = self.mesh_of(&area, corners, self.foundation.level_for(spacing));
        let mesh = whole.cropped(&area, 3.0);
        self.keep(area, whole);

        let mut tiles = Tiles::of_points(Planet::empty(self.recipe.clone()), &mesh);
        tiles.read_country(self.foundation.climate.clone(), Some(&self.foundation.backbone));
        let stream = &mut Stream::new(&self.recipe.settings.seed, "dunes");
        let (woods, points, seas) = (tiles.woods(), tiles.planet, Fractal::new(stream, 16.0, 4, 0.55));
        let sand = |tile: usize| {
            let point = &mesh.points[tile];
            if points.biome[tile] != Biome::Desert || points.landform[tile] == Landform::SaltPan {
                return 0.0;
            }
            let rain = if points.is_painted(tile) { 0.0 } else { points.precipitation[tile] };
            let is_dry = ease(220.0, 140.0, rain) * ease(20.0, 5.0, point.flow);
            is_dry * ease(0.0, 0.14, seas.at(point.at) + 0.24 - point.close.rugged_m / 330.0 - point.surface_m / 6000.0)
        };
        let sand = points.grid.tiles().map(sand).collect();
        Closeup { mesh, points, woods, sand, dunes: FourNoises::new(stream, [130.0, 520.0, 2100.0, 900.0]) }
    }

    fn keep(&mut self, area: Area, mut mesh: Mesh) {
        if mesh.level == FINEST_LEVEL {
            return;
        }
        mesh.points.shrink_to_fit();
        self.meshes.push((area, mesh));
        while self.meshes.iter().map(|(_, mesh)| mesh.points.len()).sum::<usize>() > MOST_POINTS {
            self.meshes.remove(0);
        }
    }

    /// A mesh that reaches far enough around an area for any finer level to be made from it.
    fn mesh_of(&mut self, area: &Area, corners: [Vec3; 4], level: u32) -> Mesh {
        let holds =
            |(kept, mesh): &(Area, Mesh)| mesh.level <= level && corners.iter().all(|&at| kept.is_near(at, 1e-6));
        let best = (0..self.meshes.len())
            .filter(|&index| holds(&self.meshes[index]))
            .max_by_key(|&index| self.meshes[index].1.level);
        let Some(best) = best else {
            return self.foundation.mesh_of(area, level, &self.foundation.rock(0));
        };
        self.meshes[best..].rotate_left(1);
        let coarser = &self.meshes[self.meshes.len() - 1].1;
        coarser.refined(area, level, &self.foundation.rock(coarser.level + 1))
    }
}

impl Closeup {
    /// Radians between its points.
    pub fn spacing(&self) -> f32 {
        self.mesh.spacing
    }

    /// `near` remembers the last place, so that a run of neighbouring places is quick. It starts as 0.
    pub fn at(&self, near: &mut usize, at: Vec3) -> Spot {
        let sample = self.mesh.sample(near, at);
        let (surface_m, depth_m) = sample.surface_and_depth_m();
        let (points, weights, shore) = (sample.corners, sample.weights, sample.shore());
        let mut spot = Spot { points, weights, surface_m, depth_m, shore, dune_m: 0.0 };
        let sand = spot.of(&self.sand) * ease(0.0, 1.5, spot.shore);
        if sand > 0.0 {
            spot.dune_m = sand * self.dunes_m(at);
            spot.surface_m += spot.dune_m;
        }
        spot
    }

    /// Sharp crests with one steep face, which noise bends and breaks. Those too close for this mesh to show are left out.
    fn dunes_m(&self, at: Vec3) -> f32 {
        const WINDWARD: f32 = 0.68;
        let (noise, turns) = (self.dunes.at(at), libm::atan2f(at.x, at.z) / std::f32::consts::TAU);
        let crests = |dunes: &Dunes, bend: f32| {
            let phase = turns * dunes.around + at.y.abs() * dunes.poleward + bend;
            let share = phase - phase.floor();
            let rise = if share < WINDWARD { share / WINDWARD } else { (1.0 - share) / (1.0 - WINDWARD) };
            dunes.high_m * rise * rise * ease(0.45, 0.2, self.mesh.spacing * RADIUS_KM / dunes.apart_km)
        };
        let great_m =
            crests(&DUNES[0], 3.2 * noise.x + 0.7 * noise.y + 0.12 * noise.z) * at_least(0.7 + 0.9 * noise.w, 0.1);
        great_m + crests(&DUNES[1], 3.0 * noise.y + 1.1 * noise.z) * (0.35 + great_m / DUNES[0].high_m)
    }

    /// Every stream that is not in the sea.
    pub fn reaches(&self) -> impl Iterator<Item = Reach> {
        self.mesh.points.iter().filter_map(|point| {
            let below = self.mesh.points.get(point.down as usize)?;
            let surface_m = point.surface_m.midpoint(below.surface_m);
            Some(Reach { from: point.at, to: below.at, surface_m, flow: point.flow, catchment: point.catchment })
        })
    }
}

impl Spot {
    /// A value that each point has, at this place.
    #[inline]
    pub fn of(&self, values: &[f32]) -> f32 {
        self.weights.dot(Vec3::new(values[self.points[0]], values[self.points[1]], values[self.points[2]]))
    }

    /// The point with the most say.
    pub fn leader(&self) -> usize {
        self.points[self.weights.max_position()]
    }
}

impl Reach {
    /// The mm a year that run off the ground that it drains.
    pub fn runoff(&self) -> f32 {
        self.flow / (self.catchment * FLOW_A_MM)
    }

    /// In radians.
    pub fn half_width(&self) -> f32 {
        half_width(self.flow)
    }
}

/// A river is about 9 m wide for the root of each m³/s, up to 2.4 km.
fn half_width(flow: f32) -> f32 {
    (0.0045 * flow.sqrt()).min(1.2) / RADIUS_KM
}
