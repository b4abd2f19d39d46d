//! What each brush paints.
//!
//! No edge is the brush's own. Each is pushed in and out by noise whose widest bends are about as wide as the brush, so a
//! large stroke gets gulfs and peninsulas, and a small one coves. The noise is fixed to the ground, so strokes that overlap
//! agree on it. A long, thin stroke would still be a ribbon, so each of its sides also swells out here and there.

use glam::Vec3;

use super::canvas::{FAR_KM, Painted, Wish};
use super::ground::Shaped;
use super::line::{self, Foot, Line};
use crate::base::math::fractal::{FourNoises, Fractal};
use crate::base::math::random::Stream;
use crate::base::math::{east_north, lerp};
use crate::generate::v2::curves::{at_least, at_most, bump, ease};
use crate::generate::v2::sphere::RADIUS_KM;
use crate::planet::Biome;
use crate::recipe::{Edit, Tool};

/// As shares of the brush's radius: how far noise usually moves an edge, and how far it can, inward and outward.
const FRAY: f32 = 0.55;
const MOST_FRAY: (f32, f32) = (0.32, 0.58);
/// How strong its finer bends are against the widest, on the smoothest coast and the most ragged.
const RAGGED: (f32, f32) = (0.13, 0.65);
/// The canvas holds no noise with more cells to a radian than this.
const FINEST_NOISE: f32 = 130.0;
/// How far a thin stroke's side can swell: in km, and at most as a share of the brush's radius.
const SWELL: (f32, f32) = (430.0, 2.0);
/// No brush as wide as this swells.
const WIDEST_SWELLING_KM: f32 = 1500.0;
/// How far islets lie from the shore of drawn land, at most.
const ISLETS_KM: f32 = 420.0;
/// A smaller brush has steeper shores, as if it were this large. Otherwise an islet would get a continent's shelf.
const STEEPEST_KM: f32 = 330.0;
/// A range's height at no strength and at full strength.
const RANGE_M: (f32, f32) = (900.0, 5200.0);
/// As shares of the brush's radius: how far a range's foothills reach, and the land that it makes in the sea.
const FOOTHILLS: f32 = 1.9;
const RANGE_LAND: f32 = 0.75;
/// However thin a range is, it has the foothills of one with this radius, and its line strays by up to the second.
const THIN_RANGE_KM: (f32, f32) = (210.0, 130.0);
/// A range with a greater radius has its ridges farther apart, and not only more of them.
const WIDE_RANGE_KM: f32 = 420.0;
/// What one stroke of full strength raises or lowers the ground by.
const LIFT_M: f32 = 1400.0;
/// In degrees. A biome from a smaller brush stays where it is put, so that one tile can be painted.
const SMALL_BRUSH: f64 = 2.5;

pub struct Brush {
    tool: Tool,
    /// In radii of the planet.
    radius: f32,
    strength: f32,
    biome: Option<Painted>,
    /// An edge's widest bends, and all the finer ones.
    edge: (Fractal, Fractal),
    /// Three bend a range, and the fourth makes a coast more ragged or less.
    bends: FourNoises,
    /// Where a thin stroke swells, where islets gather, the islets, and where a range stands high.
    patches: FourNoises,
    /// For smoothing: the mean height of the land at places along the path.
    levels: Vec<(Vec3, f32)>,
}

/// The mean height of the land around places that lie about half a radius apart along a path.
pub fn mean_heights(shaped: &Shaped, points: &[Vec3], radius: f32) -> Vec<(Vec3, f32)> {
    let (base, mut levels) = (shaped.base_bedrock(), Vec::<(Vec3, f32)>::new());
    for &middle in points {
        if levels.iter().any(|(last, _)| last.distance(middle) < 0.5 * radius) {
            continue;
        }
        let (east, north) = east_north(middle);
        let sample = |index: usize| {
            let offset = east * ((index % 5) as f32 - 2.0) + north * ((index / 5) as f32 - 2.0);
            at_least(shaped.ground(&base, (middle + offset * (0.5 * radius)).normalize(), true).height_m, 20.0)
        };
        levels.push((middle, (0..25).map(sample).sum::<f32>() / 25.0));
    }
    levels
}

impl Brush {
    /// `size` takes the place of the edit's own.
    pub fn new(edit: &Edit, size: f64, levels: Vec<(Vec3, f32)>, seed: &str) -> Self {
        let (radius, stream) = (line::chord(size), &mut Stream::new(seed, "brushes"));
        // Brushes of about one size share their noise.
        let frequency = (1u32 << ((1.5 / radius) as u32).ilog2()).min(FINEST_NOISE as u32) as f32;
        let octaves = ((FINEST_NOISE / frequency) as u32).ilog2() + 1;
        let bend_frequency = at_most(0.4 * frequency, 11.0);
        Self {
            tool: edit.tool,
            radius,
            strength: edit.strength as f32,
            biome: Biome::parse("biome", &edit.biome).ok().map(|biome| Painted { biome, is_small: size < SMALL_BRUSH }),
            edge: (
                Fractal::new(stream, 0.5 * frequency, octaves.min(2) + 1, 0.85),
                Fractal::new(stream, 4.0 * frequency, octaves.saturating_sub(2), 0.6),
            ),
            bends: FourNoises::new(stream, [bend_frequency, bend_frequency, bend_frequency, 3.1]),
            patches: FourNoises::new(&mut Stream::new(seed, "patches"), [5.5, 4.5, 30.0, 11.0]),
            levels,
        }
    }

