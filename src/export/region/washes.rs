//! Dry washes: the beds that a desert's rare rains run in. They carry no river, but a traveller steers by them.

use crate::planet::{Planet, Vegetation, Water};

pub const WASH: &str = "dry wash";
/// A valley has a bed once it drains so many hexes.
const LEAST_HEXES: u32 = 7;

/// For each tile: whether a wash leaves it. One that has started runs on to a river, a lake or the sheet's edge.
pub fn washes(planet: &Planet) -> Vec<bool> {
    let below = |tile: usize| Some(planet.downstream[tile] as usize).filter(|&next| next < planet.tile_count());
    let (mut drained, mut inflows) = (vec![1; planet.tile_count()], vec![0u8; planet.tile_count()]);
    planet.grid.tiles().filter_map(below).for_each(|next| inflows[next] += 1);
    let mut is_wash = vec![false; planet.tile_count()];
    let mut ready: Vec<usize> = planet.grid.tiles().filter(|&tile| inflows[tile] == 0).collect();
    while let Some(tile) = ready.pop() {
        let is_desert = planet.vegetation[tile] == Vegetation::Desert;
        let is_dry = planet.water[tile] == Water::None && !planet.river[tile];
        is_wash[tile] = is_dry && (is_wash[tile] || is_desert && drained[tile] >= LEAST_HEXES);
        if let Some(next) = below(tile) {
            (drained[next], is_wash[next]) = (drained[next] + drained[tile], is_wash[next] || is_wash[tile]);
            inflows[next] -= 1;
            ready.extend((inflows[next] == 0).then_some(next));
        }
    }
    is_wash
}
