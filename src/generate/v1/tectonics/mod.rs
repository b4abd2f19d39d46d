//! Plates, and what happens where they meet.
//!
//! They are solved on a fixed coarse grid, so a seed keeps its continents at every detail.

mod crust;
mod fill;
mod margins;
mod refine;

use glam::Vec3;

use crate::base::math::random::Stream;
use crate::grid::Grid;
use crate::planet::{Boundary, Plate};
use crate::recipe::Settings;

pub use margins::Margin;

/// Cells about 240 km wide.
const FREQUENCY: u32 = 32;

/// The plates on their coarse grid.
#[derive(Default)]
pub struct Tectonics {
    pub grid: Grid,
    pub plates: Vec<Plate>,
    /// Each cell's plate.
    pub plate: Vec<u8>,
    /// The cells at a plate's edge.
    pub margins: Vec<Margin>,
}

/// The plates, and how the tiles lie on them.
#[derive(Default)]
pub struct Plates {
    pub tectonics: Tectonics,
    /// Each tile's plate, and what kind of boundary it lies on.
    pub plate: Vec<u8>,
    pub boundary: Vec<Boundary>,
}

pub fn plates(settings: &Settings, tiles: &Grid) -> Plates {
    let tectonics = Tectonics::solve(settings);
    let (plate, boundary) = tectonics.refine(tiles, &settings.seed);
    Plates { tectonics, plate, boundary }
}

impl Tectonics {
    fn solve(settings: &Settings) -> Self {
        let stream = |purpose| Stream::new(&settings.seed, purpose);
        let grid = Grid::hex(FREQUENCY);
        let (plate, hearts) = fill::flood(&grid, settings.plates as usize, &mut stream("plates"));
        let plates = hearts.iter().map(|&heart| Plate { heart, rotation: Vec3::ZERO, base_elevation: 0.0 }).collect();
        let margins = margins::find(&grid, &plate);
        let mut tectonics = Self { grid, plates, plate, margins };
        tectonics.choose_crust(settings, &mut stream("crust"));
        tectonics.choose_motion(&mut stream("motion"));
        tectonics
    }
}
