//! Reads a fine mesh onto tiles that show only a part of the planet.

use glam::Vec3;

use super::{Tiles, drainage, plates, streams};
use crate::generate::v2::curves::{at_least, at_most, ease};
use crate::generate::v2::foundation::Foundation;
use crate::generate::v2::mesh::{Area, Cover, FLOW_A_MM, Mesh, Point};
use crate::generate::v2::moment::Setting;
use crate::planet::{Landform, Planet, Water};

impl Tiles {
    /// Gives a region or a local map, which has its grid and its anchor, its ground and its water.
    pub fn read_part(&mut self, foundation: &Foundation) {
        let (anchor, spacing) = (self.planet.anchor, self.planet.true_spacing());
        let rock = foundation.rock(0);
        // A stream is followed to the point beyond the rim.
        let area = Area::around(anchor.on_globe(Vec3::Z), self.planet.half_size() * anchor.scale() + spacing);
        let mesh = foundation.mesh_of(&area, foundation.level_for(spacing), &rock);
        self.planet.plates = rock.bedrock.as_ref().map_or_else(Vec::new, |bedrock| bedrock.plates());
        self.make_room();
        let (mut near, mut own_flow) = (0, Vec::new());
        for tile in self.planet.grid.tiles() {
            let sample = mesh.sample(&mut near, self.planet.place(tile));
            let mut point = *sample.leader(sample.shore() > 0.0).unwrap_or(sample.points[0]);
            (point.surface_m, point.close.depth_m) = sample.surface_and_depth_m();
            point.close.rugged_m = sample.of(|point| point.close.rugged_m);
            self.read_point(tile, &point);
            let area = self.planet.grid.areas()[tile] * anchor.scale() * anchor.scale();
            own_flow.push(sample.of(|point| point.runoff) * area * FLOW_A_MM);
        }
        if !self.planet.plates.is_empty() {
            plates::mark_boundaries(&mut self.planet);
        }
        let streams = streams::trace(&mut self.planet, &mesh);
        drainage::drain(&mut self.planet, &streams, &own_flow, foundation.backbone.is_imported);
        self.tell_valleys_from_ridges();
    }

    /// Rugged country is not all hills or mountains: its valleys are gentler, and they are the ways through it.
    fn tell_valleys_from_ridges(&mut self) {
        let planet = &self.planet;
        for (tile, rugged_m) in self.rugged_m.iter_mut().enumerate() {
            let falls_m = planet.grid.neighbors(tile).map(|next| planet.elevation[tile] - planet.surface(next));
            let (above_m, steps_m) = falls_m.fold((0.0, 1.0), |(sum, steps), fall| (sum + fall, steps + fall.abs()));
            // From -1 in a pit to 1 on a summit.
            let standing = above_m / steps_m;
            *rugged_m *= (0.42 + 0.83 * ease(-0.75, 0.5, standing)) * if planet.river[tile] { 0.75 } else { 1.0 };
        }
    }

    /// Takes a mesh's own points for tiles, so that they can be given country and colours.
    pub fn of_points(mut planet: Planet, mesh: &Mesh) -> Self {
        planet.grid =
            crate::grid::Grid::of_points(mesh.points.iter().map(|point| (point.at, point.neighbors())), mesh.spacing);
        let mut tiles = Self { planet, ..Self::default() };
        tiles.make_room();
        let least_river = streams::least_river(mesh.spacing);
        for (tile, point) in mesh.points.iter().enumerate() {
            tiles.read_point(tile, point);
            // A beach is far narrower than the ground of a point.
            if point.close.setting == Setting::PassiveMargin {
                tiles.settings[tile] = Setting::Interior;
            }
            tiles.planet.river[tile] = point.is_dry() && point.flow > least_river;
            tiles.planet.discharge[tile] = point.flow * tiles.planet.area_against_earth();
        }
        tiles
    }

    fn read_point(&mut self, tile: usize, point: &Point) {
        let planet = &mut self.planet;
        planet.water[tile] = match point.cover {
            Cover::Land | Cover::Pan => Water::None,
            Cover::Lake => Water::Lake,
            Cover::Inlet | Cover::Ocean => Water::Ocean,
        };
        if point.is_dry() {
            planet.elevation[tile] = point.surface_m;
        } else {
            planet.water_level[tile] = point.surface_m;
            planet.elevation[tile] = point.surface_m - at_least(point.close.depth_m, 0.5);
        }
        planet.landform[tile] = match point.cover {
            Cover::Pan => Landform::SaltPan,
            Cover::Land if point.has_delta => Landform::Delta,
            _ => Landform::None,
        };
        if !planet.plates.is_empty() {
            (planet.plate[tile], planet.crust_age[tile]) = (point.close.plate, point.close.floor_age);
        }
        self.settings[tile] = point.close.setting;
        // Seen from close by, lower knolls count as hills.
        self.rugged_m.push(1.5 * point.close.rugged_m + 0.7 * at_most(point.close.rugged_m, 50.0));
    }
}
