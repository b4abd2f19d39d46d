//! A region's villages, and the tracks that lead to them.
//!
//! The globe is cut into squares of several sizes, and each has one spot where a village may stand. Its id and name are the
//! square's, so any sheet that shows the spot has the same village. A sheet takes the sizes that its hexes have room for.

use std::collections::BTreeSet;

use glam::Vec2;

use super::{Sheet, appeal};
use crate::base::math::cube;
use crate::base::math::random::unit;
use crate::base::math::square::Square;
use crate::places::peoples::{Router, fertility};
use crate::places::{Place, PlaceKind};
use crate::planet::Water;

/// Squares of these levels are from about 160 km to 10 km wide.
const LEVELS: std::ops::RangeInclusive<u32> = 6..=10;
/// The smallest squares are at least so many hexes wide, and no two settlements are nearer than the second.
const HEXES: (f32, f32) = (3.2, 2.4);
const MOST_SQUARES: usize = 900;
/// A track is at most about so many hexes long.
const LONGEST_TRACK: f32 = 9.0;

impl Sheet<'_> {
    pub(super) fn villages(&mut self, others: &[Place]) -> Vec<Place> {
        let (planet, mut villages) = (self.planet, Vec::<Place>::new());
        for level in LEVELS {
            let (width, side) = (1.6 / (1 << level) as f32, 1usize << level);
            let squares: BTreeSet<usize> =
                planet.grid.tiles().map(|tile| cube::texel(planet.place(tile), side)).collect();
            if width < HEXES.0 * planet.true_spacing() || squares.len() > MOST_SQUARES {
                break;
            }
            for square in squares.into_iter().map(|id| Square::numbered(level, id)) {
                let is_clear = |village: &Place| {
                    let mut settlements = others.iter().chain(&villages).filter(|other| other.kind.is_settlement());
                    settlements
                        .all(|other| other.at.distance(village.at) > (HEXES.1 * planet.true_spacing()).max(0.4 * width))
                };
                let village = self.village(square, width).filter(is_clear);
                villages.extend(village);
            }
        }
        villages
    }

    fn village(&mut self, square: Square, width: f32) -> Option<Place> {
        let (planet, places) = (self.planet, self.places);
        // The squares of all levels are numbered as one.
        let key = (2 << (2 * square.level)) + square.id() as u32;
        let luck = |purpose: u32| unit(places.land.bits(key, purpose));
        let start = self.tile_at(square.point(0.2 + 0.6 * Vec2::new(luck(7), luck(8))))?;
        let tile = self.best_near(start, 0.3 * width, |tile, off| appeal(planet, tile) - 0.5 * off);
        let chance = 1.3 * planet.people as f32 * fertility(planet, tile).sqrt() * appeal(planet, tile).min(1.3);
        if luck(9) >= chance || places.is_wild[self.points[tile]] || planet.biome[tile] == crate::planet::Biome::Island
        {
            return None;
        }
        let mut village = Place {
            population: Some(10 * ((4 << (10 - square.level)) as f32 * (1.5 + 2.5 * luck(10))) as u32),
            port: planet.grid.neighbors(tile).any(|next| planet.water[next] == Water::Ocean),
            realm: places.realm_at(planet.place(tile)).map(|realm| places.all[realm].id.clone()),
            reach: 0.2 * width,
            ..Place::new(PlaceKind::Village, key, planet.place(tile), 6)
        };
        places.namer.name(&places.land, &mut village);
        Some(village)
    }

    /// Each village is joined to the nearest road, town or village that has been joined already.
    pub(super) fn tracks(&self, others: &[Place], villages: &[Place], router: &mut Router) -> Vec<Place> {
        for tile in others.iter().filter(|place| place.kind.is_settlement()).filter_map(|town| self.tile_at(town.at)) {
            router.is_paved[tile] = true;
        }
        let track = |village: &Place| {
            let tile = self.tile_at(village.at).filter(|&tile| !router.is_paved[tile])?;
            let tiles = router.join_road(self.planet, tile, LONGEST_TRACK);
            let path: Vec<_> = tiles.into_iter().map(|tile| self.planet.place(tile)).collect();
            (path.len() > 1).then(|| self.places.land.line(PlaceKind::Road, village.key, path, 6))
        };
        villages.iter().filter(|village| !village.hidden).filter_map(track).collect()
    }
}
