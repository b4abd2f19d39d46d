//! Chooses a frame's pages.
//!
//! Each face of the cube is a quadtree. A square in view is split until its texels are about two pixels wide. It is drawn
//! as its children only once its own page is whole, and until then the pages below it are just asked for.

use glam::Vec3;

use super::Dive;
use crate::base::lowest::sorted_by;
use crate::base::math::square::Square;
use crate::dive::{CELLS, DEEPEST_LEVEL, has_colors};
use crate::map::look::Look;
use crate::map::projection::Projection;
use crate::scene::Scene;
use crate::scene::viewport::{GlobeViewport, Viewport};

/// Cells along the grid that a page is drawn with. `shaders/dive.vert` has the same number, and the next.
pub const PAGE_CELLS: usize = 24;
/// A page starts to show when its texels are so many pixels wide.
const FIRST_PIXELS: f32 = 0.85;
/// A view has room for a page for every so many pixels, within these limits. Each takes 266 kB.
const PIXELS_A_SLOT: usize = 2500;
const SLOTS: (usize, usize) = (96, 240);
/// So many are drawn at most, which keeps a frame within its triangles.
const MOST_DRAWN: usize = 112;
const COARSER_STEP: f32 = 1.03;
/// Stands for a page that is not there.
const NO_PAGE: f32 = -1.0;

/// One instance of the grid, as `shaders/dive.vert` takes it.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct PageDraw {
    square: [f32; 4],
    /// The layers of its page and of its parent's.
    pub(super) own: f32,
    pub(super) parent: f32,
    shown: f32,
    /// On a flat map: the longitude of its centre from the central meridian, in radians.
    longitude: f32,
}

impl PageDraw {
    pub(super) fn square(&self) -> Square {
        let [u, v, width, face] = self.square;
        let level = ((1.0 / width) as u32).ilog2();
        Square { face: face as usize, level, x: (u / width) as usize, y: (v / width) as usize }
    }
}

/// A frame's pages, nearest first.
#[derive(Default)]
pub struct Choice {
    pub draws: Vec<PageDraw>,
    /// The width of a pixel that they were chosen for: one radius from the eye, or on a flat map's ground.
    pub pixel: f32,
    /// Whether they have the look's colours. Until all are repainted, the atlas's stand in.
    pub are_painted: bool,
}

/// A square that is in view.
struct Sighting {
    /// How many pixels wide its texels are at most.
    pixels: f32,
    distance: f32,
    /// On a flat map it may show at both edges.
    longitudes: [Option<f32>; 2],
}

struct Chooser<'a> {
    dive: &'a Dive,
    viewport: &'a Viewport,
    pixel: f32,
    /// The drawn height of a metre.
    metre: f32,
    /// Every square that should have a page, with its distance.
    needed: Vec<(Square, f32)>,
    /// How many would be drawn if all of those had.
    leaves: usize,
    draws: Vec<(PageDraw, f32)>,
}

impl Scene {
    /// `pixel` is the width of one of the view's `pixels`.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_dive_choose"))]
    pub(in crate::scene) fn choose_pages(
        &mut self,
        look: &Look,
        viewport: &Viewport,
        pixel: f32,
        pixels: usize,
    ) -> Choice {
        let dive = self.dive.get_or_insert_default();
        let capacity = (pixels / PIXELS_A_SLOT).next_multiple_of(48).clamp(SLOTS.0, SLOTS.1);
        if capacity > dive.capacity {
            let first_level = if self.planet.grid.spacing() < 0.004 { 3 } else { 2 };
            **dive = Dive { capacity, first_level, ..Dive::default() };
        }
        let stretch = match viewport {
            Viewport::Map(map) if map.projection == Projection::Mercator => 1.0 / libm::cosh(map.middle) as f32,
            _ => 1.0,
        };
        let (pixel, metre) = (pixel * stretch, self.heights.per_metre() * look.relief as f32);
        let range_m = (0.0, 1.4 * self.heights.highest / self.heights.per_metre() + 2000.0);
        let choose = |coarser: f32| {
            let mut chooser = Chooser {
                dive,
                viewport,
                pixel: pixel * coarser,
                metre,
                needed: Vec::new(),
                leaves: 0,
                draws: Vec::new(),
            };
            (0..6).for_each(|face| chooser.visit(Square::whole(face), Some(NO_PAGE), range_m));
            chooser
        };
        // A view that would take too many pages makes do with coarser ones. That changes as little as it can between frames.
        let mut coarser = dive.coarser.max(1.0);
        let mut chooser = choose(coarser);
        while coarser > 1.0 && chooser.load() < 0.8 {
            coarser = (coarser / COARSER_STEP).max(1.0);
            chooser = choose(coarser);
        }
        while chooser.load() > 1.0 {
            coarser *= COARSER_STEP;
            chooser = choose(coarser);
        }
        let Chooser { needed, draws, pixel, .. } = chooser;
        dive.coarser = coarser;
        let are_painted = dive.ask_for(&needed, look);
        let draws =
            sorted_by(&draws, |(_, distance)| distance.to_bits().into()).into_iter().map(|(draw, _)| draw).collect();
        Choice { draws, pixel, are_painted }
    }
}

