//! The heights and shores of a mesh that has just been split.
//!
//! The first levels read the bedrock, so ranges and coasts are the planet's. Below them a shore is where a signed distance
//! passes zero, and each level frays that. From about 30 km down, each level also raises a ridge between any two streams:
//! the greater they are, the higher. How high depends on the country:
//!
//! - A young range stays sharp at every level, and its ridges run along its grain.
//! - Old hills lose their finest ridges, and so are round.
//! - A great river smooths a flood plain, and a desert's wash a far wider one, out of which lone hills stand.

use super::halving::Edge;
use super::{Close, Cover, Mesh, NO_POINT, Point};
use crate::base::math::lerp;
use crate::generate::v2::backbone::{Backbone, Deltas};
use crate::generate::v2::bedrock::Bedrock;
use crate::generate::v2::curves::{at_least, at_most, ease, saturate};
use crate::generate::v2::sphere::RADIUS_KM;

/// Its points are about 7 km apart. The bedrock has nothing finer.
pub const LAST_BEDROCK_LEVEL: u32 = 4;
/// How high each level's ridges stand, against the country's ruggedness.
const RIDGES: [f32; 13] = [0.0, 0.7, 1.4, 1.5, 1.25, 0.92, 0.62, 0.37, 0.2, 0.1, 0.046, 0.018, 0.006];
/// Between two streams the ground is cut by this share of their mean, so valleys narrow as the mesh gets finer.
const RIDGE_CUT: f32 = 0.85;
const MOST_RUGGED_M: f32 = 520.0;
/// What is left of the ruggedness of a flood plain, at each level that it is wider than a spacing.
const FLOOD_PLAIN: f32 = 0.45;
/// The ridges of a range's grain lie so many spacings apart.
const GRAIN_SPACINGS: f32 = 4.5;
/// Ground that stands less high than this above a lake is a sill.
const SILL_M: f32 = 120.0;
/// The chance of a skerry, near the boldest coast.
const SKERRIES: f32 = 0.16;
/// No point is farther from the shore, in spacings, as far as any rule cares.
const INLAND: f32 = 3.0;

/// What the first levels read.
pub struct Rock<'a> {
    pub backbone: &'a Backbone,
    pub deltas: &'a Deltas,
    /// Finer levels need none.
    pub bedrock: Option<Bedrock<'a>>,
}

/// What a point learns there.
pub struct Reading {
    /// With any ice or delta.
    pub height_m: f32,
    pub is_ocean: bool,
    /// Ice and silt are smooth.
    pub is_smooth: bool,
}

impl Rock<'_> {
    pub(super) fn is_imported(&self) -> bool {
        self.backbone.is_imported
    }

    /// Also gives the point its plate and its grain.
    pub fn read(&self, point: &mut Point) -> Reading {
        let ground = self.bedrock.as_ref().expect("the first levels are given the bedrock").ground(point.at);
        let (height_m, is_ocean, is_ice) = self.backbone.worked(&ground, point.at);
        let fan_m = self.deltas.height_m(point.at, height_m).filter(|_| !self.is_imported());
        point.has_delta = fan_m.is_some();
        point.close = Close {
            across_km: ground.across_km,
            grain: ground.grain,
            floor_age: ground.floor_age,
            plate: ground.plate as u8,
            setting: ground.setting,
            ..point.close
        };
        Reading {
            height_m: fan_m.map_or(height_m, |fan_m| at_least(fan_m, 0.3 * height_m)),
            is_ocean: is_ocean && fan_m.is_none(),
            is_smooth: is_ice || fan_m.is_some(),
        }
    }
}

impl Mesh {
    /// How rugged country is whose ground is so high, and differs by so much over this mesh's spacing.
    pub fn ruggedness_m(&self, height_m: f32, step_m: f32) -> f32 {
        // Nearer points differ less, but not in proportion.
        let widening = [1.0, 1.6, 2.6, 4.2, 6.8][self.level as usize];
        let height_m = at_least(height_m, 0.0);
        at_most(at_most(5.0 + 0.34 * widening * step_m + 0.03 * height_m, 8.0 + 0.35 * height_m), MOST_RUGGED_M)
    }

    /// The signed distance to the shore of a point whose ground lies so far above the water.
    pub fn shore_at(&self, point: &Point, above_m: f32) -> f32 {
        let rise_m = self.spacing * RADIUS_KM * (0.5 + 0.07 * point.close.rugged_m);
        (0.12 + INLAND * saturate(above_m.abs(), INLAND * rise_m)) * if point.is_dry() { 1.0 } else { -1.0 }
    }

