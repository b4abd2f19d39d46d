use hexplanet::{Grid, Outline, PATCH_RADIUS, Quads};
use proptest::prelude::*;

use crate::support::{mean, seeded, validate_grid};

/// The standard deviation of the edges' lengths, over their mean.
fn unevenness(grid: &Grid) -> f32 {
    let lengths = || grid.tiles().flat_map(|tile| grid.sides(tile)).map(|(from, to, _)| from.distance(to));
    let middle = mean(lengths());
    mean(lengths().map(|length| (length - middle) * (length - middle))).sqrt() / middle
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_quad_sphere_is_sound_and_about_as_fine_as_hexagons(seed: String, detail in 1u32..40, merge in 0.0..=1.0, relax in 0u32..=100) {
        let grid = Grid::quad(detail, Quads { seed: &seed, merge, relax });
        validate_grid(&grid);
        prop_assert!(grid.tiles().all(|tile| grid.neighbors(tile).len() == 4));
        prop_assert!(detail < 8 || (0.75..=1.25).contains(&(grid.tile_count() as f64 / f64::from(10 * detail * detail + 2))));
    }

    #[test]
    fn a_patch_is_sound_at_every_size_and_share(seed: String, side in 1u32..=48, merge in 0.0..=1.0, relax in 0u32..=100, round: bool) {
        let grid = Grid::patch(side, Outline::ALL[usize::from(round)], Quads { seed: &seed, merge, relax });
        validate_grid(&grid);
        let open_edges: usize = grid.tiles().map(|tile| 4 - grid.neighbors(tile).len()).sum();
        prop_assert!(grid.tiles().all(|tile| grid.corners(tile).len() == 4 && grid.neighbors(tile).len() >= 2));
        prop_assert_eq!(open_edges, 12 * side as usize);
    }

    // With no triangles merged, every vertex lies at the mean of its neighbours already.
    #[test]
    fn relaxing_evens_out_edge_lengths(seed: String, side in 4u32..16, merge in 0.2..=1.0) {
let most = 1.0 - 0.1 * merge as f32;
        let how = |relax| Quads { seed: &seed, merge, relax };
        prop_assert!(unevenness(&Grid::patch(side, Outline::Hexagon, how(24))) < most * unevenness(&Grid::patch(side, Outline::Hexagon, how(0))));
        prop_assert!(unevenness(&Grid::quad(side, how(16))) < most * unevenness(&Grid::quad(side, how(0))));
    }

    #[test]
    fn the_rounded_outline_is_a_circle(seed: String, side in 1u32..=48, merge in 0.0..=1.0) {
        let grid = Grid::patch(side, Outline::Circle, Quads { seed: &seed, merge, relax: 24 });
        for (corner, ..) in grid.tiles().flat_map(|tile| grid.sides(tile).filter(move |side| side.2 == tile)) {
            prop_assert!((corner.truncate().length() / corner.z / PATCH_RADIUS - 0.9094).abs() < 0.002);
        }
    }
}

#[test]
fn the_count_holds_where_it_is_hardest_to() {
    for (detail, merge) in (8..16).flat_map(|detail| (0..=20).map(move |step| (detail, f64::from(step) / 20.0))) {
        let count = Grid::quad(detail, Quads { seed: "count", merge, relax: 0 }).tile_count();
        assert!((0.75..=1.25).contains(&(count as f64 / f64::from(10 * detail * detail + 2))), "{detail}, {merge}");
    }
}

#[test]
fn the_share_that_merges_is_met() {
    // Of 600 triangles, each gives three quads, or two if it merges.
    let count = |merge| Grid::patch(10, Outline::Hexagon, Quads { seed: "", merge, relax: 0 }).tile_count();
    assert_eq!([count(0.0), count(0.5)], [1800, 1500]);
}
