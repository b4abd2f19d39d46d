//! What the shaders add to a layer on screen, for files that have no shaders: water, shading and rivers.

use glam::Vec3;

use super::ExportOptions;
use crate::base::math::{east_north, smoothstep};
use crate::map::color::{Color, Ramp, rgb};
use crate::map::layers::Layer;
use crate::map::rivers::Course;
use crate::map::theme::{ThemeColors, linear, srgb};
use crate::map::water_depth;
use crate::planet::{Planet, Water};

pub const RIVER: u32 = 0x2678cf;
const WATER: Ramp = Ramp(&[(0.05, 0x6cbfc0), (0.25, 0x3a93b0), (0.55, 0x21659a), (1.0, 0x153c6e)]);
const ICE: u32 = 0xd9e5ef;

/// Turns the terrain's colours into those of a file's theme.
#[derive(Clone, Copy)]
pub struct Themed(pub Option<ThemeColors>);

impl Themed {
    pub fn new(planet: &Planet, options: &ExportOptions) -> Self {
        Self(options.look.theme_on(planet))
    }

    pub fn ground(&self, earthly: Color) -> Color {
        self.0.map_or(earthly, |theme| srgb(theme.ground(linear(earthly))))
    }

    fn water(&self, earthly: Color) -> Color {
        self.0.map_or(earthly, |theme| srgb(theme.water(linear(earthly))))
    }

    pub fn river(&self) -> Color {
        self.water(rgb(RIVER))
    }
}

pub fn tile_color(planet: &Planet, options: &ExportOptions, themed: &Themed, tile: usize) -> Color {
    let [r, g, b, ice] = options.look.coloring().color(planet, tile).map(f32::from);
    let wet = planet.water[tile] != Water::None;
    if wet && options.look.layer == Layer::Terrain {
        return themed
            .water(WATER.at(water_depth(planet, tile)))
            .lerp(themed.ground(rgb(ICE)), smoothstep(100.0, 155.0, ice));
    }
    let shaded = options.layout.shading && (!wet || options.look.layer == Layer::Elevation);
    themed.ground(Vec3::new(r, g, b)) * if shaded { hillshade(planet, tile, options.look.relief as f32) } else { 1.0 }
}

/// Above 1 on slopes that face north-west, and below 1 on those that face away.
pub fn hillshade(planet: &Planet, tile: usize, relief: f32) -> f32 {
    let (grid, center) = (&planet.grid, planet.grid.center(tile));
    let (east, north) = east_north(center);
    let rise = |next: usize| {
        (planet.elevation[next] - planet.elevation[tile]) * (grid.center(next) - center).normalize().dot(east - north)
    };
    // Neighbours differ less on a fine grid, but not in proportion.
    let steep = 3000.0 * (grid.spacing() * planet.anchor.scale() / 0.03).sqrt();
    let facing = relief * grid.neighbors(tile).map(rise).sum::<f32>() / steep;
    1.0 + facing / (1.0 + facing.abs()) * if facing > 0.0 { 0.3 } else { 0.55 }
}

/// Half the width in radians of the even stroke that draws a course. A spring's does not taper.
pub fn stroke_half_width(course: &Course) -> f32 {
    let upstream = if course.source.is_some() { course.entry } else { course.exit };
    0.55 * (upstream.half_width + course.exit.half_width)
}
