use hexplanet::climate::{BOUNDS, V1, v2};
use hexplanet::{Koppen, Months, Planet, Tile, Water};

use crate::support::{made_up, mean, planet};

const VERSIONS: [u32; 2] = [1, 2];

fn at(planet: &Planet, lat: f64, lon: f64) -> Tile {
    planet.tile(planet.tile_at(lat, lon))
}

fn hottest(tile: &Tile) -> f32 {
    tile.months.temperature.into_iter().fold(f32::MIN, f32::max)
}

fn swing(tile: &Tile) -> f32 {
    hottest(tile) - tile.months.temperature.into_iter().fold(f32::MAX, f32::min)
}

/// A plain from 40° W to 40° E, with whatever `ranges` adds to it.
fn continent(link: &str, ranges: impl Fn(f64, f64) -> f64) -> Planet {
    made_up(link, |lat, lon| if lon.abs() < 40.0 && lat.abs() < 70.0 { 100.0 + ranges(lat, lon) } else { -4000.0 })
}

fn plain(link: &str) -> Planet {
    continent(link, |_, _| 0.0)
}

#[test]
fn it_is_hottest_at_the_equator_and_the_poles_freeze() {
    for v in VERSIONS {
        let planet = planet(&format!("v={v}&land=0"));
        let by_latitude = [0.0, 20.0, 40.0, 60.0, 85.0].map(|lat| at(&planet, lat, 0.0));
        assert!(by_latitude.is_sorted_by(|a, b| a.temperature > b.temperature));
        assert!(by_latitude[2].sea_ice == 0 && by_latitude[4].sea_ice > 6);
    }
}

#[test]
fn at_tilt_0_there_are_no_seasons() {
    for v in VERSIONS {
        let planet = planet(&format!("v={v}&tilt=0&detail=16"));
        for tile in planet.grid.tiles().map(|tile| planet.tile(tile)) {
            let even =
                |rain: &f32| (f64::from(*rain) * 12.0 - tile.precipitation).abs() <= 0.01 * tile.precipitation + 0.1;
            assert!(swing(&tile) < 0.05 && tile.months.precipitation.iter().all(even));
        }
    }
}

#[test]
fn at_tilt_90_the_poles_have_the_hottest_summers() {
    for v in VERSIONS {
        for planet in [planet(&format!("v={v}&tilt=90&land=0")), made_up(&format!("v={v}&tilt=90"), |_, _| 100.0)] {
            for pole in [85.0, -85.0] {
                assert!(
                    [0.5, 0.0]
                        .iter()
                        .all(|share| hottest(&at(&planet, pole, 0.0)) > hottest(&at(&planet, pole * share, 0.0)))
                );
            }
        }
    }
}

#[test]
fn spinning_west_swaps_wet_and_dry_coasts() {
    for v in VERSIONS {
        for (spin, wet_side) in [("east", 38.0), ("west", -38.0)] {
            let planet = plain(&format!("v={v}&spin={spin}"));
            for lat in [25.0, -25.0] {
                assert!(at(&planet, lat, wet_side).precipitation > 3.0 * at(&planet, lat, -wet_side).precipitation);
            }
        }
    }
}

#[test]
fn no_hemisphere_or_longitude_is_favoured() {
    for v in VERSIONS {
        let turned =
            made_up(
                &format!("v={v}"),
                |lat, lon| if (lon - 111.0).abs() < 40.0 && lat.abs() < 70.0 { 100.0 } else { -4000.0 },
            );
        let planet = plain(&format!("v={v}"));
        for lat in [8.0, 30.0, 50.0] {
            let (north, south) = (at(&planet, lat, 0.0), at(&turned, -lat, 111.0));
            assert!((north.months.temperature[0] - south.months.temperature[6]).abs() < 2.0);
            assert!((north.precipitation / south.precipitation - 1.0).abs() < 0.25);
        }
    }
}

#[test]
fn a_range_casts_a_rain_shadow() {
    for v in VERSIONS {
        let (open, walled) = (
            plain(&format!("v={v}")),
            continent(&format!("v={v}"), |_, lon| (3500.0 - 700.0 * (lon + 25.0).abs()).max(0.0)),
        );
        let change = |lon: f64| at(&walled, 48.0, lon).precipitation / at(&open, 48.0, lon).precipitation;
        assert!(change(-28.0) > 1.2 && change(-19.0) < 0.6);
    }
}

#[test]
fn it_is_colder_with_height() {
    for v in VERSIONS {
        let (low, high) = (
            plain(&format!("v={v}")),
            continent(&format!("v={v}"), |lat, lon| if lat.abs().max(lon.abs()) < 4.0 { 3000.0 } else { 0.0 }),
        );
        assert!((13.0..22.0).contains(&(at(&low, 0.0, 0.0).temperature - at(&high, 0.0, 0.0).temperature)));
    }
}

