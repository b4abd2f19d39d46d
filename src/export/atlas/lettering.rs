//! Finds room for the names. The most important choose first, each from a list of positions, and the rest are left out.

use std::collections::BTreeSet;

use glam::Vec2;

use super::margins::compass_place;
use super::peoples::{ALL_TOWNS, sign_of};
use super::positions::{GAP, beside, positions};
use super::texts::Text;
use super::{Atlas, MM, rivers};
use crate::map::labels::{Arc, Board, Rect};
use crate::places::{Place, PlaceKind};

/// Between a label and the map's edge.
const EDGE: f32 = 1.5 * MM;
/// A town is shown if the country that it serves reaches so far on the sheet, and an area if it does.
const LEAST_REACH: (f32, f32) = (6.5 * MM, 1.35 * MM);

pub struct Lettering {
    pub labels: String,
    pub signs: String,
    /// The ids of the signs that are used.
    pub sign_ids: BTreeSet<&'static str>,
    pub board: Board,
    /// Where rivers and roads run, which names and drawings keep off.
    pub strokes: Board,
}

fn is_wanted(atlas: &Atlas, place: &Place) -> bool {
    let (scale, reach) = (atlas.frame.dots_a_radian(), place.reach * atlas.frame.dots_a_radian());
    match place.kind {
        _ if place.is_named => true,
        PlaceKind::Peak => scale * 3u16.pow(5 - u32::from(place.rank.min(5))) as f32 > 300.0 * MM,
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
        PlaceKind::Lake => 2 * place.rank - 3,
        PlaceKind::Forest | PlaceKind::Peak => 2 * place.rank + 2,
        _ => 2 * place.rank,
    }
}

fn strokes(atlas: &Atlas) -> Board {
    let (mut board, rivers) = (Board::new(atlas.frame.sheet), rivers::lines(atlas));
    for step in rivers[1..].iter().chain(&atlas.ways[..3]).flatten().flat_map(|line| line.windows(2)) {
        let count = (step[0].distance(step[1]) / (0.7 * MM)).ceil();
        (0..count as u32)
            .map(|index| step[0].lerp(step[1], index as f32 / count))
            .for_each(|at| board.take(&[[at - 1.0, at + 1.0]]));
    }
    board
}

impl Lettering {
    pub fn new(atlas: &Atlas) -> Self {
        let (frame, board) = (&atlas.frame, Board::new(atlas.frame.sheet));
        let mut lettering = Self {
            labels: String::new(),
            signs: String::new(),
            sign_ids: BTreeSet::new(),
            board,
            strokes: strokes(atlas),
        };
        let compass = compass_place(atlas).map(|(at, radius)| [at - radius * Vec2::new(1.0, 1.25), at + radius]);
        lettering.board.take(compass.as_slice());
        let mut places: Vec<&Place> = atlas.places.iter().filter(|place| is_wanted(atlas, place)).collect();
        places.retain(|place| sign_of(atlas, place).is_none() || frame.holds(frame.place(place.at), 0.5 * EDGE));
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
        let Some((id, ..)) = sign_of(atlas, place) else { return };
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
        let mut tries = texts.flatten().flat_map(|text| {
            positions(atlas, &self.strokes, place, &text).into_iter().map(move |arc| (arc, text.clone()))
        });
        let is_on_map = |arc: &Arc, text: &Text| {
            arc.boxes(text.size()).as_flattened().iter().all(|&corner| atlas.frame.holds(corner, EDGE))
        };
        // Lesser names need more room, which keeps a crowded map legible.
        let gap = if sign_of(atlas, place).is_some() || turn(place) < 5 {
            GAP
        } else if atlas.frame.dots_a_radian() < ALL_TOWNS {
            4.0 * GAP
        } else {
            2.0 * GAP
        };
        // Two names on one line must not read as one.
        let apart = |text: &Text| match place.kind {
            PlaceKind::Ocean => Vec2::new(1.2, 2.5) * text.em,
            _ if sign_of(atlas, place).is_some() => Vec2::ZERO,
            _ => Vec2::X * 1.2 * text.em,
        };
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
    sign_of(atlas, place).map(|(.., radius)| [at - 0.8 * radius, at + 0.8 * radius])
}
