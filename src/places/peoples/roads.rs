//! Roads and sea lanes.
//!
//! All towns spread over the land at once, by the cost of travel. Where two meet, their cheapest meeting makes a link, which
//! so goes through the passes. A link is dropped if the way round by a third town is hardly longer. Ports spread over the
//! sea in the same way.

use std::collections::BTreeMap;

use glam::Vec3;

use super::toll;
use crate::grid::{Finder, NO_TILE};
use crate::places::features::km;
use crate::places::land::Land;
use crate::places::{Place, PlaceKind};
use crate::planet::SEA_FREEZES;

/// Half the cost of the dearest road, as a length of level ground, and of the longest lane.
const ROAD_REACH: f32 = km(1300.0);
const LANE_REACH: f32 = km(3200.0);
/// A link is not worth having unless any way round costs so many times more.
const DETOUR: f32 = 1.33;

struct Link {
    ends: [usize; 2],
    cost: f32,
    points: Vec<usize>,
}

fn links(land: &Land, towns: &[&Place], reach: f32, step: impl Fn(usize, usize) -> f32) -> Vec<Link> {
    let starts: Vec<(usize, f32)> = towns.iter().map(|town| (town.members[0] as usize, 0.0)).collect();
    let mut finder = Finder::new(land.grid());
    finder.spread(land.grid(), &starts, reach, &step);
    let (owners, mut meetings) = (finder.owners(&starts), BTreeMap::new());
    for point in finder.settled.iter().map(|&point| point as usize) {
        for next in land.grid().neighbors(point).filter(|&next| owners[next] != NO_TILE && owners[next] > owners[point])
        {
            let cost = finder.cost[point] + step(point, next).min(step(next, point)) + finder.cost[next];
            let meeting = meetings.entry([owners[point], owners[next]]).or_insert((f32::INFINITY, point, next));
            *meeting = if cost < meeting.0 { (cost, point, next) } else { *meeting };
        }
    }
    // Two towns on one point are linked too.
    for (index, &(point, _)) in starts.iter().enumerate().filter(|&(index, start)| owners[start.0] as usize != index) {
        meetings.insert([owners[point], index as u32], (0.0, point, point));
    }
    let mut all: Vec<_> = meetings.into_iter().filter(|(_, meeting)| meeting.0.is_finite()).collect();
    all.sort_by_key(|(_, meeting)| meeting.0.to_bits());
    let (mut links, mut beside) = (Vec::new(), vec![Vec::<(usize, f32)>::new(); towns.len()]);
    for (ends, (cost, point, next)) in all {
        let [one, other] = ends.map(|end| end as usize);
        let is_way_round = |&(third, first): &(usize, f32)| {
            beside[third].iter().any(|&(end, second)| end == other && first + second < DETOUR * cost)
        };
        if !beside[one].iter().any(is_way_round) {
            beside[one].push((other, cost));
            beside[other].push((one, cost));
            let mut points: Vec<usize> =
                finder.way_back(point).into_iter().rev().chain(finder.way_back(next)).collect();
            points.dedup();
            links.push(Link { ends: [one, other], cost, points });
        }
    }
    links
}

/// A way's key follows from its two towns.
fn way(land: &Land, kind: PlaceKind, [one, other]: [&Place; 2], mut path: Vec<Vec3>, rank: u8) -> Place {
    path.insert(0, one.at);
    path.push(other.at);
    path.dedup();
    if path.len() == 1 {
        path.push(other.at);
    }
    land.line(kind, land.bits(one.key.min(other.key), one.key.max(other.key)) % 1_000_000_000, path, rank)
}

pub fn roads(land: &Land, towns: &[&Place]) -> Vec<Place> {
    let towns: Vec<&Place> = towns.iter().copied().filter(|town| land.is_dry(town.members[0] as usize)).collect();
    let step = |from: usize, to: usize| {
        // A point that is all but in the sea has no room for a road.
        let shore = if land.overview.shore[to] < 0.42 { 2.5 } else { 0.0 };
        let toll = if land.is_dry(to) { toll(land.points(), from, to) + shore } else { f32::INFINITY };
        toll * land.at(from).distance(land.at(to))
    };
    let links = links(land, &towns, ROAD_REACH, step);
    let is_highway = highways(&towns, &links);
    let road = |(link, is_highway): (&Link, bool)| {
        let [first, last] = link.ends.map(|end| towns[end]);
        // A founded town stands beside its point, and its roads need not go by that.
        let is_needed = |&(index, &point): &(usize, &usize)| {
            let goes_back = |town: &Place, next: Option<&usize>| {
                next.is_some_and(|&next| town.at.distance(land.at(next)) < 1.2 * land.at(point).distance(land.at(next)))
            };
            let (is_first, is_last) = (index == 0, index + 1 == link.points.len());
            !(is_first && goes_back(first, link.points.get(1))
                || is_last && goes_back(last, link.points.iter().nth_back(1)))
        };
        let path = link.points.iter().enumerate().filter(is_needed).map(|(_, &point)| land.at(point)).collect();
        way(land, PlaceKind::Road, [first, last], path, if is_highway { 4 } else { 5 })
    };
    links.iter().zip(is_highway).map(road).collect()
}

