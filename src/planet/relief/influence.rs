//! How a plate boundary's effect spreads inland.

use crate::math::EARTH_RADIUS_KM;
use crate::planet::tectonics::{Margin, Tectonics};

/// A margin cell's centre lies about this far inside its plate.
const INSET_KM: f32 = 100.0;

impl Tectonics {
    /// A field that is `profile(km, margin)` at that distance from the nearest chosen margin, and zero beyond `reach_km`.
    ///
    /// The distance is negative on any other plate than the margin's own.
    pub(super) fn influence(
        &self,
        chosen: impl Fn(&Margin) -> bool,
        reach_km: f32,
        profile: impl Fn(f32, &Margin) -> f32,
    ) -> Vec<f32> {
        let grid = &self.grid;
        let reach = reach_km / EARTH_RADIUS_KM;
        let mut nearest: Vec<(f32, Option<&Margin>)> = vec![(reach * reach, None); grid.tile_count()];
        let mut queue = std::collections::VecDeque::new();
        for margin in self.margins.iter().filter(|margin| chosen(margin)) {
            nearest[margin.cell] = (0.0, Some(margin));
            queue.push_back(margin.cell);
        }
        // Passing on the source, not a summed distance, keeps the spread round on a hexagonal grid.
        while let Some(cell) = queue.pop_front() {
            let Some(margin) = nearest[cell].1 else { continue };
            for next in grid.neighbors(cell) {
                let squared = grid.center(next).distance_squared(grid.center(margin.cell));
                if squared < nearest[next].0 {
                    nearest[next] = (squared, Some(margin));
                    queue.push_back(next);
                }
            }
        }
        let value = |(&(squared, margin), &plate): (&(f32, Option<&Margin>), &u8)| {
            let km = squared.sqrt() * EARTH_RADIUS_KM;
            margin.map_or(0.0, |margin| {
                profile(if plate as usize == margin.plate { km + INSET_KM } else { INSET_KM - km }, margin)
            })
        };
        nearest.iter().zip(&self.plate).map(value).collect()
    }
}