impl Dive {
    /// Marks the needed pages that are here as seen, and wants the rest. Tells whether those that are here have the look's colours.
    fn ask_for(&mut self, needed: &[(Square, f32)], look: &Look) -> bool {
        (self.frame, self.wanted) = (self.frame + 1, Vec::new());
        let mut are_painted = has_colors(look.layer);
        for (square, _) in
            sorted_by(needed, |(square, distance)| u64::from(square.level) << 32 | u64::from(distance.to_bits()))
        {
            let slot = self.find(square).map(|index| &mut self.slots[index]);
            let is_stale = slot.as_ref().is_some_and(|slot| has_colors(look.layer) && slot.coloring != look.coloring());
            are_painted &= !is_stale;
            if slot.map(|slot| slot.last_seen = self.frame).is_none() || is_stale {
                self.wanted.push(square);
            }
        }
        // Pages in other colours would bring the atlas's back whenever one came into view. They give up their places.
        for slot in self.slots.iter_mut().filter(|slot| are_painted && slot.coloring != look.coloring()) {
            (slot.square.face, slot.last_seen) = (usize::MAX, 0);
        }
        are_painted
    }
}

impl Chooser<'_> {
    /// Above 1, it has chosen more than can be drawn or kept. Some room is left for pages that have just gone out of view.
    fn load(&self) -> f32 {
        (self.leaves as f32 / MOST_DRAWN as f32).max(1.2 * self.needed.len() as f32 / self.dive.capacity as f32)
    }

    /// `parent` is the layer of its parent's page. It is none below a square that is drawn in its place.
    fn visit(&mut self, square: Square, parent: Option<f32>, mut range_m: (f32, f32)) {
        let found = self.dive.find(square).map(|index| (index as f32, &self.dive.slots[index]));
        if let Some((_, slot)) = found {
            // Finer pages have higher peaks and deeper valleys.
            let more_m = 0.25 * (slot.range_m.1 - slot.range_m.0) + 50.0;
            range_m = (slot.range_m.0 - more_m, slot.range_m.1 + more_m);
        }
        let Some(Sighting { pixels, distance, longitudes }) = self.sight(square, range_m) else { return };
        let has_page = square.level >= self.dive.first_level;
        if has_page && pixels > FIRST_PIXELS {
            self.needed.push((square, distance));
        }
        let (own, shown) = found.map_or((NO_PAGE, 0.0), |(layer, slot)| (layer, slot.shown));
        let splits = square.level == 0 || pixels > 2.0 * FIRST_PIXELS && square.level < DEEPEST_LEVEL;
        let gives_way = splits && (shown == 1.0 || !has_page);
        if let Some(parent) = parent.filter(|_| !gives_way) {
            let draw =
                |longitude: f32| (PageDraw { square: square.numbers(), own, parent, shown, longitude }, distance);
            self.draws.extend(longitudes.into_iter().flatten().map(draw));
        }
        if splits {
            square
                .children()
                .into_iter()
                .for_each(|child| self.visit(child, parent.and(gives_way.then_some(own)), range_m));
        } else {
            self.leaves += 1;
        }
    }

    fn sight(&self, square: Square, range_m: (f32, f32)) -> Option<Sighting> {
        let (center, cap) = square.cap();
        // Texels shrink toward a face's edges.
        let depth = (center.abs().max_element() + 0.5 * cap).min(1.0);
        let texel = 2.0 * square.width() / CELLS as f32 * depth * depth.sqrt();
        match self.viewport {
            Viewport::Globe(globe) => {
                let (distance, slant) = self.on_globe(globe, center, cap, range_m)?;
                Some(Sighting {
                    pixels: texel * slant / (self.pixel * distance),
                    distance,
                    longitudes: [Some(0.0), None],
                })
            }
            Viewport::Map(map) => {
                let longitudes = map.longitudes(center, 1.06 * cap);
                let distance = map.project(center).length();
                (longitudes != [None; 2]).then_some(Sighting { pixels: texel / self.pixel, distance, longitudes })
            }
        }
    }

    /// How near a square comes to the eye, and what is left of its sharpness at the angle that it is seen from.
    fn on_globe(&self, globe: &GlobeViewport, center: Vec3, cap: f32, range_m: (f32, f32)) -> Option<(f32, f32)> {
        let (low, high) = (1.0 + range_m.0 * self.metre, 1.0 + range_m.1 * self.metre);
        let (middle, half_height) =
            (center * (0.5 * (low + high) - 0.25 * cap * cap), 0.5 * (high - low) + 0.25 * cap * cap);
        // It lies in a flat cylinder.
        let reach = |way: Vec3| half_height * way.dot(center).abs() + cap * high * way.cross(center).length();
        let is_outside = globe.sides().iter().any(|&side| side.dot(middle - globe.eye) > reach(side));
        let under_eye = globe.eye.normalize();
        let apart = (2.0 * libm::asinf(0.5 * center.distance(under_eye).min(2.0)) - 1.06 * cap).max(0.0);
        let horizon = libm::acosf((1.0 / globe.eye.length()).min(1.0)) + libm::acosf((1.0 / high).min(1.0));
        // The ground between the eye and the view must be known too, or the camera might run into it.
        let is_underfoot = center.distance(globe.eye.midpoint(globe.target).normalize()) - cap
            < 0.4 * under_eye.distance(globe.target.normalize());
        if apart > horizon || is_outside && !is_underfoot {
            return None;
        }
        let (top, eye) = (0.5 * (low + high), globe.eye.length());
        let (sin, cos) = libm::sincosf(apart);
        let (height, aside) = ((eye * cos - top).max(0.3 * (eye - top)), eye * sin);
        let distance = (height * height + aside * aside).sqrt().max(0.5 * globe.eye.distance(globe.target));
        Some((distance, ((eye * cos - top) / distance).clamp(0.12, 1.0).sqrt()))
    }
}
