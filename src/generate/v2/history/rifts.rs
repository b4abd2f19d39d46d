//! Which blocks part from which, and when.
//!
//! Each continent is given a share of the crust. The supercontinent is halved, with some of the shares to each side, and
//! each side is halved again, later, until it holds one. To halve a set of blocks, two sides grow from its far ends
//! until they meet. Of several tries the best has the right areas and a cut of middling length, since the shortest cut
//! makes round continents.

use glam::Vec3;

use super::blocks::Blocks;
use super::character::Character;
use crate::base::math::random::Stream;
use crate::generate::v2::sphere::any_heading;

const FIRST_RIFT_MYR: (f32, f32) = (-232.0, -205.0);
/// Every rift has opened by then, so that its sides are far apart today.
const LAST_RIFT_MYR: f32 = -85.0;
const TRIES: usize = 10;
/// The best cut crosses this many steps between nodes if it halves the whole supercontinent.
const BEST_CUT: f32 = 112.0;

pub struct Rift {
    /// When it starts to open.
    pub time: f32,
    /// The blocks on each side.
    pub sides: [Vec<usize>; 2],
}

/// The break-up.
pub struct Rifts {
    /// Parents come before their children.
    pub rifts: Vec<Rift>,
    /// The blocks of each continent, largest first.
    pub continents: Vec<Vec<usize>>,
    /// Each block's continent.
    pub continent_of: Vec<usize>,
}

impl Rifts {
    pub fn new(seed: &str, blocks: &Blocks, character: &Character, count: usize) -> Self {
        let stream = &mut Stream::new(seed, "rifts");
        // Two continents are asked for as a pair, so they are kept comparable.
        let inequality = if count == 2 { 0.15 } else { character.inequality * (5.0 / count as f32).min(1.0) };
        let shares: Vec<f32> = (0..count).map(|rank| 1.0 / (1.0 + rank as f32 * inequality)).collect();
        // A long line of rifts must follow each other sooner.
        let haste = (2.2 / libm::log2f(count as f32 + 1.0)).min(1.0);

        let (mut rifts, mut continents) = (Vec::new(), Vec::<Vec<usize>>::new());
        let mut waiting = vec![(
            (0..blocks.seeds.len()).collect::<Vec<_>>(),
            shares,
            stream.between(FIRST_RIFT_MYR.0, FIRST_RIFT_MYR.1),
        )];
        while let Some((set, shares, time)) = waiting.pop() {
            if shares.len() == 1 || set.len() == 1 {
                let rank = continents.iter().filter(|other| blocks.area_of(other) >= blocks.area_of(&set)).count();
                continents.insert(rank, set);
                continue;
            }
            let dealt = deal(stream, &shares);
            let first_share = dealt[0].iter().sum::<f32>() / shares.iter().sum::<f32>();
            let sides = best_halves(stream, blocks, &set, first_share);
            for (side, shares) in sides.iter().zip(dealt) {
                waiting.push((side.clone(), shares, time + (LAST_RIFT_MYR - time) * stream.between(0.15, 0.5) * haste));
            }
            rifts.push(Rift { time, sides });
        }
        let mut continent_of = vec![0; blocks.seeds.len()];
        for (continent, set) in continents.iter().enumerate() {
            set.iter().for_each(|&block| continent_of[block] = continent);
        }
        Self { rifts, continents, continent_of }
    }

    /// Which side of a rift a continent lies on, if either.
    pub fn side(&self, rift: &Rift, continent: usize) -> Option<usize> {
        rift.sides.iter().position(|side| side.contains(&self.continents[continent][0]))
    }

    /// When two continents start to part; never, if they are the same one.
    pub fn parting(&self, one: usize, other: usize) -> f32 {
        let parts = |rift: &&Rift| self.side(rift, one).zip(self.side(rift, other)).is_some_and(|(a, b)| a != b);
        self.rifts.iter().find(parts).map_or(f32::MAX, |rift| rift.time)
    }
}

/// Deals shares to two sides, mostly to the one that has less.
fn deal(stream: &mut Stream, shares: &[f32]) -> [Vec<f32>; 2] {
    let (mut dealt, mut sums) = ([Vec::new(), Vec::new()], [0.0, 0.0]);
    for &share in shares {
        let side = usize::from(sums[0] * stream.between(0.6, 1.6) > sums[1]);
        dealt[side].push(share);
        sums[side] += share;
    }
    dealt
}

fn best_halves(stream: &mut Stream, blocks: &Blocks, set: &[usize], first_share: f32) -> [Vec<usize>; 2] {
    let (center, area) = (blocks.center_of(set), blocks.area_of(set) + 1e-6);
    let mut best = (f32::MAX, Default::default());
    for _ in 0..TRIES {
        let sides = halves(blocks, set, any_heading(stream, center), first_share);
        let cut: f32 =
            sides[0].iter().flat_map(|&one| sides[1].iter().map(move |&other| blocks.border(one, other))).sum();
        let fault =
            6.0 * (blocks.area_of(&sides[0]) / area - first_share).abs() + (cut / (BEST_CUT * area.sqrt()) - 1.0).abs();
        if fault < best.0 {
            best = (fault, sides);
        }
    }
    best.1
}

/// Grows two sides from the ends of a set that lie along a heading. The one that is further from its share goes next.
fn halves(blocks: &Blocks, set: &[usize], heading: Vec3, first_share: f32) -> [Vec<usize>; 2] {
    let (mut sides, mut areas) = ([Vec::new(), Vec::new()], [0.0, 0.0]);
    // Each free block, and the length of its border with each side.
    let mut free: Vec<(usize, [f32; 2])> = set.iter().map(|&block| (block, [0.0; 2])).collect();
    while !free.is_empty() {
        let behind = usize::from(areas[0] * (1.0 - first_share) > areas[1] * first_share);
        let touches = |side: usize| free.iter().any(|(_, borders)| borders[side] > 1.0);
        let empty = sides.iter().position(Vec::is_empty);
        let side = empty.unwrap_or(if touches(behind) || !touches(1 - behind) { behind } else { 1 - behind });
        // A block that touches the side comes before any that does not, and then the one nearest the side's own end.
        let claim = |&(block, borders): &(usize, [f32; 2])| {
            let along = blocks.seeds[block].dot(heading);
            4.0 * f32::from(borders[side] > 1.0) + if side == 0 { along } else { -along }
        };
        let best = (0..free.len()).max_by(|&a, &b| claim(&free[a]).total_cmp(&claim(&free[b]))).unwrap_or(0);
        let (taken, _) = free.remove(best);
        free.iter_mut().for_each(|(block, borders)| borders[side] += blocks.border(taken, *block));
        sides[side].push(taken);
        areas[side] += blocks.areas[taken];
    }
    sides
}
