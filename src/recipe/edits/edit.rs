//! One edit: its tool, the fields that the tool takes, and their ranges.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::base::error::quoted;
use crate::base::named::{choose, named_enum};
use crate::base::text::{composed, decimal};
use crate::base::{Error, Result};

named_enum! {
    /// What an edit does.
    #[non_exhaustive]
    pub enum Tool {
        /// Makes land along a path.
        Land = "land",
        /// Makes sea along a path.
        Sea = "sea",
        /// Raises a mountain range along a path.
        Range = "range",
        /// Lifts the ground that is there.
        Raise = "raise",
        /// Sinks the ground that is there.
        Lower = "lower",
        /// Evens out the land that is there.
        Smooth = "smooth",
        /// Cuts a valley, which water then follows.
        River = "river",
        /// Overrules the climate's biome.
        Biome = "biome",
        /// Moves the continent at the first place of its path to the second.
        Move = "move",
        /// Marks a place with a name and a note. It changes no tile.
        Pin = "pin",
        /// Renames a place. An empty name hides it.
        Name = "name",
        /// Writes a note on a place, in place of any that it had.
        Note = "note",
        /// Founds a town, which roads then reach.
        Town = "town",
        /// Gives the ground along a path to a realm, or to the wild if it names none.
        Realm = "realm",
    }
}

/// The biomes that can be painted. A link holds a position in this list, so new ones go at its end.
pub(super) const BIOMES: &[&str] = &[
    "ice",
    "snowy-mountain",
    "rocky-mountain",
    "tundra",
    "taiga",
    "forest",
    "grassland",
    "savanna",
    "jungle",
    "desert",
    "coast",
    "island",
];

/// Sizes, strengths and times are rounded to hundredths.
pub(super) const HUNDREDTHS: f64 = 100.0;
pub(super) const EARLIEST_MYR: f64 = -250.0;
pub(super) const LONGEST_PATH: usize = 2000;
const LONGEST_NAME: usize = 100;
pub(super) const LONGEST_NOTE: usize = 5000;

impl Tool {
    /// The names of its fields. Those that hold places come first.
    pub(super) fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Land | Self::Sea => &["path", "size", "time"],
            Self::Range | Self::Raise | Self::Lower | Self::Smooth => &["path", "size", "strength", "time"],
            Self::River => &["path", "time"],
            Self::Biome => &["path", "size", "biome", "time"],
            Self::Move => &["from", "to", "time"],
            Self::Pin => &["at", "name", "note", "time"],
            Self::Name => &["place", "name"],
            Self::Note => &["place", "note"],
            Self::Town => &["at", "name", "time"],
            Self::Realm => &["path", "size", "place", "time"],
        }
    }

    /// Whether it changes only places, and no tile.
    pub(crate) fn is_of_places(self) -> bool {
        matches!(self, Self::Pin | Self::Name | Self::Note | Self::Town | Self::Realm)
    }

    pub(super) fn takes(self, field: &str) -> bool {
        self.fields().contains(&field)
    }
}

/// One stroke of a brush, or another change that a user has made. A field that its tool does not take is ignored.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edit {
    /// What it does.
    pub tool: Tool,
    /// Latitudes and longitudes in degrees. A move has two, a pin or a town one, and a name or a note none.
    pub path: Vec<[f64; 2]>,
    /// The brush's radius in degrees, from 0.5 to 45.
    pub size: f64,
    /// From 0 to 1.
    pub strength: f64,
    /// The name of any biome of dry land.
    pub biome: String,
    /// The id of the place that it is about.
    pub place: String,
    /// Of up to 100 characters, on one line.
    pub name: String,
    /// Of up to 5,000 characters.
    pub note: String,
    /// The `time` at which it was drawn. Its places are where the ground lay then.
    pub time: f64,
}

impl Edit {
    /// An edit of half strength, drawn in the present.
    pub fn stroke(tool: Tool, path: impl Into<Vec<[f64; 2]>>, size: f64) -> Self {
        let (biome, place, name, note) = Default::default();
        Self { tool, path: path.into(), size, strength: 0.5, biome, place, name, note, time: 0.0 }
    }

    /// Renames the place that has an id, or hides it if the name is empty.
    pub fn rename(place: &str, name: &str) -> Self {
        Self { place: place.into(), name: name.into(), ..Self::stroke(Tool::Name, [], 0.0) }
    }

