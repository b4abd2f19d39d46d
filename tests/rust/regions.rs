//! Regions: flat sheets of hexagons, cut from version 2's ground.

use hexplanet::life::{Ecosystem, LifeOptions};
use hexplanet::math::direction;
use hexplanet::{Biome, Landform, Planet, Recipe, Region, Settings, Vegetation, Water};
use proptest::prelude::*;

use crate::support::{mean, planet, seeded, validate_grid, validate_water};

fn km_apart(planet: &Planet, one: usize, other: usize) -> f64 {
    let [one, other] = [one, other].map(|tile| planet.lat_lon(tile)).map(|(lat, lon)| direction(lat, lon));
    f64::from(one.distance(other)) * planet.settings.radius
}

fn around(planet: &Planet, tile: usize, cell: f64, side: u32) -> Planet {
    let (lat, lon) = planet.lat_lon(tile);
    planet.region(Region::new(lat, lon, cell, side, side)).unwrap()
}

/// The tile of `other` that lies under a tile of `planet`.
fn under(planet: &Planet, tile: usize, other: &Planet) -> usize {
    let (lat, lon) = planet.lat_lon(tile);
    other.tile_at(lat, lon)
}

/// The metres between neighbours. The cells of two maps lie on other places, so they may differ by a part of that.
fn usual_step(planet: &Planet) -> f32 {
    let steps = planet.grid.tiles().flat_map(|cell| planet.grid.neighbors(cell).map(move |next| (cell, next)));
    mean(steps.map(|(cell, next)| (planet.surface(cell) - planet.surface(next)).abs()))
}

fn greatest_rivers(planet: &Planet) -> Vec<usize> {
    let mut rivers: Vec<usize> = planet.grid.tiles().filter(|&tile| planet.river[tile]).collect();
    rivers.sort_by(|&a, &b| planet.discharge[b].total_cmp(&planet.discharge[a]));
    rivers
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn any_sheet_anywhere_is_a_sound_planet(
        seed: u32,
        terrain in "plates|plates|noise|plasma",
        sheets in prop::collection::vec((prop_oneof![Just(90.0), Just(-90.0), -90.0..90.0], prop_oneof![Just(180.0), -180.0..180.0], 0.0..8.0, 2u32..40, 2u32..40), 12),
    ) {
        let whole = planet(&format!("v=2&seed={seed}&terrain={terrain}&detail=4&land=0.6"));
        for (lat, lon, doublings, columns, rows) in sheets {
            let sheet = whole.region(Region::new(lat, lon, libm::exp2(doublings), columns, rows)).unwrap();
            prop_assert_eq!(sheet.tile_count(), (columns * rows) as usize);
            validate_grid(&sheet.grid);
            validate_water(&sheet);
            prop_assert!(sheet.grid.tiles().all(|tile| under(&sheet, tile, &sheet) == tile));
        }
    }
}

#[test]
fn hexagons_are_regular_and_north_is_up() {
    let whole = planet("v=2&detail=4");
    for (lat, lon) in [(0.0, 180.0), (62.0, -20.0), (-90.0, 0.0)] {
        let sheet = whole.region(Region::new(lat, lon, 9.656, 30, 20)).unwrap();
        for tile in sheet.grid.tiles() {
            assert!(sheet.grid.neighbors(tile).all(|next| (km_apart(&sheet, tile, next) - 9.656).abs() < 0.01));
            assert_eq!(sheet.column_and_row(tile), Some((tile % 30, tile / 30)));
        }
        let (top, below) = (sheet.lat_lon(15), sheet.lat_lon(45));
        assert!(top.0 > below.0, "at {lat}°, {top:?} is not north of {below:?}");
    }
}

#[test]
fn a_region_is_the_same_from_a_link_and_at_any_detail() {
    let sheet = planet("v=2&detail=4").region(Region::new(-17.5, -95.3, 5.0, 20, 20)).unwrap();
    assert_eq!(planet(&sheet.recipe().to_link()).fingerprint(), sheet.fingerprint());
    let finer = planet("v=2&detail=200&grid=quad&region=-17.5, -95.3, 5, 20, 20");
    assert_eq!((&finer.elevation, &finer.river, &finer.biome), (&sheet.elevation, &sheet.river, &sheet.biome));
}

