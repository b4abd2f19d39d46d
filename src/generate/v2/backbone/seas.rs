//! Which of the ground below sea level is ocean, and which is a landlocked sea.
//!
//! The backbone is too coarse to see a strait. So two bodies of water that only a point or two of land part are taken to be
//! joined. A body that is still small then is landlocked, and has a water balance like any lake.

use std::f32::consts::PI;

use super::{Backbone, grid};
use crate::generate::v2::mesh::Cover;

/// The share of the globe from which a sea is too large to dry up or to fill: half as large again as the Caspian.
const LARGEST_LANDLOCKED: f32 = 0.0012;
/// Landlocked seas count as land, so together they may not cover more than this share, or `land` would be missed.
const MOST_LANDLOCKED: f32 = 0.006;
/// On an imported map, a hollow that covers this many points was drawn as a sea, and keeps its coast.
const SMALLEST_DRAWN_SEA: usize = 12;

/// Takes whether each point lies below sea level. Gives whether it is ocean, and the share of the globe that is landlocked.
pub fn find(is_low: &[bool]) -> (Vec<bool>, f32) {
    let grid = grid();
    let is_near: Vec<bool> =
        grid.tiles().map(|tile| is_low[tile] || grid.neighbors(tile).any(|next| is_low[next])).collect();
    let bodies = grid.components(&is_near);
    let mut shares = vec![0.0; bodies.areas.len()];
    for tile in grid.tiles().filter(|&tile| is_low[tile]) {
        shares[bodies.of_tile[tile] as usize] += grid.areas()[tile] / (4.0 * PI);
    }
    let landlocked = |largest: f32| shares.iter().filter(|&&share| share < largest).sum::<f32>();
    let mut largest = LARGEST_LANDLOCKED;
    while landlocked(largest) > MOST_LANDLOCKED {
        largest *= 0.7;
    }
    let is_ocean = |tile: usize| is_low[tile] && shares[bodies.of_tile[tile] as usize] >= largest;
    (grid.tiles().map(is_ocean).collect(), landlocked(largest))
}

impl Backbone {
    /// So far `is_by_ocean` holds only the drawn seas, which are ocean whatever their size.
    pub(super) fn find_ocean(&mut self) {
        let grid = grid();
        let is_low: Vec<bool> = self.bedrock_m.iter().map(|&height| height <= 0.0).collect();
        let ((mut is_ocean, _), hollows) = (find(&is_low), grid.components(&is_low));
        grid.tiles().for_each(|tile| is_ocean[tile] |= is_low[tile] && self.is_by_ocean[tile]);
        for (tile, point) in self.mesh.points.iter_mut().enumerate() {
            let points = hollows.areas[hollows.of_tile[tile] as usize] as f32 / grid.areas()[tile];
            if is_ocean[tile] {
                (point.cover, point.surface_m) = (Cover::Ocean, 0.0);
            } else if is_low[tile] && self.is_imported && points > SMALLEST_DRAWN_SEA as f32 {
                (point.cover, point.surface_m) = (Cover::Lake, 0.0);
            }
            self.is_by_ocean[tile] |= is_ocean[tile] || point.neighbors().any(|next| is_ocean[next]);
        }
    }
}
