//! GPU data that is the same for every planet, or is replaced in every frame.

use std::rc::Rc;

use web_sys::WebGl2RenderingContext as Gl;

use super::gl::{Buffer, Framebuffer, State, Texels, Texture, Unit, VertexArray};
use super::programs::Programs;
use super::{Program, Result};
use crate::geometry::models::Models;
use crate::scene::frame::{Frame, Uniforms};
use crate::scene::{PATCH_CELLS, Paint};
use crate::texture::nebula::{self, Nebula};
use crate::texture::noise_volume;

const SKY_SIZE: usize = 384;
/// Nodes along a patch, its skirt included.
const PATCH_NODES: usize = PATCH_CELLS + 3;
pub const PATCH_INDICES: i32 = (6 * (PATCH_NODES - 1) * (PATCH_NODES - 1)) as i32;

pub struct SharedData {
    gl: Gl,
    uniforms: Buffer,
    pub patch: VertexArray,
    patch_squares: Buffer,
    instances: FloatRows,
    nebula: Option<Texture>,
    sky_noise: Option<Texture>,
    model_vertices: FloatRows,
    /// What `model_vertices` holds.
    models: Option<Rc<Models>>,
    /// Bound once, and kept only so that they live as long as the rest.
    _fixed: (Texture, [Buffer; 2]),
}

/// A list of four-float items in a texture, which grows to fit.
struct FloatRows {
    unit: Unit,
    texture: Option<Texture>,
    capacity: usize,
    padded: Vec<f32>,
}

impl FloatRows {
    fn new(unit: Unit) -> Self {
        Self { unit, texture: None, capacity: 0, padded: Vec::new() }
    }

    fn fill(&mut self, gl: &Gl, floats: &[f32]) {
        let rows = floats.len().div_ceil(4 * Paint::ROW).max(1);
        if rows > self.capacity {
            self.capacity = rows.next_power_of_two();
            self.texture =
                Some(Texture::allocate(gl, self.unit, Gl::RGBA32F, [Paint::ROW, self.capacity, 1], Gl::NEAREST));
        }
        self.padded.clear();
        self.padded.extend(floats);
        self.padded.resize(4 * Paint::ROW * rows, 0.0);
        if let Some(texture) = &self.texture {
            texture.upload(self.unit, Paint::ROW, rows, Texels::Floats(Gl::RGBA, &self.padded));
        }
    }
}

impl SharedData {
    pub fn new(gl: &Gl) -> Self {
        let uniforms = Buffer::new(gl);
        uniforms.fill(Gl::UNIFORM_BUFFER, &[Uniforms::default()], Gl::DYNAMIC_DRAW);
        gl.bind_buffer_base(Gl::UNIFORM_BUFFER, 0, uniforms.raw());

        let (patch, patch_squares) = (VertexArray::new(gl), Buffer::new(gl));
        gl.bind_vertex_array(patch.raw());
        let grid = patch_grid(gl, PATCH_CELLS);
        gl.bind_buffer(Gl::ARRAY_BUFFER, patch_squares.raw());
        gl.enable_vertex_attrib_array(1);
        gl.vertex_attrib_pointer_with_i32(1, 4, Gl::FLOAT, false, 0, 0);
        gl.vertex_attrib_divisor(1, 1);
        let (instances, model_vertices) = (FloatRows::new(Unit::Instances), FloatRows::new(Unit::ModelVertices));
        Self {
            gl: gl.clone(),
            uniforms,
            patch,
            patch_squares,
            instances,
            model_vertices,
            models: None,
            nebula: None,
            sky_noise: None,
            _fixed: (noise_texture(gl), grid),
        }
    }

    pub fn bake_sky(&mut self, programs: &Programs) -> Result<()> {
        if self.sky_noise.is_none() {
            self.sky_noise = Some(bake_sky(&self.gl, programs)?);
        }
        Ok(())
    }

