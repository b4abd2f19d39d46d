//! Planets to test on, and the invariants that every one must keep.

use std::f64::consts::PI;

use hexplanet::life::LifeOptions;
use hexplanet::{Accepts, Edit, Edits, Grid, Heightmap, NO_TILE, Planet, Recipe, Setting, Settings, Tool, Water};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1859),
        failure_persistence: None,
        max_shrink_iters: 8,
        ..Config::default()
    }
}

/// As [`seeded`], unless `FUZZ_CASES` asks for so many fresh ones.
pub fn fuzzed(cases: u32) -> Config {
    let fresh = |cases| Config { cases, failure_persistence: None, max_shrink_iters: 60, ..Config::default() };
    std::env::var("FUZZ_CASES").map_or_else(|_| seeded(cases), |cases| fresh(cases.parse().unwrap()))
}

/// It is of version 1, the quicker to make, unless the link names another.
pub fn planet(link: &str) -> Planet {
    Recipe::from_link(&format!("v=1&{link}")).unwrap().generate().unwrap()
}

/// An uneroded planet whose height in metres is a function of latitude and longitude.
pub fn made_up(link: &str, metres: impl Fn(f64, f64) -> f64) -> Planet {
    let at = |cell: usize| metres(89.5 - (cell / 360) as f64, (cell % 360) as f64 - 179.5) as f32;
    let heightmap = Heightmap::new(360, 180, (0..360 * 180).map(at).collect()).unwrap();
    Planet::from_heightmap(&Settings::from_link(&format!("v=1&erosion=0&detail=48&{link}")).unwrap(), heightmap)
        .unwrap()
}

/// The share of the surface whose tiles pass a test.
pub fn share(planet: &Planet, test: impl Fn(usize) -> bool) -> f64 {
    let area: f64 =
        planet.grid.tiles().filter(|&tile| test(tile)).map(|tile| f64::from(planet.grid.areas()[tile])).sum();
    area / (4.0 * PI)
}

pub fn is_land(planet: &Planet, tile: usize) -> bool {
    planet.water[tile] != Water::Ocean
}

/// The share of the surface that is land on one of two planets with the same grid, and sea on the other.
pub fn changed_sides(one: &Planet, other: &Planet) -> f64 {
    share(one, |tile| is_land(one, tile) != is_land(other, tile))
}

/// Each land mass's share of the land, largest first.
pub fn mass_shares(planet: &Planet) -> Vec<f32> {
    let masses = regions(&planet.grid, |tile| is_land(planet, tile).then_some(()));
    let land: usize = masses.iter().map(Vec::len).sum();
    masses.iter().map(|mass| mass.len() as f32 / land as f32).collect()
}

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + f64::from(value), count + 1));
    assert!(count > 0, "there is nothing to take the mean of");
    (sum / f64::from(count)) as f32
}

