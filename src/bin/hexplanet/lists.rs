//! The lists of `--seeds` and `--times`.

use crate::{Failure, Result};

const LARGEST_BATCH: usize = 100_000;
const USUAL_STEP_MYR: f64 = 10.0;

fn items(list: &str) -> Vec<String> {
    list.split(',').filter(|item| !item.trim().is_empty()).map(String::from).collect()
}

/// Reads `a,b,c` or `1..100`.
pub fn seeds(list: &str) -> Result<Vec<String>> {
    let ends = list
        .split_once("..")
        .and_then(|(first, last)| first.trim().parse::<u64>().ok().zip(last.trim().parse::<u64>().ok()));
    match ends {
        Some((first, last)) if first <= last && last - first < LARGEST_BATCH as u64 => {
            Ok((first..=last).map(|seed| seed.to_string()).collect())
        }
        Some(_) => Err(Failure::Input(format!("seeds must run upward, over at most {LARGEST_BATCH} numbers"))),
        None => Ok(items(list)),
    }
}

/// Reads `-200,-100,0` or `-250..0:10`. A range may run either way, and may leave its step out.
pub fn times(list: &str) -> Result<Vec<String>> {
    let Some((first, rest)) = list.split_once("..") else { return Ok(items(list)) };
    let number = |text: &str| {
        let number = text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        number.ok_or_else(|| Failure::Input(format!("times must be like -250..0:10 or -200,-100,0, not {list:?}")))
    };
    let (last, step) = match rest.split_once(':') {
        Some((last, step)) => (last, number(step)?.abs()),
        None => (rest, USUAL_STEP_MYR),
    };
    let (first, last) = (number(first)?, number(last)?);
    // Tenths have no exact binary form, so the last step may seem to fall just short.
    let steps = ((last - first).abs() / step + 1e-9).floor();
    if step == 0.0 || steps >= LARGEST_BATCH as f64 {
        return Err(Failure::Input(format!("times needs a step above 0 that gives at most {LARGEST_BATCH} frames")));
    }
    let to_the_year = |time: f64| (time * 1e6).round() / 1e6;
    let time = |index: usize| to_the_year(first + index as f64 * step.copysign(last - first));
    Ok((0..=steps as usize).map(|index| time(index).to_string()).collect())
}
