//! The broad land forms that plates and their motion make, as smooth fields.
//!
//! Each coarse cell gets a [`Landform`]: a sum of the effects of the boundaries near it, each times its height in metres,
//! varied by slow noises. The cells are then resampled onto a cube of nodes, which any tile can read quickly.

use glam::{Vec3, Vec4};

use super::boundaries::{Effects, effects};
use crate::base::math::fractal::Fractal;
use crate::base::math::noise::Noise;
use crate::base::math::random::Stream;
use crate::base::math::raster::Lattice;
use crate::base::math::{EARTH_RADIUS_KM, bell, lerp, level_with_share_above, smoothstep};
use crate::generate::v1::tectonics::Tectonics;
use crate::planet::Crust::Continental;
use crate::recipe::Settings;

type Nodes = Lattice<64>;

const HOTSPOTS: usize = 9;
const HOTSPOT_WIDTH_KM: f32 = 270.0;
/// About how much of the globe volcanic islands add to the continents.
const ISLAND_SHARE: f32 = 0.006;

// How far each cause raises or lowers the ground at full strength, with `mountains` at 1.
const COLLISION_RANGE_M: f32 = 5400.0;
const COASTAL_RANGE_M: f32 = 3700.0;
const HIGHEST_YOUNG_RANGE_M: f32 = 6000.0;
const SUTURE_M: f32 = 1500.0;
const RIFT_SHOULDER_M: f32 = 900.0;
const PLATEAU_M: f32 = 1700.0;
const TABLELAND_M: f32 = 900.0;
const LAKE_BASIN_M: f32 = 260.0;
/// A rift valley sinks this far, give or take so much along its length, and by at least the last.
const RIFT_VALLEY_M: f32 = 1000.0;
const RIFT_VALLEY_SPREAD_M: f32 = 2200.0;
const SHALLOWEST_RIFT_VALLEY_M: f32 = 100.0;
// The same for the sea floor.
const OLD_FLOOR_M: f32 = 450.0;
const MID_OCEAN_RIDGE_M: f32 = 3300.0;
const DROWNED_CONTINENT_M: f32 = 2600.0;
const RIDGE_RIFT_M: f32 = 900.0;
const SWELL_M: f32 = 700.0;
const TRENCH_M: f32 = 3800.0;
/// Land on an oceanic plate stands this high, and sea on a continental one starts from this depth.
const LOWEST_LAND_BASE_M: f32 = 150.0;
const HIGHEST_FLOOR_BASE_M: f32 = -4500.0;

// The noises, in waves a radian.
const SUTURE_FREQUENCY: f32 = 2.1;
const SWELL_FREQUENCY: f32 = 3.1;
const PATCH_FREQUENCY: f32 = 9.0;

/// The broad shape of the ground at one place.
#[derive(Clone, Copy)]
pub struct Landform {
    /// Above zero on a continent and below it at sea, by about 1 far from the coast.
    pub inland: f32,
    /// The deep sea floor, in metres.
    pub floor: f32,
    /// The height of rugged ranges, in metres.
    pub range: f32,
    /// The height of plains and plateaus, in metres.
    pub upland: f32,
    /// 1 where volcanoes can reach the surface of the sea.
    pub volcanism: f32,
    /// How far the ground has sunk since its valleys were cut, in metres.
    pub subsidence: f32,
    /// 1 at a continent's spreading or sliding margin, 0 far from one.
    pub quiet_margin: f32,
    /// 1 where the sea floor dives under the coast, which leaves no room for a shelf.
    pub active_margin: f32,
}

/// [`Landform`]s over the whole sphere, packed so that they interpolate four fields at a time.
pub struct Landforms([Vec<Vec4>; 2]);

