//! The coarse grid that the atmosphere is solved on.

use glam::{Vec2, Vec4};

use crate::base::math::{EARTH_RADIUS_KM, east_north, lat_lon};
use crate::grid::Grid;

/// Cells about 480 km wide. The tuned constants belong to this grid.
const FREQUENCY: u32 = 16;

pub struct Cell {
    /// Degrees.
    pub lat: f32,
    /// A pentagon's sixth neighbour is itself.
    pub neighbors: [u16; 6],
    /// Toward each neighbour, scaled so that summing differences along them gives a gradient per 1,000 km.
    pub toward: [Vec2; 6],
}

/// In these cells "east" is the way the planet turns, so a planet that spins west is the mirror of one that spins east.
pub struct Cells {
    pub grid: Grid,
    pub cells: Vec<Cell>,
    /// 1 where the planet turns east, -1 where it turns west.
    pub spin: f32,
}

impl Cells {
    pub fn new(spin: f32) -> Self {
        let grid = Grid::hex(FREQUENCY);
        let cell = |index: usize| {
            let at = grid.center(index);
            let (east, north) = east_north(at);
            let mut cell = Cell { lat: lat_lon(at).0 as f32, neighbors: [index as u16; 6], toward: [Vec2::ZERO; 6] };
            let sides = grid.neighbors(index).len() as f32;
            for (side, neighbor) in grid.neighbors(index).enumerate() {
                let offset = (grid.center(neighbor) - at) * (EARTH_RADIUS_KM / 1000.0);
                cell.neighbors[side] = neighbor as u16;
                cell.toward[side] =
                    Vec2::new(offset.dot(east) * spin, offset.dot(north)) * (2.0 / sides / offset.length_squared());
            }
            cell
        };
        Self { cells: grid.tiles().map(cell).collect(), grid, spin }
    }

    /// A value for each cell.
    pub fn map<T>(&self, mut value: impl FnMut(usize, &Cell) -> T) -> Vec<T> {
        self.cells.iter().enumerate().map(|(index, cell)| value(index, cell)).collect()
    }

    /// How fast a field rises toward the east and north.
    #[inline]
    pub fn gradient(&self, index: usize, field: impl Fn(usize) -> Vec4) -> Flow {
        let cell = &self.cells[index];
        let mut gradient = Flow::default();
        for (&neighbor, toward) in cell.neighbors.iter().zip(cell.toward) {
            let rise = field(neighbor as usize) - field(index);
            gradient.east += rise * toward.x;
            gradient.north += rise * toward.y;
        }
        gradient
    }
}

/// A horizontal vector in each season.
#[derive(Clone, Copy, Default)]
pub struct Flow {
    pub east: Vec4,
    pub north: Vec4,
}
