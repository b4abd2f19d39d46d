//! Finds room for the names. The most important choose first, each from a list of positions, and the rest are left out.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};

use super::margins::compass_place;
use super::peoples::{ALL_TOWNS, sign_of};
use super::texts::Text;
use super::{Atlas, MM};
use crate::base::math::east_north;
use crate::map::labels::{Arc, Board, Rect, SIDES};
use crate::map::lines::{relaxed, walk};
use crate::places::{Place, PlaceKind};

/// Between two labels, and between a label and the map's edge.
const GAP: f32 = 0.45 * MM;
const EDGE: f32 = 1.5 * MM;
/// A town is shown if the country that it serves reaches so far on the sheet, and an area if it does.
const LEAST_REACH: (f32, f32) = (6.5 * MM, 1.35 * MM);

pub struct Lettering {
    pub labels: String,
    pub signs: String,
    /// The ids of the signs that are used.
    pub sign_ids: BTreeSet<&'static str>,
    pub board: Board,
}

fn is_wanted(atlas: &Atlas, place: &Place) -> bool {
    let (scale, reach) = (atlas.frame.dots_a_radian(), place.reach * atlas.frame.dots_a_radian());
    match place.kind {
        _ if place.is_named => true,
        PlaceKind::Peak => scale * 3f32.powi(5 - i32::from(place.rank)) > 300.0 * MM,
        PlaceKind::Village => true,
        PlaceKind::Lane => false,
        PlaceKind::City | PlaceKind::Town if scale > ALL_TOWNS => true,
        PlaceKind::City | PlaceKind::Town => reach > LEAST_REACH.0 || place.is_capital && reach > 0.7 * LEAST_REACH.0,
        // From close by, a continent is only the ground.
        PlaceKind::Continent => scale < 420.0 * MM && place.name != atlas.frame.title,
        PlaceKind::Desert | PlaceKind::Forest => reach > 4.5 * LEAST_REACH.1,
        _ => reach > LEAST_REACH.1 && !place.name.is_empty(),
    }
}

/// Lower ones choose first.
fn turn(place: &Place) -> u8 {
    match place.kind {
        _ if place.is_named => 0,
        PlaceKind::Continent | PlaceKind::Ocean => 1,
        PlaceKind::Realm => 2 * place.rank - 2,
        PlaceKind::City | PlaceKind::Town if place.is_capital => place.rank + 1,
        PlaceKind::Forest | PlaceKind::Peak => 2 * place.rank + 2,
        _ => 2 * place.rank,
    }
}

impl Lettering {
    pub fn new(atlas: &Atlas) -> Self {
        let (frame, board) = (&atlas.frame, Board::new(atlas.frame.sheet));
        let mut lettering = Self { labels: String::new(), signs: String::new(), sign_ids: BTreeSet::new(), board };
        let compass = compass_place(atlas).map(|(at, radius)| [at - radius * Vec2::new(1.0, 1.25), at + radius]);
        lettering.board.take(compass.as_slice());
        let mut places: Vec<&Place> = atlas.places.iter().filter(|place| is_wanted(atlas, place)).collect();
        places.retain(|place| sign_of(place).is_none() || frame.holds(frame.place(place.at), 0.5 * EDGE));
        places.sort_by_key(|place| turn(place));
        // Signs that must show are put down first, so that no name covers one.
        let has_all_towns = frame.dots_a_radian() > ALL_TOWNS;
        let is_sure = |place: &Place| {
            place.is_named
                || place.kind == PlaceKind::City && place.rank < 4
                || has_all_towns && place.kind.family() == "town"
        };
        places.iter().filter(|place| is_sure(place)).for_each(|place| lettering.sign(atlas, place));
        let mut written = BTreeSet::new();
        for place in places {
            let is_blocked =
                !is_sure(place) && sign_box(atlas, place).is_some_and(|own| !lettering.board.is_free(&[own], GAP));
            if !is_blocked && !written.contains(&place.id) && lettering.write(atlas, place) {
                written.insert(&place.id);
                (!is_sure(place)).then(|| lettering.sign(atlas, place));
            }
        }
        lettering
    }

    fn sign(&mut self, atlas: &Atlas, place: &Place) {
        let Some((id, ..)) = sign_of(place) else { return };
        let Vec2 { x, y } = atlas.frame.place(place.at);
        self.signs += &format!("<use xlink:href=\"#{id}\" x=\"{x:.0}\" y=\"{y:.0}\"/>\n");
        self.sign_ids.insert(id);
        self.board.take(sign_box(atlas, place).as_slice());
    }

