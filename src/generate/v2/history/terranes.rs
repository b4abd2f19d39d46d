//! Terranes: slices of a continent's margin that have a journey of their own.
//!
//! A terrane is cut where it belongs beside its continent, and is moved away from there for a part of history. So a
//! collision is a rift run backward, and needs nothing to be simulated.

use glam::Vec3;

use super::blocks::Blocks;
use super::character::Character;
use super::fields::{mesh, read};
use super::rifts::Rifts;
use super::supercontinent::Supercontinent;
use crate::base::math::random::Stream;
use crate::generate::v2::curves::ease;

/// The most that may lie apart from the supercontinent at the start, as a share of the crust.
const MOST_APART: f32 = 0.17;
/// About how many radians offshore the focus of a terrane on the rim lies.
const OFFING: (f32, f32) = (0.3, 0.6);
const STRANDED_SHARE: (f32, f32) = (0.008, 0.014);
/// A sea must have been opening this long, in millions of years, before a terrane can set out across it.
const SEA_OPENS_MYR: f32 = 50.0;

#[derive(Clone, Copy)]
pub enum Journey {
    /// Comes in from the outer ocean and collides.
    Arrives(Collision),
    /// Leaves with a neighbouring continent, rifts from it at `leaves`, crosses back and collides, as India did.
    Crosses { neighbor: usize, leaves: f32, collision: Collision },
    /// Leaves with a neighbouring continent, but is left behind at `leaves`, as Madagascar was.
    Strands { neighbor: usize, leaves: f32 },
    /// Has only just begun to leave, behind a rift valley, as East Africa has.
    Departs { starts: f32 },
}

/// When a collision happens, and the kind of range that it builds.
#[derive(Clone, Copy)]
pub struct Collision {
    pub time: f32,
    pub height_m: f32,
    pub width_km: f32,
    /// How level its top is: near 1 for a plateau, 0 for ridges throughout.
    pub flatness: f32,
    /// How high the ranges behind it are, as a share of its own height.
    pub hinterland: f32,
}

pub struct Terrane {
    pub continent: usize,
    /// It is the part of its continent that lies nearest this point, on the supercontinent of the reference size.
    pub focus: Vec3,
    /// Of its continent.
    pub share: f32,
    pub journey: Journey,
}

impl Journey {
    pub fn collision(&self) -> Option<&Collision> {
        match self {
            Self::Arrives(collision) | Self::Crosses { collision, .. } => Some(collision),
            Self::Strands { .. } | Self::Departs { .. } => None,
        }
    }
}

impl Collision {
    fn new(stream: &mut Stream, time: f32) -> Self {
        // Like Tibet, the Alps, the Zagros, and the ranges of central Asia.
        let kinds = [
            (4700.0, 1150.0, 0.7, 0.45),
            (4400.0, 330.0, 0.0, 0.15),
            (3400.0, 750.0, 0.1, 0.3),
            (4300.0, 450.0, 0.1, 0.75),
        ];
        let (height_m, width_km, flatness, hinterland) = kinds[stream.below(kinds.len())];
        let (higher, wider) = (stream.between(0.85, 1.15), stream.between(0.8, 1.2));
        Self { time, height_m: height_m * higher, width_km: width_km * wider, flatness, hinterland }
    }
}

struct Planner<'a> {
    land: &'a Supercontinent,
    blocks: &'a Blocks,
    rifts: &'a Rifts,
    stream: Stream,
    /// The block that each terrane is cut around.
    used: Vec<usize>,
    terranes: Vec<Terrane>,
}

/// Chooses the terranes. More `plates` make more of them.
pub fn plan(
    seed: &str,
    land: &Supercontinent,
    blocks: &Blocks,
    rifts: &Rifts,
    character: &Character,
    plates: usize,
) -> Vec<Terrane> {
    let stream = Stream::new(seed, "terranes");
    let mut planner = Planner { land, blocks, rifts, stream, used: Vec::new(), terranes: Vec::new() };
    let continents = rifts.continents.len();
    let spare = plates.saturating_sub(continents);
    // A lone continent has no other source of inland ranges.
    let collisions = character.collisions + usize::from(continents == 1) + (continents / 10) + (spare / 16).min(3);
    for index in 0..collisions {
        // The first is under way today. Later ones may be worn down, or still to come.
        let time =
            if index == 0 { planner.stream.between(-55.0, -22.0) } else { planner.stream.between(-110.0, -15.0) };
        let collision = Collision::new(&mut planner.stream, time);
        let would_cross = planner.stream.unit() < 0.6;
        if !(would_cross && planner.add_crossing(collision)) {
            planner.add_arrival(collision, MOST_APART / collisions.max(2) as f32);
        }
    }
    for _ in 0..1 + (spare / 20).min(3) {
        planner.add_departure();
    }
    for _ in 0..(1 + spare / 6).min(5) {
        planner.add_stranding();
    }
    planner.terranes
}