/// Chains of volcanoes, left as a plate slides over a plume: 1 at the youngest, less as they wear down.
fn hotspot_chains(tectonics: &Tectonics, stream: &mut Stream) -> Vec<f32> {
    let grid = &tectonics.grid;
    let mut volcanism = vec![0.0f32; grid.tile_count()];
    for _ in 0..HOTSPOTS {
        let mut at = stream.direction();
        let mut cell = grid.nearest(at);
        let plate = tectonics.plate[cell];
        let axis = tectonics.plates[plate as usize].rotation.normalize();
        let mut vigor = stream.between(1.1, 1.4);
        while vigor > 0.4 && tectonics.plate[cell] == plate {
            for near in grid.neighbors(cell).chain([cell]) {
                let km = grid.center(near).distance(at) * EARTH_RADIUS_KM;
                volcanism[near] = volcanism[near].max(vigor * bell(km, HOTSPOT_WIDTH_KM));
            }
            at = (at + axis.cross(at).normalize_or_zero() * stream.between(0.06, 0.09)).normalize();
            cell = grid.nearest_from(cell, at);
            vigor *= 0.9;
        }
    }
    volcanism
}

/// Above zero on continents. Plates only suggest where those lie; warp and noise draw the coasts.
fn continents(tectonics: &Tectonics, effects: &Effects, settings: &Settings, stream: &mut Stream) -> Vec<f32> {
    let grid = &tectonics.grid;

    let crust = |&plate: &u8| if tectonics.plates[plate as usize].crust() == Continental { 1.0 } else { -1.0 };
    let crust = grid.smooth(tectonics.plate.iter().map(crust).collect(), 14);
    // Past a handful of continents the plates cannot tell them apart, so finer noise breaks them up.
    let scatter = smoothstep(6.0, 30.0, settings.continents as f32);
    let warp = [(); 3].map(|()| Fractal::new(stream, 2.6, 2, 0.35));
    let shape = Fractal::new(stream, lerp(2.3, 5.5, scatter), 3, 0.68);
    let mut inland: Vec<f32> = grid
        .tiles()
        .map(|cell| {
            let at = grid.center(cell);
            let noise = shape.at(at + Vec3::new(warp[0].at(at), warp[1].at(at), warp[2].at(at)) * 0.26);
            let raised = 0.55 * effects.collision[cell] + 0.62 * effects.uplifted_coast[cell];
            let lowered = 0.3 * effects.trench[cell] + 0.25 * effects.ridge[cell] + 0.1 * effects.quiet_margin[cell];
            crust[cell] * lerp(0.62, 0.1, scatter) + noise * 0.95 + raised * (1.0 - 0.6 * scatter) - lowered
        })
        .collect();
    let land = settings.land as f32;
    let coast = level_with_share_above(&inland, grid.areas(), land - ISLAND_SHARE * (1.0 - land));
    inland.iter_mut().for_each(|value| *value -= coast);
    inland
}

/// The level of the land and of the sea floor on each cell's plate, and its share of continental crust, all smoothed.
fn bases(tectonics: &Tectonics) -> Vec<Vec3> {
    let base = |&plate: &u8| {
        let height = tectonics.plates[plate as usize].base_elevation;
        Vec3::new(height.max(LOWEST_LAND_BASE_M), height.min(HIGHEST_FLOOR_BASE_M), f32::from(height > 0.0))
    };
    tectonics.grid.smooth(tectonics.plate.iter().map(base).collect(), 4)
}

/// What is known of one cell, besides the effects of boundaries. The last three are noises from about -1 to 1.
struct Site {
    cell: usize,
    inland: f32,
    base: Vec3,
    hotspot: f32,
    /// The sine of its latitude, without the sign.
    from_equator: f32,
    suture: f32,
    swell: f32,
    patch: f32,
}

