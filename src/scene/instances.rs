//! The props of a frame: which are in view, how finely each is drawn, and in what colour.

use std::ops::Range;

use glam::Vec3;

use super::Scene;
use super::selection::ChunkDraw;
use super::viewport::GlobeViewport;
use crate::base::math::smoothstep;
use crate::geometry::models::{Models, appearance};
use crate::life::Ecosystem;
use crate::life::props::{Prop, Species};
use crate::map::color::{Color, hex, rgb};
use crate::map::look::Look;

/// Three texels of a float texture.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Instance {
    pub at: Vec3,
    pub scale: f32,
    pub facing: Vec3,
    /// From 0 to 1: its place in its swaying or its stride. For a bar, its length.
    pub phase: f32,
    /// Its model's vertices.
    pub first: f32,
    pub count: f32,
    /// `0xRRGGBB`.
    pub tint: f32,
    /// How much snow lies on it, or how far an animal's head is down.
    pub snow: f32,
}

impl Instance {
    pub fn of(model: &Range<u32>) -> Self {
        Self { first: model.start as f32, count: model.len() as f32, ..Self::default() }
    }
}

/// Instances that are drawn together, as if each had this many vertices.
pub struct Batch {
    pub vertices: usize,
    pub instances: Range<usize>,
}

/// Models are padded to one of these numbers of triangles, so that a few draws serve every species.
const BATCH_TRIANGLES: [usize; 10] = [4, 8, 16, 32, 64, 128, 256, 512, 1024, usize::MAX / 3];

#[derive(Default)]
pub struct Batcher([Vec<Instance>; BATCH_TRIANGLES.len()]);

impl Batcher {
    #[inline]
    pub fn push(&mut self, instance: Instance) {
        let vertices = instance.count as usize;
        if let Some(batch) =
            BATCH_TRIANGLES.iter().position(|&triangles| vertices <= 3 * triangles).filter(|_| vertices > 0)
        {
            self.0[batch].push(instance);
        }
    }

    pub fn finish(self) -> (Vec<Instance>, Vec<Batch>) {
        let (mut instances, mut batches) = (Vec::new(), Vec::new());
        for batch in self.0.iter().filter(|batch| !batch.is_empty()) {
            let vertices = batch.iter().map(|instance| instance.count as usize).max().unwrap_or(0);
            batches.push(Batch { vertices, instances: instances.len()..instances.len() + batch.len() });
            instances.extend(batch);
        }
        (instances, batches)
    }
}

/// What decides which things are drawn in a frame, and how finely.
pub struct Sight<'a> {
    pub look: &'a Look,
    pub models: &'a Models,
    pub life: Option<&'a Ecosystem>,
    /// What creatures are scaled by. They shrink as a dive goes on, or they would tower over its hills.
    pub shrinking: f32,
    eye: Vec3,
    sides: [Vec3; 4],
    /// The width of a pixel one unit from the eye.
    pixel: f32,
    /// Things this far outside the view may cast a shadow into it.
    margin: f32,
}

impl<'a> Sight<'a> {
    pub fn new(
        scene: &Scene,
        look: &'a Look,
        models: &'a Models,
        life: Option<&'a Ecosystem>,
        globe: &GlobeViewport,
        pixel: f32,
    ) -> Self {
        let tiles_away = globe.eye.distance(globe.target) / scene.planet.grid.spacing();
        let shrinking = if scene.dives(look) { (tiles_away / 12.0).min(0.07) } else { 1.0 };
        Self {
            look,
            models,
            life,
            shrinking,
            eye: globe.eye,
            sides: globe.sides(),
            pixel,
            margin: 0.9 * scene.finest(look),
        }
    }

    /// How many pixels tall something of this height is at a point; 0 where it is out of view.
    #[inline]
    pub fn pixels(&self, at: Vec3, height: f32) -> f32 {
        let offset = at - self.eye;
        let hidden =
            offset.dot(at) > 0.45 * offset.length() || self.sides.iter().any(|side| side.dot(offset) > self.margin);
        if hidden { 0.0 } else { height / (offset.length() * self.pixel) }
    }
}

/// A prop is drawn finely when it is this many pixels tall.
const FINE_PIXELS: f32 = 14.0;

fn tint(prop: &Prop, ground: Color, snow: f32) -> Color {
    let [dark, light] = appearance(prop.species).tints;
    let own = rgb(dark).lerp(rgb(light), prop.variant);
    match prop.species {
        Species::Grass => own.lerp(ground, 0.65),
        Species::Dune => own.lerp(ground, 0.8),
        Species::Shrub | Species::Boulder => own.lerp(ground, 0.35 * (1.0 - snow)),
        _ => own,
    }
}

/// How large a prop stands, for what grazes or crowds it.
fn spared(life: &Ecosystem, prop: &Prop) -> f32 {
    let tile = prop.tile as usize;
    match prop.species {
        Species::Grass => life.forage(tile).0,
        // Colonies and pastures are left open, so that their animals can be seen and walk through nothing.
        _ if life.territory.cell_of(tile).is_none() => 1.0,
        Species::Shrub if prop.rank < 0.5 => life.forage(tile).1,
        _ => 0.0,
    }
}

impl Scene {
    pub(super) fn add_props(&self, sight: &Sight, chunks: &[ChunkDraw], batcher: &mut Batcher) {
        let (spacing, look) = (self.planet.grid.spacing(), sight.look);
        let (chunks, crests) =
            (chunks.iter().filter_map(|chunk| self.chunks.built(chunk.id)), f32::from(self.shows_crests(look)));
        for ((prop, facet), lift) in chunks.flat_map(|chunk| chunk.props.iter().zip(&chunk.lifts)) {
            let tile = prop.tile as usize;
            let at = prop.at * ((1.0 + (self.heights.of(tile) + lift * crests) * look.relief as f32) * facet);
            let pixels = sight.pixels(at, appearance(prop.species).height * spacing * prop.size.max(1.0));
            // Props shrink away at different sizes, so a forest thins out and never pops.
            let smallest = 1.5 + 4.6 * prop.rank;
            if pixels < smallest || prop.rank >= look.props as f32 || self.markings.hides(tile) {
                continue;
            }
            if self.settled.displaces(&self.planet, prop) {
                continue;
            }
            let [r, g, b, snow] = self.paint.tiles[tile].map(f32::from);
            let snow = if prop.species == Species::SnowyFir { 1.0 } else { snow / 255.0 };
            let size = prop.size * sight.life.map_or(1.0, |life| spared(life, prop));
            if size == 0.0 || (prop.species == Species::Grass && snow > 0.5) {
                continue;
            }
            batcher.push(Instance {
                at,
                scale: size * spacing.min(0.2) * smoothstep(0.6 * smallest, 1.3 * smallest, pixels),
                facing: prop.facing,
                phase: prop.variant,
                tint: hex(tint(prop, Vec3::new(r, g, b), snow)) as f32,
                snow,
                ..Instance::of(sight.models.of(prop.species, pixels > FINE_PIXELS * (0.85 + 0.3 * prop.variant)))
            });
        }
    }
}