    pub fn update(&mut self, frame: &Frame) {
        self.uniforms.fill(Gl::UNIFORM_BUFFER, &[frame.uniforms], Gl::DYNAMIC_DRAW);
        if frame.stars && self.nebula.is_none() {
            let texture =
                Texture::allocate(&self.gl, Unit::Nebula, Gl::RGBA8, [nebula::SIZE, nebula::SIZE, 1], Gl::LINEAR);
            texture.upload(
                Unit::Nebula,
                nebula::SIZE,
                nebula::SIZE,
                Texels::Bytes(Gl::RGBA, Nebula::texels().as_flattened()),
            );
            self.nebula = Some(texture);
        }
        if !frame.selection.patches.is_empty() {
            self.patch_squares.fill(Gl::ARRAY_BUFFER, &frame.selection.patches, Gl::DYNAMIC_DRAW);
        }
        if !frame.instances.is_empty() {
            if !self.models.replace(frame.models.clone()).is_some_and(|held| Rc::ptr_eq(&held, &frame.models)) {
                self.model_vertices.fill(&self.gl, bytemuck::cast_slice(&frame.models.vertices));
            }
            self.instances.fill(&self.gl, bytemuck::cast_slice(&frame.instances));
        }
    }
}

/// Fills the bound vertex array with the nodes and triangles of a grid with so many cells along it, and a skirt.
pub fn patch_grid(gl: &Gl, cells: usize) -> [Buffer; 2] {
    let (side, share) = (cells + 3, |node: usize| (node as f32 - 1.0) / cells as f32);
    let nodes: Vec<[f32; 2]> = (0..side * side).map(|i| [share(i % side), share(i / side)]).collect();
    let cells = (0..side * (side - 1)).filter(|node| node % side < side - 1);
    let indices: Vec<[u16; 6]> =
        cells.map(|node| [0, side, 1, 1, side, side + 1].map(|offset| (node + offset) as u16)).collect();
    let buffers = [Buffer::new(gl), Buffer::new(gl)];
    buffers[0].fill(Gl::ARRAY_BUFFER, &nodes, Gl::STATIC_DRAW);
    buffers[1].fill(Gl::ELEMENT_ARRAY_BUFFER, &indices, Gl::STATIC_DRAW);
    gl.enable_vertex_attrib_array(0);
    gl.vertex_attrib_pointer_with_i32(0, 2, Gl::FLOAT, false, 0, 0);
    buffers
}

fn noise_texture(gl: &Gl) -> Texture {
    let texture = Texture::allocate(gl, Unit::NoiseVolume, Gl::RGBA8, [noise_volume::SIZE; 3], Gl::LINEAR);
    let (size, texels) = (noise_volume::SIZE as i32, noise_volume::texels());
    let bytes = Some(texels.as_flattened());
    gl.tex_sub_image_3d_with_opt_u8_array(
        Gl::TEXTURE_3D,
        0,
        0,
        0,
        0,
        size,
        size,
        size,
        Gl::RGBA,
        Gl::UNSIGNED_BYTE,
        bytes,
    )
    .expect("the array matches the texture's type");
    texture
}

/// Cloud shapes cost many octaves, so they are drawn once.
fn bake_sky(gl: &Gl, programs: &Programs) -> Result<Texture> {
    let texture = Texture::allocate(gl, Unit::SkyNoise, Gl::R8, [SKY_SIZE, SKY_SIZE, 1], Gl::LINEAR);
    // A texture cannot be read while it is drawn to.
    gl.bind_texture(Gl::TEXTURE_CUBE_MAP, None);
    let framebuffer = Framebuffer::new(gl);
    gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer.raw());
    gl.viewport(0, 0, SKY_SIZE as i32, SKY_SIZE as i32);
    gl.bind_vertex_array(None);
    let program = programs.start(Program::BakeSky, State::OVERLAY)?;
    for face in 0..6 {
        let target = Gl::TEXTURE_CUBE_MAP_POSITIVE_X + face;
        gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, target, texture.raw(), 0);
        program.set(face as f32, 0.0, 0.0);
        gl.draw_arrays(Gl::TRIANGLES, 0, 3);
    }
    texture.bind(Unit::SkyNoise);
    Ok(texture)
}
