//! One planet's textures and meshes on the GPU. All of it can be made again from the [`Scene`].

use std::cell::{OnceCell, RefCell};
use std::mem::offset_of;

use web_sys::WebGl2RenderingContext as Gl;

use super::gl::{Buffer, Texels, Texture, Unit, VertexArray};
use super::page_data::PageData;
use crate::dive::Page;
use crate::geometry::mesh::{Mesh, Vertex};
use crate::scene::{Paint, Scene};

pub struct ChunkMesh {
    pub vertex_array: VertexArray,
    /// Where the indices of the crests, the land, the sea and the rivers end.
    pub crests: i32,
    pub land: i32,
    pub ground: i32,
    pub all: i32,
    _buffers: [Buffer; 2],
}

pub struct SceneData {
    gl: Gl,
    tile_colors: Texture,
    atlas_colors: Texture,
    atlas_relief: Texture,
    cloud_cover: Texture,
    paint_version: u32,
    /// For the tiles and for the atlas, once there have been any.
    tints: Option<[Texture; 2]>,
    tint_version: u32,
    pub meshes: Vec<Option<ChunkMesh>>,
    pub(super) pages: OnceCell<RefCell<PageData>>,
}

impl SceneData {
    pub fn new(gl: &Gl, scene: &Scene) -> Self {
        let (size, rows) = (scene.atlas.size, scene.paint.tiles.len() / Paint::ROW);
        let atlas_relief = Texture::allocate(gl, Unit::AtlasRelief, Gl::RG16F, [size, size, 1], Gl::LINEAR);
        atlas_relief.upload(Unit::AtlasRelief, size, size, Texels::Floats(Gl::RG, scene.atlas.relief.as_flattened()));
        Self {
            gl: gl.clone(),
            tile_colors: Texture::allocate(gl, Unit::TileColors, Gl::SRGB8_ALPHA8, [Paint::ROW, rows, 1], Gl::NEAREST),
            atlas_colors: Texture::allocate(
                gl,
                Unit::AtlasColors,
                Gl::SRGB8_ALPHA8,
                [size, size, 1],
                Gl::LINEAR_MIPMAP_LINEAR,
            ),
            cloud_cover: Texture::allocate(
                gl,
                Unit::CloudCover,
                Gl::R8,
                [Paint::COVER_SIZE, Paint::COVER_SIZE, 1],
                Gl::LINEAR,
            ),
            atlas_relief,
            paint_version: 0,
            tints: None,
            tint_version: 0,
            meshes: (0..2 * scene.chunks.tops.len()).map(|_| None).collect(),
            pages: OnceCell::new(),
        }
    }

    /// Puts a dive's page in one of so many layers.
    pub fn add_page(&mut self, layer: usize, capacity: usize, page: &Page) {
        self.pages.get_or_init(|| PageData::new(&self.gl).into()).borrow_mut().upload(layer, capacity, page);
    }

    /// Catches up with the scene, and binds its textures.
    pub(super) fn update(&mut self, scene: &Scene) {
        let paint = &scene.paint;
        if paint.is_whole() && std::mem::replace(&mut self.paint_version, paint.version) != paint.version {
            let (size, cover) = (scene.atlas.size, Paint::COVER_SIZE);
            let (tiles, texels) = (paint.tiles.as_flattened(), paint.texels.as_flattened());
            self.tile_colors.upload(
                Unit::TileColors,
                Paint::ROW,
                paint.tiles.len() / Paint::ROW,
                Texels::Bytes(Gl::RGBA, tiles),
            );
            self.cloud_cover.upload(Unit::CloudCover, cover, cover, Texels::Bytes(Gl::RED, &paint.cover));
            self.atlas_colors.upload(Unit::AtlasColors, size, size, Texels::Bytes(Gl::RGBA, texels));
            self.gl.generate_mipmap(Gl::TEXTURE_CUBE_MAP);
        }
        let markings = &scene.markings;
        if !markings.tints.is_empty() {
            let (size, rows) = (scene.atlas.size, markings.tints.len() / Paint::ROW);
            let make =
                |unit: Unit, shape: [usize; 3]| Texture::allocate(&self.gl, unit, Gl::SRGB8_ALPHA8, shape, Gl::NEAREST);
            let [tiles, atlas] = self.tints.get_or_insert_with(|| {
                [make(Unit::TileTints, [Paint::ROW, rows, 1]), make(Unit::AtlasTints, [size, size, 1])]
            });
            if std::mem::replace(&mut self.tint_version, markings.version) != markings.version {
                tiles.upload(Unit::TileTints, Paint::ROW, rows, Texels::Bytes(Gl::RGBA, markings.tints.as_flattened()));
                atlas.upload(
                    Unit::AtlasTints,
                    size,
                    size,
                    Texels::Bytes(Gl::RGBA, markings.tint_texels.as_flattened()),
                );
            }
            tiles.bind(Unit::TileTints);
            atlas.bind(Unit::AtlasTints);
        }
        self.tile_colors.bind(Unit::TileColors);
        self.atlas_colors.bind(Unit::AtlasColors);
        self.atlas_relief.bind(Unit::AtlasRelief);
        self.cloud_cover.bind(Unit::CloudCover);

        for (id, mesh) in self.meshes.iter_mut().enumerate() {
            *mesh = scene.chunks.built(id).map(|chunk| mesh.take().unwrap_or_else(|| upload(&self.gl, &chunk.mesh)));
        }
    }
}

fn upload(gl: &Gl, mesh: &Mesh) -> ChunkMesh {
    let (vertex_array, buffers) = (VertexArray::new(gl), [Buffer::new(gl), Buffer::new(gl)]);
    gl.bind_vertex_array(vertex_array.raw());
    buffers[0].fill(Gl::ARRAY_BUFFER, &mesh.vertices, Gl::STATIC_DRAW);
    buffers[1].fill(Gl::ELEMENT_ARRAY_BUFFER, &mesh.indices, Gl::STATIC_DRAW);
    let stride = size_of::<Vertex>() as i32;
    let attributes = [
        (4, Gl::FLOAT, offset_of!(Vertex, at)),
        (1, Gl::FLOAT, offset_of!(Vertex, top)),
        (1, Gl::UNSIGNED_INT, offset_of!(Vertex, tile)),
        (4, Gl::BYTE, offset_of!(Vertex, heading)),
        (4, Gl::UNSIGNED_BYTE, offset_of!(Vertex, shares)),
    ];
    for (location, (size, kind, offset)) in (0..).zip(attributes) {
        gl.enable_vertex_attrib_array(location);
        if kind == Gl::UNSIGNED_INT {
            gl.vertex_attrib_i_pointer_with_i32(location, size, kind, stride, offset as i32);
        } else {
            gl.vertex_attrib_pointer_with_i32(location, size, kind, kind == Gl::UNSIGNED_BYTE, stride, offset as i32);
        }
    }
    let (land, ground, all) = (mesh.land_end as i32, mesh.water_end as i32, mesh.indices.len() as i32);
    ChunkMesh { vertex_array, crests: mesh.crests_end as i32, land, ground, all, _buffers: buffers }
}
