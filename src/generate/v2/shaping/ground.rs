//! The edited ground at one time, as a function of place.
//!
//! Each slab is asked for its ground, and the highest wins. Where a continent was taken away the first slab has new sea
//! floor, which is youngest halfway between the old shore and the new. Where two slabs' land overlaps, a range rises along
//! the middle of the overlap.

use glam::{Mat3, Vec3};

use super::Sketch;
use super::canvas::{FAR_KM, Wish};
use super::drift::Drift;
use super::memory::Given;
use super::slab::FADES_KM;
use super::wishes::Broadly;
use crate::base::math::lerp;
use crate::generate::v2::bedrock::Bedrock;
use crate::generate::v2::curves::{at_least, at_most, bump, ease, saturate};
use crate::generate::v2::history::{Nodes, read};
use crate::generate::v2::moment::Ground;
use crate::generate::v2::sphere::RADIUS_KM;
use crate::planet::Biome;
use crate::recipe::Recipe;

/// The age of new sea floor at its edges.
const NEW_FLOOR_MYR: f32 = 45.0;
/// How much higher than the abyss it stands where it is youngest, and lower at its edges, where it meets old floor.
const RIDGE_M: f32 = 1900.0;
const COOLED_M: f32 = 1200.0;
/// A moved slab's edge sinks below any floor that it lies on.
const SUNK_M: f32 = -9000.0;
/// A collision's range where the continents only touch, and where they overlap by the third, in km.
const COLLISION: (f32, f32, f32) = (2600.0, 5200.0, 700.0);
const COLLISION_HALF_WIDTH_KM: (f32, f32) = (380.0, 800.0);
/// How far noise moves the border of a painted biome, which breaks it into patches, and that of a small brush's.
const BORDER_KM: (f32, f32) = (170.0, 20.0);

pub struct Shaped {
    pub(super) sketch: Sketch,
    /// The base's, at this time.
    recipe: Recipe,
    /// For each slab, the rotation that undoes its moves.
    unmoves: Vec<Mat3>,
    pub(super) to_present: Drift,
}

impl Shaped {
    /// Takes a recipe that has edits.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_shaped"))]
    pub fn of(recipe: &Recipe) -> Box<Self> {
        let mut shaped = Self::new(Sketch::of(recipe), recipe.time);
        shaped.recipe.draft = recipe.draft;
        shaped.sketch.base.memory.make_room();
        Box::new(shaped)
    }

    pub(super) fn new(sketch: Sketch, time: f64) -> Self {
        Self {
            recipe: Recipe { time, ..sketch.base.recipe.clone() },
            unmoves: sketch.slabs.iter().map(|slab| slab.pose(time).transpose()).collect(),
            to_present: Drift::new(&sketch.base.source, time, 0.0),
            sketch,
        }
    }

