//! Which labels a frame shows, and where.
//!
//! A label is wanted once its place is large enough on screen, and the more important ones choose their room first. Three
//! things keep them from flickering: one that shows needs less size and room than one that does not; it keeps its position
//! for as long as it shows; and once gone it stays away for a while. One that is fading out still holds its room, and goes
//! at once if it loses that, so no two ever overlap.

use glam::{Vec2, Vec3};

use super::Landmark;
use super::lens::Lens;
use crate::map::labels::{Arc, Board, Rect, SIDES};
use crate::map::layers::Layer;
use crate::map::lines::walk;
use crate::places::PlaceKind;
use crate::planet::{Planet, Water};
use crate::scene::View;

const FADE_MS: f32 = 220.0;
const AWAY_MS: f32 = 700.0;
/// The pixels of room that a label needs around it: to start showing, and to go on.
const ROOM: (f32, f32) = (13.0, 4.0);
/// The share of the size that it started to show at, down to which it goes on.
const LENIENCE: f32 = 0.85;
/// The radius of a sign, and the height of a pin.
const SIGN: f32 = 4.0;
const PIN: f32 = 22.0;

#[derive(Clone, Copy, Default)]
pub struct Showing {
    opacity: f32,
    away_ms: f32,
    /// Which side of its point it stands on, or at which point of its line.
    position: usize,
}

impl Showing {
    pub fn is_seen(&self) -> bool {
        self.opacity > 0.0
    }
}

/// As `www/element/places/painter.ts` reads it.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Label {
    /// Where its place stands in the list.
    pub index: f32,
    pub opacity: f32,
    pub middle: Vec2,
    pub angle: f32,
    pub bend: f32,
    /// The pixel of its place, and how plainly a sign shows there.
    pub site: Vec2,
    pub sign: f32,
}

/// A position that has been tried.
struct Fit {
    label: Label,
    boxes: Vec<Rect>,
    /// Whether it lies over the planet, and its place is in sight.
    is_clear: bool,
}

impl Landmark {
    fn has_sign(&self) -> bool {
        self.kind.is_settlement() || matches!(self.kind, PlaceKind::Peak | PlaceKind::Pin)
    }

    /// How many times larger it is than it must be to have a label, at so many pixels a radian.
    fn prominence(&self, zoom: f32, lens: &Lens) -> f32 {
        use PlaceKind::*;
        let (least, most) = match self.kind {
            Pin => return 9.0,
            Lane if !self.is_own => return 0.0,
            Peak => {
                return zoom / (110.0 * (1 << self.rank) as f32 * lens.scene.planet.anchor.scale())
                    + f32::from(self.is_own);
            }
            Ocean => (0.55 * self.size.x, f32::MAX),
            Continent => (50.0, 0.9),
            Sea => (44.0, f32::MAX),
            Island => (17.0, 0.9),
            Lake => (15.0, f32::MAX),
            Realm if lens.look.layer == Layer::Realms => (0.3 * self.size.x, 1.5),
            Realm => (62.0, 1.5),
            Desert => (75.0, 1.5),
            Forest => (95.0, 1.5),
            River => (0.6 * self.size.x + 95.0, f32::MAX),
            Range | Road | Lane => (0.5 * self.size.x + 35.0, f32::MAX),
            City => (68.0, f32::MAX),
            Town => (58.0, f32::MAX),
            Village => (if lens.scene.planet.is_local() { 9.0 } else { 34.0 }, f32::MAX),
        };
        // From close by, a land is only the ground. A region's places are all worth naming.
        let (pixels, is_region) = (self.reach * zoom, lens.scene.planet.is_local());
        let eagerness = if self.is_own { 4.0 } else { 1.0 } * if is_region && self.kind != Village { 1.6 } else { 1.0 };
        let most = if is_region && self.kind == Continent { 0.0 } else { most };
        (eagerness * pixels / least).min(most * lens.size.max_element() / pixels)
    }

    /// Whether the tiles show it: they may be too coarse for a small island or lake.
    fn shows_on(&self, planet: &Planet) -> bool {
        let is_its = |tile: usize| match self.kind {
            PlaceKind::Island => planet.water[tile] != Water::Ocean,
            _ => planet.water[tile] == Water::Lake,
        };
        !matches!(self.kind, PlaceKind::Island | PlaceKind::Lake) || is_its(planet.grid.tile_at(self.at))
    }

