//! Stone, snow and lakes on a terrain without plates: on the highest ground, and in random patches.
//!
//! A patch starts at a random inland tile and spreads over neighbours of nearly the same height. If it grows large
//! enough it becomes snow, stone or the bed of a lake.

use super::is_inland;
use crate::base::math::random::Stream;
use crate::base::math::{EARTH_RADIUS_KM, level_with_share_above};
use crate::grid::Grid;
use crate::planet::{Ground, Water};
use crate::recipe::Settings;

/// How far a lake's bed is carved below its lowest shore, in metres.
const LAKE_DEPTH_M: f32 = 120.0;
/// A patch stops spreading at this many times the least size, or it would ring a continent along a contour.
const LARGEST_PATCH: f32 = 8.0;
/// Random points tried for each patch, before giving up on finding land.
const TRIES: usize = 200;

/// Returns each tile's ground where it is dry, and carves the lakes into the heights.
pub fn cover(settings: &Settings, grid: &Grid, elevation: &mut [f32], water: &[Water]) -> Vec<Ground> {
    let level = |share: f64| level_with_share_above(elevation, grid.areas(), share as f32);
    let (stone, snow) = (level(settings.stone), level(settings.snow));
    let by_height = |&height: &f32| match height {
        _ if height > snow => Ground::Snow,
        _ if height > stone => Ground::Stone,
        _ => Ground::Earth,
    };
    with_patches(elevation.iter().map(by_height).collect(), settings, grid, elevation, water)
}

/// As [`cover`], with earth wherever there is no patch.
pub fn patches(settings: &Settings, grid: &Grid, elevation: &mut [f32], water: &[Water]) -> Vec<Ground> {
    with_patches(vec![Ground::Earth; grid.tile_count()], settings, grid, elevation, water)
}

#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_patches"))]
fn with_patches(
    mut ground: Vec<Ground>,
    settings: &Settings,
    grid: &Grid,
    elevation: &mut [f32],
    water: &[Water],
) -> Vec<Ground> {
    let stream = &mut Stream::new(&settings.seed, "patches");
    let least = settings.patch_size as f32 / (EARTH_RADIUS_KM * EARTH_RADIUS_KM);
    let mut taken = vec![false; grid.tile_count()];
    for _ in 0..settings.patches {
        let kind = [Ground::Snow, Ground::Stone, Ground::Water][stream.below(3)];
        let mut points = (0..TRIES).map(|_| grid.tile_at(stream.direction()));
        let Some(start) = points.find(|&tile| is_inland(grid, water, tile) && !taken[tile]) else { continue };
        let middle = elevation[start];
        let joins =
            |tile: usize| (elevation[tile] - middle).abs() <= settings.eps as f32 && is_inland(grid, water, tile);
        let (tiles, area) = spread(grid, start, LARGEST_PATCH * least, joins, &mut taken);
        if area < least {
            continue;
        }
        let shores = tiles.iter().flat_map(|&tile| grid.neighbors(tile));
        let bed = shores.fold(f32::MAX, |lowest, tile| lowest.min(elevation[tile])) - LAKE_DEPTH_M;
        for tile in tiles {
            match kind {
                Ground::Water => elevation[tile] = bed - (elevation[tile] - middle).abs(),
                _ => ground[tile] = kind,
            }
        }
    }
    ground
}

/// Flood-fills from a tile, up to an area of about `most` steradians. Returns the tiles and their area.
fn spread(
    grid: &Grid,
    start: usize,
    most: f32,
    joins: impl Fn(usize) -> bool,
    taken: &mut [bool],
) -> (Vec<usize>, f32) {
    let (mut tiles, mut area, mut done) = (vec![start], grid.areas()[start], 0);
    taken[start] = true;
    while let Some(&tile) = tiles.get(done).filter(|_| area < most) {
        for next in grid.neighbors(tile) {
            if joins(next) && !std::mem::replace(&mut taken[next], true) {
                tiles.push(next);
                area += grid.areas()[next];
            }
        }
        done += 1;
    }
    (tiles, area)
}
