//! Paints a page: each texel reads the triangle of the mesh that it lies in.

use glam::{Vec2, Vec3, Vec4};

use super::page::{CELLS, NODES, Page, TREE_LEVEL, WIDER, has_colors};
use super::rivers::{Rivers, VALLEY, level_valleys, texel_width};
use super::trees;
use crate::base::math::square::Square;
use crate::base::math::{EARTH_RADIUS_KM, smoothstep};
use crate::generate::{Closeup, Closeups, Spot};
use crate::map::color::rgb;
use crate::map::layers::{Coloring, Layer, Surface};
use crate::planet::Water;
use crate::recipe::Recipe;

/// The mesh's points lie at most this many texels apart in the middle of a face, and twice as many at its corners.
const TEXELS_A_POINT: f32 = 1.25;
const BANK_WOODS: f32 = 0.24;
const DUNE_SAND: u32 = 0xdcbf90;
const DUNE_CREST: u32 = 0xe6ab62;
const DESERT_ROCK: u32 = 0x91603f;
const WASH: u32 = 0xead9b4;

pub struct PageMaker(Closeups);

impl PageMaker {
    /// Takes a checked recipe of version 2.
    pub fn new(recipe: &Recipe) -> Self {
        Self(Closeups::new(recipe))
    }

    pub fn make(&mut self, square: Square, coloring: Coloring) -> Page {
        let place = |x: f32, y: f32| square.point(Vec2::new(x, y) / CELLS as f32);
        // A river that runs outside a close page may still reach into it.
        let valley = if square.level + 1 < TREE_LEVEL { 0.0 } else { VALLEY.1 };
        let margin = 2.0 + valley + self.0.widest_river(square.cap().0) / texel_width(square);
        let (first, last) = (-margin, CELLS as f32 + margin);
        let corners = [place(first, first), place(last, first), place(last, last), place(first, last)];
        let closeup = self.0.between(corners, TEXELS_A_POINT * 2.0 * square.width() / CELLS as f32);
        let places: Vec<Vec3> =
            (0..WIDER * WIDER).map(|node| place((node % WIDER) as f32 - 1.0, (node / WIDER) as f32 - 1.0)).collect();
        let mut near = 0;
        let mut spots: Vec<Spot> = places.iter().map(|&at| closeup.at(&mut near, at)).collect();
        level_valleys(&closeup, square, &mut spots);

        let layer = if has_colors(coloring.layer) { coloring.layer } else { Layer::Terrain };
        let colors = point_colors(&closeup, Coloring { layer, surface: Surface::Smooth, ..coloring });
        let rivers = Rivers::trace(&closeup, square);
        let texels_a_point = closeup.spacing() / places[0].distance(places[1]);
        let mut page = Page { relief: Vec::new(), paint: vec![[0; 4]; 2 * NODES * NODES], trees: Vec::new() };
        for (x, y) in (0..NODES * NODES).map(|node| (node % NODES, node / NODES)) {
            let node = (y + 1) * WIDER + x + 1;
            let (spot, slope, river) = (&spots[node], slope(&places, &spots, node), rivers.at(x, y));
            page.relief.push([spot.surface_m, slope.x, slope.y, spot.shore * texels_a_point]);
            let mut color = blended(&closeup, &colors, spot, spot.shore > 0.0).unwrap_or_default();
            if layer == Layer::Terrain {
                // Water has its own colour, and its bed's would bleed into the shore.
                color = blended(&closeup, &colors, spot, true).map_or(color, |land| land.with_w(color.w));
                let (sand, bare) = (spot.of(&closeup.sand), 1.0 - color.w / 255.0);
                let washed = color.truncate().lerp(rgb(WASH), river.wash * bare * (1.0 - sand));
                color = washed.lerp(rgb(DUNE_CREST), 0.8 * bare * smoothstep(0.0, 90.0, spot.dune_m)).extend(color.w);
            }
            // Trees line a river's banks.
            let banks = BANK_WOODS * river.strength * smoothstep(1.0, 0.65, river.outside);
            let woods = spot.of(&closeup.woods) + if square.level + 2 >= TREE_LEVEL { banks } else { 0.0 };
            let cover = Vec4::new(river.outside, river.strength, 0.5 + 0.5 * woods, depth(&closeup, spot));
            let bytes = |values: Vec4| (values + 0.5).to_array().map(|value| value as u8);
            (page.paint[2 * NODES * y + x], page.paint[2 * NODES * y + NODES + x]) =
                (bytes(color), bytes(255.0 * cover));
        }
        if square.level == TREE_LEVEL {
            page.trees = trees::plant(&closeup, square, &page);
        }
        page
    }
}

