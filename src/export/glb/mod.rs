//! The planet as a model of radius 1, with the nodes `land`, `water` and `props`. A local map lies flat, with y up.
//!
//! Colours come from a palette texture. Texel n is tile n's top, and the next `tileCount` texels are their sides.

mod container;

use glam::{Mat3, Quat, Vec3};
use serde_json::{Value, json};

use super::colors::{RIVER, tile_color};
use super::picture::{Pixels, encode};
use super::{ExportOptions, Progress, counted};
use crate::geometry::Heights;
use crate::geometry::mesh::{self, AT_POLE, Part, Vertex};
use crate::geometry::models::{Models, Role, appearance};
use crate::grid::PATCH_RADIUS;
use crate::life::props::{Placement, Prop, Species};
use crate::map::color::{Color, bytes, rgb};
use crate::map::layers::Layer;
use crate::planet::{Planet, Water};
use container::{Container, Primitive};

const TILES_AT_ONCE: usize = 4096;
const CLIFF: u32 = 0x8a6f55;
const SNOW: u32 = 0xeef3f8;
const ROCK: u32 = 0x91857a;
/// The shares of cold and of height from which a crest is snow, and bare rock.
const SNOWY: f32 = 0.58;
const ROCKY: f32 = 0.16;
/// Texels kept for the rivers' and the props' colours.
const SPARE_TEXELS: usize = 128;
const MATT: usize = 0;
const GLOSSY: usize = 1;

struct Model<'a> {
    planet: &'a Planet,
    heights: Heights,
    relief: f32,
    palette: Vec<[u8; 4]>,
    size: [u32; 2],
    container: Container,
}

