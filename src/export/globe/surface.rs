//! The light that leaves the ground, as in `shaders/tiles.frag` and `continuous.glsl`.

use glam::{Vec2, Vec3, Vec4};

use super::grain::grain;
use super::ground::{Ground, Hit};
use super::light::Light;
use super::water::RIVER_DEPTH;
use crate::base::math::{lerp, smoothstep};
use crate::export::river_cover::RiverCover;
use crate::geometry::Crest;
use crate::map::layers::Surface;
use crate::map::look::Look;
use crate::map::orbit::{SMALLEST_TILE, WHOLE_PLANET};
use crate::map::theme::linear;
use crate::map::water_depth;
use crate::planet::{Planet, Water};

const SNOW: Vec3 = Vec3::new(0.84, 0.88, 0.93);
const DATA_RIVER: Vec3 = Vec3::new(0.02, 0.19, 0.4);

pub struct Painter<'a> {
    planet: &'a Planet,
    look: &'a Look,
    light: &'a Light,
    ground: Ground<'a>,
    /// Each tile's colour in linear light, and its snow or ice.
    colors: Vec<Vec4>,
    rivers: RiverCover,
    /// The width of a pixel, in tiles.
    blur: f32,
}

/// How much of green country its trees and their shadows cover.
fn woods(albedo: Vec3) -> f32 {
    smoothstep(1.25, 2.2, albedo.y / (albedo.x + 0.01))
}

impl<'a> Painter<'a> {
    pub fn new(planet: &'a Planet, look: &'a Look, light: &'a Light) -> Self {
        let (pixel, coloring) = (light.pixel * WHOLE_PLANET, look.coloring());
        let blur = pixel / planet.grid.spacing();
        let has_tiles = look.surface == Surface::Tiles && blur * SMALLEST_TILE < 1.0;
        let lights: Vec<f32> = (0..=255u8).map(|byte| linear(Vec3::splat(byte.into())).x).collect();
        let color = |tile: usize| {
            let color = coloring.color(planet, tile);
            let [r, g, b, snow] =
                if planet.river[tile] && !has_tiles { look.layer.with_river(planet, tile, color) } else { color };
            Vec3::from([r, g, b].map(|byte| lights[usize::from(byte)])).extend(f32::from(snow) / 255.0)
        };
        let ground = Ground::new(planet, look.relief as f32, pixel, has_tiles, light.is_natural);
        Self {
            planet,
            look,
            light,
            ground,
            colors: planet.grid.tiles().map(color).collect(),
            rivers: RiverCover::default(),
            blur,
        }
    }

    /// The drawn height of the highest ground.
    pub fn highest(&self) -> f32 {
        self.ground.heights.highest
    }

    /// The screen's colour of the ground that a ray meets, if any. Clouds leave it a share of the sun.
    pub fn along(&mut self, ray: Vec3, sunshine: f32) -> Option<Vec3> {
        let (light, hit) = (self.light, self.ground.hit(self.light.eye, ray)?);
        let (up, daylight) = (hit.position.normalize(), light.daylight(hit.position) * f32::from(light.is_natural));
        let lit = if daylight > 0.0 && self.ground.is_shaded(&hit, light.sun) { 0.0 } else { daylight * sunshine };
        let (color, depth) = self.read(hit.tile, up);
        let mut leaving = match hit.crest {
            _ if !light.is_natural => color.truncate() * light.on(up, hit.normal, lit, 1.0) * self.coast(hit.tile, up),
            _ if hit.is_wall => light.theme.ground(self.wall(&hit, color)) * light.on(up, hit.normal, lit, 0.85),
            _ if depth > 0.0 => light.on_sea(hit.position, depth, color.w, lit, self.blur),
            Some(crest) => {
                let leaning = 1.0 + 0.3 * (hit.normal - up).dot(light.sun);
                light.theme.ground(self.crest(&hit, crest, color)) * light.on(up, hit.normal, lit, 0.9) * leaning
            }
            None => light.theme.ground(self.land(&hit, color)) * light.on(up, hit.normal, lit, 1.0),
        };
        let is_level = self.ground.has_tiles && !hit.is_wall && hit.crest.is_none();
        if is_level && self.planet.river[hit.tile] && self.look.layer.shows_rivers() && color.w < 0.85 {
            let river = if light.is_natural { light.on_water(hit.position, RIVER_DEPTH, lit) } else { DATA_RIVER };
            let pixel = 0.5 * self.blur * self.planet.grid.spacing();
            leaving = leaving.lerp(river, self.rivers.at(self.planet, hit.tile, up, pixel));
        }
        Some(light.shown(light.through_air(leaving, hit.position)))
    }