    pub(super) fn shape(&mut self, coarse: &Self, edges: &[Edge], rock: &Rock) {
        for index in 0..coarse.points.len() {
            self.points[index] = self.renewed(coarse, index);
        }
        for (index, edge) in (coarse.points.len()..).zip(edges) {
            let mut point = self.points[index];
            if self.level <= LAST_BEDROCK_LEVEL {
                self.read_bedrock(&mut point, edge, rock);
            } else {
                self.fray_shore(&mut point, edge);
            }
            if point.is_dry() {
                self.vary_ruggedness(&mut point, edge);
                if !edge.is_stream {
                    point.raise_to(point.surface_m + self.ridge_m(&point, coarse.pair(edge.ends)));
                }
            }
            self.points[index] = point;
        }
    }

    /// An old point at this level. One that nothing drains into becomes a summit.
    fn renewed(&self, coarse: &Self, index: usize) -> Point {
        let mut point = self.points[index];
        point.close.shore = (1.6 * point.close.shore).clamp(-INLAND, INLAND);
        let plain_km =
            (point.catchment.sqrt() * RADIUS_KM) * (1.2 + 7.0 * point.dryness()) / (point.close.rugged_m + 40.0);
        if self.level > 2 && point.is_dry() && plain_km > self.spacing * RADIUS_KM || point.cover == Cover::Pan {
            point.close.rugged_m *= FLOOD_PLAIN;
        }
        let is_fed = coarse.points[index].neighbors().any(|next| coarse.points[next].down as usize == index);
        if !is_fed && point.is_dry() && point.down != NO_POINT {
            point.raise_to(point.surface_m + 0.5 * self.relief_m(&point));
        }
        point
    }

    fn read_bedrock(&self, point: &mut Point, edge: &Edge, rock: &Rock) {
        let Reading { height_m: bedrock_m, is_ocean, is_smooth } = rock.read(point);
        let [upper, lower] = self.pair(edge.ends);
        let lake = [lower, upper].into_iter().find(|end| end.cover == Cover::Lake);
        let is_kept = edge.is_stream || lake.is_some() || point.cut_m < 0.0 && self.level < 2;
        let mut ground_m = bedrock_m - point.cut_m * if is_kept { 1.0 } else { RIDGE_CUT };
        point.surface_m = ground_m;
        if edge.is_stream {
            let fall_m = upper.surface_m - lower.surface_m;
            let highest = if self.level < 2 { 0.7 } else { 0.45 };
            point.surface_m =
                lower.surface_m + at_least(at_most(ground_m - lower.surface_m, highest * fall_m), 0.1 * fall_m);
            if !lower.is_dry() && (fall_m == 0.0 && !upper.is_dry() || ground_m < lower.surface_m) {
                let is_inlet = lower.cover == Cover::Inlet || upper.cover == Cover::Inlet;
                (point.cover, point.surface_m) = (if is_inlet { Cover::Inlet } else { lower.cover }, lower.surface_m);
            }
        } else if is_ocean {
            (point.cover, point.surface_m, ground_m) = (Cover::Ocean, 0.0, bedrock_m);
        } else if let Some(lake) = lake.filter(|lake| ground_m < lake.surface_m) {
            // Water that crept up to every low sill would leave mere threads of land between lakes.
            let is_sill = |end: &&Point| end.is_dry() && end.surface_m < lake.surface_m + SILL_M;
            let is_bank = self.level > 1 && [upper, lower].iter().any(is_sill) && point.luck(15) < 0.65;
            (point.cover, point.surface_m) =
                if is_bank { (point.cover, lake.surface_m + 2.0) } else { (Cover::Lake, lake.surface_m) };
        }
        if point.is_dry() {
            ground_m = point.surface_m;
        }
        point.cut_m = if point.cover == Cover::Ocean { 0.0 } else { bedrock_m - ground_m };
        point.close.depth_m = if point.is_dry() { 0.0 } else { at_least(point.surface_m - ground_m, 2.0) };

        let step_m = |end: &Point| (at_least(bedrock_m, 0.0) - at_least(end.surface_m + end.cut_m, 0.0)).abs();
        let rugged_m = self.ruggedness_m(bedrock_m, 0.5 * (step_m(upper) + step_m(lower)));
        point.close.rugged_m = if is_smooth { 3.0 } else { lerp(point.close.rugged_m, rugged_m, 0.45) };
        let above_m =
            if point.is_dry() { ground_m - lake.map_or(0.0, |lake| lake.surface_m) } else { point.close.depth_m };
        point.close.shore = self.shore_at(point, above_m);
    }

