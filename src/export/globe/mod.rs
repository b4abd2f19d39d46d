//! The lit planet as the element first shows it, drawn without a GPU.
//!
//! Rays are cast from the element's own camera, two or four for each pixel. Each is followed to the ground, and from there toward
//! the sun. The files beside this one then do what the shaders of the same names do, short of all that shows only from
//! close by: trees, waves and surf. A browser test holds the two pictures together.

mod clouds;
mod grain;
mod ground;
mod light;
mod satellites;
mod surface;
mod water;

use glam::{Vec2, Vec3, Vec4};

use super::picture::{Pixels, encode};
use super::{ExportOptions, Progress, counted};
use crate::base::math::{direction, east_north};
use crate::base::text::number;
use crate::base::{Error, Result};
use crate::map::color::bytes;
use crate::map::layers::Layer;
use crate::map::orbit::{self, ORBIT_VIEW, WHOLE_PLANET};
use crate::map::theme::ThemeColors;
use crate::planet::Planet;
use crate::recipe::Recipe;
use clouds::Clouds;
use light::Light;
use satellites::Satellites;
use surface::Painter;

/// Where a pixel's rays pass through it. On a turned grid, level and upright edges get four shades each.
const SAMPLES: [Vec2; 4] =
    [Vec2::new(0.375, 0.125), Vec2::new(0.625, 0.875), Vec2::new(0.875, 0.375), Vec2::new(0.125, 0.625)];
/// The last two are cast only where the first two differ by so much.
const UNEVEN: f32 = 0.06;

/// A picture with fewer pixels across is drawn larger and scaled down, or its clouds would be specks.
const LEAST_DRAWN: usize = 128;

pub fn check(recipe: &Recipe) -> Result<()> {
    if recipe.region.is_some() || recipe.settings.local.is_some() {
        return Err(Error::bad_value("a globe shows a whole planet: leave region and local out"));
    }
    Ok(())
}

/// How far a ray goes before it enters a sphere about the planet's centre, and before it leaves it.
fn crossing(from: Vec3, ray: Vec3, radius: f32) -> Option<(f32, f32)> {
    let closest = -from.dot(ray);
    let square = radius * radius - (from + ray * closest).length_squared();
    (square > 0.0).then(|| (closest - square.sqrt(), closest + square.sqrt()))
}

/// One colour laid over another. Both are multiplied by their opacity already.
fn over(front: Vec4, back: Vec4) -> Vec4 {
    front + back * (1.0 - front.w)
}

/// The place in the middle: as the options give it, or a link's camera, or else where the element opens.
fn middle(planet: &Planet, options: &ExportOptions) -> (f64, f64) {
    let camera = options.presentation.view.iter().find(|(name, _)| *name == "camera").and_then(|(_, text)| {
        let mut numbers = text.split([',', ' ']).filter(|part| !part.is_empty()).map(number);
        numbers.next().zip(numbers.next()).filter(|(lat, lon)| lat.abs() <= 90.0 && lon.is_finite())
    });
    let (lat, lon) = camera.unwrap_or_else(|| orbit::opening_place(planet));
    (options.layout.lat.unwrap_or(lat), options.layout.lon.unwrap_or(lon))
}

pub fn write(planet: &Planet, options: &ExportOptions, progress: Progress) -> Result<Vec<u8>> {
    let (width, look, (lat, lon)) = (options.globe_width()?, &options.look, middle(planet, options));
    let (theme, toward) = (look.theme_on(planet).unwrap_or(ThemeColors::EARTH), direction(lat, lon));
    let ((east, north), finer) = (east_north(toward), LEAST_DRAWN.div_ceil(width));
    let drawn = (width * finer) as f32;
    let light = Light {
        eye: toward * (1.0 + WHOLE_PLANET),
        pixel: 2.0 * ORBIT_VIEW * orbit::widening(&theme) / drawn,
        upper_left: north - east,
        sun: orbit::sun(planet, look.month_index(), lon - orbit::hour_angle(planet, look.hour)),
        is_natural: look.layer == Layer::Terrain,
        theme,
    };
    let ray = |pixel: Vec2| {
        let off = (pixel - 0.5 * drawn) * light.pixel;
        (east * off.x - north * off.y - toward).normalize()
    };
    let mut painter = Painter::new(planet, look, &light);
    let (clouds, satellites) =
        (Clouds::new(planet, look, &light, painter.highest()), Satellites::new(&light, lat, lon));
    let mut color = |corner: Vec2| {
        // Clouds and satellites are soft, and need only one ray.
        let middle = ray(corner + 0.5);
        let (sunshine, [behind, before]) = (clouds.sunshine_under(middle), satellites.along(middle));
        let mut sample = |index: usize| {
            let ray = ray(corner + SAMPLES[index]);
            painter.along(ray, sunshine).map_or_else(|| over(behind, light.sky(ray)), |color| color.extend(1.0))
        };
        let (first, second) = (sample(0), sample(1));
        let is_even = (first - second).abs().max_element() < UNEVEN;
        let mean = if is_even { (first + second) / 2.0 } else { (first + second + sample(2) + sample(3)) / 4.0 };
        over(before, over(clouds.along(middle), mean))
    };
    Ok(encode(width, counted(width, progress), Pixels::Rgba, Vec::new(), &mut |row, out| {
        for column in 0..width {
            let corner =
                |index: usize| Vec2::new((column * finer + index % finer) as f32, (row * finer + index / finer) as f32);
            let color = (0..finer * finer).map(|index| color(corner(index))).sum::<Vec4>() / (finer * finer) as f32;
            // Half a step makes the opacity round, so that the planet is wholly opaque.
            let alpha = color.w + 0.5 / 255.0;
            out.extend(if alpha < 1.0 / 255.0 { [0; 4] } else { bytes(255.0 * color.truncate() / color.w, alpha) });
        }
    }))
}
