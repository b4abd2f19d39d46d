//! GL objects that free themselves, and the state of a draw as a value.

use web_sys::{
    WebGl2RenderingContext as Gl, WebGlBuffer, WebGlFramebuffer, WebGlRenderbuffer, WebGlTexture,
    WebGlVertexArrayObject,
};

macro_rules! owned {
    ($($name:ident: $raw:ty, $create:ident, $delete:ident;)+) => {$(
        /// Holds nothing if the context was lost when it was made; GL then ignores every call anyway.
        pub struct $name {
            gl: Gl,
            raw: Option<$raw>,
        }

        impl $name {
            pub fn new(gl: &Gl) -> Self {
                Self { gl: gl.clone(), raw: gl.$create() }
            }

            pub fn raw(&self) -> Option<&$raw> {
                self.raw.as_ref()
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                self.gl.$delete(self.raw());
            }
        }
    )+};
}

owned! {
    Buffer: WebGlBuffer, create_buffer, delete_buffer;
    Texture: WebGlTexture, create_texture, delete_texture;
    Framebuffer: WebGlFramebuffer, create_framebuffer, delete_framebuffer;
    Renderbuffer: WebGlRenderbuffer, create_renderbuffer, delete_renderbuffer;
    VertexArray: WebGlVertexArrayObject, create_vertex_array, delete_vertex_array;
}

impl Buffer {
    /// Binds the buffer and replaces its contents.
    pub fn fill<T: bytemuck::NoUninit>(&self, target: u32, items: &[T], usage: u32) {
        self.gl.bind_buffer(target, self.raw());
        self.gl.buffer_data_with_u8_array(target, bytemuck::cast_slice(items), usage);
    }
}

/// Each sampler has a texture unit of its own, in every program.
#[derive(Clone, Copy)]
pub enum Unit {
    NoiseVolume,
    SkyNoise,
    ShadowMaps,
    ModelVertices,
    Instances,
    TileColors,
    AtlasColors,
    AtlasRelief,
    CloudCover,
    TileTints,
    AtlasTints,
    Nebula,
    PageRelief,
    PagePaint,
}

impl Unit {
    pub const SAMPLERS: [&str; 14] = [
        "noiseVolume",
        "skyNoise",
        "shadowMaps",
        "modelVertices",
        "instances",
        "tileColors",
        "atlasColors",
        "atlasRelief",
        "cloudCover",
        "tileTints",
        "atlasTints",
        "nebula",
        "pageRelief",
        "pagePaint",
    ];

    fn target(self) -> u32 {
        match self {
            Self::NoiseVolume => Gl::TEXTURE_3D,
            Self::ShadowMaps | Self::PageRelief | Self::PagePaint => Gl::TEXTURE_2D_ARRAY,
            Self::ModelVertices | Self::Instances | Self::TileColors | Self::TileTints => Gl::TEXTURE_2D,
            Self::SkyNoise
            | Self::AtlasColors
            | Self::AtlasRelief
            | Self::CloudCover
            | Self::AtlasTints
            | Self::Nebula => Gl::TEXTURE_CUBE_MAP,
        }
    }
}

/// Texels to upload, and their GL format.
#[derive(Clone, Copy)]
pub enum Texels<'a> {
    Bytes(u32, &'a [u8]),
    Floats(u32, &'a [f32]),
}

impl Texture {
    /// A texture of fixed size, left bound to its unit. `filter` is for shrinking; a mipmap filter gets all levels.
    pub fn allocate(gl: &Gl, unit: Unit, format: u32, [width, height, depth]: [usize; 3], filter: u32) -> Self {
        let (texture, target) = (Self::new(gl), unit.target());
        texture.bind(unit);
        let levels = if filter == Gl::LINEAR_MIPMAP_LINEAR { width.ilog2() as i32 + 1 } else { 1 };
        if depth > 1 {
            gl.tex_storage_3d(target, levels, format, width as i32, height as i32, depth as i32);
        } else {
            gl.tex_storage_2d(target, levels, format, width as i32, height as i32);
        }
        gl.tex_parameteri(target, Gl::TEXTURE_MIN_FILTER, filter as i32);
        gl.tex_parameteri(target, Gl::TEXTURE_MAG_FILTER, filter.min(Gl::LINEAR) as i32);
        texture
    }

    pub fn bind(&self, unit: Unit) {
        self.gl.active_texture(Gl::TEXTURE0 + unit as u32);
        self.gl.bind_texture(unit.target(), self.raw());
    }

    /// Replaces the first `height` rows of a 2D texture, or all six faces of a cube map.
    pub fn upload(&self, unit: Unit, width: usize, height: usize, texels: Texels) {
        self.bind(unit);
        let cube = unit.target() == Gl::TEXTURE_CUBE_MAP;
        let (first, faces) = if cube { (Gl::TEXTURE_CUBE_MAP_POSITIVE_X, 6) } else { (Gl::TEXTURE_2D, 1) };
        for face in 0..faces {
            let part = |length: usize| face * length / faces..(face + 1) * length / faces;
            let (format, kind, array): (u32, u32, js_sys::Object) = match texels {
                // SAFETY: the views are handed to GL before anything can grow wasm's memory under them.
                Texels::Bytes(format, bytes) => {
                    (format, Gl::UNSIGNED_BYTE, unsafe { js_sys::Uint8Array::view(&bytes[part(bytes.len())]) }.into())
                }
                Texels::Floats(format, floats) => {
                    (format, Gl::FLOAT, unsafe { js_sys::Float32Array::view(&floats[part(floats.len())]) }.into())
                }
            };
            self.gl
                .tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_array_buffer_view(
                    first + face as u32,
                    0,
                    0,
                    0,
                    width as i32,
                    height as i32,
                    format,
                    kind,
                    Some(&array),
                )
                .expect("the array matches the texture's type");
        }
    }
}

#[derive(Clone, Copy)]
pub struct State {
    pub depth_test: bool,
    /// Blended draws, with premultiplied alpha, leave depth alone.
    pub blend: bool,
    /// `Gl::BACK`, `Gl::FRONT` or neither.
    pub cull: Option<u32>,
}

impl State {
    pub const SOLID: Self = Self { depth_test: true, blend: false, cull: Some(Gl::BACK) };
    pub const OVERLAY: Self = Self { depth_test: false, blend: false, cull: None };

    pub fn apply(self, gl: &Gl) {
        for (feature, on) in
            [(Gl::DEPTH_TEST, self.depth_test), (Gl::BLEND, self.blend), (Gl::CULL_FACE, self.cull.is_some())]
        {
            if on { gl.enable(feature) } else { gl.disable(feature) }
        }
        gl.depth_mask(!self.blend);
        gl.depth_func(Gl::LEQUAL);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        gl.cull_face(self.cull.unwrap_or(Gl::BACK));
    }
}
