use hexplanet::Grid;
use hexplanet::math::direction;
use proptest::prelude::*;

use crate::support::{seeded, validate_grid};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_hex_grid_is_sound_with_twelve_pentagons(frequency in 1u32..60) {
        let grid = Grid::hex(frequency);
        validate_grid(&grid);
        prop_assert_eq!(grid.tile_count() as u32, 10 * frequency * frequency + 2);
        let with = |sides: usize| grid.tiles().filter(|&tile| grid.neighbors(tile).len() == sides).count();
        prop_assert_eq!((with(5), with(6)), (12, grid.tile_count() - 12));
    }

    #[test]
    fn hexagons_are_nearly_equal(frequency in 2u32..130) {
        let grid = Grid::hex(frequency);
        let areas = || grid.tiles().filter(|&tile| grid.neighbors(tile).len() == 6).map(|tile| grid.areas()[tile]);
        prop_assert!(areas().fold(0.0, f32::max) / areas().fold(f32::MAX, f32::min) < 1.25);
    }

    #[test]
    fn a_point_lies_inside_its_tile(
        frequency in 1u32..100,
        places in prop::collection::vec((-90.0..=90.0, -180.0..=180.0), 200),
    ) {
        let grid = Grid::hex(frequency);
        for (lat, lon) in places.into_iter().chain([(90.0, 0.0), (-90.0, 0.0), (0.0, 180.0)]) {
            let point = direction(lat, lon);
            for (from, to, _) in grid.sides(grid.tile_at(point)) {
                prop_assert!(from.cross(to - from).normalize().dot(point) < 1e-5);
            }
        }
    }
}
