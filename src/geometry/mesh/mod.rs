//! The triangles of a chunk of tiles. They carry no colour, which comes from a texture by tile.

mod rivers;
mod slopes;
mod tiles;

use glam::Vec3;

use super::Heights;
use super::heights::facet_radius;
use crate::life::props::{Placement, Prop};
use crate::planet::{Planet, Water};

/// Added to the [`Part`] on a tile that holds a pole.
pub const AT_POLE: i8 = 8;

/// Nothing stands on a crest more than this many tile widths above its tile.
const TREE_LINE: f32 = 0.22;

/// What a vertex belongs to. `shaders/codes.glsl` has the same numbers.
#[derive(Clone, Copy)]
pub enum Part {
    Top = 0,
    Water = 1,
    Wall = 2,
    River = 3,
    Fall = 4,
    Crest = 5,
    Far = 6,
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// On the unit sphere, or just inside it on a flat top.
    pub at: Vec3,
    /// Before the `relief` setting.
    pub height: f32,
    /// The height of the tile's top, from which a wall's lip hangs.
    pub top: f32,
    pub tile: u32,
    /// Away from the tile's centre, or along a river; then the [`Part`], plus any [`AT_POLE`].
    pub heading: [i8; 4],
    /// Four shares whose meaning depends on the part.
    pub shares: [u8; 4],
}

/// Triangles run anticlockwise. Crests come first, then land, sea and rivers, so that a pass can draw only what it needs.
#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub crests_end: usize,
    pub land_end: usize,
    pub water_end: usize,
}

struct Builder<'a> {
    planet: &'a Planet,
    heights: &'a Heights,
    poles: [usize; 2],
    mesh: Mesh,
}

impl Builder<'_> {
    fn vertex(&mut self, tile: usize, part: Part, at: Vec3, height: f32, heading: Vec3, shares: [f32; 4]) -> u32 {
        let [x, y, z] = (heading * 127.0).to_array().map(|value| value as i8);
        self.mesh.vertices.push(Vertex {
            at,
            height,
            top: self.heights.of(tile),
            tile: tile as u32,
            heading: [x, y, z, part as i8 + if self.poles.contains(&tile) { AT_POLE } else { 0 }],
            shares: shares.map(|share| (share * 255.0 + 0.5) as u8),
        });
        self.mesh.vertices.len() as u32 - 1
    }

    /// Corners in anticlockwise order.
    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.mesh.indices.extend([a, b, c, a, c, d]);
    }
}

/// The mesh of some tiles, and their props with the radius of the flat top under each.
pub fn build(planet: &Planet, heights: &Heights, placement: &Placement, tiles: &[u32]) -> (Mesh, Vec<(Prop, f32)>) {
    let poles = [Vec3::Y, Vec3::NEG_Y].map(|pole| planet.grid.tile_at(pole));
    let mut builder = Builder { planet, heights, poles, mesh: Mesh::default() };
    let (ocean, land): (Vec<usize>, Vec<usize>) =
        tiles.iter().map(|&tile| tile as usize).partition(|&tile| planet.water[tile] == Water::Ocean);
    for &tile in &land {
        builder.crest(tile);
        builder.screes(tile);
    }
    builder.mesh.crests_end = builder.mesh.indices.len();
    for &tile in &land {
        builder.top(tile);
        builder.walls(tile);
    }
    builder.mesh.land_end = builder.mesh.indices.len();
    for &tile in &ocean {
        builder.top(tile);
        if planet.grid.is_rim(tile) {
            builder.walls(tile);
        }
    }
    builder.mesh.water_end = builder.mesh.indices.len();

    let (mut props, mut midstream) = (Vec::new(), Vec::new());
    for &tile in &land {
        midstream.clear();
        builder.river(tile, &mut midstream);
        placement.add(planet, tile, &midstream, &mut props);
    }
    props.retain(|prop| heights.lift(planet, prop) < TREE_LINE * planet.grid.spacing());
    let grounded = |prop: Prop| (prop, facet_radius(planet, prop.tile as usize, prop.at));
    (builder.mesh, props.into_iter().map(grounded).collect())
}

/// A plain surface through the centres of some of a sheet's tiles, which are in order. Only its rim has walls.
#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_far"))]
pub fn build_far(planet: &Planet, heights: &Heights, tiles: &[u32]) -> Mesh {
    let mut builder = Builder { planet, heights, poles: [usize::MAX; 2], mesh: Mesh::default() };
    let first = tiles.first().map_or(0, |&tile| tile as usize);
    let mut vertices = vec![u32::MAX; planet.tile_count() - first];
    for tile in tiles.iter().map(|&tile| tile as usize) {
        builder.far(tile, &mut vertices, first);
        if planet.grid.is_rim(tile) {
            builder.top(tile);
            builder.walls(tile);
        }
    }
    let end = builder.mesh.indices.len();
    Mesh { land_end: end, water_end: end, ..builder.mesh }
}
