//! Fair starting tiles for a game.
//!
//! Each livable site is rated by the good land in two circles around it, one close and one wider. Some sites serve as
//! models, and those that are rated like a model make a pool. From each pool, starts are picked as far apart as they can be:
//! each in turn moves to the site that is farthest from the others. The pick wins whose starts are the farthest apart and
//! the richest, for the least difference between them.

use glam::{Vec2, Vec3};

use crate::base::math::random::{scramble, unit};
use crate::base::{Error, Result};
use crate::planet::{Biome, Planet};

const MOST_STARTS: usize = 100;
/// The radii of the two circles in tiles, unless the starts have less room than that. A grid with more tiles than
/// the default one has circles as large as on that.
const CIRCLES: Vec2 = Vec2::new(3.1, 6.1);
const DEFAULT_TILES: f32 = 16_002.0;
/// On a finer grid only about so many tiles are looked at, which are taken by lot.
const MOST_SAMPLES: f32 = 100_000.0;
const MOST_SITES: usize = 2000;
const MODELS: usize = 32;
/// A larger one is thinned.
const LARGEST_POOL: usize = 400;
/// The shares by which a site may differ from its model. The last lets in any.
const TOLERANCES: [f32; 4] = [0.025, 0.06, 0.2, 1.0];
/// Starts that differ by this share must be twice as far apart as equal ones, to be as good.
const UNFAIR: f32 = 0.09;
/// No one starts on a tile that is worth less.
const LIVABLE: f32 = 0.5;

struct Site {
    tile: usize,
    at: Vec3,
    /// The good land in each circle.
    rating: Vec2,
}

/// The greater of the shares by which two sites' circles differ.
fn difference(one: &Site, other: &Site) -> f32 {
    ((one.rating - other.rating).abs() / one.rating.max(other.rating)).max_element()
}

/// So many sites of a pool that lie far apart, and the distance between the nearest two.
fn spread<'a>(pool: &[&'a Site], count: usize) -> (Vec<&'a Site>, f32) {
    let (mut picked, mut least_gap) = (Vec::<&Site>::new(), f32::MAX);
    // The first round picks them. The others move the oldest, which can only widen the gaps.
    for turn in 0..3 * count {
        if picked.len() == count {
            picked.remove(0);
        }
        let mut best = (pool[0], 0.0);
        for &site in pool {
            let gap = picked.iter().fold(4.0, |gap: f32, other| gap.min(other.at.distance_squared(site.at)));
            best = if gap > best.1 { (site, gap) } else { best };
        }
        picked.push(best.0);
        least_gap = if turn < 2 * count { f32::MAX } else { least_gap.min(best.1) };
    }
    (picked, least_gap.sqrt())
}

impl Planet {
    /// How well a tile would feed a player.
    fn worth(&self, tile: usize) -> f32 {
        let land = match self.biome[tile] {
            Biome::Ocean | Biome::Lake | Biome::Ice | Biome::SnowyMountain | Biome::Desert => return 0.0,
            Biome::Grassland | Biome::Forest | Biome::Savanna | Biome::Coast | Biome::Island => 1.0,
            Biome::Jungle | Biome::Taiga => 0.9,
            Biome::Tundra | Biome::RockyMountain => 0.15,
        };
        land + if self.river[tile] { 0.1 } else { 0.0 }
    }

    fn sites(&self, count: usize) -> Vec<Site> {
        let (tiles, mut good, mut sites) = (self.tile_count() as f32, Vec::new(), Vec::new());
        for tile in self.grid.tiles() {
            if self.worth(tile) > 0.0 && unit(scramble(tile as u32)) * tiles < MOST_SAMPLES {
                good.push((tile, self.grid.center(tile), self.worth(tile)));
            }
        }
        // The side, in tiles, of each start's share of the good land.
        let room = (good.len() as f32 * (tiles / MOST_SAMPLES).max(1.0) / count as f32).sqrt();
        let radii = (CIRCLES * (tiles / DEFAULT_TILES).max(1.0).sqrt()).min(Vec2::new(0.35, 0.7) * room + 1.0)
            * self.grid.spacing();
        for &(tile, at, _) in good.iter().filter(|&&(.., worth)| worth >= LIVABLE).step_by(good.len() / MOST_SITES + 1)
        {
            let mut rating = Vec2::ZERO;
            for &(_, other, worth) in &good {
                let is_inside = (radii * radii).cmpgt(Vec2::splat(at.distance_squared(other)));
                rating += Vec2::select(is_inside, Vec2::splat(worth), Vec2::ZERO);
            }
            sites.push(Site { tile, at, rating });
        }
        sites
    }

    /// So many tiles of livable land that are far apart, and about equal in the good land near them.
    ///
    /// # Errors
    /// If `count` is not from 1 to 100, or the planet has too little livable land.
    pub fn starts(&self, count: usize) -> Result<Vec<usize>> {
        if !(1..=MOST_STARTS).contains(&count) {
            return Err(Error::bad_value("count must be a whole number from 1 to 100"));
        }
        let sites = self.sites(count);
        if sites.len() < count {
            return Err(Error::bad_value(format!(
                "this planet has livable land for {} starts, not {count}",
                sites.len()
            )));
        }
        let mut best = (Vec::new(), 0.0);
        for model in sites.iter().step_by(sites.len().div_ceil(MODELS)) {
            for tolerance in TOLERANCES {
                let mut pool: Vec<&Site> = sites.iter().filter(|site| difference(site, model) <= tolerance).collect();
                if pool.len() < count {
                    continue;
                }
                pool = pool.iter().copied().step_by(pool.len().div_ceil(LARGEST_POOL)).collect();
                let (picked, gap) = spread(&pool, count);
                let (mut poorest, mut richest) = (model.rating, model.rating);
                for site in &picked {
                    (poorest, richest) = (poorest.min(site.rating), richest.max(site.rating));
                }
                let unfairness = (1.0 - (poorest / richest).min_element()) / UNFAIR;
                let score = gap * poorest.y.sqrt() / (1.0 + unfairness * unfairness);
                best = if score > best.1 { (picked, score) } else { best };
            }
        }
        Ok(best.0.iter().map(|site| site.tile).collect())
    }
}