impl Planner<'_> {
    fn area_of(&self, continent: usize) -> f32 {
        self.blocks.area_of(&self.rifts.continents[continent])
    }

    /// The block that scores best, with a liking for large continents and for ground far from other terranes.
    fn best_block(&mut self, score: impl Fn(&Self, usize) -> Option<f32>) -> Option<usize> {
        let mut best = (f32::MIN, None);
        for (block, &place) in self.blocks.seeds.iter().enumerate() {
            let luck = self.stream.unit();
            let Some(own) = score(self, block) else { continue };
            let crowding: f32 =
                self.used.iter().map(|&other| ease(0.65, 1.0, self.blocks.seeds[other].dot(place))).sum();
            let total = own + luck + 2.0 * self.area_of(self.rifts.continent_of[block]) - 3.0 * crowding;
            if total > best.0 && !self.used.contains(&block) {
                best = (total, Some(block));
            }
        }
        self.used.extend(best.1);
        best.1
    }

    /// Adds a terrane on the supercontinent's rim, well clear of other continents.
    fn add_on_rim(&mut self, share: f32, largest: f32, journey: Journey) {
        let score = |planner: &Self, block: usize| {
            let (seeds, continent_of) = (&planner.blocks.seeds, &planner.rifts.continent_of);
            let foreign = (0..seeds.len()).filter(|&other| continent_of[other] != continent_of[block]);
            let hemmed_in: f32 = foreign.map(|other| ease(0.8, 1.0, seeds[other].dot(seeds[block]))).sum();
            Some(-8.0 * read(&planner.land.reference, seeds[block]) - hemmed_in)
        };
        let Some(block) = self.best_block(score) else { return };
        let (continent, place) = (self.rifts.continent_of[block], self.blocks.seeds[block]);
        // The cut is a circle about the focus, so a focus on land or near it would curl its range into a ring.
        let offing = self.stream.between(OFFING.0, OFFING.1);
        let mut focus = -self.land.center;
        for (&point, &inside) in mesh().points.iter().zip(&self.land.reference) {
            if inside < -offing && point.dot(place) > focus.dot(place) {
                focus = point;
            }
        }
        let share = share.min(largest / self.area_of(continent));
        self.terranes.push(Terrane { continent, focus, share, journey });
    }

    fn add_arrival(&mut self, collision: Collision, largest: f32) {
        let share = self.stream.between(0.16, 0.32);
        self.add_on_rim(share, largest, Journey::Arrives(collision));
    }

    fn add_departure(&mut self) {
        let (share, starts) = (self.stream.between(0.12, 0.22), self.stream.between(-24.0, -16.0));
        self.add_on_rim(share, 0.05, Journey::Departs { starts });
    }

    /// The block of another continent with which one has its longest border, if they have parted by some time.
    fn facing(&self, block: usize, parted_by: f32) -> Option<usize> {
        let continent_of = &self.rifts.continent_of;
        let has_parted = |&other: &usize| self.rifts.parting(continent_of[block], continent_of[other]) < parted_by;
        let touching = (0..continent_of.len()).filter(|&other| self.blocks.border(block, other) > 2.0);
        touching.filter(has_parted).max_by_key(|&other| self.blocks.border(block, other) as u32)
    }

    /// Picks a stretch of rifted margin. Gives its continent, the neighbour across the rift, and a focus on that side.
    fn rifted_margin(&mut self, parted_by: f32, reach: f32) -> Option<(usize, usize, Vec3)> {
        let score = |planner: &Self, block: usize| {
            let inland = read(&planner.land.reference, planner.blocks.seeds[block]).min(0.3);
            planner.facing(block, parted_by).map(|other| 0.03 * planner.blocks.border(block, other) + 4.0 * inland)
        };
        let block = self.best_block(score)?;
        let other = self.facing(block, parted_by)?;
        let focus = self.blocks.seeds[block].lerp(self.blocks.seeds[other], reach).normalize();
        Some((self.rifts.continent_of[block], self.rifts.continent_of[other], focus))
    }

    /// False if no sea is old enough to cross by the time of the collision.
    fn add_crossing(&mut self, collision: Collision) -> bool {
        let margin = self.rifted_margin(collision.time - 2.0 * SEA_OPENS_MYR, 3.0);
        let Some((continent, neighbor, focus)) = margin else { return false };
        let opened = self.rifts.parting(continent, neighbor);
        let leaves = opened + (collision.time - opened) * self.stream.between(0.5, 0.62);
        let share = self.stream.between(0.17, 0.28).min(0.07 / self.area_of(continent));
        self.terranes.push(Terrane {
            continent,
            focus,
            share,
            journey: Journey::Crosses { neighbor, leaves, collision },
        });
        true
    }

    fn add_stranding(&mut self) {
        let Some((continent, neighbor, focus)) = self.rifted_margin(-110.0, 1.5) else { return };
        let leaves = self.rifts.parting(continent, neighbor) + self.stream.between(42.0, 60.0);
        let share = (self.stream.between(STRANDED_SHARE.0, STRANDED_SHARE.1) / self.area_of(continent)).min(0.12);
        self.terranes.push(Terrane { continent, focus, share, journey: Journey::Strands { neighbor, leaves } });
    }
}
