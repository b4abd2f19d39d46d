//! The camera's view: a globe or a flat map.

use web_sys::WebGl2RenderingContext as Gl;

use super::gl::State;
use super::scene_data::ChunkMesh;
use super::shared_data::PATCH_INDICES;
use super::{Pass, Program, Result};
use crate::scene::{Batch, ChunkDraw};

impl Pass<'_> {
    pub(super) fn globe(&self) -> Result<()> {
        self.batches(Program::Props, State::SOLID, &self.frame.props, 0)?;
        self.tiles(Program::Tiles, State::SOLID)?;
        self.patches(Program::Patches, State::SOLID, 0)?;
        if !self.frame.pages.is_empty() {
            self.pages(Program::Pages, State::SOLID)?;
        }
        // Drawn after the ground, the sky is only worked out where it shows.
        self.whole_screen(if self.frame.stars { Program::StarrySky } else { Program::Sky }, State::SOLID, 0.0)?;
        if self.frame.orbit {
            self.whole_screen(Program::Orbit, State { blend: true, ..State::SOLID }, 0.0)?;
        }
        if self.frame.clouds {
            self.programs.start(Program::Clouds, State { blend: true, ..State::SOLID })?;
            self.patch_instances(6);
        }
        let over = State { blend: true, ..State::OVERLAY };
        self.batches(Program::Props, over, std::slice::from_ref(&self.frame.arrows), 0)?;
        if self.frame.orbit { self.whole_screen(Program::Orbit, over, 1.0) } else { Ok(()) }
    }

    pub(super) fn map(&self) -> Result<()> {
        self.tiles(Program::FlatTiles, State { cull: None, ..State::SOLID })?;
        self.whole_screen(Program::Map, State::SOLID, 0.0)?;
        if !self.frame.pages.is_empty() {
            self.pages(Program::FlatPages, State { blend: true, ..State::OVERLAY })?;
        }
        self.batches(Program::FlatProps, State::OVERLAY, &self.frame.props, 0)?;
        self.batches(Program::FlatProps, State::OVERLAY, std::slice::from_ref(&self.frame.arrows), 0)
    }

    fn tiles(&self, program: Program, state: State) -> Result<()> {
        if !self.frame.selection.chunks.is_empty() {
            let program = self.programs.start(program, state)?;
            for chunk in self.frame.selection.chunks.iter().filter(|chunk| chunk.seen) {
                program.set(chunk.longitude, self.frame.rivers.into(), 0.0);
                self.chunk(chunk, |mesh| if self.frame.rivers { mesh.all } else { mesh.ground });
            }
        }
        Ok(())
    }

    /// Draws a chunk's indices up to some end.
    pub(super) fn chunk(&self, chunk: &ChunkDraw, end: impl Fn(&ChunkMesh) -> i32) {
        let Some(mesh) = &self.scene.meshes[chunk.id] else { return };
        let start = if self.frame.crests { 0 } else { mesh.crests };
        if end(mesh) > start {
            self.gl.bind_vertex_array(mesh.vertex_array.raw());
            self.gl.draw_elements_with_i32(Gl::TRIANGLES, end(mesh) - start, Gl::UNSIGNED_INT, 4 * start);
        }
    }

    pub(super) fn patches(&self, program: Program, state: State, cascade: usize) -> Result<()> {
        if !self.frame.selection.patches.is_empty() {
            self.programs.start(program, state)?.set(cascade as f32, 0.0, 0.0);
            self.patch_instances(self.frame.selection.patches.len() as i32);
        }
        Ok(())
    }

    fn patch_instances(&self, count: i32) {
        self.gl.bind_vertex_array(self.shared.patch.raw());
        self.gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, PATCH_INDICES, Gl::UNSIGNED_SHORT, 0, count);
    }

    pub(super) fn batches(&self, program: Program, state: State, batches: &[Batch], cascade: usize) -> Result<()> {
        self.gl.bind_vertex_array(None);
        for Batch { vertices, instances } in batches.iter().filter(|batch| !batch.instances.is_empty()) {
            self.programs.start(program, state)?.set(cascade as f32, instances.start as f32, *vertices as f32);
            self.gl.draw_arrays(Gl::TRIANGLES, 0, (vertices * instances.len()) as i32);
        }
        Ok(())
    }

    fn whole_screen(&self, program: Program, state: State, round: f32) -> Result<()> {
        self.programs.start(program, state)?.set(round, 0.0, 0.0);
        self.gl.bind_vertex_array(None);
        self.gl.draw_arrays(Gl::TRIANGLES, 0, 3);
        Ok(())
    }
}
