//! Choosing what to draw, so that a frame's cost follows the screen and not the number of tiles.
//!
//! Each face of the cube is a quadtree. A square in view is drawn as its tiles where they are large enough to tell
//! apart, and otherwise as a patch: a plain grid that reads the atlas.

use glam::{Vec2, Vec3};

use super::Scene;
use super::viewport::{GlobeViewport, MapViewport};
use crate::base::lowest::sorted_by;
use crate::base::math::square::Square;
use crate::map::layers::Surface;
use crate::map::look::Look;
use crate::map::orbit::SMALLEST_TILE;

/// Cells along a patch.
pub const PATCH_CELLS: usize = 16;
/// A region with fewer is drawn as tiles from any distance.
const FEWEST_FAR_TILES: usize = 12_000;
const PATCH_CELL_PIXELS: f32 = 11.0;

/// A chunk of tiles to draw.
#[derive(Clone, Copy)]
pub struct ChunkDraw {
    pub id: usize,
    /// A sphere that holds it.
    pub center: Vec3,
    pub radius: f32,
    /// False where it is off screen but may cast a shadow into view.
    pub seen: bool,
    /// On a flat map: the longitude of its centre from the central meridian, which may pass ±π, in radians.
    pub longitude: f32,
}

#[derive(Default)]
pub struct Selection {
    pub chunks: Vec<ChunkDraw>,
    /// Each patch's corner and width on its face, and that face.
    pub patches: Vec<[f32; 4]>,
    /// True where some chunk is not built yet, and a patch stands in for it.
    pub partial: bool,
}

pub struct Selector<'a> {
    pub scene: &'a mut Scene,
    pub look: &'a Look,
    /// The width of a pixel: one unit from the eye on a globe, or in map units.
    pub pixel: f32,
    pub frame: u64,
    /// How many tiles' meshes may still be built in this frame.
    pub budget: usize,
    pub selection: Selection,
}

/// Whether some of a square may lie within an angle of a direction. A large one is judged by its parts, whose circles fit better.
fn is_within(square: Square, direction: Vec3, angle: f32) -> bool {
    if square.level < 3 {
        return square.children().into_iter().any(|child| is_within(child, direction, angle));
    }
    let (center, cap) = square.cap();
    libm::acosf(center.dot(direction).clamp(-1.0, 1.0)) - 1.06 * cap <= angle
}

