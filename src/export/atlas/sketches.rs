//! What the ink style draws by hand: mountains, hills, trees and the like. Each stands on its origin, and is lit from the left.

use glam::Vec2;

use super::Palette;
use crate::base::math::random::Stream;

/// Each kind is drawn in so many ways.
pub const VARIANTS: usize = 6;

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub enum Sketch {
    Mountain,
    Hill,
    Tree,
    Fir,
    Palm,
    Dune,
    Marsh,
    Grass,
}

/// In the order of the kinds: each one's name in the legend, and its size in dots.
const KINDS: [(Sketch, &str, Vec2); 8] = [
    (Sketch::Mountain, "Mountains", Vec2::new(100.0, 66.0)),
    (Sketch::Hill, "Hills", Vec2::new(56.0, 20.0)),
    (Sketch::Tree, "Forest", Vec2::new(26.0, 32.0)),
    (Sketch::Fir, "Pines", Vec2::new(22.0, 36.0)),
    (Sketch::Palm, "Jungle", Vec2::new(34.0, 34.0)),
    (Sketch::Dune, "Desert", Vec2::new(54.0, 16.0)),
    (Sketch::Marsh, "Marsh", Vec2::new(40.0, 18.0)),
    (Sketch::Grass, "Grassland", Vec2::new(20.0, 12.0)),
];

fn line(points: &[Vec2]) -> String {
    let pairs: Vec<String> = points.iter().map(|at| format!("{:.1} {:.1}", at.x, at.y)).collect();
    format!("M{}", pairs.join(" "))
}

impl Sketch {
    pub fn name(self) -> &'static str {
        KINDS[self as usize].1
    }

    pub fn size(self) -> Vec2 {
        KINDS[self as usize].2
    }

    pub fn id(self, variant: usize) -> String {
        format!("{}-{variant}", self.name().to_lowercase())
    }

    /// `foliage` fills the crowns of trees.
    pub fn definitions(Palette { paper, ink, .. }: &Palette, foliage: &str) -> String {
        let (stream, mut text) = (&mut Stream::new("sketches", "atlas"), String::new());
        for (sketch, variant) in KINDS.iter().flat_map(|kind| (0..VARIANTS).map(|variant| (kind.0, variant))) {
            let mut jitter = |most: f32| most * (2.0 * stream.unit() - 1.0);
            let (a, b) = (jitter(2.0), jitter(2.0));
            let body = match sketch {
                Self::Mountain => mountain(paper, ink, &mut jitter),
                Self::Hill => format!(
                    r#"<path fill="{paper}" stroke-width="2.8" d="M-28 0Q-16 {:.1} {a:.1}-19T28 0"/><path stroke-width="1.7" d="M7-14l-3 7M13-10l-3 7M19-6l-2 5"/>"#,
                    -19.0 + b
                ),
                Self::Tree => format!(
                    r#"<path d="M0 0v-8"/><path fill="{foliage}" d="M0-8c-14 2-16-10-9-13c{a:.1}-14 {:.1}-13 18-1c8 4 4 16-9 14z"/><path stroke-width="1.5" d="M2-12q6 0 6-5"/>"#,
                    18.0 + b
                ),
                Self::Fir => format!(
                    r#"<path d="M0 0v-6"/><path fill="{foliage}" d="M-11-6l7-11h-3L{:.1}-36L7-17h-3l7 11z"/><path stroke-width="1.5" d="M1-25l2 5M2-14l3 6"/>"#,
                    0.5 * a
                ),
                Self::Palm => format!(
                    r#"<g transform="rotate({:.0})"><path d="M0 0q3-11 0-21"/><path fill="{foliage}" stroke-width="1.4" d="M0-21q-11-3-16 7q1-14 14-9q-5-7-12-6q10-5 14 6q4-11 14-7q-8 1-12 7q13-4 14 9q-6-9-16-7z"/></g>"#,
                    4.0 * a
                ),
                Self::Dune => {
                    let dots: String = (0..7)
                        .map(|dot| format!("M{:.0} {:.0}h.1", 8.0 * dot as f32 - 24.0 + jitter(4.0), jitter(9.0)))
                        .collect();
                    let crest = if variant % 2 == 0 {
                        r#"<path stroke-width="1.8" d="M-22-6q14-2 22-10q6 8 20 10"/>"#
                    } else {
                        ""
                    };
                    format!(r#"<path stroke-width="2.6" d="{dots}"/>{crest}"#)
                }
                Self::Marsh => format!(
                    r#"<path stroke-width="1.8" d="M-20 0h40M{:.0} 6h18M0-2v-14M-4-2l-5-11M4-2l5-11"/>"#,
                    3.0 * a - 9.0
                ),
                Self::Grass => format!(r#"<path stroke-width="1.6" d="M0 0l{:.1}-10M-4 0l-4-7M4 0l4-7"/>"#, 0.5 * a),
            };
            text += &format!(
                "<g id=\"{}\" fill=\"none\" stroke=\"{ink}\" stroke-width=\"2.1\">{body}</g>\n",
                sketch.id(variant)
            );
        }
        text
    }
}

/// Two ragged flanks, a spur that comes down from the top, and hatching between that and the shaded flank.
fn mountain(paper: &str, ink: &str, jitter: &mut dyn FnMut(f32) -> f32) -> String {
    const STEPS: usize = 5;
    let top = Vec2::new(jitter(9.0), -66.0);
    let mut ridge = |foot: Vec2, sag: f32, rough: Vec2| -> Vec<Vec2> {
        let point = |step: usize| {
            let share = step as f32 / STEPS as f32;
            let zigzag = if step.is_multiple_of(STEPS) { 0.0 } else { [-1.0, 1.0][step % 2] * (0.7 + jitter(0.7)) };
            top.lerp(foot, share) + Vec2::Y * sag * share * (1.0 - share) + rough * zigzag
        };
        (0..=STEPS).map(point).collect()
    };
    let left = ridge(Vec2::new(-50.0, 0.0), 22.0, Vec2::new(0.0, 3.2));
    let right = ridge(Vec2::new(50.0, 0.0), 22.0, Vec2::new(0.0, 3.2));
    let spur = ridge(Vec2::new(6.0, 2.0), 0.0, Vec2::new(-4.5, 0.0));
    let at = |points: &[Vec2], share: f32| {
        let along = share * STEPS as f32;
        points[along as usize].lerp(points[along as usize + 1], along.fract())
    };
    let hatch = |index: usize| {
        let share = index as f32 / 10.5;
        let (from, toward) = (at(&right, share), at(&spur, (share + 0.2).min(0.999)));
        line(&[from, from.lerp(toward, 1.0 - 0.55 * share * share)])
    };
    let outline: Vec<Vec2> = left.iter().rev().chain(&right[1..]).copied().collect();
    let shade: Vec<Vec2> = right.iter().chain(spur.iter().rev()).copied().collect();
    format!(
        r#"<path fill="{paper}" stroke="none" d="{0}"/><path fill="{ink}" fill-opacity=".13" stroke="none" d="{1}"/><path stroke-width="3.4" d="{0}"/><path stroke-width="2.4" d="{2}"/><path stroke-width="1.7" d="{3}{4}"/>"#,
        line(&outline),
        line(&shade),
        line(&spur[..STEPS]),
        (1..10).map(hatch).collect::<String>(),
        line(&[at(&left, 0.45) + Vec2::new(7.0, 5.0), at(&left, 0.7) + Vec2::new(11.0, 5.0)]),
    )
}
