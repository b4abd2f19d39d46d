//! Choosing which plates carry continents.
//!
//! Plates are picked greedily, one a turn. The first turns each found a continent, and later ones add to any. A plate
//! scores for joining its own continent and for lying in livable latitudes, and loses for touching another continent or
//! for being more than its share. Picking stops when the next plate would overshoot the land that was asked for.

use super::Tectonics;
use crate::base::math::random::Stream;
use crate::base::math::{bell, smoothstep};
use crate::recipe::Settings;

/// Continental crust covers more than the land does: its edges are drowned as shelves.
const CRUST_PER_LAND: f32 = 1.15;

impl Tectonics {
    /// Gathers plates into continents of unequal size, kept apart while there is room, until they cover `land`.
    pub(super) fn choose_crust(&mut self, settings: &Settings, stream: &mut Stream) {
        let count = self.plates.len();
        let mut area = vec![0.0; count];
        for (&plate, cell_area) in self.plate.iter().zip(self.grid.areas()) {
            area[plate as usize] += cell_area / (4.0 * std::f32::consts::PI);
        }
        let mut border = vec![vec![0.0f32; count]; count];
        self.margins.iter().for_each(|margin| border[margin.plate][margin.facing] += 1.0);

        let wanted = settings.land as f32 * CRUST_PER_LAND;
        let continents = settings.continents as usize;
        let whim: Vec<f32> = (0..count).map(|_| stream.unit()).collect();
        let mut continent_of: Vec<Option<usize>> = vec![None; count];
        let mut covered = 0.0;
        for turn in 0..count {
            // The first continent takes an early second plate, so that even a crowded planet has a collision.
            let founding = (turn <= continents && turn != 1).then(|| turn.saturating_sub(1));
            let fit = |plate: usize, continent: usize| {
                let touching = |own: bool| -> f32 {
                    let counts =
                        |other: &usize| continent_of[*other].is_some_and(|theirs| (theirs == continent) == own);
                    (0..count).filter(counts).map(|other| border[plate][other]).sum()
                };
                let too_big = (area[plate] * continents as f32 / wanted.max(0.01) - 1.0).max(0.0);
                let joined = if touching(true) > 0.0 { 4.0 + touching(true).min(20.0) * 0.06 } else { 0.0 };
                // Middle latitudes are the most varied. A polar continent is all ice, and a subtropical one desert.
                let from_equator = self.plates[plate].heart.y.abs();
                let livable = 0.95 * bell(from_equator - 0.76, 0.16) + 0.45 * bell(from_equator, 0.13)
                    - smoothstep(0.88, 0.98, from_equator);
                whim[plate] + joined + livable - touching(false).sqrt() - too_big
            };
            let candidates = founding.map_or(0..continents.min(turn), |continent| continent..continent + 1);
            let free = (0..count).filter(|&plate| continent_of[plate].is_none());
            let choices = free.flat_map(|plate| candidates.clone().map(move |continent| (plate, continent)));
            let best = choices.map(|(p, c)| (fit(p, c), p, c)).max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, plate, continent)) = best else { break };
            if wanted == 0.0 || (turn > 0 && covered + area[plate] * 0.5 > wanted) {
                break;
            }
            continent_of[plate] = Some(continent);
            covered += area[plate];
        }

        for (plate, continent) in self.plates.iter_mut().zip(continent_of) {
            let (low, high) = if continent.is_some() { (100.0, 500.0) } else { (-5000.0, -4300.0) };
            plate.base_elevation = stream.between(low, high);
        }
    }
}