/// Each point's colour and snow, from 0 to 255. On the terrain, deserts show their sand and rock, and hollows are darker.
fn point_colors(closeup: &Closeup, coloring: Coloring) -> Vec<Vec4> {
    let points = &closeup.points;
    let spacing_m = closeup.spacing() * EARTH_RADIUS_KM * 1e3;
    let color = |point: usize| {
        let color = Vec4::from_array(coloring.color(points, point).map(f32::from));
        if coloring.layer != Layer::Terrain || points.water[point] != Water::None {
            return color;
        }
        let rises_m = points.grid.neighbors(point).map(|next| points.surface(next) - points.elevation[point]);
        let (hollow_m, steps_m) = rises_m.fold((0.0, 0.0), |(sum, steps), rise| (sum + rise, steps + rise.abs()));
        // About what the steps to a point's neighbours add up to, in hilly country.
        let usual_m = 0.75 * spacing_m.sqrt() * spacing_m.sqrt().sqrt();
        let bare =
            smoothstep(330.0, 150.0, points.precipitation[point]) * smoothstep(2.0, 12.0, points.temperature[point]);
        let ground =
            color.truncate().lerp(rgb(DESERT_ROCK), 0.75 * bare * smoothstep(0.3 * usual_m, 2.5 * usual_m, steps_m));
        let ground = ground.lerp(rgb(DUNE_SAND), 0.8 * closeup.sand[point]);
        let shade = 1.0 - 0.13 * hollow_m / (hollow_m.abs() + usual_m);
        (ground.lerp(color.truncate(), color.w / 255.0) * shade).extend(color.w)
    };
    points.grid.tiles().map(color).collect()
}

/// Blends only the land around a spot, or only the water, so that shores stay sharp.
fn blended(closeup: &Closeup, colors: &[Vec4], spot: &Spot, is_land: bool) -> Option<Vec4> {
    let (mut sum, mut total) = (Vec4::ZERO, 0.0);
    for (&point, weight) in spot.points.iter().zip(spot.weights.to_array()) {
        if (closeup.points.water[point] == Water::None) == is_land {
            (sum, total) = (sum + colors[point] * weight, total + weight);
        }
    }
    (total > 0.0).then(|| sum / total)
}

/// As [`crate::map::water_depth`]. Land has that of the water's edge beside it.
fn depth(closeup: &Closeup, spot: &Spot) -> f32 {
    let is_lake = spot.points.iter().any(|&point| closeup.points.water[point] == Water::Lake);
    crate::map::looks_deep(if is_lake { Water::Lake } else { Water::Ocean }, spot.depth_m)
}

/// The rise in metres for each metre, along the page's rows and square to them.
fn slope(places: &[Vec3], spots: &[Spot], node: usize) -> Vec2 {
    let across = |step: usize| {
        let way = (places[node + step] - places[node - step]) * (EARTH_RADIUS_KM * 1e3);
        (way, spots[node + step].surface_m - spots[node - step].surface_m)
    };
    let ((row, row_rise), (column, column_rise)) = (across(1), across(WIDER));
    // Away from the middle of a face, its columns are not square to its rows.
    let first_axis = row.normalize();
    let first = row_rise / row.length();
    Vec2::new(first, (column_rise - first * column.dot(first_axis)) / column.dot(places[node].cross(first_axis)))
}