    fn positions(&self) -> usize {
        match self.kind {
            _ if !self.path.is_empty() => self.path.len(),
            PlaceKind::Island | PlaceKind::Lake => 1,
            _ if self.has_sign() => 6,
            _ => 5,
        }
    }

    /// Its label in one of its positions, unless that is out of sight.
    fn fit(&self, position: usize, lens: &Lens, town_pixels: f32, site: Vec3) -> Option<Fit> {
        // Along a line they lie ever farther from its middle, on each side by turns.
        let index = (self.path.len() / 2).checked_add_signed([1, -1][position % 2] * position.div_ceil(2) as isize)?;
        let point = if self.path.is_empty() { site } else { *self.path.get(index)? };
        let zoom = Some(lens.zoom_at(point, 0.0)).filter(|&zoom| zoom > 0.0)?;
        let ground = lens.ground(point);
        let (pixel, mut sign, mut boxes) = (lens.pixel(ground), 0.0, Vec::new());
        let arc = if !self.path.is_empty() {
            // From close by, a line of the planet's is too rough to follow.
            let step =
                self.path[index.min(self.path.len() - 2)].distance(self.path[index.min(self.path.len() - 2) + 1]);
            let reach = Some((0.8 * self.size.x / zoom).max(1.5 * step)).filter(|reach| reach * zoom < 420.0)?;
            let [first, last] =
                [-reach, reach].map(|far| lens.pixel(walk(&self.path, index, far).normalize() * ground.length()));
            let lift = if self.kind == PlaceKind::Range { 0.0 } else { 0.6 * self.size.y };
            (first.distance(last) > 0.6 * self.size.x && first.distance(last) < 4.0 * reach * zoom).then_some(())?;
            let bulge = (pixel - first.midpoint(last)) * 0.6;
            Arc::through([first + bulge, pixel, last + bulge], self.size.x, lift)
        } else if self.has_sign() {
            let toy = if self.kind.is_settlement() { town_pixels * zoom / lens.middle_zoom() } else { 0.0 };
            let (middle, half) =
                if self.kind == PlaceKind::Pin { (pixel - Vec2::Y * 0.5 * PIN, 0.4 * PIN) } else { (pixel, SIGN) };
            // A toy town is its own sign.
            sign = (2.0 - toy / 13.0).clamp(0.0, 1.0);
            boxes.push([middle - half, middle + half]);
            let side = if sign > 0.0 { SIDES[position] } else { SIDES[(position + 4) % 6] };
            Arc::beside(middle, side, (0.36 * toy).clamp(half + 1.0, 60.0), self.size)
        } else {
            let is_small = matches!(self.kind, PlaceKind::Island | PlaceKind::Lake);
            let below =
                (self.reach * zoom + 0.5 * self.size.y) * (1.5 - 4.0 * self.reach * zoom / self.size.x).clamp(0.0, 1.0);
            let down = if is_small {
                below
            } else {
                [0.0, -1.3, 1.3, -2.6, 2.6][position] * self.size.y.min(0.25 * self.reach * zoom)
            };
            Arc::level(pixel + Vec2::Y * down)
        };
        boxes.extend(arc.boxes(self.size));
        let ends = [-0.5, 0.5].map(|share| arc.at(share * self.size.x));
        let is_inside = boxes.iter().all(|[first, last]| first.min_element() > 0.0 && last.cmplt(lens.size).all());
        let label = Label {
            opacity: lens.plainness(ground),
            middle: arc.middle,
            angle: arc.angle,
            bend: arc.bend,
            site: pixel,
            sign,
            index: 0.0,
        };
        let is_clear = (self.kind == PlaceKind::Pin || ends.iter().all(|&end| lens.is_on_planet(end)))
            && !lens.is_behind_hills(ground);
        (is_inside && label.opacity > 0.0).then_some(Fit { label, boxes, is_clear })
    }

