//! The whole table of settings at once, with each value as likely to be at an end of its range as inside it.

use std::rc::Rc;

use hexplanet::life::{Ecosystem, LIFE_OPTIONS, LifeOptions};
use hexplanet::scene::{Quality, Scene, View};
use hexplanet::{Accepts, ExportOptions, Format, Planet, SETTINGS, Setting, Settings};
use proptest::prelude::*;

use crate::support::{seeded, validate_grid, validate_water};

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
        Accepts::Version => "1".boxed(),
        _ if row.name == "grammar" => Just(LifeOptions::default().grammar).boxed(),
        _ => "\\PC{0,12}".boxed(),
    }
}

fn texts(rows: &'static [Setting]) -> impl Strategy<Value = Vec<(String, String)>> {
    rows.iter().map(|row| (Just(row.name.to_string()), text_for(row))).collect::<Vec<_>>()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_settings_make_a_sound_planet_that_lives_draws_and_exports(
        given in texts(SETTINGS),
        experiment in texts(LIFE_OPTIONS),
        format in prop::sample::select(Format::ALL),
    ) {
        let settings = Settings::default().with_texts(&given).unwrap();
        prop_assert_eq!(&Settings::from_link(&settings.to_link()).unwrap(), &settings);
        let planet = Planet::generate(&settings).unwrap();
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
        let (mut view, mut scene) = (View::default(), Scene::new(Rc::new(planet)));
        while !scene.advance(view.look()) {}
        view.aspect = 1.0;
        view.show(scene);
        view.set_life(Some(Rc::new(life.into())));
        let frame = view.frame(400, 400, Quality::High).unwrap();
        prop_assert!(bytemuck::cast_slice::<_, f32>(&[frame.uniforms]).iter().all(|value| value.is_finite()));
        prop_assert!(bytemuck::cast_slice::<_, f32>(&frame.instances).iter().all(|value| value.is_finite()));
    }
}
