//! Perfect mazes: exactly one way between any two cells.
//!
//! The cells are gathered breadth first from the start. A random walk then carves a passage into each cell that it has
//! not been in, and backs up at a dead end. No cell is entered twice, so the passages form a tree, whose deepest cell
//! is the exit.

use serde::Serialize;

use crate::base::Result;
use crate::base::math::random::Stream;
use crate::grid::{NO_TILE, trail};
use crate::planet::Planet;

/// A spanning tree over some tiles of dry land.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Maze {
    /// Its cells.
    pub tiles: Vec<usize>,
    /// The pairs of cells with no wall between them.
    pub passages: Vec<[usize; 2]>,
    /// The way from the start to the cell that is farthest from it.
    pub solution: Vec<usize>,
    /// Each tile's next step toward the start.
    #[serde(skip)]
    back: Vec<u32>,
}

impl Maze {
    /// Whether two neighbours have a passage between them.
    pub fn is_open(&self, a: usize, b: usize) -> bool {
        self.back[a] as usize == b || self.back[b] as usize == a
    }

    /// Whether a tile is one of its cells.
    pub fn holds(&self, tile: usize) -> bool {
        self.back[tile] != NO_TILE || tile == self.tiles[0]
    }
}

impl Planet {
    /// A maze over the `cells` tiles of dry land that are nearest to `from`, or fewer if its land mass is smaller.
    /// Each `trial` gives another maze.
    ///
    /// # Errors
    /// If `from` is not a tile of dry land, or the planet has none.
    pub fn maze(&self, from: Option<usize>, cells: usize, trial: u32) -> Result<Maze> {
        let start = self.start_tile(from)?;
        let (mut tiles, mut uncarved, mut done) = (vec![start], vec![false; self.tile_count()], 0);
        while let Some(&tile) = tiles.get(done) {
            for next in self.grid.neighbors(tile).filter(|&next| next != start && self.is_dry(next)) {
                if tiles.len() < cells && !std::mem::replace(&mut uncarved[next], true) {
                    tiles.push(next);
                }
            }
            done += 1;
        }

        let stream = &mut Stream::numbered(Stream::new(&self.settings.seed, "maze").bits(), trial as usize);
        let (mut back, mut passages) = (vec![NO_TILE; self.tile_count()], Vec::new());
        let (mut walk, mut farthest) = (vec![start], (1, start));
        while let Some(&tile) = walk.last() {
            let mut ways = self.grid.neighbors(tile).filter(|&next| uncarved[next]);
            let Some(next) = ways.nth(stream.below(ways.clone().count())) else {
                walk.pop();
                continue;
            };
            drop(ways);
            (uncarved[next], back[next]) = (false, tile as u32);
            passages.push([tile, next]);
            walk.push(next);
            farthest = farthest.max((walk.len(), next));
        }
        let mut solution = trail(&back, farthest.1);
        solution.reverse();
        Ok(Maze { tiles, passages, solution, back })
    }
}
