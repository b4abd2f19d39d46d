use hexplanet::{Planet, Settings, Water};
use proptest::prelude::*;

use crate::support::{planet, seeded, validate_water};

fn map_of(planet: &Planet, tile: usize, side: u32) -> Planet {
    planet.local_map(&Settings { local: Some(tile as u32), local_side: side, ..Settings::default() }).unwrap()
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_local_map_shows_its_tile_and_keeps_the_water_rules(seed: u32, grid in "hex|quad", side in 1u32..14) {
        let planet = planet(&format!("seed={seed}&grid={grid}&detail=24"));
        let eventful = |&tile: &usize| planet.river[tile] || planet.water[tile] == Water::Lake || tile.is_multiple_of(40);
        for tile in planet.grid.tiles().filter(eventful) {
            let (map, (lat, lon)) = (map_of(&planet, tile, side), planet.lat_lon(tile));
            validate_water(&map);
            let middle = map.tile(map.tile_at(lat, lon));
            prop_assert!(side < 5 || (planet.tile_at(middle.lat, middle.lon), map.water[middle.id]) == (tile, planet.water[tile]));
            prop_assert!(!planet.river[tile] || side < 3 || map.river.contains(&true));
        }
    }
}

#[test]
fn a_link_gives_the_same_map_and_it_is_true_to_scale() {
    let whole = planet("detail=16");
    let map = map_of(&whole, 700, 8);
    assert_eq!(planet(&map.settings.to_link()).fingerprint(), map.fingerprint());
    assert_ne!(map_of(&whole, 701, 8).grid.areas(), map.grid.areas());
    assert!((2.0..3.2).contains(&(map.grid.tiles().map(|cell| map.area_km2(cell)).sum::<f64>() / whole.area_km2(700))));
    let beyond = Planet::generate(&Settings::from_link("detail=1&local=12").unwrap());
    assert!(beyond.err().unwrap().to_string().contains("from 0 to 11"));
}
