//! The local map of one tile: a patch of quads that shows it and the edges of its neighbours.

mod streams;

use glam::{Vec2, Vec3};

use super::{Biome, Chart, Ground, Planet, Water};
use crate::grid::{Grid, PATCH_RADIUS, Quads};
use crate::math::plasma::Square;
use crate::math::random::Stream;
use crate::math::{lerp, smoothstep};
use crate::{Error, Result, Settings};

/// From the middle to a corner of the map, in tile widths. The tile's own corners lie at 0.58.
const REACH: f32 = 0.92;
const LEVELS: u32 = 7;
const ROUGHNESS: f32 = 0.8;
/// Bumps are this share of the differences between the tiles around, plus this share of the height, plus so many metres.
const BUMPS: (f32, f32, f32) = (0.3, 0.09, 25.0);

impl Planet {
    /// The map of the tile that `settings.local` names. Only the `local` settings are read; the rest are this planet's.
    ///
    /// ```
    /// use hexplanet::{Planet, Settings};
    ///
    /// let planet = Planet::generate(&Settings { detail: 16, ..Settings::default() })?;
    /// let map = planet.local_map(&Settings { local: Some(1200), local_side: 6, ..Settings::default() })?;
    /// let tile = planet.tile(1200);
    /// let middle = map.tile(map.tile_at(tile.lat, tile.lon));
    /// assert_eq!((middle.water, planet.tile_at(middle.lat, middle.lon)), (tile.water, 1200));
    /// # Ok::<(), hexplanet::Error>(())
    /// ```
    pub fn local_map(&self, settings: &Settings) -> Result<Self> {
        let Settings { local, local_side, local_merge, local_relax, local_outline, .. } = settings.checked()?;
        if self.is_local() {
            return Err(Error("a local map has no local map of its own".into()));
        }
        let tile = local.map(|tile| tile as usize).filter(|&tile| tile < self.tile_count());
        let tile =
            tile.ok_or_else(|| Error(format!("local must be a tile's id from 0 to {}", self.tile_count() - 1)))?;
        let seed = &format!("{} {tile}", self.settings.seed);
        let mut map = Self {
            settings: Settings { local, local_side, local_merge, local_relax, local_outline, ..self.settings.clone() },
            grid: Grid::patch(local_side, local_outline, Quads { seed, merge: local_merge, relax: local_relax }),
            chart: vec![Chart::new(self.grid.center(tile), REACH * self.grid.spacing() / PATCH_RADIUS)],
            plates: self.plates.clone(),
            source: self.source.clone(),
            climate: self.climate.clone(),
            ..Self::default()
        };
        map.add_cells(self, tile, &mut Stream::new(seed, "local relief"));
        map.add_dams();
        map.add_streams(self, tile);
        for cell in map.grid.tiles() {
            let seasons = map.climate.seasons(map.chart().on_globe(map.grid.center(cell)), map.climate_height(cell));
            map.temperature.push(seasons.mean_temperature());
            map.precipitation.push(seasons.yearly_precipitation());
        }
        Ok(map)
    }

    /// Waters that a tile keeps apart may meet on its map. A strip of shore parts them again.
    fn add_dams(&mut self) {
        for cell in self.grid.tiles() {
            let level = self.water_level[cell];
            let other_water = |&next: &usize| self.water[next] != Water::None && self.water_level[next] != level;
            let highest =
                self.grid.neighbors(cell).filter(other_water).map(|next| self.water_level[next]).reduce(f32::max);
            if let (Water::Lake, Some(other)) = (self.water[cell], highest) {
                self.elevation[cell] = level.max(other) + 0.5;
                (self.water[cell], self.biome[cell], self.ground[cell]) = (Water::None, Biome::Coast, Ground::Earth);
            }
        }
    }

    /// Gives each cell a height, and the water and biome of a tile near it. Plasma hides the tiles' straight edges.
    fn add_cells(&mut self, planet: &Planet, tile: usize, stream: &mut Stream) {
        let (grid, chart) = (&planet.grid, self.chart());
        let plasmas = [(); 4].map(|()| Square::new(stream, LEVELS, ROUGHNESS, true));
        let heights = grid.neighbors(tile).map(|next| planet.surface(next) - planet.surface(tile));
        let (lowest, highest) = heights.fold((0.0f32, 0.0f32), |(low, high), rise| (low.min(rise), high.max(rise)));
        let bumps = BUMPS.0 * (highest - lowest) + BUMPS.1 * planet.surface(tile).abs() + BUMPS.2;
        let is_wet = |tile: usize| planet.water[tile] != Water::None;

        for cell in self.grid.tiles() {
            let center = self.grid.center(cell);
            let spot = (center.truncate() / (center.z * PATCH_RADIUS) + 1.0) * (1 << (LEVELS - 1)) as f32;
            // Less its value in the middle, so that the middle keeps the tile's own height and water.
            let middle = (1 << (LEVELS - 1)) as f32;
            let [bump, shore, east, north] = plasmas
                .each_ref()
                .map(|plasma| plasma.at(spot.x.max(0.0), spot.y.max(0.0)) - plasma.at(middle, middle));
            let at = chart.on_globe(center);
            let near = grid.nearest(at);
            let fields = grid.interpolate(near, at, &|tile| Vec2::new(planet.surface(tile), f32::from(is_wet(tile))));
            let wetness = fields.y + 0.7 * (fields.y * (1.0 - fields.y)) * shore.clamp(-1.4, 1.4);

            let warped = chart.on_globe(center + Vec3::new(east, north, 0.0) * (0.2 * PATCH_RADIUS));
            let nearest = |wet: bool| {
                let around = grid.neighbors(near).flat_map(|next| grid.neighbors(next).chain([next]));
                let target = if wet { at } else { warped };
                around
                    .filter(|&tile| is_wet(tile) == wet)
                    .min_by_key(|&tile| grid.center(tile).distance_squared(target).to_bits())
            };
            let source = nearest(wetness > 0.5).unwrap_or(near);
            let ground = fields.x + bumps * bump;
            self.elevation.push(match nearest(true) {
                Some(water) if is_wet(source) => {
                    let depth = (planet.surface(water) - planet.elevation[water]) * (1.0 + 0.25 * bump).max(0.2);
                    planet.surface(water) - 0.5 - depth * smoothstep(0.5, 1.1, wetness) * smoothstep(0.5, 1.0, wetness)
                }
                Some(water) if fields.y > 0.0 => {
                    // Hollows by a shore are turned into knolls, and then all sinks to the water's edge.
                    let (level, inland) = (planet.surface(water) + 0.5, smoothstep(0.5, 0.0, wetness));
                    lerp(level, lerp(level + (ground - level).abs(), ground.abs(), inland), inland)
                }
                _ => {
                    if planet.surface(tile) >= 0.0 {
                        ground.abs()
                    } else {
                        ground
                    }
                }
            });

            let sandy = !is_wet(source) && wetness > 0.42 && planet.ground[source] == Ground::Earth;
            self.biome.push(if sandy { Biome::Coast } else { planet.biome[source] });
            self.water.push(planet.water[source]);
            self.water_level.push(planet.water_level[source]);
            self.koppen.push(planet.koppen[source]);
            self.ground.push(planet.ground[source]);
            self.plate.extend(planet.plate.get(source));
            self.boundary.extend(planet.boundary.get(source));
        }
    }
}
