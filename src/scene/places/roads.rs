//! Roads and sea lanes as short bars that lie on the ground.

use std::ops::Range;

use glam::Vec3;

use super::Landmark;
use super::lens::Lens;
use crate::base::math::{east_north, smoothstep};
use crate::geometry::models::Models;
use crate::map::layers::Layer;
use crate::map::lines::rounded;
use crate::places::PlaceKind;
use crate::planet::Water;
use crate::scene::Instance;
use crate::scene::instances::Batcher;

const WAKE: u32 = 0xc4dcec;
/// A draped bar is about so many pixels long.
const BAR_PIXELS: f32 = 11.0;

/// A beam between two points.
pub fn bar([from, to]: [Vec3; 2], scale: f32, tint: u32, model: &Range<u32>) -> Instance {
    let facing = (to - from).normalize_or(east_north(from).0);
    // The shader makes each a little longer, to close the joints.
    let phase = (from.distance(to) / scale - 0.055).max(0.0);
    Instance { at: from.midpoint(to), facing, phase, scale, tint: tint as f32, ..Instance::of(model) }
}

/// A road's colour, and its width against a highway's.
pub fn paving(rank: u8, lens: &Lens) -> (u32, f32) {
    let color = match (lens.look.layer, lens.look.projection.is_flat()) {
        (Layer::Terrain, false) => 0xd9bd8c,
        _ => 0x7b5236,
    };
    (color, [1.0, 0.75, 0.55][usize::from(rank.clamp(4, 6) - 4)])
}

/// Lays the ways of one kind over whatever ground is drawn. A lane is dashed, and keeps to the water.
pub fn add_draped(landmarks: &[Landmark], kind: PlaceKind, lens: &Lens, models: &Models, batcher: &mut Batcher) {
    let (planet, is_lane) = (&lens.scene.planet, kind == PlaceKind::Lane);
    for way in landmarks.iter().filter(|way| way.kind == kind && lens.zoom_at(way.at, way.reach) > 0.0) {
        // The pixels a radian at which it starts to show.
        let first = [900.0, 1500.0, 9000.0][usize::from(way.rank.clamp(4, 6) - 4)] * planet.anchor.scale();
        let (color, weight) = if is_lane { (WAKE, 0.6) } else { paving(way.rank, lens) };
        for step in Some(&way.path)
            .filter(|_| lens.middle_zoom() > first)
            .map(|path| rounded(path))
            .unwrap_or_default()
            .windows(2)
        {
            let (length, middle) = (step[0].distance(step[1]), step[0].midpoint(step[1]).normalize());
            let zoom = lens.zoom_at(middle, 0.5 * length).min(2.0 * lens.middle_zoom());
            // Halving keeps the dashes in their places as the camera nears.
            let count = ((length * zoom / BAR_PIXELS) as u32).next_power_of_two().min(256);
            let shown = smoothstep(first, 1.6 * first, zoom) * smoothstep(0.12, 0.3, zoom / lens.middle_zoom());
            let point = |share: f32| step[0].lerp(step[1], share / count as f32).normalize();
            for index in (0..count).filter(|_| shown > 0.0).map(|index| index as f32) {
                let ends = [index, index + if is_lane { 0.5 } else { 1.0 }].map(point);
                let is_wet = |at: Vec3| match lens.scene.dives(lens.look) {
                    true => lens.scene.smooth_height(lens.look, at) <= 0.0,
                    false => planet.water[planet.grid.tile_at(at)] == Water::Ocean,
                };
                if lens.zoom_at(ends[0], length / count as f32) > 0.0 && is_wet(ends[0]) == is_lane {
                    let ends = ends.map(|end| lens.ground(end) * (1.0 + 1.2 / zoom));
                    batcher.push(bar(ends, 30.0 * weight * shown / zoom, color, &models.buildings.road));
                }
            }
        }
    }
}
