//! The planets that the flags ask for.

use std::collections::{BTreeMap, HashSet};
use std::sync::Mutex;

use clap::ArgMatches;
use hexplanet::{
    IMAGE_OPTIONS, ImageOptions, Imported, LARGEST_FILE, LARGEST_WORLD_FILE, OpenedWorld, Planet, Recipe, SETTINGS,
    Settings, link_pairs,
};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::arguments::given;
use crate::files::say;
use crate::{Failure, Result, files};

const LARGEST_BATCH: u64 = 100_000;
/// Steps of the progress bar for each planet.
const STEPS: u64 = 100;

pub struct Batch {
    recipe: Recipe,
    /// The keys of a link that say how the planet was shown.
    view: String,
    /// Whether its heights come from a picture, whose reader has said all there is to say of them.
    from_picture: bool,
    seeds: Vec<String>,
}

fn seed_list(list: &str) -> Result<Vec<String>> {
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

impl Batch {
    pub fn new(matches: &ArgMatches) -> Result<Self> {
        let text = |name: &str| matches.get_one::<String>(name);
        let flags = given(matches, SETTINGS);
        let (mut recipe, view) = if let Some(path) = text("settings") {
            let opened = files::read(path, LARGEST_WORLD_FILE, OpenedWorld::read)?;
            opened.notice.iter().for_each(|notice| say(format!("{path}: {notice}")));
            (opened.recipe, opened.presentation.to_link())
        } else if let Some(link) = text("link") {
            if !link.contains('=') {
                return Err(Failure::Input("the link holds no settings: it should end like #v=1&seed=darwin".into()));
            }
            if link_pairs(link).iter().any(|(name, _)| name == "map") && text("image").is_none() {
                say(
                    "The link's imported map stays in the browser that opened it, so land is generated. Use its world file.",
                );
            }
            (Recipe::from_link(link)?, link.clone())
        } else {
            // These start from the defaults of the version that `--v` names.
            (Recipe::from_texts(&flags)?, String::new())
        };
        if let Some(path) = text("image") {
            let mut options = ImageOptions::default();
            given(matches, IMAGE_OPTIONS).iter().try_for_each(|(name, text)| options.set(name, text))?;
            let imported = files::read(path, LARGEST_FILE, |file| Imported::read(file, &options))?;
            imported.notice.iter().for_each(|notice| say(format!("{path}: {notice}")));
            recipe = recipe.with_heightmap(imported.heightmap);
        }
        recipe = recipe.with_texts(&flags)?;
        let names: Vec<&str> = flags.iter().map(|(name, _)| name.as_str()).collect();
        recipe.unused_notice(&names).iter().for_each(say);

        let (mut seeds, mut seen) = (Vec::new(), HashSet::new());
        for seed in text("seeds").map_or_else(|| Ok(vec![recipe.settings.seed.clone()]), |list| seed_list(list))? {
            recipe.settings.set("seed", &seed)?;
            seeds.extend(seen.insert(recipe.settings.seed.clone()).then(|| recipe.settings.seed.clone()));
        }
        if seeds.is_empty() {
            Err(Failure::Input("seeds must name at least one seed".into()))
        } else {
            Ok(Self { recipe, view, from_picture: text("image").is_some(), seeds })
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.recipe.settings
    }

    pub fn view(&self) -> &str {
        &self.view
    }

    pub fn count(&self) -> usize {
        self.seeds.len()
    }

    /// Makes each planet, on all cores, and hands it to `work` with a way to report progress.
    ///
    /// `report` gets each result in the seeds' order, as soon as those before it are done.
    pub fn each<T: Send>(
        &self,
        work: impl Fn(&Planet, &mut dyn FnMut(f32)) -> Result<T> + Sync,
        report: impl FnMut(T) -> Result + Send,
    ) -> Result {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3} %  {eta}").expect("the template is valid");
        let bar = ProgressBar::new(STEPS * self.count() as u64).with_style(style);
        let queue = Mutex::new((0, BTreeMap::new(), report));
        let one = |(index, seed): (usize, &String)| {
            let mut recipe = self.recipe.clone();
            recipe.settings.seed.clone_from(seed);
            let mut shown = 0;
            let mut show = |fraction: f32| {
                let steps = ((fraction * STEPS as f32) as u64).max(shown);
                bar.inc(steps - std::mem::replace(&mut shown, steps));
            };
            let planet = recipe.generate()?;
            if index == 0 && self.recipe.heightmap.is_some() && !self.from_picture {
                planet.heightmap_notice().iter().for_each(|notice| bar.suspend(|| say(notice)));
            }
            let result = work(&planet, &mut show)?;
            show(1.0);

            let (next, waiting, report) = &mut *queue.lock().expect("no report panics");
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(next) {
                *next += 1;
                bar.suspend(|| report(result))?;
            }
            Ok(())
        };
        // A bridge hands out the seeds in order, so no result waits long for its turn.
        let outcome = self.seeds.iter().enumerate().par_bridge().try_for_each(one);
        bar.finish_and_clear();
        outcome
    }
}
