//! The ecosystem's cacti, tortoises and cows as things to draw and to point at.

use glam::Vec3;

use super::instances::{Batcher, Sight};
use super::{Instance, Scene};
use crate::base::math::random::{scramble, unit};
use crate::base::math::{east_north, lerp, smoothstep};
use crate::base::named::named_enum;
use crate::geometry::facet_radius;
use crate::geometry::models::Fineness;
use crate::life::{Cactus, Ecosystem, MOST_BARK, Walker};
use crate::map::color::{hex, rgb};
use crate::map::layers::Surface;
use crate::map::look::Look;

named_enum! {
    pub enum Kind {
        Cactus = "cactus",
        Tortoise = "tortoise",
        Cow = "cow",
    }
}

pub type Creature = (Kind, usize);

/// From an animal's middle to its fore and hind feet, in tile widths.
const WHEELBASE: f32 = 0.06;
/// Anything smaller than this many pixels is left out.
const SMALLEST: f32 = 3.5;
const TOUGH: u32 = 0x4f8a5c;
const TENDER: u32 = 0x8ec24a;
const DYING: u32 = 0xb0913f;

/// A creature in view: where it stands, how tall it is, and how many pixels that makes.
pub struct Sighting {
    pub creature: Creature,
    pub at: Vec3,
    pub height: f32,
    pub pixels: f32,
}

impl Scene {
    /// The radius at which feet stand. Close under a step it rises in a ramp, so that an animal clambers up.
    fn footing(&self, look: &Look, life: &Ecosystem, home: usize, point: Vec3) -> f32 {
        if look.surface == Surface::Smooth {
            return self.ground_radius(look, point);
        }
        let cells = &life.territory.cells;
        let cell = &cells[life.territory.cell_of(self.planet.grid.tile_at(point)).unwrap_or(home)];
        let height = |tile: usize| self.heights.of(tile) * look.relief as f32;
        let ramps = cell.sides.iter().filter_map(|side| {
            Some(height(cells[side.across?].tile) - 1.3 * side.inward.dot(point - side.corner).max(0.0))
        });
        (1.0 + ramps.fold(height(cell.tile), f32::max)) * facet_radius(&self.planet, cell.tile, point)
    }

