//! The land forms of version 2, and the settings that shape them.

use hexplanet::life::{Ecosystem, LifeOptions};
use hexplanet::{Biome, Boundary, Crust, Planet, Water};
use proptest::prelude::*;

use crate::support::{changed_sides, is_land, mass_shares, mean, planet, regions, seeded, share};

fn planets(link: &str) -> Vec<Planet> {
    (0..8).map(|seed| planet(&format!("v=2&seed={seed}&{link}"))).collect()
}

fn tiles(planets: &[Planet]) -> impl Iterator<Item = (&Planet, usize)> {
    planets.iter().flat_map(|planet| planet.grid.tiles().map(move |tile| (planet, tile)))
}

/// A neighbour on another plate.
fn across(planet: &Planet, tile: usize) -> Option<usize> {
    planet.grid.neighbors(tile).find(|&next| planet.plate[next] != planet.plate[tile])
}

/// The tiles within some steps of one, of which some are named twice.
fn around(planet: &Planet, tile: usize, steps: usize) -> Vec<usize> {
    (0..steps).fold(vec![tile], |ring, _| ring.iter().flat_map(|&tile| planet.grid.neighbors(tile)).collect())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn land_is_met_at_any_time(seed: u32, land in 0.0..=1.0f64, continents in 1u32..=30, time in -250..=50) {
        let planet = planet(&format!("v=2&seed={seed}&land={land}&continents={continents}&time={time}&detail=32"));
        prop_assert!((share(&planet, |tile| is_land(&planet, tile)) - land).abs() < 0.02);
    }

    /// Two unrelated planets differ on about 0.4 of the globe.
    #[test]
    fn a_little_more_land_moves_only_the_shore(seed: u32, land in 0.15..0.5f64) {
        let [less, more] = [land, land + 0.01].map(|land| planet(&format!("v=2&seed={seed}&land={land}&detail=32")));
        prop_assert!(changed_sides(&less, &more) < 0.07);
    }

    #[test]
    fn boundaries_lie_exactly_where_plates_meet(seed: u32, plates in 2u32..=100, detail in 1u32..40, time in -250..=50) {
        let planet = planet(&format!("v=2&seed={seed}&plates={plates}&detail={detail}&time={time}"));
        for tile in planet.grid.tiles() {
            prop_assert_eq!(planet.boundary[tile] != Boundary::None, across(&planet, tile).is_some());
        }
    }

    #[test]
    fn a_default_planet_has_colonies_of_tortoises(seed: u32) {
        let life = Ecosystem::new(&planet(&format!("v=2&seed={seed}")), &LifeOptions::default()).unwrap();
        prop_assert!(!life.tortoises().is_empty());
    }
}

#[test]
fn no_land_and_all_land_are_met_exactly() {
    assert!(planet("v=2&land=0").water.iter().all(|&water| water == Water::Ocean));
    assert!(!planet("v=2&land=1").water.contains(&Water::Ocean));
}

#[test]
fn continents_is_met() {
    // A shallow sea may cut a continent in two.
    for (continents, slack) in [(1, 0), (2, 0), (3, 1), (5, 1), (8, 2)] {
        for planet in planets(&format!("continents={continents}")) {
            let count = mass_shares(&planet).iter().filter(|&&share| share > 0.25 / continents as f32).count();
            assert!(count.abs_diff(continents) <= slack, "{count} of {continents} for {}", planet.settings.seed);
        }
    }
    assert!(planets("continents=2").iter().all(|planet| mass_shares(planet)[1] > 0.3));
    assert!(planets("continents=30").iter().all(|planet| mass_shares(planet)[0] < 0.3));
}

#[test]
fn plates_and_mountains_matter() {
    for plates in [15, 40] {
        let planet = planet(&format!("v=2&plates={plates}"));
        let in_use = (0..=u8::MAX).filter(|plate| planet.plate.contains(plate)).count();
        assert_eq!(in_use, plates);
    }
    let highest = |link: &str| planet(link).elevation.into_iter().fold(0.0, f32::max);
    assert!(highest("v=2&mountains=2") > 1.5 * highest("v=2") && highest("v=2&mountains=0") < 2000.0);
}

#[test]
fn the_plates_of_continents_carry_sea_floor_too() {
    let planet = planet("v=2");
    let carries_floor = |plate: u8| {
        let tiles = || planet.grid.tiles().filter(|&tile| planet.plate[tile] == plate);
        mean(tiles().map(|tile| f32::from(planet.crust(tile) == Some(Crust::Oceanic)))) > 0.2
    };
    let mixed: Vec<u8> = (0..=u8::MAX).filter(|plate| planet.plate.contains(plate) && carries_floor(*plate)).collect();
    assert!(share(&planet, |tile| is_land(&planet, tile) && mixed.contains(&planet.plate[tile])) > 0.2);
    for tile in planet.grid.tiles().map(|id| planet.tile(id)) {
        assert_eq!(tile.crust_age.is_some(), tile.crust == Some(Crust::Oceanic));
    }
}

