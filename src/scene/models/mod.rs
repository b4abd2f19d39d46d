//! Low-poly models, built in code. A model stands on y = 0, faces +z, and is measured in tile widths.

mod animals;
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
pub use shapes::{Role, Vertex};

use crate::life::{Ecosystem, Grammar, Piece, Species};

const CACTUS_VARIANTS: usize = 12;

/// Every model's triangles, one after another.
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
    Maker { species: Species::Peak, build: rocks::peak },
    Maker { species: Species::Ridge, build: rocks::ridge },
];

impl Models {
    /// The models for an ecosystem. Views with the same grammar share them.
    pub fn shared(life: Option<&Ecosystem>) -> Rc<Self> {
        thread_local!(static LATEST: RefCell<Option<Rc<Models>>> = const { RefCell::new(None) });
        let text = life.map_or("", |life| &life.options.grammar);
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|models| models.grammar != text);
            latest.get_or_insert_with(|| Rc::new(Self::new(life.map(|life| &life.grammar), text))).clone()
        })
    }

    fn new(grammar: Option<&Grammar>, text: &str) -> Self {
        let mut vertices = Vec::new();
        let mut add = |shape: Shape| {
            let first = vertices.len() as u32;
            vertices.extend(shape.vertices);
            first..vertices.len() as u32
        };
        debug_assert!(MAKERS.iter().enumerate().all(|(index, maker)| maker.species as usize == index));
        let mut both = |build: fn(bool) -> Shape| [add(build(true)), add(build(false))];
        let species = MAKERS.iter().map(|maker| both(maker.build)).collect();
        let (cow, tortoise) = (both(animals::cow), both(animals::tortoise));
        let makers: [fn() -> Shape; 7] = [
            markers::arrow,
            markers::ring,
            markers::wall,
            markers::ribbon,
            markers::pawn,
            markers::start,
            markers::flag,
        ];
        let [arrow, ring, wall, ribbon, pawn, start, flag] = makers.map(|make| add(make()));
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
            grammar: text.into(),
        }
    }

    #[inline]
    pub fn of(&self, species: Species, fine: bool) -> &Range<u32> {
        &self.species[species as usize][usize::from(!fine)]
    }
}
