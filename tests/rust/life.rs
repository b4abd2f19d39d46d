use hexplanet::life::{Ecosystem, Grammar, Inheritance, LifeOptions};
use hexplanet::{Biome, Planet, Water};
use proptest::prelude::*;

use crate::support::{mean, planet, seeded};

fn after(planet: &Planet, options: LifeOptions, generations: f64) -> Ecosystem {
    let mut life = Ecosystem::new(planet, &LifeOptions { cows: 0, ..options }).unwrap();
    while life.stats().generation < generations {
        life.step(500);
    }
    life
}

#[test]
fn known_grammars_give_known_words() {
    let grow = |text: &str| Grammar::parse(text).unwrap().grow(0);
    assert_eq!(grow("axiom: C; iterations: 5; C -> CS; S -> C"), "CSCCSCSCCSCCS");
    assert_eq!(grow("Axiom: SB\r\nIterations: 2\r\nB → C[+B][−B]"), "SC[+C[+B][-B]][-C[+B][-B]]");
    assert_eq!(grow("axiom: T S; iterations: 0; T -> TT"), "TS");
}

#[test]
fn rules_are_chosen_by_weight() {
    let grammar = Grammar::parse("axiom: A; iterations: 1; A -> C (3); A -> S").unwrap();
    assert!((720..780).contains(&(0..1000).filter(|&variant| grammar.grow(variant) == "C").count()));
}

