//! A program and a script written against what 0.2.0 added.

use std::process::Command;

use hexplanet::{Edit, Edits, Export, ExportOptions, OpenedWorld, PlaceKind, Recipe, Region, Result, Tool};

#[test]
fn it_shapes_and_names_planets() -> Result<()> {
    let mut recipe = Recipe::from_link("v=2&seed=tharp&detail=24")?;
    recipe.time = -66.5;
    let planet = recipe.generate()?;
    assert_eq!((planet.fingerprint(), planet.recipe()), ("bf0605c612f1be9e".into(), recipe.clone()));
    let home = planet.starts(2)?[0];
    assert_eq!(planet.reach_by(home, 1.0, |_, _| 1.0)?.tiles.len(), planet.grid.neighbors(home).count() + 1);

    let city = planet.places()?.into_iter().find(|place| place.kind == PlaceKind::City).unwrap();
    let [lat, lon] = city.lat_lon();
    recipe.edits = Edits::new([Edit::stroke(Tool::Range, [[0.0, 0.0]], 3.0), Edit::rename(&city.id, "Ford")])?;
    (recipe.people, recipe.region) = (0.6, Some(Region::new(lat, lon, 20.0, 12, 12)));
    let region = recipe.generate()?;
    assert!(String::from_utf8_lossy(&region.export(Export::Gazetteer, &ExportOptions::default())?).contains("Ford"));
    assert_eq!(OpenedWorld::read(&region.export(Export::World, &ExportOptions::default())?)?.recipe, recipe);
    Ok(())
}

#[test]
fn its_flags_are_taken() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, name) in [
        ("--times=-20..0:10 --people 0 --edits tool=land&path=1,2&size=8 -o {frame}.csv", "0003.csv"),
        ("--time -5 --format globe --theme ice --lat 1 --lon 2 --width 16 -o a.png", "a.png"),
        ("--region 1,2,9,4,4 --paper a4 --ink black --style ink --title Ford -o a-atlas.svg", "a-atlas.svg"),
        ("--region 1,2,9,4,4 --hex-pixels 8 -o b.png", "b.png"),
        ("--instancing --chunks 2 -o a.glb", "a.glb"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hexplanet"));
        command.current_dir(&folder).args("export --v 2 --detail 2".split(' ')).args(flags.split(' '));
        assert!(command.output().unwrap().status.success() && folder.path().join(name).exists(), "{flags}");
    }
}