    /// Its places are rounded to so many steps a degree: at most a sixteenth of the brush's radius.
    pub(super) fn steps_a_degree(&self) -> f64 {
        match self.tool {
            Tool::Pin | Tool::Town => 10_000.0,
            Tool::River | Tool::Move => 10.0,
            _ => [1.0, 2.0, 5.0, 10.0, 20.0].into_iter().find(|steps| steps * self.size >= 16.0).unwrap_or(50.0),
        }
    }

    /// This edit as a link holds it, unless a value is outside its range.
    pub(super) fn rounded(self) -> Result<Self> {
        let tool = self.tool;
        let mut edit = Self::stroke(tool, [], 0.0);
        if tool.takes("time") {
            edit.time = rounded("time", self.time, [EARLIEST_MYR, 50.0], HUNDREDTHS)?;
        }
        if tool.takes("size") {
            edit.size = rounded("size", self.size, [0.5, 45.0], HUNDREDTHS)?;
        }
        if tool.takes("strength") {
            edit.strength = rounded("strength", self.strength, [0.0, 1.0], HUNDREDTHS)?;
        }
        if tool.takes("biome") {
            edit.biome = BIOMES[choose("biome", BIOMES, &self.biome)?].into();
        }
        if tool.takes("place") && !(tool == Tool::Realm && self.place.is_empty()) {
            edit.place = place_id(&self.place, tool)?;
        }
        if tool.takes("name") {
            edit.name = text("name", self.name.replace(char::is_control, " ").trim(), LONGEST_NAME)?;
        }
        if tool.takes("note") {
            edit.note = text("note", &self.note, LONGEST_NOTE)?;
        }
        let (fewest, most) = match tool {
            Tool::Name | Tool::Note => (0, 0),
            Tool::Pin | Tool::Town => (1, 1),
            Tool::Move => (2, 2),
            _ => (1, LONGEST_PATH),
        };
        if !(fewest..=most).contains(&self.path.len()) {
            let count = self.path.len();
            return Err(Error::bad_value(format!("path must have from {fewest} to {most} places, not {count}")));
        }
        let steps = edit.steps_a_degree();
        for [lat, lon] in self.path {
            edit.path.push([rounded("lat", lat, [-90.0, 90.0], steps)?, rounded("lon", lon, [-360.0, 360.0], steps)?]);
        }
        Ok(edit)
    }
}

fn rounded(name: &str, value: f64, [min, max]: [f64; 2], steps: f64) -> Result<f64> {
    if (min..=max).contains(&value) {
        // Adding zero turns -0 into 0.
        return Ok((value * steps).round() / steps + 0.0);
    }
    let [min, max, value] = [min, max, value].map(decimal);
    Err(Error::bad_value(format!("{name} must be a number from {min} to {max}, not {value}")))
}

/// A name in place of an id would match no place, and do nothing without a word.
fn place_id(given: &str, tool: Tool) -> Result<String> {
    let id = given.trim().to_ascii_lowercase();
    let is_id = id.split_once('-').is_some_and(|(kind, number)| {
        let is_word = kind.bytes().all(|byte| byte.is_ascii_lowercase()) && (1..=12).contains(&kind.len());
        let is_number = number.bytes().all(|byte| byte.is_ascii_digit()) && (1..=9).contains(&number.len());
        is_word && is_number && (kind == "realm" || tool != Tool::Realm)
    });
    let wanted = if tool == Tool::Realm { "realm" } else { "place" };
    let refusal = || format!("place must be the id of a {wanted}, as places() gives it, not {}", quoted(given));
    if is_id { Ok(id) } else { Err(Error::bad_value(refusal())) }
}

fn text(name: &str, text: &str, longest: usize) -> Result<String> {
    let text = composed(text);
    match text.chars().count() {
        length if length <= longest => Ok(text),
        length => Err(Error::bad_value(format!("{name} must be at most {longest} characters long, not {length}"))),
    }
}

/// As JavaScript and world files have it.
impl Serialize for Edit {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("tool", self.tool.name())?;
        for &field in self.tool.fields() {
            match field {
                "path" => object.serialize_entry(field, &self.path),
                "from" | "at" => object.serialize_entry(field, &self.path.first()),
                "to" => object.serialize_entry(field, &self.path.last()),
                "size" => object.serialize_entry(field, &self.size),
                "strength" => object.serialize_entry(field, &self.strength),
                "biome" => object.serialize_entry(field, &self.biome),
                "place" => object.serialize_entry(field, &self.place),
                "name" => object.serialize_entry(field, &self.name),
                "note" => object.serialize_entry(field, &self.note),
                _ if self.time == 0.0 => Ok(()),
                _ => object.serialize_entry(field, &self.time),
            }?;
        }
        object.end()
    }
}
