//! The planets that the flags ask for.

use std::collections::HashSet;

use clap::ArgMatches;
use hexplanet::{IMAGE_OPTIONS, ImageOptions, Imported, Planet, SETTINGS, Settings, WorldFile};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::arguments::given;
use crate::{Failure, Result, files};

const LARGEST_BATCH: u64 = 100_000;
/// Steps of the progress bar for each planet.
const STEPS: u64 = 100;

pub struct Worlds {
    world: WorldFile,
    seeds: Vec<String>,
}

fn batch(list: &str) -> Result<Vec<String>> {
    let ends = list
        .split_once("..")
        .and_then(|(first, last)| first.trim().parse::<u64>().ok().zip(last.trim().parse::<u64>().ok()));
    match ends {
        Some((first, last)) if first <= last && last - first < LARGEST_BATCH => {
            Ok((first..=last).map(|seed| seed.to_string()).collect())
        }
        Some(_) => Err(Failure::Input(format!("seeds must run upward, over at most {LARGEST_BATCH} numbers"))),
        None => Ok(list.split(',').filter(|seed| !seed.trim().is_empty()).map(String::from).collect()),
    }
}

impl Worlds {
    pub fn new(matches: &ArgMatches) -> Result<Self> {
        let text = |name: &str| matches.get_one::<String>(name);
        let mut world = WorldFile::default();
        if let Some(path) = text("settings") {
            world = files::read(path, WorldFile::read)?;
        } else if let Some(link) = text("link") {
            if !link.contains('=') {
                return Err(Failure::Input("the link holds no settings: it should end like #v=1&seed=darwin".into()));
            }
            world.settings = Settings::from_link(link)?;
        }
        if let Some(path) = text("image") {
            let mut options = ImageOptions::default();
            given(matches, IMAGE_OPTIONS).iter().try_for_each(|(name, text)| options.set(name, text))?;
            let imported = files::read(path, |file| Imported::from_png(file, &options))?;
            imported.notice.iter().for_each(|notice| eprintln!("{notice}"));
            (world.heightmap, world.settings.erosion) = (Some(imported.heightmap), Settings::for_heightmap().erosion);
        }
        world.settings = world.settings.with_texts(&given(matches, SETTINGS))?;

        let (mut seeds, mut seen) = (Vec::new(), HashSet::new());
        for seed in text("seeds").map_or_else(|| Ok(vec![world.settings.seed.clone()]), |list| batch(list))? {
            world.settings.set("seed", &seed)?;
            seeds.extend(seen.insert(world.settings.seed.clone()).then(|| world.settings.seed.clone()));
        }
        if seeds.is_empty() {
            Err(Failure::Input("seeds must name at least one seed".into()))
        } else {
            Ok(Self { world, seeds })
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    pub fn count(&self) -> usize {
        self.seeds.len()
    }

    /// Makes each planet, on all cores, and hands it to `work` with a way to report progress.
    pub fn each<T: Send>(&self, work: impl Fn(&Planet, &mut dyn FnMut(f32)) -> Result<T> + Sync) -> Result<Vec<T>> {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3} %  {eta}").expect("the template is valid");
        let bar = ProgressBar::new(STEPS * self.count() as u64).with_style(style);
        let one = |seed: &String| {
            let mut world = self.world.clone();
            world.settings.seed.clone_from(seed);
            let mut shown = 0;
            let mut show = |fraction: f32| {
                let steps = ((fraction * STEPS as f32) as u64).max(shown);
                bar.inc(steps - std::mem::replace(&mut shown, steps));
            };
            work(&world.generate()?, &mut show).inspect(|_| show(1.0))
        };
        let results = self.seeds.par_iter().map(one).collect();
        bar.finish_and_clear();
        results
    }
}
