//! The sphere cut into squares of tiles, whose meshes are built when first seen and dropped when long unseen.

use crate::base::math::cube;
use crate::base::next_slice;
use crate::geometry::Heights;
use crate::geometry::mesh::{self, Mesh};
use crate::life::props::{Placement, Prop};
use crate::planet::Planet;

const TILES_A_CHUNK: usize = 1800;
/// A sheet lies on one face, and all of it may be in view.
const TILES_A_SHEETS_CHUNK: usize = 4200;
const MOST_KEPT: usize = 96;

pub struct Chunk {
    pub mesh: Mesh,
    /// Each prop, and the radius of its tile's flat top beneath it.
    pub props: Vec<(Prop, f32)>,
    /// How far a crest lifts each prop above that top.
    pub lifts: Vec<f32>,
    last_seen: u64,
}

pub struct Chunks {
    /// How many times each face of the cube is quartered.
    pub level: u32,
    members: Vec<Vec<u32>>,
    /// The greatest drawn height in each chunk.
    pub tops: Vec<f32>,
    sorted: usize,
    /// Each chunk, and then each one as a sheet shows it from afar.
    built: Vec<Option<Chunk>>,
    placement: Placement,
}

impl Chunks {
    pub fn new(planet: &Planet) -> Self {
        // At least one cut puts each pole at chunks' corners, so that a flat map can unwrap every chunk in one piece.
        let most = if planet.grid.is_sheet() { TILES_A_SHEETS_CHUNK } else { 6 * TILES_A_CHUNK };
        let level = (1..).find(|level| planet.tile_count() <= most << (2 * level)).unwrap_or(1);
        let count = 6 << (2 * level);
        let placement = Placement::new(&planet.settings.seed);
        Self {
            level,
            members: vec![Vec::new(); count],
            tops: vec![0.0; count],
            sorted: 0,
            built: (0..2 * count).map(|_| None).collect(),
            placement,
        }
    }

    /// Sorts the tiles into chunks.
    pub fn advance(&mut self, planet: &Planet, heights: &Heights) -> bool {
        let tiles = next_slice(self.sorted, planet.tile_count(), 300_000);
        self.sorted = tiles.end;
        for tile in tiles.clone() {
            let chunk = cube::texel(planet.grid.spread(planet.grid.center(tile)), 1 << self.level);
            self.members[chunk].push(tile as u32);
            self.tops[chunk] = self.tops[chunk].max(heights.of(tile) + heights.rise(tile) + heights.step);
        }
        tiles.is_empty()
    }

    /// Marks a chunk as seen in this frame, building it if `budget` tiles allow. True if it is ready.
    pub fn require(&mut self, id: usize, frame: u64, budget: &mut usize, planet: &Planet, heights: &Heights) -> bool {
        let (members, is_far) = (&self.members[id % self.members.len()], id >= self.members.len());
        if self.built[id].is_none() && *budget > 0 {
            *budget = budget.saturating_sub(members.len() / if is_far { 8 } else { 1 });
            let (mesh, props) = if is_far {
                (mesh::build_far(planet, heights, members), Vec::new())
            } else {
                mesh::build(planet, heights, &self.placement, members)
            };
            let lifts = props.iter().map(|(prop, _)| heights.lift(planet, prop)).collect();
            self.built[id] = Some(Chunk { mesh, props, lifts, last_seen: frame });
        }
        self.built[id].as_mut().map(|chunk| chunk.last_seen = frame).is_some()
    }

    pub fn is_empty(&self, id: usize) -> bool {
        self.members[id].is_empty()
    }

    pub fn built(&self, id: usize) -> Option<&Chunk> {
        self.built[id].as_ref()
    }

    pub fn drop_stale(&mut self, frame: u64) {
        for _ in MOST_KEPT..self.built.iter().flatten().count() {
            let last_seen = |slot: &&mut Option<Chunk>| slot.as_ref().map_or(u64::MAX, |chunk| chunk.last_seen);
            if let Some(oldest) = self.built.iter_mut().min_by_key(last_seen) {
                oldest.take_if(|chunk| chunk.last_seen < frame);
            }
        }
    }
}
