//! The whole planet as seen from orbit, by the element and in a `globe` picture alike.

use glam::Vec3;

use super::theme::ThemeColors;
use crate::base::math::{cube, direction, east_north, smoothstep};
use crate::planet::{Biome, Planet, sun_height};
use crate::recipe::Spin;

/// The distance, in planet radii, at which the whole globe or map just fits.
pub const WHOLE_PLANET: f32 = 2.75;
/// The tangent of half the view's narrower angle.
pub const ORBIT_VIEW: f32 = 0.325;
/// The height, in radii, over which the air thins to 1/e.
pub const AIR_HEIGHT: f32 = 0.0105;
/// Texels along a face of the cloud cover's cube map.
pub const COVER_SIZE: usize = 24;
/// Tiles narrower than this many pixels are drawn as one continuous surface.
pub const SMALLEST_TILE: f32 = 4.6;

/// Radians by which the rings lean toward the viewer, and rise to the right.
const RING_TILTS: (f32, f32) = (0.33, 0.56);
/// To the right, up, and toward the viewer.
const MOON_PLACE: Vec3 = Vec3::new(-0.97, 0.97, -0.1);

/// The latitude and longitude from which the most living land shows.
pub fn opening_place(planet: &Planet) -> (f64, f64) {
    let worth = |tile: usize| match planet.biome[tile] {
        Biome::Ocean | Biome::Ice => 0.0,
        Biome::Desert => 0.1,
        Biome::Savanna | Biome::Tundra => 0.6,
        Biome::SnowyMountain | Biome::Forest | Biome::Jungle | Biome::Lake => 1.4,
        _ => 1.0,
    };
    // Fixed points, not tiles, so that a seed opens on the same view at every detail.
    let points = (0..6 * 14 * 14).map(|texel| cube::texel_center(texel, 14));
    let sights: Vec<(Vec3, f32)> = points.map(|at| (at, worth(planet.grid.nearest(at)))).collect();
    let score = |&(lat, lon): &(f64, f64)| {
        let toward = direction(lat, lon);
        sights.iter().map(|(at, worth)| (at.dot(toward) - 0.45).max(0.0) * worth).sum::<f32>().to_bits()
    };
    let candidates = (0..24 * 4).map(|i| (f64::from(i / 24) * 16.0 - 24.0, f64::from(i % 24) * 15.0 - 180.0));
    candidates.max_by_key(score).unwrap_or_default()
}

/// 1 if the planet turns as Earth does, and otherwise -1.
pub fn spin(planet: &Planet) -> f64 {
    if planet.settings.spin == Spin::West { -1.0 } else { 1.0 }
}

/// The degrees east of the sun at which it is some time of day.
pub fn hour_angle(planet: &Planet, hour: f64) -> f64 {
    spin(planet) * 15.0 * (hour - 12.0)
}

/// The unit vector toward the sun when it stands over a longitude, in a month from 0 or on the year's average.
pub fn sun(planet: &Planet, month: Option<usize>, lon: f64) -> Vec3 {
    let height = month.map_or(0.0, |month| sun_height(planet.settings.tilt as f32, month as f32));
    // A local map is lit from the viewer's side, wherever it lies.
    direction(if planet.is_local() { -28.0 } else { f64::from(libm::asinf(height)).to_degrees() }, lon)
}

/// Takes the drawn height of the highest ground, and the `relief` setting.
pub fn cloud_radius(highest: f32, relief: f32) -> f32 {
    1.006 + 0.62 * highest.min(0.05) * relief
}

/// How cloudy it is in a month from 0 or over the year, as a small cube map.
pub fn cloud_cover(planet: &Planet, month: Option<usize>) -> Vec<u8> {
    let cover = |texel: usize| {
        let tile = planet.grid.nearest(cube::texel_center(texel, COVER_SIZE));
        let rain = month.map_or(planet.precipitation[tile] / 12.0, |month| planet.months(tile).precipitation[month]);
        (255.0 * smoothstep(1.5, 13.0, rain.sqrt())) as u8
    };
    (0..6 * COVER_SIZE * COVER_SIZE).map(cover).collect()
}

/// The rings' axis and the moon's middle. They are set where they look best from over some place. For half of all seeds
/// the rings fall to the right, and the moon is below.
pub fn ring_pole_and_moon(theme: &ThemeColors, lat: f64, lon: f64) -> (Vec3, Vec3) {
    let (toward, way) = (direction(lat, lon), if theme.pattern < 8.0 { 1.0 } else { -1.0 });
    let (east, north) = east_north(toward);
    let (lean, roll) = (libm::sincosf(RING_TILTS.0), libm::sincosf(RING_TILTS.1));
    let pole = (north * roll.1 - east * way * roll.0) * lean.1 + toward * lean.0;
    (pole, east * MOON_PLACE.x + north * way * MOON_PLACE.y + toward * MOON_PLACE.z)
}

/// How much wider a view must be, to hold a theme's rings or its moon.
pub fn widening(theme: &ThemeColors) -> f32 {
    match (theme.rings, theme.moon) {
        (Some(_), _) => 1.4,
        (_, Some(_)) => 1.04,
        _ => 1.0,
    }
}
