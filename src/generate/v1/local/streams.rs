//! A local map's water: the planet's river, carved across it, and the streams that its own rain feeds.
//!
//! The river takes the cheapest way from where it enters to where it leaves, with high ground costly, and its bed is cut
//! to fall all the way. A priority flood then grows from all water, lowest cell first, raising any hollow that it meets,
//! so that every cell drains. Streams show where enough of the map drains through one cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec3;

use crate::base::math::sort_key;
use crate::generate::v1::water::{SECONDS_A_YEAR, WaterBudget};
use crate::grid::{NO_TILE, trail};
use crate::planet::{Planet, Water};

/// The least that water falls from one cell to the next, in metres.
const LEAST_FALL_M: f32 = 0.02;
/// A stream shows once it drains this share of the map, where so many mm a year run off.
const STREAM_CATCHMENT: f32 = 0.045;
const STREAM_RUNOFF_MM: f32 = 80.0;

/// Fills in drainage, discharge and rivers. Water that reaches the rim leaves the map.
pub fn add_streams(map: &mut Planet, planet: &Planet, tile: usize) {
    let count = map.tile_count();
    (map.downstream, map.discharge, map.river) = (vec![NO_TILE; count], vec![0.0; count], vec![false; count]);
    carve_rivers(map, planet, tile);

    // A priority flood from the water, the rivers and the rim, which fills every hollow.
    let mut reached: Vec<bool> = map
        .grid
        .tiles()
        .map(|cell| map.water[cell] != Water::None || map.river[cell] || map.grid.is_rim(cell))
        .collect();
    let entry = |map: &Planet, cell: usize| Reverse((u64::from(sort_key(map.surface(cell))), cell as u32));
    let (mut front, mut lowest_first) = (BinaryHeap::new(), Vec::new());
    map.grid.tiles().filter(|&cell| reached[cell]).for_each(|cell| front.push(entry(map, cell)));
    while let Some(Reverse((_, cell))) = front.pop() {
        lowest_first.push(cell as usize);
        for next in map.grid.neighbors(cell as usize) {
            if !std::mem::replace(&mut reached[next], true) {
                map.elevation[next] = map.elevation[next].max(map.surface(cell as usize) + LEAST_FALL_M);
                map.downstream[next] = cell;
                front.push(entry(map, next));
            }
        }
    }

    let runoff = WaterBudget::new(planet.temperature[tile], planet.precipitation[tile]).runoff;
    let mut catchment = vec![0.0; count];
    for cell in lowest_first.into_iter().rev().filter(|&cell| map.water[cell] == Water::None) {
        catchment[cell] += 1.0 / count as f32;
        map.river[cell] |= runoff > STREAM_RUNOFF_MM && catchment[cell] > STREAM_CATCHMENT;
        let km2 = f64::from(catchment[cell]) * map.area_km2(cell) * count as f64;
        map.discharge[cell] += (km2 * f64::from(runoff) * 1000.0 / SECONDS_A_YEAR) as f32;
        if map.downstream[cell] != NO_TILE {
            catchment[map.downstream[cell] as usize] += catchment[cell];
        }
    }
}

/// The cell at the rim that lies most nearly toward a place on the planet.
fn rim_toward(map: &Planet, place: Vec3) -> usize {
    let way = map.anchor.on_grid(place).truncate();
    let aim = |&cell: &usize| sort_key(map.grid.center(cell).truncate().normalize_or_zero().dot(way));
    map.grid.tiles().filter(|&cell| map.grid.is_rim(cell)).max_by_key(aim).unwrap_or(0)
}

/// Leads each river that enters the tile, or else its own spring, along the valleys to where it leaves.
fn carve_rivers(map: &mut Planet, planet: &Planet, tile: usize) {
    let feeds = |&other: &usize| {
        planet.downstream[other] as usize == tile
            && (planet.river[other] || planet.water[other] == Water::Lake && planet.river[tile])
    };
    let mut sources: Vec<(usize, f32)> = planet
        .grid
        .neighbors(tile)
        .filter(feeds)
        .map(|other| (rim_toward(map, planet.grid.center(other)), planet.discharge[other]))
        .collect();
    let middle = map.grid.tile_at(Vec3::Z);
    if sources.is_empty() && planet.river[tile] {
        sources.push((middle, 0.5 * planet.discharge[tile]));
    }
    let exit =
        if planet.river[tile] { rim_toward(map, planet.grid.center(planet.downstream[tile] as usize)) } else { middle };
    let (low, high) = map
        .elevation
        .iter()
        .fold((f32::MAX, f32::MIN), |(low, high), &height| (low.min(height.max(0.0)), high.max(height)));
    let toll = |_: usize, cell: usize| {
        let height = ((map.surface(cell) - low) / (high - low + 1.0)).max(0.0);
        // Rivers keep to low ground, and away from the rim.
        f64::from(
            0.03 + height * height + 4.0 * map.grid.center(cell).distance(Vec3::Z) + f32::from(map.grid.is_rim(cell)),
        )
    };
    let toward_exit = map.grid.search(exit, None, &toll).back;
    let depth = 0.07 * (high - low).max(0.0);
    for (source, discharge) in sources {
        let mut course = trail(&toward_exit, source);
        course.truncate(
            course.iter().position(|&cell| map.water[cell] == Water::Ocean).map_or(usize::MAX, |mouth| mouth + 1),
        );
        carve(map, &course, depth);
        course.iter().filter(|&&cell| map.river[cell]).for_each(|&cell| map.discharge[cell] += discharge);
    }
}

/// Cuts a course so that it only falls, but never below the water or the river that it runs into.
fn carve(map: &mut Planet, course: &[usize], depth: f32) {
    let is_fixed = |map: &Planet, cell: usize| map.water[cell] != Water::None || map.river[cell];
    let mut bed = f32::MAX;
    for &cell in course {
        bed = bed
            .min(map.surface(cell) - if is_fixed(map, cell) { 0.0 } else { depth.min(0.5 * map.surface(cell).abs()) });
        if !is_fixed(map, cell) {
            map.elevation[cell] = bed;
        }
    }
    let mut below: Option<usize> = None;
    for &cell in course.iter().rev() {
        if !is_fixed(map, cell) {
            let floor = below.map_or(f32::MIN, |next| map.surface(next) + LEAST_FALL_M);
            map.elevation[cell] = map.elevation[cell].max(floor);
            (map.river[cell], map.downstream[cell]) = (true, below.map_or(NO_TILE, |next| next as u32));
        }
        below = Some(cell);
    }
    // The banks slump halfway down to it.
    for &cell in course.iter().filter(|&&cell| map.river[cell]) {
        for bank in map.grid.neighbors(cell) {
            if !is_fixed(map, bank) {
                map.elevation[bank] = map.elevation[bank].midpoint(map.elevation[cell]);
            }
        }
    }
}
