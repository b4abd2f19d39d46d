//! What a hex-crawl sheet shows of the places: roads, signs and names.

use std::collections::BTreeSet;
use std::fmt::Write;

use glam::Vec2;

use super::Sheet;
use crate::export::svg::escaped;
use crate::map::labels::{Arc, Board, SIDES};
use crate::places::{Place, PlaceKind};

/// In a hex that is 100 from side to side.
const HOUSE: &str = "M-15 26V6L0-9L15 6V26z";
const HOUSES: &str = "M-28 28V8L-15-4L-2 8V2L13-13L28 2V28z";
const CASTLE: &str = "M-30 28V-6h9v7h8v-18h9v7h8v-7h9v18h8v-7h9V28z";
const FLAG: &str = "M-12 30V-16L22-5L-7 6V30z";
/// A letter's width in ems, in whichever sans-serif draws it. That of a Chinese one is twice this.
const LETTER: f32 = 0.56;
/// The hexes' numbers stand in lines half a hex apart. One gap between two lines lies so many hexes below any centre.
const BETWEEN_NUMBERS: f32 = 0.41;

fn sign(place: &Place) -> Option<&'static str> {
    match place.kind {
        PlaceKind::City => Some(CASTLE),
        PlaceKind::Town => Some(HOUSES),
        PlaceKind::Village => Some(HOUSE),
        PlaceKind::Pin => Some(FLAG),
        _ => None,
    }
}

/// The names in the legend of the signs and ways that some places have.
pub fn legend(places: &[Place]) -> impl Iterator<Item = &'static str> {
    let has = |name: &&str| places.iter().any(|place| name_of(place) == *name);
    ["city", "town", "village", "pin", "road", "track"].into_iter().filter(has)
}

fn name_of(place: &Place) -> &'static str {
    if place.kind == PlaceKind::Road && place.rank == 6 { "track" } else { place.kind.name() }
}

