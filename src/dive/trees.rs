//! The trees of a close page. They are far larger than life, as on a model railway.

use glam::Vec2;

use super::page::{CELLS, NODES, Page, Tree};
use crate::base::math::random::Stream;
use crate::base::math::smoothstep;
use crate::base::math::square::Square;
use crate::generate::Closeup;
use crate::life::props::Species;
use crate::planet::{Biome, Planet};

/// The radians that a tile would have to be wide, for its props to be as large as these trees: about 1.5 km.
pub const TREE_WIDTH: f32 = 2.3e-4;
/// Trees stand this share of that apart.
const APART: f32 = 0.19;

pub fn plant(closeup: &Closeup, square: Square, page: &Page) -> Vec<Tree> {
    let along = |way: Vec2| (square.point(Vec2::ZERO).distance(square.point(way)) / (APART * TREE_WIDTH)) as usize;
    let (columns, rows) = (along(Vec2::X), along(Vec2::Y));
    let (mut stream, mut near, mut trees) = (Stream::numbered(square.id() as u32, 0), 0, Vec::new());
    for slot in 0..columns * rows {
        let cell = Vec2::new((slot % columns) as f32 + stream.unit(), (slot / columns) as f32 + stream.unit());
        let share = cell / Vec2::new(columns as f32, rows as f32);
        let node = (share * CELLS as f32).round();
        let paint = &page.paint[2 * NODES * node.y as usize + node.x as usize..];
        let ([.., snow], [outside, _, woods, _]) = (paint[0], paint[NODES]);
        let spot = closeup.at(&mut near, square.point(share));
        let woods = f32::from(woods) / 127.5 - 1.0;
        let chance = smoothstep(-0.01, 0.06, woods) + 0.03 * smoothstep(-0.85, -0.1, woods);
        let [_, across, down, _] = page.relief[NODES * node.y as usize + node.x as usize];
        let chance = chance * smoothstep(0.75, 0.4, Vec2::new(across, down).length());
        if spot.shore > 0.4 && outside > 175 && stream.unit() < chance {
            let species = species(&closeup.points, spot.leader(), woods > 0.0, stream.unit()) as u8;
            let at = (share * 65_535.0).to_array().map(|share| share as u16);
            trees.push(Tree { at, species, snow, luck: stream.bits() as u16 });
        }
    }
    trees
}

fn species(points: &Planet, point: usize, is_in_a_wood: bool, luck: f32) -> Species {
    let temperature = points.temperature[point] + 7.0 * (luck - 0.5);
    match points.biome[point] {
        Biome::Desert if is_in_a_wood && temperature > 15.0 => Species::Palm,
        Biome::Desert if temperature > 10.0 && luck < 0.4 => Species::Cactus,
        Biome::Desert | Biome::Tundra if !is_in_a_wood => Species::Shrub,
        Biome::Island if temperature > 18.0 => Species::Palm,
        Biome::Savanna if !is_in_a_wood => Species::Acacia,
        _ if temperature > 22.0 => Species::JungleTree,
        _ if temperature > 7.0 => Species::Broadleaf,
        _ => Species::Fir,
    }
}
