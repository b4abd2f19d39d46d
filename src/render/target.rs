//! Where a frame is drawn: the canvas, or a multisampled buffer that is then resolved into it.
//!
//! A context's own antialiasing is fixed when it is made; ours can be dropped when frames are slow.

use web_sys::WebGl2RenderingContext as Gl;

use super::gl::{Framebuffer, Renderbuffer, State};

/// The most that WebGL2 guarantees.
const SAMPLES: i32 = 4;

#[derive(Default)]
pub struct Target {
    size: (i32, i32),
    multisampled: Option<(Framebuffer, [Renderbuffer; 2])>,
}

impl Target {
    pub fn begin(&mut self, gl: &Gl, width: i32, height: i32, antialias: bool) {
        let canvas = (gl.drawing_buffer_width(), gl.drawing_buffer_height());
        if antialias && self.size != canvas {
            let framebuffer = Framebuffer::new(gl);
            gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer.raw());
            let buffers = [(Gl::RGBA8, Gl::COLOR_ATTACHMENT0), (Gl::DEPTH_COMPONENT24, Gl::DEPTH_ATTACHMENT)].map(
                |(format, slot)| {
                    let buffer = Renderbuffer::new(gl);
                    gl.bind_renderbuffer(Gl::RENDERBUFFER, buffer.raw());
                    gl.renderbuffer_storage_multisample(Gl::RENDERBUFFER, SAMPLES, format, canvas.0, canvas.1);
                    gl.framebuffer_renderbuffer(Gl::FRAMEBUFFER, slot, Gl::RENDERBUFFER, buffer.raw());
                    buffer
                },
            );
            (self.size, self.multisampled) = (canvas, Some((framebuffer, buffers)));
        }
        let framebuffer =
            self.multisampled.as_ref().filter(|_| antialias).and_then(|(framebuffer, _)| framebuffer.raw());
        gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer);
        gl.viewport(0, 0, width, height);
        State::SOLID.apply(gl);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
    }

    pub fn end(&self, gl: &Gl, width: i32, height: i32, antialias: bool) {
        if antialias {
            gl.bind_framebuffer(Gl::DRAW_FRAMEBUFFER, None);
            gl.blit_framebuffer(0, 0, width, height, 0, 0, width, height, Gl::COLOR_BUFFER_BIT, Gl::NEAREST);
            discard(gl, Gl::READ_FRAMEBUFFER, &[Gl::COLOR_ATTACHMENT0, Gl::DEPTH_ATTACHMENT]);
            gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        }
        discard(gl, Gl::FRAMEBUFFER, &[Gl::DEPTH]);
    }
}

/// A tiled GPU copies every buffer out to memory, unless it is told that the contents are done with.
fn discard(gl: &Gl, target: u32, attachments: &[u32]) {
    let list: js_sys::Array = attachments.iter().map(|&name| wasm_bindgen::JsValue::from(name)).collect();
    gl.invalidate_framebuffer(target, &list).ok();
}
