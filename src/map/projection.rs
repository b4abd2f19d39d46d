//! Flat maps. `shaders/projection.glsl` holds the same formulas for the GPU.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::DVec2;

use crate::base::named::named_enum;

named_enum! {
    pub enum Projection {
        Globe = "globe",
        Equirectangular = "equirectangular",
        EqualEarth = "equal-earth",
        Mercator = "mercator",
    }
}

/// Equal Earth's polynomial (Šavrič, Patterson and Jenny 2018).
pub(crate) const EQUAL_EARTH_TERMS: [f64; 4] = [1.340264, -0.081106, 0.000893, 0.003796];
const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;

/// Equal Earth's y, and its slope, at a parametric latitude.
fn equal_earth(angle: f64) -> (f64, f64) {
    let [a, b, c, d] = EQUAL_EARTH_TERMS;
    let (square, sixth) = (angle * angle, angle * angle * angle * angle * angle * angle);
    (angle * (a + b * square + sixth * (c + d * square)), a + 3.0 * b * square + sixth * (7.0 * c + 9.0 * d * square))
}

impl Projection {
    pub fn is_flat(self) -> bool {
        self != Self::Globe
    }

    /// The place on the map of a latitude, and a longitude from the central meridian, in radians.
    pub fn forward(self, lat: f64, lon: f64) -> DVec2 {
        match self {
            Self::EqualEarth => {
                let angle = libm::asin(HALF_ROOT_3 * libm::sin(lat));
                let (y, slope) = equal_earth(angle);
                DVec2::new(lon * libm::cos(angle) / (HALF_ROOT_3 * slope), y)
            }
            // The poles are infinitely far away; the map stops where it is square.
            Self::Mercator => DVec2::new(lon, libm::log(libm::tan(lat / 2.0 + PI / 4.0).max(1e-9)).clamp(-PI, PI)),
            _ => DVec2::new(lon, lat),
        }
    }

    /// The latitude and longitude at a place. Beyond the map's sides the longitude passes ±π.
    pub fn inverse(self, place: DVec2) -> (f64, f64) {
        let y = place.y.clamp(-self.extent().y, self.extent().y);
        let lat = match self {
            Self::EqualEarth => {
                let angle = (0..5).fold(y / EQUAL_EARTH_TERMS[0], |angle, _| {
                    angle - (equal_earth(angle).0 - y) / equal_earth(angle).1
                });
                libm::asin((libm::sin(angle) / HALF_ROOT_3).clamp(-1.0, 1.0))
            }
            Self::Mercator => 2.0 * libm::atan(libm::exp(y)) - FRAC_PI_2,
            _ => y,
        };
        (lat, place.x / self.forward(lat, 1.0).x)
    }

    /// Half the map's width and height.
    pub fn extent(self) -> DVec2 {
        DVec2::new(self.forward(0.0, PI).x, self.forward(FRAC_PI_2, 0.0).y)
    }
}

/// An angle in radians, brought between -π and π.
pub fn wrapped(angle: f64) -> f64 {
    (angle + PI).rem_euclid(2.0 * PI) - PI
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::support::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn projections_invert(lat in -1.45..1.45f64, lon in -3.1..3.1f64) {
            for projection in &Projection::ALL[1..] {
                let (back_lat, back_lon) = projection.inverse(projection.forward(lat, lon));
                prop_assert!((back_lat - lat).abs() < 1e-7 && (back_lon - lon).abs() < 1e-7);
            }
        }
    }
}
