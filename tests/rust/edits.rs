//! Lists of edits: their rounding, their limits, and how they travel.

use hexplanet::{Edit, Edits, ErrorKind, ExportOptions, Format, OpenedWorld, Recipe, Settings, Tool};
use proptest::prelude::*;

use crate::support::{any_edits, seeded};

fn dab() -> Edit {
    Edit::stroke(Tool::Land, [[10.0, 20.0]], 5.0)
}

fn with(edits: impl IntoIterator<Item = Edit>) -> Recipe {
    let mut recipe = Recipe::from_link("v=2&seed=finch&detail=4").unwrap();
    recipe.edits = Edits::new(edits).unwrap();
    recipe
}

fn pin(name: &str, note: &str) -> Edit {
    let mut pin = Edit::stroke(Tool::Pin, [[-0.5, -90.3]], 0.0);
    (pin.name, pin.note) = (name.into(), note.into());
    pin
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_holds_any_edits_exactly(edits in any_edits(0..12)) {
        let recipe = with(edits.clone());
        prop_assert_eq!(&Recipe::from_link(&recipe.to_link()).unwrap(), &recipe);
        prop_assert_eq!(&Edits::new(recipe.edits.list()).unwrap(), &recipe.edits);
        for (given, read) in edits.iter().zip(recipe.edits.list()) {
            let slack = if read.size > 0.0 { read.size / 30.0 } else { 0.051 };
            let places = given.path.iter().flatten().zip(read.path.iter().flatten());
            prop_assert!(places.into_iter().all(|(given, read)| (given - read).abs() <= slack));
        }
    }
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_edits_is_refused() {
    let link = with([dab(), pin("Keep", "A note."), dab()]).to_link();
    let (start, is_last) =
        (link.find("edits=").unwrap() + "edits=".len(), !link.rsplit("edits=").next().unwrap().contains('&'));
    assert!(is_last, "no setting may follow the edits, or a cut there would go unseen");
    for end in start + 1..link.len() {
        assert!(Recipe::from_link(&link[..end]).unwrap_err().to_string().contains("cut short"), "{}", &link[..end]);
    }
}

#[test]
fn thirty_winding_strokes_fit_in_a_link() {
    let place = |stroke: f64, step: f64| [50.0 * libm::sin(stroke + step / 9.0), 11.0 * stroke + 4.0 * step - 170.0];
    let stroke = |index: u32| {
        let path: Vec<_> = (0..15).map(|step| place(index.into(), step.into())).collect();
        Edit::stroke(Tool::ALL[index as usize % 6], path, 3.5)
    };
    assert!(with((0..30).map(stroke)).to_link().len() < 1900);
}

#[test]
fn a_world_file_spells_them_out_and_keeps_any_text() {
    let recipe = with([dab(), pin("Ünï & \"Keep\"; =", "</script>\n海龟 🐢")]);
    let file = recipe.generate().unwrap().export(Format::World, &ExportOptions::default()).unwrap();
    assert_eq!(OpenedWorld::read(&file).unwrap().recipe, recipe);
    let json: serde_json::Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(json["settings"]["edits"][0], serde_json::json!({"tool": "land", "path": [[10.0, 20.0]], "size": 5.0}));
    assert_eq!(json["settings"]["edits"][1]["note"], "</script>\n海龟 🐢");
}

#[test]
fn a_bad_edit_is_refused_by_its_number_and_its_cause() {
    for (edit, cause) in [
        (r#"{"tool":"lnad","path":[[0,0]],"size":3}"#, "land"),
        (r#"{"tool":"land","path":[[91,0]],"size":3}"#, "lat must be a number from -90 to 90"),
        (r#"{"tool":"land","path":[[0,0]]}"#, "land needs size"),
        (r#"{"tool":"land","path":[],"size":3}"#, "path"),
        (r#"{"tool":"land","path":[[0]],"size":3}"#, "[lat, lon]"),
        (r#"{"tool":"land","path":[[0,0]],"size":46}"#, "size must be a number from 0.5 to 45"),
        (r#"{"tool":"land","path":[[0,0]],"size":3,"colour":1}"#, "no field \"colour\""),
        (r#"{"tool":"range","path":[[0,0]],"size":3,"strength":"much"}"#, "strength must be a number"),
        (r#"{"tool":"biome","path":[[0,0]],"size":3,"biome":"ocean"}"#, "biome"),
        (r#"{"tool":"move","from":[0,0]}"#, "move needs to"),
    ] {
        let file = format!(r#"{{"v":2,"edits":[{{"tool":"river","path":[[0,0]]}},{edit}]}}"#);
        let message = OpenedWorld::read(file.as_bytes()).unwrap_err().to_string();
        assert!(message.contains("number 2") && message.contains(cause), "{edit}: {message}");
    }
    let link = with([dab()]).to_link();
    let mut old = with([dab()]);
    old.settings.v = 1;
    assert!(old.generate().err().unwrap().to_string().contains("version 2"));
    assert!(Settings::from_link(&link).unwrap_err().to_string().contains("Recipe"));
}

#[test]
fn each_limit_holds_from_both_sides() {
    let zigzag = |places: usize| (0..places).map(|step| [0.0, 60.0 * (step % 2) as f64]).collect::<Vec<_>>();
    let long = |places: usize| Edit::stroke(Tool::River, zigzag(places), 0.0);
    let drag = || Edit::stroke(Tool::Move, zigzag(2), 0.0);
    let essay = || pin("", &"n".repeat(5000));
    let limits: [(Vec<Edit>, Vec<Edit>, &str); 7] = [
        (vec![dab(); Edits::MOST], vec![dab(); Edits::MOST + 1], "5000 edits"),
        (vec![drag(); Edits::MOST_MOVES], vec![drag(); Edits::MOST_MOVES + 1], "100 moves"),
        (vec![long(2000)], vec![long(2001)], "2000 places"),
        (vec![long(1700); 2], vec![long(1800); 2], "200000 degrees"),
        (vec![pin(&"é".repeat(100), "")], vec![pin(&"é".repeat(101), "")], "100 characters"),
        (vec![essay()], vec![pin("", &"n".repeat(5001))], "5000 characters"),
        (vec![essay(); 60], vec![essay(); 70], "500000 characters"),
    ];
    for (within, beyond, limit) in limits {
        let recipe = with(within);
        assert!(Recipe::from_link(&recipe.to_link()).unwrap() == recipe, "{limit}");
        let error = Edits::new(beyond).unwrap_err();
        assert!(error.to_string().contains(limit), "{error}");
        assert!(matches!(error.kind(), ErrorKind::TooLarge | ErrorKind::BadValue));
    }
}
