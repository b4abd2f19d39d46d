//! A user's pins, names and notes.

use super::land::Land;
use super::{Place, PlaceKind};
use crate::recipe::{Edit, Tool};

/// A pin's id counts the pins, so that undo and later edits leave it as it is.
pub fn pins(land: &Land, edits: &[Edit]) -> Vec<Place> {
    let pin = |(key, (index, edit)): (u32, (usize, &Edit))| Place {
        name: edit.name.clone(),
        note: edit.note.clone(),
        is_named: true,
        ..Place::new(PlaceKind::Pin, key, land.overview.path_of(index, edit)[0], 1)
    };
    (1..).zip(edits.iter().enumerate().filter(|(_, edit)| edit.tool == Tool::Pin)).map(pin).collect()
}

/// Finds the place that an id stands for. A stroke may have given an area another key since the id was taken. The old key's
/// ground then still lies in it, and it gets its id back.
fn find(land: &Land, places: &mut [Place], id: &str, edits: &[Edit]) -> Option<usize> {
    if let Some(index) = places.iter().position(|place| place.id == id) {
        return Some(index);
    }
    let (family, key) = id.split_once('-')?;
    let point = land.point_of(key.parse().ok()?, family == PlaceKind::Sea.name())? as u32;
    let holds = |place: &Place| place.kind.family() == family && place.members.contains(&point);
    let index = places.iter().position(|place| holds(place) && !place.kind.is_settlement())?;
    // Where two named places have become one, the name of the one that is left stays.
    if edits.iter().any(|edit| edit.place == places[index].id) {
        return None;
    }
    if places[index].kind != PlaceKind::Realm {
        places[index].id = id.into();
    }
    Some(index)
}

/// Hides towns, and leaves their names for later: a town that is renamed still keeps its old word from all others.
pub fn hide(towns: &mut [Place], edits: &[Edit]) {
    for edit in edits.iter().filter(|edit| edit.tool == Tool::Name) {
        towns.iter_mut().filter(|town| town.id == edit.place).for_each(|town| town.hidden = edit.name.is_empty());
    }
}

/// Renames, hides and annotates. Returns the ids that none of these places has.
pub fn apply(land: &Land, places: &mut [Place], edits: &[Edit]) -> Vec<String> {
    let mut strays = Vec::new();
    for edit in edits.iter().filter(|edit| matches!(edit.tool, Tool::Name | Tool::Note)) {
        match find(land, places, &edit.place, edits).map(|index| &mut places[index]) {
            Some(place) if edit.tool == Tool::Note => place.note = edit.note.clone(),
            Some(place) if edit.name.is_empty() => place.hidden = true,
            Some(place) => {
                place.is_named |= place.name != edit.name;
                (place.name, place.hidden) = (edit.name.clone(), false);
            }
            None => strays.push(edit.place.clone()),
        }
    }
    strays
}