#[test]
fn a_bad_or_explosive_grammar_is_refused_with_its_cause() {
    for (text, cause) in [
        ("C -> CC", "needs an axiom"),
        ("axiom: C[+C", "leaves a branch open"),
        ("axiom: C]", "did not open"),
        ("axiom: c", "capital letters"),
        ("axiom: C; CC -> C", "one capital letter"),
        ("axiom: C; C -> C (0)", "weight"),
        ("axiom: C; iterations: 99", "0 to 12"),
        ("axiom: C; hello", "is not"),
        ("axiom: A", "draws nothing"),
        ("axiom: C; iterations: 12; C -> CCCCCCCCCC", "could grow past"),
        ("axiom: CA; iterations: 12; A -> AAAA (0.001); A -> A", "could grow past"),
    ] {
        assert!(Grammar::parse(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn grazing_selects_for_bark_and_the_control_goes_the_other_way() {
    let planet = planet("seed=opuntia");
    let (grazed, control) = (
        after(&planet, LifeOptions::default(), 20.0),
        after(&planet, LifeOptions { tortoises: 0, ..LifeOptions::default() }, 20.0),
    );
    assert!(
        grazed.stats().edibility_mean < 0.25
            && grazed.stats().edibility_sd > 0.03
            && control.stats().edibility_mean > 0.65
    );
    let bark = |life: &Ecosystem| mean(life.cacti().iter().map(|cactus| cactus.bark as f32));
    assert!(bark(&grazed) > bark(&control) + 3.0);
}

#[test]
fn with_no_grazing_and_no_cost_nothing_pushes_the_trait() {
    let planet = planet("detail=24");
    let neutral = |trial| LifeOptions { tortoises: 0, bark_cost: 0.0, trial, ..LifeOptions::default() };
    let ends: Vec<f32> =
        (1..=12).map(|trial| after(&planet, neutral(trial), 15.0).stats().edibility_mean as f32).collect();
    assert!((mean(ends.iter().copied()) - 0.5).abs() < 0.05 && ends[0] != ends[1]);
}

#[test]
fn inheriting_the_mean_ends_variation_and_with_it_evolution() {
    let life = after(&planet(""), LifeOptions { inheritance: Inheritance::Mean, ..LifeOptions::default() }, 10.0);
    assert!(life.colonies().iter().all(|colony| colony.edibility_sd < 0.01) && life.stats().edibility_mean > 0.35);
}

#[test]
fn a_run_does_not_depend_on_how_its_ticks_are_grouped_or_on_cows() {
    let (planet, options) = (planet(""), LifeOptions::default());
    let (mut once, mut often) = (
        Ecosystem::new(&planet, &options).unwrap(),
        Ecosystem::new(&planet, &LifeOptions { cows: 0, ..options }).unwrap(),
    );
    once.step(900);
    (0..900).for_each(|_| often.step(1));
    assert_eq!((once.tortoises(), once.cacti()), (often.tortoises(), often.cacti()));
}

#[test]
fn cows_graze_their_pasture_and_it_grows_back_when_they_move_on() {
    let planet = planet("");
    let mut life = Ecosystem::new(&planet, &LifeOptions::default()).unwrap();
    life.step(600);
    let tiles: Vec<usize> = life.cows().iter().map(|cow| planet.tile_at(cow.lat, cow.lon)).collect();
    assert!(tiles.len() > 100 && tiles.iter().all(|&tile| planet.biome[tile] == Biome::Grassland));
    let grazed: Vec<f32> = tiles.iter().map(|&tile| life.forage(tile).0).collect();
    assert!(mean(grazed.iter().copied()) < 0.85);
    life.step(2000);
    assert!(tiles.iter().zip(grazed).any(|(&tile, before)| life.forage(tile).0 > before + 0.05));
}

#[test]
fn a_world_with_no_habitat_says_so() {
    for link in ["land=0", "warmth=-30"] {
        let mut life = Ecosystem::new(&planet(link), &LifeOptions::default()).unwrap();
        life.step(100);
        assert!(life.stats().notice.unwrap().contains("no warm island or dry coast") && life.tortoises().is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_planet_has_a_colony_whose_animals_stay_on_it(seed: u32, grid in "hex|quad", terrain in "plates|noise|plasma") {
        let planet = planet(&format!("seed={seed}&grid={grid}&terrain={terrain}"));
        let mut life = Ecosystem::new(&planet, &LifeOptions::default()).unwrap();
        let (start, colonies) = (life.tortoises(), life.colonies());
        prop_assert!(!start.is_empty());
        for _ in 0..10 {
            life.step(300);
            for tortoise in life.tortoises() {
                let tile = planet.tile_at(tortoise.lat, tortoise.lon);
                prop_assert!(planet.water[tile] == Water::None && colonies[start[tortoise.id].colony].tiles.contains(&tile));
            }
        }
        prop_assert!(life.tortoises().iter().zip(start).all(|(now, then)| now.lat != then.lat) && life.stats().eaten > 0);
    }
}

#[test]
fn other_cows_and_another_grammar_leave_the_evolution_as_it_was() {
    let planet = planet("detail=24");
    let [mut adjusted, mut untouched] = [(); 2].map(|()| Ecosystem::new(&planet, &LifeOptions::default()).unwrap());
    for cows in [12, 5000, 0] {
        adjusted.adjust(&planet, cows, "axiom: C").unwrap();
        adjusted.step(1500);
        untouched.step(1500);
        assert_eq!((adjusted.cacti(), adjusted.tortoises()), (untouched.cacti(), untouched.tortoises()));
        assert_eq!(adjusted.stats().cows < cows as usize, cows == 5000);
        assert_eq!(adjusted.stats().notice.is_some_and(|notice| notice.contains("cows")), cows == 5000);
    }
    assert!(adjusted.adjust(&planet, 6, "axiom: S[+B").is_err());
    assert_eq!((adjusted.options().cows, &*adjusted.options().grammar), (0, "axiom: C"));
}

#[test]
fn a_run_stops_at_the_first_tick_of_a_generation_wherever_it_starts() {
    let planet = planet("detail=24");
    let [at_once, later] = [0, 1777].map(|head_start| {
        let mut life = Ecosystem::new(&planet, &LifeOptions::default()).unwrap();
        life.step(head_start);
        while !life.step_until(2.0, 37) {}
        life.stats()
    });
    assert!(at_once == later && (2.0..2.01).contains(&at_once.generation));
}