impl Sheet<'_> {
    /// What stands for one of those names, in a hex that is 100 from side to side.
    pub(super) fn legend_sign(&self, name: &str) -> Option<String> {
        let (place, pens) = (self.places.iter().find(|place| name_of(place) == name)?, self.pens());
        let line = |dashes: &str| {
            format!(r#"<path d="M-50 0H50" stroke="{}" stroke-width="7" stroke-dasharray="{dashes}"/>"#, pens.road)
        };
        match sign(place) {
            Some(path) => Some(format!(
                r#"<path fill="{}" stroke="{}" stroke-width="4" d="{path}"/>"#,
                self.fill_of(place),
                pens.ink
            )),
            None => (place.kind == PlaceKind::Road).then(|| line(if name == "track" { "10 14" } else { "none" })),
        }
    }

    fn fill_of(&self, place: &Place) -> &'static str {
        if place.kind == PlaceKind::Village { "#fff" } else { self.pens().road }
    }

    fn site(&self, at: glam::Vec3) -> Vec2 {
        self.place(self.planet.anchor.on_grid(at))
    }

    /// The nearest place above or below where a name covers no number.
    fn between_numbers(&self, name: Arc) -> Arc {
        let (gap, pitch) = (self.place(self.planet.grid.center(0)).y + BETWEEN_NUMBERS * self.hex, 0.5 * self.hex);
        Arc::level(name.middle.with_y(gap + pitch * ((name.middle.y - gap) / pitch).round()))
    }

    /// The hexes in which a sign takes the place of the terrain's symbol.
    pub(super) fn settled_hexes(&self) -> BTreeSet<usize> {
        let signed = self.places.iter().filter(|place| sign(place).is_some());
        signed.map(|place| self.planet.grid.tile_at(self.planet.anchor.on_grid(place.at))).collect()
    }

    pub(super) fn roads(&self) -> String {
        let (mut drawn, mut text, pen) = (BTreeSet::new(), String::new(), self.pens().road);
        for (is_track, width, dashes) in
            [(false, 0.075, "none".into()), (true, 0.05, format!("{0:.2} {0:.2}", 0.1 * self.hex))]
        {
            let roads = self
                .places
                .iter()
                .filter(|road| road.kind == PlaceKind::Road && (name_of(road) == "track") == is_track);
            let mut path = String::new();
            for [from, to] in
                roads.flat_map(|road| road.path.windows(2)).map(|step| [step[0], step[1]].map(|at| self.site(at)))
            {
                if drawn.insert((10.0 * (from + to)).round().as_ivec2().to_array()) {
                    _ = write!(path, "M{:.2} {:.2}L{:.2} {:.2}", from.x, from.y, to.x, to.y);
                }
            }
            _ = write!(
                text,
                r#"<path stroke-width="{:.2}" stroke-dasharray="{dashes}" d="{path}"/>"#,
                width * self.hex
            );
        }
        format!(r#"<g id="roads" fill="none" stroke="{pen}">{text}</g>"#)
    }

    pub(super) fn names(&self) -> String {
        let (mut board, mut signs, mut names) = (Board::new(self.size), String::new(), String::new());
        let (pens, half) =
            (self.pens(), self.planet.half_size() * (self.hex / self.planet.grid.spacing()) + super::GAP);
        for (place, path) in self.places.iter().filter_map(|place| Some((place, sign(place)?))) {
            let (at, fill) = (self.site(place.at), self.fill_of(place));
            _ = write!(
                signs,
                r#"<path fill="{fill}" transform="translate({:.2} {:.2})scale({:.4})" d="{path}"/>"#,
                at.x,
                at.y,
                self.hex / 100.0
            );
            // The hex's number stands above its sign, and a name may come close to its foot.
            board.take(&[[at - self.hex * Vec2::new(0.28, 0.45), at + self.hex * Vec2::new(0.28, 0.22)]]);
        }
        let mut named: Vec<&Place> = self
            .places
            .iter()
            .filter(|place| {
                !place.name.is_empty()
                    && (place.is_named || !matches!(place.kind, PlaceKind::Continent | PlaceKind::Lane))
            })
            .collect();
        named.sort_by_key(|place| (!place.is_named, sign(place).is_none()));
        for place in named {
            let em = (0.3 * self.hex).clamp(2.0, 3.2) * if place.kind == PlaceKind::Village { 1.0 } else { 1.25 };
            let letters: f32 = place.name.chars().map(|letter| if letter < '\u{2000}' { 1.0 } else { 2.0 }).sum();
            let size = em * Vec2::new(LETTER * letters, 0.9);
            let is_inside = |arc: &Arc| ((arc.middle - self.middle).abs() + 0.5 * size).cmplt(half).all();
            let arcs =
                [5, 1, 3, 4].map(|side| Arc::beside(self.site(place.at), SIDES[side], 0.3 * self.hex + 0.05, size));
            let mut choices = arcs.map(|arc| self.between_numbers(arc)).into_iter().chain(arcs);
            let free = choices.find(|arc| is_inside(arc) && board.is_free(&arc.boxes(size), 0.0));
            let Some(arc) = free.or(place.is_named.then_some(arcs[0])) else { continue };
            let style = if sign(place).is_some() { r#"font-weight="bold""# } else { r#"font-style="italic""# };
            board.take(&arc.boxes(size));
            let Vec2 { x, y } = arc.middle + Vec2::Y * 0.35 * em;
            _ = writeln!(
                names,
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{em:.2}" {style}>{}</text>"#,
                escaped(&place.name)
            );
        }
        format!(
            r##"<g id="towns" stroke="{}" stroke-width="4">{signs}</g>
<g id="names" text-anchor="middle" stroke="#fff" stroke-opacity=".9" stroke-width=".6" paint-order="stroke">{names}</g>"##,
            pens.ink
        )
    }
}
