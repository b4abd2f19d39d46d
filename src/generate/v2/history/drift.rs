//! Where each piece is at each time.
//!
//! A rift pushes its two sides apart, the smaller the more. It creeps at first, while it is a valley, and then spreads
//! at a steady rate. Left at that, continents would run into each other, so time is stepped, and each step turns any two
//! that are too close away from each other. A terrane goes with its continent, plus the offset of its own journey.

use glam::{Mat3, Vec3};

use super::blocks::Blocks;
use super::fields::{read, uphill};
use super::pieces::Piece;
use super::rifts::Rifts;
use super::supercontinent::Supercontinent;
use super::terranes::Journey;
use super::track::{STEP_MYR, Track, step_times};
use crate::base::math::random::Stream;
use crate::generate::v2::curves::{at_least, at_most, ease, fade, ramp};
use crate::generate::v2::sphere::{RADIUS_KM, km_between, rotation_between, toward, turn};

/// How far a rift's sides are apart today, on a world of five continents.
const SPREAD_KM: (f32, f32) = (2900.0, 4500.0);
/// A rift creeps for so long before it spreads, at this share of its full rate.
const CREEP_MYR: f32 = 15.0;
const CREEP: f32 = 0.1;
/// Continents that have parted keep this far from each other, in the end.
const CLEARANCE_KM: f32 = 1300.0;
/// The supercontinent's own drift, and the speed at which a terrane comes in from the outer ocean.
const WANDER_KM_A_MYR: f32 = 5.0;
const ARRIVAL_KM_A_MYR: f32 = 26.0;
/// A collision starts with this far still to go, which the range then takes up ever more slowly.
const SHORTENING_KM: f32 = 260.0;
const SHORTENING_MYR: f32 = 30.0;

/// The rotation of each continent, from the map to the globe.
pub struct Drift(Vec<Track<Vec3>>);

impl Drift {
    /// Every path is scaled by `room`, which is 1 if the ocean is as wide as Earth's, and near 0 if there is none.
    pub fn new(seed: &str, land: &Supercontinent, blocks: &Blocks, rifts: &Rifts, pieces: &[Piece], room: f32) -> Self {
        let stream = &mut Stream::new(seed, "drift");
        let count = rifts.continents.len();
        let scale = at_most(libm::powf(5.0 / count as f32, 0.25), 1.15);
        let wander = stream.direction() * (WANDER_KM_A_MYR / RADIUS_KM);
        // For each continent, when each of its rifts opens, and the spin that that gives it.
        let mut pushes: Vec<Vec<(f32, Vec3)>> = vec![Vec::new(); count];
        for rift in &rifts.rifts {
            let [first, second] = rift.sides.each_ref().map(|side| land.scaled(blocks.center_of(side)));
            let [first_area, second_area] = rift.sides.each_ref().map(|side| blocks.area_of(side) + 1e-6);
            // A twist about the point between them makes the sea wider at one end.
            let axis = toward(second, first) + (first + second).normalize_or_zero() * stream.between(-0.45, 0.45);
            let km_a_myr = stream.between(SPREAD_KM.0, SPREAD_KM.1) * scale / at_least(-rift.time - CREEP_MYR, 120.0);
            let spin = axis * (km_a_myr / RADIUS_KM / (first_area + second_area));
            for (continent, pushes) in pushes.iter_mut().enumerate() {
                pushes.extend(
                    rifts.side(rift, continent).map(|side| (rift.time, spin * [second_area, -first_area][side])),
                );
            }
        }

        let mut crowd = Crowd::new(rifts, pieces, CLEARANCE_KM * at_most(scale, 1.0));
        let mut tracks = vec![Track::default(); count];
        for time in step_times() {
            let opened =
                |start: f32| CREEP * at_least(time - start, 0.0) + (1.0 - CREEP) * ramp(time - start - CREEP_MYR, 15.0);
            let free = |pushes: &Vec<(f32, Vec3)>| {
                pushes.iter().fold(wander * time, |sum, &(start, spin)| sum + spin * opened(start))
            };
            let rotations = crowd.step(time, &pushes.iter().map(free).collect::<Vec<_>>());
            tracks.iter_mut().zip(rotations).for_each(|(track, rotation)| track.push(rotation * room));
        }
        Self(tracks)
    }

