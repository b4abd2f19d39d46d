//! The nebula behind the stars: two plasmas over the sphere.

use glam::Vec3;

use crate::base::math::plasma::Sphere;
use crate::base::math::random::Stream;
use crate::base::math::{cube, smoothstep};
use crate::map::color::bytes;

/// Texels along a face, on screen.
pub const SIZE: usize = 64;
/// Its light is this faint, so that it never competes with the planet.
pub const BRIGHTEST: f32 = 0.03;

pub struct Nebula([Sphere; 2]);

impl Nebula {
    /// With detail for faces `size` texels wide.
    pub fn new(size: usize) -> Self {
        let stream = &mut Stream::new("nebula", "sky");
        Self([0.55, 0.7].map(|roughness| Sphere::new(stream, size.ilog2().clamp(1, 10), roughness)))
    }

    /// Linear light, as a share of [`BRIGHTEST`].
    pub fn light(&self, direction: Vec3) -> Vec3 {
        let [blue, rose] = self.0.each_ref().map(|plasma| smoothstep(-0.6, 1.0, plasma.at(direction)));
        Vec3::new(0.03, 0.045, 0.12)
            + Vec3::new(0.08, 0.22, 0.55) * blue * blue
            + Vec3::new(0.3, 0.07, 0.3) * rose * rose
    }

    /// A cube map of the root of [`Self::light`], which keeps dark tones apart in a byte.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_nebula"))]
    pub fn texels() -> Vec<[u8; 4]> {
        let nebula = Self::new(SIZE);
        let texel = |index| bytes(nebula.light(cube::texel_center(index, SIZE)).map(f32::sqrt) * 255.0, 1.0);
        (0..6 * SIZE * SIZE).map(texel).collect()
    }
}