#[test]
fn sheets_that_overlap_agree() {
    let whole = planet("v=2&seed=finch&detail=40");
    // Toward the poles two sheets turn against each other, and their cells no longer lie on the same places.
    for tile in
        greatest_rivers(&whole).into_iter().filter(|&tile| whole.lat_lon(tile).0.abs() < 25.0).step_by(15).take(4)
    {
        let one = around(&whole, tile, 4.0, 61);
        // Its hexagons lie on the first's. A sheet's middle is a quarter of a cell south of its middle cell's.
        let (lat, lon) = one.lat_lon(40 * 61 + 40);
        let other = whole.region(Region::new(lat - (1.0f64 / 6371.0).to_degrees(), lon, 4.0, 61, 61)).unwrap();
        let pairs = one.grid.tiles().filter(|&tile| tile % 61 > 14 && tile / 61 > 14);
        let pairs: Vec<_> = pairs.map(|tile| (tile, under(&one, tile, &other))).collect();
        let same = |test: &dyn Fn(usize, usize) -> bool| mean(pairs.iter().map(|&(a, b)| f32::from(test(a, b))));
        assert!(same(&|a, b| one.water[a] == other.water[b]) > 0.97);
        assert!(same(&|a, b| one.river[a] == other.river[b]) > 0.85);
        let gap = mean(pairs.iter().map(|&(a, b)| (one.surface(a) - other.surface(b)).abs()));
        assert!(gap < 0.3 * usual_step(&one), "{gap} m");
    }
}

#[test]
fn its_coasts_heights_and_great_rivers_are_the_planets() {
    let whole = planet("v=2&seed=wallace&detail=128");
    for &tile in greatest_rivers(&whole).iter().step_by(40).take(5) {
        let sheet = around(&whole, tile, 10.0, 80);
        let pairs: Vec<_> = sheet.grid.tiles().map(|cell| (cell, under(&sheet, cell, &whole))).collect();
        let is_sea = |planet: &Planet, tile: usize| planet.water[tile] == Water::Ocean;
        assert!(mean(pairs.iter().map(|&(a, b)| f32::from(is_sea(&sheet, a) == is_sea(&whole, b)))) > 0.9);
        assert!(mean(pairs.iter().map(|&(a, b)| sheet.surface(a) - whole.surface(b))).abs() < 150.0);
        // A meander can take it a tile or two away.
        let near = pairs.iter().filter(|&&(_, b)| km_apart(&whole, b, tile) < 150.0);
        assert!(near.map(|&(cell, _)| sheet.discharge[cell]).fold(0.0, f32::max) > 0.8 * whole.discharge[tile]);
    }
}

#[test]
fn it_has_country_that_the_planet_is_too_coarse_for() {
    let whole = planet("v=2&detail=24");
    let is_wooded = |&tile: &usize| whole.tile(tile).vegetation == Some(Vegetation::Forest);
    let sheets: Vec<_> =
        whole.grid.tiles().filter(is_wooded).step_by(9).take(10).map(|tile| around(&whole, tile, 4.828, 40)).collect();
    let tiles = || sheets.iter().flat_map(|sheet| sheet.grid.tiles().map(|tile| sheet.tile(tile)));
    for landform in [Landform::Plain, Landform::Hills, Landform::Marsh] {
        assert!(tiles().any(|tile| tile.landform == Some(landform)), "no {}", landform.name());
    }
    assert!(tiles().any(|tile| tile.water == Some(Water::Lake)));
    assert!(tiles().any(|tile| tile.river && tile.discharge < 30.0));
    let woods = mean(tiles().filter_map(|tile| Some(f32::from(tile.vegetation? == Vegetation::Forest))));
    assert!((0.3..0.9).contains(&woods), "{woods} is wooded");
}

