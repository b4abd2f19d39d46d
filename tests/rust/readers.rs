//! Fuzzing what reads users' text. `FUZZ_CASES=1000000 cargo test readers` goes on for longer, with fresh cases.

use hexplanet::life::{Grammar, LifeOptions};
use hexplanet::{
    ExportOptions, Format, ImageOptions, Imported, OpenedWorld, ReadingOptions, Recipe, Settings, WorldFile,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::Config;

use crate::support::{fuzzed, planet};

const CASES: u32 = 3000;

const FRAGMENTS: &[&str] = &[
    "&",
    "=",
    "#",
    "?",
    "%",
    "%00",
    "%FF",
    "+",
    "-",
    ".",
    ",",
    ";",
    ":",
    "\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\n",
    "\0",
    "e",
    "0",
    "9",
    "1e999",
    "-0",
    "4294967296",
    "NaN",
    "null",
    "é",
    "\u{feff}",
    "🐢",
    "→",
    "C",
    "BB",
    "local=",
    "v=",
    "amplitudes=",
];

/// Good input with a few stretches cut out or replaced.
fn damaged(good: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let insert = prop_oneof![3 => select(FRAGMENTS).prop_map(|text| text.as_bytes().to_vec()), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    (select(good), prop::collection::vec((any::<Index>(), 0usize..4, insert), 1..5)).prop_map(|(mut bytes, edits)| {
        for (at, cut, insert) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut), insert);
        }
        bytes
    })
}

fn world_files() -> Vec<Vec<u8>> {
    let listed = br#"{"hexplanet":1,"settings":{"detail":2,"amplitudes":[1,0.5]},"heightmap":{"width":2,"height":1,"metres":[5,"-5"]}}"#;
    let packed =
        WorldFile::read(listed).unwrap().generate().unwrap().export(Format::World, &ExportOptions::default()).unwrap();
    vec![listed.to_vec(), packed, br#"{"seed":"a","local":3}"#.to_vec()]
}

proptest! {
    #![proptest_config(fuzzed(CASES))]

    #[test]
    fn a_link_is_refused_or_survives_being_written_again(
        link in damaged(vec![b"https://a.b/?land=0.5#v=1&seed=x%20y&amplitudes=1,0.5&local=4&grid=quad&patch-size=2e3".to_vec()]),
    ) {
        match Settings::from_link(&String::from_utf8_lossy(&link)) {
            Ok(settings) => prop_assert_eq!(Settings::from_link(&settings.to_link()), Ok(settings)),
            Err(error) => prop_assert!(error.to_string().len() < 300),
        }
    }

    #[test]
    fn a_region_is_refused_or_survives_being_written_again(
        link in damaged(vec![b"v=2&region=-17.5,179,9.656,32,18&time=-20".to_vec()]),
        file in damaged(vec![br#"{"v":2,"region":{"lat":-17.5,"lon":179,"cell":9.656,"columns":32,"rows":18}}"#.to_vec()]),
    ) {
        for read in [Recipe::from_link(&String::from_utf8_lossy(&link)), OpenedWorld::read(&file).map(|world| world.recipe)] {
            match read {
                Ok(recipe) => prop_assert!(Recipe::from_link(&recipe.to_link()).unwrap() == recipe),
                Err(error) => prop_assert!(error.to_string().len() < 300),
            }
        }
    }

    #[test]
    fn edits_are_refused_or_survive_being_written_again(
        link in damaged(vec![b"v=2&edits=tool%3Drange%26path%3D10,20+15,-179.5%26size%3D8%26time%3D-3;tool%3Dmove%26from%3D1,2%26to%3D3,4".to_vec()]),
        file in damaged(vec![br#"{"v":2,"edits":[{"tool":"biome","path":[[1,2],[3.5,4]],"size":2,"biome":"ice"},{"tool":"pin","at":[5,6],"note":"a;b"}]}"#.to_vec()]),
    ) {
        for read in [Recipe::from_link(&String::from_utf8_lossy(&link)), OpenedWorld::read(&file).map(|world| world.recipe)] {
            match read {
                Ok(recipe) => prop_assert!(Recipe::from_link(&recipe.to_link()).unwrap() == recipe),
                Err(error) => prop_assert!(error.to_string().len() < 300),
            }
        }
    }

    #[test]
    fn a_world_file_is_refused_or_holds_sound_values(file in damaged(world_files())) {
        match WorldFile::read(&file) {
            Ok(world) => {
                prop_assert_eq!(world.settings.checked(), Ok(world.settings));
                prop_assert!(world.heightmap.iter().flat_map(|map| map.metres()).all(|metres| metres.is_finite()));
            }
            Err(error) => prop_assert!(error.to_string().len() < 300),
        }
    }

    #[test]
    fn a_grammar_is_refused_or_grows_a_small_plant(text in damaged(vec![LifeOptions::default().grammar.into_bytes()])) {
        match Grammar::parse(&String::from_utf8_lossy(&text)) {
            Ok(grammar) => {
                prop_assert!(grammar.grow(1).matches(['T', 'S', 'C']).count() <= 120);
            }
            Err(error) => prop_assert!(error.to_string().starts_with("grammar")),
        }
    }

    #[test]
    fn a_picture_of_another_format_is_refused_or_holds_sound_heights(
        file in damaged(["16-bit.tif", "tiled.tif", "float.tif", "photo.jpg", "photo.webp"].map(|name| std::fs::read(format!("tests/pictures/{name}")).unwrap()).into()),
    ) {
        match Imported::read(&file, &ImageOptions::default()) {
            Ok(imported) => prop_assert!(imported.heightmap.metres().iter().all(|metres| metres.is_finite())),
            Err(error) => prop_assert!(error.to_string().len() < 300),
        }
    }

    #[test]
    fn a_picture_is_refused_or_keeps_its_size(
        file in damaged(vec![planet("detail=1").export(Format::Heightmap, &ExportOptions::default().with("width", 16).unwrap()).unwrap()]),
    ) {
        match Imported::from_png(&file, &ImageOptions::default()) {
            Ok(imported) => prop_assert_eq!(imported.heightmap.size(), (16, 8)),
            Err(error) => prop_assert!(error.to_string().starts_with("the image")),
        }
    }
}

proptest! {
    // Each case makes a whole planet's map of its coasts.
    #![proptest_config(Config { cases: fuzzed(CASES).cases / 40, ..fuzzed(CASES) })]

    #[test]
    fn any_small_picture_is_read_as_a_drawing_or_as_heights(
        (width, pixels) in (1u32..12, 1usize..12).prop_flat_map(|(width, height)| {
            (Just(width), prop::collection::vec(select(&[[0, 0, 0, 255], [255; 4], [0; 4], [20, 90, 170, 255], [90, 150, 70, 255]][..]), width as usize * height))
        }),
        options in select(&["reading=auto", "reading=outline", "reading=auto&sea-at=1,1,0,0.5", "reading=outline&invert=on&map-width=240"][..]),
    ) {
        let mut how = ReadingOptions::default();
        options.split('&').filter_map(|pair| pair.split_once('=')).for_each(|(name, text)| how.set(name, text).unwrap());
        let imported = Imported::from_rgba_as(width, pixels.len() as u32 / width, pixels.as_flattened(), &ImageOptions::default(), &how).unwrap();
        prop_assert!(imported.heightmap.metres().iter().all(|metres| metres.is_finite()));
    }
}