    fn interpolated(&self, tile: usize, up: Vec3, values: &dyn Fn(usize) -> Vec2) -> Vec2 {
        self.planet.grid.interpolate(self.planet.grid.nearest_from(tile, up), up, values)
    }

    /// The colour at a point of a tile, and how deep its water looks; below 0 on land.
    fn read(&self, tile: usize, up: Vec3) -> (Vec4, f32) {
        let (planet, colors) = (self.planet, &self.colors);
        let blended = self.interpolated(tile, up, &|tile| Vec2::new(water_depth(planet, tile), colors[tile].w));
        if self.ground.has_tiles {
            return (colors[tile], if planet.water[tile] == Water::None { -1.0 } else { blended.x.max(0.03) });
        }
        if self.look.surface == Surface::Tiles {
            return (colors[tile], blended.x);
        }
        let red_and_green = self.interpolated(tile, up, &|tile| Vec2::new(colors[tile].x, colors[tile].y));
        let blue = self.interpolated(tile, up, &|tile| Vec2::splat(colors[tile].z)).x;
        (red_and_green.extend(blue).extend(blended.y), blended.x)
    }

    /// Data that runs on over the sea needs a dark coastline to be read by.
    fn coast(&self, tile: usize, up: Vec3) -> f32 {
        let wet = self.interpolated(tile, up, &|tile| Vec2::splat((self.planet.water[tile] != Water::None).into())).x;
        lerp(1.0, 0.35, smoothstep(1.1 * self.blur, 0.4 * self.blur, (wet - 0.5).abs()))
    }

    fn land(&self, hit: &Hit, color: Vec4) -> Vec3 {
        let (up, albedo) = (hit.position.normalize(), color.truncate());
        if !self.ground.has_tiles {
            let albedo = albedo.lerp(Vec3::new(0.27, 0.225, 0.19), 0.55 * smoothstep(0.93, 0.66, hit.normal.dot(up)));
            return albedo * (1.0 - 0.3 * woods(color.truncate()));
        }
        // Dark specks stand in for the trees.
        let trees = smoothstep(-0.15, 0.25, grain(up / self.planet.grid.spacing() * 5.0).x);
        albedo * (1.0 - 0.5 * woods(albedo) * trees)
    }

    fn wall(&self, hit: &Hit, color: Vec4) -> Vec3 {
        let greyness = color.w.max(smoothstep(0.012, 0.034, self.ground.heights.of(hit.tile)));
        let rock = Vec3::new(0.33, 0.2, 0.115).lerp(Vec3::new(0.27, 0.245, 0.235), greyness);
        rock.lerp(color.truncate() * Vec3::new(0.8, 0.68, 0.58), 0.3 * (1.0 - color.w))
    }

    /// Its tile's ground at its foot, then rock, and snow where it is cold.
    fn crest(&self, hit: &Hit, crest: &Crest, color: Vec4) -> Vec3 {
        let (up, spacing) = (hit.position.normalize(), self.planet.grid.spacing());
        let knots = crest.rim.iter().chain([&crest.summit]);
        let weighted = knots.map(|knot| {
            Vec2::new(knot.temperature, 1.0) / (knot.at.distance_squared(up) / (spacing * spacing) + 0.002)
        });
        let temperature = weighted.map(|sum| sum * sum.y).sum::<Vec2>();
        let (cold, ribs) = (0.5 - temperature.x / temperature.y / 40.0, grain(up / spacing * 5.0));
        let height = (crest.height_at(up) - self.ground.heights.of(hit.tile)) / spacing;
        let rock = Vec3::new(0.29, 0.225, 0.175).lerp(Vec3::new(0.22, 0.21, 0.215), smoothstep(0.25, 0.55, cold));
        let ground = color.truncate().lerp(rock, color.w);
        let bare = ground.lerp(rock, 0.78 * smoothstep(0.13, 0.19, height + 0.1 * ribs.w + 0.5 * (cold - 0.38)));
        let snowy = cold + 0.07 * color.w + 0.06 * ribs.x + 0.1 * (hit.normal.dot(up) - 0.75);
        bare.lerp(SNOW, smoothstep(0.58 - 0.15 * self.blur, 0.586 + 0.15 * self.blur, snowy))
    }
}
