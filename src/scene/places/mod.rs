//! Places as a viewer sees them: labels, toy towns, roads and lights.
//!
//! A worker finds the places, and JavaScript, which draws the labels' letters, hands them over as numbers. All the work is
//! in a wasm file of its own, which a page fetches when it first shows any: see `xtask/src/split.rs`.

mod labels;
mod lens;
mod lights;
mod roads;
#[cfg(test)]
mod tests;
mod tiles;
mod towns;

use glam::{Vec2, Vec3};

pub use labels::Label;
pub use tiles::Settled;

use super::instances::Batcher;
use super::viewport::Viewport;
use super::{Instance, Scene, View};
use crate::base::math::direction;
use crate::geometry::models::Models;
use crate::map::layers::Layer;
use crate::map::look::{Look, Towns};
use crate::places::PlaceKind;
use crate::planet::Planet;
use labels::Showing;
use lens::Lens;

/// A place, on the grid of the planet that is shown.
pub struct Landmark {
    /// Tells it from all others, on this planet and on the next.
    key: u32,
    kind: PlaceKind,
    rank: u8,
    is_port: bool,
    /// Whether the user has named it.
    is_own: bool,
    reach: f32,
    /// Of its label, in pixels.
    size: Vec2,
    at: Vec3,
    path: Vec<Vec3>,
    showing: Showing,
}

/// What a frame has of the places.
#[derive(Default)]
pub struct Built {
    pub lights: Vec<Instance>,
    /// On a dive: the middle and the radius of each town, where no tree stands.
    pub clearings: Vec<(Vec3, f32)>,
    pub is_partial: bool,
}

impl Landmark {
    /// Reads one from the front of some numbers: see `www/element/places/records.ts`.
    fn read(numbers: &mut &[f32], planet: &Planet) -> Option<Self> {
        let (&[key, kind, rank, is_port, is_own, reach, width, height, count], rest) = numbers.split_first_chunk()?;
        let (degrees, rest) = rest.split_at_checked(2 * count as usize)?;
        let on_grid = |&[lat, lon]: &[f32; 2]| planet.anchor.on_grid(direction(lat.into(), lon.into()));
        let mut points = degrees.as_chunks().0.iter().map(on_grid);
        *numbers = rest;
        Some(Self {
            key: key as u32,
            kind: *PlaceKind::ALL.get(kind as usize)?,
            rank: rank as u8,
            is_port: is_port > 0.0,
            is_own: is_own > 0.0,
            reach: reach.to_radians() / planet.anchor.scale(),
            size: Vec2::new(width, height),
            at: points.next()?,
            path: points.collect(),
            showing: Showing::default(),
        })
    }
}

impl Look {
    pub(super) fn shows_towns(&self) -> bool {
        let is_on = self.towns == Towns::On || self.towns == Towns::Auto && self.labels;
        is_on && matches!(self.layer, Layer::Terrain | Layer::Realms)
    }
}

impl View {
    /// Takes the places of the planet that is shown. Labels that it has already stay as they are.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_places_set"))]
    pub fn set_places(&mut self, mut numbers: &[f32], realm_colors: &[u8]) {
        let Some(scene) = &mut self.scene else { return };
        let mut landmarks: Vec<Landmark> = std::iter::from_fn(|| Landmark::read(&mut numbers, &scene.planet)).collect();
        for old in self.landmarks.iter().filter(|old| old.showing.is_seen()) {
            let same = landmarks.iter_mut().find(|new| new.key == old.key && new.path.len() == old.path.len());
            same.into_iter().for_each(|new| new.showing = old.showing);
        }
        (self.landmarks, scene.settled) = (landmarks, Settled::default());
        if realm_colors.len() == scene.planet.tile_count() {
            scene.planet.realm_colors.get_or_init(|| realm_colors.to_vec());
            scene.paint.start_again();
        }
    }
}

impl Scene {
    /// Adds the towns and roads that are in view. `sun` is given if there is a night.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_places_build"))]
    pub(super) fn add_places(&mut self, landmarks: &[Landmark], stage: &Stage, batcher: &mut Batcher) -> Built {
        let (mut settled, mut built) = (std::mem::take(&mut self.settled), Built::default());
        let lens = Lens::new(self, stage.look, stage.viewport, stage.size);
        if stage.is_close_ground {
            towns::add_close(landmarks, &lens, stage, batcher, &mut built);
            roads::add_draped(landmarks, PlaceKind::Road, &lens, stage.models, batcher);
        } else {
            built.is_partial = !settled.add(landmarks, &lens, stage, batcher);
        }
        roads::add_draped(landmarks, PlaceKind::Lane, &lens, stage.models, batcher);
        if let Some(sun) = stage.sun {
            built.lights = lights::all(landmarks, &lens, stage, sun);
        }
        self.settled = settled;
        built
    }
}

/// What a frame's towns are drawn for.
pub struct Stage<'a> {
    pub look: &'a Look,
    pub viewport: Viewport,
    pub models: &'a Models,
    /// Of the picture, in pixels.
    pub size: Vec2,
    pub sun: Option<Vec3>,
    /// Whether the ground is a dive's, and not the tiles'.
    pub is_close_ground: bool,
}
