//! Deserts and forests.

use super::{km, parts};
use crate::places::land::{Land, best, depths, rank};
use crate::places::{Place, PlaceKind};
use crate::planet::Vegetation;

/// The radius of the circle that must fit in one.
const SMALLEST: f32 = km(190.0);
/// The heart of a desert has less rain than so many mm a year.
const DRY_MM: f32 = 300.0;

pub fn find(land: &Land) -> Vec<Place> {
    let points = land.points();
    let is_desert = |point: usize| points.vegetation[point] == Vegetation::Desert;
    let is_forest =
        |point: usize| matches!(points.vegetation[point], Vegetation::Forest | Vegetation::Jungle | Vegetation::Taiga);
    let deserts: Vec<bool> = land.grid().tiles().map(is_desert).collect();
    let forests: Vec<bool> = land.grid().tiles().map(is_forest).collect();
    [covers(land, PlaceKind::Desert, &deserts), covers(land, PlaceKind::Forest, &forests)].concat()
}

fn covers(land: &Land, kind: PlaceKind, grows: &[bool]) -> Vec<Place> {
    // A majority vote fills clearings, any one of which would otherwise move a heart far.
    let votes = |point: usize| land.grid().neighbors(point).chain([point]).filter(|&other| grows[other]).count();
    let holds: Vec<bool> = land.grid().tiles().map(|point| !land.is_ocean(point) && votes(point) > 3).collect();
    let depths = depths(land.grid(), &holds, false);
    let is_typical = |point: usize| {
        let points = land.points();
        grows[point] && (kind == PlaceKind::Forest || points.precipitation[point] < DRY_MM || points.is_painted(point))
    };
    let suits =
        |point: usize| is_typical(point) && land.grid().neighbors(point).all(|next| depths[next] <= depths[point]);
    let cover = |(heart, members): (usize, Vec<u32>)| {
        // The site is taken by luck among points that are about as deep, since the very deepest changes at a touch.
        let is_inner = |point: usize| is_typical(point) && depths[point] > 0.8 * depths[heart];
        let site = best(&members, |point| if is_inner(point) { land.luck(point, 1) } else { -1.0 });
        let first = if kind == PlaceKind::Desert { 2 } else { 3 };
        let rank = rank(first, &[km(650.0), km(330.0)], depths[heart]);
        Place { rank, ..land.area(kind, members, site, &depths) }
    };
    let found = parts(land, &holds, &depths, SMALLEST, suits).into_iter();
    found.filter(|(_, members)| !members.is_empty()).map(cover).collect()
}
