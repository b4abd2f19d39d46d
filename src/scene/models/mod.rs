//! Low-poly models, built in code. A model stands on y = 0, faces +z, and is measured in tile widths.

mod animals;
mod plants;
mod rocks;
mod shapes;

use std::ops::Range;

pub use shapes::Vertex;
use shapes::{Shape, Skin};

use crate::life::Species;

/// Every model's triangles, one after another.
pub struct Models {
    pub vertices: Vec<Vertex>,
    /// For each species, finely and coarsely.
    species: Vec<[Range<u32>; 2]>,
    pub arrow: Range<u32>,
}

struct Maker {
    species: Species,
    /// Takes whether to build finely.
    build: fn(bool) -> Shape,
}

/// In the order of [`Species`].
const MAKERS: [Maker; 14] = [
    Maker { species: Species::Fir, build: plants::fir },
    Maker { species: Species::SnowyFir, build: plants::fir },
    Maker { species: Species::Broadleaf, build: plants::broadleaf },
    Maker { species: Species::JungleTree, build: plants::jungle_tree },
    Maker { species: Species::Palm, build: plants::palm },
    Maker { species: Species::Acacia, build: plants::acacia },
    Maker { species: Species::Cactus, build: plants::cactus },
    Maker { species: Species::Shrub, build: plants::shrub },
    Maker { species: Species::Grass, build: plants::grass },
    Maker { species: Species::Boulder, build: rocks::boulder },
    Maker { species: Species::Dune, build: rocks::dune },
    Maker { species: Species::Peak, build: rocks::peak },
    Maker { species: Species::Ridge, build: rocks::ridge },
    Maker { species: Species::Cow, build: animals::cow },
];

impl Default for Models {
    fn default() -> Self {
        let mut vertices = Vec::new();
        let mut add = |shape: Shape| {
            let first = vertices.len() as u32;
            vertices.extend(shape.vertices);
            first..vertices.len() as u32
        };
        debug_assert!(MAKERS.iter().enumerate().all(|(index, maker)| maker.species as usize == index));
        let species = MAKERS.iter().map(|maker| [true, false].map(|fine| add((maker.build)(fine)))).collect();
        let arrow = add(arrow());
        Self { vertices, species, arrow }
    }
}

impl Models {
    #[inline]
    pub fn of(&self, species: Species, fine: bool) -> &Range<u32> {
        &self.species[species as usize][usize::from(!fine)]
    }
}

/// One unit long, flat, and white with a dark outline so that it shows on any colour.
fn arrow() -> Shape {
    let mut shape = Shape::default();
    for (color, grow) in [(0x10141f, 0.035), (0xffffff, 0.0)] {
        let (skin, at) = (Skin::plain(color), |x: f32, z: f32| [x, 0.0, z].into());
        let (shaft, tail, neck) = (0.04 + grow, -0.5 - grow, 0.14 - grow);
        shape.quad([at(-shaft, tail), at(-shaft, 0.15), at(shaft, 0.15), at(shaft, tail)], skin);
        shape.triangle([at(-0.17 - 1.6 * grow, neck), at(0.0, 0.5 + 2.2 * grow), at(0.17 + 1.6 * grow, neck)], skin);
    }
    shape
}
