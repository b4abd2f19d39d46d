//! The shader programs, put together from the files in `shaders/` and compiled when first used.

use std::cell::OnceCell;

use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram, WebGlUniformLocation};

use super::Result;
use super::gl::{State, Unit};
use super::source::shaders;

shaders! {
    PRECISION = "precision.glsl",
    CODES = "codes.glsl",
    FRAME = "frame.glsl",
    PROJECTION = "projection.glsl",
    STARS = "stars.glsl",
    THEME = "theme.glsl",
    AIR = "air.glsl",
    CLOUD_COVER = "cloud_cover.glsl",
    LIGHT = "light.glsl",
    WATER = "water.glsl",
    ATLAS = "atlas.glsl",
    MARKINGS = "markings.glsl",
    CONTINUOUS = "continuous.glsl",
    TILES_VERT = "tiles.vert",
    TILES_FRAG = "tiles.frag",
    PATCHES_VERT = "patches.vert",
    PATCHES_FRAG = "patches.frag",
    DIVE_VERT = "dive.vert",
    DIVE_FRAG = "dive.frag",
    PROPS_VERT = "props.vert",
    PROPS_FRAG = "props.frag",
    CLOUDS_VERT = "clouds.vert",
    CLOUDS_FRAG = "clouds.frag",
    SCREEN_VERT = "screen.vert",
    MAP_FRAG = "map.frag",
    SKY_FRAG = "sky.frag",
    ORBIT_FRAG = "orbit.frag",
    BAKE_SKY_FRAG = "bake_sky.frag",
    DEPTH_FRAG = "depth.frag",
}

const FLAT: &str = "#define FLAT\n";
const STARRY: &str = "#define STARS\n";
const SHADOW: &str = "#define SHADOW\n";

#[derive(Clone, Copy)]
pub enum Program {
    Tiles,
    TileShadows,
    FlatTiles,
    Patches,
    PatchShadows,
    Pages,
    PageShadows,
    FlatPages,
    Props,
    PropShadows,
    FlatProps,
    Map,
    Clouds,
    Sky,
    StarrySky,
    Orbit,
    BakeSky,
}

impl Program {
    /// What it defines, and its two shaders.
    fn sources(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Tiles => ("", TILES_VERT, TILES_FRAG),
            Self::TileShadows => (SHADOW, TILES_VERT, DEPTH_FRAG),
            Self::FlatTiles => (FLAT, TILES_VERT, TILES_FRAG),
            Self::Patches => ("", PATCHES_VERT, PATCHES_FRAG),
            Self::PatchShadows => (SHADOW, PATCHES_VERT, DEPTH_FRAG),
            Self::Pages => ("", DIVE_VERT, DIVE_FRAG),
            Self::PageShadows => (SHADOW, DIVE_VERT, DEPTH_FRAG),
            Self::FlatPages => (FLAT, DIVE_VERT, DIVE_FRAG),
            Self::Props => ("", PROPS_VERT, PROPS_FRAG),
            Self::PropShadows => (SHADOW, PROPS_VERT, DEPTH_FRAG),
            Self::FlatProps => (FLAT, PROPS_VERT, PROPS_FRAG),
            Self::Map => (FLAT, SCREEN_VERT, MAP_FRAG),
            Self::Clouds => ("", CLOUDS_VERT, CLOUDS_FRAG),
            Self::Sky => ("", SCREEN_VERT, SKY_FRAG),
            Self::StarrySky => (STARRY, SCREEN_VERT, SKY_FRAG),
            Self::Orbit => ("", SCREEN_VERT, ORBIT_FRAG),
            Self::BakeSky => ("", SCREEN_VERT, BAKE_SKY_FRAG),
        }
    }
}

struct Linked {
    program: Option<WebGlProgram>,
    draw: Option<WebGlUniformLocation>,
}

pub struct Programs {
    gl: Gl,
    linked: [OnceCell<Result<Linked>>; Program::BakeSky as usize + 1],
}

/// The program in use.
pub struct Active<'a>(&'a Gl, Option<&'a WebGlUniformLocation>);

impl Active<'_> {
    /// Sets the `draw` uniform of `shaders/frame.glsl`.
    pub fn set(&self, x: f32, y: f32, z: f32) {
        self.0.uniform4f(self.1, x, y, z, 0.0);
    }
}

impl Programs {
    pub fn new(gl: &Gl) -> Self {
        Self { gl: gl.clone(), linked: Default::default() }
    }

    pub fn start(&self, program: Program, state: State) -> Result<Active<'_>> {
        let linked = self.linked[program as usize].get_or_init(|| link(&self.gl, program)).as_ref()?;
        self.gl.use_program(linked.program.as_ref());
        state.apply(&self.gl);
        Ok(Active(&self.gl, linked.draw.as_ref()))
    }
}

impl Drop for Programs {
    fn drop(&mut self) {
        for linked in self.linked.iter().filter_map(|slot| slot.get()?.as_ref().ok()) {
            self.gl.delete_program(linked.program.as_ref());
        }
    }
}

fn link(gl: &Gl, which: Program) -> Result<Linked> {
    let Some(program) = gl.create_program() else { return Ok(Linked { program: None, draw: None }) };
    let (define, vertex, fragment) = which.sources();
    // Every shader gets all the shared pieces; the compiler drops what it does not call.
    let own = match define {
        FLAT => PROJECTION,
        STARRY => STARS,
        _ => "",
    };
    let head = ["#version 300 es\n", define, PRECISION, CODES, FRAME, own, THEME, AIR, ATLAS].concat();
    let shading = [CLOUD_COVER, LIGHT, WATER, MARKINGS, CONTINUOUS].concat();
    let stages = [(Gl::VERTEX_SHADER, [&head, "", vertex]), (Gl::FRAGMENT_SHADER, [&head, &shading, fragment])];
    let shaders = stages.map(|(stage, source)| {
        let shader = gl.create_shader(stage)?;
        gl.shader_source(&shader, &source.concat());
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
        Some(shader)
    });
    gl.link_program(&program);
    if gl.get_program_parameter(&program, Gl::LINK_STATUS).is_falsy() && !gl.is_context_lost() {
        let logs = shaders.iter().flatten().map(|shader| gl.get_shader_info_log(shader));
        let log: String = logs.chain([gl.get_program_info_log(&program)]).flatten().collect();
        return Err(format!("the graphics driver refused a shader: {log}"));
    }
    shaders.iter().for_each(|shader| gl.delete_shader(shader.as_ref()));

    gl.use_program(Some(&program));
    for (unit, name) in Unit::SAMPLERS.iter().enumerate() {
        gl.uniform1i(gl.get_uniform_location(&program, name).as_ref(), unit as i32);
    }
    Ok(Linked { draw: gl.get_uniform_location(&program, "draw"), program: Some(program) })
}