#[test]
fn the_floor_is_born_at_ridges_and_deepens_with_age() {
    let planets = planets("");
    let depth = |from: f32| {
        let chosen = tiles(&planets).filter(|(planet, tile)| (from..from + 20.0).contains(&planet.crust_age[*tile]));
        mean(chosen.map(|(planet, tile)| -planet.elevation[tile]))
    };
    assert!(depth(20.0) > depth(0.0) + 500.0 && depth(100.0) > depth(20.0) + 500.0);
    let age = |boundary: Boundary| {
        let chosen = tiles(&planets).filter(|(planet, tile)| planet.boundary[*tile] == boundary);
        mean(chosen.map(|(planet, tile)| planet.crust_age[tile]).filter(|age| !age.is_nan()))
    };
    assert!(age(Boundary::Divergent) < 0.4 * age(Boundary::None));
}

#[test]
fn a_label_agrees_with_the_motion_of_its_plates() {
    let planets = planets("");
    for (boundary, sign) in [(Boundary::Convergent, 1.0), (Boundary::Divergent, -1.0)] {
        let agrees =
            tiles(&planets).filter(|(planet, tile)| planet.boundary[*tile] == boundary).map(|(planet, tile)| {
                let (center, next) = (planet.grid.center(tile), across(planet, tile).unwrap());
                let velocity = |tile: usize| planet.plates[usize::from(planet.plate[tile])].velocity(center);
                let others = planet.grid.neighbors(tile).filter(|&other| planet.plate[other] == planet.plate[next]);
                let toward: glam::Vec3 = others.map(|other| planet.grid.center(other) - center).sum();
                f32::from(sign * (velocity(tile) - velocity(next)).dot(toward) > 0.0)
            });
        assert!(mean(agrees) > 0.97, "{boundary:?}");
    }
}

#[test]
fn each_kind_of_boundary_builds_its_land_form() {
    use {Boundary::*, Crust::*};
    let planets = planets("detail=64");
    // A trench lies offshore, so a margin is continental if that crust is near.
    let near = |boundary: Boundary, kind: (Crust, Crust)| {
        let edges = tiles(&planets).filter(move |(planet, tile)| planet.boundary[*tile] == boundary).step_by(3);
        edges.map(|(planet, tile)| (planet, around(planet, tile, 4))).filter(move |(planet, near)| {
            let has = |crust: Crust| near.iter().any(|&tile| planet.crust(tile) == Some(crust));
            [Continental, Oceanic].iter().all(|&crust| has(crust) == (kind.0 == crust || kind.1 == crust))
        })
    };
    let extreme = |boundary, kind, pick: fn(f32, f32) -> f32| {
        let heights =
            |(planet, near): (&Planet, Vec<usize>)| near.iter().map(|&tile| planet.elevation[tile]).reduce(pick);
        mean(near(boundary, kind).filter_map(heights))
    };
    let highest = |boundary, kind| extreme(boundary, kind, f32::max);
    let lowest = |boundary, kind| extreme(boundary, kind, f32::min);
    let (sea, margin, land) = ((Oceanic, Oceanic), (Continental, Oceanic), (Continental, Continental));
    let usual = |boundary| {
        mean(near(boundary, sea).map(|(planet, near)| mean(near.iter().map(|&tile| planet.elevation[tile]))))
    };
    assert!(usual(Divergent) > usual(None) + 700.0, "ridges");
    assert!(lowest(Convergent, sea) < lowest(None, sea) - 700.0, "trenches");
    assert!(highest(Convergent, sea) > highest(None, sea) + 1500.0, "island arcs");
    assert!(highest(Convergent, margin) > highest(None, margin) + 700.0, "coastal ranges");
    assert!(lowest(Convergent, margin) < lowest(None, margin) - 700.0, "their trenches");
    assert!(highest(Convergent, land) > highest(Convergent, margin) + 700.0, "collisions");
    let lakes = |boundary| {
        mean(
            near(boundary, land)
                .map(|(planet, near)| f32::from(near.iter().any(|&tile| planet.water[tile] == Water::Lake))),
        )
    };
    assert!(lakes(Divergent) > 1.5 * lakes(None), "rift lakes");
    for biome in Biome::ALL {
        assert!(planets.iter().any(|planet| planet.biome.contains(biome)), "no {biome:?}");
    }
}

#[test]
fn there_are_as_many_islands_as_in_version_1() {
    let islands = |v: u32| {
        mean((0..8).map(|seed| {
            let planet = planet(&format!("v={v}&seed={seed}&detail=64"));
            regions(&planet.grid, |tile| is_land(&planet, tile).then_some(())).len() as f32
        }))
    };
    assert!(islands(2) > 0.9 * islands(1));
}

#[test]
fn a_seed_keeps_its_coasts_at_every_detail_and_on_quads() {
    let coarse = planet("v=2&detail=24");
    for link in ["v=2&detail=96", "v=2&detail=64&grid=quad"] {
        let fine = planet(link);
        let agrees =
            |tile: usize| is_land(&coarse, tile) == is_land(&fine, fine.grid.tile_at(coarse.grid.center(tile)));
        assert!(share(&coarse, agrees) > 0.97, "{link}");
    }
}
