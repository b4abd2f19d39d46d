//! Drawing a [`Frame`] with WebGL2. One renderer serves every view on a page.

mod gl;
mod page_data;
mod programs;
mod scene_data;
mod shadow_pass;
mod shared_data;
mod source;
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
    programs: Programs,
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
    pub fn new(gl: Gl) -> Result<Self> {
        let programs = Programs::new(&gl);
        let shared = SharedData::new(&gl, &programs)?;
        Ok(Self { shadow_maps: ShadowMaps::new(&gl), target: Target::default(), programs, shared, gl })
    }

    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// Draws into the lower left `width` by `height` pixels of the canvas.
    pub fn draw(&mut self, scene: &Scene, data: &mut SceneData, frame: &Frame, width: i32, height: i32) -> Result<()> {
        data.update(scene);
        self.shared.update(frame);
        let pass = Pass { gl: &self.gl, programs: &self.programs, shared: &self.shared, scene: data, frame };
        pass.shadows(&mut self.shadow_maps)?;
        self.target.begin(&self.gl, width, height, frame.antialias);
        if frame.flat { pass.map() } else { pass.globe() }?;
        self.target.end(&self.gl, width, height, frame.antialias);
        Ok(())
    }
}
