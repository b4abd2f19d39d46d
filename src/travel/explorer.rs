//! An explorer who knows only what it has seen.

use super::Maze;
use crate::base::Result;
use crate::grid::NO_TILE;
use crate::planet::Planet;

/// Walks to the nearest tile that it has seen but not stood on, until there is none. It sees only one tile ahead.
pub struct Explorer {
    maze: Option<Maze>,
    at: usize,
    steps: u32,
    visited: Vec<bool>,
    is_seen: Vec<bool>,
    seen: Vec<usize>,
    /// The rest of the way that it has chosen, last step first.
    plan: Vec<usize>,
    /// Scratch for planning, which is all [`NO_TILE`] in between.
    came_from: Vec<u32>,
}

impl Explorer {
    /// Sets out over open country, or from the start of a maze of the same planet.
    ///
    /// # Errors
    /// If `from` is not a tile of dry land, or the planet has none.
    pub fn new(planet: &Planet, from: Option<usize>, maze: Option<Maze>) -> Result<Self> {
        let at = planet.start_tile(maze.as_ref().map(|maze| maze.tiles[0]).or(from))?;
        let (unknown, came_from) = (vec![false; planet.tile_count()], vec![NO_TILE; planet.tile_count()]);
        let mut explorer = Self {
            maze,
            at,
            steps: 0,
            visited: unknown.clone(),
            is_seen: unknown,
            seen: Vec::new(),
            plan: Vec::new(),
            came_from,
        };
        explorer.arrive(planet);
        Ok(explorer)
    }

    /// The tile that it stands on.
    pub fn at(&self) -> usize {
        self.at
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The tiles that it has seen, in the order that it saw them.
    pub fn seen(&self) -> &[usize] {
        &self.seen
    }

    /// Whether it has stood on every tile that it can reach.
    pub fn is_done(&self) -> bool {
        self.plan.is_empty()
    }

    /// Takes one step, unless it is done.
    pub fn step(&mut self, planet: &Planet) {
        if let Some(next) = self.plan.pop() {
            (self.at, self.steps) = (next, self.steps + 1);
            self.arrive(planet);
        }
    }

    fn no_wall(&self, a: usize, b: usize) -> bool {
        self.maze.as_ref().is_none_or(|maze| maze.is_open(a, b))
    }

    fn arrive(&mut self, planet: &Planet) {
        self.visited[self.at] = true;
        for tile in [self.at].into_iter().chain(planet.grid.neighbors(self.at)) {
            if (tile == self.at || self.no_wall(self.at, tile)) && !std::mem::replace(&mut self.is_seen[tile], true) {
                self.seen.push(tile);
            }
        }
        if self.plan.is_empty() {
            self.make_plan(planet);
        }
    }

    /// Searches outward over the tiles that it has stood on, whose surroundings it knows.
    fn make_plan(&mut self, planet: &Planet) {
        let (mut queue, mut done) = (vec![self.at], 0);
        while let Some(&tile) = queue.get(done).filter(|&&tile| self.visited[tile]) {
            for next in planet.grid.neighbors(tile) {
                if next != self.at && self.came_from[next] == NO_TILE && planet.is_dry(next) && self.no_wall(tile, next)
                {
                    self.came_from[next] = tile as u32;
                    queue.push(next);
                }
            }
            done += 1;
        }
        if let Some(&goal) = queue.get(done) {
            self.plan = crate::grid::trail(&self.came_from, goal);
            self.plan.pop();
        }
        queue.into_iter().for_each(|tile| self.came_from[tile] = NO_TILE);
    }
}
