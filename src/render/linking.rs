//! Turning a program's source into one that can be used, without holding up the page.
//!
//! A driver compiles in the background, but any question about a program waits for it to end. So a program is submitted
//! first, and asked about only once the driver says that it is done.

use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram, WebGlShader, WebGlUniformLocation};

use super::Result;
use super::gl::Unit;

/// Of `KHR_parallel_shader_compile`.
const COMPLETION_STATUS: u32 = 0x91B1;

/// It holds nothing if the context was lost when it was made.
pub struct Submitted {
    gl: Gl,
    pub program: Option<WebGlProgram>,
    shaders: [Option<WebGlShader>; 2],
}

impl Submitted {
    pub fn new(gl: &Gl, vertex: &str, fragment: &str) -> Self {
        let program = gl.create_program();
        let shaders = [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)].map(|(stage, source)| {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(program.as_ref()?, &shader);
            Some(shader)
        });
        program.iter().for_each(|program| gl.link_program(program));
        Self { gl: gl.clone(), program, shaders }
    }

    /// Only a driver with `KHR_parallel_shader_compile` can be asked this.
    pub fn is_complete(&self) -> bool {
        self.program.iter().all(|program| self.gl.get_program_parameter(program, COMPLETION_STATUS).is_truthy())
    }

    /// Waits for the driver, gives each sampler its unit, and returns the place of the `draw` uniform.
    pub fn finish(&self) -> Result<Option<WebGlUniformLocation>> {
        let (gl, Some(program)) = (&self.gl, &self.program) else { return Ok(None) };
        if gl.get_program_parameter(program, Gl::LINK_STATUS).is_falsy() && !gl.is_context_lost() {
            let logs = self.shaders.iter().flatten().map(|shader| gl.get_shader_info_log(shader));
            let log: String = logs.chain([gl.get_program_info_log(program)]).flatten().collect();
            return Err(format!("the graphics driver refused a shader: {log}"));
        }
        gl.use_program(Some(program));
        for (unit, name) in Unit::SAMPLERS.iter().enumerate() {
            gl.uniform1i(gl.get_uniform_location(program, name).as_ref(), unit as i32);
        }
        Ok(gl.get_uniform_location(program, "draw"))
    }
}

impl Drop for Submitted {
    fn drop(&mut self) {
        self.shaders.iter().for_each(|shader| self.gl.delete_shader(shader.as_ref()));
        self.gl.delete_program(self.program.as_ref());
    }
}
