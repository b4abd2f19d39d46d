//! A dive's pages on the GPU: a layer of two textures for each, and the grid that all are drawn with.

use web_sys::WebGl2RenderingContext as Gl;

use super::gl::{Buffer, State, Texture, Unit, VertexArray};
use super::shared_data::patch_grid;
use super::{Pass, Program, Result};
use crate::dive::{NODES, Page};
use crate::scene::dive::{PAGE_CELLS, PageDraw};

/// The nearest pages come first, and only so many cast shadows. The rest lie beyond the shadow map.
const MOST_SHADOWS: usize = 72;

pub struct PageData {
    gl: Gl,
    capacity: usize,
    /// For relief and for paint, once there is a page.
    textures: Option<[Texture; 2]>,
    grid: VertexArray,
    draws: Buffer,
    _buffers: [Buffer; 2],
}

impl PageData {
    pub fn new(gl: &Gl) -> Self {
        let (grid, draws) = (VertexArray::new(gl), Buffer::new(gl));
        gl.bind_vertex_array(grid.raw());
        let buffers = patch_grid(gl, PAGE_CELLS);
        gl.bind_buffer(Gl::ARRAY_BUFFER, draws.raw());
        for location in [1, 2] {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_with_i32(
                location,
                4,
                Gl::FLOAT,
                false,
                size_of::<PageDraw>() as i32,
                16 * (location as i32 - 1),
            );
            gl.vertex_attrib_divisor(location, 1);
        }
        Self { gl: gl.clone(), capacity: 0, textures: None, grid, draws, _buffers: buffers }
    }

    /// Puts a page in one of `capacity` layers. When that grows, the dive has dropped all its pages.
    pub fn upload(&mut self, layer: usize, capacity: usize, page: &Page) {
        let make =
            |unit, format, width| Texture::allocate(&self.gl, unit, format, [width, NODES, capacity], Gl::LINEAR);
        self.textures.take_if(|_| self.capacity != capacity);
        self.capacity = capacity;
        let [relief, paint] = self.textures.get_or_insert_with(|| {
            [make(Unit::PageRelief, Gl::RGBA16F, NODES), make(Unit::PagePaint, Gl::RGBA8, 2 * NODES)]
        });
        let upload = |width: usize, kind: u32, array: js_sys::Object| {
            let (target, size) = (Gl::TEXTURE_2D_ARRAY, [width as i32, NODES as i32]);
            self.gl
                .tex_sub_image_3d_with_opt_array_buffer_view(
                    target,
                    0,
                    0,
                    0,
                    layer as i32,
                    size[0],
                    size[1],
                    1,
                    Gl::RGBA,
                    kind,
                    Some(&array),
                )
                .expect("the array matches the texture's type");
        };
        // SAFETY: each view is handed to GL before anything can grow wasm's memory under it.
        relief.bind(Unit::PageRelief);
        upload(NODES, Gl::FLOAT, unsafe { js_sys::Float32Array::view(page.relief.as_flattened()) }.into());
        paint.bind(Unit::PagePaint);
        upload(2 * NODES, Gl::UNSIGNED_BYTE, unsafe { js_sys::Uint8Array::view(page.paint.as_flattened()) }.into());
    }
}

impl Pass<'_> {
    /// Takes one of the programs that draw pages.
    #[inline(never)] // The wasm build is split here.
    #[unsafe(export_name = "part_dive_draw")]
    pub(super) fn pages(&self, program: Program, state: State) -> Result<()> {
        let (data, draws) =
            (self.scene.pages.get_or_init(|| PageData::new(self.gl).into()).borrow(), &self.frame.pages);
        for (texture, unit) in data.textures.iter().flatten().zip([Unit::PageRelief, Unit::PagePaint]) {
            texture.bind(unit);
        }
        let count = if matches!(program, Program::PageShadows) { draws.len().min(MOST_SHADOWS) } else { draws.len() };
        self.programs.start(program, state)?.set(0.0, self.frame.rivers.into(), 0.0);
        data.draws.fill(Gl::ARRAY_BUFFER, draws, Gl::DYNAMIC_DRAW);
        self.gl.bind_vertex_array(data.grid.raw());
        let indices = 6 * (PAGE_CELLS + 2) * (PAGE_CELLS + 2);
        self.gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, indices as i32, Gl::UNSIGNED_SHORT, 0, count as i32);
        Ok(())
    }
}
