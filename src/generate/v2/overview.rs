//! The whole planet on the backbone's points, which no tile has a say in. Places are found on it.

use std::sync::Arc;

use glam::Vec3;

use super::backbone;
use super::foundation::Foundation;
use super::shaping::Travels;
use super::tiles::Tiles;
use crate::base::math::east_north;
use crate::grid::NO_TILE;
use crate::planet::{Planet, Water};
use crate::recipe::{Edit, Recipe};

pub struct Overview {
    /// Each point as a tile, with its weather, its country and its way downstream. Its grid has no corners.
    pub points: Planet,
    /// The m³/s that leave each point, on a planet of Earth's size.
    pub flow: Vec<f32>,
    /// About how many spacings each point lies from the shore; negative on water.
    pub shore: Vec<f32>,
    /// For each point: the one at which its ground lies in the present, before any move. The ocean stays where it is.
    pub origins: Vec<u32>,
    foundation: Arc<Foundation>,
    travels: Travels,
}

impl Overview {
    /// Takes a checked recipe of version 2, and the list of its edits. Solves its planet, unless that was the last one.
    pub fn new(recipe: &Recipe, edits: &[Edit]) -> Self {
        let mut recipe = Recipe { region: None, draft: false, ..recipe.clone() };
        (recipe.settings.local, recipe.settings.detail) = (None, 1);
        let (foundation, travels) = (Foundation::of(&recipe), Travels::of(&recipe, edits));
        let mut mesh = foundation.first_level(&foundation.rock(0)).clone();
        // That level has sunk its valleys, to make room for ridges that only finer ones have.
        for (point, solved) in mesh.points.iter_mut().zip(&foundation.backbone.mesh.points) {
            if point.is_dry() && solved.is_dry() {
                point.surface_m = solved.surface_m;
            }
        }
        let mut tiles = Tiles::of_points(Planet::empty(recipe), &mesh);
        tiles.read_country(foundation.climate.clone(), Some(&foundation.backbone));
        let mut points = tiles.planet;
        points.grid.take_areas(backbone::grid());
        for (index, point) in mesh.points.iter().enumerate() {
            points.downstream[index] = if points.water[index] == Water::Ocean { NO_TILE } else { point.down };
        }
        let origin = |point: usize| {
            let moved = (points.water[point] != Water::Ocean).then(|| travels.origin(backbone::grid().center(point)));
            moved.flatten().map_or(point, |at| backbone::grid().nearest(at)) as u32
        };
        Self {
            flow: mesh.points.iter().map(|point| point.flow).collect(),
            shore: mesh.points.iter().map(|point| point.close.shore).collect(),
            origins: points.grid.tiles().map(origin).collect(),
            points,
            foundation,
            travels,
        }
    }

    /// The point nearest a place.
    pub fn nearest(&self, at: Vec3) -> usize {
        self.points.grid.nearest_from(backbone::grid().nearest(at), at)
    }

    /// Where the stream from a point passes, halfway to the next.
    pub fn bend(&self, point: usize) -> Vec3 {
        let (mesh, below) = (&self.foundation.backbone.mesh, self.points.downstream[point] as usize);
        let straight = self.points.grid.center(point).midpoint(self.points.grid.center(below)).normalize();
        if mesh.points[point].down as usize == below { mesh.bend(&mesh.points[point]) } else { straight }
    }

    /// The highest ground near each of some points, and its height in metres. It is found by climbing in ever shorter steps.
    pub fn summits(&self, points: &[usize]) -> Vec<(Vec3, f32)> {
        let rock = self.foundation.rock(0);
        let bedrock = rock.bedrock.as_ref().expect("the first level is given the bedrock");
        let height_m = |at: Vec3| rock.backbone.worked(&bedrock.near_land(at), at).0;
        let climb = |&point: &usize| {
            let start = self.points.grid.center(point);
            let (mut best, (east, north)) = ((start, height_m(start)), east_north(start));
            for step in [0.3, 0.15, 0.07].map(|share| share * self.points.grid.spacing()) {
                for at in [east, -east, north, -north].map(|way| (best.0 + way * step).normalize()) {
                    let tried_m = height_m(at);
                    best = if tried_m > best.1 { (at, tried_m) } else { best };
                }
            }
            best
        };
        points.iter().map(climb).collect()
    }

    /// For each way from a dry point to one at sea: the share of it at which the coast lies.
    pub fn coasts(&self, ways: &[[usize; 2]]) -> Vec<f32> {
        const STEPS: u16 = 8;
        let rock = self.foundation.rock(0);
        let bedrock = rock.bedrock.as_ref().expect("the first level is given the bedrock");
        let coast = |way: &[usize; 2]| {
            let [land, sea] = way.map(|point| self.points.grid.center(point));
            let is_wet = |&share: &f32| {
                let at = land.lerp(sea, share).normalize();
                rock.backbone.worked(&bedrock.near_land(at), at).0 <= 0.0
            };
            (1..STEPS).map(|step| f32::from(step) / f32::from(STEPS)).find(is_wet).unwrap_or(1.0)
                - 0.5 / f32::from(STEPS)
        };
        ways.iter().map(coast).collect()
    }

    /// Where the path of the edit at some place in the list lies now.
    pub fn path_of(&self, index: usize, edit: &Edit) -> Vec<Vec3> {
        self.travels.path(index, edit)
    }
}
