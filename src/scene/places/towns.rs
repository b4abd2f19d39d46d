//! Toy towns: a few roofs, with a wall around a city and a boat off a port.

use std::f32::consts::TAU;

use glam::Vec3;

use super::lens::Lens;
use super::roads::bar;
use super::{Built, Landmark, Stage};
use crate::base::math::random::{scramble, unit};
use crate::base::math::{east_north, smoothstep};
use crate::geometry::models::Models;
use crate::map::color::{hex, rgb};
use crate::places::PlaceKind;
use crate::scene::Instance;
use crate::scene::instances::Batcher;

/// Towns start to show at the first of these widths in pixels, and are full grown at the second.
pub const PIXELS: (f32, f32) = (11.0, 19.0);
/// On a dive a town keeps to so many pixels, between two widths in radians: about 2.5 and 45 km.
const CLOSE_WIDTH: (f32, f32, f32) = (52.0, 4e-4, 7e-3);
const STONE: u32 = 0xcfc6b4;
const LAMP: u32 = 0xffc860;

/// The radians that a town is wide.
pub fn width(lens: &Lens, is_close_ground: bool) -> f32 {
    let close = (CLOSE_WIDTH.0 * lens.size.y.max(lens.size.x) / 1100.0 / lens.middle_zoom())
        .clamp(CLOSE_WIDTH.1, CLOSE_WIDTH.2);
    if is_close_ground { close } else { lens.scene.planet.grid.spacing().min(0.2) }
}

/// On a dive a village is built only once its toy is smaller than its own fields.
pub fn has_room(town: &Landmark, lens: &Lens) -> bool {
    width(lens, true) < 1.5 * town.reach
}

/// The ground that a town is built on.
pub struct Plot<'a> {
    pub middle: Vec3,
    pub width: f32,
    /// Points along its rivers.
    pub river: &'a [Vec3],
    /// The way to its sea, or zero.
    pub seaward: Vec3,
}

/// Tiles where it is warm, slates where it is cold, and mud where it is dry.
fn roofs(lens: &Lens, at: Vec3) -> [u32; 2] {
    let (planet, tile) = (&lens.scene.planet, lens.scene.planet.grid.nearest(at));
    match (planet.temperature[tile], planet.precipitation[tile]) {
        (celsius, _) if celsius < 8.0 => [0x4f5d78, 0x7d4438],
        (_, mm) if mm < 380.0 => [0xb8663a, 0x3f8f9a],
        _ => [0xb8452f, 0xdc7f45],
    }
}

