//! The `time` setting of version 2.

use hexplanet::{ExportOptions, Format, OpenedWorld, Recipe, Settings};
use proptest::prelude::*;

use crate::support::{changed_sides, mass_shares, mean, planet, seeded};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn continents_glide(seed: u32, time in -250.0..49.0f64) {
        let [before, after] = [time, time + 1.0].map(|time| planet(&format!("v=2&seed={seed}&time={time}&detail=24")));
        prop_assert!(changed_sides(&before, &after) < 0.02);
    }
}

#[test]
fn one_supercontinent_breaks_up() {
    let largest =
        |time: i32| mean((0..6).map(|seed| mass_shares(&planet(&format!("v=2&seed={seed}&time={time}&detail=32")))[0]));
    assert!(largest(-250) > 0.8 && largest(0) < 0.5);
}

#[test]
fn each_moment_has_its_own_climate_and_rivers() {
    let (then, now) = (planet("v=2&time=-120"), planet("v=2"));
    assert!(then.river.contains(&true) && then.river != now.river && then.koppen != now.koppen);
}

#[test]
fn a_planet_is_the_same_whatever_was_made_before_it() {
    let link = "v=2&seed=finch&time=-80&detail=12";
    let first = planet(link).fingerprint();
    for other in ["time=-100", "mountains=2", "land=0.5", "continents=2", "plates=30", "seed=wolf"] {
        planet("v=2&seed=none&detail=1");
        assert_ne!(planet(&format!("{link}&{other}")).fingerprint(), first, "{other}");
        assert_eq!(planet(link).fingerprint(), first, "{other}");
    }
}

#[test]
fn time_travels_in_links_world_files_and_local_maps() {
    let then = planet("v=2&time=-66.5&detail=6");
    assert_eq!(then.recipe().to_link(), "v=2&seed=darwin&detail=6&time=-66.5");
    let file = then.export(Format::World, &ExportOptions::default()).unwrap();
    assert_eq!(OpenedWorld::read(&file).unwrap().recipe, then.recipe());
    let local = planet("v=2&time=-66.5&detail=6&local=40");
    assert_eq!(local.recipe().time, -66.5);
    assert_ne!(local.elevation, planet("v=2&detail=6&local=40").elevation);
}

#[test]
fn a_time_that_cannot_be_used_is_refused() {
    for (link, cause) in [("v=2&time=-251", "from -250 to 50"), ("v=2&time=soon", "time")] {
        assert!(Recipe::from_link(link).unwrap_err().to_string().contains(cause), "{link}");
    }
    assert!(
        Recipe::from_link("v=1")
            .unwrap()
            .with_texts(&[("time".into(), "-100".into())])
            .unwrap_err()
            .to_string()
            .contains("version 2")
    );
    // The first release ignored the key, and its links must go on opening.
    assert_eq!(Recipe::from_link("v=1&time=-100").unwrap().time, 0.0);
    assert!(Settings::from_link("v=2&time=-100").unwrap_err().to_string().contains("Recipe"));
    let mut recipe = Recipe::from_link("v=2").unwrap();
    recipe.time = f64::NAN;
    assert!(recipe.generate().is_err());
}
