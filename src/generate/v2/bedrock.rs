//! The ground before water and ice have worked on it, as a function of place.

use std::sync::Arc;

use glam::Vec3;

use super::backbone::{self, seas};
use super::curves::{at_least, at_most};
use super::moment::{Ground, Moment};
use super::shaping::{Outline, Shaped};
use super::world::World;
use crate::base::math::{lat_lon, level_with_share_above};
use crate::generate::v1::relief::Field;
use crate::planet::Plate;
use crate::recipe::{Heightmap, Recipe, Settings, Terrain};

/// Plasma is as fine at every detail, or its rivers would move. Its cells are then about 20 km wide.
const PLASMA_LEVELS: u32 = 9;

/// All that is slow to prepare.
pub enum Source {
    Plates(Arc<World>),
    /// Noise or plasma, and the height on it of the sea.
    Field(Field, f32),
    Imported(Arc<Heightmap>),
    Outline(Box<Outline>),
    /// Any of the others, with edits.
    Shaped(Box<Shaped>),
}

pub enum Bedrock<'a> {
    Plates(Box<Moment<'a>>),
    /// With the sea's height, and the `land` setting.
    Field(&'a Field, f32, f32),
    Imported(&'a Heightmap),
    Outline(&'a Outline),
    /// With the bedrock that the edits are laid over.
    Shaped(&'a Shaped, Box<Self>),
}

impl Source {
    pub fn new(recipe: &Recipe) -> Self {
        let settings = &recipe.settings;
        match (&recipe.heightmap, settings.terrain) {
            _ if !recipe.edits.is_empty() => Self::Shaped(Shaped::of(recipe)),
            (Some(coasts), _) if coasts.is_outline() => Self::Outline(Outline::new(coasts, settings)),
            (Some(heightmap), _) => Self::Imported(heightmap.clone()),
            (None, Terrain::Plates) => Self::Plates(World::of(settings)),
            (None, _) => Self::field(settings),
        }
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_source"))]
    fn field(settings: &Settings) -> Self {
        let is_noise = settings.terrain == Terrain::Noise;
        let field = if is_noise { Field::noise(settings) } else { Field::plasma(settings, PLASMA_LEVELS) };
        let grid = backbone::grid();
        let heights: Vec<f32> = grid.centers().iter().map(|&center| field.at(center)).collect();
        let level = |land: f32| level_with_share_above(&heights, grid.areas(), land);
        // Landlocked hollows count as land, so the sea must rise a little further.
        let first = level(settings.land as f32);
        let (_, landlocked) = seas::find(&heights.iter().map(|&height| height <= first).collect::<Vec<_>>());
        let sea_m = level(settings.land as f32 - landlocked);
        Self::Field(field, sea_m)
    }

    pub fn bedrock(&self, recipe: &Recipe) -> Bedrock<'_> {
        let settings = &recipe.settings;
        match self {
            Self::Plates(world) => {
                Bedrock::Plates(Box::new(world.at(recipe.time as f32, settings.mountains as f32, recipe.draft)))
            }
            Self::Field(field, sea_m) => Bedrock::Field(field, *sea_m, settings.land as f32),
            Self::Imported(heightmap) => Bedrock::Imported(heightmap),
            Self::Outline(outline) => Bedrock::Outline(outline),
            Self::Shaped(shaped) => Bedrock::Shaped(shaped, Box::new(shaped.base_bedrock())),
        }
    }
}

impl Bedrock<'_> {
    /// Only drifting continents have any.
    pub fn plates(&self) -> Vec<Plate> {
        match self {
            Self::Plates(moment) => moment.plates(),
            Self::Shaped(_, base) => base.plates(),
            _ => Vec::new(),
        }
    }

    /// As [`Self::ground`], but it may leave out the floor and the small islands of the open sea.
    pub fn near_land(&self, point: Vec3) -> Ground {
        match self {
            Self::Plates(moment) => moment.ground_with(point, false),
            Self::Shaped(shaped, base) => shaped.ground(base, point, false),
            _ => self.ground(point),
        }
    }

    pub fn ground(&self, point: Vec3) -> Ground {
        let height_m = match *self {
            Self::Plates(ref moment) => return moment.ground(point),
            Self::Outline(outline) => return outline.ground(point),
            Self::Shaped(shaped, ref base) => return shaped.ground(base, point, true),
            // The sea was fitted on the backbone, between whose points there are higher peaks and deeper pits.
            Self::Field(field, sea_m, 0.0) => at_most(field.at(point) - sea_m, -1.0),
            Self::Field(field, sea_m, 1.0) => at_least(field.at(point) - sea_m, 1.0),
            Self::Field(field, sea_m, _) => field.at(point) - sea_m,
            Self::Imported(heightmap) => heightmap.at(lat_lon(point)),
        };
        Ground { height_m, ..Ground::OPEN_SEA }
    }
}
