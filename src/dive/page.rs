//! What a page holds.

use crate::map::layers::Layer;

/// Cells along a page.
pub const CELLS: usize = 128;
/// Its texels lie on the corners of those, so two neighbours share the ones along their edge.
pub const NODES: usize = CELLS + 1;
/// Nodes along a page with one more all round, from which the slopes at its edge are taken.
pub const WIDER: usize = NODES + 2;
/// A page of this level is about 10 km wide, and has trees. They stand on its children too.
pub const TREE_LEVEL: u32 = 10;
pub const DEEPEST_LEVEL: u32 = TREE_LEVEL + 1;

pub struct Page {
    /// For each texel: the height of its surface in metres; its slope, along the face's first axis and square to that;
    /// and how many texels it lies from the shore, which is negative on water.
    pub relief: Vec<[f32; 4]>,
    /// A row has each texel's colour with its snow or ice, and then each texel's cover: how far it lies outside a river,
    /// how plainly that river shows, how wooded it is, and how deep its water looks.
    pub paint: Vec<[u8; 4]>,
    pub trees: Vec<Tree>,
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Tree {
    /// Its shares of the way across the page, of 65,535.
    pub at: [u16; 2],
    /// Where its species stands among all of them.
    pub species: u8,
    pub snow: u8,
    /// Random bits.
    pub luck: u16,
}

/// Whether a page has colours of its own for a layer. The others have nothing finer than the planet's tiles.
pub fn has_colors(layer: Layer) -> bool {
    use Layer::*;
    matches!(layer, Terrain | Biomes | Elevation | Temperature | Precipitation | Koppen | Ground)
}

impl Page {
    const RELIEF_BYTES: usize = 16 * NODES * NODES;
    const PAINT_BYTES: usize = 8 * NODES * NODES;

    pub fn to_bytes(&self) -> Vec<u8> {
        use bytemuck::cast_slice as bytes;
        [bytes::<_, u8>(&self.relief), bytes(&self.paint), bytes(&self.trees)].concat()
    }

    /// Takes what [`Self::to_bytes`] gave.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        fn items<T: bytemuck::Pod>(bytes: &[u8]) -> Vec<T> {
            bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned).collect()
        }
        let (relief, rest) = bytes.split_at(Self::RELIEF_BYTES);
        let (paint, trees) = rest.split_at(Self::PAINT_BYTES);
        Self { relief: items(relief), paint: items(paint), trees: items(trees) }
    }
}
