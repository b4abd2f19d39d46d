use hexplanet::{Biome, Boundary, Crust, Planet, Water};
use proptest::prelude::*;

use crate::support::{mean, planet, regions, seeded, share};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_plate_is_one_piece(seed: u32, plates in 2usize..=100, detail in 16u32..50) {
        let planet = planet(&format!("seed={seed}&plates={plates}&detail={detail}"));
        let pieces = regions(&planet.grid, |tile| Some(planet.plate[tile]));
        prop_assert_eq!(pieces.len(), plates);
        prop_assert!((0..plates as u8).all(|plate| planet.plate.contains(&plate)));
    }

    #[test]
    fn boundaries_lie_exactly_where_plates_meet(seed: u32, plates in 2u32..=100, detail in 1u32..40) {
        let planet = planet(&format!("seed={seed}&plates={plates}&detail={detail}"));
        for tile in planet.grid.tiles() {
            let at_edge = planet.grid.neighbors(tile).any(|next| planet.plate[next] != planet.plate[tile]);
            prop_assert_eq!(planet.boundary[tile] != Boundary::None, at_edge);
        }
    }

    #[test]
    fn land_is_met_for_any_plate_count(seed: u32, plates in 2u32..=100, land in 0.0..=1.0f64) {
        let planet = planet(&format!("seed={seed}&plates={plates}&land={land}&detail=32"));
        prop_assert!((share(&planet, |tile| planet.water[tile] != Water::Ocean) - land).abs() < 0.012);
    }
}

#[test]
fn plates_differ_in_size() {
    let planet = planet("detail=32");
    let plates = regions(&planet.grid, |tile| Some(planet.plate[tile]));
    assert!(plates[0].len() > 3 * plates[plates.len() - 1].len());
}

#[test]
fn relative_motion_decides_the_land_form() {
    use {Boundary::*, Crust::*};
    let planets: Vec<Planet> = (0..8).map(|seed| planet(&format!("seed={seed}&detail=32"))).collect();
    let tiles = || planets.iter().flat_map(|planet| planet.grid.tiles().map(move |tile| (planet, tile)));
    let height = |own: Crust, boundary: Boundary, other: Option<Crust>| {
        let chosen = |&(planet, tile): &(&Planet, usize)| {
            let across = planet.grid.neighbors(tile).find(|&next| planet.plate[next] != planet.plate[tile]);
            (planet.crust(tile), planet.boundary[tile], across.and_then(|next| planet.crust(next)))
                == (Some(own), boundary, other)
        };
        mean(tiles().filter(chosen).map(|(planet, tile)| planet.elevation[tile]))
    };
    let (interior, abyss) = (height(Continental, None, Option::None), height(Oceanic, None, Option::None));
    let collision = height(Continental, Convergent, Some(Continental));
    let coastal_range = height(Continental, Convergent, Some(Oceanic));
    assert!(collision > interior + 2000.0 && collision > coastal_range + 1000.0);
    assert!(coastal_range > height(Continental, Divergent, Some(Oceanic)) + 300.0);
    assert!(coastal_range > height(Continental, Transform, Some(Oceanic)) + 300.0);
    assert!(height(Continental, Divergent, Some(Continental)) < interior - 50.0);
    assert!(height(Oceanic, Divergent, Some(Oceanic)) > abyss + 300.0);
    for biome in Biome::ALL {
        assert!(planets.iter().any(|planet| planet.biome.contains(biome)), "no {biome:?}");
    }
}
