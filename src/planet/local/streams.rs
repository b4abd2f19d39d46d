//! A local map's water: the planet's river, carved across it, and the streams that its own rain feeds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec3;

use crate::grid::{NO_TILE, trail};
use crate::math::sort_key;
use crate::planet::water::SECONDS_A_YEAR;
use crate::planet::{Planet, Water, WaterBudget};

/// The least that water falls from one cell to the next, in metres.
const LEAST_FALL_M: f32 = 0.02;
/// A stream shows once it drains this share of the map, where so many mm a year run off.
const STREAM_CATCHMENT: f32 = 0.045;
const STREAM_RUNOFF_MM: f32 = 80.0;

impl Planet {
    /// Fills in drainage, discharge and rivers. Water that reaches the rim leaves the map.
    pub(super) fn add_streams(&mut self, planet: &Planet, tile: usize) {
        let count = self.tile_count();
        (self.downstream, self.discharge, self.river) = (vec![NO_TILE; count], vec![0.0; count], vec![false; count]);
        self.carve_rivers(planet, tile);

        // A priority flood from the water, the rivers and the rim, which fills every hollow.
        let mut reached: Vec<bool> = self
            .grid
            .tiles()
            .map(|cell| self.water[cell] != Water::None || self.river[cell] || self.grid.is_rim(cell))
            .collect();
        let entry = |map: &Self, cell: usize| Reverse((u64::from(sort_key(map.surface(cell))), cell as u32));
        let (mut front, mut lowest_first) = (BinaryHeap::new(), Vec::new());
        self.grid.tiles().filter(|&cell| reached[cell]).for_each(|cell| front.push(entry(self, cell)));
        while let Some(Reverse((_, cell))) = front.pop() {
            lowest_first.push(cell as usize);
            for next in self.grid.neighbors(cell as usize) {
                if !std::mem::replace(&mut reached[next], true) {
                    self.elevation[next] = self.elevation[next].max(self.surface(cell as usize) + LEAST_FALL_M);
                    self.downstream[next] = cell;
                    front.push(entry(self, next));
                }
            }
        }

        let runoff = WaterBudget::new(planet.temperature[tile], planet.precipitation[tile]).runoff;
        let mut catchment = vec![0.0; count];
        for cell in lowest_first.into_iter().rev().filter(|&cell| self.water[cell] == Water::None) {
            catchment[cell] += 1.0 / count as f32;
            self.river[cell] |= runoff > STREAM_RUNOFF_MM && catchment[cell] > STREAM_CATCHMENT;
            let km2 = f64::from(catchment[cell]) * self.area_km2(cell) * count as f64;
            self.discharge[cell] += (km2 * f64::from(runoff) * 1000.0 / SECONDS_A_YEAR) as f32;
            if self.downstream[cell] != NO_TILE {
                catchment[self.downstream[cell] as usize] += catchment[cell];
            }
        }
    }

    /// The cell at the rim that lies most nearly toward a place on the planet.
    fn rim_toward(&self, place: Vec3) -> usize {
        let way = self.chart().on_grid(place).truncate();
        let aim = |&cell: &usize| sort_key(self.grid.center(cell).truncate().normalize_or_zero().dot(way));
        self.grid.tiles().filter(|&cell| self.grid.is_rim(cell)).max_by_key(aim).unwrap_or(0)
    }

    /// Leads each river that enters the tile, or else its own spring, along the valleys to where it leaves.
    fn carve_rivers(&mut self, planet: &Planet, tile: usize) {
        let feeds = |&other: &usize| {
            planet.downstream[other] as usize == tile
                && (planet.river[other] || planet.water[other] == Water::Lake && planet.river[tile])
        };
        let mut sources: Vec<(usize, f32)> = planet
            .grid
            .neighbors(tile)
            .filter(feeds)
            .map(|other| (self.rim_toward(planet.grid.center(other)), planet.discharge[other]))
            .collect();
        let middle = self.grid.tile_at(Vec3::Z);
        if sources.is_empty() && planet.river[tile] {
            sources.push((middle, 0.5 * planet.discharge[tile]));
        }
        let exit = if planet.river[tile] {
            self.rim_toward(planet.grid.center(planet.downstream[tile] as usize))
        } else {
            middle
        };
        let (low, high) = self
            .elevation
            .iter()
            .fold((f32::MAX, f32::MIN), |(low, high), &height| (low.min(height.max(0.0)), high.max(height)));
        let toll = |_: usize, cell: usize| {
            let height = ((self.surface(cell) - low) / (high - low + 1.0)).max(0.0);
            // Rivers keep to low ground, and away from the rim.
            f64::from(
                0.03 + height * height
                    + 4.0 * self.grid.center(cell).distance(Vec3::Z)
                    + f32::from(self.grid.is_rim(cell)),
            )
        };
        let toward_exit = self.grid.search(exit, None, &toll).back;
        let depth = 0.07 * (high - low).max(0.0);
        for (source, discharge) in sources {
            let mut course = trail(&toward_exit, source);
            course.truncate(
                course.iter().position(|&cell| self.water[cell] == Water::Ocean).map_or(usize::MAX, |mouth| mouth + 1),
            );
            self.carve(&course, depth);
            course.iter().filter(|&&cell| self.river[cell]).for_each(|&cell| self.discharge[cell] += discharge);
        }
    }

    /// Cuts a course so that it only falls, but never below the water or the river that it runs into.
    fn carve(&mut self, course: &[usize], depth: f32) {
        let is_fixed = |map: &Self, cell: usize| map.water[cell] != Water::None || map.river[cell];
        let mut bed = f32::MAX;
        for &cell in course {
            bed = bed.min(
                self.surface(cell) - if is_fixed(self, cell) { 0.0 } else { depth.min(0.5 * self.surface(cell).abs()) },
            );
            if !is_fixed(self, cell) {
                self.elevation[cell] = bed;
            }
        }
        let mut below: Option<usize> = None;
        for &cell in course.iter().rev() {
            if !is_fixed(self, cell) {
                let floor = below.map_or(f32::MIN, |next| self.surface(next) + LEAST_FALL_M);
                self.elevation[cell] = self.elevation[cell].max(floor);
                (self.river[cell], self.downstream[cell]) = (true, below.map_or(NO_TILE, |next| next as u32));
            }
            below = Some(cell);
        }
        // The banks slump halfway down to it.
        for &cell in course.iter().filter(|&&cell| self.river[cell]) {
            for bank in self.grid.neighbors(cell) {
                if !is_fixed(self, bank) {
                    self.elevation[bank] = self.elevation[bank].midpoint(self.elevation[cell]);
                }
            }
        }
    }
}
