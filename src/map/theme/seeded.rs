//! A theme drawn from a seed.
//!
//! The sea covers most of a planet, so its hue is drawn first, and tells seeds apart. Land and plants take hues
//! that a painter would put with it: beside it on the colour wheel, opposite, or a third of the way round. Lightness does
//! the rest. Land always stands well above or below the sea in it, so coasts show at any size. Yellow turns to mud when
//! it is dark, so a colour is lightened as it nears that hue.

use glam::Vec3;

use super::oklch::light;
use super::{Key, Swatch, Swatches, srgb};
use crate::base::math::random::Stream;
use crate::base::math::smoothstep;
use crate::base::table::Rgb;
use crate::map::color::hex;

const YELLOW: f32 = 98.0;
/// The shares of planets whose sea shines, whose sea is paler than their land, that have rings, and that have a moon.
const GLOWING: f32 = 0.08;
const PALE: f32 = 0.17;
const RINGED: f32 = 0.24;
const MOONED: f32 = 0.3;
/// They look about equally far apart in the warm sun. None is lime, which is sickly at any lightness.
const SEA_HUES: [f32; 13] = [160.0, 185.0, 205.0, 225.0, 245.0, 260.0, 275.0, 300.0, 335.0, 10.0, 32.0, 58.0, 80.0];
/// How far the hues of land and of plants lie from the sea's, one way round or the other.
const SCHEMES: [(f32, f32); 5] = [(180.0, 150.0), (30.0, 55.0), (45.0, 25.0), (130.0, 85.0), (60.0, 115.0)];

/// The degrees from a hue to yellow, the short way round.
fn to_yellow(hue: f32) -> f32 {
    (YELLOW - hue + 180.0).rem_euclid(360.0) - 180.0
}

/// 1 for the hues that are clean only when light, and 0 for those that can be deep.
fn muddiness(hue: f32) -> f32 {
    smoothstep(58.0, 22.0, to_yellow(hue).abs())
}

/// As in nature and in paint, a hue leans toward yellow in the light and away from it in the shade.
fn leaning(hue: f32, degrees: f32) -> f32 {
    hue + degrees.min(to_yellow(hue).abs()) * to_yellow(hue).signum()
}

/// A dark colour, whose hue is moved out of the mud.
fn deep(lightness: f32, chroma: f32, hue: f32) -> Vec3 {
    light(lightness, chroma, leaning(hue, -(62.0 - to_yellow(hue).abs()).max(0.0)))
}

pub fn swatches(seed: &str) -> Swatches {
    let (mut stream, mut swatches) = (Stream::new(seed, "theme"), Swatches::default());
    let mut set = |key: Key, color: Vec3| swatches.set(key, Swatch::Color(Rgb(hex(srgb(color)))));
    let hue = SEA_HUES[stream.below(SEA_HUES.len())] + stream.between(-9.0, 9.0);
    let (way, scheme) = (if stream.unit() < 0.5 { -1.0 } else { 1.0 }, stream.below(SCHEMES.len()));
    let (kind, depth, strength) = (stream.unit(), stream.unit(), stream.unit());
    let (glows, is_pale) = (kind < GLOWING && muddiness(hue) == 0.0, kind > 1.0 - PALE || muddiness(hue) > 0.1);
    // Dark land in a hue like its pale sea's would be a mere stain on it.
    let (to_land, to_plants) = SCHEMES[if is_pale { 0 } else { scheme }];
    let (land_hue, plant_hue) = (hue + way * to_land, hue + way * to_plants);
    // Bare land is the neutral between the other two, so it is always nearer to sand than to a colour.
    let sand_hue = leaning(land_hue, 45.0);

    if glows {
        set(Key::Glow, deep(0.4, 0.17, hue));
        set(Key::Shallows, light(0.8, 0.22, leaning(hue, 25.0)));
        set(Key::Land, deep(0.33, 0.03, hue + 180.0));
        set(Key::Plants, deep(0.22, 0.04, leaning(hue, -30.0)));
        set(Key::Ice, light(0.85, 0.03, hue));
        set(Key::Clouds, light(0.85, 0.05, hue));
    } else {
        if is_pale {
            let lightness = 0.62 + 0.08 * strength + 0.09 * muddiness(hue);
            set(Key::Sea, light(lightness, 0.1 + 0.02 * strength, leaning(hue, -10.0)));
            set(Key::Shallows, light(0.92, 0.08, leaning(hue, 20.0)));
            set(Key::Land, deep(0.6, 0.045, land_hue));
            set(Key::Plants, deep(0.42, 0.07, plant_hue));
        } else {
            set(Key::Sea, light(0.3 + 0.2 * depth, 0.08 + 0.075 * strength, hue));
            set(Key::Shallows, light(0.7 + 0.1 * depth, 0.11, leaning(hue, 28.0)));
            set(Key::Land, light(0.85, 0.05, sand_hue));
            let lightness = 0.6 + 0.08 * depth + 0.11 * muddiness(plant_hue);
            set(Key::Plants, light(lightness, stream.between(0.08, 0.125), plant_hue));
        }
        set(Key::Ice, light(0.98, 0.012, hue));
        set(Key::Clouds, light(0.98, 0.02, sand_hue));
    }
    set(Key::Air, light(0.76, 0.14, hue));
    if stream.unit() < RINGED {
        set(Key::Rings, light(0.86, 0.05, leaning(hue, 40.0)));
    }
    if stream.unit() < MOONED {
        set(Key::Moon, light(0.8, 0.06, plant_hue));
    }
    swatches
}
