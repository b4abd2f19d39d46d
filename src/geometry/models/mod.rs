//! Low-poly models, built in code. A model stands on y = 0, faces +z, and is measured in tile widths.

mod animals;
mod buildings;
mod cacti;
mod markers;
mod plants;
mod rocks;
mod shapes;

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use glam::Vec3;

pub use cacti::Fineness;
use shapes::Shape;
pub use shapes::{GLOW_ROLE, Role, Vertex};

use crate::life::props::Species;
use crate::life::turtle::Piece;
use crate::life::{Ecosystem, Grammar};

const CACTUS_VARIANTS: usize = 12;

/// Every model's triangles, one after another.
#[derive(Default)]
pub struct Models {
    pub vertices: Vec<Vertex>,
    /// For each species, finely and coarsely.
    species: Vec<[Range<u32>; 2]>,
    pub cow: [Range<u32>; 2],
    pub tortoise: [Range<u32>; 2],
    pub cacti: Vec<CactusModel>,
    pub arrow: Range<u32>,
    pub ring: Range<u32>,
    pub wall: Range<u32>,
    pub ribbon: Range<u32>,
    pub pawn: Range<u32>,
    pub start: Range<u32>,
    pub flag: Range<u32>,
    pub buildings: buildings::Buildings,
    /// The text of the grammar that grew the cacti.
    grammar: String,
}

/// A model made of pieces, of which the first so many can be drawn.
pub struct Pieces {
    first: u32,
    ends: Vec<u32>,
}

impl Pieces {
    pub fn count(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn take(&self, count: usize) -> Range<u32> {
        self.first..self.first + self.ends[count]
    }
}

/// One variant, at each [`Fineness`].
pub struct CactusModel {
    pub crowns: [Pieces; 3],
    pub trunks: [Pieces; 3],
    /// Where the crown sits, for each number of bark pieces.
    pub tops: Vec<Vec3>,
}

struct Maker {
    species: Species,
    /// Takes whether to build finely.
    build: fn(bool) -> Shape,
}

/// In the order of [`Species`].
const MAKERS: [Maker; 13] = [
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
    // No tile has these two, whose place crests take. Released programs may still ask for their models.
    Maker { species: Species::Peak, build: rocks::boulder },
    Maker { species: Species::Ridge, build: rocks::boulder },
];

/// How a species looks, whatever the shape of its model.
pub struct Appearance {
    /// About how tall it is, in tile widths.
    pub height: f32,
    /// The dark and the light colour that its tint lies between.
    pub tints: [u32; 2],
}

pub fn appearance(species: Species) -> Appearance {
    let (height, dark, light) = match species {
        Species::Fir | Species::SnowyFir => (0.3, 0x27543f, 0x467549),
        Species::Broadleaf => (0.26, 0x3f7a38, 0x86a842),
        Species::JungleTree => (0.3, 0x1f6436, 0x559a3a),
        Species::Palm => (0.28, 0x3f8a3a, 0x78ad42),
        Species::Acacia => (0.24, 0x5f7f35, 0x8a9a3e),
        Species::Cactus => (0.13, 0x4f8552, 0x73995a),
        Species::Shrub => (0.07, 0x4a7539, 0x7d9246),
        Species::Grass => (0.028, 0x6f9440, 0xb4b860),
        Species::Boulder => (0.06, 0x7f7872, 0xa39a8e),
        Species::Dune => (0.13, 0xe8c58c, 0xf0d29c),
        Species::Peak | Species::Ridge => (0.6, 0x827468, 0x978676),
    };
    Appearance { height, tints: [dark, light] }
}

/// Returns where the shape's vertices now lie.
fn append(vertices: &mut Vec<Vertex>, shape: Shape) -> Range<u32> {
    let first = vertices.len() as u32;
    vertices.extend(shape.vertices);
    first..vertices.len() as u32
}

impl Models {
    /// The models for an ecosystem. Views with the same grammar share them.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_models"))]
    pub fn shared(life: Option<&Ecosystem>) -> Rc<Self> {
        thread_local!(static LATEST: RefCell<Option<Rc<Models>>> = const { RefCell::new(None) });
        let text = life.map_or("", |life| &life.options.grammar);
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|models| models.grammar != text);
            latest.get_or_insert_with(|| Rc::new(Self::new(life.map(|life| &life.grammar), text))).clone()
        })
    }

    /// Only those of the props, which are all that a planet shows from afar.
    pub fn props() -> Rc<Self> {
        thread_local!(static PROPS: Rc<Models> = Rc::new(Models::of_props()));
        PROPS.with(Rc::clone)
    }

    fn of_props() -> Self {
        debug_assert!(MAKERS.iter().enumerate().all(|(index, maker)| maker.species as usize == index));
        let mut vertices = Vec::new();
        let species =
            MAKERS.iter().map(|maker| [true, false].map(|fine| append(&mut vertices, (maker.build)(fine)))).collect();
        Self { vertices, species, ..Self::default() }
    }

    fn new(grammar: Option<&Grammar>, text: &str) -> Self {
        let Self { mut vertices, species, .. } = Self::of_props();
        let mut add = |shape: Shape| append(&mut vertices, shape);
        let cow = [add(animals::cow(true)), add(animals::cow(false))];
        let tortoise = [add(animals::tortoise(true)), add(animals::tortoise(false))];
        let (arrow, ring, wall) = (add(markers::arrow()), add(markers::ring()), add(markers::wall()));
        let (ribbon, pawn) = (add(markers::ribbon()), add(markers::pawn()));
        let (start, flag) = (add(markers::start()), add(markers::flag()));
        let buildings = buildings::Buildings::new(&mut add);
        let mut levels = |pieces: &[Piece]| {
            [Fineness::Spiny, Fineness::Plain, Fineness::Far].map(|fineness| {
                let (shape, ends) = cacti::build(pieces, fineness);
                Pieces { first: add(shape).start, ends }
            })
        };
        let variant = |variant: usize| {
            let (crown, trunk) = (cacti::crown(grammar?, variant), cacti::trunk(variant));
            let tops = std::iter::once(Vec3::ZERO).chain(trunk.iter().map(Piece::tip)).collect();
            Some(CactusModel { crowns: levels(&crown), trunks: levels(&trunk), tops })
        };
        let cacti = (0..CACTUS_VARIANTS).filter_map(variant).collect();
        Self {
            vertices,
            species,
            cow,
            tortoise,
            cacti,
            arrow,
            ring,
            wall,
            ribbon,
            pawn,
            start,
            flag,
            buildings,
            grammar: text.into(),
        }
    }

    #[inline]
    pub fn of(&self, species: Species, fine: bool) -> &Range<u32> {
        &self.species[species as usize][usize::from(!fine)]
    }
}
