//! The flags, which come from the library's tables.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use hexplanet::{
    Accepts, Export, ExportOptions, IMAGE_OPTIONS, ImageOptions, PLASMA_OPTIONS, Plasma, READING_OPTIONS,
    RECIPE_SETTINGS, Recipe, SETTINGS, Setting, Settings,
};

const EXAMPLES: &str = "Examples:
  hexplanet info --seed darwin --detail 48 --json
  hexplanet export --link \"https://example.org/#v=1&seed=darwin\" -o world.glb
  hexplanet export --settings world.json --format heightmap -o height.png
  hexplanet export --seeds 1..20 --layer biomes --legend -o \"{seed}.png\"
  hexplanet export --v 2 --times=-250..0:10 -o \"{time}.png\"

Exit codes: 0 done; 1 a file could not be read or written; 2 bad input.";

fn flags(heading: &'static str, rows: impl Iterator<Item = (Setting, String)>) -> impl Iterator<Item = Arg> {
    rows.map(move |(row, default)| {
        let (kind, range) = match row.accepts {
            Accepts::Whole { min, max } | Accepts::Number { min, max } => ("N", format!("{min} to {max} {}", row.unit)),
            Accepts::Choice { choices } => ("NAME", choices.join(", ")),
            Accepts::Version | Accepts::Tile => ("N", String::new()),
            _ => ("TEXT", String::new()),
        };
        let default = if default.is_empty() { default } else { format!("default {default}") };
        let notes: Vec<&str> = [range.trim(), &default].into_iter().filter(|note| !note.is_empty()).collect();
        let help = if notes.is_empty() { row.help.into() } else { format!("{} [{}]", row.help, notes.join("; ")) };
        let flag = Arg::new(row.name)
            .long(row.name)
            .value_name(kind)
            .help(help)
            .help_heading(heading)
            .allow_negative_numbers(true)
            // A southern region starts with a minus, and is no number.
            .allow_hyphen_values(row.name == "region");
        let is_switch = matches!(row.accepts, Accepts::Choice { choices: ["on", "off"] });
        if is_switch { flag.num_args(0..=1).default_missing_value("on") } else { flag }
    })
}

fn table(rows: &'static [Setting], defaults: Vec<String>) -> impl Iterator<Item = (Setting, String)> {
    rows.iter().copied().zip(defaults)
}

fn of_a_planet(name: &'static str, about: &'static str) -> Command {
    let flag = |name: &'static str, kind: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(kind).help(help).help_heading("World")
    };
    Command::new(name)
        .about(about)
        .arg(
            flag("link", "URL", "Takes the settings, layer and selected tile from a link. Flags override them")
                .conflicts_with("settings"),
        )
        .arg(flag(
            "settings",
            "FILE",
            "Takes the settings, the view and any imported map from a world file. Flags override them",
        ))
        .arg(flag(
            "image",
            "FILE",
            "Takes the heights from a PNG, TIFF, JPEG or WebP, in which black is lowest, or in version 2 the coasts of a drawn map. The settings that raise land are then unused",
        ))
        .arg(flag("seeds", "LIST", "A batch, made on all cores: a,b,c or 1..100").conflicts_with("seed"))
        .arg(
            flag("times", "LIST", "Version 2: a batch through time, as -200,-100,0 or -250..0:10. A step left out is 10")
                .conflicts_with("time")
                .allow_hyphen_values(true),
        )
        .args(flags("Settings", table(SETTINGS, Settings::default().texts())))
        .args(flags("Settings", table(RECIPE_SETTINGS, Recipe::default().added_texts().into())))
        .args(
            flags("With --image", table(IMAGE_OPTIONS, ImageOptions::default().texts()))
                .map(|flag| flag.requires("image")),
        )
        .args(
            // `--land` is a setting already.
            flags("With --image", READING_OPTIONS.iter().filter(|row| row.name != "land").map(|&row| (row, String::new())))
                .map(|flag| flag.requires("image")),
        )
}

pub fn parse() -> ArgMatches {
    let output =
        |help: &'static str| Arg::new("output").short('o').long("output").value_name("FILE").required(true).help(help);
    let format = format!("One of {}. Left out, it follows the file's name", Export::NAMES.join(", "));
    let command = Command::new("hexplanet")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Turns a seed into a hex-tiled planet, and writes it as maps, models and data")
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args_override_self(true)
        .subcommand(of_a_planet("info", "Prints a planet's fingerprint and main figures").arg(
            Arg::new("json").long("json").action(ArgAction::SetTrue).help("Prints a line of JSON for each planet"),
        ))
        .subcommand(
            of_a_planet("export", "Writes a planet to a file")
                .arg(output("The file to write, or - for standard output. {seed} and {time} stand for those, and {frame} counts the times from 0001"))
                .arg(Arg::new("format").long("format").value_name("NAME").help(format))
                .args(flags("File", ExportOptions::table())),
        )
        .subcommand(
            Command::new("plasma")
                .about("Writes a flat diamond-square picture")
                .arg(output("A .png file, or a .csv file of numbers"))
                .args(flags("Picture", table(PLASMA_OPTIONS, Plasma::default().texts()))),
        )
        .subcommand(
            Command::new("skybox")
                .about("Writes the night sky as six PNG faces")
                .arg(output("The files to write. {face} stands for px, nx, py, ny, pz and nz"))
                .arg(
                    Arg::new("size")
                        .long("size")
                        .value_name("N")
                        .value_parser(value_parser!(usize))
                        .default_value("1024")
                        .help("Pixels along a face"),
                ),
        );
    command.get_matches_from(std::env::args_os().map(with_lower_case_name))
}

/// Names are read without regard to letter case; values keep theirs.
fn with_lower_case_name(argument: OsString) -> OsString {
    let Some(flag) = argument.to_str().filter(|text| text.starts_with("--")) else { return argument };
    let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
    (name.to_lowercase() + value).into()
}

/// The names and texts of those rows of a table that were given as flags.
pub fn given(matches: &ArgMatches, rows: &[Setting]) -> Vec<(String, String)> {
    rows.iter().filter_map(|row| Some((row.name.into(), matches.get_one::<String>(row.name)?.clone()))).collect()
}

pub fn output(matches: &ArgMatches) -> &str {
    matches.get_one::<String>("output").map_or("-", String::as_str)
}