    /// The rotation that carries a piece from the map to where it is at a time.
    pub fn pose(&self, piece: &Piece, time: f32) -> Mat3 {
        let home = turn(self.0[piece.continent].at(time));
        // How far a neighbour has taken it by the time that it leaves, which it does gently.
        let carried = |neighbor: usize, leaves: f32| {
            let until = time - ramp(time - leaves, 12.0);
            let [home, away] = [piece.continent, neighbor].map(|continent| turn(self.0[continent].at(until)));
            rotation_between(&Mat3::IDENTITY, &(home.transpose() * away))
        };
        let offset = match piece.journey {
            None => return home,
            Some(Journey::Strands { neighbor, leaves }) => carried(neighbor, leaves),
            Some(Journey::Departs { starts }) => {
                piece.away * ((3.0 * at_least(time - starts, 0.0) + 17.0 * ramp(time, 20.0)) / RADIUS_KM)
            }
            Some(Journey::Arrives(collision)) => {
                let km = ARRIVAL_KM_A_MYR * ramp(collision.time - time, 15.0);
                // It has not come from farther than a radian or so, where it would meet the supercontinent's far side.
                piece.away * ((km / (1.0 + km / 9000.0) + shortening_left(time - collision.time)) / RADIUS_KM)
            }
            Some(Journey::Crosses { neighbor, leaves, collision }) => {
                let farthest = carried(neighbor, leaves);
                let last_part =
                    at_most(shortening_left(time - collision.time) / (farthest.length() * RADIUS_KM + 1.0), 1.0);
                let to_go = ease(collision.time + 10.0, leaves, time);
                farthest * (to_go + (1.0 - to_go) * last_part)
            }
        };
        home * turn(offset)
    }
}

/// How much of a collision's shortening is still to come, so long after it starts.
fn shortening_left(myr: f32) -> f32 {
    SHORTENING_KM * fade(ramp(myr + 5.0, 10.0) / SHORTENING_MYR)
}

/// Keeps the continents apart.
struct Crowd<'a> {
    pieces: &'a [Piece],
    clearance_km: f32,
    /// When each two continents part.
    partings: Vec<Vec<f32>>,
    /// How far each continent has been turned aside, and the spin at which it goes on turning aside.
    swerves: Vec<(Vec3, Vec3)>,
}

impl<'a> Crowd<'a> {
    fn new(rifts: &Rifts, pieces: &'a [Piece], clearance_km: f32) -> Self {
        let count = rifts.continents.len();
        let partings = (0..count).map(|one| (0..count).map(|other| rifts.parting(one, other)).collect()).collect();
        Self { pieces, clearance_km, partings, swerves: vec![Default::default(); count] }
    }

    /// Takes the rotations that the rifts alone would give, and returns the real ones.
    fn step(&mut self, time: f32, free: &[Vec3]) -> Vec<Vec3> {
        self.swerves.iter_mut().for_each(|(swerve, spin)| *swerve += *spin * STEP_MYR);
        let rotations =
            |crowd: &Self| free.iter().zip(&crowd.swerves).map(|(&free, swerve)| free + swerve.0).collect::<Vec<_>>();
        let nudges = self.nudges(time, &rotations(self).into_iter().map(turn).collect::<Vec<_>>());
        for (continent, (swerve, spin)) in self.swerves.iter_mut().enumerate() {
            // Continents that have not parted yet move as one.
            let joined = nudges.iter().zip(&self.partings[continent]).filter(|(_, parting)| **parting > time);
            let (sum, count) =
                joined.fold((Vec3::ZERO, 2.0), |(sum, count), (nudge, _)| (sum + nudge.0, count + nudge.1));
            *swerve += sum * (1.2 / count);
            *spin += sum * (0.3 / count / STEP_MYR);
        }
        rotations(self)
    }

    /// For each continent, the sum of the rotations that would clear each place where it is too near another, and how many there are.
    fn nudges(&self, time: f32, poses: &[Mat3]) -> Vec<(Vec3, f32)> {
        const LONGEST_NUDGE_KM: f32 = 400.0;
        let mut nudges = vec![(Vec3::ZERO, 0.0); poses.len()];
        for (one, other) in self.pieces.iter().flat_map(|one| self.pieces.iter().map(move |other| (one, other))) {
            let parted_myr = time - self.partings[one.continent][other.continent];
            let wanted_km = self.clearance_km * at_most((parted_myr - 25.0) / 80.0, 1.0);
            let reach_km = other.radius_km + wanted_km;
            if wanted_km <= 0.0 {
                continue;
            }
            let to_other = poses[other.continent].transpose() * poses[one.continent];
            if km_between(to_other * one.center, other.center) > one.radius_km + reach_km {
                continue;
            }
            for point in one.edge.iter().map(|&point| to_other * point) {
                let short_km = wanted_km - read(&other.distance, point);
                if short_km > 0.0 {
                    let way_out = poses[other.continent] * point.cross(uphill(&other.distance, point));
                    let nudge = way_out * (0.5 * at_most(short_km, LONGEST_NUDGE_KM) / RADIUS_KM);
                    let weight = at_most(short_km / 100.0, 1.0);
                    for (continent, nudge) in [(one.continent, nudge), (other.continent, -nudge)] {
                        nudges[continent] = (nudges[continent].0 + nudge, nudges[continent].1 + weight);
                    }
                }
            }
        }
        nudges
    }
}