    /// Takes room on the board if it can, and fades by some milliseconds.
    fn show(
        &mut self,
        board: &mut Board,
        is_wanted: bool,
        fit: impl Fn(&Self, usize) -> Option<Fit>,
        ms: f32,
    ) -> Option<Label> {
        let mut showing = Showing { away_ms: (self.showing.away_ms - ms).max(0.0), ..self.showing };
        let mut found = None;
        if showing.is_seen() {
            found = fit(self, showing.position).filter(|fit| board.is_free(&fit.boxes, 0.0));
            let stays =
                is_wanted && found.as_ref().is_some_and(|fit| fit.is_clear && board.is_free(&fit.boxes, ROOM.1));
            showing.opacity = (showing.opacity + if stays { ms } else { -ms } / FADE_MS).clamp(0.0, 1.0);
            found = found.filter(|_| showing.opacity > 0.0);
            if found.is_none() {
                showing = Showing { away_ms: if ms < AWAY_MS { AWAY_MS } else { 0.0 }, ..Showing::default() };
            }
        }
        if is_wanted && !showing.is_seen() && showing.away_ms == 0.0 {
            let has_room =
                |fit: &Fit| fit.is_clear && board.is_free(&fit.boxes, if self.is_own { ROOM.1 + 1.0 } else { ROOM.0 });
            let best =
                (0..self.positions()).find_map(|position| Some((position, fit(self, position).filter(has_room)?)));
            if let Some((position, fit)) = best {
                (showing.position, showing.opacity, found) = (position, (ms / FADE_MS).clamp(0.01, 1.0), Some(fit));
            }
        }
        self.showing = showing;
        found
            .inspect(|fit| board.take(&fit.boxes))
            .map(|fit| Label { opacity: fit.label.opacity * showing.opacity, ..fit.label })
    }
}

impl View {
    /// The labels of a picture of some size, `ms` after the last, and whether they are still changing.
    /// `chosen` is where a place that must show stands in the list.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_places_labels"))]
    pub fn labels(&mut self, size: Vec2, ms: f32, chosen: usize) -> (Vec<Label>, bool) {
        let (Some(viewport), Some(scene)) = (self.viewport(), &self.scene) else { return (Vec::new(), false) };
        let (lens, mut board) = (Lens::new(scene, &self.look, viewport, size), Board::new(size));
        let is_close_ground = scene.is_close_ground(&self.look, size.min_element() / lens.middle_zoom());
        let town_pixels = super::towns::width(&lens, is_close_ground)
            * lens.middle_zoom()
            * f32::from(self.look.shows_towns() && self.look.layer == Layer::Terrain);
        let (count, mut labels, mut is_changing) = (self.landmarks.len(), Vec::new(), false);
        for index in (chosen..count).take(1).chain((0..count).filter(|&index| index != chosen)) {
            let landmark = &mut self.landmarks[index];
            let zoom = lens.zoom_at(landmark.at, if landmark.path.is_empty() { 0.0 } else { landmark.reach });
            let zoom =
                if landmark.path.is_empty() { zoom } else { zoom.max(lens.middle_zoom() * f32::from(zoom > 0.0)) };
            let least = if landmark.showing.is_seen() { LENIENCE } else { 1.0 };
            let is_hidden =
                |at: Vec3| !scene.markings.tints.is_empty() && scene.markings.hides(scene.planet.grid.tile_at(at));
            let is_due = self.look.labels && (landmark.prominence(zoom, &lens) > least && !is_hidden(landmark.at));
            let is_due = is_due && (is_close_ground || landmark.is_own || landmark.shows_on(&scene.planet));
            let is_wanted = landmark.size.x > 0.0 && zoom > 0.0 && (is_due || index == chosen);
            let is_on_a_tile = landmark.kind.is_settlement() && !is_close_ground;
            let town_pixels = town_pixels * f32::from(!is_close_ground || super::towns::has_room(landmark, &lens));
            let fit = |landmark: &Landmark, position: usize| {
                let site = if is_on_a_tile { super::tiles::site(&scene.planet, landmark) } else { landmark.at };
                landmark.fit(position, &lens, town_pixels, site)
            };
            labels.extend(
                landmark.show(&mut board, is_wanted, fit, ms).map(|label| Label { index: index as f32, ..label }),
            );
            is_changing |= landmark.showing.away_ms > 0.0 || landmark.showing.opacity.fract() > 0.0;
        }
        (labels, is_changing)
    }
}
