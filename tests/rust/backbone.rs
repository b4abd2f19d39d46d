//! The rivers, lakes and ice of version 2.

use hexplanet::{Koppen, Landform, NO_TILE, Planet, Water};
use proptest::prelude::*;

use crate::support::{is_land, made_up, mean, planet, regions, seeded, share, validate_water};

fn lakes(planet: &Planet) -> Vec<Vec<usize>> {
    regions(&planet.grid, |tile| (planet.water[tile] == Water::Lake).then_some(()))
}

fn share_of_land(planet: &Planet, test: impl Fn(usize) -> bool) -> f64 {
    share(planet, |tile| is_land(planet, tile) && test(tile)) / planet.land_share()
}

/// A continent that rises from its coasts, with a round hollow in it at some latitude.
fn with_hollow(link: &str, hollow_lat: f64, floor_m: f64, degrees: f64) -> Planet {
    made_up(&format!("v=2&{link}"), |lat, lon| {
        let inland = (40.0 - lon.abs()).min(65.0 - lat.abs());
        let from_hollow = ((lat - hollow_lat) * (lat - hollow_lat) + lon * lon).sqrt() / degrees;
        let ground = if inland > 0.0 { 30.0 * inland } else { -3000.0 };
        ground.min(if from_hollow < 1.0 { floor_m } else { floor_m + 1500.0 * (from_hollow - 1.0) })
    })
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn fine_tiles_drain_too(seed: u32, detail in 129u32..300, grid in "hex|quad", terrain in "plates|plates|noise|plasma") {
        validate_water(&planet(&format!("v=2&seed={seed}&detail={detail}&grid={grid}&terrain={terrain}")));
    }

    #[test]
    fn great_rivers_stay_put_on_any_grid(seed: u32, fine in "detail=100|detail=160|detail=280|detail=90&grid=quad") {
        let [coarse, fine] = ["detail=40", &fine].map(|link| planet(&format!("v=2&seed={seed}&{link}")));
        let large: Vec<usize> = fine.grid.tiles().filter(|&tile| fine.discharge[tile] > 5000.0).collect();
        let is_kept = |tile: usize| {
            let is_near = |other: usize| fine.grid.center(other).distance(coarse.grid.center(tile)) < 0.045;
            let is_alike = |other: usize| (0.5..2.0).contains(&(fine.discharge[other] / coarse.discharge[tile]));
            f32::from(large.iter().any(|&other| is_near(other) && is_alike(other)))
        };
        let great = coarse.grid.tiles().filter(|&tile| coarse.river[tile] && coarse.discharge[tile] > 10_000.0);
        prop_assert!(mean(great.map(is_kept)) > 0.95);
    }
}

#[test]
fn the_rivers_of_any_detail_bring_the_sea_the_same_water() {
    let outflow = |detail: u32| {
        let planet = planet(&format!("v=2&detail={detail}"));
        let is_mouth = |&tile: &usize| planet.water.get(planet.downstream[tile] as usize) == Some(&Water::Ocean);
        planet.grid.tiles().filter(is_mouth).map(|tile| planet.discharge[tile]).sum::<f32>()
    };
    for detail in [40, 200, 300] {
        assert!((outflow(detail) / outflow(128) - 1.0).abs() < 0.2, "{detail}");
    }
}

#[test]
fn no_great_river_dwindles_from_one_tile_to_the_next() {
    for link in ["seed=marram&detail=40", "seed=marram&detail=300", "seed=tarn&detail=110"] {
        let planet = planet(&format!("v=2&{link}"));
        for tile in planet.grid.tiles().filter(|&tile| planet.river[tile] && planet.discharge[tile] > 5000.0) {
            let next = planet.downstream[tile] as usize;
            let is_kept = planet.water[next] != Water::None || planet.discharge[next] > 0.7 * planet.discharge[tile];
            assert!(is_kept, "{link}: {tile}");
        }
    }
}

