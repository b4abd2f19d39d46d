//! What the shaders add to a layer on screen, for files that have no shaders: water, shading and rivers.

use glam::Vec3;

use super::ExportOptions;
use crate::math::{east_north, smoothstep};
use crate::scene::atlas::wetness;
use crate::scene::color::{Color, Ramp, rgb};
use crate::scene::layers::Layer;
use crate::scene::mesh::river_half_width;
use crate::{NO_TILE, Planet, Water};

pub const RIVER: u32 = 0x3587b5;
const WATER: Ramp = Ramp(&[(0.05, 0x6cbfc0), (0.25, 0x3a93b0), (0.55, 0x21659a), (1.0, 0x153c6e)]);
const ICE: u32 = 0xd9e5ef;

pub fn tile_color(planet: &Planet, options: &ExportOptions, tile: usize) -> Color {
    let [r, g, b, ice] = options.look.subject().color(planet, tile).map(f32::from);
    let wet = planet.water[tile] != Water::None;
    if wet && options.look.layer == Layer::Terrain {
        return WATER.at(wetness(planet, tile)).lerp(rgb(ICE), smoothstep(100.0, 155.0, ice));
    }
    let shaded = options.layout.shading && (!wet || options.look.layer == Layer::Elevation);
    Vec3::new(r, g, b) * if shaded { hillshade(planet, tile, options.look.relief as f32) } else { 1.0 }
}

/// Above 1 on slopes that face north-west, and below 1 on those that face away.
fn hillshade(planet: &Planet, tile: usize, relief: f32) -> f32 {
    let (grid, center) = (&planet.grid, planet.grid.center(tile));
    let (east, north) = east_north(center);
    let rise = |next: usize| {
        (planet.elevation[next] - planet.elevation[tile]) * (grid.center(next) - center).normalize().dot(east - north)
    };
    // Neighbours differ less on a fine grid, but not in proportion.
    let steep = 3000.0 * (grid.spacing() * planet.chart().scale() / 0.03).sqrt();
    let facing = relief * grid.neighbors(tile).map(rise).sum::<f32>() / steep;
    1.0 + facing / (1.0 + facing.abs()) * if facing > 0.0 { 0.3 } else { 0.55 }
}

/// A river's way across a tile: a quadratic curve from one edge, by the centre, to another.
pub struct Bend {
    pub points: [Vec3; 3],
    /// Radians.
    pub half_width: f32,
}

pub fn bends(planet: &Planet, tile: usize) -> Vec<Bend> {
    if !planet.river[tile] {
        return Vec::new();
    }
    let (grid, center) = (&planet.grid, planet.grid.center(tile));
    let edge = |toward: usize| {
        grid.sides(tile).find(|side| side.2 == toward).map_or(center, |(from, to, _)| (from + to).normalize())
    };
    let exit = edge(if planet.downstream[tile] == NO_TILE { tile } else { planet.downstream[tile] as usize });
    let bend = |entry: Vec3, from: usize| Bend {
        points: [entry, center, exit],
        half_width: 0.35 * (river_half_width(planet, from) + river_half_width(planet, tile)) * grid.spacing(),
    };
    let feeds = |&other: &usize| {
        planet.downstream[other] as usize == tile && (planet.river[other] || planet.water[other] == Water::Lake)
    };
    let bends: Vec<Bend> = grid.neighbors(tile).filter(feeds).map(|other| bend(edge(other), other)).collect();
    if bends.is_empty() { vec![bend(center, tile)] } else { bends }
}
