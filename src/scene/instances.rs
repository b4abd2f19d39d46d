//! The props of a frame: which are in view, how finely each is drawn, and in what colour.

use std::ops::Range;

use glam::Vec3;

use super::Scene;
use super::color::{Color, hex, rgb};
use super::lens::Globe;
use super::look::Look;
use super::models::Models;
use super::selection::ChunkDraw;
use crate::life::{Prop, Species};
use crate::math::smoothstep;

/// Three texels of a float texture.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Instance {
    pub at: Vec3,
    pub scale: f32,
    pub facing: Vec3,
    /// From 0 to 1: its place in any animation.
    pub phase: f32,
    /// Its model's vertices.
    pub first: f32,
    pub count: f32,
    /// `0xRRGGBB`.
    pub tint: f32,
    pub snow: f32,
}

impl Instance {
    pub fn of(model: &Range<u32>) -> Self {
        Self { first: model.start as f32, count: model.len() as f32, ..Self::default() }
    }
}

/// Instances that are drawn together, as if each had this many vertices.
pub struct Batch {
    pub vertices: usize,
    pub instances: Range<usize>,
}

/// Models are padded to one of these numbers of triangles, so that a few draws serve every species.
const BATCH_TRIANGLES: [usize; 7] = [4, 8, 16, 32, 64, 128, 512];
/// A prop is drawn finely when it is this many pixels tall.
const FINE_PIXELS: f32 = 14.0;

/// About how tall a species is, in tile widths, and the two colours that its tint lies between.
fn traits(species: Species) -> (f32, u32, u32) {
    match species {
        Species::Fir | Species::SnowyFir => (0.3, 0x27543f, 0x467549),
        Species::Broadleaf => (0.26, 0x3f7a38, 0x86a842),
        Species::JungleTree => (0.3, 0x1f6436, 0x559a3a),
        Species::Palm => (0.28, 0x3f8a3a, 0x78ad42),
        Species::Acacia => (0.24, 0x5f7f35, 0x8a9a3e),
        Species::Cactus => (0.13, 0x4f8552, 0x73995a),
        Species::Shrub => (0.07, 0x4a7539, 0x7d9246),
        Species::Grass => (0.028, 0x6f9440, 0xb4b860),
        Species::Boulder => (0.06, 0x7f7872, 0xa39a8e),
        Species::Dune => (0.13, 0xe8c58c, 0xf0d29c),
        Species::Peak | Species::Ridge => (0.6, 0x827468, 0x978676),
        Species::Cow => (0.17, 0x262220, 0x7a4526),
    }
}

fn tint(prop: &Prop, ground: Color, snow: f32) -> Color {
    let (_, dark, light) = traits(prop.species);
    let own = rgb(dark).lerp(rgb(light), prop.variant);
    match prop.species {
        Species::Cow => rgb(if prop.variant < 0.65 { dark } else { light }),
        Species::Grass => own.lerp(ground, 0.65),
        Species::Dune => own.lerp(ground, 0.8),
        Species::Shrub | Species::Boulder | Species::Peak | Species::Ridge => own.lerp(ground, 0.35 * (1.0 - snow)),
        _ => own,
    }
}

impl Scene {
    /// `pixel` is the width of a pixel one unit from the eye.
    pub(super) fn props(
        &self,
        look: &Look,
        models: &Models,
        globe: &Globe,
        chunks: &[ChunkDraw],
        pixel: f32,
    ) -> (Vec<Instance>, Vec<Batch>) {
        let spacing = self.planet.grid.spacing();
        let (sides, density) = (globe.sides(), look.props as f32);
        let mut sorted: [Vec<Instance>; BATCH_TRIANGLES.len()] = Default::default();
        for (prop, facet) in
            chunks.iter().filter_map(|chunk| self.chunks.built(chunk.id)).flat_map(|chunk| &chunk.props)
        {
            let tile = prop.tile as usize;
            let at = prop.at * ((1.0 + self.heights.of(tile) * look.relief as f32) * facet);
            let offset = at - globe.eye;
            let height = traits(prop.species).0 * spacing;
            let pixels = height / (offset.length() * pixel);
            // Props shrink away at different sizes, so a forest thins out and never pops.
            let smallest = 1.3 + 3.6 * prop.rank;
            if pixels < smallest || prop.rank >= density || offset.dot(prop.at) > 0.45 * offset.length() {
                continue;
            }
            // The margin keeps props whose shadows fall into view.
            if sides.iter().any(|side| side.dot(offset) > 0.9 * spacing) {
                continue;
            }
            let [r, g, b, snow] = self.paint.tiles[tile].map(f32::from);
            let snow = if prop.species == Species::SnowyFir { 1.0 } else { snow / 255.0 };
            if prop.species == Species::Grass && snow > 0.5 {
                continue;
            }
            let model = models.of(prop.species, pixels > FINE_PIXELS * (0.85 + 0.3 * prop.variant));
            let batch = BATCH_TRIANGLES.iter().position(|&triangles| model.len() <= 3 * triangles).unwrap_or(0);
            sorted[batch].push(Instance {
                at,
                scale: prop.size * spacing.min(0.2) * smoothstep(0.6 * smallest, 1.3 * smallest, pixels),
                facing: prop.facing,
                phase: prop.variant,
                tint: hex(tint(prop, Vec3::new(r, g, b), snow)) as f32,
                snow: match prop.species {
                    Species::Cow => 0.0,
                    Species::Peak | Species::Ridge => {
                        0.5 * (snow + smoothstep(15.0, -2.0, self.planet.temperature[tile]))
                    }
                    _ => snow,
                },
                ..Instance::of(model)
            });
        }

        let (mut instances, mut batches) = (Vec::new(), Vec::new());
        for batch in sorted.iter().filter(|batch| !batch.is_empty()) {
            let vertices = batch.iter().map(|instance| instance.count as usize).max().unwrap_or(0);
            batches.push(Batch { vertices, instances: instances.len()..instances.len() + batch.len() });
            instances.extend(batch);
        }
        (instances, batches)
    }
}
