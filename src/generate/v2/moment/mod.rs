//! The world at one time, as a function of place. It knows nothing of tiles.
//!
//! First comes how far inland a point lies, which alone decides between land and sea. Land then gets its plains and
//! ranges, and the sea its floor, its shelves, its trenches and its volcanoes, some of which break the surface.

mod arcs;
mod coasts;
mod floor;
mod inner_ocean;
mod land;
mod noises;
mod outer_ocean;
mod pairs;
mod ranges;
mod survey;
mod transforms;
mod volcanoes;

use glam::Vec3;

use super::curves::{at_least, at_most};
use super::history::{History, Layout, leaders};
use super::sphere::RADIUS_KM;
use crate::planet::Plate;
use noises::Noises;
use outer_ocean::OuterOcean;
use pairs::Pairs;
use survey::Survey;
use volcanoes::Volcanoes;

/// Beyond this far from every piece there is no trace of a continent.
const MARGIN_KM: f32 = 900.0;
/// Only small islands lie farther out than this.
const ARCS_KM: f32 = 350.0;
/// Islands stay as they are until the shore has drawn back this far. Then they sink, by so many metres a km.
const ISLANDS_HOLD_KM: f32 = 300.0;
const ISLANDS_SINK: f32 = 6.0;
/// A plate's `rotation` is 1 at this speed.
const FAST_KM_A_MYR: f32 = 60.0;

/// The setting of a place, as far as its biome cares.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Setting {
    #[default]
    Interior,
    VolcanicIsland,
    PassiveMargin,
}

/// The ground at one place and time.
#[derive(Clone, Copy)]
pub struct Ground {
    /// Above sea level, before rivers have cut it.
    pub height_m: f32,
    /// How far it sinks once they have. Rift valleys and lake basins form this way.
    pub subsidence_m: f32,
    /// It is land if the moment's `advance_km` is more than this.
    pub dries_at_km: f32,
    /// NaN on continental crust.
    pub floor_age: f32,
    /// An index into [`Moment::plates`].
    pub plate: usize,
    pub setting: Setting,
    /// How far across the highest range here it lies, and from 0 to 1 how much of the ground that range makes.
    pub across_km: f32,
    pub grain: f32,
    /// Whether a user has drawn a sea here or close by. However small that is, it does not dry up.
    pub is_by_drawn_sea: bool,
}

impl Ground {
    /// Stands in where only a height is known, or none is needed.
    pub const OPEN_SEA: Self = Self {
        height_m: -4000.0,
        subsidence_m: 0.0,
        dries_at_km: 0.0,
        floor_age: 0.0,
        plate: 0,
        setting: Setting::Interior,
        across_km: 0.0,
        grain: 0.0,
        is_by_drawn_sea: false,
    };
}

pub struct Moment<'a> {
    history: &'a History,
    time: f32,
    /// The `mountains` setting.
    mountains: f32,
    /// How far every shore is moved out to sea, so that there is as much land as was asked for.
    pub advance_km: f32,
    layout: Layout<'a>,
    /// Each piece's spin, and the first piece of its plate.
    spins: Vec<Vec3>,
    leaders: Vec<usize>,
    survey: Survey,
    pairs: Pairs,
    outer_ocean: OuterOcean,
    volcanoes: Volcanoes,
    noises: Noises,
}

impl<'a> Moment<'a> {
    pub fn new(history: &'a History, time: f32, mountains: f32, is_draft: bool) -> Self {
        let (layout, spins) = (history.layout(time), history.spins(time));
        Self {
            history,
            time,
            mountains,
            advance_km: 0.0,
            leaders: leaders(&spins),
            survey: Survey::new(&layout, &spins),
            pairs: Pairs::new(history, &layout, time),
            outer_ocean: OuterOcean::new(history, time),
            volcanoes: Volcanoes::new(history, &layout, time, is_draft),
            noises: Noises::new(&history.premise.seed, is_draft),
            layout,
            spins,
        }
    }

    /// One for each piece, and then the outer ocean's. Pieces that move as one all count as the first of them, so a plate
    /// keeps its index through time, and some indices are not in use.
    pub fn plates(&self) -> Vec<Plate> {
        let plate = |heart: Vec3, spin: Vec3, base_elevation: f32| Plate {
            heart,
            rotation: spin * (RADIUS_KM / FAST_KM_A_MYR),
            base_elevation,
        };
        let pieces = self.history.pieces.iter().zip(&self.layout.poses).zip(&self.spins);
        let continental = pieces.map(|((piece, pose), &spin)| plate(*pose * piece.center, spin, 400.0));
        let oceanic = self.history.ocean_plates.iter().map(|ocean| plate(ocean.hub(self.time), ocean.spin, -4000.0));
        continental.chain(oceanic).collect()
    }

    pub fn ground(&self, point: Vec3) -> Ground {
        self.ground_with(point, true)
    }

    /// Without `open_sea`, all that lies far from any continent is left as [`Ground::OPEN_SEA`], which is much quicker.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_v2_ground"))]
    pub fn ground_with(&self, point: Vec3, open_sea: bool) -> Ground {
        let site = self.site(point);
        let is_near_land = site.offshore_km < MARGIN_KM + at_least(self.advance_km, 0.0);
        if !open_sea && site.offshore_km > ARCS_KM + at_least(self.advance_km, 0.0) {
            return Ground::OPEN_SEA;
        }
        let coast = is_near_land.then(|| self.coast(&site));
        if let Some(coast) = coast.as_ref().filter(|coast| coast.inland_km > 0.0) {
            return self.land(&site, coast);
        }

        let floor = self.floor(&site, coast.as_ref());
        let sunk_m = ISLANDS_SINK * at_least(-self.advance_km - ISLANDS_HOLD_KM, 0.0);
        let height_m = floor.height_m - at_most(sunk_m, at_least(floor.height_m + 100.0, 0.0));
        let is_island = height_m > 0.0;
        let dries_at_km = coast.map_or(site.offshore_km + 200.0, |coast| coast.dries_at_km);
        Ground {
            height_m: if is_island { height_m * (0.4 + 0.6 * self.mountains) } else { height_m },
            subsidence_m: 0.0,
            dries_at_km: if is_island { -ISLANDS_HOLD_KM - height_m / ISLANDS_SINK } else { dries_at_km },
            floor_age: floor.age,
            plate: floor.plate,
            setting: if is_island { Setting::VolcanicIsland } else { Setting::Interior },
            ..Ground::OPEN_SEA
        }
    }
}
