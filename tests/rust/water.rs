use hexplanet::{Boundary, Crust, NO_TILE, Planet, Water};
use proptest::prelude::*;

use crate::support::{made_up, planet, seeded, share, validate_water};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn water_runs_downhill_to_a_sea_or_lake(seed: u32, detail in 1u32..48, land in 0.0..=1.0, erosion in 0.0..=1.0, wetness in 0.0..=3.0) {
        validate_water(&planet(&format!("seed={seed}&detail={detail}&land={land}&erosion={erosion}&wetness={wetness}")));
    }
}

#[test]
fn worlds_with_no_sea_no_land_or_no_slope_work() {
    let (dry, drowned) = (planet("land=1"), planet("land=0"));
    assert!(!dry.water.contains(&Water::Ocean) && drowned.water.iter().all(|&water| water == Water::Ocean));
    let plain = made_up("", |lat, _| if lat.abs() < 40.0 { 100.0 } else { -3000.0 });
    assert!(plain.river.contains(&true) && !plain.water.contains(&Water::Lake));
    [dry, drowned, plain, made_up("", |_, _| 100.0), made_up("", |_, _| 0.0)].iter().for_each(validate_water);
}

/// A round island on the equator, with a crater.
fn crater(link: &str) -> Planet {
    made_up(link, |lat, lon| match (lat * lat + lon * lon).sqrt() {
        degrees @ ..6.0 => 200.0 + 100.0 * degrees,
        degrees => 800.0 - 200.0 * (degrees - 6.0),
    })
}

#[test]
fn a_lake_spills_when_wet_and_stays_closed_when_dry() {
    let end = |planet: &Planet| {
        let mut tile = planet.tile_at(0.0, 0.0);
        assert_eq!(planet.water[tile], Water::Lake);
        while planet.downstream[tile] != NO_TILE {
            tile = planet.downstream[tile] as usize;
        }
        planet.water[tile]
    };
    let (wet, dry) = (crater(""), crater("wetness=0.2"));
    assert_eq!((end(&wet), end(&dry)), (Water::Ocean, Water::Lake));
    let lake = |planet: &Planet| share(planet, |tile| planet.water[tile] == Water::Lake);
    assert!(lake(&dry) < 0.5 * lake(&wet));
}

#[test]
fn rivers_carry_rain_less_evaporation() {
    let planet = made_up("", |lat, lon| 2000.0 - 100.0 * (lat * lat + lon * lon).sqrt());
    let land = || planet.grid.tiles().filter(|&tile| planet.water[tile] == Water::None);
    let runoff = |tile: usize| {
        // Pike's form of Turc's formula.
        let (celsius, rain) = (planet.temperature[tile], planet.precipitation[tile]);
        let potential = 300.0 + 25.0 * celsius + 0.05 * celsius * celsius * celsius;
        let millimetres = rain - rain / (1.0 + rain * rain / (potential * potential)).sqrt();
        f64::from(millimetres) * planet.area_km2(tile) * 1000.0 / (365.25 * 86_400.0)
    };
    let mouths = land().filter(|&tile| planet.water[planet.downstream[tile] as usize] == Water::Ocean);
    let reaching_the_sea: f64 = mouths.map(|tile| f64::from(planet.discharge[tile])).sum();
    assert!((reaching_the_sea / land().map(runoff).sum::<f64>() - 1.0).abs() < 1e-3);
}

#[test]
fn continental_rifts_hold_lakes() {
    let (mut in_rifts, mut elsewhere) = ([0.0; 2], [0.0; 2]);
    for planet in (0..6).map(|seed| planet(&format!("seed={seed}"))) {
        for tile in planet.grid.tiles().filter(|&tile| planet.water[tile] != Water::Ocean) {
            let continental = planet.grid.neighbors(tile).all(|next| planet.crust(next) == Some(Crust::Continental));
            let counts = if continental && planet.boundary[tile] == Boundary::Divergent {
                &mut in_rifts
            } else {
                &mut elsewhere
            };
            counts[usize::from(planet.water[tile] == Water::Lake)] += 1.0;
        }
    }
    assert!(in_rifts[1] / in_rifts[0] > 5.0 * elsewhere[1] / elsewhere[0]);
}