/// `is_dry` tells where else than by a river nothing can stand.
pub fn build(
    town: &Landmark,
    plot: &Plot,
    lens: &Lens,
    models: &Models,
    is_dry: impl Fn(Vec3) -> bool,
) -> Vec<Instance> {
    let (&Plot { middle, width, .. }, (east, north)) = (plot, east_north(plot.middle));
    let luck = |index: usize, purpose: u32| unit(scramble(scramble(town.key + purpose) ^ index as u32));
    let toward = |turns: f32| east * libm::cosf(TAU * turns) + north * libm::sinf(TAU * turns);
    let spot = |way: Vec3, far: f32| (middle + way * (far * width)).normalize();
    let is_free = |at: Vec3, room: f32| plot.river.iter().all(|point| point.distance(at) > room * width) && is_dry(at);
    let ([dark, light], snow) =
        (roofs(lens, middle), lens.scene.paint.tiles[lens.scene.planet.grid.nearest(middle)][3]);
    let (houses, radius) = match town.kind {
        PlaceKind::City => (15, 0.37),
        PlaceKind::Town => (8, 0.33),
        _ => (3, 0.26),
    };
    let mut pieces: Vec<Instance> = Vec::new();
    // A sunflower's seeds cover a disc evenly, from the middle out.
    for index in 0..34 {
        let way = toward(0.382 * index as f32 + luck(0, 1));
        let at = spot(way, radius * (index as f32 / 33.0).sqrt());
        let is_apart = pieces.iter().all(|other| other.at.normalize().distance(at) > 0.145 * width);
        if pieces.len() < houses && is_apart && is_free(at, 0.14) {
            let model = match (pieces.len(), town.kind) {
                (0, PlaceKind::City) => &models.buildings.keep,
                (0, PlaceKind::Town) => &models.buildings.hall,
                _ => &models.buildings.house,
            };
            pieces.push(Instance {
                at: lens.ground(at),
                scale: width * (0.86 + 0.3 * luck(index, 2)),
                facing: if luck(index, 3) < 0.5 { way } else { way.cross(middle) },
                tint: hex(rgb(dark).lerp(rgb(light), luck(index, 4))) as f32,
                snow: 0.7 * f32::from(snow) / 255.0,
                ..Instance::of(model)
            });
        }
    }
    for side in (0..12).filter(|_| town.kind == PlaceKind::City) {
        let [from, to] = [side, side + 1].map(|corner| spot(toward(corner as f32 / 12.0), 0.455));
        let is_open = (from + to - 2.0 * middle).normalize().dot(plot.seaward) > 0.7;
        if !is_open && [from, from.midpoint(to).normalize(), to].iter().all(|&at| is_free(at, 0.09)) {
            pieces.push(bar([lens.ground(from), lens.ground(to)], width, STONE, &models.buildings.rampart));
            let tower = Instance {
                at: lens.ground(from),
                scale: width,
                facing: east,
                tint: dark as f32,
                ..Instance::of(&models.buildings.tower)
            };
            pieces.extend((side % 2 == 0).then_some(tower));
        }
    }
    if plot.seaward != Vec3::ZERO && town.is_port {
        let afloat = |at: Vec3, facing: Vec3, model| Instance { at, scale: width, facing, ..Instance::of(model) };
        let along = plot.seaward.cross(middle);
        pieces.push(afloat(spot(plot.seaward, 0.62), plot.seaward, &models.buildings.pier));
        pieces.push(afloat(
            spot(plot.seaward + 0.24 * along, 0.8),
            (plot.seaward + 0.5 * along).normalize(),
            &models.buildings.boat,
        ));
    }
    pieces
}

/// Adds some pieces, which shrink away as their town does, and have lit windows by night.
pub fn add(pieces: &[Instance], pixels: f32, stage: &Stage, batcher: &mut Batcher) {
    let (grown, house) = (smoothstep(0.8 * PIXELS.0, PIXELS.1, pixels), stage.models.buildings.house.start as f32);
    for piece in pieces {
        // A bar keeps its length.
        let shrunk = Instance { scale: piece.scale * grown, phase: piece.phase / grown, ..*piece };
        batcher.push(shrunk);
        if piece.first == house && stage.sun.is_some_and(|sun| sun.dot(piece.at) < 0.06 * (piece.scale * 1e4).fract()) {
            let windows = Instance::of(&stage.models.buildings.windows);
            batcher.push(Instance { first: windows.first, count: windows.count, tint: LAMP as f32, ..shrunk });
        }
    }
}

/// On a dive the ground sharpens from frame to frame, so towns are built anew for each.
pub fn add_close(landmarks: &[Landmark], lens: &Lens, stage: &Stage, batcher: &mut Batcher, built: &mut Built) {
    let width = width(lens, true);
    let is_dry = |at: Vec3| lens.scene.smooth_height(lens.look, at) > 0.0;
    for town in landmarks.iter().filter(|landmark| landmark.kind.is_settlement()) {
        let pixels = width * lens.zoom_at(town.at, width);
        if pixels > PIXELS.0 && has_room(town, lens) {
            let (east, north) = east_north(town.at);
            let ways = [
                east,
                north,
                -east,
                -north,
                (east + north) * 0.707,
                (east - north) * 0.707,
                (north - east) * 0.707,
                (east + north) * -0.707,
            ];
            let seaward =
                ways.into_iter().find(|&way| town.is_port && !is_dry((town.at + way * 0.6 * width).normalize()));
            let plot = Plot { middle: town.at, width, river: &[], seaward: seaward.unwrap_or_default() };
            add(&build(town, &plot, lens, stage.models, is_dry), pixels, stage, batcher);
            built.clearings.push((town.at, if town.kind == PlaceKind::Village { 0.4 } else { 0.62 } * width));
        }
    }
}
