//! A flat sheet of regular hexagons in upright columns. Like a patch, it lies on the sphere as a small cap.
//!
//! Centres and corners all lie on one lattice of whole numbers: a third of a column's pitch across, and half a cell down.

use glam::{Vec2, Vec3};

use super::{Grid, HEXAGON_AREA, PATCH_RADIUS};

/// The lattice's steps across and up, for centres that are 1 apart.
const STEP: Vec2 = Vec2::new(0.288_675_13, -0.5);
/// Clockwise from the north-west one. The side from the first to the second faces north.
const CORNERS: [(i32, i32); 6] = [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)];
/// Half its longer side, against a patch's radius. Its corners then lie about where a patch's do.
const HALF_SIDE: f32 = 0.8;

impl Grid {
    /// Takes at least two columns and two rows. Tiles are numbered row by row from the north-west, and odd columns stand lower.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_sheet"))]
    pub(crate) fn sheet(columns: u32, rows: u32) -> Self {
        let (columns, rows) = (columns as i32, rows as i32);
        let far = Vec2::new(3.0 * (columns - 1) as f32, (2 * rows - 1) as f32);
        let size = (far + Vec2::new(4.0, 2.0)) * STEP.abs();
        let spacing = 2.0 * HALF_SIDE * PATCH_RADIUS / size.max_element();
        let place =
            |x: i32, y: i32| ((Vec2::new(x as f32, y as f32) - 0.5 * far) * STEP * spacing).extend(1.0).normalize();
        let id = |x: i32, y: i32| {
            let (column, row) = (x.div_euclid(3), y.div_euclid(2));
            ((0..columns).contains(&column) && (0..rows).contains(&row)).then_some((row * columns + column) as u32)
        };

        let mut grid = Self { first_edge: vec![0], spacing, ..Self::default() };
        for tile in 0..columns * rows {
            let (x, y) = (3 * (tile % columns), 2 * (tile / columns) + tile % columns % 2);
            let across = |side: usize| {
                let (from, to) = (CORNERS[side % 6], CORNERS[(side + 1) % 6]);
                id(x + from.0 + to.0, y + from.1 + to.1)
            };
            // Open sides come last.
            let first = (0..6).find(|&side| across(side).is_some() && across(side + 5).is_none()).unwrap_or(0);
            for side in first..first + 6 {
                grid.neighbors.extend(across(side));
                grid.vertices.push(place(x + CORNERS[side % 6].0, y + CORNERS[side % 6].1));
            }
            grid.centers.push(place(x, y));
            grid.first_edge.push(grid.neighbors.len() as u32);
        }
        grid.areas = vec![HEXAGON_AREA * spacing * spacing; grid.tile_count()];
        grid.build_lookup();
        grid
    }

    /// Tiles that have only centres and neighbours: enough to be given country and colours, but not to be drawn.
    pub(crate) fn of_points(points: impl Iterator<Item = (Vec3, impl Iterator<Item = usize>)>, spacing: f32) -> Self {
        let mut grid = Self { first_edge: vec![0], spacing, ..Self::default() };
        for (center, ring) in points {
            grid.centers.push(center);
            grid.neighbors.extend(ring.map(|next| next as u32));
            grid.first_edge.push(grid.neighbors.len() as u32);
        }
        grid
    }

    /// Gives a grid of points the areas of the one that they have strayed from, so that it can be searched.
    pub(crate) fn take_areas(&mut self, from: &Self) {
        self.areas.clone_from(&from.areas);
    }

    /// Whether this is a sheet of hexagons, which keeps six corners for each.
    #[inline(always)]
    pub(crate) fn is_sheet(&self) -> bool {
        self.quads.is_empty() && !self.vertices.is_empty()
    }

    /// Spreads a sheet over a whole face of the cube, so that cube maps can tell its tiles apart. Other grids stay as they are.
    #[inline(always)]
    pub(crate) fn spread(&self, point: Vec3) -> Vec3 {
        if self.is_sheet() { point.with_z(point.z * HALF_SIDE * PATCH_RADIUS) } else { point }
    }

    /// The inverse of [`Self::spread`].
    pub(crate) fn gathered(&self, point: Vec3) -> Vec3 {
        if self.is_sheet() {
            point.with_z(point.z.abs().max(0.5) / (HALF_SIDE * PATCH_RADIUS)).normalize()
        } else {
            point
        }
    }
}
