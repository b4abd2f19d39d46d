//! The one fixed mesh on which climate, ice, erosion, great rivers and lakes are solved, whatever the tiles are.

mod deltas;
mod drainage;
mod erosion;
pub mod ice;
mod lakes;
pub mod seas;
mod valleys;

use std::sync::OnceLock;

use glam::Vec3;

pub use deltas::Deltas;

use super::bedrock::Bedrock;
use super::climate::{Atmosphere, Surroundings, V2};
use super::curves::at_least;
use super::mesh::{Cover, Mesh, NO_POINT, Point};
use super::moment;
use crate::base::math::east_north;
use crate::base::math::random::{Stream, scramble};
use crate::generate::v1::relief;
use crate::generate::v1::water::WaterBudget;
use crate::grid::Grid;
use crate::planet::climate::Climate;
use crate::planet::{Ground, Water};
use crate::recipe::{Recipe, Settings, Terrain};

/// Its points are about 120 km apart.
pub const DETAIL: u32 = 64;
/// How far a point strays from its tile's centre, as a share of the spacing, so that no river runs in a straight line.
const STRAY: f32 = 0.2;
/// Dry air takes so many times more from open water than Turc's formula, which is for land, allows.
const OPEN_WATER: f32 = 1.4;

/// The grid whose tiles the points are, before they stray.
pub fn grid() -> &'static Grid {
    static GRID: OnceLock<Grid> = OnceLock::new();
    GRID.get_or_init(|| Grid::hex(DETAIL))
}

#[derive(Default)]
pub struct Backbone {
    pub mesh: Mesh,
    /// An imported map keeps its heights and coasts, so it gains no ice sheets, silt, deltas or inlets.
    pub is_imported: bool,
    /// Each point's height before anything has worked on it, and how far it sinks once rivers have.
    pub bedrock_m: Vec<f32>,
    subsidence_m: Vec<f32>,
    /// How much more a lake would evaporate at each point than the land does, in mm a year.
    lake_loss: Vec<f32>,
    /// The height of the ice sheet's surface; 0 where there is none.
    ice_m: Vec<f32>,
    /// Whether nothing thaws there.
    is_frozen: Vec<bool>,
    /// Whether the ocean lies at a point or beside it. Only there is ground below sea level ocean too.
    is_by_ocean: Vec<bool>,
    /// On noise and plasma, the ground of the patches of stone and snow. Elsewhere it is empty.
    pub patches: Vec<Ground>,
    /// The points of each drawn river, from its spring down, and whether each point is one or lies beside one.
    valleys: Vec<Vec<usize>>,
    pub is_by_valley: Vec<bool>,
}

impl Backbone {
    pub fn new(recipe: &Recipe, bedrock: &Bedrock) -> Self {
        let (grid, salt) = (grid(), Stream::new(&recipe.settings.seed, "backbone").bits());
        let mut backbone = Self { is_imported: recipe.has_imported_heights(), ..Self::default() };
        backbone.mesh.spacing = grid.spacing();
        for (tile, &center) in grid.centers().iter().enumerate() {
            // An imported map has no seed of its own, and so has the same rivers under any.
            let name = scramble(if backbone.is_imported { 1 } else { salt }.wrapping_add(tile as u32));
            let mut point = Point {
                at: center,
                name,
                ring: [NO_POINT; 6],
                sides: grid.neighbors(tile).len() as u8,
                bends_left: name & 1 == 0,
                down: NO_POINT,
                ..Point::default()
            };
            point.ring.iter_mut().zip(grid.neighbor_ids(tile)).for_each(|(slot, &next)| *slot = next);
            let (east, north) = east_north(center);
            let strayed = east * (point.luck(1) - 0.5) + north * (point.luck(2) - 0.5);
            point.at = (center + strayed * (2.0 * STRAY * grid.spacing())).normalize();
            let ground = bedrock.near_land(point.at);
            point.surface_m = ground.height_m;
            backbone.bedrock_m.push(ground.height_m);
            backbone.subsidence_m.push(ground.subsidence_m);
            backbone.is_by_ocean.push(ground.is_by_drawn_sea);
            backbone.mesh.points.push(point);
        }
        backbone.find_ocean();
        if let Bedrock::Shaped(shaped, _) = bedrock {
            backbone.find_valleys(shaped);
        }
        if recipe.heightmap.is_none() && recipe.settings.terrain != Terrain::Plates {
            backbone.lay_patches(&recipe.settings);
        }
        backbone
    }

    fn water(&self) -> Vec<Water> {
        let is_ocean = |point: &Point| point.cover == Cover::Ocean;
        self.mesh.points.iter().map(|point| if is_ocean(point) { Water::Ocean } else { Water::None }).collect()
    }

    /// A patch that is a lake sinks the ground.
    fn lay_patches(&mut self, settings: &Settings) {
        let mut carved_m = self.bedrock_m.clone();
        self.patches = relief::patches(settings, grid(), &mut carved_m, &self.water());
        self.subsidence_m
            .iter_mut()
            .zip(&self.bedrock_m)
            .zip(carved_m)
            .for_each(|((sunk, was), now)| *sunk = was - now);
    }

    /// Solves the climate as it would be without lakes, and grows the ice sheets.
    pub fn solve_climate(&mut self, settings: &Settings) -> (Surroundings, Atmosphere) {
        let around = Surroundings::new(grid(), &self.bedrock_m, &self.water(), settings.spin);
        let atmosphere = Atmosphere::new(&around, settings, &V2, 1);
        let climate = atmosphere.climate(&around);
        self.grow_ice(&climate);
        for point in &mut self.mesh.points {
            let seasons = climate.seasons(point.at, point.surface_m);
            let budget = WaterBudget::new(seasons.mean_temperature(), seasons.yearly_precipitation());
            point.runoff = budget.runoff;
            self.lake_loss.push(OPEN_WATER * budget.lake_loss);
        }
        (around, atmosphere)
    }

    /// Lakes need rain, and give it back. So once they are known the rain is solved again.
    pub fn climate_with_lakes(&self, around: &mut Surroundings, atmosphere: &Atmosphere) -> Climate {
        let lakes = grid().tiles().filter(|&tile| self.mesh.points[tile].cover == Cover::Lake);
        around.geography.add_lakes(grid(), lakes);
        let mut climate = atmosphere.climate(around);
        self.add_ice_to(&mut climate);
        climate
    }

    /// Its mesh, with some mouths drowned.
    pub fn with_inlets(&self) -> Mesh {
        let mut mesh = self.mesh.clone();
        if !self.is_imported {
            mesh.drown_mouths();
        }
        mesh
    }

    /// Whether ground below sea level is ocean at a place whose nearest tile of the backbone is given.
    pub fn is_by_ocean(&self, tile: usize) -> bool {
        self.is_by_ocean[tile]
    }

    /// Takes the bedrock at a place. Gives the height there before water has worked on it, whether that is ocean, and
    /// whether it is ice.
    pub fn worked(&self, ground: &moment::Ground, at: Vec3) -> (f32, bool, bool) {
        let tile = grid().nearest(at);
        let (rock_m, ice_m) = (ground.height_m - ground.subsidence_m, self.ice_at(tile, at));
        let is_ocean = ground.height_m <= 0.0 && self.is_by_ocean[tile];
        if is_ocean { (rock_m, true, false) } else { (at_least(rock_m, ice_m), false, ice_m > rock_m) }
    }
}
