//! The rigid pieces that everything inside the trench is cut into: each continent, less its terranes, and each terrane.
//!
//! All are drawn where they lay in the supercontinent, which is called the map. So two pieces share one line where they
//! were cut apart, and their coasts fit.

use glam::Vec3;

use super::blocks::{Blocks, nearest};
use super::fields::{blurred, cut_at_share, field, km_inside, mesh, outline};
use super::rifts::Rifts;
use super::scraps::{self, NO_PIECE};
use super::supercontinent::Supercontinent;
use super::terranes::{Journey, Terrane};
use crate::generate::v2::curves::{at_least, at_most};
use crate::generate::v2::sphere::{RADIUS_KM, km_between, toward};

/// Between the points that are kept of an outline.
const EDGE_STEP_KM: f32 = 520.0;

pub struct Piece {
    /// The continent that it is, or is a terrane of. The continents are the first pieces, in their own order.
    pub continent: usize,
    /// None for a continent.
    pub journey: Option<Journey>,
    /// km outside its outline.
    pub distance: Vec<f32>,
    /// A terrane's line of cutting, carried on past its ends: km to its continent's side of that line.
    pub suture: Vec<f32>,
    /// The rotation of one radian that takes a terrane straight out from its continent.
    pub away: Vec3,
    /// Some points of its outline.
    pub edge: Vec<Vec3>,
    /// A circle that holds it.
    pub center: Vec3,
    pub radius_km: f32,
    /// In proportion to its crust.
    pub area: f32,
}

/// Who owns each node, and about how many km inside its owner's outline it lies. That places outlines between the nodes.
struct Jigsaw {
    owner: Vec<u8>,
    depth: Vec<f32>,
}

pub fn cut(land: &Supercontinent, blocks: &Blocks, rifts: &Rifts, terranes: &[Terrane]) -> Vec<Piece> {
    let mut jigsaw = Jigsaw::of_continents(land, blocks, rifts);
    scraps::absorb(&mut jigsaw.owner);
    let first_terrane = rifts.continents.len();
    let cuts = terranes.iter().enumerate().map(|(index, terrane)| jigsaw.slice(land, terrane, first_terrane + index));
    let cuts: Vec<(Vec<f32>, Vec3)> = cuts.collect();
    scraps::absorb(&mut jigsaw.owner);

    let mut pieces: Vec<Piece> = (0..first_terrane + terranes.len()).map(|index| jigsaw.piece(land, index)).collect();
    for ((piece, terrane), (suture, away)) in pieces[first_terrane..].iter_mut().zip(terranes).zip(cuts) {
        (piece.continent, piece.journey) = (terrane.continent, Some(terrane.journey));
        (piece.suture, piece.away) = (suture, away);
    }
    pieces
}

impl Jigsaw {
    fn of_continents(land: &Supercontinent, blocks: &Blocks, rifts: &Rifts) -> Self {
        let seeds: Vec<Vec3> = blocks.seeds.iter().map(|&seed| land.scaled(seed)).collect();
        let claim = |node: usize| {
            if land.trench[node] <= 0.0 {
                return (NO_PIECE, -land.trench[node]);
            }
            let point = blocks.warped[node];
            let own = nearest(&seeds, point);
            let mut depth = land.trench[node];
            for (&seed, &continent) in seeds.iter().zip(&rifts.continent_of) {
                // Only the blocks around its own can be nearest across a rift.
                if continent != rifts.continent_of[own] && (seeds[own] - seed).dot(point) < 0.04 {
                    depth = at_most(depth, (seeds[own] - seed).normalize().dot(point) * RADIUS_KM);
                }
            }
            (rifts.continent_of[own] as u8, depth)
        };
        let (owner, depth) = (0..land.trench.len()).map(claim).unzip();
        Self { owner, depth }
    }

    /// Gives a terrane its part of its continent. Returns its `suture`, if it collides, and its `away`.
    fn slice(&mut self, land: &Supercontinent, terrane: &Terrane, piece: usize) -> (Vec<f32>, Vec3) {
        let is_open = |owner: u8| usize::from(owner) == terrane.continent;
        let crust =
            field(|node| if is_open(self.owner[node]) && land.coast[node] > 0.0 { mesh().areas[node] } else { 0.0 });
        let focus = land.scaled(terrane.focus);
        let nearness = field(|node| -km_between(land.bent[node], focus));
        let inside = cut_at_share(&nearness, &crust, terrane.share);
        let mut middle = Vec3::ZERO;
        for (node, &km) in inside.iter().enumerate() {
            if is_open(self.owner[node]) {
                self.depth[node] = at_most(self.depth[node], km.abs());
                self.owner[node] = if km > 0.0 { piece as u8 } else { self.owner[node] };
                middle += land.bent[node] * (crust[node] * at_least(300.0 - km.abs(), 0.0));
            }
        }
        let suture = terrane.journey.collision().map(|_| blurred(km_inside(&field(|node| -inside[node])), 2));
        (suture.unwrap_or_default(), toward(middle, focus))
    }

    fn piece(&self, land: &Supercontinent, index: usize) -> Piece {
        let owns = |node: usize| usize::from(self.owner[node]) == index;
        let outside = field(|node| (self.depth[node] + 0.01) * if owns(node) { -1.0 } else { 1.0 });
        let (mut center, mut area) = (Vec3::ZERO, 1e-3);
        for node in (0..outside.len()).filter(|&node| owns(node)) {
            center += mesh().points[node] * mesh().areas[node];
            area += if land.coast[node] > 0.0 { mesh().areas[node] } else { 0.0 };
        }
        let center = center.normalize_or(land.center);
        let mut edge: Vec<Vec3> = Vec::new();
        for mark in outline(&outside) {
            if edge.iter().rev().all(|&kept| km_between(kept, mark.point) > EDGE_STEP_KM) {
                edge.push(mark.point);
            }
        }
        let radius_km = edge.iter().map(|&point| km_between(center, point)).fold(0.0, at_least) + EDGE_STEP_KM;
        let distance = blurred(km_inside(&outside), 1);
        Piece {
            continent: index,
            journey: None,
            distance,
            suture: Vec::new(),
            away: Vec3::ZERO,
            edge,
            center,
            radius_km,
            area,
        }
    }
}