    /// Whether there was room. A user's own name is written even if there is none.
    fn write(&mut self, atlas: &Atlas, place: &Place) -> bool {
        let whole = Text::of(place, atlas);
        let texts = [1.0, 0.85, 0.7]
            .map(|share| whole.shrunk(share))
            .into_iter()
            .flat_map(|text| [Some(text.clone()), text.broken()]);
        let mut tries = texts
            .flatten()
            .flat_map(|text| positions(atlas, place, &text).into_iter().map(move |arc| (arc, text.clone())));
        let is_on_map = |arc: &Arc, text: &Text| {
            arc.boxes(text.size()).as_flattened().iter().all(|&corner| atlas.frame.holds(corner, EDGE))
        };
        // Lesser names need more room, which keeps a crowded map legible.
        let gap = if sign_of(place).is_some() || turn(place) < 5 { GAP } else { 2.0 * GAP };
        // Two names on one line must not read as one.
        let apart = |text: &Text| Vec2::X * if sign_of(place).is_some() { 0.0 } else { 1.2 * text.em };
        let found = tries
            .find(|(arc, text)| self.board.is_free(&arc.boxes(text.size() + apart(text)), gap) && is_on_map(arc, text));
        let forced = || {
            let (at, text) = (atlas.frame.place(place.at), whole.broken().unwrap_or(whole.clone()).shrunk(0.7));
            let arcs = beside(at, MM, text.size());
            let best =
                arcs.iter().max_by_key(|arc| (is_on_map(arc, &text), self.board.is_free(&arc.boxes(text.size()), 0.0)));
            best.filter(|_| place.is_named && atlas.frame.holds(at, 0.0)).map(|&arc| (arc, text))
        };
        let Some((arc, text)) = found.or_else(forced) else { return false };
        let is_afloat = !atlas.is_black() && atlas.survey.to_land[atlas.survey.index(arc.middle)] > 0.5 * text.em;
        self.labels +=
            &text.svg(arc, &format!("name-{}", place.id), if is_afloat { r#" stroke-opacity=".25""# } else { "" });
        self.board.take(&arc.boxes(text.size()));
        true
    }
}

fn sign_box(atlas: &Atlas, place: &Place) -> Option<Rect> {
    let at = atlas.frame.place(place.at);
    sign_of(place).map(|(.., radius)| [at - 0.8 * radius, at + 0.8 * radius])
}

/// The best first.
fn positions(atlas: &Atlas, place: &Place, text: &Text) -> Vec<Arc> {
    let (at, size) = (atlas.frame.place(place.at), text.size());
    match sign_of(place) {
        Some((.., radius)) => {
            // A name that crosses a coast is hard to read, and that of a port stands best in the sea.
            let mut arcs = beside(at, 0.8 * radius + GAP + 1.0, size);
            let afloat = |arc: &Arc| share(arc, size, |at| atlas.survey.at(at).shore < 0.0);
            arcs.sort_by_cached_key(|arc| (3.5 * afloat(arc).min(1.0 - afloat(arc))) as u8);
            arcs
        }
        None if place.path.is_empty() => within(atlas, place, text),
        None if text.lines.len() == 1 => along(atlas, place, text),
        None => Vec::new(),
    }
}

fn beside(at: Vec2, gap: f32, size: Vec2) -> Vec<Arc> {
    SIDES.map(|side| Arc::beside(at, side, gap, size)).into()
}

/// The share of a label's ground that passes a test.
fn share(arc: &Arc, size: Vec2, test: impl Fn(Vec2) -> bool) -> f32 {
    let point = |index: usize| {
        arc.at(((index / 2) as f32 / 23.0 - 0.5) * (size.x + 0.6 * size.y))
            + Vec2::Y * ((index % 2) as f32 - 0.5) * size.y
    };
    (0..48).filter(|&index| test(point(index))).count() as f32 / 48.0
}

/// Beside the straightest stretches of a line, near its middle.
fn along(atlas: &Atlas, place: &Place, text: &Text) -> Vec<Arc> {
    let (width, mut scored) = (text.size().x, Vec::new());
    let lift = match place.kind {
        PlaceKind::Range => 0.9 * text.em + MM,
        _ => 0.62 * text.em,
    };
    for line in atlas.frame.lines(&place.path) {
        let steps = line.windows(2).map(|step| step[0].distance(step[1])).sum::<f32>() / (0.1 * width);
        let even: Vec<Vec2> = (0..=steps as usize).map(|step| walk(&line, 0, 0.1 * width * step as f32)).collect();
        let (smooth, half) = (relaxed(&even, 3), if place.kind == PlaceKind::Range { 3 } else { 5 });
        for (first, piece) in smooth.windows(2 * half + 1).enumerate() {
            let points = [piece[0], piece[half], piece[2 * half]];
            let crookedness = 1.0 - points[0].distance(points[2]) / (0.2 * half as f32 * width);
            let off_middle = ((first + half) as f32 / steps - 0.55).abs();
            for (lift, cost) in [(lift, 0.0), (-lift - 0.1 * text.em, 0.1), (lift + 1.1 * text.em, 0.6)] {
                let arc = Arc::through(points, width, lift);
                let is_ashore = share(&arc, text.size(), |at| atlas.survey.at(at).shore > 0.0) > 0.7;
                let is_near = cost < 0.5 || place.kind == PlaceKind::Range;
                scored.extend(
                    (is_near && (is_ashore || place.kind == PlaceKind::Lane))
                        .then_some((2.0 * crookedness + off_middle + cost, arc)),
                );
            }
        }
    }
    scored.sort_by(|one, other| one.0.total_cmp(&other.0));
    scored.into_iter().map(|(_, arc)| arc).collect()
}

/// The dot about which an area is named, and how far it reaches from there. Only a part of it may be on the map.
fn heart(atlas: &Atlas, place: &Place) -> Option<(Vec2, f32)> {
    let (frame, at) = (&atlas.frame, atlas.frame.place(place.at));
    let reach = place.reach * frame.dots_a_radian();
    if frame.holds(at, reach.min(20.0 * MM) * 0.6) {
        return Some((at, reach));
    }
    let ground: Vec<Vec2> = atlas.world.ground_of(place).into_iter().map(|at| frame.place(at)).collect();
    let mut shown: Vec<Vec2> = ground.iter().copied().filter(|&at| frame.holds(at, 0.0)).collect();
    if frame.is_whole {
        shown.retain(|other| other.distance(at) < 0.4 * frame.size.x);
    }
    let middle = shown.iter().sum::<Vec2>() / shown.len() as f32;
    let nearest = shown.iter().min_by_key(|at| at.distance(middle).to_bits())?;
    Some((*nearest, reach * (shown.len() as f32 / ground.len() as f32).sqrt()))
}

/// On an area's own ground, outward from its heart. An island or a lake that is too small has its name beside it.
fn within(atlas: &Atlas, place: &Place, text: &Text) -> Vec<Arc> {
    const TRIES: usize = 70;
    let Some((heart, reach)) = heart(atlas, place) else { return Vec::new() };
    let (survey, size) = (&atlas.survey, text.size());
    let is_own = |at: Vec2| match place.kind {
        PlaceKind::Ocean => survey.to_land[survey.index(at)] > 2.0 * MM,
        PlaceKind::Sea | PlaceKind::Lake => survey.at(at).shore < 0.0,
        PlaceKind::Realm => {
            let realm = usize::from(survey.realms[survey.index(at)]).checked_sub(1);
            realm.is_some_and(|realm| atlas.world.all[realm].id == place.id)
                && survey.to_land[survey.index(at)] < 1.5 * MM
        }
        _ => survey.at(at).shore > 0.0,
    };
    let least = match place.kind {
        PlaceKind::Ocean | PlaceKind::Sea | PlaceKind::Lake => 1.0,
        PlaceKind::Realm => 0.66,
        _ => 0.8,
    };
    // A sunflower's seeds cover a disc evenly, from the middle out.
    let arc = |index: usize| {
        let (sin, cos) = libm::sincosf(2.4 * index as f32);
        let at = heart + Vec2::new(cos, sin) * (0.7 * reach * (index as f32 / TRIES as f32).sqrt());
        let is_great = matches!(place.kind, PlaceKind::Ocean | PlaceKind::Continent) && text.lines.len() == 1;
        if is_great { on_parallel(atlas, at, size.x) } else { Arc::level(at) }
    };
    let is_roomy = size.x < 4.2 * reach || matches!(place.kind, PlaceKind::Sea);
    let mut arcs: Vec<Arc> = (0..TRIES).map(arc).filter(|arc| is_roomy && share(arc, size, is_own) >= least).collect();
    arcs.sort_by_cached_key(|arc| share(arc, size, is_own) < 0.95);
    if matches!(place.kind, PlaceKind::Island | PlaceKind::Lake) && reach < 12.0 * MM {
        let around = [1.0, 1.5].into_iter().flat_map(|far| beside(heart, far * reach + 2.0 * GAP, size));
        arcs.extend(around.filter(|arc| share(arc, size, is_own) < 0.1));
    }
    arcs
}

/// The greatest names follow the lines of latitude, as far as those can be read.
fn on_parallel(atlas: &Atlas, at: Vec2, width: f32) -> Arc {
    let (frame, point) = (&atlas.frame, atlas.frame.row(at.y)(at.x).0);
    let turn = 0.5 * width / frame.dots_a_radian() / east_north(point).1.y.max(0.05);
    let turned = |angle: f32| {
        let (sin, cos) = libm::sincosf(angle);
        frame.place(Vec3::new(point.x * cos + point.z * sin, point.y, point.z * cos - point.x * sin))
    };
    let arc = Arc::through([turned(-turn), at, turned(turn)], width, 0.0);
    if frame.chart.is_azimuthal() && arc.angle.abs() < 0.5 && turn < 1.0 { arc } else { Arc::level(at) }
}
