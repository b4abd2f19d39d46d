//! Tunes the climate model's constants against Earth with CMA-ES, and scores them.

mod earth;
mod likeness;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use cmaes::{CMAESOptions, DVector};
use earth::{Continents, Maps};
use hexplanet::climate::{BOUNDS, Constants, V1};
use likeness::Likeness;

/// Earth is turned to these longitudes, so that no fit can lean on where the coarse cells happen to fall.
const TURNS: [usize; 2] = [0, 103];
const UNSEEN_TURN: usize = 161;
/// Generated planets must look like Earth too. A point of their likeness is worth this much of a point of score.
const LIKENESS_WORTH: f64 = 0.25;
const SEEDS: [&str; 4] = ["tuning 1", "tuning 2", "tuning 3", "tuning 4"];
const UNSEEN_SEEDS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

/// Tunes the climate constants. Scores go to standard error, and the constants, as Rust, to standard output.
#[derive(Parser)]
struct Options {
    /// A 16-bit greyscale equirectangular PNG whose values are metres + 11,000
    elevation: PathBuf,
    /// A greyscale PNG of the same size: 0 for no data, then 1 to 30 for Af to ET in alphabetical order, without Dsd
    koppen: PathBuf,
    /// How many sets of constants to try; 0 only scores the current ones
    #[arg(long, default_value_t = 0)]
    evaluations: usize,
    /// The continents to tune on
    #[arg(long, value_enum, default_value_t = Continents::All)]
    continents: Continents,
    /// Points of score lost for each squared range that a constant strays from its textbook value
    #[arg(long, default_value_t = 0.6)]
    restraint: f64,
    /// Start from the current constants instead of the textbook values
    #[arg(long)]
    resume: bool,
}

/// Constants from their positions between their bounds.
fn constants(positions: &[f64]) -> Constants {
    let values: Vec<f32> =
        BOUNDS.iter().zip(positions).map(|(b, &at)| b.low + (b.high - b.low) * at.clamp(0.0, 1.0) as f32).collect();
    bytemuck::cast_slice(&values)[0]
}

fn positions(values: impl Iterator<Item = f32>) -> Vec<f64> {
    BOUNDS.iter().zip(values).map(|(b, value)| f64::from((value - b.low) / (b.high - b.low))).collect()
}

fn values(constants: &Constants) -> impl Iterator<Item = f32> {
    bytemuck::cast_slice(std::slice::from_ref(constants)).iter().copied()
}

fn tune(maps: &Maps, options: &Options) -> Result<Constants> {
    let exams = TURNS.iter().map(|&turn| maps.exam(turn, options.continents, 7)).collect::<Result<Vec<_>>>()?;
    let likeness = Likeness::new(maps.zones(options.continents), &SEEDS)?;
    let textbook = positions(BOUNDS.iter().map(|bounds| bounds.start));
    let cost = |point: &DVector<f64>| {
        let constants = constants(point.as_slice());
        // One turn is swept for longer, so that no fit can lean on a solver that has not settled.
        let score = exams
            .iter()
            .zip([1, 2])
            .map(|(exam, effort)| exam.score(&constants, effort))
            .map(|(group, class)| group + 0.7 * class);
        let square = |value: f64| value * value;
        let strayed: f64 = point.iter().zip(&textbook).map(|(at, start)| square(at - start)).sum();
        let outside: f64 = point.iter().map(|at| square(at - at.clamp(0.0, 1.0))).sum();
        let (fitting, drier) = likeness.score(&constants);
        options.restraint * strayed + 20.0 * outside
            - score.sum::<f64>() / exams.len() as f64
            - LIKENESS_WORTH * (fitting - drier.abs())
    };
    let (start, step) = if options.resume { (positions(values(&V1)), 0.06) } else { (textbook.clone(), 0.15) };
    let mut search = CMAESOptions::new(start, step)
        .population_size(32)
        .max_function_evals(options.evaluations)
        .seed(1)
        .build(cost)
        .map_err(|error| anyhow!("{error:?}"))?;
    Ok(constants(search.run().overall_best.context("no constants were tried")?.point.as_slice()))
}

fn main() -> Result<()> {
    let options = Options::parse();
    let maps = Maps::read(&options.elevation, &options.koppen)?;
    let constants = if options.evaluations > 0 { tune(&maps, &options)? } else { V1 };

    eprintln!("% of land in the right group / class");
    for (what, turn, continents, effort) in [
        ("all land", 0, Continents::All, 1),
        ("turned to a longitude not tuned on", UNSEEN_TURN, Continents::All, 1),
        ("with eight times the sweeps", 0, Continents::All, 8),
        ("first continents", 0, Continents::First, 1),
        ("second continents", 0, Continents::Second, 1),
    ] {
        let (group, class) = maps.exam(turn, continents, 1)?.score(&constants, effort);
        eprintln!("{group:.1} / {class:.1}  {what}");
    }
    let (fitting, drier) = Likeness::new(maps.zones(Continents::All), &UNSEEN_SEEDS)?.score(&constants);
    eprintln!("{fitting:.1} % of the land of other generated planets fits Earth's mix of groups at its latitude");
    eprintln!("{drier:+.1} points more of it is arid");

    println!("//! The constants of generator version 1, as `cargo tune-climate` writes them.\n");
    println!("use super::Constants;\n\n/// Version 1's climate.\npub const V1: Constants = Constants {{");
    for (bounds, value) in BOUNDS.iter().zip(values(&constants)) {
        println!("    {}: {:?},", bounds.name, format!("{value:.3e}").parse::<f32>()?);
    }
    println!("}};");
    Ok(())
}
