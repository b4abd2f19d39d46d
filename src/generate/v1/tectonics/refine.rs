//! Carrying the plates from their coarse grid onto the tiles.
//!
//! A tile deep inside a plate takes the plate of its nearest cell. At an edge the three cells around it vote, swayed by
//! noise, which makes the edge wander at the tiles' own scale. Scraps that this cuts off go to their neighbours. A tile
//! that then touches another plate takes the kind of boundary of the nearest margin.

use std::cmp::Ordering;

use super::Tectonics;
use super::fill::give_away_orphans;
use crate::base::math::noise::Noise;
use crate::base::math::random::Stream;
use crate::grid::Grid;
use crate::planet::Boundary;

impl Tectonics {
    /// Each tile's plate, and what kind of boundary it lies on.
    pub(super) fn refine(&self, tiles: &Grid, seed: &str) -> (Vec<u8>, Vec<Boundary>) {
        let mut nearest_margin: Vec<Option<usize>> = vec![None; self.grid.tile_count()];
        self.margins.iter().enumerate().for_each(|(index, margin)| nearest_margin[margin.cell] = Some(index));

        let noise = Noise::new(&mut Stream::new(seed, "plate edges"));
        let (mut cell, surely_inside) = (0, 0.5 * self.grid.spacing() * self.grid.spacing());
        let mut plate: Vec<u8> = Vec::with_capacity(tiles.tile_count());
        for &at in tiles.centers() {
            // All around an inner cell is its own plate, so most tiles need no search.
            if nearest_margin[cell].is_some() || at.distance_squared(self.grid.center(cell)) > surely_inside {
                cell = self.grid.nearest_from(cell, at);
            }
            if nearest_margin[cell].is_none() {
                plate.push(self.plate[cell]);
                continue;
            }
            // The three cells around a point vote, with a little noise, so that no coarse hexagon shows.
            let blend = self.grid.blend(cell, at);
            let sway = 0.45 * noise.at(at * 24.0);
            let votes = |candidate: u8| {
                let share = blend.of(|voter| f32::from(self.plate[voter] == candidate));
                let favor = match candidate.cmp(&self.plate[cell]) {
                    Ordering::Greater => sway,
                    Ordering::Less => -sway,
                    Ordering::Equal => 0.0,
                };
                share * (1.0 + favor)
            };
            let candidates = blend.tiles.map(|voter| self.plate[voter as usize]);
            plate.push(candidates.into_iter().max_by(|&a, &b| votes(a).total_cmp(&votes(b))).unwrap_or(0));
        }
        give_away_orphans(tiles, &mut plate);

        let mut boundary = vec![Boundary::None; tiles.tile_count()];
        for tile in tiles.tiles().filter(|&tile| tiles.neighbors(tile).any(|other| plate[other] != plate[tile])) {
            let at = tiles.center(tile);
            let distance = |index: &usize| self.grid.center(self.margins[*index].cell).distance_squared(at).to_bits();
            // Only tiles much larger than the cells lie far from every margin.
            let index = nearest_margin[self.grid.nearest(at)].or_else(|| (0..self.margins.len()).min_by_key(distance));
            boundary[tile] = index.map_or(Boundary::Transform, |index| self.margins[index].boundary);
        }
        (plate, boundary)
    }
}