/// Whether each link lies on the way between two neighbouring cities. Each town looks to its nearest city, and where two
/// cities' towns meet, the cheapest meeting is their highway.
fn highways(towns: &[&Place], links: &[Link]) -> Vec<bool> {
    // For each town: the cost to its city, that city, and the first link on the way.
    let start =
        |(index, town): (usize, &&Place)| (if town.kind == PlaceKind::City { 0.0 } else { f32::INFINITY }, index, None);
    let mut ways: Vec<(f32, usize, Option<usize>)> = towns.iter().enumerate().map(start).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (index, &Link { ends: [one, other], cost, .. }) in links.iter().enumerate() {
            for (from, to) in [(one, other), (other, one)] {
                if ways[from].0 + cost < ways[to].0 {
                    (ways[to], has_changed) = ((ways[from].0 + cost, ways[from].1, Some(index)), true);
                }
            }
        }
    }
    let mut meetings = BTreeMap::new();
    for (index, link) in links.iter().enumerate() {
        let [one, other] = link.ends.map(|end| ways[end]);
        let cost = one.0 + link.cost + other.0;
        if one.1 != other.1 && cost.is_finite() {
            let meeting = meetings.entry([one.1.min(other.1), one.1.max(other.1)]).or_insert((cost, index));
            *meeting = if cost < meeting.0 { (cost, index) } else { *meeting };
        }
    }
    let mut is_highway = vec![false; links.len()];
    for (_, meeting) in meetings.into_values() {
        is_highway[meeting] = true;
        for mut town in links[meeting].ends {
            while let Some(link) = ways[town].2 {
                (is_highway[link], town) = (true, links[link].ends[0] + links[link].ends[1] - town);
            }
        }
    }
    is_highway
}

/// Ships serve the cities, the towns that a user has founded, and the greatest port of each island.
pub fn lanes(land: &Land, towns: &[&Place], features: &[Place]) -> Vec<Place> {
    let mut mass_of = vec![usize::MAX; land.grid().tile_count()];
    for (index, mass) in features.iter().enumerate().filter(|(_, place)| place.kind.family() == "island") {
        mass.members.iter().for_each(|&point| mass_of[point as usize] = index);
    }
    let (mut ports, mass) = (Vec::<&Place>::new(), |town: &Place| mass_of[town.members[0] as usize]);
    for &town in towns.iter().filter(|town| town.port) {
        if town.rank < 5 || ports.iter().all(|port| mass(port) != mass(town)) {
            ports.push(town);
        }
    }
    let is_open = |point: usize| land.is_ocean(point) && land.points().temperature[point] > SEA_FREEZES;
    let step = |from: usize, to: usize| {
        let coasting = if land.grid().neighbors(to).all(|next| land.is_ocean(next)) { 1.0 } else { 1.8 };
        if is_open(to) { coasting * land.at(from).distance(land.at(to)) } else { f32::INFINITY }
    };
    let lane = |link: Link| {
        let ends = link.ends.map(|end| ports[end]);
        let path = straightened(land, link.points.get(1..link.points.len() - 1)?);
        (!path.is_empty()).then(|| way(land, PlaceKind::Lane, ends, path, ends[0].rank.max(ends[1].rank).max(4)))
    };
    links(land, &ports, LANE_REACH, step).into_iter().filter_map(lane).collect()
}

/// Pulls a way over the sea taut, as far as it keeps off the land, so that it shows nothing of the mesh.
fn straightened(land: &Land, points: &[usize]) -> Vec<Vec3> {
    let mut path: Vec<Vec3> = points.iter().map(|&point| land.at(point)).collect();
    let is_offshore = |at: Vec3| land.grid().neighbors(land.overview.nearest(at)).all(|next| land.is_ocean(next));
    for _ in 0..12 {
        for index in 1..path.len().saturating_sub(1) {
            let taut = (path[index - 1] + path[index + 1]).normalize();
            path[index] = if is_offshore(taut) { taut } else { path[index] };
        }
    }
    path
}
