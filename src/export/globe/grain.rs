//! The shaders' noise, read as a GPU reads it.

use std::sync::LazyLock;

use glam::{IVec3, Vec3, Vec4};

use crate::texture::noise_volume::{SIZE, texels};

/// Four smooth noises between -1 and 1, with bumps one unit wide.
pub fn grain(at: Vec3) -> Vec4 {
    static TEXELS: LazyLock<Vec<[u8; 4]>> = LazyLock::new(texels);
    let (texels, at, mut sum) = (&*TEXELS, at * 4.0 - 0.5, Vec4::ZERO);
    let (first, share) = (at.floor().as_ivec3(), at - at.floor());
    for corner in 0..8 {
        let offset = IVec3::new(corner & 1, corner >> 1 & 1, corner >> 2);
        let cell = (first + offset) & (SIZE as i32 - 1);
        let weight = (1.0 - offset.as_vec3() - share).element_product().abs();
        let [x, y, z, w] = texels[(cell.z as usize * SIZE + cell.y as usize) * SIZE + cell.x as usize];
        sum += Vec4::new(x.into(), y.into(), z.into(), w.into()) * weight;
    }
    sum / 127.5 - 1.0
}
