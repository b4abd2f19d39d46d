//! Flat maps. `shaders/projection.glsl` holds the same formulas for the GPU.
//!
//! In all but the azimuthal one, each parallel is a straight row along which longitude is even.

use std::f64::consts::{FRAC_PI_2, PI, SQRT_2};

use glam::{DVec2, Vec3};

use crate::base::math::{direction, east_north, lat_lon};
use crate::base::named::named_enum;

named_enum! {
    pub enum Projection {
        Globe = "globe",
        Equirectangular = "equirectangular",
        EqualEarth = "equal-earth",
        Mercator = "mercator",
        Robinson = "robinson",
        Mollweide = "mollweide",
        /// Lambert's, which keeps areas, about any place.
        Azimuthal = "azimuthal",
    }
}

/// Equal Earth's polynomial (Šavrič, Patterson and Jenny 2018).
pub(crate) const EQUAL_EARTH_TERMS: [f64; 4] = [1.340264, -0.081106, 0.000893, 0.003796];
/// Robinson gave a table. These polynomials in the square of the latitude fit it to 0.003.
pub(crate) const ROBINSON_WIDTH: [f64; 4] = [0.8488, -0.116861, -0.047867, 0.012066];
pub(crate) const ROBINSON_HEIGHT: [f64; 4] = [0.963477, -0.007393, 0.001172, -0.006037];
const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;
/// An azimuthal map ends 120° from its middle, at this radius. Beyond that shapes are past use.
const AZIMUTHAL_RADIUS: f64 = 2.0 * HALF_ROOT_3;

/// Equal Earth's y, and its slope, at a parametric latitude.
fn equal_earth(angle: f64) -> (f64, f64) {
    let [a, b, c, d] = EQUAL_EARTH_TERMS;
    let (square, sixth) = (angle * angle, angle * angle * angle * angle * angle * angle);
    (angle * (a + b * square + sixth * (c + d * square)), a + 3.0 * b * square + sixth * (7.0 * c + 9.0 * d * square))
}

fn robinson(terms: [f64; 4], lat: f64) -> f64 {
    terms.iter().rev().fold(0.0, |sum, term| sum * lat * lat + term)
}

impl Projection {
    pub fn is_flat(self) -> bool {
        self != Self::Globe
    }

    /// The place on the map of a latitude, and a longitude from the central meridian, in radians.
    /// An azimuthal map has no rows, and is only read through a [`Chart`].
    pub fn forward(self, lat: f64, lon: f64) -> DVec2 {
        match self {
            Self::EqualEarth => {
                let angle = libm::asin(HALF_ROOT_3 * libm::sin(lat));
                let (y, slope) = equal_earth(angle);
                DVec2::new(lon * libm::cos(angle) / (HALF_ROOT_3 * slope), y)
            }
            // The poles are infinitely far away; the map stops where it is square.
            Self::Mercator => DVec2::new(lon, libm::log(libm::tan(lat / 2.0 + PI / 4.0).max(1e-9)).clamp(-PI, PI)),
            Self::Robinson => DVec2::new(lon * robinson(ROBINSON_WIDTH, lat), lat * robinson(ROBINSON_HEIGHT, lat)),
            Self::Mollweide => {
                // Newton's method, for twice the angle that is left to the pole.
                let cap = PI * (1.0 - libm::sin(lat.abs())).max(1e-12);
                let step = |left: f64, _| left - (left - libm::sin(left) - cap) / (1.0 - libm::cos(left));
                let (across, up) =
                    libm::sincos(0.5 * (0..4).fold(libm::powf(6.0 * cap as f32, 1.0 / 3.0).into(), step));
                DVec2::new(lon * across / FRAC_PI_2, up.copysign(lat)) * SQRT_2
            }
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
            Self::Robinson => {
                // The divisor is near enough to the slope for this to close in.
                (0..24).fold(y, |lat, _| lat - (lat * robinson(ROBINSON_HEIGHT, lat) - y) / (1.0 - 0.17 * lat * lat))
            }
            Self::Mollweide => {
                let twice = 2.0 * libm::asin(y / SQRT_2);
                libm::asin(((twice + libm::sin(twice)) / PI).clamp(-1.0, 1.0))
            }
            _ => y,
        };
        (lat, place.x / self.forward(lat, 1.0).x)
    }