#[test]
fn no_delta_cuts_a_pocket_off_the_sea() {
    let planet = planet("v=2&seed=marram&detail=300");
    let seas = regions(&planet.grid, |tile| (!is_land(&planet, tile)).then_some(()));
    let pockets = seas.iter().filter(|sea| sea.len() < 20).flatten();
    let shores: Vec<usize> = pockets.flat_map(|&tile| planet.grid.neighbors(tile)).collect();
    let takes_river =
        |tile: usize| planet.discharge[tile] > 10_000.0 && !is_land(&planet, planet.downstream[tile] as usize);
    assert!(!shores.is_empty());
    assert!(!shores.iter().any(|&tile| planet.landform[tile] == Landform::Delta && takes_river(tile)));
}

#[test]
fn rivers_on_an_even_slope_do_not_comb() {
    let planet =
        made_up(
            "v=2&detail=128&wetness=2",
            |lat, lon| if lat.abs() < 30.0 { 40.0 * (40.0 - lon.abs()) } else { -3000.0 },
        );
    let step = |tile: usize| {
        let next = planet.downstream[tile] as usize;
        planet.river[tile].then(|| (next, (planet.grid.center(next) - planet.grid.center(tile)).normalize()))
    };
    let runs_straight = planet.grid.tiles().filter_map(|tile| {
        let way: Vec<_> = std::iter::successors(step(tile), |&(next, _)| step(next)).take(5).collect();
        (way.len() == 5).then(|| f32::from(way.iter().all(|(_, heading)| heading.distance(way[0].1) < 0.35)))
    });
    assert!(mean(runs_straight) < 0.12);
}

#[test]
fn an_imported_map_keeps_its_coasts_and_all_but_its_gorges() {
    let metres = |lat: f64, lon: f64| {
        900.0 * libm::sin(lon / 19.0) * libm::cos(lat / 13.0) + 120.0 * libm::sin(lat * lon / 40.0)
    };
    let planet = made_up("v=2&detail=80", metres);
    let rise = |tile: usize| {
        let (lat, lon) = planet.lat_lon(tile);
        f64::from(planet.elevation[tile]) - metres(lat, lon)
    };
    let drawn = made_up("v=1&detail=80", metres);
    assert!(share(&planet, |tile| is_land(&planet, tile) != is_land(&drawn, tile)) < 0.005);
    assert!(share_of_land(&planet, |tile| planet.elevation[tile] > drawn.elevation[tile] + 1.0) < 0.01);
    assert!(share_of_land(&planet, |tile| rise(tile) < -60.0) < 0.15);
    assert!(share_of_land(&planet, |tile| planet.elevation[tile] == drawn.elevation[tile]) > 0.65);
}

#[test]
fn a_river_cuts_a_gorge_through_a_low_sill_but_not_a_high_one() {
    // The ground around lies at about 1,000 m.
    let is_flooded = |floor_m: f64| {
        let planet = with_hollow("", 2.0, floor_m, 6.0);
        planet.water[planet.tile_at(2.0, 0.0)] == Water::Lake
    };
    assert!(!is_flooded(850.0) && is_flooded(50.0));
}

#[test]
fn a_dry_hollow_is_a_salt_pan_with_at_most_a_pool() {
    let planet = with_hollow("wetness=0.1", 25.0, 300.0, 4.0);
    let count = |test: &dyn Fn(usize) -> bool| planet.grid.tiles().filter(|&tile| test(tile)).count();
    assert!(count(&|tile| planet.landform[tile] == Landform::SaltPan) > 10);
    assert!((1..=3).contains(&count(&|tile| planet.water[tile] == Water::Lake)));
    let end = planet.basin(planet.tile_at(25.0, 2.0)).unwrap();
    assert_eq!((planet.water[end], planet.downstream[end]), (Water::Lake, NO_TILE));
}