    /// The km of a wish for each radius of the planet.
    fn steepness(&self) -> f32 {
        at_least(RADIUS_KM, STEEPEST_KM / self.radius)
    }

    /// How far from its path a stroke can change a wish.
    pub fn reach(&self) -> f32 {
        let (edge, shore) = (self.radius * (1.0 + MOST_FRAY.1) + self.most_swell(), FAR_KM / self.steepness());
        match self.tool {
            Tool::Land => edge + shore + 0.65 * ISLETS_KM / self.steepness(),
            Tool::Sea => edge + shore,
            Tool::Range => at_least(self.foothills() * FOOTHILLS, RANGE_LAND * edge + shore),
            _ => 1.25 * edge,
        }
    }

    /// The radius that foothills are measured by.
    fn foothills(&self) -> f32 {
        if self.tool == Tool::Range { at_least(self.radius, THIN_RANGE_KM.0 / RADIUS_KM) } else { self.radius }
    }

    fn most_swell(&self) -> f32 {
        let thinness = ease(WIDEST_SWELLING_KM, 0.4 * WIDEST_SWELLING_KM, self.radius * RADIUS_KM);
        if self.tool == Tool::Range { 0.0 } else { at_most(SWELL.0 / RADIUS_KM, SWELL.1 * self.radius) * thinness }
    }

    /// The farthest that a place is moved before its distance to the path is taken.
    pub fn bending(&self) -> f32 {
        if self.tool == Tool::Range { at_least(0.4 * self.radius, THIN_RANGE_KM.1 / RADIUS_KM) } else { 0.0 }
    }

    pub fn paint(&self, line: &Line, at: Vec3, wish: &mut Wish, biome: &mut Option<Painted>) {
        let bends = self.bends.at(at);
        let bent = (bends.truncate() * (2.2 * self.bending())).clamp_length_max(self.bending());
        let bent = at + bent - at * bent.dot(at);
        let foot = line.nearest(bent);
        let distance = foot.distance;
        if distance > self.reach() {
            return;
        }
        // Some coasts are smooth for a long way, and others break into bays and islands.
        let ragged = lerp(RAGGED.0, RAGGED.1, ease(-0.15, 0.35, bends.w));
        let widest = FRAY * self.edge.0.at(at);
        let noise = widest + FRAY * ragged * self.edge.1.at(at);
        let most = if noise < 0.0 { MOST_FRAY.0 } else { MOST_FRAY.1 };
        let fray = noise / (1.0 + noise * noise / (most * most)).sqrt();
        let radius = self.radius * (1.0 + fray) + self.swell(at, &foot) * ease(2.0, 8.0, line.length / self.radius);
        // 0 on the path, and 1 at the frayed edge.
        let offset = distance / radius;
        let inside_km = |share: f32| (share * radius - distance) * self.steepness();
        match self.tool {
            Tool::Land => make_land(wish, at_least(inside_km(1.0), self.inside_islet_km(at, -inside_km(1.0), fray))),
            Tool::Sea => {
                make_sea(wish, inside_km(1.0));
                *biome = biome.filter(|_| offset > 1.0);
            }
            Tool::Range => {
                // Out of the sea, a weak range raises only a string of islands.
                let weakness = (1.0 - self.strength) * ease(0.1, -0.15, fray);
                make_land(wish, inside_km(RANGE_LAND) - weakness * self.radius * self.steepness());
                // Finer bends would break its ridges into lumps.
                self.fold(wish, bent, &foot, 0.6 * widest.clamp(-MOST_FRAY.0, MOST_FRAY.1), line.length);
            }
            Tool::Raise | Tool::Lower => {
                let lift_m = LIFT_M * self.strength * ease(1.25, 0.15, offset);
                let lift_m = if self.tool == Tool::Raise { lift_m } else { -lift_m };
                (wish.lift_m, wish.smoothed_m) = (wish.lift_m + lift_m, wish.smoothed_m + lift_m * wish.smoothed);
            }
            Tool::Smooth => {
                let share = at_most(1.3 * self.strength, 1.0) * ease(1.0, 0.5, offset);
                if share > 0.0 {
                    wish.smoothed = lerp(wish.smoothed, 1.0, share);
                    wish.smoothed_m = lerp(wish.smoothed_m, self.level_m(at), share);
                }
            }
            _ if offset < 1.0 => *biome = self.biome,
            _ => {}
        }
    }