    /// Half the map's width and height.
    pub fn extent(self) -> DVec2 {
        match self {
            Self::Azimuthal => DVec2::splat(AZIMUTHAL_RADIUS),
            _ => DVec2::new(self.forward(0.0, PI).x, self.forward(FRAC_PI_2, 0.0).y),
        }
    }
}

/// A projection about a place. Only an azimuthal one follows that place's latitude.
#[derive(Clone, Copy)]
pub struct Chart {
    pub projection: Projection,
    /// Radians.
    pub lat: f64,
    pub meridian: f64,
}

impl Chart {
    pub fn is_azimuthal(&self) -> bool {
        self.projection == Projection::Azimuthal
    }

    /// Its middle, and the ways to the right and up there. At a pole its meridian points down, or up.
    pub fn axes(&self) -> [Vec3; 3] {
        let [middle, on_equator] = [self.lat, 0.0].map(|lat| direction(lat.to_degrees(), self.meridian.to_degrees()));
        let (east, _) = east_north(on_equator);
        [middle, east, middle.cross(east)]
    }

    /// Where a unit vector lies on the map. An azimuthal map's far side lies outside its edge.
    pub fn place(&self, point: Vec3) -> DVec2 {
        if self.is_azimuthal() {
            let [middle, east, north] = self.axes();
            let way = DVec2::new(point.dot(east).into(), point.dot(north).into());
            return way * (f64::from(point.distance(middle)) / way.length().max(1e-12));
        }
        let (lat, lon) = lat_lon(point);
        self.projection.forward(lat.to_radians(), wrapped(lon.to_radians() - self.meridian))
    }

    /// The unit vector at a place, and how far outside the map's edge that is. Inside, it is not above 0.
    pub fn point(&self, place: DVec2) -> (Vec3, f64) {
        self.row(place.y)(place.x)
    }

    /// As [`Self::point`], for many places that share a y.
    pub fn row(&self, y: f64) -> impl Fn(f64) -> (Vec3, f64) + use<> {
        let (chart, axes, (lat, stretch)) = (*self, self.axes(), self.projection.inverse(DVec2::new(1.0, y)));
        let (above, (up, ring)) = (y.abs() - self.projection.extent().y, libm::sincos(lat));
        move |x| {
            if chart.is_azimuthal() {
                let square = (x * x + y * y).min(4.0);
                let out = (1.0 - 0.25 * square).sqrt();
                let point =
                    axes[0] * (1.0 - 0.5 * square) as f32 + axes[1] * (x * out) as f32 + axes[2] * (y * out) as f32;
                return (point, square.sqrt() - AZIMUTHAL_RADIUS);
            }
            let (east, front) = libm::sincos(x * stretch + chart.meridian);
            (Vec3::new((ring * east) as f32, up as f32, (ring * front) as f32), above.max(x.abs() - PI / stretch))
        }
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

        #[test]
        fn a_point_comes_back_from_any_chart(lat in -80.0..80.0f64, lon in -50.0..50.0f64, tilt in -0.5..0.5f64) {
            for &projection in &Projection::ALL[1..] {
                let chart = Chart { projection, lat: tilt, meridian: 0.3 };
                let (back, outside) = chart.point(chart.place(direction(lat, lon)));
                prop_assert!(back.distance(direction(lat, lon)) < 1e-5 && outside < 0.0);
            }
        }
    }

    #[test]
    fn robinson_follows_its_table_and_the_others_keep_areas() {
        for (degrees, width, height) in
            [(0.0, 1.0, 0.0), (30.0, 0.96, 0.372), (60.0, 0.7986, 0.7346), (90.0, 0.5322, 1.0)]
        {
            let place = Projection::Robinson.forward(f64::to_radians(degrees), 1.0);
            assert!(place.distance(DVec2::new(0.8487 * width, 1.3523 * height)) < 0.004, "{degrees}: {place}");
        }
        for projection in [Projection::Mollweide, Projection::Azimuthal] {
            let place = |lat: f64, lon: f64| Chart { projection, lat: 1.0, meridian: 0.0 }.place(direction(lat, lon));
            let (east, north) = (place(60.0, 70.5) - place(60.0, 69.5), place(60.5, 70.0) - place(59.5, 70.0));
            let true_area = 0.5 * 1f64.to_radians() * 1f64.to_radians();
            assert!((east.perp_dot(north) / true_area - 1.0).abs() < 0.002, "{projection:?}");
        }
    }
}
