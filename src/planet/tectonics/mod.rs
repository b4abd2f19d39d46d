//! Plates, and what happens where they meet.
//!
//! They are solved on a fixed coarse grid, so a seed keeps its continents at every detail.

mod crust;
mod fill;
mod margins;
mod refine;

use glam::Vec3;

use crate::Settings;
use crate::grid::Grid;
use crate::math::random::Stream;
use crate::named::named_enum;

pub(crate) use margins::Margin;

/// Cells about 240 km wide.
const FREQUENCY: u32 = 32;

named_enum! {
    /// What a plate is made of.
    pub enum Crust {
        Continental = "continental",
        Oceanic = "oceanic",
    }
}

named_enum! {
    /// How two plates move where they meet.
    pub enum Boundary {
        /// Not at a plate's edge.
        None = "none",
        Convergent = "convergent",
        Divergent = "divergent",
        Transform = "transform",
    }
}

/// A rigid piece of the planet's shell.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Plate {
    /// A point deep inside the plate.
    pub heart: Vec3,
    /// The axis that it turns about; the length is its speed.
    pub rotation: Vec3,
    /// How high its crust floats, in metres. Above zero it is continental.
    pub base_elevation: f32,
}

impl Plate {
    /// Whether it is continental or oceanic.
    pub fn crust(&self) -> Crust {
        if self.base_elevation > 0.0 { Crust::Continental } else { Crust::Oceanic }
    }

    /// Its motion at a point.
    pub fn velocity(&self, point: Vec3) -> Vec3 {
        self.rotation.cross(point)
    }
}

/// The plates on their coarse grid.
#[derive(Default)]
pub(crate) struct Tectonics {
    pub grid: Grid,
    pub plates: Vec<Plate>,
    /// Each cell's plate.
    pub plate: Vec<u8>,
    /// The cells at a plate's edge.
    pub margins: Vec<Margin>,
}

impl Tectonics {
    pub fn solve(settings: &Settings) -> Self {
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
