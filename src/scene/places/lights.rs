//! The lights of the night side: a glow over each town, and sparks in the country around it and along its roads.

use glam::Vec3;

use super::lens::Lens;
use super::{Landmark, Stage, tiles, towns};
use crate::base::math::random::{scramble, unit};
use crate::base::math::{east_north, smoothstep};
use crate::map::color::{hex, rgb};
use crate::places::PlaceKind;
use crate::planet::Water;
use crate::scene::Instance;

const GLOW: u32 = 0xffdda0;
/// How far a town's sparks lie from it, in radians, and the pixels a radian at which they give way to its own windows.
const SPARKS: (f32, f32) = (0.03, 3200.0);

pub fn all(landmarks: &[Landmark], lens: &Lens, stage: &Stage, sun: Vec3) -> Vec<Instance> {
    let (planet, width, mut lights) = (&*lens.scene.planet, towns::width(lens, stage.is_close_ground), Vec::new());
    // So that lights are as large on any screen.
    let dot = (lens.size.min_element() / 800.0).max(0.7);
    let mut light = |at: Vec3, radius: f32, brightness: f32| {
        let (ground, tile) = (lens.ground(at), planet.grid.tile_at(at));
        let brightness = brightness * smoothstep(0.03, -0.14, at.dot(sun)) * lens.plainness(ground).sqrt();
        if brightness > 0.02 && !lens.scene.markings.hides(tile) {
            let (facing, tint) = (east_north(at).0, hex(rgb(GLOW) * brightness.min(1.0).sqrt().sqrt()) as f32);
            lights.push(Instance {
                at: ground,
                scale: radius,
                facing,
                tint,
                ..Instance::of(&stage.models.buildings.glow)
            });
        }
    };
    for landmark in landmarks.iter().filter(|landmark| landmark.at.dot(sun) < 0.08) {
        let (size, sparks) = match landmark.kind {
            PlaceKind::City => (2.2 - 0.25 * f32::from(landmark.rank), 14),
            PlaceKind::Town => (0.8, 5),
            PlaceKind::Village => (0.55, 0),
            PlaceKind::Road => (0.0, 2 * landmark.path.len() as u32),
            _ => continue,
        };
        let zoom = lens.zoom_at(landmark.at, SPARKS.0);
        if size > 0.0 && zoom > 0.0 {
            let at = if stage.is_close_ground { landmark.at } else { tiles::site(planet, landmark) };
            let radius = size * (6.0 * dot / zoom).max(0.62 * width);
            // From close by the glow spreads thin, and the roofs show through.
            light(at, radius, 1.0 - 0.85 * smoothstep(12.0, 45.0, width * zoom));
        }
        let shown = smoothstep(SPARKS.1, 0.4 * SPARKS.1, zoom) * f32::from(!planet.is_local());
        for spark in (0..sparks).filter(|_| zoom > 0.0 && shown > 0.0) {
            let (luck, (east, north)) =
                (|purpose: u32| unit(scramble(scramble(landmark.key + purpose) ^ spark)), east_north(landmark.at));
            let (from, spread) =
                landmark.path.get(spark as usize / 2).map_or((landmark.at, size), |&point| (point, 0.4));
            let at =
                (from + (east * (luck(1) - luck(2)) + north * (luck(3) - luck(4))) * (SPARKS.0 * spread)).normalize();
            if planet.water[planet.grid.tile_at(at)] == Water::None {
                light(at, (1.7 + 1.3 * luck(5)) * dot / zoom, shown * (0.25 + 0.6 * luck(6)));
            }
        }
    }
    lights
}
