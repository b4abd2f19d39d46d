//! Drawing a [`Frame`] with WebGL2. One renderer serves every view on a page.

mod gl;
mod linking;
mod page_data;
mod programs;
mod scene_data;
mod shadow_pass;
mod shared_data;
mod surface_pass;
mod target;

use web_sys::WebGl2RenderingContext as Gl;

pub use scene_data::SceneData;

use crate::scene::Scene;
use crate::scene::frame::Frame;

use programs::{Program, Programs};
use shadow_pass::ShadowMaps;
use shared_data::SharedData;
use target::Target;

/// Everything in it belongs to one life of the context. After a loss, make a new one.
pub struct Renderer {
    gl: Gl,
    pub programs: Programs,
    shared: SharedData,
    shadow_maps: ShadowMaps,
    target: Target,
}

/// One frame's way through the passes.
struct Pass<'a> {
    gl: &'a Gl,
    programs: &'a Programs,
    shared: &'a SharedData,
    scene: &'a SceneData,
    frame: &'a Frame,
}

/// A shader that the driver refused, with its log.
pub type Result<T> = std::result::Result<T, String>;

impl Renderer {
    /// The usual programs start to link at once, while the first scene is still being built.
    pub fn new(gl: Gl) -> Self {
        let programs = Programs::new(&gl);
        Program::USUAL.into_iter().for_each(|program| _ = programs.submit(program));
        let (shared, shadow_maps) = (SharedData::new(&gl), ShadowMaps::new(&gl));
        Self { programs, shared, shadow_maps, target: Target::default(), gl }
    }

    /// Uploads what a frame needs, and submits its programs.
    pub fn prepare(&mut self, scene: &Scene, data: &mut SceneData, frame: &Frame) {
        self.programs.submit_for(frame);
        data.update(scene);
        self.shared.update(frame);
    }

    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// Draws the frame that has just been prepared into the lower left `width` by `height` pixels of the canvas.
    pub fn draw(&mut self, data: &SceneData, frame: &Frame, width: i32, height: i32) -> Result<()> {
        if frame.clouds {
            self.shared.bake_sky(&self.programs)?;
        }
        let pass = Pass { gl: &self.gl, programs: &self.programs, shared: &self.shared, scene: data, frame };
        pass.shadows(&mut self.shadow_maps)?;
        self.target.begin(&self.gl, width, height, frame.antialias);
        if frame.flat { pass.map() } else { pass.globe() }?;
        self.target.end(&self.gl, width, height, frame.antialias);
        Ok(())
    }
}
