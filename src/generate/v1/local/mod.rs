//! The local map of one tile: a patch of quads that shows it and the edges of its neighbours.
//!
//! Each cell interpolates two things between the planet's tiles: their height, and their share of water. Four plasmas
//! roughen the height, fray the shore, and shift east and north the point from which a cell takes its biome. A cell is
//! water where its share passes a half, and both ground and bed ease toward the water's level at that line.

mod streams;

use glam::{Vec2, Vec3};

use super::climate::Weather;
use crate::base::math::plasma::Square;
use crate::base::math::random::Stream;
use crate::base::math::{lerp, smoothstep};
use crate::grid::{Grid, PATCH_RADIUS, Quads};
use crate::planet::{Anchor, Biome, Ground, Landform, Planet, Vegetation, Water};
use crate::recipe::{Recipe, Settings};

/// From the middle to a corner of the map, in tile widths. The tile's own corners lie at 0.58.
const REACH: f32 = 0.92;
const LEVELS: u32 = 7;
const ROUGHNESS: f32 = 0.8;
/// Bumps are this share of the differences between the tiles around, plus this share of the height, plus so many metres.
const BUMPS: (f32, f32, f32) = (0.3, 0.09, 25.0);

/// The map of one of a planet's tiles. The recipe is the planet's, with the map's `local` settings.
pub fn cut(recipe: Recipe, planet: &Planet, tile: usize) -> Planet {
    let Settings { seed, local_side, local_merge, local_relax, local_outline, .. } = &recipe.settings;
    let seed = &format!("{seed} {tile}");
    let mut map = Planet {
        grid: Grid::patch(*local_side, *local_outline, Quads { seed, merge: *local_merge, relax: *local_relax }),
        anchor: Anchor::at(planet.grid.center(tile), REACH * planet.grid.spacing() / PATCH_RADIUS),
        plates: planet.plates.clone(),
        ..Planet::empty(recipe)
    };
    add_cells(&mut map, planet, tile, &mut Stream::new(seed, "local relief"));
    add_dams(&mut map);
    streams::add_streams(&mut map, planet, tile);

    let Weather { climate, temperature, precipitation } =
        Weather::of(planet.climate.clone(), map.grid.tiles(), |climate, cell| {
            climate.seasons(map.anchor.on_globe(map.grid.center(cell)), map.elevation[cell])
        });
    Planet { climate, temperature, precipitation, ..map }
}

/// Waters that a tile keeps apart may meet on its map. A strip of shore parts them again.
fn add_dams(map: &mut Planet) {
    for cell in map.grid.tiles() {
        let level = map.water_level[cell];
        let other_water = |&next: &usize| map.water[next] != Water::None && map.water_level[next] != level;
        let highest = map.grid.neighbors(cell).filter(other_water).map(|next| map.water_level[next]).reduce(f32::max);
        if let (Water::Lake, Some(other)) = (map.water[cell], highest) {
            map.elevation[cell] = level.max(other) + 0.5;
            (map.water[cell], map.biome[cell], map.ground[cell]) = (Water::None, Biome::Coast, Ground::Earth);
            if !map.landform.is_empty() {
                (map.landform[cell], map.vegetation[cell]) = (Landform::Plain, Vegetation::Barren);
            }
        }
    }
}

/// Gives each cell a height, and the water and biome of a tile near it. Plasma hides the tiles' straight edges.
fn add_cells(map: &mut Planet, planet: &Planet, tile: usize, stream: &mut Stream) {
    let (grid, anchor) = (&planet.grid, map.anchor);
    let plasmas = [(); 4].map(|()| Square::new(stream, LEVELS, ROUGHNESS, true));
    let heights = grid.neighbors(tile).map(|next| planet.surface(next) - planet.surface(tile));
    let (lowest, highest) = heights.fold((0.0f32, 0.0f32), |(low, high), rise| (low.min(rise), high.max(rise)));
    let bumps = BUMPS.0 * (highest - lowest) + BUMPS.1 * planet.surface(tile).abs() + BUMPS.2;
    let is_wet = |tile: usize| planet.water[tile] != Water::None;

    for cell in map.grid.tiles() {
        let center = map.grid.center(cell);
        let spot = (center.truncate() / (center.z * PATCH_RADIUS) + 1.0) * (1 << (LEVELS - 1)) as f32;
        // Less its value in the middle, so that the middle keeps the tile's own height and water.
        let middle = (1 << (LEVELS - 1)) as f32;
        let [bump, shore, east, north] =
            plasmas.each_ref().map(|plasma| plasma.at(spot.x.max(0.0), spot.y.max(0.0)) - plasma.at(middle, middle));
        let at = anchor.on_globe(center);
        let near = grid.nearest(at);
        let fields = grid.interpolate(near, at, &|tile| Vec2::new(planet.surface(tile), f32::from(is_wet(tile))));
        let wet_share = fields.y + 0.7 * (fields.y * (1.0 - fields.y)) * shore.clamp(-1.4, 1.4);

        let warped = anchor.on_globe(center + Vec3::new(east, north, 0.0) * (0.2 * PATCH_RADIUS));
        let nearest = |wet: bool| {
            let around = grid.neighbors(near).flat_map(|next| grid.neighbors(next).chain([next]));
            let target = if wet { at } else { warped };
            around
                .filter(|&tile| is_wet(tile) == wet)
                .min_by_key(|&tile| grid.center(tile).distance_squared(target).to_bits())
        };
        let source = nearest(wet_share > 0.5).unwrap_or(near);
        let ground = fields.x + bumps * bump;
        map.elevation.push(match nearest(true) {
            Some(water) if is_wet(source) => {
                let depth = (planet.surface(water) - planet.elevation[water]) * (1.0 + 0.25 * bump).max(0.2);
                planet.surface(water) - 0.5 - depth * smoothstep(0.5, 1.1, wet_share) * smoothstep(0.5, 1.0, wet_share)
            }
            Some(water) if fields.y > 0.0 => {
                // Hollows by a shore are turned into knolls, and then all sinks to the water's edge.
                let (level, inland) = (planet.surface(water) + 0.5, smoothstep(0.5, 0.0, wet_share));
                lerp(level, lerp(level + (ground - level).abs(), ground.abs(), inland), inland)
            }
            _ if planet.surface(tile) >= 0.0 => ground.abs(),
            _ => ground,
        });

        let sandy = !is_wet(source) && wet_share > 0.42 && planet.ground[source] == Ground::Earth;
        map.biome.push(if sandy { Biome::Coast } else { planet.biome[source] });
        map.water.push(planet.water[source]);
        map.water_level.push(planet.water_level[source]);
        map.koppen.push(planet.koppen[source]);
        map.ground.push(planet.ground[source]);
        map.plate.extend(planet.plate.get(source));
        map.boundary.extend(planet.boundary.get(source));
        map.crust_age.extend(planet.crust_age.get(source));
        map.landform.extend(planet.landform.get(source));
        map.vegetation.extend(planet.vegetation.get(source));
    }
}
