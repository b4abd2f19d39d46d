//! Least squares between bounds of 0 and 1, by the method of Levenberg and Marquardt.

use rayon::prelude::*;

/// How far a position is moved to measure its effect.
const NUDGE: f64 = 0.004;

fn dot(a: &[f32], b: &[f32]) -> f64 {
    // Separate sums run side by side.
    let mut sums = [0.0; 16];
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    a.iter().zip(b).for_each(|(a, b)| (0..16).for_each(|lane| sums[lane] += a[lane] * b[lane]));
    sums.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).map(f64::from).sum()
}

/// Solves positive definite equations, each row of which ends in its right-hand side.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for i in 0..rows.len() {
        let pivot: Vec<f64> = rows[i].iter().map(|value| value / rows[i][i]).collect();
        for row in &mut rows {
            let times = row[i];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= times * pivot);
        }
        rows[i] = pivot;
    }
    rows.iter().map(|row| row[rows.len()]).collect()
}

/// How fast each error changes with one position.
fn slopes(at: &[f64], index: usize, here: &[f32], errors: &impl Fn(&[f64]) -> Vec<f32>) -> Vec<f32> {
    let (mut near, nudge) = (at.to_vec(), if at[index] > 0.5 { -NUDGE } else { NUDGE });
    near[index] += nudge;
    errors(&near).iter().zip(here).map(|(near, here)| (near - here) / nudge as f32).collect()
}

/// Moves the positions so as to lessen the sum of the squared errors.
pub fn fit(mut at: Vec<f64>, rounds: usize, errors: impl Fn(&[f64]) -> Vec<f32> + Sync) -> Vec<f64> {
    let (mut here, mut damping) = (errors(&at), 0.3);
    for _ in 0..rounds {
        // A position that is pressed against its bound stays there for this round.
        let moving: Vec<(usize, Vec<f32>, f64)> = (0..at.len())
            .into_par_iter()
            .map(|index| {
                let slopes = slopes(&at, index, &here, &errors);
                let push = -dot(&slopes, &here);
                (index, slopes, push)
            })
            .filter(|&(index, _, push)| if push > 0.0 { at[index] < 1.0 } else { at[index] > 0.0 })
            .collect();
        let equations: Vec<Vec<f64>> = (moving.iter())
            .map(|(_, row, push)| moving.iter().map(|(_, column, _)| dot(row, column)).chain([*push]).collect())
            .collect();
        let attempt = |damping: f64, stride: f64| {
            let (mut damped, mut next) = (equations.clone(), at.clone());
            damped.iter_mut().enumerate().for_each(|(i, row)| row[i] += damping);
            for (&(index, ..), step) in moving.iter().zip(solve(damped)) {
                next[index] = (at[index] + stride * step).clamp(0.0, 1.0);
            }
            let there = errors(&next);
            (dot(&there, &there), damping, next, there)
        };
        let tries = [0.1, 0.4, 1.5, 8.0].into_iter().flat_map(|times| [0.7, 1.5].map(|s| attempt(damping * times, s)));
        let loss = dot(&here, &here);
        match tries.filter(|tried| tried.0 < loss).min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((less, _, next, _)) if less > loss * 0.9995 => return next,
            Some((_, used, next, there)) => (damping, at, here) = (used.max(0.01), next, there),
            None => damping *= 50.0,
        }
    }
    at
}
