//! The planet as a model of radius 1, with the nodes `land`, `water` and `props`. A local map lies flat, with y up.
//! With chunks, `land` and `water` have a child for each.
//!
//! Colours come from a palette texture. Texel n is tile n's top, and the next `tileCount` texels are their sides.

mod chunks;
mod container;
mod props;

use glam::Vec3;
use serde_json::{Value, json};

use super::colors::{Themed, tile_color};
use super::picture::{Pixels, encode};
use super::{ExportOptions, Progress};
use crate::geometry::Heights;
use crate::geometry::mesh::{self, AT_POLE, Part, Vertex};
use crate::geometry::space::{direction, position, up};
use crate::life::props::{Placement, Prop};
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
    themed: Themed,
    palette: Vec<[u8; 4]>,
    size: [u32; 2],
    container: Container,
}

impl Model<'_> {
    /// The texel of a colour of the ground, or of what grows on it, as the theme has it.
    fn themed_texel(&mut self, earthly: Color) -> u32 {
        self.spare_texel(self.themed.ground(earthly))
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
        surface.positions.push(position(self.planet, vertex.at, vertex.height * self.relief + lift));
        let upright = is(Part::Wall) || is(Part::Fall);
        surface.normals.push(if upright {
            direction(self.planet, Vec3::new(x.into(), y.into(), z.into()))
        } else {
            up(self.planet, vertex.at)
        });
        let own = vertex.tile + if is(Part::Wall) { self.planet.tile_count() as u32 } else { 0 };
        surface.texels.push(if flowing { self.spare_texel(self.themed.river()) } else { own });
        surface.tiles.push(vertex.tile as f32);
        (wet, surface.tiles.len() as u32 - 1)
    }

    /// Each face of a crest is flat, and is snow, rock, or its tile's own ground.
    fn add_crest_face(&mut self, corners: [&Vertex; 3], land: &mut Primitive) {
        let mean =
            |share: usize| corners.iter().map(|corner| f32::from(corner.shares[share])).sum::<f32>() / (3.0 * 255.0);
        let [a, b, c] = corners.map(|corner| position(self.planet, corner.at, corner.height * self.relief));
        let normal = (b - a).cross(c - a).normalize_or(up(self.planet, corners[0].at));
        let is_upright = [(0, 1), (1, 2), (2, 0)].iter().any(|&(one, other)| corners[one].at == corners[other].at);
        let texel = match (mean(1), mean(2)) {
            (SNOWY.., _) => self.themed_texel(rgb(SNOW)),
            (_, ROCKY..) => self.themed_texel(rgb(ROCK)),
            _ if is_upright => self.themed_texel(rgb(ROCK)),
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

    /// Adds some tiles to the land and the water, and gives their props.
    fn add_tiles(
        &mut self,
        tiles: &[u32],
        placement: &Placement,
        has_crests: bool,
        surfaces: &mut [Primitive; 2],
    ) -> Vec<(Prop, f32)> {
        let (mesh, props) = mesh::build(self.planet, &self.heights, placement, tiles);
        let (crests, level) = mesh.indices.split_at(mesh.crests_end);
        for triangle in crests.as_chunks::<3>().0.iter().filter(|_| has_crests) {
            self.add_crest_face(triangle.map(|index| &mesh.vertices[index as usize]), &mut surfaces[0]);
        }
        // The vertices of crests come first.
        let first_level = level.iter().min().map_or(0, |&index| index as usize);
        let moved: Vec<(usize, u32)> =
            mesh.vertices[first_level..].iter().map(|vertex| self.add_vertex(vertex, surfaces)).collect();
        level
            .iter()
            .map(|&index| moved[index as usize - first_level])
            .for_each(|(surface, index)| surfaces[surface].indices.push(index));
        props
    }
}

/// Lists the nodes of some groups: first one for each group that is not empty, and then their children.
/// Gives how many of the first there are. A group whose one node has the group's own name is that node.
fn listed(mut groups: Vec<(&str, Vec<Value>)>) -> (usize, Vec<Value>) {
    groups.retain(|(_, members)| !members.is_empty());
    let (count, mut nodes, mut children) = (groups.len(), Vec::new(), Vec::new());
    for (name, members) in groups {
        if members[0]["name"] == name {
            nodes.extend(members);
        } else {
            let ids: Vec<usize> = (count + children.len()..).take(members.len()).collect();
            nodes.push(json!({ "name": name, "children": ids }));
            children.extend(members);
        }
    }
    nodes.extend(children);
    (count, nodes)
}

pub fn write(planet: &Planet, options: &ExportOptions, progress: Progress) -> Vec<u8> {
    let (count, natural, themed) =
        (planet.tile_count(), options.look.layer == Layer::Terrain, Themed::new(planet, options));
    let colors: Vec<Color> = planet.grid.tiles().map(|tile| tile_color(planet, options, &themed, tile)).collect();
    let cliff = themed.ground(rgb(CLIFF));
    let sides = colors.iter().map(|&top| if natural { top.lerp(cliff, 0.75) } else { top * 0.8 });
    let palette = colors.iter().copied().chain(sides).map(|color| bytes(color, 1.0)).collect();
    let width = ((2 * count + SPARE_TEXELS).isqrt() + 1).next_power_of_two();
    let size = [width, (2 * count + SPARE_TEXELS).div_ceil(width).next_power_of_two()].map(|side| side as u32);
    let (heights, relief) = (Heights::whole(planet), options.look.relief as f32);
    let mut model = Model { planet, heights, relief, themed, palette, size, container: Container::default() };

    let (placement, most_props) =
        (Placement::new(&planet.settings.seed), if natural { options.layout.props as usize } else { 0 });
    let (mut groups, mut props, mut done) = (vec![("land", Vec::new()), ("water", Vec::new())], Vec::new(), 0);
    for (index, chunk) in chunks::cut(&planet.grid, options.layout.chunks as usize).iter().enumerate() {
        let mut surfaces = <[Primitive; 2]>::default();
        for tiles in chunk.chunks(TILES_AT_ONCE) {
            progress(done as f32 / count as f32);
            props.extend(model.add_tiles(tiles, &placement, natural, &mut surfaces));
            props::keep_most(&mut props, most_props);
            done += tiles.len();
        }
        for ((surface, (name, nodes)), material) in surfaces.into_iter().zip(&mut groups).zip([MATT, GLOSSY]) {
            let name = if options.layout.chunks > 1 { format!("{name}-{index}") } else { name.to_string() };
            if !surface.indices.is_empty() {
                nodes.push(json!({ "name": name, "mesh": model.container.mesh(&name, surface, material, size) }));
            }
        }
    }
    let is_instanced = options.layout.instancing && !props.is_empty();
    groups.push(("props", if is_instanced { model.instanced_nodes(&props) } else { model.prop_nodes(&props) }));
    let (root_count, nodes) = listed(groups);
    let roots: Vec<usize> = (0..root_count).collect();

    model.palette.resize((size[0] * size[1]) as usize, [0, 0, 0, 255]);
    let png = encode(width, 0..size[1] as usize, Pixels::Rgba, Vec::new(), &mut |row, out| {
        out.extend(model.palette[row * width..][..width].as_flattened())
    });
    let image = model.container.view(&png, None);
    let material = |name: &str, roughness: f64| json!({ "name": name, "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 }, "metallicFactor": 0, "roughnessFactor": roughness } });
    const NEAREST: u32 = 9728;
    let mut document = json!({
        "asset": { "version": "2.0", "generator": "hexplanet" },
        "scene": 0,
        "scenes": [{ "name": "hexplanet", "nodes": roots, "extras": { "settings": planet.recipe().all_settings(), "tileCount": count, "paletteSize": size } }],
        "nodes": nodes,
        "materials": [material("ground", 1.0), material("water", 0.45)],
        "textures": [{ "source": 0, "sampler": 0 }],
        "samplers": [{ "magFilter": NEAREST, "minFilter": NEAREST }],
        "images": [{ "name": "palette", "bufferView": image, "mimeType": "image/png" }],
    });
    if themed.0.is_some_and(|theme| theme.glows) {
        let water = &mut document["materials"][GLOSSY];
        (water["emissiveTexture"], water["emissiveFactor"]) = (json!({ "index": 0 }), json!([1, 1, 1]));
    }
    if is_instanced {
        // A reader that ignored it would draw one tree as large as the planet.
        for list in ["extensionsUsed", "extensionsRequired"] {
            document[list] = json!([props::INSTANCING]);
        }
    }
    model.container.finish(document)
}
