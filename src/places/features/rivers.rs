//! Rivers. Where two meet, the one with more water goes on, and the other ends as its tributary.

use super::km;
use crate::grid::NO_TILE;
use crate::places::land::{Land, length, rank};
use crate::places::{Place, PlaceKind};
use crate::planet::{Landform, Water};

/// A river is followed up to where it has so many m³/s, and is named if it grows to the second.
const FLOWS: (f32, f32) = (120.0, 1500.0);
const SHORTEST: f32 = km(480.0);

pub fn find(land: &Land) -> Vec<Place> {
    let (points, flow) = (land.points(), &land.overview.flow);
    let runs = |point: usize| {
        flow[point] > FLOWS.0 && points.downstream[point] != NO_TILE && points.landform[point] != Landform::Glacier
    };
    let mut main_inflows = vec![NO_TILE; flow.len()];
    for point in land.grid().tiles().filter(|&point| runs(point)) {
        let main = &mut main_inflows[points.downstream[point] as usize];
        if flow.get(*main as usize).is_none_or(|&most| most < flow[point]) {
            *main = point as u32;
        }
    }
    let is_last = |&point: &usize| {
        let below = points.downstream[point] as usize;
        runs(point) && (!runs(below) || main_inflows[below] as usize != point)
    };
    let upstream = |last: usize| {
        let mut course = crate::grid::trail(&main_inflows, last);
        course.reverse();
        course
    };
    land.grid().tiles().filter(is_last).filter_map(|last| river(land, &upstream(last))).collect()
}

/// Takes its points from the spring down.
fn river(land: &Land, course: &[usize]) -> Option<Place> {
    let points = land.points();
    // A lake's outflow is a river only from its shore, and its inflow only to there.
    let is_dry = |point: &usize| points.water[*point] == Water::None;
    let course = &course[course.iter().position(is_dry)?..=course.iter().rposition(is_dry)?];
    let most = course.iter().fold(0.0, |most: f32, &point| most.max(land.overview.flow[point]));
    let mut path: Vec<_> = course.iter().flat_map(|&point| [land.at(point), land.overview.bend(point)]).collect();
    let below = points.downstream[course[course.len() - 1]] as usize;
    path.extend(land.is_dry(below).then(|| land.at(below)));
    // A long river through dry country deserves a name for less water.
    let greatness = most * length(&path) / km(1000.0);
    if length(&path) < SHORTEST || greatness < FLOWS.1 {
        return None;
    }
    let members: Vec<u32> = course.iter().map(|&point| point as u32).collect();
    // Headwaters are the first to change their minds.
    let key = land.key_of(&members[members.len() / 2..], |_| false);
    let halfway = course[course.len() / 2..].iter().copied().find(is_dry)?;
    let rank = rank(2, &[120_000.0, 25_000.0, 6000.0], greatness);
    Some(Place { members, at: land.at(halfway), ..land.line(PlaceKind::River, key, path, rank) })
}
