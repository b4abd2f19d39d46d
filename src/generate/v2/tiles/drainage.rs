//! Makes every tile drain to water, and never uphill.
//!
//! Each tile wishes to drain along its stream, or else down a steep slope. Wishes are granted from the water upward: once a
//! tile drains, so do all that wished to drain to it, and so does the rest of its lake. That leaves the pits, into which a
//! flood then climbs over their lowest sills. Last, sills are cut and pits are filled until nothing rises downstream.
//! At the rim of a map water may leave it, and a tile whose water does has itself for a wish.

use super::streams::{Stream, least_river};
use crate::base::lowest::Lowest;
use crate::base::math::random::{scramble, unit};
use crate::generate::v2::curves::{at_least, at_most};
use crate::grid::NO_TILE;
use crate::planet::{Planet, Water};

const LEAST_FALL_M: f32 = 0.02;
/// However wet it is, a river needs more than this many tiles' runoff.
const FEWEST_TILES: f32 = 3.0;
/// The share of a flow that is next to nothing.
const TRICKLE: f32 = 0.1;
/// To the flood, a stream is this many metres higher for the root of each m³/s, so great rivers are turned aside last.
const STREAM_SILL_M: f32 = 30.0;

pub fn drain(planet: &mut Planet, streams: &[Stream], own_flow: &[f32], is_imported: bool) {
    let wishes = wishes(planet, streams);
    let downstream_first = grant(planet, streams, &wishes);
    cut_sills(planet, streams, &downstream_first, is_imported);
    fill_pits(planet, &downstream_first);
    add_flows(planet, streams, own_flow, &downstream_first);
}

/// Levels each lake too, which may have been two on the mesh. Only its outlet has a wish.
fn wishes(planet: &mut Planet, streams: &[Stream]) -> Vec<u32> {
    let mut wishes = vec![NO_TILE; planet.tile_count()];
    let mut is_seen = vec![false; planet.tile_count()];
    for tile in planet.grid.tiles() {
        if planet.water[tile] == Water::None {
            wishes[tile] = match streams[tile].exit {
                NO_TILE if planet.grid.is_rim(tile) => tile as u32,
                NO_TILE => steep_way(planet, streams, tile),
                exit => exit,
            };
        }
        if planet.water[tile] != Water::Lake || std::mem::replace(&mut is_seen[tile], true) {
            continue;
        }
        let (mut lake, mut done) = (vec![tile], 0);
        let (mut level_m, mut outlet) = (f32::MAX, (0.0, tile));
        while let Some(&tile) = lake.get(done) {
            let is_lake = |next: usize| planet.water.get(next) == Some(&Water::Lake);
            lake.extend(
                planet
                    .grid
                    .neighbors(tile)
                    .filter(|&next| is_lake(next) && !std::mem::replace(&mut is_seen[next], true)),
            );
            let Stream { rank, exit, .. } = streams[tile];
            if exit != NO_TILE && (exit as usize == tile || !is_lake(exit as usize)) && rank > outlet.0 {
                outlet = (rank, tile);
            }
            (level_m, done) = (at_most(level_m, planet.water_level[tile]), done + 1);
        }
        if outlet.0 > 0.0 {
            wishes[outlet.1] = streams[outlet.1].exit;
        } else if let Some(&rim) = lake.iter().find(|&&tile| planet.grid.is_rim(tile)) {
            wishes[rim] = rim as u32;
        }
        lake.into_iter().for_each(|tile| planet.water_level[tile] = level_m);
    }
    wishes
}

/// A lower neighbour, chosen by steepness and luck, and with a liking for streams. Steepness alone would comb a slope.
fn steep_way(planet: &Planet, streams: &[Stream], tile: usize) -> u32 {
    let mut best = (0.0, NO_TILE);
    for next in planet.grid.neighbors(tile) {
        let luck = 0.5 + unit(scramble((tile * 7 + next) as u32));
        let liking = if streams[next].flow > 0.0 || planet.water[next] != Water::None { 1.6 } else { 1.0 };
        let pull = at_least(planet.elevation[tile] - planet.surface(next), 0.0).sqrt() * luck * liking;
        if pull > best.0 {
            best = (pull, next as u32);
        }
    }
    best.1
}

