//! Pictures that need no planet: flat plasma, and the night sky.

use glam::Vec3;

use super::picture::{Pixels, encode};
use crate::base::math::random::Stream;
use crate::base::math::{bell, cube};
use crate::base::{Error, Result};
use crate::map::color::bytes;
use crate::texture::Plasma;
use crate::texture::nebula::{BRIGHTEST, Nebula};

/// The names of a skybox's faces, in the order and orientation of an OpenGL cube map: +x, -x, +y, -y, +z, -z.
pub const SKYBOX_FACES: [&str; 6] = ["px", "nx", "py", "ny", "pz", "nz"];
const STARS: usize = 5000;

impl Plasma {
    /// A 16-bit greyscale PNG, from black at the lowest value to white at the highest.
    ///
    /// # Errors
    /// Names the first option that is outside its range.
    pub fn png(&self) -> Result<Vec<u8>> {
        let (values, width) = (self.values()?, self.width as usize);
        let (low, high) =
            values.iter().fold((f32::MAX, f32::MIN), |(low, high), &value| (low.min(value), high.max(value)));
        let shade = |value: &f32| (((value - low) / (high - low) * 65_535.0).round() as u16).to_be_bytes();
        Ok(encode(width, 0..self.height as usize, Pixels::Grey16, Vec::new(), &mut |row, out| {
            out.extend(values[row * width..][..width].iter().flat_map(shade))
        }))
    }
}

/// Stars over the nebula, as a PNG for each of [`SKYBOX_FACES`], `size` pixels wide.
///
/// # Errors
/// If `size` is not from 16 to 4096.
pub fn skybox(size: usize) -> Result<[Vec<u8>; 6]> {
    if !(16..=4096).contains(&size) {
        return Err(Error::bad_value("size must be a whole number from 16 to 4096"));
    }
    let (nebula, stream) = (Nebula::new(size), &mut Stream::new("stars", "sky"));
    let star = |_| {
        (
            stream.direction(),
            Vec3::new(1.0, 0.8, 0.62).lerp(Vec3::new(0.68, 0.8, 1.0), stream.unit()) * libm::powf(stream.unit(), 7.0),
        )
    };
    let stars: Vec<(Vec3, Vec3)> = (0..STARS).map(star).collect();
    let radius = 1.2 / size.clamp(512, 2048) as f32;
    Ok([0, 1, 2, 3, 4, 5].map(|face| {
        encode(size, 0..size, Pixels::Rgba, Vec::new(), &mut |row, out| {
            let at = |column: usize| cube::texel_center((face * size + row) * size + column, size);
            // A row lies in a plane, and only the stars near that plane can light it.
            let plane = at(0).cross(at(size - 1)).normalize();
            let near: Vec<_> = stars.iter().filter(|(star, _)| star.dot(plane).abs() < 3.0 * radius).collect();
            for direction in (0..size).map(at) {
                let lighting = near.iter().filter(|(star, _)| star.distance_squared(direction) < 9.0 * radius * radius);
                let starlight: Vec3 =
                    lighting.map(|(star, color)| color * bell(star.distance(direction), radius)).sum();
                out.extend(bytes(
                    (nebula.light(direction) * BRIGHTEST + starlight).map(|light| libm::powf(light, 1.0 / 2.2)) * 255.0,
                    1.0,
                ));
            }
        })
    }))
}
