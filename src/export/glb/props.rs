//! Trees and rocks: a node for each, or one for each kind, whose instances they are.

use glam::{Mat3, Quat, Vec3};
use serde_json::{Value, json};

use super::container::Primitive;
use super::{MATT, Model, SNOW};
use crate::geometry::models::{Models, Role, appearance};
use crate::geometry::space::{direction, position, up};
use crate::grid::PATCH_RADIUS;
use crate::life::props::{Prop, Species};
use crate::map::color::rgb;
use crate::planet::Ground;

pub const INSTANCING: &str = "EXT_mesh_gpu_instancing";

/// A prop where it stands in the file.
struct Placed {
    species: Species,
    mesh: usize,
    tile: u32,
    translation: Vec3,
    rotation: [f32; 4],
    scale: Vec3,
}

/// Leaves the props that show most: trees, and then the rest.
pub fn keep_most(props: &mut Vec<(Prop, f32)>, most: usize) {
    props.sort_by_key(|(prop, _)| {
        let height = appearance(prop.species).height;
        ((prop.rank + 0.01) / (height * height * height)).to_bits()
    });
    props.truncate(most);
}

impl Model<'_> {
    fn prop_mesh(&mut self, species: Species, snowy: bool) -> usize {
        let (models, [dark, light]) = (Models::shared(None), appearance(species).tints);
        let (range, mut primitive) = (models.of(species, true), Primitive::default());
        for triangle in models.vertices[range.start as usize..range.end as usize].chunks(3) {
            let (skin, tinted) = (rgb(triangle[0].color as u32), triangle[0].role != Role::Plain as u8 as f32);
            let color = if tinted { skin * rgb(dark).midpoint(rgb(light)) / 255.0 } else { skin };
            let texel =
                self.themed_texel(if tinted && snowy && triangle[0].normal.y > 0.4 { rgb(SNOW) } else { color });
            for vertex in triangle {
                primitive.indices.push(primitive.positions.len() as u32);
                primitive.positions.push(vertex.at);
                primitive.normals.push(vertex.normal);
                primitive.texels.push(texel);
            }
        }
        self.container.mesh(species.name(), primitive, MATT, self.size)
    }

    /// Takes each with the radius of the flat top under it. Those of one species share a mesh, and so do its snowy ones.
    #[expect(clippy::disallowed_methods, reason = "a prop's turn is no part of a tile")]
    fn placed(&mut self, props: &[(Prop, f32)]) -> Vec<Placed> {
        let (planet, mut meshes) = (self.planet, Vec::<((Species, bool), usize)>::new());
        let unit = planet.grid.spacing().min(0.2) / if planet.is_local() { PATCH_RADIUS } else { 1.0 };
        let place = |&(prop, facet): &(Prop, f32)| {
            let tile = prop.tile as usize;
            let kind = (prop.species, planet.ground[tile] == Ground::Snow);
            let mesh = meshes.iter().find(|(made, _)| *made == kind).map(|made| made.1).unwrap_or_else(|| {
                meshes.push((kind, self.prop_mesh(kind.0, kind.1)));
                meshes[meshes.len() - 1].1
            });
            let up = up(planet, prop.at);
            let left = up.cross(direction(planet, prop.facing)).normalize();
            let rotation = Quat::from_mat3(&Mat3::from_cols(left, up, left.cross(up))).normalize();
            let height = (self.heights.of(tile) + self.heights.lift(planet, &prop)) * self.relief;
            Placed {
                species: prop.species,
                mesh,
                tile: prop.tile,
                translation: position(planet, prop.at * facet, height),
                rotation: rotation.to_array().map(|part| part.clamp(-1.0, 1.0)),
                scale: Vec3::splat(prop.size * unit),
            }
        };
        props.iter().map(place).collect()
    }

    pub(super) fn prop_nodes(&mut self, props: &[(Prop, f32)]) -> Vec<Value> {
        let node = |prop: &Placed| {
            json!({
                "name": prop.species.name(),
                "mesh": prop.mesh,
                "translation": prop.translation.to_array(),
                "rotation": prop.rotation,
                "scale": prop.scale.to_array(),
                "extras": { "tile": prop.tile },
            })
        };
        self.placed(props).iter().map(node).collect()
    }

    pub(super) fn instanced_nodes(&mut self, props: &[(Prop, f32)]) -> Vec<Value> {
        fn all<T>(props: &[Placed], value: fn(&Placed) -> T) -> Vec<T> {
            props.iter().map(value).collect()
        }
        let mut placed = self.placed(props);
        placed.sort_by_key(|prop| prop.mesh);
        let node = |kind: &[Placed]| {
            let attributes = json!({
                "TRANSLATION": self.container.of_instances(&all(kind, |prop| prop.translation), "VEC3"),
                "ROTATION": self.container.of_instances(&all(kind, |prop| prop.rotation), "VEC4"),
                "SCALE": self.container.of_instances(&all(kind, |prop| prop.scale), "VEC3"),
                "_TILE": self.container.of_instances(&all(kind, |prop| prop.tile as f32), "SCALAR"),
            });
            json!({ "name": kind[0].species.name(), "mesh": kind[0].mesh, "extensions": { INSTANCING: { "attributes": attributes } } })
        };
        placed.chunk_by(|one, other| one.mesh == other.mesh).map(node).collect()
    }
}