/// The tiles that drain so far.
struct Drained {
    has: Vec<bool>,
    /// All but the ocean's, each after the one that it drains to.
    order: Vec<u32>,
}

impl Drained {
    /// Lets a tile drain to another, and with it at once all of its lake, which so gets one outlet.
    fn add(&mut self, planet: &mut Planet, tile: usize, below: u32) {
        let mut done = self.order.len();
        (self.has[tile], planet.downstream[tile]) = (true, below);
        self.order.push(tile as u32);
        while let Some(&wet) = self.order.get(done).filter(|_| planet.water[tile] == Water::Lake) {
            for next in planet.grid.neighbors(wet as usize) {
                if planet.water[next] == Water::Lake && !std::mem::replace(&mut self.has[next], true) {
                    planet.downstream[next] = wet;
                    self.order.push(next as u32);
                }
            }
            done += 1;
        }
    }
}

/// Sets every tile's way down. Returns all but the ocean's, each after the one that it drains to.
fn grant(planet: &mut Planet, streams: &[Stream], wishes: &[u32]) -> Vec<u32> {
    let mut drained =
        Drained { has: planet.water.iter().map(|&water| water == Water::Ocean).collect(), order: Vec::new() };
    let mut lowest = 0;
    for tile in planet.grid.tiles() {
        if drained.has[tile] {
            continue;
        }
        if streams[tile].is_sink || wishes[tile] as usize == tile {
            drained.add(planet, tile, NO_TILE);
        } else if planet.water.get(wishes[tile] as usize) == Some(&Water::Ocean) {
            drained.add(planet, tile, wishes[tile]);
        }
        lowest = if planet.surface(tile) < planet.surface(lowest) { tile } else { lowest };
    }
    if !drained.has.contains(&true) {
        if planet.water[lowest] == Water::None {
            (planet.water[lowest], planet.water_level[lowest]) = (Water::Lake, planet.elevation[lowest]);
        }
        drained.add(planet, lowest, NO_TILE);
    }

    let (mut front, mut done, mut offered) = (Lowest::default(), 0, None);
    loop {
        while let Some(&tile) = drained.order.get(done) {
            for side in 0..planet.grid.neighbor_ids(tile as usize).len() {
                let next = planet.grid.neighbor_ids(tile as usize)[side] as usize;
                if !drained.has[next] && wishes[next] == tile {
                    drained.add(planet, next, tile);
                }
            }
            done += 1;
        }
        // At first any tile may lie beside one that drains, and afterwards only those beside the latest.
        let beside: Vec<usize> = match offered.replace(done) {
            Some(from) => drained.order[from..].iter().flat_map(|&tile| planet.grid.neighbors(tile as usize)).collect(),
            None => planet.grid.tiles().filter(|&tile| !drained.has[tile]).collect(),
        };
        for tile in beside.into_iter().filter(|&tile| !drained.has[tile]) {
            offer(planet, tile, &streams[tile], &drained.has, &mut front);
        }
        match std::iter::from_fn(|| front.pop()).find(|&tile| !drained.has[tile]) {
            Some(tile) => drained.add(planet, tile, planet.downstream[tile]),
            None => return drained.order,
        }
    }
}

/// Puts a tile in the way of the flood, with the lowest of its neighbours that drain as its way down.
fn offer(planet: &mut Planet, tile: usize, stream: &Stream, drains: &[bool], front: &mut Lowest) {
    let mut best = (f32::MAX, NO_TILE);
    for next in planet.grid.neighbors(tile).filter(|&next| drains[next]) {
        if planet.surface(next) < best.0 {
            best = (planet.surface(next), next as u32);
        }
    }
    if best.1 != planet.downstream[tile] {
        let stream_m = if stream.exit == NO_TILE { 0.0 } else { STREAM_SILL_M * stream.flow.sqrt() };
        front.push(at_least(planet.surface(tile), best.0) + stream_m, tile);
        planet.downstream[tile] = best.1;
    }
}

