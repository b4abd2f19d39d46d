//! Version 2's features together: a few settings, a time, edits, an imported map and a region, all at random.
//!
//! `npm run sweep` runs many more cases, and then makes each again in wasm.

use hexplanet::{Edits, ExportOptions, Format, Heightmap, Recipe, Region, SETTINGS};
use proptest::prelude::*;

use crate::golden::details;
use crate::support::{any_edits, fuzzed, texts, validate_grid, validate_water};

/// Most planets differ from the defaults in a few ways only. `extremes.rs` changes everything at once.
fn some_settings() -> impl Strategy<Value = Vec<(String, String)>> {
    let chosen = prop::collection::vec(prop::bool::weighted(0.15), SETTINGS.len());
    (texts(SETTINGS), chosen).prop_map(|(given, chosen)| {
        let is_kept = |name: &str, chosen| ["seed", "detail"].contains(&name) || chosen && name != "v";
        given
            .into_iter()
            .zip(chosen)
            .filter(|((name, _), chosen)| is_kept(name, *chosen))
            .map(|(pair, _)| pair)
            .collect()
    })
}

fn any_region() -> impl Strategy<Value = Region> {
    (-90.0..=90.0, -180.0..=180.0, prop_oneof![1.0..12.0, 12.0..300.0], 2..40u32, 2..40u32)
        .prop_map(|(lat, lon, cell, columns, rows)| Region::new(lat, lon, cell, columns, rows))
}

/// Coarse random ground, as heights or as an outline.
fn any_map() -> impl Strategy<Value = Heightmap> {
    (prop::collection::vec(-6000.0..4000f32, 24 * 12), any::<bool>()).prop_map(|(metres, is_outline)| {
        let heights = Heightmap::new(24, 12, metres).unwrap();
        if is_outline { heights.into_outline() } else { heights }
    })
}

proptest! {
    #![proptest_config(fuzzed(24))]

    #[test]
    fn any_mixture_makes_a_sound_planet_with_sound_places(
        mut given in some_settings(),
        time in prop_oneof![Just(0.0), -250.0..=50.0],
        people in prop_oneof![Just(0.5), 0.0..=1.0],
        edits in any_edits(0..9),
        map in prop::option::weighted(0.3, any_map()),
        region in prop::option::weighted(0.5, any_region()),
    ) {
        given.push(("v".into(), "2".into()));
        let mut recipe = Recipe::from_texts(&given).unwrap();
        (recipe.time, recipe.people, recipe.edits) = (time, people, Edits::new(edits).unwrap());
        let fits = |region: &Region| region.size_km().iter().sum::<f64>() < 4.0 * recipe.settings.radius;
        recipe.region = region.filter(|region| fits(region) && recipe.settings.local.is_none());
        recipe.heightmap = map.map(Into::into);

        let planet = recipe.generate().unwrap();
        validate_grid(&planet.grid);
        validate_water(&planet);
        for place in planet.places().unwrap() {
            prop_assert!(place.line().iter().chain([&place.lat_lon()]).flatten().all(|degrees| degrees.is_finite()), "{}", place.id);
        }
        if let Ok(folder) = std::env::var("SWEEP_FOLDER") {
            let file = planet.export(Format::World, &ExportOptions::default()).unwrap();
            std::fs::write(format!("{folder}/{}-{}.json", planet.fingerprint(), details(&planet)), file).unwrap();
        }
    }
}
