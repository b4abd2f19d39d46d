//! What a layer's arrows show: wind, currents, or the drift of plates.

use glam::{Vec2, Vec3};

use super::layers::Layer;
use crate::base::math::east_north;
use crate::planet::{Boundary, Planet, Water};

/// In m/s.
const FAST_WIND: f32 = 8.0;
const FAST_CURRENT: f32 = 0.25;

/// The layer's motion at a point, where 1 is fast.
pub fn motion(planet: &Planet, layer: Layer, month: Option<usize>, point: Vec3) -> Option<Vec3> {
    let (tile, (east, north)) = (planet.grid.tile_at(point), east_north(point));
    let along_ground = |flow: Vec2| east * flow.x + north * flow.y;
    match layer {
        _ if !planet.grid.holds(tile, point) => None,
        Layer::Wind => Some(along_ground(planet.wind(point, month)) / FAST_WIND),
        Layer::Currents if planet.water[tile] == Water::Ocean => {
            Some(along_ground(planet.current(point)) / FAST_CURRENT)
        }
        Layer::Plates if *planet.boundary.get(tile)? == Boundary::None => {
            let place = planet.anchor.on_globe(point);
            let (velocity, (east, north)) =
                (planet.plates[planet.plate[tile] as usize].velocity(place), east_north(place));
            Some(along_ground(Vec2::new(velocity.dot(east), velocity.dot(north))))
        }
        _ => None,
    }
}