/// A stream cuts its tiles as far as it must, down to its bed. An imported map may not be raised, so there all water cuts.
fn cut_sills(planet: &mut Planet, streams: &[Stream], downstream_first: &[u32], is_imported: bool) {
    for tile in downstream_first.iter().rev().map(|&tile| tile as usize) {
        let below = planet.downstream[tile] as usize;
        if planet.water.get(below) == Some(&Water::None) && (is_imported || streams[below].flow > 0.0) {
            let floor_m = if is_imported { f32::MIN } else { streams[below].bed_m };
            let wanted_m = at_least(planet.surface(tile) - 2.0 * LEAST_FALL_M, floor_m);
            planet.elevation[below] = at_most(planet.elevation[below], wanted_m);
        }
    }
}

fn fill_pits(planet: &mut Planet, downstream_first: &[u32]) {
    for tile in downstream_first.iter().map(|&tile| tile as usize) {
        let below = planet.downstream[tile] as usize;
        match (planet.water[tile], planet.water.get(below)) {
            (Water::Lake, Some(Water::Lake)) => planet.water_level[tile] = planet.water_level[below],
            (Water::Lake, Some(_)) => {
                planet.water_level[tile] = at_least(planet.water_level[tile], planet.surface(below))
            }
            (_, Some(_)) => {
                planet.elevation[tile] = at_least(planet.elevation[tile], planet.surface(below) + LEAST_FALL_M)
            }
            (_, None) => {}
        }
        if planet.water[tile] == Water::Lake {
            planet.elevation[tile] = at_most(planet.elevation[tile], planet.water_level[tile] - 1.0);
        }
    }
}

/// A tile that drains along its stream has that stream's flow. Any other passes on what it gets. A river that has left
/// its stream, as it does on a delta, keeps its flow even where it meets a lesser one.
fn add_flows(planet: &mut Planet, streams: &[Stream], own_flow: &[f32], downstream_first: &[u32]) {
    let least = least_river(planet.true_spacing());
    let mut strayed = vec![0.0; planet.tile_count()];
    for tile in downstream_first.iter().rev().map(|&tile| tile as usize) {
        let (below, stream, is_dry) = (planet.downstream[tile], streams[tile], planet.water[tile] == Water::None);
        let gathered = planet.discharge[tile] + own_flow[tile];
        let flow = if below == NO_TILE && !is_dry && stream.exit as usize != tile {
            0.0
        } else if stream.flow > 0.0 && (stream.exit == below || stream.exit == NO_TILE || below == NO_TILE) {
            at_least(stream.flow, strayed[tile])
        } else if is_dry || planet.water[below as usize] == Water::Lake {
            gathered
        } else {
            // No stream leaves this lake on the mesh, so it evaporates all but a trickle.
            at_most(TRICKLE * gathered, least)
        };
        if let Some(strayed_below) = strayed.get(below as usize).filter(|_| is_dry) {
            let leaves = stream.flow > 0.0 && (stream.exit != below || streams[below as usize].flow == 0.0);
            strayed[below as usize] = at_least(*strayed_below, if leaves { flow } else { strayed[tile] });
        }
        // Once a river has started, it runs on until it has all but dried up.
        let starts = flow > least && flow > FEWEST_TILES * own_flow[tile];
        planet.river[tile] = is_dry && (starts || planet.river[tile] && flow > TRICKLE * least);
        planet.discharge[tile] = flow * planet.area_against_earth();
        if planet.water.get(below as usize).is_some_and(|&water| water != Water::Ocean) {
            planet.discharge[below as usize] += flow;
            planet.river[below as usize] |= planet.river[tile];
        }
    }
}
