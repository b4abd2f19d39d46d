//! The colours of the current layer and month. They live in textures, so changing them rebuilds no geometry.

use std::ops::Range;

use super::atlas::Atlas;
use crate::base::next_slice;
use crate::map::layers::{Coloring, Layer, terrain_color};
use crate::map::look::Look;
use crate::map::orbit;
use crate::planet::Planet;

#[derive(Default)]
pub struct Paint {
    /// What is being painted.
    coloring: Option<Coloring>,
    /// What was last finished, and how many have been.
    pub finished: Option<Coloring>,
    pub version: u32,
    /// sRGB, and snow or ice cover, for each tile and for each texel of the atlas.
    pub tiles: Vec<[u8; 4]>,
    pub texels: Vec<[u8; 4]>,
    /// How cloudy it is, as a small cube map.
    pub cover: Vec<u8>,
    tiles_done: usize,
}

impl Paint {
    /// Tiles in a row of the colour texture: the widest that WebGL2 guarantees.
    pub const ROW: usize = 2048;
    /// Texels along a face of the cloud cover's cube map.
    pub const COVER_SIZE: usize = orbit::COVER_SIZE;

    /// Whether the arrays hold one whole picture.
    pub fn is_whole(&self) -> bool {
        self.coloring.is_some() && self.coloring == self.finished && !self.cover.is_empty()
    }

    /// For when the planet has learned something that its colours show.
    pub fn start_again(&mut self) {
        self.coloring = None;
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_paint"))]
    fn paint_data(&mut self, planet: &Planet, coloring: &Coloring, tiles: Range<usize>) {
        tiles.for_each(|tile| self.tiles[tile] = coloring.color(planet, tile));
    }

    pub fn advance(&mut self, planet: &Planet, atlas: &Atlas, look: &Look) -> bool {
        let coloring = look.coloring();
        if self.coloring != Some(coloring) {
            (self.coloring, self.tiles_done) = (Some(coloring), 0);
            self.tiles.resize(planet.tile_count().next_multiple_of(Self::ROW), [0; 4]);
            self.texels.clear();
            self.cover.clear();
        }
        if self.is_whole() {
            return true;
        }

        let tiles = next_slice(self.tiles_done, planet.tile_count(), 30_000);
        self.tiles_done = tiles.end;
        if coloring.layer == Layer::Terrain {
            tiles.for_each(|tile| self.tiles[tile] = terrain_color(planet, tile, coloring.month, coloring.surface));
        } else {
            self.paint_data(planet, &coloring, tiles);
        }
        if self.tiles_done < planet.tile_count() {
            return false;
        }
        let texels = next_slice(self.texels.len(), atlas.tiles.len(), 1_200_000);
        self.texels.extend(atlas.tiles[texels].iter().map(|&tile| {
            let color = self.tiles[tile as usize];
            if planet.river[tile as usize] { coloring.layer.with_river(planet, tile as usize, color) } else { color }
        }));
        if self.texels.len() < atlas.tiles.len() {
            return false;
        }
        self.cover = orbit::cloud_cover(planet, coloring.month);
        (self.finished, self.version) = (Some(coloring), self.version + 1);
        true
    }
}
