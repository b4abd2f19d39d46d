//! Rivers as lines that widen downstream. A closer map shows smaller ones.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::frame::Frame;
use super::{Atlas, MM, layer, paths};
use crate::generate::Closeup;
use crate::map::lines::{relaxed, rounded};

/// A map on which a millimetre is so many radians shows rivers from so many m³/s.
const LEAST_FLOW: (f32, f32) = (0.014, 420.0);
/// A tributary that is shorter than this is only a bristle.
const SHORTEST: f32 = 2.6 * MM;
const WIDTHS: [f32; 9] = [1.5, 2.0, 2.6, 3.3, 4.1, 5.0, 6.2, 7.6, 9.5];

/// A stream from one point of the mesh to the next.
pub struct Stretch {
    pub from: Vec3,
    to: Vec3,
    /// How many times the least flow that is shown.
    greatness: f32,
}

pub fn stretches(closeup: &Closeup, frame: &Frame) -> impl Iterator<Item = Stretch> {
    let least = LEAST_FLOW.1 * libm::powf(MM / frame.dots_a_radian() / LEAST_FLOW.0, 1.45);
    let shown = closeup.reaches().filter(move |reach| reach.flow > least);
    shown.map(move |reach| Stretch { from: reach.from, to: reach.to, greatness: reach.flow / least })
}

fn key(at: Vec3) -> [u32; 3] {
    at.to_array().map(f32::to_bits)
}

/// Each river's stretches, from its spring down to where it meets a greater one.
fn courses(stretches: &[Stretch]) -> Vec<Vec<&Stretch>> {
    let leaving: BTreeMap<_, _> = stretches.iter().map(|stretch| (key(stretch.from), stretch)).collect();
    let mut mains: BTreeMap<_, &Stretch> = BTreeMap::new();
    for stretch in stretches {
        let main = mains.entry(key(stretch.to)).or_insert(stretch);
        *main = if stretch.greatness > main.greatness { stretch } else { main };
    }
    let next = |stretch: &&Stretch| {
        leaving.get(&key(stretch.to)).copied().filter(|_| mains[&key(stretch.to)].from == stretch.from)
    };
    let springs = stretches.iter().filter(|stretch| !mains.contains_key(&key(stretch.from)));
    springs.map(|spring| std::iter::successors(Some(spring), next).collect()).collect()
}

/// The lines of each width.
pub fn lines(atlas: &Atlas) -> Vec<Vec<Vec<Vec2>>> {
    let mut lines = vec![Vec::new(); WIDTHS.len()];
    for course in courses(&atlas.survey.rivers) {
        let path: Vec<Vec3> = course.iter().map(|stretch| stretch.from).chain([course[course.len() - 1].to]).collect();
        let length: f32 = path.windows(2).map(|step| step[0].distance(step[1])).sum();
        if length * atlas.frame.dots_a_radian() < SHORTEST {
            continue;
        }
        let (path, mut first) = (relaxed(&path, 1), 0);
        let class = |stretch: &Stretch| {
            let is_open = atlas.survey.at(atlas.frame.place(stretch.from)).ice < 0.5;
            is_open.then(|| ((1.05 * libm::log2f(stretch.greatness)) as usize).min(WIDTHS.len() - 1))
        };
        for run in course.chunk_by(|one, other| class(one) == class(other)) {
            if let Some(class) = class(run[0]) {
                lines[class]
                    .extend(atlas.frame.lines(&path[first..=first + run.len()]).iter().map(|line| rounded(line)));
            }
            first += run.len();
        }
    }
    lines
}

pub fn draw(atlas: &Atlas) -> String {
    let path = |(lines, width): (Vec<Vec<Vec2>>, f32)| {
        paths::path(&format!(r#"stroke-width="{width}""#), &paths::lines(&lines))
    };
    let paths: String = lines(atlas).into_iter().zip(WIDTHS).map(path).collect();
    layer("rivers", &format!(r#"fill="none" stroke="{}""#, atlas.palette.water), &paths)
}