impl Model<'_> {
    /// A point of the grid, raised by a height in radii.
    fn position(&self, at: Vec3, height: f32) -> Vec3 {
        if self.planet.is_local() {
            Vec3::new(at.x / at.z, height, -at.y / at.z) / PATCH_RADIUS
        } else {
            at * (1.0 + height)
        }
    }

    fn direction(&self, way: Vec3) -> Vec3 {
        if self.planet.is_local() { Vec3::new(way.x, 0.0, -way.y) } else { way }.normalize_or(Vec3::Y)
    }

    fn up(&self, at: Vec3) -> Vec3 {
        if self.planet.is_local() { Vec3::Y } else { at.normalize() }
    }

    fn spare_texel(&mut self, color: Color) -> u32 {
        let (texel, first) = (bytes(color, 1.0), 2 * self.planet.tile_count());
        let index = self.palette[first..].iter().position(|&other| other == texel).unwrap_or_else(|| {
            self.palette.push(texel);
            self.palette.len() - 1 - first
        });
        (first + index) as u32
    }

    /// Adds a vertex to the land or the water. Returns which, and its index there.
    fn add_vertex(&mut self, vertex: &Vertex, surfaces: &mut [Primitive; 2]) -> (usize, u32) {
        let [x, y, z, part] = vertex.heading;
        let is = |wanted: Part| part % AT_POLE == wanted as i8;
        let flowing = is(Part::River) || is(Part::Fall);
        let wet = usize::from(flowing || (is(Part::Water) && self.planet.water[vertex.tile as usize] != Water::None));
        let lift = if flowing { 0.006 * self.planet.grid.spacing() } else { 0.0 };
        let surface = &mut surfaces[wet];
        surface.positions.push(self.position(vertex.at, vertex.height * self.relief + lift));
        let upright = is(Part::Wall) || is(Part::Fall);
        surface.normals.push(if upright {
            self.direction(Vec3::new(x.into(), y.into(), z.into()))
        } else {
            self.up(vertex.at)
        });
        let own = vertex.tile + if is(Part::Wall) { self.planet.tile_count() as u32 } else { 0 };
        surface.texels.push(if flowing { self.spare_texel(rgb(RIVER)) } else { own });
        surface.tiles.push(vertex.tile as f32);
        (wet, surface.tiles.len() as u32 - 1)
    }

    /// Each face of a crest is flat, and is snow, rock, or its tile's own ground.
    fn add_crest_face(&mut self, corners: [&Vertex; 3], land: &mut Primitive) {
        let mean =
            |share: usize| corners.iter().map(|corner| f32::from(corner.shares[share])).sum::<f32>() / (3.0 * 255.0);
        let [a, b, c] = corners.map(|corner| self.position(corner.at, corner.height * self.relief));
        let normal = (b - a).cross(c - a).normalize_or(self.up(corners[0].at));
        let is_upright = [(0, 1), (1, 2), (2, 0)].iter().any(|&(one, other)| corners[one].at == corners[other].at);
        let texel = match (mean(1), mean(2)) {
            (SNOWY.., _) => self.spare_texel(rgb(SNOW)),
            (_, ROCKY..) => self.spare_texel(rgb(ROCK)),
            _ if is_upright => self.spare_texel(rgb(ROCK)),
            _ => corners[0].tile,
        };
        for position in [a, b, c] {
            land.indices.push(land.positions.len() as u32);
            land.positions.push(position);
            land.normals.push(normal);
            land.texels.push(texel);
            land.tiles.push(corners[0].tile as f32);
        }
    }

    fn prop_mesh(&mut self, species: Species, snowy: bool) -> usize {
        let (models, [dark, light]) = (Models::shared(None), appearance(species).tints);
        let (range, mut primitive) = (models.of(species, true), Primitive::default());
        for triangle in models.vertices[range.start as usize..range.end as usize].chunks(3) {
            let (skin, tinted) = (rgb(triangle[0].color as u32), triangle[0].role != Role::Plain as u8 as f32);
            let color = if tinted { skin * rgb(dark).midpoint(rgb(light)) / 255.0 } else { skin };
            let texel = self.spare_texel(if tinted && snowy && triangle[0].normal.y > 0.4 { rgb(SNOW) } else { color });
            for vertex in triangle {
                primitive.indices.push(primitive.positions.len() as u32);
                primitive.positions.push(vertex.at);
                primitive.normals.push(vertex.normal);
                primitive.texels.push(texel);
            }
        }
        self.container.mesh(species.name(), primitive, MATT, self.size)
    }

    /// A node for each prop. Those of one species share a mesh.
    #[expect(clippy::disallowed_methods, reason = "a prop's turn is no part of a tile")]
    fn prop_nodes(&mut self, props: &[(Prop, f32)]) -> Vec<Value> {
        let mut meshes: Vec<((Species, bool), usize)> = Vec::new();
        let node = |&(prop, facet): &(Prop, f32)| {
            let tile = prop.tile as usize;
            let kind = (prop.species, self.planet.ground[tile] == crate::planet::Ground::Snow);
            let mesh = meshes.iter().find(|(made, _)| *made == kind).map(|made| made.1).unwrap_or_else(|| {
                meshes.push((kind, self.prop_mesh(kind.0, kind.1)));
                meshes[meshes.len() - 1].1
            });
            let up = self.up(prop.at);
            let left = up.cross(self.direction(prop.facing)).normalize();
            let unit = self.planet.grid.spacing().min(0.2) / if self.planet.is_local() { PATCH_RADIUS } else { 1.0 };
            json!({
                "name": prop.species.name(),
                "mesh": mesh,
                "translation": self.position(prop.at * facet, (self.heights.of(tile) + self.heights.lift(self.planet, &prop)) * self.relief).to_array(),
                "rotation": Quat::from_mat3(&Mat3::from_cols(left, up, left.cross(up))).normalize().to_array().map(|part| part.clamp(-1.0, 1.0)),
                "scale": ([prop.size * unit; 3]),
                "extras": { "tile": tile },
            })
        };
        props.iter().map(node).collect()
    }
}

/// Leaves the props that show most: trees, and then the rest.
fn keep_most(props: &mut Vec<(Prop, f32)>, most: usize) {
    props.sort_by_key(|(prop, _)| {
        let height = appearance(prop.species).height;
        ((prop.rank + 0.01) / (height * height * height)).to_bits()
    });
    props.truncate(most);
}