    /// What [`Self::ground`] must be given.
    pub fn base_bedrock(&self) -> Bedrock<'_> {
        self.sketch.base.source.bedrock(&self.recipe)
    }

    /// Where a place would lie if a slab had never been moved.
    pub(super) fn unmoved(&self, slab: usize, at: Vec3) -> Vec3 {
        self.unmoves[slab] * at
    }

    /// Where a place lies on a slab's canvas.
    pub(super) fn on_canvas(&self, slab: usize, at: Vec3) -> Vec3 {
        self.to_present.carried(self.sketch.slabs[slab].piece, self.unmoved(slab, at))
    }

    /// The slab whose land most of some places lie on or near.
    pub(super) fn slab_under(&self, places: &[Vec3]) -> usize {
        let Sketch { base, slabs } = &self.sketch;
        if slabs.len() == 1 {
            return 0;
        }
        let claim = |slab: usize| {
            let inland_km = &slabs[slab].coasts(base).inland_km;
            places.iter().map(|&at| ease(-500.0, 100.0, read(inland_km, self.on_canvas(slab, at)))).sum::<f32>()
        };
        (1..slabs.len()).fold(0, |best, slab| if claim(slab) > claim(best) { slab } else { best })
    }

    /// Without `open_sea`, the sea floor may be left out where no edit is near.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_shaped_ground"))]
    pub fn ground(&self, base: &Bedrock, at: Vec3, open_sea: bool) -> Ground {
        // The two slabs whose land the place lies farthest inside, and how far it lies outside all moved land.
        let (mut first_km, mut second_km, mut wake_km) = (f32::MIN, f32::MIN, 4.0 * RADIUS_KM);
        for (index, slab) in self.sketch.slabs.iter().enumerate() {
            let Some(struck_km) = &slab.struck_km else { continue };
            let km = read(struck_km, self.on_canvas(index, at));
            (first_km, second_km) = (at_least(first_km, km), at_least(second_km, at_most(first_km, km)));
            wake_km = if index > 0 { at_most(wake_km, at_least(-km, 0.0)) } else { wake_km };
        }
        let mut ground = Ground { height_m: f32::MIN, ..Ground::OPEN_SEA };
        for slab in 0..self.sketch.slabs.len() {
            if let Some(own) = self.slab_ground(base, slab, at, open_sea, wake_km) {
                let is_by_drawn_sea = ground.is_by_drawn_sea || own.is_by_drawn_sea;
                ground = Ground { is_by_drawn_sea, ..if own.height_m > ground.height_m { own } else { ground } };
            }
        }
        if second_km > -COLLISION_HALF_WIDTH_KM.1 {
            self.collide(at, &mut ground, first_km, second_km);
        }
        ground
    }

    /// Nothing where the slab does not reach.
    fn slab_ground(&self, base: &Bedrock, index: usize, at: Vec3, open_sea: bool, wake_km: f32) -> Option<Ground> {
        let (slab, shared, unmoved) = (&self.sketch.slabs[index], &*self.sketch.base, self.unmoves[index] * at);
        let on_canvas = self.to_present.carried(slab.piece, unmoved);
        let (stamp, outside_km) = (slab.canvas.stamp(on_canvas), at_least(-slab.held_km_at(on_canvas), 0.0));
        if index > 0 && stamp.is_none() && outside_km > FADES_KM {
            return None;
        }
        let broadly = stamp.map_or_else(Broadly::default, |_| {
            let (coasts, nodes) = (slab.coasts(shared), Nodes::footprint(on_canvas));
            Broadly {
                inland_km: nodes.sample(&coasts.inland_km),
                base_inland_km: nodes.sample(&coasts.base_inland_km),
                leading: nodes.sample(&coasts.leading),
            }
        });
        let wake_km = if outside_km > 0.0 { wake_km } else { 0.0 };
        let given = Given { stamp, broadly, is_moved: index > 0, outside_km, wake_km };
        let work_out = || {
            let wish = slab.canvas.wish(on_canvas);
            if given.is_moved && wish.is_none() && outside_km > FADES_KM {
                return None;
            }
            let open_sea = open_sea || wish.is_some_and(|wish| wish.lift_m > 0.0 || wish.least_km > -300.0);
            let mut ground = if open_sea { base.ground(unmoved) } else { base.near_land(unmoved) };
            if outside_km > 0.0 {
                self.fade(on_canvas, &mut ground, wish, &given);
            }
            Some(wish.map_or(ground, |wish| shared.nature.granted(on_canvas, ground, &wish, &broadly)))
        };
        // A draft never asks twice.
        if self.recipe.draft {
            work_out()
        } else {
            shared.memory.ground((unmoved, self.recipe.time, open_sea), given, work_out)
        }
    }

    /// Sinks ground that a slab no longer holds into the sea floor.
    fn fade(&self, at: Vec3, ground: &mut Ground, wish: Option<Wish>, given: &Given) {
        let (nature, Given { outside_km, wake_km, .. }) = (&self.sketch.base.nature, *given);
        let ragged_km = outside_km * (1.0 + 0.5 * nature.rough.at(at));
        let gone = at_least(ease(0.0, 0.8 * FADES_KM, ragged_km), ease(0.7 * FADES_KM, FADES_KM, outside_km));
        let share_aged = (outside_km - wake_km).abs() / (outside_km + wake_km);
        let age = NEW_FLOOR_MYR * share_aged * saturate(outside_km + wake_km, 300.0);
        let floor_m = if given.is_moved {
            // Moved land that has been added to needs a floor to stand on.
            lerp(SUNK_M, nature.abyss_m(at), wish.map_or(0.0, |wish| ease(-600.0, -400.0, wish.least_km)))
        } else {
            nature.abyss_m(at) + RIDGE_M * (1.0 - saturate(age, 12.0)) - COOLED_M * age / NEW_FLOOR_MYR
        };
        ground.height_m = lerp(ground.height_m, floor_m, gone);
        if ground.height_m < -1500.0 && (gone > 0.5 || ground.floor_age.is_nan()) {
            *ground = Ground { height_m: ground.height_m, floor_age: age, plate: ground.plate, ..Ground::OPEN_SEA };
        }
        ground.subsidence_m *= 1.0 - gone;
    }

    /// Takes how far inside each of two continents a place lies.
    fn collide(&self, at: Vec3, ground: &mut Ground, first_km: f32, second_km: f32) {
        let (overlap_km, across_km) = (first_km + second_km, 0.5 * (first_km - second_km));
        let force = ease(0.0, COLLISION.2, overlap_km);
        let (nature, half_width_km) =
            (&self.sketch.base.nature, lerp(COLLISION_HALF_WIDTH_KM.0, COLLISION_HALF_WIDTH_KM.1, force));
        let offset = (across_km + 110.0 * nature.rough.at(at)) / half_width_km;
        let profile =
            (0.75 * bump(offset / 0.7) + 0.25 * bump(offset)) * ease(-COLLISION_HALF_WIDTH_KM.1, -500.0, second_km);
        let range_m = lerp(COLLISION.0, COLLISION.1, force) * ease(-220.0, 80.0, overlap_km) * profile;
        if range_m > 0.0 {
            nature.raise_range(at, ground, range_m, across_km);
        }
    }

    /// The biome that has been painted at a place.
    pub fn biome(&self, at: Vec3) -> Option<Biome> {
        let on_slab = |slab: usize| {
            let (canvas, at) = (&self.sketch.slabs[slab].canvas, self.on_canvas(slab, at));
            let shift = |scale: f32| self.sketch.base.nature.borders.at(at * scale).truncate();
            let way = (shift(1.0) + shift(0.27)) / RADIUS_KM;
            let [wide, small] = [BORDER_KM.0, BORDER_KM.1].map(|km| canvas.biome(at + way * km));
            let meets_small = [wide, small].iter().flatten().any(|painted| painted.is_small);
            Some(if meets_small { small } else { wide }?.biome)
        };
        (0..self.sketch.slabs.len()).rev().find_map(on_slab)
    }

    /// Whether a place lies in sea that a brush has drawn, or near its shore.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_by_sea_stroke"))]
    pub fn is_by_sea_stroke(&self, at: Vec3) -> bool {
        let wish = |slab: usize| self.sketch.slabs[slab].canvas.wish(self.on_canvas(slab, at.normalize()));
        (0..self.sketch.slabs.len()).filter_map(wish).any(|wish| wish.most_km < 0.99 * FAR_KM)
    }

    /// Where each drawn river runs now.
    pub fn rivers(&self) -> Vec<Vec<Vec3>> {
        let (mut rivers, mut since) = (Vec::new(), None);
        for (slab, unmove) in self.sketch.slabs.iter().zip(&self.unmoves) {
            for river in &slab.rivers {
                let since = since.get_or_insert_with(|| Drift::new(&self.sketch.base.source, 0.0, self.recipe.time));
                rivers.push(river.iter().map(|&at| unmove.transpose() * since.carried(slab.piece, at)).collect());
            }
        }
        rivers
    }
}
