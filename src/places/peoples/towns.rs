//! Towns.
//!
//! Each point has an appeal: good land, more by a river or a harbour, and some luck. What it becomes depends on how far away
//! the nearest point of more appeal is, since that is the country that it serves: a town, a city, or a capital. The rule
//! looks only nearby, so an edit moves no distant town. And more `people` only adds towns to those there were.

use crate::base::math::{EARTH_RADIUS_KM, smoothstep, sort_key};
use crate::places::features::km;
use crate::places::land::{Land, Visits, best};
use crate::places::place::rounded;
use crate::places::{Place, PlaceKind};
use crate::planet::{Biome, Landform, Planet, Water};
use crate::recipe::{Edit, Tool};

/// The radius of the country that a town, a city and a capital serve, at the usual `people` and on good land.
const TOWN: f32 = km(180.0);
const CITY: f32 = km(520.0);
const CAPITAL: f32 = km(820.0);
const FARTHEST: f32 = km(2400.0);
/// Nobody builds where the appeal is less.
const LEAST_APPEAL: f32 = 0.05;
/// Nearer to the shore than so many spacings, a point may lie in the sea at another scale.
const FIRM_GROUND: f32 = 0.46;
/// A port stands so many from it, where a planet's tiles are still mostly dry. A region puts it on the very shore.
const QUAY: f32 = 0.48;
/// The first key of the towns that a user founds. It is above every point's.
pub const FOUNDED_KEYS: u32 = 100_000;
const FOUNDED_POPULATION: u32 = 5000;

/// From 0 to 1: how well a tile feeds people. A river waters dry country.
pub fn fertility(planet: &Planet, tile: usize) -> f32 {
    let flow = planet.discharge_at_earth_size(tile);
    let rain = planet.precipitation[tile];
    let water = smoothstep(150.0, 600.0, rain).max(0.85 * smoothstep(100.0, 1200.0, flow));
    let warmth = smoothstep(-6.0, 10.0, planet.temperature[tile]);
    let ground = match planet.landform[tile] {
        _ if planet.koppen[tile].group().is_none_or(|group| group == 'E') || planet.biome[tile] == Biome::Ice => 0.0,
        Landform::Plain | Landform::Delta => 1.0,
        Landform::Hills | Landform::Plateau => 0.7,
        Landform::Marsh => 0.4,
        Landform::Mountains | Landform::Volcano => 0.15,
        _ => 0.0,
    };
    water * warmth * ground * (1.0 - 0.55 * smoothstep(1500.0, 2600.0, rain))
}

/// Whether each point lies on a volcanic island. Those are the tortoises', and stay wild.
pub fn wild_islands(land: &Land, features: &[Place]) -> Vec<bool> {
    let mut is_wild: Vec<bool> = land.points().biome.iter().map(|&biome| biome == Biome::Island).collect();
    for island in features.iter().filter(|place| place.kind == PlaceKind::Island) {
        if 3 * island.members.iter().filter(|&&point| is_wild[point as usize]).count() >= island.members.len() {
            island.members.iter().for_each(|&point| is_wild[point as usize] = true);
        }
    }
    is_wild
}

fn seas_beside(land: &Land, point: usize) -> usize {
    land.grid().neighbors(point).filter(|&next| land.is_ocean(next)).count()
}

fn appeal(land: &Land, point: usize) -> f32 {
    let (points, flow) = (land.points(), &land.overview.flow);
    if !land.is_dry(point) || land.overview.shore[point] < FIRM_GROUND {
        return 0.0;
    }
    let inflows = land.grid().neighbors(point).filter(|&next| points.downstream[next] as usize == point);
    let meeting = 0.35 * f32::from(inflows.filter(|&next| flow[next] > 500.0).count() > 1);
    let river = 0.6 * smoothstep(100.0, 700.0, flow[point]) + 0.6 * smoothstep(700.0, 9000.0, flow[point]);
    // A bay shelters ships, and a cape does not.
    let harbour = [0.0, 1.25, 1.1, 0.7, 0.3, 0.2, 0.2][seas_beside(land, point)];
    let lake = 0.4 * f32::from(land.grid().neighbors(point).any(|next| points.water[next] == Water::Lake));
    // A port lives by the sea, however poor its land is.
    let fed = fertility(points, point);
    let fed = if fed > 0.0 { fed.max(0.12 * harbour * smoothstep(-4.0, 6.0, points.temperature[point])) } else { 0.0 };
    fed * (0.45 + river + meeting + harbour + lake) * (0.4 + 0.6 * land.luck(point, 2)) / 1.6
}

