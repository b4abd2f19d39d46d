//! Ranges and peaks.
//!
//! A range's spine is the way along the highest ground between the two ends of some mountains. What lies near the spine is
//! that range. Any branch that is left over is then taken in the same way.

use glam::Vec3;

use super::km;
use crate::grid::Finder;
use crate::map::lines::relaxed;
use crate::places::land::{Land, Visits, best, length, rank};
use crate::places::{Place, PlaceKind};
use crate::planet::Landform;

const LOWEST_M: f32 = 1100.0;
const SHORTEST: f32 = km(420.0);
/// A longer chain is parted at its lowest pass.
const LONGEST: f32 = km(4200.0);
const HALF_WIDTH: f32 = km(400.0);
/// A named peak is so high, and so far from any higher ground.
const PEAK: (f32, f32) = (1500.0, km(480.0));

pub fn find(land: &Land) -> Vec<Place> {
    let points = land.points();
    let is_high = |point: usize| {
        points.elevation[point] > LOWEST_M && matches!(points.landform[point], Landform::Mountains | Landform::Volcano)
    };
    let mut is_free: Vec<bool> = land.grid().tiles().map(is_high).collect();
    let mut places = peaks(land, &is_free);
    let (peak_count, mut finder) = (places.len(), Finder::new(land.grid()));
    for _ in 0..3 {
        for group in land.groups(&is_free).into_iter().filter(|group| group.len() > 3) {
            let spine = spine(land, &group, &is_free, &mut finder);
            for piece in pieces(land, &spine) {
                let starts: Vec<_> = piece.iter().map(|&point| (point, 0.0)).collect();
                let is_others = |point: usize| spine.contains(&point) && !piece.contains(&point);
                finder.spread(land.grid(), &starts, HALF_WIDTH, |from, to| {
                    if is_free[to] && !is_others(to) { land.at(from).distance(land.at(to)) } else { f32::INFINITY }
                });
                finder.settled.iter().for_each(|&point| is_free[point as usize] = false);
                places.extend(range(land, piece, finder.settled.clone()));
            }
        }
    }
    // A range is as high as its highest peak, which stands between the points.
    let (peaks, ranges) = places.split_at_mut(peak_count);
    for range in ranges {
        let own = peaks.iter().filter(|peak| peak.members.last().is_some_and(|point| range.members.contains(point)));
        range.height = own.filter_map(|peak| peak.height).chain(range.height).reduce(f64::max);
    }
    places
}

fn spine(land: &Land, group: &[u32], is_free: &[bool], finder: &mut Finder) -> Vec<usize> {
    let heights_m = &land.points().elevation;
    let mut farthest = |start: usize, is_by_height: bool| {
        finder.spread(land.grid(), &[(start, 0.0)], f32::INFINITY, |from, to| {
            let toll = if is_by_height { 1e7 / (heights_m[to] * heights_m[to]) } else { 1.0 };
            if is_free[to] { toll * land.at(from).distance(land.at(to)) } else { f32::INFINITY }
        });
        finder.settled.last().map_or(start, |&last| last as usize)
    };
    let one_end = farthest(best(group, |point| heights_m[point]), false);
    let other_end = farthest(one_end, false);
    farthest(one_end, true);
    finder.way_back(other_end)
}

fn pieces<'a>(land: &Land, spine: &'a [usize]) -> Vec<&'a [usize]> {
    if spine.len() as f32 * land.grid().spacing() < LONGEST {
        return vec![spine];
    }
    let middle = spine.len() / 4..3 * spine.len() / 4;
    let pass = middle.min_by_key(|&index| land.points().elevation[spine[index]] as u32).unwrap_or(0);
    [pieces(land, &spine[..pass]), pieces(land, &spine[pass..])].concat()
}

fn range(land: &Land, spine: &[usize], members: Vec<u32>) -> Option<Place> {
    let heights_m = &land.points().elevation;
    let path: Vec<_> = spine.iter().map(|&point| land.at(point)).collect();
    let path: Vec<_> = relaxed(&path, 2).into_iter().map(Vec3::normalize).collect();
    let highest = best(&members, |point| heights_m[point]);
    let greatness = length(&path) / km(1000.0) * heights_m[highest];
    let (key, rank) = (land.key_of(&members, |_| false), rank(2, &[11_000.0, 4000.0, 1700.0], greatness));
    (length(&path) > SHORTEST).then(|| Place {
        height: Some(heights_m[highest].round().into()),
        members,
        ..land.line(PlaceKind::Range, key, path, rank)
    })
}

fn peaks(land: &Land, is_high: &[bool]) -> Vec<Place> {
    let (heights_m, mut visits) = (&land.points().elevation, Visits::new(land.grid()));
    let isolated = |point: usize| {
        let isolation = land.isolation(point, km(3000.0), &mut visits, |other| heights_m[other] > heights_m[point]);
        (isolation > PEAK.1).then_some((point, isolation))
    };
    let high = land.grid().tiles().filter(|&point| is_high[point] && heights_m[point] > PEAK.0);
    let (points, isolations): (Vec<usize>, Vec<f32>) = high.filter_map(isolated).unzip();
    let peak = |((&point, isolation), (at, height_m)): ((&usize, f32), (_, f32))| Place {
        height: Some(height_m.round().into()),
        members: land.grid().neighbor_ids(point).iter().copied().chain([point as u32]).collect(),
        ..Place::new(
            PlaceKind::Peak,
            land.origin(point),
            at,
            rank(3, &[11_000.0, 3600.0], isolation / km(1000.0) * height_m),
        )
    };
    points.iter().zip(isolations).zip(land.overview.summits(&points)).map(peak).collect()
}