    /// How far the side of a thin stroke is pushed out. The noise is read well off the path, so each side has its own.
    fn swell(&self, at: Vec3, foot: &Foot) -> f32 {
        if self.most_swell() == 0.0 {
            return 0.0;
        }
        let aside = ((at - foot.at) / self.radius).clamp_length_max(1.0) * 0.05;
        self.most_swell() * ease(0.0, 0.42, self.patches.at(at + aside).x)
    }

    /// Islets gather off some stretches of a shore, and thin out away from it.
    fn inside_islet_km(&self, at: Vec3, offshore_km: f32, fray: f32) -> f32 {
        if offshore_km <= 0.0 {
            return -FAR_KM;
        }
        let [_, gathered, islet, _] = self.patches.at(at).to_array();
        let rarity = 0.22 + 0.7 * ease(0.3, -0.05, gathered) + 0.25 * ease(0.0, ISLETS_KM, offshore_km);
        let beyond_km = at_least(offshore_km - 0.8 * ISLETS_KM, 0.0);
        at_most(420.0 * (islet + 0.2 * fray - rarity), 0.2 * ISLETS_KM) - 1.3 * beyond_km
    }

    /// A core with foothills on both sides, which has massifs and passes and sinks toward the ends of its path.
    fn fold(&self, wish: &mut Wish, at: Vec3, foot: &Foot, fray: f32, length: f32) {
        let (massif, from_end) = (self.patches.at(at).w, at_most(foot.along, length - foot.along));
        let offset = foot.distance / (self.radius * (1.0 + 0.5 * fray + 0.3 * at_least(massif, 0.0)));
        let foothills = ease(FOOTHILLS, 0.6, foot.distance / self.foothills() - 0.5 * at_most(fray, 0.0));
        let profile = (0.78 * bump(offset / 1.3) + 0.22 * foothills) * (0.95 + 0.2 * ease(-0.35, 0.35, massif));
        let taper = 1.0 - 0.45 * ease(self.radius, 0.0, from_end) * ease(0.0, 3.0 * self.radius, length);
        let height_m = lerp(RANGE_M.0, RANGE_M.1, self.strength) * profile * taper;
        if height_m <= 0.0 {
            return;
        }
        // Where two ranges cross, the ridges are the higher one's.
        let say = height_m * height_m / (height_m * height_m + wish.range_m * wish.range_m);
        // Past the ends of the path they run on, and a dot's have a way of their own. Else they would be rings.
        let way = if foot.way == Vec3::ZERO { self.bends.at(foot.at).truncate() } else { foot.way };
        let aside = (at - foot.at).dot(way.cross(foot.at).normalize_or_zero());
        let across = if from_end > 1e-6 { foot.distance.copysign(aside) } else { aside };
        let closeness = (WIDE_RANGE_KM / (self.radius * RADIUS_KM)).clamp(0.4, 1.0);
        let across_km = (across + 0.5 * fray * self.radius) * RADIUS_KM * closeness;
        wish.across_km = lerp(wish.across_km, across_km + WIDE_RANGE_KM, say);
        wish.range_m = at_least(wish.range_m, height_m) + 0.25 * at_most(wish.range_m, height_m);
        unsmooth(wish, ease(0.0, 0.5, profile));
    }

    fn level_m(&self, at: Vec3) -> f32 {
        let (mut sum, mut weights) = (0.0, 0.0);
        for &(place, level_m) in &self.levels {
            let nearness = 1.0 / (place.distance_squared(at) / (self.radius * self.radius) + 0.3);
            (sum, weights) = (sum + level_m * nearness * nearness * nearness, weights + nearness * nearness * nearness);
        }
        sum / weights
    }
}

fn make_land(wish: &mut Wish, inside_km: f32) {
    let inside_km = at_most(inside_km, FAR_KM);
    (wish.least_km, wish.most_km) = (at_least(wish.least_km, inside_km), at_least(wish.most_km, inside_km));
    if wish.lift_m < 0.0 {
        wish.lift_m *= ease(20.0, -120.0, inside_km);
    }
}

fn make_sea(wish: &mut Wish, inside_km: f32) {
    let outside_km = -at_most(inside_km, FAR_KM);
    (wish.least_km, wish.most_km) = (at_most(wish.least_km, outside_km), at_most(wish.most_km, outside_km));
    let left = ease(-20.0, 120.0, outside_km);
    (wish.range_m, wish.lift_m) = (wish.range_m * left, at_most(wish.lift_m, wish.lift_m * left));
    unsmooth(wish, 1.0 - left);
}

fn unsmooth(wish: &mut Wish, share: f32) {
    (wish.smoothed, wish.smoothed_m) = (wish.smoothed * (1.0 - share), wish.smoothed_m * (1.0 - share));
}
