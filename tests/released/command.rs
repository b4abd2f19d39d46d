use std::path::Path;
use std::process::Command;

const SETTINGS: &str = "--v 1 --seed a --grid hex --detail 1 --terrain plates --plates 26 --land 0.3 --continents 5 \
    --mountains 1 --erosion 0.5 --tilt 23.4 --spin east --warmth 0 --wetness 1 --radius 6371 --merge 0.8 --relax 16 \
    --octaves 7 --amplitudes 1,0.5 --slope 2 --roughness 1 --stone 0 --snow 0 --patches 0 --eps 9 --patch-size 1000 \
    --local-side 2 --local-merge 1 --local-relax 1 --local-outline circle";
const FILE_OPTIONS: &str = "--layer ground --projection mercator --surface smooth --month 1 --relief 2 --earth-color #123 \
    --stone-color #123 --snow-color #123 --water-color #123 --ground-noise 0 --width 64 --meridian -90 --shading \
    --legend on --tile 3 --across 5 --props 9";

/// The exit code, and what it printed on standard output.
fn run(folder: &Path, line: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hexplanet"));
    let output = command.current_dir(folder).args(line.split_whitespace()).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8_lossy(&output.stdout).into())
}

#[test]
fn a_script_of_the_first_release_runs() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run(folder.path(), line);
    let facts =
        |flags: &str| serde_json::from_str::<serde_json::Value>(&run(&format!("info --json {flags}")).1).unwrap();
    let writes = |line: &str, name: &str| assert!(run(line).0 == 0 && folder.path().join(name).exists(), "{line}");

    let info = facts(SETTINGS);
    assert!(info["fingerprint"] == "249e1657409a9554" && info["tileCount"] == 12 && info["settings"]["seed"] == "a");
    assert!(["land", "lowest", "highest"].iter().all(|figure| info[figure].is_number()));
    assert!(run("info --link https://example.org/#v=1&seed=darwin&local=1935").1.contains("701eb2af3bf1d244"));

    for format in ["world", "json", "csv", "geojson", "rivers", "glb", "svg", "png", "heightmap", "r16"] {
        writes(
            &format!("export {SETTINGS} {FILE_OPTIONS} --format {format} --output as-{format}"),
            &format!("as-{format}"),
        );
    }
    assert_eq!(facts("--settings as-world")["fingerprint"], info["fingerprint"]);
    let imported =
        facts("--v 1 --detail 2 --image as-heightmap --sea-level 0.5 --lowest -99 --highest 99 --blend 1 --pad 1");
    assert_eq!(imported["settings"]["erosion"], 0.0);
    assert!(run("export --v 1 --detail 1 --format csv -o -").1.starts_with("id,lat,lon,area,elevation,"));

    writes("export --v 1 --detail 1 --seeds 1..2 --local 0 -o {seed}.svg", "2.svg");
    writes("plasma --seed a --width 9 --height 5 --roughness 1 --tiling -o clouds.csv", "clouds.csv");
    writes("skybox --size 16 -o sky-{face}.png", "sky-nz.png");
    assert_eq!([run("--version").0, run("info --settings missing.json").0, run("info --detail 0").0], [0, 1, 2]);
}
