//! The `hexplanet` command.

mod arguments;
mod files;
mod worlds;

use std::process::ExitCode;

use clap::ArgMatches;
use hexplanet::{ExportOptions, Format, PLASMA_OPTIONS, Planet, Plasma, SKYBOX_FACES, Water};
use serde_json::json;

use arguments::given;
use worlds::Worlds;

/// Why the command stopped. Each has its own exit code.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    File(String),
    #[error("{0}")]
    Input(String),
}

impl From<hexplanet::Error> for Failure {
    fn from(error: hexplanet::Error) -> Self {
        Self::Input(error.to_string())
    }
}

type Result<T = ()> = std::result::Result<T, Failure>;

fn describe(planet: &Planet, as_json: bool) -> String {
    let area = |test: &dyn Fn(usize) -> bool| {
        planet.grid.tiles().filter(|&tile| test(tile)).fold(0.0, |sum, tile| sum + planet.area_km2(tile))
    };
    let (land, (lowest, highest)) =
        (area(&|tile| planet.water[tile] != Water::Ocean) / area(&|_| true), planet.height_range());
    let (fingerprint, tiles, link) = (planet.fingerprint(), planet.tile_count(), planet.settings.to_link());
    if as_json {
        let settings = &planet.settings;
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
    let reports = Worlds::new(matches)?.each(|planet, _| Ok(describe(planet, as_json)))?;
    files::write("-", reports.join(if as_json { "" } else { "\n" }).as_bytes())
}

fn export(matches: &ArgMatches) -> Result {
    let output = arguments::output(matches);
    let format = matches
        .get_one::<String>("format")
        .map_or_else(|| files::format_of(output), |name| Ok(Format::parse("format", name)?))?;
    let rows: Vec<_> = ExportOptions::table().map(|(row, _)| row).collect();
    let linked = ExportOptions::from_link(matches.get_one::<String>("link").map_or("", String::as_str))?;
    let options =
        given(matches, &rows).into_iter().try_fold(linked, |options, (name, text)| options.with(&name, text))?;
    let worlds = Worlds::new(matches)?;
    format.check(worlds.settings())?;
    if worlds.count() > 1 && !output.contains("{seed}") {
        return Err(Failure::Input("with several seeds, the output's name must hold {seed}, as in {seed}.png".into()));
    }
    files::check_folder(output)?;
    worlds.each(|planet, progress| {
        let path = output.replace("{seed}", &files::file_name(&planet.settings.seed));
        files::write(&path, &planet.export_with_progress(format, &options, progress)?)?;
        if format == Format::R16 {
            let (lowest, highest) = planet.height_range();
            eprintln!("{path}: 0 is {lowest} m and 65535 is {highest} m");
        }
        Ok(())
    })?;
    Ok(())
}

fn plasma(matches: &ArgMatches) -> Result {
    let (mut plasma, output) = (Plasma::default(), arguments::output(matches));
    given(matches, PLASMA_OPTIONS).iter().try_for_each(|(name, text)| plasma.set(name, text))?;
    match files::format_of(output) {
        Ok(Format::Png) => files::write(output, &plasma.png()?),
        Ok(Format::Csv) => {
            let line = |row: &[f32]| row.iter().map(f32::to_string).collect::<Vec<_>>().join(",") + "\n";
            files::write(
                output,
                plasma.values()?.chunks(plasma.width as usize).map(line).collect::<String>().as_bytes(),
            )
        }
        _ => Err(Failure::Input("the output's name must end in .png or .csv".into())),
    }
}

fn skybox(matches: &ArgMatches) -> Result {
    let output = arguments::output(matches);
    if !output.contains("{face}") {
        return Err(Failure::Input("the output's name must hold {face}, as in sky-{face}.png".into()));
    }
    let faces = hexplanet::skybox(matches.get_one("size").copied().unwrap_or_default())?;
    SKYBOX_FACES.iter().zip(faces).try_for_each(|(name, face)| files::write(&output.replace("{face}", name), &face))
}

fn main() -> ExitCode {
    let outcome = match arguments::parse().subcommand() {
        Some(("export", matches)) => export(matches),
        Some(("plasma", matches)) => plasma(matches),
        Some(("skybox", matches)) => skybox(matches),
        Some((_, matches)) => info(matches),
        None => Ok(()),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {failure}");
    ExitCode::from(if matches!(failure, Failure::File(_)) { 1 } else { 2 })
}
