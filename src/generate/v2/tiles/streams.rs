//! Traces the mesh's streams across the tiles. Each tile takes the way out, the flow and the bed of the greatest that
//! crosses it. Flows are not added up again over tiles, where two rivers that share one would pass for a greater.

use glam::Vec3;

use super::FINEST_PLANET;
use crate::base::math::lerp;
use crate::generate::v2::curves::{at_least, at_most};
use crate::generate::v2::mesh::{Cover, FLOW_A_MM, Mesh, NO_POINT};
use crate::grid::{Grid, NO_TILE};
use crate::planet::{Landform, Planet, Water};

/// A river carries more than this many mm·steradians a year, times the tiles' spacing to the power of 1.5. So finer grids
/// show smaller rivers, but not in proportion to a tile's area, or the land would be nothing else.
const LEAST_RIVER: f32 = 230.0;
/// An inlet is one tile wide, so it shows only where tiles are less than this many radians apart: from about detail 80.
const WIDEST_INLET: f32 = 0.015;
const INLET_DEPTH_M: f32 = 30.0;
/// The bottom of a closed basin holds a pool only if a tile is less than this many radians wide. Else it spills.
const WIDEST_POOL: f32 = 0.045;

/// The greatest stream on a tile.
#[derive(Clone, Copy)]
pub struct Stream {
    /// m³/s; 0 where there is no stream.
    pub flow: f32,
    /// The neighbour that it goes on to. There is none where it ends, and it is the tile itself where it leaves a map.
    pub exit: u32,
    pub bed_m: f32,
    /// A little more than the most that it has carried. A river that shrinks in a desert or a lake must still
    /// outrank its own upper reaches.
    pub rank: f32,
    /// Whether a closed basin ends here.
    pub is_sink: bool,
}

/// The least m³/s of a river on tiles so many radians apart, on a planet of Earth's size.
pub fn least_river(spacing: f32) -> f32 {
    // Tiles that are finer than any planet's show streams too.
    LEAST_RIVER * spacing * spacing.sqrt() * FLOW_A_MM * if spacing < FINEST_PLANET { 0.45 } else { 1.0 }
}

/// Also drowns the tiles of inlets, and puts a pool at the bottom of each closed basin.
pub fn trace(planet: &mut Planet, mesh: &Mesh) -> Vec<Stream> {
    let (spacing, half_size) = (planet.true_spacing(), planet.half_size());
    let Planet { grid, anchor, elevation, water, water_level, landform, .. } = planet;
    let (least_flow, shows_inlets) = (0.6 * least_river(spacing), spacing < WIDEST_INLET);
    let is_shown = |at: Vec3| {
        let at = anchor.on_grid(at);
        !anchor.is_local() || at.truncate().abs().cmplt(half_size * at.z).all() && grid.holds(grid.nearest(at), at)
    };
    let mut streams =
        vec![Stream { flow: 0.0, exit: NO_TILE, bed_m: 0.0, rank: 0.0, is_sink: false }; grid.tile_count()];
    // The flow that has reached an ocean tile upstream of each point, where the tiles' coast is not the mesh's.
    let mut lost = vec![0.0; mesh.points.len()];
    let mut ranks = vec![0.0; mesh.points.len()];
    for index in mesh.upstream_first() {
        let point = &mesh.points[index];
        let (flow, is_inlet) = (point.flow - lost[index], point.cover == Cover::Inlet && shows_inlets);
        if point.down == NO_POINT {
            if !is_shown(point.at) {
                continue;
            }
            let tile = grid.nearest(anchor.on_grid(point.at));
            if water[tile] == Water::None && spacing < WIDEST_POOL {
                (water[tile], water_level[tile]) = (Water::Lake, at_most(point.surface_m, elevation[tile]));
                (elevation[tile], landform[tile]) = (water_level[tile] - 1.0, Landform::None);
            }
            streams[tile].is_sink = water[tile] == Water::Lake;
            continue;
        }
        let below = &mesh.points[point.down as usize];
        lost[point.down as usize] += lost[index];
        // A river that has lost most of its water starts afresh.
        let rank = if flow > 0.2 * ranks[index] { at_least(ranks[index], flow) } else { flow };
        ranks[point.down as usize] = at_least(ranks[point.down as usize], 1.0001 * rank);
        if flow < least_flow && !is_inlet && point.cover != Cover::Lake || !is_shown(point.at) {
            continue;
        }
        let mut tile = grid.nearest(anchor.on_grid(point.at));
        let mut way = vec![tile];
        let halfway = if anchor.is_local() { point.at } else { mesh.bend(point) };
        for goal in [halfway, below.at] {
            while let Some(next) = step_toward(grid, tile, anchor.on_grid(goal)) {
                tile = next;
                way.push(tile);
            }
        }
        let last_exit = if grid.is_rim(tile) && !is_shown(below.at) { tile as u32 } else { NO_TILE };
        for (step, &tile) in way.iter().enumerate() {
            if is_inlet && water[tile] == Water::None {
                (water[tile], elevation[tile], landform[tile]) = (Water::Ocean, -INLET_DEPTH_M, Landform::None);
            } else if water[tile] == Water::Ocean && !is_inlet {
                lost[point.down as usize] += flow;
                break;
            } else if rank >= streams[tile].rank {
                let bed_m = lerp(point.surface_m, below.surface_m, (step + 1) as f32 / way.len() as f32);
                let exit = way.get(step + 1).map_or(last_exit, |&next| next as u32);
                streams[tile] = Stream { flow, exit, bed_m, rank, ..streams[tile] };
            }
        }
    }
    streams
}

/// The neighbour that lies nearest a place, if any is nearer than the tile.
fn step_toward(grid: &Grid, tile: usize, goal: Vec3) -> Option<usize> {
    let mut best = (grid.center(tile).distance_squared(goal), None);
    for next in grid.neighbors(tile) {
        let apart = grid.center(next).distance_squared(goal);
        if apart < best.0 {
            best = (apart, Some(next));
        }
    }
    best.1
}