pub fn write(planet: &Planet, options: &ExportOptions, progress: Progress) -> Vec<u8> {
    let (count, natural) = (planet.tile_count(), options.look.layer == Layer::Terrain);
    let colors: Vec<Color> = planet.grid.tiles().map(|tile| tile_color(planet, options, tile)).collect();
    let sides = colors.iter().map(|&top| if natural { top.lerp(rgb(CLIFF), 0.75) } else { top * 0.8 });
    let palette = colors.iter().copied().chain(sides).map(|color| bytes(color, 1.0)).collect();
    let width = ((2 * count + SPARE_TEXELS).isqrt() + 1).next_power_of_two();
    let size = [width, (2 * count + SPARE_TEXELS).div_ceil(width).next_power_of_two()].map(|side| side as u32);
    let relief = options.look.relief as f32;
    let mut model =
        Model { planet, heights: Heights::new(planet), relief, palette, size, container: Container::default() };
    while !model.heights.advance(planet) {}

    let (placement, most_props) =
        (Placement::new(&planet.settings.seed), if natural { options.layout.props as usize } else { 0 });
    let (mut surfaces, mut props) = (<[Primitive; 2]>::default(), Vec::new());
    for first in counted(count.div_ceil(TILES_AT_ONCE), progress).map(|part| part * TILES_AT_ONCE) {
        let tiles: Vec<u32> = (first as u32..count.min(first + TILES_AT_ONCE) as u32).collect();
        let (mesh, more) = mesh::build(planet, &model.heights, &placement, &tiles);
        let (crests, level) = mesh.indices.split_at(mesh.crests_end);
        for triangle in crests.as_chunks::<3>().0.iter().filter(|_| natural) {
            model.add_crest_face(triangle.map(|index| &mesh.vertices[index as usize]), &mut surfaces[0]);
        }
        // The vertices of crests come first.
        let first_level = level.iter().min().map_or(0, |&index| index as usize);
        let moved: Vec<(usize, u32)> =
            mesh.vertices[first_level..].iter().map(|vertex| model.add_vertex(vertex, &mut surfaces)).collect();
        level
            .iter()
            .map(|&index| moved[index as usize - first_level])
            .for_each(|(surface, index)| surfaces[surface].indices.push(index));
        props.extend(more);
        keep_most(&mut props, most_props);
    }

    let mut nodes = Vec::new();
    for (surface, (name, material)) in surfaces.into_iter().zip([("land", MATT), ("water", GLOSSY)]) {
        if !surface.indices.is_empty() {
            nodes.push(json!({ "name": name, "mesh": model.container.mesh(name, surface, material, size) }));
        }
    }
    if !props.is_empty() {
        nodes.push(json!({ "name": "props", "children": (nodes.len() + 1..).take(props.len()).collect::<Vec<_>>() }));
    }
    let roots: Vec<usize> = (0..nodes.len()).collect();
    nodes.extend(model.prop_nodes(&props));

    model.palette.resize((size[0] * size[1]) as usize, [0, 0, 0, 255]);
    let png = encode(width, 0..size[1] as usize, Pixels::Rgba, Vec::new(), &mut |row, out| {
        out.extend(model.palette[row * width..][..width].as_flattened())
    });
    let image = model.container.view(&png, None);
    let material = |name: &str, roughness: f64| json!({ "name": name, "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 }, "metallicFactor": 0, "roughnessFactor": roughness } });
    const NEAREST: u32 = 9728;
    model.container.finish(json!({
        "asset": { "version": "2.0", "generator": "hexplanet" },
        "scene": 0,
        "scenes": [{ "name": "hexplanet", "nodes": roots, "extras": { "settings": planet.recipe().all_settings(), "tileCount": count, "paletteSize": size } }],
        "nodes": nodes,
        "materials": [material("ground", 1.0), material("water", 0.45)],
        "textures": [{ "source": 0, "sampler": 0 }],
        "samplers": [{ "magFilter": NEAREST, "minFilter": NEAREST }],
        "images": [{ "name": "palette", "bufferView": image, "mimeType": "image/png" }],
    }))
}
