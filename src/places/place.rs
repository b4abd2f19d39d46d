//! One place, as programs and files see it.

use glam::Vec3;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::base::math::lat_lon;
use crate::base::named::named_enum;

named_enum! {
    /// What a place is.
    #[non_exhaustive]
    pub enum PlaceKind {
        Ocean = "ocean",
        /// A sea, a gulf or a bay.
        Sea = "sea",
        Continent = "continent",
        Island = "island",
        Lake = "lake",
        River = "river",
        Range = "range",
        Peak = "peak",
        Desert = "desert",
        Forest = "forest",
        Realm = "realm",
        City = "city",
        Town = "town",
        /// Only a region has them.
        Village = "village",
        Road = "road",
        /// A sea lane between two ports.
        Lane = "lane",
        /// A user's own marker.
        Pin = "pin",
    }
}

impl PlaceKind {
    /// The first word of its ids. Kinds that an edit can turn into one another share it.
    pub(crate) fn family(self) -> &'static str {
        match self {
            Self::Ocean => Self::Sea,
            Self::Continent => Self::Island,
            Self::City => Self::Town,
            other => other,
        }
        .name()
    }

    pub(crate) fn is_settlement(self) -> bool {
        matches!(self, Self::City | Self::Town | Self::Village)
    }

    pub(crate) fn is_way(self) -> bool {
        matches!(self, Self::Road | Self::Lane)
    }
}

/// A feature of the land or the sea, a realm, a town, a road or a pin. A figure that its kind does not have is `None`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// What edits and links know it by.
    pub id: String,
    /// What it is.
    pub kind: PlaceKind,
    /// A road has none, unless it is given one.
    pub name: String,
    /// From 1, the most important, to 6.
    pub rank: u8,
    /// The name of the invented language that is spoken there.
    pub language: String,
    /// The user's own.
    pub note: String,
    /// km².
    pub area: Option<f64>,
    /// km.
    pub length: Option<f64>,
    /// Metres above sea level: of a peak, of a range's highest ground, or of a lake.
    pub height: Option<f64>,
    /// Of a city, a town or a village, or of all a realm's towns.
    pub population: Option<u32>,
    /// The id of the realm that a city, a town or a village lies in, unless that land is wild.
    pub realm: Option<String>,
    /// The id of a realm's capital.
    pub capital: Option<String>,
    /// Whether a city, a town or a village has a harbour.
    pub port: bool,
    /// Whether the user has hidden it.
    pub hidden: bool,
    pub(crate) at: Vec3,
    pub(crate) path: Vec<Vec3>,
    /// About how many radians it reaches from its middle.
    pub(crate) reach: f32,
    /// The number in its id.
    pub(crate) key: u32,
    /// The overview's points that it covers.
    pub(crate) members: Vec<u32>,
    pub(crate) is_capital: bool,
    /// Whether its name is the user's own.
    pub(crate) is_named: bool,
}

/// To about 10 m.
fn degrees(at: Vec3) -> [f64; 2] {
    <[f64; 2]>::from(lat_lon(at)).map(|degrees| (degrees * 1e4).round() / 1e4 + 0.0)
}

/// To three figures, which is all that the backbone can tell.
pub(super) fn rounded(figure: f64) -> f64 {
    let mut step = 1.0;
    while figure.abs() >= 1000.0 * step {
        step *= 10.0;
    }
    (figure / step).round() * step + 0.0
}

impl Place {
    pub(super) fn new(kind: PlaceKind, key: u32, at: Vec3, rank: u8) -> Self {
        let (name, language, note, area, length, height, population, realm, capital) = Default::default();
        let (port, hidden, path, reach, members, is_capital, is_named) = Default::default();
        let id = format!("{}-{key}", kind.family());
        Self {
            id,
            kind,
            name,
            rank,
            language,
            note,
            area,
            length,
            height,
            population,
            realm,
            capital,
            port,
            hidden,
            at,
            path,
            reach,
            key,
            members,
            is_capital,
            is_named,
        }
    }

    /// Its latitude and longitude in degrees. For an area, that is where it is widest.
    pub fn lat_lon(&self) -> [f64; 2] {
        degrees(self.at)
    }

    /// The latitudes and longitudes along a river, from its spring down, or along a range, a road or a lane.
    pub fn line(&self) -> Vec<[f64; 2]> {
        self.path.iter().map(|&at| degrees(at)).collect()
    }
}

/// As JavaScript has it. What a kind does not have is left out.
impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut object, [lat, lon]) = (serializer.serialize_map(None)?, self.lat_lon());
        object.serialize_entry("id", &self.id)?;
        object.serialize_entry("kind", self.kind.name())?;
        object.serialize_entry("name", &self.name)?;
        let figures = [
            ("lat", Some(lat)),
            ("lon", Some(lon)),
            ("area", self.area),
            ("length", self.length),
            ("height", self.height),
            ("reach", Some((f64::from(self.reach).to_degrees() * 1e4).round() / 1e4)),
        ];
        for (name, figure) in figures.into_iter().filter(|(_, figure)| figure.is_some()) {
            object.serialize_entry(name, &figure)?;
        }
        object.serialize_entry("rank", &usize::from(self.rank))?;
        if let Some(population) = self.population {
            object.serialize_entry("population", &(population as usize))?;
        }
        if self.kind.is_settlement() {
            object.serialize_entry("realm", &self.realm)?;
            object.serialize_entry("port", &self.port)?;
        }
        if self.kind == PlaceKind::Realm {
            object.serialize_entry("capital", &self.capital)?;
        }
        if !self.language.is_empty() {
            object.serialize_entry("language", &self.language)?;
        }
        if self.kind == PlaceKind::Pin || !self.note.is_empty() {
            object.serialize_entry("note", &self.note)?;
        }
        for (name, _) in [("hidden", self.hidden), ("own", self.is_named)].into_iter().filter(|flag| flag.1) {
            object.serialize_entry(name, &true)?;
        }
        if !self.path.is_empty() {
            object.serialize_entry("line", &self.line())?;
        }
        object.end()
    }
}
