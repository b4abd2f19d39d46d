//! The broad land forms that plates and their motion make, as smooth fields.

use glam::{Vec3, Vec4};

use crate::Settings;
use crate::math::fractal::Fractal;
use crate::math::noise::Noise;
use crate::math::random::Stream;
use crate::math::raster::Lattice;
use crate::math::{EARTH_RADIUS_KM, bell, lerp, level_with_share_above, smoothstep};
use crate::planet::tectonics::Boundary::{Convergent, Divergent};
use crate::planet::tectonics::Crust::{Continental, Oceanic};
use crate::planet::tectonics::{Boundary, Crust, Margin, Tectonics};

type Nodes = Lattice<64>;

const HOTSPOTS: usize = 9;
/// About how much of the globe volcanic islands add to the continents.
const ISLAND_SHARE: f32 = 0.006;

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

/// What each kind of plate boundary does to each cell.
struct Effects {
    collision: Vec<f32>,
    plateau: Vec<f32>,
    coastal_range: Vec<f32>,
    uplifted_coast: Vec<f32>,
    trench: Vec<f32>,
    arc: Vec<f32>,
    ridge: Vec<f32>,
    rift: Vec<f32>,
    rift_shoulder: Vec<f32>,
    quiet_margin: Vec<f32>,
}

impl Effects {
    fn of(tectonics: &Tectonics) -> Self {
        let plates = &tectonics.plates;
        let kind = |boundary: Boundary, own: Crust, other: Crust| {
            move |margin: &Margin| margin.boundary == boundary && margin.crusts(plates) == (own, other)
        };
        let collides = kind(Convergent, Continental, Continental);
        let rifts = kind(Divergent, Continental, Continental);
        let hump = |center: f32, width: f32| move |km: f32, margin: &Margin| margin.strength * bell(km - center, width);
        let dives = |m: &Margin| m.boundary == Convergent && m.crusts(plates).0 == Oceanic && !m.overrides(plates);
        let smooth = |field| tectonics.grid.smooth(field, 1);
        Self {
            collision: smooth(tectonics.influence(collides, 1500.0, |km, margin| {
                // A high crest, and foothills that reach much further.
                margin.strength * (0.78 * bell(km, 330.0) + 0.22 * bell(km, 780.0))
            })),
            plateau: smooth(tectonics.influence(|m| collides(m) && m.overrides(plates), 1900.0, hump(700.0, 480.0))),
            coastal_range: smooth(tectonics.influence(kind(Convergent, Continental, Oceanic), 1600.0, |km, margin| {
                margin.strength * (0.8 * bell(km - 330.0, 240.0) + 0.2 * bell(km - 600.0, 480.0))
            })),
            uplifted_coast: smooth(tectonics.influence(
                kind(Convergent, Continental, Oceanic),
                1300.0,
                hump(250.0, 330.0),
            )),
            trench: tectonics.influence(dives, 600.0, hump(120.0, 190.0)),
            arc: tectonics.influence(
                |m| kind(Convergent, Oceanic, Oceanic)(m) && m.overrides(plates),
                1000.0,
                |km, margin| margin.strength.sqrt() * bell(km - 380.0, 290.0),
            ),
            // The floor sinks with the root of its age, as cooling rock does. A narrow rift runs along the crest.
            ridge: smooth(tectonics.influence(kind(Divergent, Oceanic, Oceanic), 3000.0, |km, _| {
                (1.0 - (km.abs() / 2900.0).sqrt()).max(0.0)
            })),
            rift: tectonics.influence(|m| rifts(m) || kind(Divergent, Oceanic, Oceanic)(m), 600.0, hump(0.0, 230.0)),
            rift_shoulder: smooth(tectonics.influence(rifts, 1200.0, hump(480.0, 260.0))),
            quiet_margin: smooth(tectonics.influence(
                |m| m.boundary != Convergent && m.crusts(plates) == (Continental, Oceanic),
                2000.0,
                |km, _| bell(km, 1100.0),
            )),
        }
    }
}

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
                volcanism[near] = volcanism[near].max(vigor * bell(km, 270.0));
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

impl Landforms {
    pub fn new(tectonics: &Tectonics, settings: &Settings) -> Self {
        let stream = &mut Stream::new(&settings.seed, "landforms");
        let grid = &tectonics.grid;
        let effects = Effects::of(tectonics);
        let inland = continents(tectonics, &effects, settings, stream);
        let hotspots = hotspot_chains(tectonics, stream);
        // The level of each plate's land and of its sea floor, and whether it is continental, which keeps seas shallow.
        let base = tectonics.plate.iter().map(|&plate| tectonics.plates[plate as usize].base_elevation);
        let base = grid.smooth(
            base.map(|height| Vec3::new(height.max(150.0), height.min(-4500.0), f32::from(height > 0.0))).collect(),
            4,
        );
        let [old, swell, patches] = [(); 3].map(|()| Noise::new(stream));
        let mountains = settings.mountains as f32;

        let cells: Vec<[Vec4; 2]> = grid
            .tiles()
            .map(|cell| {
                let at = grid.center(cell);
                let (swell, patch) = (swell.at(at * 3.1), patches.at(at * 9.0));
                let quiet = effects.quiet_margin[cell];
                let rift = effects.rift[cell];
                // Worn ranges follow the sutures of plates long gone: the zero lines of a slow noise, in stretches.
                let suture = smoothstep(0.11, 0.0, old.at(at * 2.1).abs()) * smoothstep(-0.15, 0.25, swell);
                let young = 5400.0 * effects.collision[cell] + 3700.0 * effects.coastal_range[cell];
                let worn = 1500.0 * suture * (1.0 - 0.75 * quiet) + 900.0 * effects.rift_shoulder[cell];
                let range = (young.min(6000.0) * (1.0 + 0.45 * patch) + worn) * (1.0 - rift);
                let tableland = 900.0 * smoothstep(0.1, 0.35, -swell) * smoothstep(0.1, 0.5, inland[cell]);
                let raised = 1700.0 * effects.plateau[cell] + tableland * (1.0 - 0.6 * quiet);
                let upland = (base[cell].x * 0.9 + raised * mountains) * (1.0 - 0.5 * rift);
                let floor = base[cell].y - 450.0 + 3300.0 * effects.ridge[cell] + 2600.0 * base[cell].z - 900.0 * rift
                    + 700.0 * swell
                    - 3800.0 * effects.trench[cell];
                // Ice sheets have scoured far more basins toward the poles.
                let scoured = 0.4 * smoothstep(0.55, 0.85, at.y.abs());
                let lake_country = smoothstep(0.6, 0.8, scoured - patch) * smoothstep(0.05, 0.25, inland[cell]);
                let subsidence = rift * (1000.0 - 2200.0 * patch).max(100.0) + 260.0 * lake_country;
                let volcanism = (effects.arc[cell] * (1.0 + 0.5 * patch)).max(hotspots[cell]);
                let active = (effects.coastal_range[cell] * 2.0 + effects.trench[cell]).min(1.0);
                [
                    Vec4::new(inland[cell], floor, range * mountains, upland),
                    Vec4::new(volcanism, subsidence, quiet, active),
                ]
            })
            .collect();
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