/// The connected groups of tiles that have the same key, largest first. A tile with no key is in none.
pub fn regions<K: PartialEq>(grid: &Grid, key: impl Fn(usize) -> Option<K>) -> Vec<Vec<usize>> {
    let mut seen = vec![false; grid.tile_count()];
    let mut groups = Vec::new();
    for start in grid.tiles() {
        if key(start).is_none() || std::mem::replace(&mut seen[start], true) {
            continue;
        }
        let (mut group, mut done) = (vec![start], 0);
        while let Some(&tile) = group.get(done) {
            group.extend(
                grid.neighbors(tile)
                    .filter(|&next| key(next) == key(start) && !std::mem::replace(&mut seen[next], true)),
            );
            done += 1;
        }
        groups.push(group);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

pub fn validate_grid(grid: &Grid) {
    for tile in grid.tiles() {
        let center = grid.center(tile);
        assert_eq!(grid.tile_at(center), tile);
        for (from, to, next) in grid.sides(tile) {
            assert!(
                next == tile || grid.sides(next).any(|side| side == (to, from, tile)),
                "{tile} and {next} do not share an edge"
            );
            assert!((from - center).cross(to - center).dot(center) < 0.0, "{tile} is not clockwise");
            let bulges = |corner: glam::Vec3| (to - from).cross(corner - from).dot(center) > 0.0;
            assert!(!grid.corners(tile).any(bulges), "{tile} is not convex");
        }
    }
    let area: f64 = grid.areas().iter().copied().map(f64::from).sum();
    let is_patch = grid.tiles().any(|tile| grid.is_rim(tile));
    assert!(is_patch || (area / (4.0 * PI) - 1.0).abs() < 1e-3, "the tiles cover {area} steradians");
}

pub fn validate_water(planet: &Planet) {
    let mut walk = vec![usize::MAX; planet.tile_count()];
    for tile in planet.grid.tiles() {
        let values =
            [&planet.elevation, &planet.temperature, &planet.precipitation, &planet.discharge, &planet.water_level];
        assert!(values.iter().all(|field| field[tile].is_finite()), "{tile} has a value that is not finite");
        assert!(planet.precipitation[tile] >= 0.0 && planet.discharge[tile] >= 0.0);
        assert!(planet.surface(tile) >= planet.elevation[tile], "the water of {tile} lies under its bed");
        if planet.water[tile] == Water::Lake {
            for next in planet.grid.neighbors(tile).filter(|&next| planet.water[next] == Water::Lake) {
                assert_eq!(planet.water_level[next], planet.water_level[tile], "a lake has two levels");
            }
        }
        match planet.downstream[tile] {
            NO_TILE => assert!(planet.water[tile] != Water::None || planet.grid.is_rim(tile), "{tile} drains nowhere"),
            next => {
                assert!(planet.grid.neighbor_ids(tile).contains(&next), "{tile} drains to a stranger");
                assert!(planet.surface(next as usize) <= planet.surface(tile), "{tile} drains uphill");
            }
        }
        let mut at = tile;
        while walk.get(at) == Some(&usize::MAX) {
            (walk[at], at) = (tile, planet.downstream[at] as usize);
        }
        assert!(at == tile || walk.get(at) != Some(&tile), "{at} drains in a loop");
    }
}

/// Edits of every tool, anywhere, whose values are often at an end of their range.
pub fn any_edits(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Edit>> {
    let within = |min: f64, max: f64| prop_oneof![1 => Just(min), 1 => Just(max), 4 => min..max];
    let path = prop::collection::vec([within(-90.0, 90.0), within(-180.0, 180.0)], 2..5);
    let numbers = (within(0.5, 45.0), within(0.0, 1.0), prop_oneof![Just(0.0), within(-250.0, 50.0)]);
    let edit = (prop::sample::select(Tool::ALL), path, numbers, "ice|desert|jungle", "\\PC{0,12}");
    let edit = edit.prop_map(|(tool, mut path, (size, strength, time), biome, text)| {
        path.truncate(match tool {
            Tool::Name | Tool::Note => 0,
            Tool::Pin | Tool::Town => 1,
            Tool::Move => 2,
            _ => path.len() - 1,
        });
        let mut edit = Edit::stroke(tool, path, size);
        (edit.strength, edit.time, edit.biome, edit.name, edit.note) = (strength, time, biome, text.clone(), text);
        edit.place = if tool == Tool::Realm { "realm-100000" } else { "town-100000" }.into();
        edit
    });
    prop::collection::vec(edit, count)
}

fn packed(edits: Vec<Edit>) -> String {
    let mut recipe = Recipe::from_link("v=2").unwrap();
    recipe.edits = Edits::new(edits).unwrap();
    let [.., packed] = recipe.added_texts();
    packed
}

fn text_for(row: &Setting) -> BoxedStrategy<String> {
    match row.accepts {
        Accepts::Whole { min, max } => {
            // Finer grids only take longer.
            let max = if row.name == "detail" { 20.0 } else { max };
            prop_oneof![Just(min), Just(max), min..=max].prop_map(|value| value.round().to_string()).boxed()
        }
        Accepts::Number { min, max } => {
            prop_oneof![Just(min), Just(max), min..=max].prop_map(|value| value.to_string()).boxed()
        }
        Accepts::Choice { choices } => prop::sample::select(choices).prop_map(String::from).boxed(),
        Accepts::Shares { .. } => "((0|1|0\\.[0-9]),){0,12}".boxed(),
        Accepts::Tile => "|||[0-9]".boxed(),
        Accepts::Version => "1|2".boxed(),
        _ if row.name == "region" => "|(-90|90|-?[0-8][0-9]),(180|-?[0-9]{2}),[1-9](\\.5)?,[2-9],[2-9]".boxed(),
        _ if row.name == "edits" => any_edits(0..4).prop_map(packed).boxed(),
        _ if row.name == "grammar" => Just(LifeOptions::default().grammar).boxed(),
        _ => "\\PC{0,12}".boxed(),
    }
}

/// A value for each row of a table, as likely to be at an end of its range as inside it.
pub fn texts(rows: &'static [Setting]) -> impl Strategy<Value = Vec<(String, String)>> {
    rows.iter().map(|row| (Just(row.name.to_string()), text_for(row))).collect::<Vec<_>>()
}
