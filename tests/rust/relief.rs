use hexplanet::Heightmap;

use crate::support::{is_land, made_up, mass_shares, mean, planet, share};

#[test]
fn heights_have_two_humps() {
    let planet = planet("detail=64");
    let between = |low: f32, high: f32| share(&planet, |tile| (low..high).contains(&planet.elevation[tile]));
    let slopes = between(-2000.0, -1000.0);
    assert!(between(0.0, 1000.0) > 2.0 * slopes && between(-5000.0, -4000.0) > 2.0 * slopes);
    assert!(between(4000.0, 10_000.0) > 0.0 && between(-12_000.0, -7000.0) > 0.0);
}

#[test]
fn a_seed_keeps_its_continents_at_every_detail() {
    let (coarse, fine) = (planet("detail=24"), planet("detail=96"));
    let agrees = |tile: usize| is_land(&coarse, tile) == is_land(&fine, fine.grid.tile_at(coarse.grid.center(tile)));
    assert!(share(&coarse, agrees) > 0.95);
}

#[test]
fn continents_run_from_a_pangaea_to_an_archipelago() {
    let largest = |continents: u32| {
        mean((0..4).map(|seed| mass_shares(&planet(&format!("seed={seed}&continents={continents}&detail=32")))[0]))
    };
    assert!(largest(1) > 0.8 && largest(30) < 0.45);
}

#[test]
fn mountains_and_erosion_change_the_heights() {
    let highest = |link: &str| planet(link).elevation.into_iter().fold(0.0, f32::max);
    assert!(highest("mountains=2") > 1.5 * highest("") && highest("mountains=0") < 1500.0);
    let (whole, worn) = (planet("erosion=0"), planet("erosion=1"));
    let upland = || whole.grid.tiles().filter(|&tile| whole.elevation[tile] > 800.0);
    let cut = |river: bool| {
        mean(
            upland().filter(|&tile| worn.river[tile] == river).map(|tile| whole.elevation[tile] - worn.elevation[tile]),
        )
    };
    assert!(cut(true) > 1.5 * cut(false) && cut(false) > 0.0);
}

#[test]
fn radius_scales_areas_and_flows_only() {
    let (large, small) = (planet("detail=24"), planet("detail=24&radius=637.1"));
    assert_eq!((&large.elevation, &large.biome, &large.river), (&small.elevation, &small.biome, &small.river));
    assert!((large.area_km2(9) / small.area_km2(9) - 100.0).abs() < 1e-6);
    assert!((mean(large.discharge) / mean(small.discharge) - 100.0).abs() < 0.01);
}

#[test]
fn a_heightmap_is_taken_as_it_is() {
    let metres = |lat: f64, lon: f64| 20.0 * lat + 5.0 * lon;
    let planet = made_up("", metres);
    for (lat, lon) in [(50.0, 100.0), (-30.0, -120.0), (10.0, 20.0)] {
        let tile = planet.tile(planet.tile_at(lat, lon));
        assert!((tile.elevation - metres(tile.lat, tile.lon)).abs() < 0.5);
        assert_eq!((tile.plate, tile.crust, tile.boundary), (None, None, None));
    }
}

#[test]
fn a_bad_heightmap_is_refused_with_its_fault() {
    let refusal = |width, height, metres| Heightmap::new(width, height, metres).unwrap_err().to_string();
    assert!(refusal(2, 2, vec![0.0; 3]).contains("holds 3"));
    assert!(refusal(0, 0, vec![]).contains("whole numbers"));
    assert!(refusal(2, 1, vec![0.0, f32::NAN]).contains("row 0, column 1"));
}
