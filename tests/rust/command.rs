use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use hexplanet::{ExportOptions, Format};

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
    for arguments in [
        &["--settings", "a.world.json"][..],
        &["--v", "1", "--Seed", "Finch", "--detail", "5", "--warmth", "-3", "--grid", "QUAD"],
    ] {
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
fn times_writes_a_frame_for_each_moment() {
    let folder = tempfile::tempdir().unwrap();
    let export = |times: &str, output: &str| {
        assert_eq!(run(folder.path(), &["export", "--v=2", "--detail=4", "--times", times, "-o", output]).0, 0);
    };
    export("-250..0:125", "{time}.csv");
    export("0.2..0:0.1", "{frame} {time}.world.json");
    let written = ["-125.csv", "-250.csv", "0.csv", "0001 0.2.world.json", "0002 0.1.world.json", "0003 0.world.json"];
    assert_eq!(names(folder.path()), written);
    let then = planet("v=2&detail=4&time=-125").export(Format::Csv, &ExportOptions::default()).unwrap();
    assert_eq!(fs::read(folder.path().join("-125.csv")).unwrap(), then);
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
        (&["--v=2", "--times=-250..0"], 2, "{time}"),
        (&["--v=2", "--times=-300..0"], 2, "from -250 to 50"),
        (&["--v=2", "--times=-250..0:0"], 2, "step"),
        (&["--v=2", "--times=then..now"], 2, "-250..0:10"),
        (&["--v=1", "--times=-250..0"], 2, "version 2"),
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

#[test]
fn a_globe_follows_a_links_camera_and_theme_and_passes_over_a_theme_that_is_none() {
    let folder = tempfile::tempdir().unwrap();
    let globe = |more: &[&str]| {
        let arguments = [&["export", "--format=globe", "--width=32", "-o", "a.png"], more].concat();
        assert_eq!(run(folder.path(), &arguments).0, 0, "{more:?}");
        fs::read(folder.path().join("a.png")).unwrap()
    };
    let (plain, linked) = (globe(&["--detail=6"]), globe(&["--link", "#detail=6&theme=lava&camera=20,-60,1.5"]));
    assert_eq!(linked, globe(&["--detail=6", "--theme=lava", "--lat=20", "--lon=-60"]));
    assert_ne!(linked, plain);
    // The first release ignored this key, which a site may have used for its own colours.
    assert_eq!(globe(&["--link", "#detail=6&theme=dark"]), plain);
    let (code, printed) = run(folder.path(), &["export", "--format=globe", "--theme=dark", "-o", "a.png"]);
    assert!(code == 2 && printed.contains("theme must be one of"), "{printed}");
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hexplanet"));
    command.args(arguments);
    command
}

#[test]
fn an_option_that_does_nothing_gets_a_notice_and_no_failure() {
    let folder = tempfile::tempdir().unwrap();
    let photo = fs::canonicalize("tests/pictures/photo.jpg").unwrap();
    let export = |more: &[&str]| run(folder.path(), &[&["export", "--detail", "3"], more].concat());
    assert_eq!(export(&["-o", "tiles.json"]), (0, String::new()));
    for (arguments, notice) in [
        (&["--v", "1", "--image", photo.to_str().unwrap(), "--land", "0.5", "-o", "a.csv"][..], "land has no effect"),
        (&["--octaves", "3", "--merge", "0.5", "-o", "a.csv"], "merge, octaves have no effect"),
        (&["--width", "64", "-o", "a.glb"], "width has no effect"),
        (&["--width", "64", "--projection", "globe", "-o", "a.png"], "drawn as equirectangular"),
        (&["--settings", "tiles.json", "-o", "a.csv"], "any change made to them is left out"),
        (&["--link", "#v=1&seed=a&erosion=0&map=k3", "-o", "a.csv"], "imported map"),
        (&["--width", "513", "--height", "513", "-o", "a.r16"], "513 × 513, 16-bit unsigned, little-endian"),
        (&["--width", "64", "-o", "height.png"], "north row first. Lowest (0) is -"),
    ] {
        let (code, printed) = export(arguments);
        assert!(code == 0 && printed.contains(notice), "{arguments:?}: {code} {printed}");
    }
    assert_eq!(fs::read(folder.path().join("a.r16")).unwrap().len(), 2 * 513 * 513);
    assert!(export(&["--help"]).1.contains("default equirectangular"));
}

#[test]
fn the_pages_own_link_is_taken_and_its_view_lasts_through_a_world_file() {
    let folder = tempfile::tempdir().unwrap();
    let link = "#v=1&seed=a&detail=6&layer=koppen&props=0.5&hour=9&cows=12&camera=1,2,3,4&tile=40&panel=life";
    assert_eq!(run(folder.path(), &["export", "--link", link, "-o", "a.world.json"]), (0, String::new()));
    let svg = |source: [&str; 2]| run(folder.path(), &["export", source[0], source[1], "--format=svg", "-o", "-"]);
    assert_eq!(svg(["--link", link]), svg(["--settings", "a.world.json"]));
    let opened = hexplanet::OpenedWorld::read(&fs::read(folder.path().join("a.world.json")).unwrap()).unwrap();
    assert_eq!(
        opened.presentation.to_link(),
        "camera=1%2C2%2C3%2C4&hour=9&layer=koppen&panel=life&props=0.5&tile=40&cows=12"
    );
}

#[test]
fn a_seed_or_a_face_may_name_a_folder_but_a_missing_one_is_found_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        run(folder.path(), &["export", "--seeds", "a,b", "--detail=2", "--width=16", "-o", "{seed}/map.png"]).0,
        0
    );
    assert!(["a/map.png", "b/map.png"].iter().all(|name| folder.path().join(name).is_file()));
    // The size would be refused by the work, so the folder's message shows that the work never began.
    for arguments in [
        &["skybox", "--size", "1", "-o", "nowhere/{face}.png"][..],
        &["plasma", "-o", "nowhere/a.txt"],
        &["export", "--tile", "999999", "-o", "nowhere/{seed}/a.svg"],
    ] {
        let (code, printed) = run(folder.path(), arguments);
        assert!(code == 1 && printed.contains("no folder nowhere"), "{arguments:?}: {printed}");
    }
}

