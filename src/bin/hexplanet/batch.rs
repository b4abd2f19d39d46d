//! The planets that the flags ask for.

use std::collections::{BTreeMap, HashSet};
use std::sync::Mutex;

use clap::ArgMatches;
use hexplanet::{
    IMAGE_OPTIONS, ImageOptions, Imported, LARGEST_FILE, LARGEST_WORLD_FILE, OpenedWorld, Planet, READING_OPTIONS,
    RECIPE_SETTINGS, Reading, ReadingOptions, Recipe, SETTINGS, link_pairs,
};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::arguments::given;
use crate::files::say;
use crate::{Failure, Result, files, lists};

/// Steps of the progress bar for each planet.
const STEPS: u64 = 100;

pub struct Batch {
    recipe: Recipe,
    /// The keys of a link that say how the planet was shown.
    view: String,
    /// Whether its heights come from a picture, whose reader has said all there is to say of them.
    from_picture: bool,
    /// There is a planet for each seed at each time.
    pub seeds: Vec<String>,
    pub times: Vec<String>,
}

/// The different values that one setting takes for some texts, each checked.
fn values_of(name: &str, texts: Vec<String>, recipe: &Recipe, value: fn(&Recipe) -> String) -> Result<Vec<String>> {
    let (mut values, mut seen) = (Vec::new(), HashSet::new());
    for text in texts {
        let value = value(&recipe.clone().with_texts(&[(name.into(), text)])?);
        values.extend(seen.insert(value.clone()).then_some(value));
    }
    if values.is_empty() { Err(Failure::Input(format!("{name}s must name at least one {name}"))) } else { Ok(values) }
}

/// A time as a link holds it. Adding zero turns -0 into 0.
pub fn time_text(recipe: &Recipe) -> String {
    (recipe.time + 0.0).to_string()
}

impl Batch {
    pub fn new(matches: &ArgMatches) -> Result<Self> {
        let text = |name: &str| matches.get_one::<String>(name);
        let flags = given(matches, &[SETTINGS, RECIPE_SETTINGS].concat());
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
        let mut takes_land = false;
        if let Some(path) = text("image") {
            let mut options = ImageOptions::default();
            given(matches, IMAGE_OPTIONS).iter().try_for_each(|(name, text)| options.set(name, text))?;
            let (settings, mut how) = (recipe.clone().with_texts(&flags)?.settings, ReadingOptions::default());
            (how.reading, how.land) = (if settings.v == 1 { Reading::Heights } else { Reading::Auto }, settings.land);
            given(matches, READING_OPTIONS).iter().try_for_each(|(name, text)| how.set(name, text))?;
            let imported = files::read(path, LARGEST_FILE, |file| Imported::read_as(file, &options, &how))?;
            imported.notice.iter().for_each(|notice| say(format!("{path}: {notice}")));
            takes_land = imported.takes_land;
            recipe = recipe.with_heightmap(imported.heightmap);
        }
        recipe = recipe.with_texts(&flags)?;
        let names: Vec<&str> =
            flags.iter().map(|(name, _)| name.as_str()).chain(text("times").map(|_| "time")).collect();
        // A heightmap with no black takes its coast from `land`.
        let names: Vec<&str> = names.into_iter().filter(|&name| name != "land" || !takes_land).collect();
        recipe.unused_notice(&names).iter().for_each(say);

        let seeds = text("seeds").map_or_else(|| Ok(vec![recipe.settings.seed.clone()]), |list| lists::seeds(list))?;
        let seeds = values_of("seed", seeds, &recipe, |recipe| recipe.settings.seed.clone())?;
        let times = text("times").map_or_else(|| Ok(vec![time_text(&recipe)]), |list| lists::times(list))?;
        let times = values_of("time", times, &recipe, time_text)?;
        Ok(Self { recipe, view, from_picture: text("image").is_some(), seeds, times })
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn view(&self) -> &str {
        &self.view
    }

    fn count(&self) -> usize {
        self.seeds.len() * self.times.len()
    }

    /// Makes each planet, on all cores, and hands it to `work` with a way to report progress.
    ///
    /// `report` gets each result in the order of the seeds and then the times, as soon as those before it are done.
    pub fn each<T: Send>(
        &self,
        work: impl Fn(&Planet, &mut dyn FnMut(f32)) -> Result<T> + Sync,
        report: impl FnMut(T) -> Result + Send,
    ) -> Result {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3} %  {eta}").expect("the template is valid");
        let bar = ProgressBar::new(STEPS * self.count() as u64).with_style(style);
        let queue = Mutex::new((0, BTreeMap::new(), report));
        let one = |index: usize| {
            let (seed, time) = (&self.seeds[index / self.times.len()], &self.times[index % self.times.len()]);
            let recipe =
                self.recipe.clone().with_texts(&[("seed".into(), seed.clone()), ("time".into(), time.clone())])?;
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
        // A bridge hands out the planets in order, so no result waits long for its turn.
        let outcome = (0..self.count()).par_bridge().try_for_each(one);
        bar.finish_and_clear();
        outcome
    }
}
