//! Moving a continent.
//!
//! The continent is the land that can be walked to from the place that was grabbed. It takes its shelf and its near islands
//! along, up to halfway to any other continent. Each slab is cut in two along that line, and the parts inside it are turned.

use glam::Vec3;

use super::Sketch;
use super::canvas::{Wish, middles};
use super::drift::Drift;
use super::ground::Shaped;
use super::slab::{FADES_KM, Slab};
use crate::base::math::direction;
use crate::generate::v2::backbone;
use crate::generate::v2::curves::{at_most, ease};
use crate::generate::v2::history::{field, km_inside, mesh, read};
use crate::generate::v2::sphere::{km_between, toward};
use crate::recipe::Edit;

/// How far out to sea a continent's own ground reaches.
const MARGIN_KM: f32 = 480.0;
/// A move that starts farther than this from all land takes only what lies this near.
const GRASP_KM: f32 = 200.0;
/// In steradians: about 400,000 km². A smaller land mass goes with the continent that it lies beside.
const LARGEST_ISLAND: f64 = 0.01;
/// A smaller sea that land encloses goes with that land.
const LARGEST_INLAND_SEA: f64 = 0.25;

impl Sketch {
    pub(super) fn move_continent(&mut self, edit: &Edit) {
        let [from, to] = [0, 1].map(|end| direction(edit.path[end][0], edit.path[end][1]));
        let axis = Some(toward(from, to)).filter(|axis| *axis != Vec3::ZERO).unwrap_or(from.any_orthonormal_vector());
        let rotation = axis * libm::atan2f(from.cross(to).length(), from.dot(to));
        if from == to {
            return;
        }
        let shaped = Shaped::new(self.clone(), edit.time);
        let (taken_km, grabbed) = (taken_km(&shaped, from), shaped.slab_under(&[from]));
        let since = Drift::new(&self.base.source, 0.0, edit.time);
        let (mut staying, mut moving) = (Vec::new(), Vec::new());
        for (index, slab) in std::mem::take(&mut self.slabs).into_iter().enumerate() {
            let pose = slab.pose(edit.time);
            let inside_km = field(|node| read(&taken_km, pose * since.carried(slab.piece, mesh().points[node])));
            let inland_km = &slab.coasts(&self.base).inland_km;
            let has_land =
                |side: f32| inland_km.iter().zip(&inside_km).any(|(inland, km)| *inland > 0.0 && km * side > 0.0);
            // The first slab holds the sea floor, so some of it always stays.
            let (goes, stays) = (index == grabbed || has_land(1.0), index == 0 || has_land(-1.0));
            if goes {
                let mut part = if stays { slab.part(&inside_km, 1.0) } else { slab.clone() };
                part.moves.push((rotation, edit.time));
                moving.push(part);
            }
            if !goes {
                staying.push(slab);
            } else if stays {
                staying.push(slab.part(&inside_km, -1.0));
            }
        }
        self.slabs = staying;
        self.slabs.append(&mut moving);
        for slab in &mut self.slabs {
            slab.struck_km = Some(slab.coasts(&self.base).inland_km.as_slice().into());
        }
    }
}

/// For each node of the map: km inside the line round all that a move from a place takes along.
fn taken_km(shaped: &Shaped, from: Vec3) -> Vec<f32> {
    let (base, grid) = (shaped.base_bedrock(), backbone::grid());
    let is_sea: Vec<bool> = grid.centers().iter().map(|&at| shaped.ground(&base, at, false).height_m <= 0.0).collect();
    let seas = grid.components(&is_sea);
    let is_land: Vec<bool> = grid
        .tiles()
        .map(|tile| !is_sea[tile] || seas.areas[seas.of_tile[tile] as usize] < LARGEST_INLAND_SEA)
        .collect();
    let near = grid.tiles().filter(|&tile| is_land[tile] && km_between(grid.center(tile), from) < GRASP_KM);
    let Some(grabbed) = near.min_by_key(|&tile| grid.center(tile).distance(from).to_bits()) else {
        return field(|node| GRASP_KM - km_between(mesh().points[node], from));
    };
    let masses = grid.components(&is_land);
    let (own, mut tile) = (masses.of_tile[grabbed], 0);
    let mass_at = field(|node| {
        tile = grid.nearest_from(tile, mesh().points[node]);
        is_land[tile].then_some(masses.of_tile[tile])
    });
    let inside_km = |counts: &dyn Fn(u32) -> bool| {
        km_inside(&field(|node| if mass_at[node].is_some_and(counts) { 1.0 } else { -1.0 }))
    };
    let own_km = inside_km(&|mass| mass == own);
    let smallest = LARGEST_ISLAND.min(0.5 * masses.areas[own as usize]);
    let others_km = inside_km(&|mass| mass != own && masses.areas[mass as usize] > smallest);
    field(|node| {
        // An islet may lie between the nodes.
        let own_km = own_km[node].max(-km_between(mesh().points[node], grid.center(grabbed)));
        at_most(own_km + MARGIN_KM, 0.5 * (own_km - others_km[node]))
    })
}

impl Slab {
    /// What lies inside a line if `side` is 1, and outside it if it is -1.
    fn part(&self, inside_km: &[f32], side: f32) -> Self {
        let mut part = self.clone();
        let held_km = |node: usize| self.held_km.as_ref().map_or(f32::MAX, |held_km| held_km[node]);
        part.held_km = Some(field(|node| at_most(held_km(node), side * inside_km[node])).into());
        for block in (0..middles().len()).filter(|&block| self.canvas.has(block)) {
            part.canvas.paint(block, |at, wish, biome| {
                let km = side * read(inside_km, at);
                if km < -FADES_KM {
                    (*wish, *biome) = (Wish::NONE, None);
                } else if km < 0.0 {
                    // A strait that was drawn here must stay open while the base beneath it fades.
                    *wish = Wish { most_km: wish.most_km, ..wish.toward(Wish::NONE, ease(0.0, -FADES_KM, km)) };
                }
            });
        }
        let is_held = |path: &[Vec3]| side * read(inside_km, path[path.len() / 2]) > 0.0;
        part.rivers.retain(|river| is_held(river));
        part.marks.retain(|mark| is_held(&mark.path));
        part.forget_coasts();
        part
    }
}
