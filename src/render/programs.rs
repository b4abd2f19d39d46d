//! The shader programs, put together from the files in `shaders/` and compiled when first needed.

use std::cell::OnceCell;

use web_sys::{WebGl2RenderingContext as Gl, WebGlUniformLocation};

use super::Result;
use super::gl::State;
use super::linking::Submitted;
use crate::scene::frame::Frame;

/// Declares a static text for each file of `shaders/`, as `build.rs` has shortened it.
macro_rules! shaders {
    ($($name:ident = $file:literal,)+) => {
        $(static $name: &str = include_str!(concat!(env!("OUT_DIR"), "/", $file));)+
    };
}

shaders! {
    PRECISION = "precision.glsl",
    CODES = "codes.glsl",
    FRAME = "frame.glsl",
    PROJECTION = "projection.glsl",
    STARS = "stars.glsl",
    THEME = "theme.glsl",
    NO_THEME = "no_theme.glsl",
    AIR = "air.glsl",
    CLOUD_COVER = "cloud_cover.glsl",
    LIGHT = "light.glsl",
    SURFACE = "surface.glsl",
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
    /// Those that draw a globe of tiles in sunlight, which is what most pages open on.
    pub const USUAL: [Self; 6] =
        [Self::TileShadows, Self::PropShadows, Self::Props, Self::Tiles, Self::BakeSky, Self::Clouds];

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

const COUNT: usize = Program::BakeSky as usize + 1;

#[derive(Default)]
struct Slot {
    submitted: OnceCell<Submitted>,
    /// The place of its `draw` uniform.
    finished: OnceCell<Result<Option<WebGlUniformLocation>>>,
}

pub struct Programs {
    gl: Gl,
    /// Each program for Earth's colours, and then each for a theme's.
    slots: [[Slot; COUNT]; 2],
    /// Which of those two are in use.
    themed: bool,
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
        Self { gl: gl.clone(), slots: Default::default(), themed: false }
    }

    fn slot(&self, program: Program) -> &Slot {
        &self.slots[usize::from(self.themed)][program as usize]
    }

    /// Hands a program to the driver, unless that has been done.
    pub fn submit(&self, program: Program) -> &Submitted {
        self.slot(program).submitted.get_or_init(|| {
            let (define, vertex, fragment) = program.sources();
            // Every shader gets all the shared pieces; the compiler drops what it does not call.
            let own = match define {
                FLAT => PROJECTION,
                STARRY => STARS,
                _ => "",
            };
            let theme = if self.themed { THEME } else { NO_THEME };
            let head = ["#version 300 es\n", define, PRECISION, CODES, FRAME, own, theme, AIR, ATLAS].concat();
            let fragment = [&head, CLOUD_COVER, LIGHT, SURFACE, WATER, MARKINGS, CONTINUOUS, fragment].concat();
            Submitted::new(&self.gl, &[&head, vertex].concat(), &fragment)
        })
    }

    /// Submits those that a frame's passes will start. One that is left out here still works, but holds up the page once.
    pub fn submit_for(&mut self, frame: &Frame) {
        use Program::*;
        self.themed = frame.themed;
        let (flat, shadows) = (frame.flat, !frame.cascades.is_empty());
        let (tiles, patches) = (!frame.selection.chunks.is_empty(), !frame.selection.patches.is_empty());
        let (pages, props) = (!frame.pages.is_empty(), !frame.instances.is_empty());
        let wanted = [
            (tiles, if flat { FlatTiles } else { Tiles }),
            (pages, if flat { FlatPages } else { Pages }),
            (props, if flat { FlatProps } else { Props }),
            (patches, Patches),
            (shadows, TileShadows),
            (shadows && pages, PageShadows),
            (shadows && props, PropShadows),
            (shadows && patches, PatchShadows),
            (flat, Map),
            (!flat, if frame.stars { StarrySky } else { Sky }),
            (frame.orbit && !flat, Orbit),
            (frame.clouds, BakeSky),
            (frame.clouds, Clouds),
        ];
        for &(is_wanted, program) in &wanted {
            if is_wanted {
                self.submit(program);
            }
        }
    }

    fn unfinished(&self) -> impl Iterator<Item = (&Slot, &Submitted)> {
        let slots = self.slots.as_flattened().iter().filter(|slot| slot.finished.get().is_none());
        slots.filter_map(|slot| Some((slot, slot.submitted.get()?)))
    }

    /// Whether any has been submitted and not yet finished.
    pub fn are_linking(&self) -> bool {
        self.unfinished().next().is_some()
    }

    /// Finishes those that have been submitted. With `only_complete` it leaves any that the driver is still at work on.
    pub fn finish(&self, only_complete: bool) {
        for (slot, submitted) in self.unfinished() {
            if !only_complete || submitted.is_complete() {
                slot.finished.get_or_init(|| submitted.finish());
            }
        }
    }

    pub fn start(&self, program: Program, state: State) -> Result<Active<'_>> {
        let submitted = self.submit(program);
        let draw = self.slot(program).finished.get_or_init(|| submitted.finish()).as_ref()?;
        self.gl.use_program(submitted.program.as_ref());
        state.apply(&self.gl);
        Ok(Active(&self.gl, draw.as_ref()))
    }
}
