//! The bedrock of a drawn map, of which only the coasts are known.

use std::sync::Arc;

use glam::Vec3;

use super::canvas::{FAR_KM, Wish};
use super::nature::Nature;
use super::wishes::Broadly;
use crate::base::math::lat_lon;
use crate::generate::v2::curves::{at_most, ease};
use crate::generate::v2::history::{field, km_inside, mesh, read};
use crate::generate::v2::moment::Ground;
use crate::generate::v2::sphere::RADIUS_KM;
use crate::recipe::{Heightmap, Settings};

/// The most that noise moves a coast, where the picture's pixels are coarse enough to leave room for it.
const MOST_FRAY_KM: f32 = 60.0;

pub struct Outline {
    coast_km: Arc<Heightmap>,
    /// The same on the map's nodes, which miss every small bay.
    broadly_km: Vec<f32>,
    leading: Vec<f32>,
    fray_km: f32,
    nature: Nature,
}

impl Outline {
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_outline"))]
    pub fn new(coast_km: &Arc<Heightmap>, settings: &Settings) -> Box<Self> {
        let broadly_km = km_inside(&field(|node| coast_km.at(lat_lon(mesh().points[node]))));
        let pixel_km = std::f32::consts::TAU * RADIUS_KM / coast_km.size().0 as f32;
        let fray_km = at_most(1.5 * pixel_km, MOST_FRAY_KM);
        let nature = Nature::new(settings);
        Box::new(Self { coast_km: coast_km.clone(), leading: nature.leading(&broadly_km), broadly_km, fray_km, nature })
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_outline_ground"))]
    pub fn ground(&self, at: Vec3) -> Ground {
        let mut inland_km = self.coast_km.at(lat_lon(at));
        if inland_km.abs() < 4.0 * self.fray_km {
            let nearness = ease(4.0 * self.fray_km, self.fray_km, inland_km.abs());
            inland_km += self.fray_km * self.nature.rough.at(at * 3.0) * nearness;
        }
        // Every water that was drawn stays, however small.
        let floor =
            Ground { height_m: self.nature.abyss_m(at), is_by_drawn_sea: inland_km < 130.0, ..Ground::OPEN_SEA };
        let broadly = Broadly {
            inland_km: read(&self.broadly_km, at),
            base_inland_km: -FAR_KM,
            leading: read(&self.leading, at),
        };
        self.nature.granted(at, floor, &Wish::of_coast(inland_km), &broadly)
    }
}
