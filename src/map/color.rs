//! Colours, written as `0xRRGGBB` in sRGB.

use glam::Vec3;

/// Each channel from 0 to 255.
pub type Color = Vec3;

pub const fn rgb(hex: u32) -> Color {
    Vec3::new((hex >> 16) as f32, (hex >> 8 & 255) as f32, (hex & 255) as f32)
}

pub fn hex(color: Color) -> u32 {
    let [r, g, b, _] = bytes(color, 0.0);
    u32::from_be_bytes([0, r, g, b])
}

#[inline]
pub fn bytes(color: Color, alpha: f32) -> [u8; 4] {
    [(color.x + 0.5) as u8, (color.y + 0.5) as u8, (color.z + 0.5) as u8, (alpha * 255.0) as u8]
}

/// Colours at rising values.
pub struct Ramp(pub &'static [(f32, u32)]);

impl Ramp {
    #[inline]
    pub fn at(&self, value: f32) -> Color {
        let next = self.0.iter().position(|&(stop, _)| stop > value).unwrap_or(self.0.len() - 1).max(1);
        let ((low, from), (high, to)) = (self.0[next - 1], self.0[next]);
        rgb(from).lerp(rgb(to), ((value - low) / (high - low)).clamp(0.0, 1.0))
    }
}