impl Site {
    fn landform(&self, effects: &Effects, mountains: f32) -> Landform {
        let Self { cell, inland, swell, patch, .. } = *self;
        let [land_base, floor_base, continental] = self.base.to_array();
        let (quiet_margin, rift) = (effects.quiet_margin[cell], effects.rift[cell]);

        // Worn ranges follow the sutures of plates long gone: the zero lines of a slow noise, in stretches.
        let suture = smoothstep(0.11, 0.0, self.suture.abs()) * smoothstep(-0.15, 0.25, swell);
        let worn = SUTURE_M * suture * (1.0 - 0.75 * quiet_margin) + RIFT_SHOULDER_M * effects.rift_shoulder[cell];
        let young = COLLISION_RANGE_M * effects.collision[cell] + COASTAL_RANGE_M * effects.coastal_range[cell];
        let range = (young.min(HIGHEST_YOUNG_RANGE_M) * (1.0 + 0.45 * patch) + worn) * (1.0 - rift);

        // Tablelands stand where the same noise leaves no worn range, well inland.
        let tableland = TABLELAND_M * smoothstep(0.1, 0.35, -swell) * smoothstep(0.1, 0.5, inland);
        let raised = PLATEAU_M * effects.plateau[cell] + tableland * (1.0 - 0.6 * quiet_margin);

        let floor =
            floor_base - OLD_FLOOR_M + MID_OCEAN_RIDGE_M * effects.ridge[cell] + DROWNED_CONTINENT_M * continental
                - RIDGE_RIFT_M * rift
                + SWELL_M * swell
                - TRENCH_M * effects.trench[cell];

        // Ice sheets have scoured far more basins toward the poles.
        let scoured = 0.4 * smoothstep(0.55, 0.85, self.from_equator);
        let lake_country = smoothstep(0.6, 0.8, scoured - patch) * smoothstep(0.05, 0.25, inland);
        let rift_valley = (RIFT_VALLEY_M - RIFT_VALLEY_SPREAD_M * patch).max(SHALLOWEST_RIFT_VALLEY_M);

        Landform {
            inland,
            floor,
            range: range * mountains,
            upland: (land_base * 0.9 + raised * mountains) * (1.0 - 0.5 * rift),
            volcanism: (effects.arc[cell] * (1.0 + 0.5 * patch)).max(self.hotspot),
            subsidence: rift * rift_valley + LAKE_BASIN_M * lake_country,
            quiet_margin,
            active_margin: (effects.coastal_range[cell] * 2.0 + effects.trench[cell]).min(1.0),
        }
    }
}

impl Landforms {
    pub fn new(tectonics: &Tectonics, settings: &Settings) -> Self {
        let stream = &mut Stream::new(&settings.seed, "landforms");
        let grid = &tectonics.grid;
        let effects = effects(tectonics);
        let inland = continents(tectonics, &effects, settings, stream);
        let hotspots = hotspot_chains(tectonics, stream);
        let bases = bases(tectonics);
        let [sutures, swells, patches] = [(); 3].map(|()| Noise::new(stream));

        let packed = |cell: usize| {
            let at = grid.center(cell);
            let site = Site {
                cell,
                inland: inland[cell],
                base: bases[cell],
                hotspot: hotspots[cell],
                from_equator: at.y.abs(),
                suture: sutures.at(at * SUTURE_FREQUENCY),
                swell: swells.at(at * SWELL_FREQUENCY),
                patch: patches.at(at * PATCH_FREQUENCY),
            };
            let form = site.landform(&effects, settings.mountains as f32);
            [
                Vec4::new(form.inland, form.floor, form.range, form.upland),
                Vec4::new(form.volcanism, form.subsidence, form.quiet_margin, form.active_margin),
            ]
        };
        let cells: Vec<[Vec4; 2]> = grid.tiles().map(packed).collect();
        let blends = grid.blends(Nodes::nodes());
        Self([0, 1].map(|half| blends.iter().map(|blend| blend.of(|cell| cells[cell][half])).collect()))
    }

    #[inline]
    pub fn at(&self, point: Vec3) -> Landform {
        let footprint = Nodes::footprint(point);
        let [inland, floor, range, upland] = footprint.sample(&self.0[0]).to_array();
        let [volcanism, subsidence, quiet_margin, active_margin] = footprint.sample(&self.0[1]).to_array();
        Landform { inland, floor, range, upland, volcanism, subsidence, quiet_margin, active_margin }
    }
}