#[test]
fn a_batch_reports_in_order_as_it_goes_and_ends_when_its_reader_does() {
    let mut batch =
        command(&["info", "--json", "--detail=2", "--seeds", "1..100000"]).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(batch.stdout.take().unwrap()).lines().take(5);
    let seed = |line: String| serde_json::from_str::<serde_json::Value>(&line).unwrap()["settings"]["seed"].clone();
    assert_eq!(lines.map(|line| seed(line.unwrap())).collect::<Vec<_>>(), ["1", "2", "3", "4", "5"]);
    assert!(batch.wait().unwrap().success());
}

#[test]
fn a_batch_goes_on_when_standard_error_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut batch = command(&["export", "--seeds", "1..3", "--detail=2", "--width=16", "-o", "{seed}.r16"]);
    assert!(batch.current_dir(&folder).stderr(writer).status().unwrap().success());
    assert_eq!(names(folder.path()).len(), 3);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure_even_for_the_last_few_bytes() {
    let mut export = command(&["export", "--detail=1", "--width=16", "--format=r16", "--land=1", "-o", "-"]);
    let output = export.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("cannot write"));
}

#[test]
#[cfg(unix)]
fn an_interrupt_leaves_no_temporary_file() {
    use std::os::unix::process::ExitStatusExt;

    let folder = tempfile::tempdir().unwrap();
    let mut export = command(&["export", "--seeds", "1..300", "--detail=24", "-o", "{seed}.json"]);
    let mut batch = export.current_dir(&folder).spawn().unwrap();
    let signal = |name: &str, id: u32| Command::new("sh").arg("-c").arg(format!("kill -{name} {id}")).status().unwrap();
    let is_writing = || names(folder.path()).iter().any(|name| name.starts_with('.'));
    // It is held still while a temporary file is there, so that the interrupt comes in the middle of a write.
    loop {
        assert!(batch.try_wait().unwrap().is_none(), "no temporary file was ever seen");
        if is_writing() {
            signal("STOP", batch.id());
            if is_writing() {
                break;
            }
            signal("CONT", batch.id());
        }
    }
    signal("INT", batch.id());
    signal("CONT", batch.id());
    assert_eq!((batch.wait().unwrap().signal(), is_writing()), (Some(2), false));
}

#[test]
fn a_name_asks_for_a_key_only_of_a_region() {
    let folder = tempfile::tempdir().unwrap();
    for (given, header) in [(&["--v", "2", "--region", "-17.5,-95.3,10,4,3"][..], "hex,"), (&["--detail", "2"], "id,")]
    {
        assert_eq!(run(folder.path(), &[&["export", "-o", "my-key.csv"], given].concat()).0, 0);
        assert!(fs::read_to_string(folder.path().join("my-key.csv")).unwrap().starts_with(header));
    }
}

#[test]
fn edits_go_from_a_flag_through_a_world_file_and_a_cut_link_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let spelled = "tool=land&path=10,20 15,40&size=8";
    let texts = [("v", "2"), ("detail", "8"), ("land", "0"), ("edits", spelled)];
    let recipe = hexplanet::Recipe::from_texts(&texts.map(|(name, text)| (name.to_owned(), text.to_owned()))).unwrap();
    let fingerprint = recipe.generate().unwrap().fingerprint();
    let flags = ["export", "--v", "2", "--detail", "8", "--land", "0", "--edits", spelled, "-o", "a.world.json"];
    assert_eq!(run(folder.path(), &flags).0, 0);
    let link = format!("https://a.b/#{}", recipe.to_link());
    for source in [["--settings", "a.world.json"], ["--link", &link]] {
        let (code, printed) = run(folder.path(), &[&["info"], &source[..]].concat());
        assert!(code == 0 && printed.contains(&fingerprint), "{printed}");
    }
    let (code, printed) = run(folder.path(), &["info", "--link", &link[..link.len() - 3]]);
    assert!(code == 2 && printed.contains("cut short"), "{printed}");
}