impl Selector<'_> {
    fn require(&mut self, id: usize) -> bool {
        let Scene { planet, heights, chunks, .. } = &mut *self.scene;
        let ready = chunks.require(id, self.frame, &mut self.budget, planet, heights);
        self.selection.partial |= !ready;
        ready
    }

    pub fn globe(mut self, globe: &GlobeViewport) -> Selection {
        let sides = globe.sides();
        if self.scene.planet.is_local() {
            self.flat_ground(globe, &sides);
            return self.selection;
        }
        for face in 0..6 {
            self.visit(Square::whole(face), globe, &sides);
        }
        // Near chunks first, so that they hide far ones before those are shaded.
        self.selection.chunks =
            sorted_by(&self.selection.chunks, |chunk| chunk.center.distance(globe.eye).to_bits().into());
        self.selection
    }

    /// A region or a local map has no atlas. Where its tiles are too small, each chunk's far mesh takes their place.
    fn flat_ground(&mut self, globe: &GlobeViewport, sides: &[Vec3; 4]) {
        let (planet, count) = (self.scene.planet.clone(), self.scene.chunks.tops.len());
        let (grid, level) = (&planet.grid, self.scene.chunks.level);
        let pixels = grid.spacing() / (self.pixel * globe.eye.distance(globe.target));
        let is_far = grid.is_sheet() && pixels < SMALLEST_TILE && grid.tile_count() > FEWEST_FAR_TILES;
        for id in 0..count {
            let [center, corner] =
                [0.5, 0.0].map(|share| grid.gathered(Square::numbered(level, id).point(Vec2::splat(share))));
            let radius =
                center.distance(corner) + grid.spacing() + self.scene.chunks.tops[id] * self.look.relief as f32;
            let outside = sides.iter().map(|side| side.dot(center - globe.eye)).fold(f32::MIN, f32::max) - radius;
            if self.scene.chunks.is_empty(id) || outside > 0.5 * radius {
                continue;
            }
            // The far mesh is quick to build, and stands in meanwhile.
            let wanted = if is_far { id + count } else { id };
            let ready =
                [wanted, id + count].into_iter().find(|&id| (id < count || grid.is_sheet()) && self.require(id));
            self.selection.chunks.extend(ready.map(|id| ChunkDraw { id, center, radius, seen: true, longitude: 0.0 }));
        }
    }

    fn visit(&mut self, square: Square, globe: &GlobeViewport, sides: &[Vec3; 4]) {
        let (leaf, spacing) = (self.scene.chunks.level, self.scene.planet.grid.spacing());
        let (direction, cap) = square.cap();
        let top = match square.level.checked_sub(leaf) {
            Some(deeper) => {
                let chunk = Square { level: leaf, x: square.x >> deeper, y: square.y >> deeper, ..square };
                self.scene.chunks.tops[chunk.id()] * self.look.relief as f32 + 0.6 * spacing.min(0.08)
            }
            None => globe.summit - 1.0,
        };
        let (center, radius) = (direction * (1.0 + top / 2.0), (cap + 0.7 * spacing) * (1.0 + top) + top / 2.0);

        let horizon = libm::acosf(1.0 / globe.eye.length()) + libm::acosf(1.0 / (1.0 + top)) + 0.7 * spacing;
        let outside = sides.iter().map(|side| side.dot(center - globe.eye)).fold(f32::MIN, f32::max) - radius;
        let shadow_reach = (2.0 * (globe.summit - 1.0)).min(globe.eye.distance(globe.target) * 2.0);
        if outside > shadow_reach || !is_within(square, globe.eye.normalize(), horizon) {
            return;
        }

        let nearest =
            (center.distance(globe.eye) - radius).max(globe.eye.length() - 1.0 - top).max(0.5 * spacing.min(0.1));
        let pixel = nearest * self.pixel;
        let pixels = |length: f32| length / pixel;
        let as_tiles = self.look.surface == Surface::Tiles && pixels(spacing) > SMALLEST_TILE;
        if as_tiles && square.level == leaf && self.require(square.id()) {
            return self.selection.chunks.push(ChunkDraw {
                id: square.id(),
                center,
                radius,
                seen: outside <= 0.0,
                longitude: 0.0,
            });
        }
        let cell = 1.4 * cap / PATCH_CELLS as f32;
        let coarse =
            (pixels(cell) > PATCH_CELL_PIXELS || square.level == 0) && cell * self.scene.atlas.size as f32 > 0.7;
        if (as_tiles && square.level < leaf) || coarse {
            square.children().into_iter().for_each(|child| self.visit(child, globe, sides));
        } else {
            self.selection.patches.push(square.numbers());
        }
    }

    /// The atlas covers the whole map; chunks are drawn over it, twice where they cross its edge.
    pub fn map(mut self, map: &MapViewport) -> Selection {
        let (level, spacing) = (self.scene.chunks.level, self.scene.planet.grid.spacing());
        if self.look.surface == Surface::Smooth || spacing / self.pixel < 0.8 * SMALLEST_TILE {
            return self.selection;
        }
        for id in 0..6 << (2 * level) {
            let (center, radius) = Square::numbered(level, id).cap();
            for longitude in map.longitudes(center, 1.06 * radius + spacing).into_iter().flatten() {
                if self.require(id) {
                    self.selection.chunks.push(ChunkDraw { id, center, radius, seen: true, longitude });
                }
            }
        }
        self.selection
    }
}
