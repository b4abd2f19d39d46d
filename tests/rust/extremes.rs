//! The whole table of settings at once, with each value as likely to be at an end of its range as inside it.

use hexplanet::life::{Ecosystem, LIFE_OPTIONS, LifeOptions};
use hexplanet::{ExportOptions, Format, RECIPE_SETTINGS, Recipe, SETTINGS};
use proptest::prelude::*;

use crate::support::{fuzzed, texts, validate_grid, validate_water};

proptest! {
    #![proptest_config(fuzzed(160))]

    #[test]
    fn any_settings_make_a_sound_planet_that_lives_and_exports(
        given in texts(SETTINGS),
        added in texts(RECIPE_SETTINGS),
        experiment in texts(LIFE_OPTIONS),
        format in prop::sample::select(Format::ALL),
    ) {
        let mut recipe = Recipe::from_texts(&given).unwrap();
        if recipe.settings.v > 1 {
            // A region is no local map, and must fit on its planet.
            let has_room = recipe.settings.local.is_none() && recipe.settings.radius > 40.0;
            let fits = |(name, _): &(String, String)| name != "region" || has_room;
            let added: Vec<_> = added.into_iter().filter(fits).collect();
            recipe = recipe.with_texts(&added).unwrap();
        }
        prop_assert_eq!(&Recipe::from_link(&recipe.to_link()).unwrap(), &recipe);
        let planet = recipe.generate().unwrap();
        validate_grid(&planet.grid);
        validate_water(&planet);
        let months = planet.grid.tiles().map(|tile| planet.months(tile));
        prop_assert!(months.flat_map(|months| [months.temperature, months.precipitation]).flatten().all(f32::is_finite));

        let mut options = LifeOptions::default();
        experiment.iter().for_each(|(name, text)| options.set(name, text).unwrap());
        let mut life = Ecosystem::new(&planet, &options).unwrap();
        life.step(30);
        prop_assert!(life.tortoises().iter().chain(&life.cows()).all(|animal| (animal.lat + animal.lon).is_finite()));

        prop_assert!(!planet.export(format, &ExportOptions::default().with("width", 64).unwrap()).unwrap().is_empty());
    }
}
