use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::planet;

/// The exit code, and what it printed on standard output and then on standard error.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hexplanet")).current_dir(folder).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn flags_links_and_world_files_give_the_same_planet() {
    let folder = tempfile::tempdir().unwrap();
    let fingerprint = planet("seed=Finch&detail=5&warmth=-3&grid=quad").fingerprint();
    run(
        folder.path(),
        &[
            "export",
            "--link",
            "https://a.b/#v=1&seed=Finch&detail=9&warmth=-3&grid=quad",
            "--detail=5",
            "-o",
            "a.world.json",
        ],
    );
    for arguments in
        [&["--settings", "a.world.json"][..], &["--Seed", "Finch", "--detail", "5", "--warmth", "-3", "--grid", "QUAD"]]
    {
        let (code, printed) = run(folder.path(), &[&["info", "--json"], arguments].concat());
        assert_eq!(
            (code, serde_json::from_str::<serde_json::Value>(&printed).unwrap()["fingerprint"].as_str()),
            (0, Some(&*fingerprint))
        );
    }
}

#[test]
fn a_batch_writes_a_file_for_each_seed_inside_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(folder.path(), &["export", "--seeds", "../x,a b,é,a b", "--detail", "2", "-o", "{seed}.CSV"]).0, 0);
    assert_eq!(
        run(folder.path(), &["export", "--seeds", "1..2", "--detail", "2", "--width", "32", "-o", "{seed}.png"]).0,
        0
    );
    assert_eq!(names(folder.path()), ["%2E%2E%2Fx.CSV", "1.png", "2.png", "a%20b.CSV", "é.CSV"]);
}

#[test]
fn a_failure_names_its_cause_and_leaves_an_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "kept").unwrap();
    for (arguments, code, cause) in [
        (&["--detial", "3"][..], 2, "--detail"),
        (&["--detail", "0"], 2, "from 1 to 512"),
        (&["--detail", "2", "--tile", "999"], 2, "from 0 to 41"),
        (&["--detail", "512", "--format", "glb"], 2, "at most 256"),
        (&["--link", "#v=9"], 2, "version"),
        (&["--seeds", "1..3"], 2, "{seed}"),
        (&["--settings", "old.svg"], 2, "old.svg"),
        (&["--image", "missing.png"], 1, "missing.png"),
        (&["-o", "nowhere/a.svg"], 1, "no folder"),
        (&["-o", "a.txt"], 2, "--format"),
    ] {
        let (status, printed) = run(folder.path(), &[&["export", "-o", "old.svg"], arguments].concat());
        assert!(status == code && printed.contains(cause), "{arguments:?}: {status} {printed}");
    }
    assert_eq!(
        (names(folder.path()).len(), fs::read_to_string(folder.path().join("old.svg")).unwrap()),
        (1, "kept".into())
    );
}

#[test]
fn help_lists_every_setting() {
    let (code, help) = run(Path::new("."), &["export", "--help"]);
    assert!(code == 0 && hexplanet::SETTINGS.iter().all(|row| help.contains(&format!("--{} ", row.name))));
}

#[test]
fn a_link_brings_its_layer_and_its_tile() {
    let svg = |more: &[&str]| run(Path::new("."), &[&["export", "--format=svg", "--legend", "-o", "-"], more].concat());
    let linked = svg(&["--link", "#detail=6&layer=koppen&tile=40&panel=life"]);
    assert_eq!(linked, svg(&["--detail=6", "--layer=koppen", "--tile=40"]));
    assert!(linked.1.contains("Köppen climate"));
}