#[test]
fn paths_mazes_and_life_take_a_region() {
    let sheet = planet("v=2&region=-17.5,-95.3,9.656,32,18");
    let maze = sheet.maze(None, 100, 1).unwrap();
    let (from, to) = (maze.solution[0], maze.solution[maze.solution.len() - 1]);
    let route = sheet.route(from, to).unwrap();
    assert!((route.km / (route.tiles.len() - 1) as f64 - 9.656).abs() < 0.05, "{} km", route.km);

    let whole = planet("v=2&detail=16");
    let is_meadow = |&tile: &usize| whole.biome[tile] == Biome::Grassland && whole.landform[tile] == Landform::Plain;
    let (lat, lon) = whole.grid.tiles().find(is_meadow).map(|tile| whole.lat_lon(tile)).unwrap();
    let meadows = whole.region(Region::new(lat, lon, 9.656, 32, 18)).unwrap();
    let mut life = Ecosystem::new(&meadows, &LifeOptions::default()).unwrap();
    life.step(200);
    assert!(life.stats().cows > 0);
}

#[test]
fn a_bad_region_is_refused_with_its_cause() {
    for (link, cause) in [
        ("v=2&region=0,0,10,5", "lat,lon,cell,columns,rows"),
        ("v=2&region=91,0,10,5,5", "region's lat"),
        ("v=2&region=0,0,0.99,5,5", "region's cell"),
        ("v=2&region=0,0,1,2001,5", "region's columns"),
        ("v=2&region=0,0,1,5,1", "region's rows"),
        ("v=2&region=0,0,1,513,512", "at most 262144"),
        ("v=2&region=0,0,1000,40,40", "half of the planet"),
        ("v=2&region=0,0,10,5,5&local=3", "local"),
    ] {
        let error = Recipe::from_link(link).and_then(|recipe| recipe.generate()).err().expect(link).to_string();
        assert!(error.contains(cause), "{link}: {error}");
    }
    assert!(Settings::from_link("v=2&region=0,0,10,5,5").unwrap_err().to_string().contains("Recipe"));
    let refusal = planet("v=1&detail=1").region(Region::new(0.0, 0.0, 10.0, 5, 5)).err().unwrap();
    assert!(refusal.to_string().contains("version 2"), "{refusal}");
    assert!(planet("v=2&detail=1").region(Region::new(f64::NAN, 0.0, 10.0, 5, 5)).is_err());
}

#[test]
fn the_largest_sheets_are_made() {
    for size in ["1,512,512", "3,2000,131"] {
        let sheet = planet(&format!("v=2&region=-17.5,-95.3,{size}"));
        assert!(sheet.tile_count() >= 262_000);
        validate_water(&sheet);
    }
}

#[test]
fn local_maps_agree_where_they_meet_and_a_mountains_has_a_peak() {
    let whole = planet("v=2&detail=40");
    let map_of = |tile: usize| {
        whole.local_map(&Settings { local: Some(tile as u32), local_side: 16, ..Settings::default() }).unwrap()
    };
    let mountains = whole.grid.tiles().filter(|&tile| whole.tile(tile).landform == Some(Landform::Mountains));
    for tile in mountains.step_by(25).take(5) {
        let next = whole.grid.neighbors(tile).next().unwrap();
        let (one, other) = (map_of(tile), map_of(next));
        let (lowest, highest) = one.height_range();
        assert!(highest - lowest > 1000.0 && highest > whole.elevation[tile], "{lowest} to {highest} m");

        let shared = one.grid.tiles().map(|cell| (cell, under(&one, cell, &other)));
        let shared = shared.filter(|&(cell, twin)| !other.grid.is_rim(twin) && under(&other, twin, &one) == cell);
        let gaps: Vec<f32> = shared.map(|(cell, twin)| one.surface(cell) - other.surface(twin)).collect();
        assert!(gaps.len() > 50 && mean(gaps.iter().copied()).abs() < 40.0);
        assert!(mean(gaps.iter().map(|gap| gap.abs())) < usual_step(&one));
    }
}
