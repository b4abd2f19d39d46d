//! Tunes the climate model's constants against Earth by least squares, and scores them.

mod earth;
mod fit;
mod likeness;
mod odds;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use earth::{Continents, Maps};
use hexplanet::climate::v2::{BOUNDS, Constants, V2};
use likeness::Likeness;

/// Earth is turned to these longitudes, so that no fit can lean on where the coarse cells happen to fall.
const TURNS: [usize; 2] = [0, 103];
const UNSEEN_TURN: usize = 161;
/// One cell is tuned on for each this much land, counted in cells at the equator.
const SPACING: f32 = 15.0;
/// Generated planets must look like Earth too.
const SEEDS: [&str; 6] = ["tuning 1", "tuning 2", "tuning 3", "tuning 4", "tuning 5", "tuning 6"];
const UNSEEN_SEEDS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

/// Tunes the climate constants. Scores go to standard error, and the constants, as Rust, to standard output.
#[derive(Parser)]
struct Options {
    /// A folder of greyscale equirectangular PNGs of one size
    ///
    /// elevation.png holds metres + 11,000. In the others 0 is no data. koppen.png holds 1 to 30 for Af to ET in
    /// alphabetical order, without Dsd. In observed/, precipitation.png holds mm a year, precipitation-january.png and
    /// precipitation-july.png mm + 1, and temperature-january.png and temperature-july.png 100 × (°C + 100).
    earth: PathBuf,
    /// The most rounds of fitting; 0 only scores the current constants
    #[arg(long, default_value_t = 0)]
    rounds: usize,
    /// The continents to tune on
    #[arg(long, value_enum, default_value_t = Continents::All)]
    continents: Continents,
    /// The loss for each squared range that a constant strays from its starting value
    #[arg(long, default_value_t = 0.2)]
    restraint: f64,
    /// Fit Earth alone, without asking that generated planets look like it
    #[arg(long)]
    earth_only: bool,
    /// Start from the current constants instead of the starting values
    #[arg(long)]
    resume: bool,
}

/// Constants from their positions between their bounds.
fn constants(positions: &[f64]) -> Constants {
    let values: Vec<f32> = BOUNDS.iter().zip(positions).map(|(b, &at)| b.low + (b.high - b.low) * at as f32).collect();
    bytemuck::cast_slice(&values)[0]
}

fn positions(values: impl Iterator<Item = f32>) -> Vec<f64> {
    BOUNDS.iter().zip(values).map(|(b, value)| f64::from((value - b.low) / (b.high - b.low))).collect()
}

fn values(constants: &Constants) -> impl Iterator<Item = f32> {
    bytemuck::cast_slice(std::slice::from_ref(constants)).iter().copied()
}

fn tune(maps: &Maps, options: &Options) -> Result<Constants> {
    let exam = |&turn: &usize| maps.exam(&maps.planet(2, turn)?, turn, options.continents, SPACING);
    let exams = TURNS.iter().map(exam).collect::<Result<Vec<_>>>()?;
    let likeness = Likeness::new(maps.zones(options.continents), &SEEDS)?;
    let textbook = positions(BOUNDS.iter().map(|bounds| bounds.start));
    let errors = |point: &[f64]| {
        let constants = constants(point);
        let strayed = point.iter().zip(&textbook).map(|(at, start)| ((at - start) * options.restraint.sqrt()) as f32);
        let mut errors = strayed.collect();
        // One turn is swept for longer, so that no fit can lean on a solver that has not settled.
        exams.iter().zip([1, 2]).for_each(|(exam, effort)| exam.errors(&constants, effort, 0.5, &mut errors));
        if !options.earth_only {
            likeness.errors(&constants, &mut errors);
        }
        errors
    };
    let start = if options.resume { positions(values(&V2)) } else { textbook.clone() };
    Ok(constants(&fit::fit(start, options.rounds, errors)))
}

fn main() -> Result<()> {
    let options = Options::parse();
    let maps = Maps::read(&options.earth)?;
    let constants = if options.rounds > 0 { tune(&maps, &options)? } else { V2 };

    eprintln!("% in the right group / class; mm of rain / observed; % within 1.5 / 2 times; °C off in January / July");
    let (earth, turned, first) = (maps.planet(2, 0)?, maps.planet(2, UNSEEN_TURN)?, maps.planet(1, 0)?);
    for (what, planet, turn, continents, effort) in [
        ("all land", &earth, 0, Continents::All, 1),
        ("turned to a longitude not tuned on", &turned, UNSEEN_TURN, Continents::All, 1),
        ("with eight times the sweeps", &earth, 0, Continents::All, 8),
        ("first continents", &earth, 0, Continents::First, 1),
        ("second continents", &earth, 0, Continents::Second, 1),
        ("all land, in version 1", &first, 0, Continents::All, 1),
    ] {
        let exam = maps.exam(planet, turn, continents, 0.0)?;
        // The planet itself is scored, unless other constants or sweeps are on trial.
        let years = if planet.settings.v == 1 || (options.rounds == 0 && effort == 1) {
            exam.tiles.iter().map(|&tile| planet.months(tile)).collect()
        } else {
            exam.trial.months(&constants, effort)
        };
        eprintln!("{}  {what}", exam.score(&years));
    }
    let (fitting, drier) = Likeness::new(maps.zones(Continents::All), &UNSEEN_SEEDS)?.score(&constants);
    eprintln!("{fitting:.1} % of the land of other generated planets fits Earth's mix of groups at its latitude");
    eprintln!("{drier:+.1} points more of it is arid");

    println!("//! The constants of generator version 2, as `cargo tune-climate` writes them.\n");
    println!("use super::Constants;\n\n/// Version 2's climate.\npub const V2: Constants = Constants {{");
    for (bounds, value) in BOUNDS.iter().zip(values(&constants)) {
        println!("    {}: {:?},", bounds.name, format!("{value:.3e}").parse::<f32>()?);
    }
    println!("}};");
    Ok(())
}
