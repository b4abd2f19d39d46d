//! A world's whole past, solved once: one supercontinent, cut into rigid pieces, and how each of them turns.
//!
//! ```text
//! supercontinent → blocks → rifts → terranes → pieces → drift → seas
//!        └→ country                                └→ ring → outer ocean → hotspots
//! ```
//!
//! Shapes are drawn on "the map", which is the globe as it would be if nothing had ever moved. Times are millions of years
//! (Myr) from now. Each step has its own random stream, and makes its choices on a supercontinent of one fixed size, so a
//! change of `land` reshuffles nothing.

mod blocks;
mod character;
mod country;
mod drift;
mod fields;
mod hotspots;
mod layout;
mod outer_ocean;
mod pieces;
mod rifts;
mod ring;
mod scraps;
mod seas;
mod supercontinent;
mod terranes;
mod track;

use glam::{Mat3, Vec3};

pub use country::Country;
pub use fields::{Nodes, field, km_inside, mesh, read};
pub use hotspots::{Carrier, LIFE_MYR};
pub use layout::Layout;
pub use terranes::Journey;

use super::sphere::{RADIUS_KM, rotation_between};
use crate::recipe::Settings;
use blocks::Blocks;
use character::Character;
use country::CountryMap;
use drift::Drift;
use hotspots::Volcano;
use outer_ocean::OceanPlate;
use pieces::Piece;
use rifts::Rifts;
use ring::MapRing;
use seas::Sea;
use supercontinent::Supercontinent;

/// Two pieces that move more slowly than this past each other are one plate.
const LOCKED_KM_A_MYR: f32 = 0.8;
/// Jostling continents are chaotic, so their paths are always found with this much land, and then scaled.
const USUAL_LAND: f32 = 0.3;
const FEWEST_OCEAN_PLATES: usize = 2;

/// The settings that a history depends on.
#[derive(Clone, PartialEq)]
pub struct Premise {
    pub seed: String,
    pub land: f32,
    pub continents: usize,
    pub plates: usize,
}

impl Premise {
    pub fn of(settings: &Settings) -> Self {
        let Settings { seed, land, continents, plates, .. } = settings;
        Self { seed: seed.clone(), land: *land as f32, continents: *continents as usize, plates: *plates as usize }
    }
}

/// The share of the globe that is continental crust. Some of it is shelf, and more where there are more coasts.
fn crust_share(land: f32, continents: usize) -> f32 {
    const ISLANDS: f32 = 0.01;
    let shelves = (0.06 + 0.036 * (continents as f32).sqrt()) * land.sqrt() * (1.0 - land);
    (land + shelves - ISLANDS).clamp(0.03, 0.96)
}

pub struct History {
    pub premise: Premise,
    /// On the map: km inside the edge of the supercontinent's crust, and inside its trench.
    pub coast: Vec<f32>,
    pub trench: Vec<f32>,
    pub country: CountryMap,
    pub pieces: Vec<Piece>,
    ring: MapRing,
    drift: Drift,
    seas: Vec<Vec<Sea>>,
    pub ocean_plates: Vec<OceanPlate>,
    pub volcanoes: Vec<Volcano>,
}

impl History {
    pub fn new(premise: Premise) -> Self {
        const EARLIER_MYR: f32 = -130.0;
        let seed = &premise.seed.clone();
        let character = Character::new(seed);
        let usual = Supercontinent::new(seed, &character, crust_share(USUAL_LAND, premise.continents));
        let blocks = Blocks::new(seed, &usual, premise.continents);
        let rifts = Rifts::new(seed, &blocks, &character, premise.continents);
        let terranes = terranes::plan(seed, &usual, &blocks, &rifts, &character, premise.plates);
        let usual_pieces = pieces::cut(&usual, &blocks, &rifts, &terranes);
        let room = ((0.95 - premise.land) / (0.95 - USUAL_LAND)).clamp(0.3, 1.35);
        let drift = Drift::new(seed, &usual, &blocks, &rifts, &usual_pieces, room);
        let (land, pieces) = if premise.land == USUAL_LAND {
            (usual, usual_pieces)
        } else {
            let land = Supercontinent::new(seed, &character, crust_share(premise.land, premise.continents));
            let pieces = pieces::cut(&land, &blocks, &rifts, &terranes);
            (land, pieces)
        };
        let mut history = Self {
            country: CountryMap::new(seed, &land, &character),
            ring: MapRing::new(&land.trench, &pieces),
            seas: seas::follow(&pieces, &drift),
            ocean_plates: Vec::new(),
            volcanoes: Vec::new(),
            coast: land.coast,
            trench: land.trench,
            premise,
            pieces,
            drift,
        };
        let leaders = leaders(&history.spins(0.0));
        let continental = leaders.iter().enumerate().filter(|(piece, leader)| piece == *leader).count();
        let count = history.premise.plates.saturating_sub(continental).max(FEWEST_OCEAN_PLATES);
        let layouts = [history.layout(0.0), history.layout(EARLIER_MYR)];
        history.ocean_plates = outer_ocean::plates(seed, count, &history.ring, layouts.each_ref(), EARLIER_MYR);
        history.volcanoes =
            hotspots::volcanoes(seed, character.hotspots, &history.ocean_plates, |time| history.layout(time));
        history
    }

    pub fn layout(&self, time: f32) -> Layout<'_> {
        Layout::new(&self.pieces, &self.ring, self.poses(time))
    }

    /// Each piece's rotation from the map to the globe.
    pub fn poses(&self, time: f32) -> Vec<Mat3> {
        self.pieces.iter().map(|piece| self.drift.pose(piece, time)).collect()
    }

    /// How each piece is turning.
    pub fn spins(&self, time: f32) -> Vec<Vec3> {
        let spin =
            |piece: &Piece| rotation_between(&self.drift.pose(piece, time - 1.0), &self.drift.pose(piece, time + 1.0));
        self.pieces.iter().map(|piece| spin(piece) * 0.5).collect()
    }

    /// The sea between two different pieces.
    pub fn sea(&self, one: usize, other: usize) -> &Sea {
        &self.seas[one.max(other)][one.min(other)]
    }
}

/// For each piece, the first piece of its plate.
pub fn leaders(spins: &[Vec3]) -> Vec<usize> {
    let mut leaders: Vec<usize> = Vec::new();
    for (piece, spin) in spins.iter().enumerate() {
        let is_locked = |&other: &usize| spin.distance(spins[other]) * RADIUS_KM < LOCKED_KM_A_MYR;
        leaders.push((0..piece).find(is_locked).map_or(piece, |other| leaders[other]));
    }
    leaders
}