/// The greatest come first, and then those that a user has founded.
pub fn towns(land: &Land, is_wild: &[bool], people: f32, edits: &[Edit]) -> Vec<Place> {
    let appeals: Vec<f32> = land.grid().tiles().map(|at| if is_wild[at] { 0.0 } else { appeal(land, at) }).collect();
    // A town that a user has named or written about stays, whatever else changes.
    let kept_keys = edits.iter().filter_map(|edit| edit.place.strip_prefix("town-")?.parse().ok());
    let kept: Vec<(usize, u32)> = kept_keys.filter_map(|key| Some((land.point_of(key, false)?, key))).collect();
    let (crowding, mut visits, mut towns) = ((2.0 * people).sqrt(), Visits::new(land.grid()), Vec::new());
    for point in land.grid().tiles().filter(|&point| land.is_dry(point)) {
        let (appeal, kept) = (appeals[point], kept.iter().find(|(kept, _)| *kept == point));
        if kept.is_none() && (appeal < LEAST_APPEAL || people == 0.0) {
            continue;
        }
        let isolation = land.isolation(point, FARTHEST, &mut visits, |other| appeals[other] > appeal);
        let served = isolation * appeal.min(1.0).sqrt().sqrt();
        if served * crowding > TOWN || kept.is_some() {
            let key = kept.map_or(land.origin(point), |&(_, key)| key);
            towns.push(town(land, point, key, served * crowding.sqrt(), appeal));
        }
    }
    move_ports(land, &mut towns);
    towns.sort_by_key(|town| std::cmp::Reverse(town.population));
    let founded = edits.iter().enumerate().filter(|(_, edit)| edit.tool == Tool::Town);
    towns.extend((FOUNDED_KEYS..).zip(founded).map(|(key, (index, edit))| founded_town(land, key, index, edit)));
    towns
}

fn town(land: &Land, point: usize, key: u32, served: f32, appeal: f32) -> Place {
    let (kind, rank) = match served {
        _ if served > 2.0 * CAPITAL => (PlaceKind::City, 2),
        _ if served > CAPITAL => (PlaceKind::City, 3),
        _ if served > CITY => (PlaceKind::City, 4),
        _ => (PlaceKind::Town, 5),
    };
    let served_km = (served * EARTH_RADIUS_KM).max(100.0);
    let population = 0.11 * served_km * served_km * (0.45 + 0.55 * appeal) * (0.8 + 0.4 * land.luck(point, 3));
    Place {
        population: Some(10 * rounded(f64::from(population) / 10.0) as u32),
        port: seas_beside(land, point) > 0,
        members: vec![point as u32],
        reach: served,
        is_capital: served > CAPITAL,
        ..Place::new(kind, key, land.at(point), rank)
    }
}

/// Moves each port as near the sea as is safe, and toward its river's mouth if it has one.
fn move_ports(land: &Land, towns: &mut [Place]) {
    let mut ports: Vec<&mut Place> = towns.iter_mut().filter(|town| town.port).collect();
    let way_to_sea = |port: &&mut Place| {
        let point = port.members[0] as usize;
        let (mouth, seas) = (
            land.points().downstream[point] as usize,
            land.grid().neighbors(point).filter(|&next| land.is_ocean(next)),
        );
        [point, seas.min_by_key(|&next| (next != mouth, sort_key(land.overview.shore[next]))).unwrap_or(point)]
    };
    let ways: Vec<[usize; 2]> = ports.iter().map(way_to_sea).collect();
    for ((port, [point, sea]), coast) in ports.iter_mut().zip(&ways).zip(land.overview.coasts(&ways)) {
        port.at = land.at(*point).lerp(land.at(*sea), (coast - QUAY).max(0.0)).normalize();
    }
}

/// Roads reach it by way of the nearest dry point. On an islet that has none, they do not.
fn founded_town(land: &Land, key: u32, index: usize, edit: &Edit) -> Place {
    let at = land.overview.path_of(index, edit)[0];
    let nearest = land.overview.nearest(at);
    let around: Vec<u32> = land.grid().neighbor_ids(nearest).iter().copied().chain([nearest as u32]).collect();
    let point = best(&around, |point| f32::from(land.is_dry(point)) - land.at(point).distance(at));
    Place {
        name: edit.name.clone(),
        is_named: true,
        population: Some(FOUNDED_POPULATION),
        port: seas_beside(land, point) > 0,
        members: vec![point as u32],
        reach: TOWN,
        ..Place::new(PlaceKind::Town, key, at, 4)
    }
}
