//! Depth as the sun sees it.

use web_sys::WebGl2RenderingContext as Gl;

use super::gl::{Framebuffer, State, Texture, Unit};
use super::{Pass, Program, Result};

pub struct ShadowMaps {
    framebuffer: Framebuffer,
    /// A map for each size asked for so far, since views of different sizes take turns.
    textures: Vec<(u32, Texture)>,
}

impl ShadowMaps {
    pub fn new(gl: &Gl) -> Self {
        Self { framebuffer: Framebuffer::new(gl), textures: Vec::new() }
    }

    fn bind(&mut self, gl: &Gl, size: u32) -> &Texture {
        let index = self.textures.iter().position(|(made, _)| *made == size).unwrap_or_else(|| {
            let texture = Texture::allocate(
                gl,
                Unit::ShadowMaps,
                // Most iPhones do not filter 32-bit depths, which would turn shadows to steps.
                Gl::DEPTH_COMPONENT16,
                [size as usize, size as usize, 2],
                Gl::LINEAR,
            );
            gl.tex_parameteri(Gl::TEXTURE_2D_ARRAY, Gl::TEXTURE_COMPARE_MODE, Gl::COMPARE_REF_TO_TEXTURE as i32);
            self.textures.push((size, texture));
            self.textures.len() - 1
        });
        self.textures[index].1.bind(Unit::ShadowMaps);
        &self.textures[index].1
    }
}

impl Pass<'_> {
    pub(super) fn shadows(&self, maps: &mut ShadowMaps) -> Result<()> {
        let (gl, frame) = (self.gl, self.frame);
        gl.bind_framebuffer(Gl::FRAMEBUFFER, maps.framebuffer.raw());
        // Shaders need a depth texture bound even when they will not read it.
        let size = if frame.cascades.is_empty() { 1 } else { frame.shadow_size };
        let texture = maps.bind(gl, size);
        gl.viewport(0, 0, size as i32, size as i32);
        // Only faces turned from the sun are drawn, so lit ground can never shadow itself.
        let backs = State { cull: Some(Gl::FRONT), ..State::SOLID };
        for (index, cascade) in frame.cascades.iter().enumerate() {
            gl.framebuffer_texture_layer(Gl::FRAMEBUFFER, Gl::DEPTH_ATTACHMENT, texture.raw(), 0, index as i32);
            self.programs.start(Program::TileShadows, backs)?.set(index as f32, 0.0, 0.0);
            gl.clear(Gl::DEPTH_BUFFER_BIT);
            for chunk in frame.selection.chunks.iter().filter(|chunk| cascade.reaches(chunk.center, chunk.radius)) {
                self.chunk(chunk, |mesh| mesh.land);
            }
            self.patches(Program::PatchShadows, backs, index)?;
            if !frame.pages.is_empty() {
                self.pages(Program::PageShadows, backs)?;
            }
            self.batches(Program::PropShadows, State { cull: None, ..backs }, &frame.props[..frame.casters], index)?;
        }
        Ok(())
    }
}
