//! The binary form of glTF 2.0.

use glam::Vec3;
use serde_json::{Value, json};

const FLOAT: u32 = 5126;
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

/// Triangles with one material.
#[derive(Default)]
pub struct Primitive {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    /// Each vertex's texel of the palette.
    pub texels: Vec<u32>,
    /// Each vertex's tile, if it has one.
    pub tiles: Vec<f32>,
    pub indices: Vec<u32>,
}

#[derive(Default)]
pub struct Container {
    binary: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    meshes: Vec<Value>,
}

impl Container {
    pub fn view(&mut self, bytes: &[u8], target: Option<u32>) -> usize {
        let mut view = json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len() });
        target.into_iter().for_each(|target| view["target"] = target.into());
        self.binary.extend(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.views.push(view);
        self.views.len() - 1
    }

    fn accessor<T: bytemuck::NoUninit>(&mut self, items: &[T], kind: &str, component: u32) -> usize {
        self.accessor_for(Some(if component == FLOAT { VERTICES } else { INDICES }), items, kind, component)
    }

    /// Floats of which each instance of a mesh has its own.
    pub fn of_instances<T: bytemuck::NoUninit>(&mut self, items: &[T], kind: &str) -> usize {
        self.accessor_for(None, items, kind, FLOAT)
    }

    fn accessor_for<T: bytemuck::NoUninit>(
        &mut self,
        target: Option<u32>,
        items: &[T],
        kind: &str,
        component: u32,
    ) -> usize {
        let view = self.view(bytemuck::cast_slice(items), target);
        self.accessors
            .push(json!({ "bufferView": view, "componentType": component, "count": items.len(), "type": kind }));
        self.accessors.len() - 1
    }

    /// `palette` is the texture's width and height.
    pub fn mesh(&mut self, name: &str, primitive: Primitive, material: usize, [width, height]: [u32; 2]) -> usize {
        let Primitive { positions, normals, texels, tiles, indices } = primitive;
        let position = self.accessor(&positions, "VEC3", FLOAT);
        self.accessors[position]["min"] = json!(positions.iter().copied().fold(Vec3::MAX, Vec3::min).to_array());
        self.accessors[position]["max"] = json!(positions.iter().copied().fold(Vec3::MIN, Vec3::max).to_array());
        let uv = |texel: &u32| {
            [((texel % width) as f32 + 0.5) / width as f32, ((texel / width) as f32 + 0.5) / height as f32]
        };
        let mut attributes = json!({
            "POSITION": position,
            "NORMAL": self.accessor(&normals, "VEC3", FLOAT),
            "TEXCOORD_0": self.accessor(&texels.iter().map(uv).collect::<Vec<_>>(), "VEC2", FLOAT),
        });
        if !tiles.is_empty() {
            attributes["_TILE"] = self.accessor(&tiles, "SCALAR", FLOAT).into();
        }
        // 65,535 is no index: it restarts a strip.
        let indices = if positions.len() <= 65_535 {
            self.accessor(&indices.iter().map(|&index| index as u16).collect::<Vec<_>>(), "SCALAR", UNSIGNED_SHORT)
        } else {
            self.accessor(&indices, "SCALAR", UNSIGNED_INT)
        };
        self.meshes.push(json!({ "name": name, "primitives": [{ "attributes": attributes, "indices": indices, "material": material }] }));
        self.meshes.len() - 1
    }

    /// `document` holds all but the buffers, accessors and meshes.
    pub fn finish(mut self, mut document: Value) -> Vec<u8> {
        document["buffers"] = json!([{ "byteLength": self.binary.len() }]);
        (document["bufferViews"], document["accessors"], document["meshes"]) =
            (self.views.into(), self.accessors.into(), self.meshes.into());
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let (total, binary) = (word(28 + text.len() + self.binary.len()), word(self.binary.len()));
        let head = [b"glTF", &word(2)[..], &total, &word(text.len()), b"JSON", &text, &binary, b"BIN\0"].concat();
        self.binary.splice(..0, head);
        self.binary
    }
}
