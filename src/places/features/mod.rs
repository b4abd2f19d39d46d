//! The features of land and sea. Sizes here are those on a planet of Earth's size, so `radius` changes no rank.

mod covers;
mod ranges;
mod rivers;
mod seas;

use std::cmp::Reverse;

use super::land::{Land, best, depths, members, rank};
use super::{Place, PlaceKind};
use crate::base::math::EARTH_RADIUS_KM;
use crate::grid::{Finder, NO_TILE};
use crate::planet::Water;

pub use seas::is_gulf;

/// In steradians: about 3 million km².
const SMALLEST_CONTINENT: f32 = 0.075;

pub const fn km(length: f32) -> f32 {
    length / EARTH_RADIUS_KM
}

pub fn find(land: &Land) -> Vec<Place> {
    let masses = land_masses(land);
    let others = [seas::find(land, &masses), lakes(land), rivers::find(land), ranges::find(land), covers::find(land)];
    masses.into_iter().chain(others.into_iter().flatten()).collect()
}

fn land_masses(land: &Land) -> Vec<Place> {
    let is_land: Vec<bool> = land.grid().tiles().map(|point| !land.is_ocean(point)).collect();
    let depths = depths(land.grid(), &is_land, false);
    let mass = |members: Vec<u32>| {
        let (steradians, site) = (land.steradians(&members), best(&members, |point| depths[point]));
        let kind = if steradians > SMALLEST_CONTINENT { PlaceKind::Continent } else { PlaceKind::Island };
        Place {
            rank: rank(1, &[SMALLEST_CONTINENT, 0.02, 0.004, 0.0008], steradians),
            ..land.area(kind, members, site, &depths)
        }
    };
    land.groups(&is_land).into_iter().map(mass).collect()
}

fn lakes(land: &Land) -> Vec<Place> {
    let points = land.points();
    let is_lake: Vec<bool> = points.water.iter().map(|&water| water == Water::Lake).collect();
    let depths = depths(land.grid(), &is_lake, false);
    let lake = |members: Vec<u32>| {
        let wet_around = |point: usize| land.grid().neighbors(point).filter(|&next| is_lake[next]).count() as f32;
        let site = best(&members, |point| {
            depths[point] / land.grid().spacing() + wet_around(point) - land.overview.shore[point]
        });
        Place {
            rank: rank(3, &[0.003, 0.0008], land.steradians(&members)),
            height: Some(f64::from(points.water_level[site].round()) + 0.0),
            ..land.area(PlaceKind::Lake, members, site, &depths)
        }
    };
    // A lake of one point may be a mere pond.
    land.groups(&is_lake).into_iter().filter(|members| members.len() > 1).map(lake).collect()
}

/// Cuts a shapeless area into parts that can each carry a name, and gives each part's heart and members.
///
/// The largest circle that fits is the first part's heart. The next is the largest that keeps clear of it, and so on. Each
/// point then goes to the circle that it can reach soonest. A heart is deeper than `least`, and `suits` may refuse it.
fn parts(
    land: &Land,
    holds: &[bool],
    depths: &[f32],
    least: f32,
    suits: impl Fn(usize) -> bool,
) -> Vec<(usize, Vec<u32>)> {
    let mut hearts: Vec<(usize, f32)> = Vec::new();
    for mut group in land.groups(holds) {
        group.retain(|&point| depths[point as usize] > least);
        group.sort_by_key(|&point| Reverse(depths[point as usize].to_bits()));
        let first = hearts.len();
        for point in group.into_iter().map(|point| point as usize) {
            let is_clear = |&(heart, _): &(usize, f32)| {
                land.at(heart).distance(land.at(point)) > 1.1 * (depths[heart] + depths[point]) + km(250.0)
            };
            if hearts[first..].iter().all(is_clear) && suits(point) {
                hearts.push((point, -depths[point]));
            }
        }
    }
    let step = |from: usize, to: usize| if holds[to] { land.at(from).distance(land.at(to)) } else { f32::INFINITY };
    let mut finder = Finder::new(land.grid());
    finder.spread(land.grid(), &hearts, f32::INFINITY, step);
    let owners = finder.owners(&hearts);
    debug_assert!(hearts.iter().all(|&(heart, _)| owners[heart] != NO_TILE));
    hearts.iter().map(|&(heart, _)| heart).zip(members(&owners, hearts.len())).collect()
}
