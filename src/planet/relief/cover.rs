//! Stone, snow and lakes on a terrain without plates: on the highest ground, and in random patches.

use crate::math::random::Stream;
use crate::math::{EARTH_RADIUS_KM, level_with_share_above};
use crate::planet::{Ground, Planet, Water};

/// How far a lake's bed is carved below its lowest shore, in metres.
const LAKE_DEPTH_M: f32 = 120.0;
/// A patch stops spreading at this many times the least size, or it would ring a continent along a contour.
const LARGEST_PATCH: f32 = 8.0;
/// Random points tried for each patch, before giving up on finding land.
const TRIES: usize = 200;

impl Planet {
    /// Returns each tile's ground where it is dry, and carves the lakes into the heights.
    pub(in crate::planet) fn cover(&mut self) -> Vec<Ground> {
        let level = |share: f64| level_with_share_above(&self.elevation, self.grid.areas(), share as f32);
        let (stone, snow) = (level(self.settings.stone), level(self.settings.snow));
        let by_height = |&height: &f32| {
            if height > snow {
                Ground::Snow
            } else if height > stone {
                Ground::Stone
            } else {
                Ground::Earth
            }
        };
        let mut ground: Vec<Ground> = self.elevation.iter().map(by_height).collect();

        let stream = &mut Stream::new(&self.settings.seed, "patches");
        let least = self.settings.patch_size as f32 / (EARTH_RADIUS_KM * EARTH_RADIUS_KM);
        let mut taken = vec![false; self.tile_count()];
        for _ in 0..self.settings.patches {
            let kind = [Ground::Snow, Ground::Stone, Ground::Water][stream.below(3)];
            let mut points = (0..TRIES).map(|_| self.grid.tile_at(stream.direction()));
            let Some(start) = points.find(|&tile| self.is_inland(tile) && !taken[tile]) else { continue };
            let (tiles, area) = self.level_patch(start, LARGEST_PATCH * least, &mut taken);
            if area < least {
                continue;
            }
            let shores = tiles.iter().flat_map(|&tile| self.grid.neighbors(tile));
            let bed = shores.fold(f32::MAX, |lowest, tile| lowest.min(self.elevation[tile])) - LAKE_DEPTH_M;
            let middle = self.elevation[start];
            for tile in tiles {
                match kind {
                    Ground::Water => self.elevation[tile] = bed - (self.elevation[tile] - middle).abs(),
                    _ => ground[tile] = kind,
                }
            }
        }
        ground
    }

    fn is_inland(&self, tile: usize) -> bool {
        self.grid.neighbors(tile).chain([tile]).all(|near| self.water[near] != Water::Ocean)
    }

    /// Flood-fills the inland tiles whose heights are within `eps` of the first one's. Returns them and their area.
    fn level_patch(&self, start: usize, most: f32, taken: &mut [bool]) -> (Vec<usize>, f32) {
        let (mut tiles, mut area, mut done) = (vec![start], self.grid.areas()[start], 0);
        taken[start] = true;
        while let Some(&tile) = tiles.get(done).filter(|_| area < most) {
            for next in self.grid.neighbors(tile) {
                let level = (self.elevation[next] - self.elevation[start]).abs() <= self.settings.eps as f32;
                if level && self.is_inland(next) && !std::mem::replace(&mut taken[next], true) {
                    tiles.push(next);
                    area += self.grid.areas()[next];
                }
            }
            done += 1;
        }
        (tiles, area)
    }
}
