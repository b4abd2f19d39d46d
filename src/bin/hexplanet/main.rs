//! The `hexplanet` command.

mod arguments;
mod batch;
mod files;
mod interrupt;
mod lists;

use std::process::ExitCode;

use clap::ArgMatches;
use hexplanet::{Export, ExportOptions, PLASMA_OPTIONS, Planet, Plasma, SKYBOX_FACES};
use serde_json::json;

use arguments::given;
use batch::{Batch, time_text};
use files::{Output, say};

/// Why the command stopped. Each has its own exit code.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    File(String),
    #[error("{0}")]
    Input(String),
    /// As when the output is piped to `head`. It is no error.
    #[error("the output was closed")]
    ReaderLeft,
}

impl From<hexplanet::Error> for Failure {
    fn from(error: hexplanet::Error) -> Self {
        Self::Input(error.to_string())
    }
}

type Result<T = ()> = std::result::Result<T, Failure>;

fn describe(planet: &Planet, as_json: bool) -> String {
    let (land, (lowest, highest)) = (planet.land_share(), planet.height_range());
    let (fingerprint, tiles, link) = (planet.fingerprint(), planet.tile_count(), planet.recipe().to_link());
    if as_json {
        let settings = planet.recipe().all_settings();
        let facts = json!({ "fingerprint": fingerprint, "tileCount": tiles, "land": land, "lowest": lowest, "highest": highest, "settings": settings });
        return format!("{facts}\n");
    }
    let land = 100.0 * land;
    format!(
        "settings     {link}\nfingerprint  {fingerprint}\ntiles        {tiles}\nland         {land:.1} %\nheights      {lowest:.0} to {highest:.0} m\n"
    )
}

fn info(matches: &ArgMatches) -> Result {
    let as_json = matches.get_flag("json");
    let mut gap = "";
    Batch::new(matches)?.each(
        |planet, _| Ok(describe(planet, as_json)),
        |report| {
            let before = std::mem::replace(&mut gap, if as_json { "" } else { "\n" });
            files::print([before, &report].concat().as_bytes())
        },
    )
}

fn export(matches: &ArgMatches) -> Result {
    let output = arguments::output(matches);
    let batch = Batch::new(matches)?;
    let format = matches
        .get_one::<String>("format")
        .map_or_else(|| files::format_of(output, Some(batch.recipe())), |name| Ok(Export::parse("format", name)?))?;
    let rows: Vec<_> = ExportOptions::table().map(|(row, _)| row).collect();
    let shown = ExportOptions::from_link(batch.view())?;
    let options =
        given(matches, &rows).into_iter().try_fold(shown, |options, (name, text)| options.with(&name, text))?;
    format.check(batch.recipe())?;
    if batch.seeds.len() > 1 && !output.contains("{seed}") {
        return Err(Failure::Input("with several seeds, the output's name must hold {seed}, as in {seed}.png".into()));
    }
    if batch.times.len() > 1 && !output.contains("{time}") && !output.contains("{frame}") {
        return Err(Failure::Input(
            "with several times, the output's name must hold {time} or {frame}, as in {time}.png".into(),
        ));
    }
    let output = Output::new(output, &["{seed}", "{time}", "{frame}"])?;
    let write = |planet: &Planet, progress: &mut dyn FnMut(f32)| {
        let (seed, time) = (files::file_name(&planet.settings.seed), time_text(&planet.recipe()));
        let frame = format!("{:04}", batch.times.iter().take_while(|other| **other != time).count() + 1);
        let names = [seed.as_str(), &time, &frame];
        output.write(&names, &planet.export_with_progress(format, &options, progress)?)?;
        Ok((output.path(&names), planet.export_notices(format, &options)))
    };
    // What is the same for every file of a batch is said once.
    let mut said = Vec::new();
    batch.each(write, |(path, notices)| {
        notices.iter().filter(|notice| !said.contains(*notice)).for_each(|notice| say(format!("{path}: {notice}")));
        said = notices;
        Ok(())
    })
}

fn plasma(matches: &ArgMatches) -> Result {
    let (mut plasma, pattern) = (Plasma::default(), arguments::output(matches));
    given(matches, PLASMA_OPTIONS).iter().try_for_each(|(name, text)| plasma.set(name, text))?;
    let output = Output::new(pattern, &["{seed}"])?;
    let file = match files::format_of(pattern, None) {
        Ok(Export::Png | Export::Heightmap) => plasma.png()?,
        Ok(Export::Csv) => {
            let line = |row: &[f32]| row.iter().map(f32::to_string).collect::<Vec<_>>().join(",") + "\n";
            plasma.values()?.chunks(plasma.width as usize).map(line).collect::<String>().into_bytes()
        }
        _ => return Err(Failure::Input("the output's name must end in .png or .csv".into())),
    };
    output.write(&[&files::file_name(&plasma.seed)], &file)
}

fn skybox(matches: &ArgMatches) -> Result {
    let pattern = arguments::output(matches);
    if !pattern.contains("{face}") {
        return Err(Failure::Input("the output's name must hold {face}, as in sky-{face}.png".into()));
    }
    let output = Output::new(pattern, &["{face}"])?;
    let faces = hexplanet::skybox(matches.get_one("size").copied().unwrap_or_default())?;
    SKYBOX_FACES.iter().zip(faces).try_for_each(|(name, face)| output.write(&[name], &face))
}

fn main() -> ExitCode {
    interrupt::watch();
    let outcome = match arguments::parse().subcommand() {
        Some(("export", matches)) => export(matches),
        Some(("plasma", matches)) => plasma(matches),
        Some(("skybox", matches)) => skybox(matches),
        Some((_, matches)) => info(matches),
        None => Ok(()),
    };
    match outcome {
        Ok(()) | Err(Failure::ReaderLeft) => ExitCode::SUCCESS,
        Err(failure) => {
            say(format!("error: {failure}"));
            ExitCode::from(if matches!(failure, Failure::File(_)) { 1 } else { 2 })
        }
    }
}
