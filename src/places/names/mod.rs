//! Names.
//!
//! Each people has a hearth, and its language is spoken wherever that is the nearest. Hearths that lie together are of one
//! family. All of them follow from the seed alone, and a name from its place's key alone, so no edit renames what it does
//! not touch.

mod language;
mod rude;
mod sounds;

use std::collections::BTreeSet;

use glam::Vec3;

use super::features::is_gulf;
use super::land::Land;
use super::{Place, PlaceKind};
use crate::base::math::random::{Stream, unit};
use crate::planet::Vegetation;
use language::{Language, Purpose};
use rude::Censor;

/// Over the whole globe, so that about a third of them are on land.
const PEOPLES: usize = 72;

/// A line for each kind of feature, in the order of [`PlaceKind`], and then for gulfs and jungles. The star is its own word.
const FORMS: &str = "/*part places*/
* Ocean
* Sea,Sea of *
*
*,*,* Island,Isle of *
Lake *
*
* Mountains,* Mountains,* Range
Mount *
* Desert,* Desert,* Waste
* Forest,* Forest,* Woods
Gulf of *,Gulf of *,* Bay
* Jungle,* Forest
/*end*/";
const GULF: usize = PlaceKind::Forest as usize + 1;
const JUNGLE: usize = GULF + 1;

pub struct Namer {
    languages: Vec<(Vec3, Language)>,
    censor: Censor,
    /// The words of all the planet's places.
    taken: BTreeSet<String>,
}

/// So many points that lie evenly, but not in rows: each is the loneliest of a few tries.
fn scattered(count: usize, stream: &mut Stream) -> Vec<Vec3> {
    let mut points: Vec<Vec3> = Vec::new();
    for _ in 0..count {
        let crowding = |at: &Vec3| points.iter().fold(-1.0, |most: f32, other| most.max(other.dot(*at)));
        let tries = [(); 6].map(|()| stream.direction());
        points.extend(tries.into_iter().min_by(|one, other| crowding(one).total_cmp(&crowding(other))));
    }
    points
}

fn nearest(points: impl Iterator<Item = Vec3>, at: Vec3) -> usize {
    points.enumerate().min_by_key(|(_, point)| point.distance_squared(at).to_bits()).map_or(0, |(index, _)| index)
}

impl Namer {
    pub fn new(seed: &str) -> Self {
        let (stream, stocks, censor) = (&mut Stream::new(seed, "languages"), sounds::stocks(), Censor::new());
        let (homelands, hearths) = (scattered(stocks.len(), stream), scattered(PEOPLES, stream));
        let language = |hearth: Vec3| {
            (hearth, Language::new(&stocks[nearest(homelands.iter().copied(), hearth)], &censor, stream))
        };
        Self { languages: hearths.into_iter().map(language).collect(), censor, taken: BTreeSet::new() }
    }

    /// Names a planet's places. Where two draw one word, that with the lower key keeps it, whatever their ranks.
    pub fn name_all(&mut self, land: &Land, places: &mut [Place]) {
        let mut order: Vec<&mut Place> = places.iter_mut().collect();
        order.sort_by_key(|place| (place.key, place.kind.family()));
        for place in order.into_iter().filter(|place| !place.kind.is_way() && place.kind != PlaceKind::Pin) {
            let word = self.name(land, place);
            self.taken.insert(word);
        }
    }

    /// Gives a place its language and, unless it has one, a name that none of the planet's has. Returns the word in that.
    pub fn name(&self, land: &Land, place: &mut Place) -> String {
        // Villages and founded towns have keys that are no point's.
        let is_point = (place.key as usize) < land.grid().tile_count() && place.kind != PlaceKind::Village;
        let origin = if is_point { place.key } else { land.origin(land.overview.nearest(place.at)) };
        let hearths = self.languages.iter().map(|(hearth, _)| *hearth);
        let (_, language) = &self.languages[nearest(hearths, land.at(origin as usize))];
        place.language = language.name.clone();
        if !place.name.is_empty() {
            return String::new();
        }
        let purpose = match place.kind {
            PlaceKind::City | PlaceKind::Town => Purpose::Town,
            PlaceKind::Village => Purpose::Village,
            PlaceKind::Continent | PlaceKind::Island | PlaceKind::Realm => Purpose::Country,
            PlaceKind::Ocean | PlaceKind::Sea | PlaceKind::Lake | PlaceKind::River => Purpose::Water,
            _ => Purpose::Wilds,
        };
        let family = place.kind.family().bytes().fold(0, |code, letter| 31 * code % 65_521 + u32::from(letter));
        let stream = &mut Stream::numbered(land.bits(place.key, family), place.key as usize);
        let choice = unit(stream.bits());
        let mut words = std::iter::repeat_with(|| language.word(purpose, &self.censor, stream));
        let word = words.find(|word| !self.taken.contains(word)).unwrap_or_default();
        place.name = form(land, place, choice).replace('*', &word);
        word
    }
}

/// `choice` is from 0 to 1.
fn form(land: &Land, place: &Place, choice: f32) -> &'static str {
    let line = match place.kind {
        PlaceKind::Sea if is_gulf(land, place) => GULF,
        PlaceKind::Forest if land.points().vegetation[land.overview.nearest(place.at)] == Vegetation::Jungle => JUNGLE,
        PlaceKind::Island if place.rank <= 3 => PlaceKind::Continent as usize,
        kind if kind as usize <= PlaceKind::Forest as usize => kind as usize,
        _ => PlaceKind::Continent as usize,
    };
    let forms: Vec<&str> = FORMS.split('\n').nth(line + 1).unwrap_or("*").split(',').collect();
    forms[(choice * forms.len() as f32) as usize]
}

/// A lane is called by its two ports, as they are called in the end.
pub fn name_lanes(places: &mut [Place]) {
    let ports: Vec<(Vec3, String)> =
        places.iter().filter(|place| place.port).map(|port| (port.at, port.name.clone())).collect();
    for lane in places.iter_mut().filter(|place| place.kind == PlaceKind::Lane && place.name.is_empty()) {
        let end = |at: &Vec3| ports.iter().find(|port| port.0 == *at).map_or("", |port| &port.1);
        lane.name = [end(&lane.path[0]), "–", end(&lane.path[lane.path.len() - 1]), " Passage"].concat();
    }
}