    /// Decides between land and water where the bedrock has no more to say, and lays a stream's bed.
    fn fray_shore(&self, point: &mut Point, edge: &Edge) {
        let ([upper, lower], [left, right]) = (self.pair(edge.ends), self.pair(edge.beside));
        let bold = saturate(point.close.rugged_m, 70.0);
        // Valleys let the water in, and ridges run out into it.
        let fraying =
            (2.0 * point.luck(1) - 1.0) * (0.5 + 0.7 * bold) + if edge.is_stream { -0.3 } else { 0.15 } * bold;
        // Off a bold coast, some ridges break the surface again as skerries.
        let is_open_water = !upper.is_dry() && !lower.is_dry() && self.level < 10;
        let skerry = if is_open_water && point.luck(5) < SKERRIES * bold { 1.6 } else { 0.0 };
        let shore = 1.6 * point.close.shore + fraying + skerry;
        let water = if lower.is_dry() || !upper.is_dry() && upper.surface_m > lower.surface_m { upper } else { lower };
        let is_wet = match (upper.is_dry(), lower.is_dry()) {
            (true, true) => false,
            (false, false) if upper.surface_m != lower.surface_m => edge.is_stream,
            // An islet rises only in open water, so no strait or bay is ever shut.
            (false, false) => shore < 0.0 || edge.is_stream || left.is_dry() || right.is_dry(),
            // A lake does not spread toward lower ground.
            _ => shore < 0.0 && (edge.is_stream || water.surface_m <= point.surface_m),
        };
        point.close.shore = if is_wet { at_most(shore, -0.15) } else { at_least(shore, 0.15) };
        if is_wet {
            let is_inlet = edge.is_stream && upper.cover == Cover::Inlet;
            (point.cover, point.surface_m) = (if is_inlet { Cover::Inlet } else { water.cover }, water.surface_m);
            point.close.depth_m = at_least(point.close.depth_m * (0.985 + 0.03 * point.luck(2)), 1.0);
            return;
        }
        point.close.depth_m = 0.0;
        if edge.is_stream {
            // A stream is steepest near its spring.
            let youth = (4.0 * self.point_area() / upper.catchment).sqrt().sqrt();
            let share = 0.45 - 0.2 * at_most(youth, 1.0) + 0.1 * point.luck(2);
            point.surface_m = lerp(lower.surface_m, upper.surface_m, share);
        } else if upper.is_dry() && lower.is_dry() {
            // Worn ground sags toward what lies beside the edge, which rounds off its creases.
            let beside_m = 0.5 * (left.surface_m + right.surface_m);
            point.surface_m = lerp(point.surface_m, beside_m, 0.06 + 0.16 * point.wear());
        }
    }

    /// Plains have their hilly parts, and deserts their lone hills.
    fn vary_ruggedness(&self, point: &mut Point, edge: &Edge) {
        let rugged_m = point.close.rugged_m;
        let range = match self.level {
            1..=3 => 110.0 / (rugged_m + 150.0),
            4..=6 => (0.3 + 0.65 * point.dryness()) * 150.0 / (rugged_m + 150.0),
            _ => 0.0,
        };
        let luck = point.luck(13);
        let varied = rugged_m * (1.0 + range * (3.0 * luck * luck - 1.0));
        point.close.rugged_m = if point.cover == Cover::Pan { 0.1 * rugged_m } else { varied };
        if edge.is_stream {
            point.close.rugged_m = at_most(point.close.rugged_m, 1.2 * self.points[edge.ends[0]].close.rugged_m);
        }
    }

    /// How high this level's ridges stand around a point. They sink toward a shore.
    #[inline]
    pub(super) fn relief_m(&self, point: &Point) -> f32 {
        let Close { rugged_m, shore, .. } = point.close;
        let rounding = 1.0 - 0.75 * point.wear() * ease(6.5, 9.5, self.level as f32);
        rugged_m * RIDGES[self.level as usize] * rounding * at_most(at_least(shore, 0.15), 1.0)
    }

    /// How far a spring stands above the two points that it lies between.
    fn ridge_m(&self, point: &Point, ends: [&Point; 2]) -> f32 {
        let smallness = |end: &Point| at_most((4.0 * self.point_area() / end.catchment).sqrt(), 1.0);
        let between_streams = 1.0 - 0.5 * (smallness(ends[0]) + smallness(ends[1]));
        let folds = point.close.across_km / (GRAIN_SPACINGS * self.spacing * RADIUS_KM);
        let crest = (4.0 * (folds - folds.floor()) - 2.0).abs() - 1.0;
        let grain = point.close.grain * ease(8.0, 4.0, self.level as f32);
        let height = (0.25 + 0.75 * between_streams) * (0.65 + 0.7 * point.luck(14)) + 0.95 * grain * crest;
        self.relief_m(point) * height
    }
}