#[test]
fn coasts_and_wet_places_are_milder() {
    for v in VERSIONS {
        let planet = plain(&format!("v={v}"));
        assert!(swing(&at(&planet, 50.0, -38.0)) < 0.65 * swing(&at(&planet, 50.0, 10.0)));
        assert!(
            swing(&at(&plain(&format!("v={v}&wetness=3")), 45.0, 0.0))
                < swing(&at(&plain(&format!("v={v}&wetness=0.2")), 45.0, 0.0)) - 2.0
        );
    }
}

#[test]
fn warmth_brings_rain() {
    for v in VERSIONS {
        let (cool, warm) =
            (planet(&format!("v={v}&warmth=-8&detail=16")), planet(&format!("v={v}&warmth=8&detail=16")));
        assert!((mean(warm.temperature) - mean(cool.temperature) - 16.0).abs() < 3.0);
        assert!(mean(warm.precipitation) > 1.5 * mean(cool.precipitation));
    }
}

#[test]
fn a_lake_wets_the_land_around_it() {
    let basin = |lat: f64, lon: f64| ((lat - 50.0) * (lat - 50.0) + lon * lon).sqrt() < 9.0;
    let lakeland = continent("wetness=2", |lat, lon| if basin(lat, lon) { -80.0 } else { 0.0 });
    assert_eq!(at(&lakeland, 50.0, 0.0).water, Some(Water::Lake));
    assert!(at(&lakeland, 50.0, 11.0).precipitation > 1.05 * at(&plain("wetness=2"), 50.0, 11.0).precipitation);
}

#[test]
fn the_edge_of_the_sea_ice_follows_coasts_and_currents() {
    let planet = plain("v=2");
    let edge = |lon: f64| (40..90).find(|&lat| at(&planet, lat.into(), lon).sea_ice >= 4).unwrap();
    // A cold current and the winds off the land bring ice far down an east coast.
    assert!(edge(43.0) + 5 < edge(-43.0) && edge(43.0) < edge(100.0));
}

#[test]
fn a_trial_of_the_tuned_constants_gives_the_planets_own_months() {
    let planet = planet("v=2&detail=16&land=1&terrain=noise&warmth=15");
    let months = v2::Trial::new(&planet, &[5, 900]).unwrap().months(&v2::V2, 1);
    assert_eq!(months, [planet.months(5), planet.months(900)]);
}

#[test]
fn the_constants_are_few_and_within_their_bounds() {
    assert!(BOUNDS.len() <= 50 && v2::BOUNDS.len() <= 61);
    let values: Vec<f32> = [bytemuck::cast_slice(&[V1]), bytemuck::cast_slice(&[v2::V2])].concat();
    for (bounds, value) in BOUNDS.iter().chain(v2::BOUNDS).zip(&values) {
        assert!((bounds.low..=bounds.high).contains(value), "{}", bounds.name);
    }
}

#[test]
fn koppen_classes_follow_kottek() {
    // January's and July's °C, then their mm of rain.
    let class = |january: f32, july: f32, winter_rain: f32, summer_rain: f32| {
        let year =
            |from: f32, to: f32| std::array::from_fn(|month| from + (to - from) * month.min(12 - month) as f32 / 6.0);
        Koppen::classify(
            &Months { temperature: year(january, july), precipitation: year(winter_rain, summer_rain) },
            true,
        )
    };
    assert_eq!(class(26.0, 27.0, 60.0, 200.0), Koppen::Af);
    assert_eq!(class(26.0, 27.0, 30.0, 400.0), Koppen::Am);
    assert_eq!(class(18.0, 27.0, 5.0, 200.0), Koppen::Aw);
    assert_eq!(class(17.9, 27.0, 5.0, 200.0), Koppen::Cwa);
    assert_eq!(class(12.0, 33.0, 5.0, 5.0), Koppen::BWh);
    assert_eq!(class(-5.0, 22.0, 20.0, 25.0), Koppen::BSk);
    assert_eq!(class(9.0, 25.0, 110.0, 10.0), Koppen::Csa);
    assert_eq!(class(-2.9, 18.0, 60.0, 60.0), Koppen::Cfb);
    assert_eq!(class(-3.0, 18.0, 60.0, 60.0), Koppen::Dfb);
    assert_eq!(class(-20.0, 14.0, 30.0, 60.0), Koppen::Dfc);
    assert_eq!(class(-40.0, 15.0, 4.0, 60.0), Koppen::Dwd);
    assert_eq!(class(-20.0, 9.9, 30.0, 30.0), Koppen::ET);
    assert_eq!(class(-40.0, -0.1, 30.0, 30.0), Koppen::EF);
}
