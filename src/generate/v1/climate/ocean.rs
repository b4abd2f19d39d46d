//! Wind-driven gyres (Stommel 1948), and the heat that they move.
//!
//! Where the eastward wind changes with latitude, it spins the water. The gyres are described by a stream function: a
//! field whose contours are the paths of the water, so that the current is its gradient turned by a right angle. That
//! field is carried westward, and stopped by land, which crowds its contours into a fast current on each ocean's west
//! side. The currents then carry the sea's temperature along.

use glam::{Vec2, Vec4};

use super::Constants;
use super::cells::Flow;
use super::geography::Geography;
use super::transport::Transport;
use super::wind::belts;
use crate::base::math::bell;
use crate::planet::climate::annual;

/// Friction, which sets how wide the fast current on an ocean's west side is.
const FRICTION: f32 = 0.12;
/// Ends the build-up of a gyre in an ocean that circles the planet.
const LEAK: f32 = 0.08;
/// Units of current for each m/s of wind that drags the surface along.
const WIND_DRIFT: f32 = 0.8;
/// How far gyres carry heat, in 1,000 km for each unit of current.
const GYRE_REACH: f32 = 0.025;
/// °C of cooling off a subtropical west coast.
const UPWELLING: f32 = 2.5;
const METRES_A_SECOND: f32 = 0.02;
/// A latitude, and a degree to each side of it.
pub const NEARBY: Vec4 = Vec4::new(0.0, -1.0, 1.0, 0.0);

pub struct Ocean {
    /// m/s.
    pub current: Vec<Vec2>,
    /// °C that currents add to the sea.
    pub warming: Vec<f32>,
}

impl Ocean {
    /// `still` is the temperature that the sea would have without currents.
    pub fn new(geography: &Geography, still: &[f32], c: &Constants) -> Self {
        let Geography { cells, basin_west_side, .. } = geography;
        let mut ocean = Self::of_gyres(geography, still, &cells.map(|_, cell| belts(NEARBY + cell.lat, c).east));
        for ((warming, cell), side) in ocean.warming.iter_mut().zip(&cells.cells).zip(basin_west_side) {
            *warming += -c.subpolar_drift * side * bell(cell.lat.abs() - 62.0, 14.0);
        }
        ocean
    }

    /// The gyres and upwelling alone. The lanes of `wind` hold the eastward wind at latitudes [`NEARBY`].
    pub fn of_gyres(geography: &Geography, still: &[f32], wind: &[Vec4]) -> Self {
        let Geography { cells, land, .. } = geography;
        let drag = cells.map(|i, _| Vec4::splat(LEAK + 12.0 * land[i] * land[i]));
        let spin_up = cells.map(|i, _| (wind[i].z - wind[i].y) / 0.222 / drag[i]);
        // The planet's turning carries the gyre's swell westward, where it piles against the shore.
        let westward = |i: usize| {
            let up = cells.grid.center(i).y;
            Flow { east: Vec4::splat(-(1.0 - up * up).max(0.0).sqrt()), north: Vec4::ZERO }
        };
        let stream = Transport::new(cells, FRICTION, westward).relax(&spin_up, 14, |i| drag[i]);

        let current = cells.map(|i, _| {
            let slope = cells.gradient(i, |cell| stream[cell]);
            Vec2::new(wind[i].x * WIND_DRIFT - annual(slope.north), annual(slope.east)) * (1.0 - land[i])
        });
        let reach = |i: usize| Flow {
            east: Vec4::splat(current[i].x * GYRE_REACH),
            north: Vec4::splat(current[i].y * GYRE_REACH),
        };
        let carried =
            Transport::new(cells, 0.0, reach).relax(&cells.map(|i, _| Vec4::splat(still[i])), 6, |_| Vec4::ONE);
        let warming = cells.map(|i, cell| {
            let upwelling = UPWELLING * (-2.0 * geography.east_coast[i]).max(0.0) * bell(cell.lat.abs() - 22.0, 15.0);
            carried[i].x - still[i] - upwelling
        });
        Self { current: current.iter().map(|&current| current * METRES_A_SECOND).collect(), warming }
    }
}