    /// `see` is no `dyn`, since all that a pointer can call stays in the main wasm file.
    pub(super) fn sightings(&self, sight: &Sight, share: f32, see: &mut impl FnMut(Sighting)) {
        let Some(life) = sight.life else { return };
        let (tile, look) = (life.territory.unit, sight.look);
        let mut offer = |creature: Creature, cell: usize, point: Vec3, height: f32| {
            let height = height * sight.shrinking;
            // A dive comes too close for a tile's height to stand in for the ground's.
            let level = match self.dives(look) {
                true => self.ground_radius(look, point),
                false => 1.0 + self.heights.of(life.territory.cells[cell].tile) * look.relief as f32,
            };
            let pixels = sight.pixels(point * level, height * tile);
            // A dive's coast is not quite that of the tiles that they live on.
            let is_at_sea = self.dives(look) && look.relief > 0.0 && level <= 1.0;
            if pixels > SMALLEST
                && !is_at_sea
                && !self.markings.hides(life.territory.cells[cell].tile)
                && unit(scramble(creature.1 as u32)) < look.props as f32
            {
                see(Sighting { creature, at: point * self.ground_radius(look, point), height: height * tile, pixels });
            }
        };
        for (id, cactus) in life.cacti.all.iter().enumerate().filter(|_| !look.specimens) {
            offer((Kind::Cactus, id), cactus.cell, cactus.at, 0.16 + 0.03 * cactus.bark() as f32);
        }
        for (id, tortoise) in life.tortoises.all.iter().enumerate().filter(|_| !look.specimens) {
            offer((Kind::Tortoise, id), tortoise.body.cell, tortoise.body.pose(share, tile).at.normalize(), 0.12);
        }
        for (id, cow) in life.cows.all.iter().enumerate() {
            offer((Kind::Cow, id), cow.cell, cow.pose(share, tile).at.normalize(), 0.13);
        }
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_creatures"))]
    pub(super) fn add_creatures(&self, sight: &Sight, share: f32, chosen: Option<Creature>, batcher: &mut Batcher) {
        let Some(life) = sight.life else { return };
        self.sightings(sight, share, &mut |seen| {
            let (kind, id) = seen.creature;
            let unit_size = life.territory.unit * sight.shrinking;
            let scale = unit_size * smoothstep(0.7 * SMALLEST, 1.8 * SMALLEST, seen.pixels);
            let chance = unit(scramble(id as u32 ^ 0x51ed));
            let level = usize::from(seen.pixels < 11.0);
            let (body, model, tint) = match kind {
                Kind::Cactus => (None, &sight.models.ring, 0),
                Kind::Tortoise => {
                    let tint = hex(rgb(0x8d7343).lerp(rgb(0xb39453), chance));
                    (Some(&life.tortoises.all[id].body), &sight.models.tortoise[level], tint)
                }
                Kind::Cow => (
                    Some(&life.cows.all[id]),
                    &sight.models.cow[level],
                    if chance < 0.65 { 0x262220 } else { 0x7a4526 },
                ),
            };
            let plain =
                Instance { at: seen.at, scale, facing: east_north(seen.at).0, ..Instance::of(&sight.models.ring) };
            if chosen == Some(seen.creature) {
                batcher.push(plain);
            }
            match body {
                Some(body) => {
                    let animal =
                        Instance { scale: scale * lerp(0.9, 1.08, chance), tint: tint as f32, ..Instance::of(model) };
                    batcher.push(self.standing(sight, life, body, share, animal));
                }
                None => add_cactus(
                    sight,
                    life.tick,
                    &life.cacti.all[id],
                    plain,
                    seen.pixels / seen.height * unit_size,
                    batcher,
                ),
            }
        });
    }

    /// An animal with its fore and hind feet on the ground.
    fn standing(&self, sight: &Sight, life: &Ecosystem, body: &Walker, share: f32, animal: Instance) -> Instance {
        let pose = body.pose(share, life.territory.unit);
        let reach = pose.ahead.normalize_or(body.ahead) * (WHEELBASE * life.territory.unit * sight.shrinking);
        let [fore, hind] = [pose.at + reach, pose.at - reach]
            .map(Vec3::normalize)
            .map(|foot| foot * self.footing(sight.look, life, body.cell, foot));
        Instance {
            at: fore.midpoint(hind),
            facing: (fore - hind).normalize(),
            phase: pose.gait,
            snow: pose.dip,
            ..animal
        }
    }

    /// A row of cacti from least to most bark, across the view.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_specimens"))]
    pub(super) fn add_specimens(&self, sight: &Sight, middle: Vec3, right: Vec3, batcher: &mut Batcher) {
        let Some(life) = sight.life else { return };
        for bark in 0..=MOST_BARK {
            let point =
                (middle + right * ((bark as f32 - 0.5 * MOST_BARK as f32) * 0.2 * life.territory.unit)).normalize();
            let cactus = Cactus::specimen(point, bark);
            let at = point * self.ground_radius(sight.look, point);
            add_cactus(
                sight,
                0,
                &cactus,
                Instance { at, scale: life.territory.unit, ..Instance::default() },
                f32::MAX,
                batcher,
            );
        }
    }
}

/// A trunk and a crown. Bites take the outer pads first. `zoom` is the pixels in a tile's width.
fn add_cactus(sight: &Sight, tick: u64, cactus: &Cactus, place: Instance, zoom: f32, batcher: &mut Batcher) {
    let chance = scramble(cactus.serial);
    let model = &sight.models.cacti[chance as usize % sight.models.cacti.len()];
    let fineness = if zoom > 420.0 {
        Fineness::Spiny
    } else if zoom > 90.0 {
        Fineness::Plain
    } else {
        Fineness::Far
    };
    let (crown, trunk) = (&model.crowns[fineness as usize], &model.trunks[fineness as usize]);
    let (growth, health, bark) = (cactus.growth(tick), cactus.health(tick), cactus.bark() as usize);

    let (east, north) = east_north(cactus.at);
    let (sin, cos) = libm::sincosf(std::f32::consts::TAU * unit(chance));
    let facing = east * sin + north * cos;
    let scale = place.scale * lerp(0.3, 1.0, growth) * lerp(0.25, 1.0, smoothstep(0.0, 0.15, health));
    batcher.push(Instance { at: place.at, scale, facing, ..Instance::of(&trunk.take(bark)) });

    let top = model.tops[bark];
    let at = place.at + (cactus.at.cross(facing) * top.x + cactus.at * top.y + facing * top.z) * scale;
    let pieces = (crown.count() as f32 * lerp(0.3, 1.0, growth) * lerp(0.12, 1.0, health)).ceil() as usize;
    let tint = rgb(TOUGH).lerp(rgb(TENDER), cactus.edibility).lerp(rgb(DYING), smoothstep(0.75, 0.1, health));
    batcher.push(Instance {
        at,
        scale,
        facing,
        tint: hex(tint) as f32,
        ..Instance::of(&crown.take(pieces.min(crown.count())))
    });
}
