//! Cuts a grid into compact pieces with equally many tiles, by halving it across its longest side again and again.

use glam::Vec3;

use crate::grid::Grid;

/// The tiles of each piece, in the order of their ids. There are no more pieces than tiles.
pub fn cut(grid: &Grid, count: usize) -> Vec<Vec<u32>> {
    pieces(grid, (0..grid.tile_count() as u32).collect(), count.min(grid.tile_count()))
}

fn pieces(grid: &Grid, mut tiles: Vec<u32>, count: usize) -> Vec<Vec<u32>> {
    if count == 1 {
        tiles.sort_unstable();
        return vec![tiles];
    }
    let centers = || tiles.iter().map(|&tile| grid.center(tile as usize));
    let axis = (centers().fold(Vec3::MIN, Vec3::max) - centers().fold(Vec3::MAX, Vec3::min)).max_position();
    tiles.sort_by(|&one, &other| grid.center(one as usize)[axis].total_cmp(&grid.center(other as usize)[axis]));
    let rest = tiles.split_off(tiles.len() * (count / 2) / count);
    [pieces(grid, tiles, count / 2), pieces(grid, rest, count - count / 2)].concat()
}