#[test]
fn a_landlocked_sea_is_a_lake_that_spills_only_if_it_is_wet_enough() {
    let ends_in = |wetness: f64| {
        let planet = with_hollow(&format!("wetness={wetness}"), 25.0, -200.0, 3.0);
        let middle = planet.tile_at(25.0, 0.0);
        assert_eq!(planet.water[middle], Water::Lake);
        (planet.water[planet.basin(middle).unwrap()], planet.water_level[middle])
    };
    assert_eq!(ends_in(0.1), (Water::Lake, 0.0));
    let planet = with_hollow("wetness=3", 2.0, -200.0, 3.0);
    assert_eq!(planet.water[planet.basin(planet.tile_at(2.0, 0.0)).unwrap()], Water::None);
}

#[test]
fn there_are_a_few_great_lakes_and_a_scatter_where_ice_has_been() {
    let planet = planet("v=2&seed=lava&detail=200");
    let lakes = lakes(&planet);
    let km2 = |lake: &Vec<usize>| lake.iter().map(|&tile| planet.area_km2(tile)).sum::<f64>();
    assert!((1..12).contains(&lakes.iter().filter(|lake| km2(lake) > 100_000.0).count()));
    let density = |temperatures: std::ops::Range<f32>| {
        let is_there = |tile: usize| temperatures.contains(&planet.temperature[tile]);
        lakes.iter().filter(|lake| is_there(lake[0])).count() as f64 / share_of_land(&planet, is_there)
    };
    assert!(density(-10.0..3.0) > 4.0 * density(12.0..40.0));
}

#[test]
fn polar_land_grows_a_smooth_dome_of_ice_with_no_rivers() {
    let [icy, thawed] = [-6, 15].map(|warmth| planet(&format!("v=2&seed=wolf&detail=64&warmth={warmth}")));
    let sheet = regions(&icy.grid, |tile| (icy.landform[tile] == Landform::Glacier).then_some(())).remove(0);
    assert!(mean(sheet.iter().map(|&tile| icy.elevation[tile] - thawed.elevation[tile])) > 700.0);
    let bumpiness = |planet: &Planet| {
        let around = |tile: usize| mean(planet.grid.neighbors(tile).map(|next| planet.elevation[next]));
        let inner = sheet.iter().filter(|&&tile| icy.elevation[tile] > thawed.elevation[tile] + 1000.0);
        mean(inner.map(|&tile| (planet.elevation[tile] - around(tile)).abs()))
    };
    assert!(bumpiness(&icy) < 0.5 * bumpiness(&thawed));
    assert!(icy.grid.tiles().all(|tile| !(icy.river[tile] && icy.koppen[tile] == Koppen::EF)));
}

#[test]
fn cold_steep_coasts_have_fjords_and_great_rivers_deltas() {
    let [cold, warm] = [-4, 20].map(|warmth| planet(&format!("v=2&seed=lava&detail=260&warmth={warmth}")));
    // The bedrock is the same, so only an inlet can be sea on one where the other has high ground.
    let drowned = |sea: &Planet, land: &Planet| {
        share(sea, |tile| {
            !is_land(sea, tile) && land.landform[tile] != Landform::Glacier && land.elevation[tile] > 300.0
        })
    };
    assert!(drowned(&cold, &warm) > 3.0 * drowned(&warm, &cold));
    let deltas = regions(&warm.grid, |tile| (warm.landform[tile] == Landform::Delta).then_some(()));
    let has_river = |delta: &Vec<usize>| delta.iter().any(|&tile| warm.discharge[tile] > 1500.0);
    assert!(deltas[..10].iter().filter(|delta| has_river(delta)).count() >= 8);
}

#[test]
fn erosion_cuts_valleys() {
    let [whole, worn] = [0, 1].map(|erosion| planet(&format!("v=2&detail=64&erosion={erosion}")));
    let cut = |is_river: bool| {
        let upland = whole.grid.tiles().filter(|&tile| whole.elevation[tile] > 800.0 && worn.river[tile] == is_river);
        mean(upland.map(|tile| whole.elevation[tile] - worn.elevation[tile]))
    };
    assert!(cut(true) > 1.5 * cut(false) && cut(false) > 0.0);
}
