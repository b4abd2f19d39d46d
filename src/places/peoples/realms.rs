//! Realms.
//!
//! All capitals spread at once, each until travel has cost as much as it can afford. Ranges, deserts, great rivers and the
//! sea are dear, so two realms mostly meet at one of those. Large towns that none reaches found small realms of their own, and
//! the rest stays wild. A user's strokes are then laid over that.
//!
//! Between the points, a place belongs to the realm that has the most say around it. A great river has little, which draws
//! a border onto it, and noise makes the line wander at every scale.

use glam::Vec3;

use super::toll;
use crate::base::math::fractal::Fractal;
use crate::base::math::random::Stream;
use crate::base::math::{east_north, smoothstep};
use crate::grid::{Finder, NO_TILE};
use crate::map::layers::REALMS;
use crate::places::features::km;
use crate::places::land::{Land, Visits, best, depths, members, rank};
use crate::places::place::rounded;
use crate::places::{Place, PlaceKind};
use crate::recipe::{Edit, Tool};

/// What every capital can afford, as a length of level ground. A great one has a head start of up to the second.
const REACH: (f32, f32) = (km(1700.0), km(900.0));
/// A town that serves country of the first radius can found a small realm, which can afford the second.
const PETTY_SEAT: f32 = km(300.0);
const PETTY_REACH: f32 = km(950.0);
/// What it costs to cross the sea, against level ground, and to step into a great river.
const SEA_TOLL: f32 = 3.4;
const RIVER_TOLL: f32 = 4.5;
/// A river starts to be a border at so many m³/s.
const GREAT_FLOWS: (f32, f32) = (1200.0, 4000.0);
/// How far noise moves a border, in spacings.
const WANDER: f32 = 0.3;
const COLORS: usize = REALMS.len() - 1;

/// A round part of a stroke.
#[derive(Clone, Copy)]
struct Dab {
    at: Vec3,
    radius: f32,
    owner: u32,
}

pub struct Realms {
    /// Each one's key, which is that of the town that it grew from.
    pub keys: Vec<u32>,
    /// Each one's colour, which no neighbour has.
    pub colors: Vec<u8>,
    /// For each point: its realm, or [`NO_TILE`]; how much say it has; and the dabs that cover a part of its ground.
    pub(super) owners: Vec<u32>,
    says: Vec<f32>,
    dabs: Vec<Vec<Dab>>,
    noises: [Fractal; 2],
}

fn greatness(land: &Land, point: usize) -> f32 {
    smoothstep(GREAT_FLOWS.0, GREAT_FLOWS.1, land.overview.flow[point])
}

impl Realms {
    /// Drops the towns that no realm reaches and that are too small to stand alone.
    pub fn new(land: &Land, towns: &mut Vec<Place>, is_wild: &[bool], edits: &[Edit]) -> Self {
        let (stream, count) = (&mut Stream::new(&land.points().settings.seed, "borders"), land.grid().tile_count());
        let say = |point: usize| if land.is_dry(point) { 1.0 - 0.9 * greatness(land, point) } else { 0.02 };
        let mut realms = Self {
            keys: Vec::new(),
            colors: Vec::new(),
            owners: vec![NO_TILE; count],
            says: land.grid().tiles().map(say).collect(),
            dabs: vec![Vec::new(); count],
            noises: [(); 2].map(|()| Fractal::new(stream, 45.0, 6, 0.55)),
        };
        let grown = || towns.iter().filter(|town| town.key < super::FOUNDED_KEYS);
        let mut finder = Finder::new(land.grid());
        realms.spread(land, &grown().filter(|town| town.is_capital).collect::<Vec<_>>(), REACH, is_wild, &mut finder);
        let is_kept = |town: &&Place| edits.iter().any(|edit| edit.place == town.id);
        for town in grown().filter(|town| town.reach > PETTY_SEAT).chain(grown().filter(is_kept)) {
            if realms.owners[town.members[0] as usize] == NO_TILE {
                realms.spread(land, &[town], (PETTY_REACH, 0.0), is_wild, &mut finder);
            }
        }
        realms.close_gaps(land, is_wild);
        towns.retain(|town| town.key >= super::FOUNDED_KEYS || realms.owners[town.members[0] as usize] != NO_TILE);
        for town in towns.iter().filter(|town| town.key < super::FOUNDED_KEYS) {
            realms.says[town.members[0] as usize] = 2.0;
        }
        let (grown_owners, mut visits) = (realms.owners.clone(), Visits::new(land.grid()));
        for (index, edit) in edits.iter().enumerate().filter(|(_, edit)| edit.tool == Tool::Realm) {
            if let Some(owner) = realms.named_by(land, edit, towns, &grown_owners) {
                realms.paint(
                    land,
                    &land.overview.path_of(index, edit),
                    (edit.size as f32).to_radians(),
                    owner,
                    &mut visits,
                );
            }
        }
        realms.choose_colors(land);
        realms
    }

    fn spread(&mut self, land: &Land, capitals: &[&Place], reach: (f32, f32), is_wild: &[bool], finder: &mut Finder) {
        let start = |town: &&Place| {
            let point = town.members[0] as usize;
            (point, -reach.1 * (0.6 * (town.reach / km(2000.0)).min(1.0) + 0.4 * land.luck(point, 4)))
        };
        let starts: Vec<(usize, f32)> = capitals.iter().map(start).collect();
        let mut is_capital = vec![false; self.owners.len()];
        starts.iter().for_each(|&(point, _)| is_capital[point] = true);
        let step = |from: usize, to: usize| {
            let toll = match land.is_dry(to) {
                _ if is_wild[to] || is_capital[to] || self.owners[to] != NO_TILE && !land.is_ocean(to) => f32::INFINITY,
                true => {
                    toll(land.points(), from, to)
                        + RIVER_TOLL * greatness(land, to) * (1.0 - 0.6 * greatness(land, from))
                }
                false => SEA_TOLL,
            };
            toll * land.at(from).distance(land.at(to))
        };
        finder.spread(land.grid(), &starts, reach.0, step);
        let (first, owners) = (self.keys.len() as u32, finder.owners(&starts));
        finder.settled.iter().for_each(|&point| self.owners[point as usize] = first + owners[point as usize]);
        self.keys.extend(capitals.iter().map(|town| town.key));
    }

    /// A sliver of wild land between realms, or between a realm and its shore, goes to its neighbours.
    fn close_gaps(&mut self, land: &Land, is_wild: &[bool]) {
        for _ in 0..2 {
            let before = self.owners.clone();
            for point in land.grid().tiles().filter(|&point| before[point] == NO_TILE && !is_wild[point]) {
                let around = || land.grid().neighbors(point).filter(|&next| !land.is_ocean(next));
                let owned = || around().map(|next| before[next]).filter(|&owner| owner != NO_TILE);
                if 2 * owned().count() > around().count() {
                    let commonest = owned().max_by_key(|&owner| owned().filter(|&other| other == owner).count());
                    self.owners[point] = commonest.unwrap_or(NO_TILE);
                }
            }
        }
    }

    /// The realm that a stroke is for. The number of a town that is no capital founds a new one.
    fn named_by(&mut self, land: &Land, edit: &Edit, towns: &[Place], grown_owners: &[u32]) -> Option<u32> {
        let Some(number) = edit.place.strip_prefix("realm-") else { return Some(NO_TILE) };
        let key: u32 = number.parse().ok()?;
        if !self.keys.contains(&key) && towns.iter().any(|town| town.key == key) {
            self.keys.push(key);
        }
        let known = self.keys.iter().position(|&other| other == key).map(|index| index as u32);
        known.or_else(|| Some(grown_owners[land.point_of(key, false)?]).filter(|&owner| owner != NO_TILE))
    }

    fn paint(&mut self, land: &Land, path: &[Vec3], radius: f32, owner: u32, visits: &mut Visits) {
        let mut middles = vec![path[0]];
        for step in path.windows(2) {
            let count = (step[0].distance(step[1]) / (0.35 * radius)).ceil().max(1.0);
            middles.extend(
                (1..=count as u32).map(|index| step[0].lerp(step[1], index as f32 / count).normalize_or(step[1])),
            );
        }
        let (radius, margin) = (2.0 * libm::sinf(0.5 * radius), 1.2 * land.grid().spacing());
        for at in middles {
            visits.flood(land.grid(), land.overview.nearest(at), |point| {
                let outside = land.at(point).distance(at) - radius;
                if outside < -margin {
                    self.dabs[point].clear();
                }
                if outside < margin {
                    self.dabs[point].push(Dab { at, radius, owner });
                }
                outside < margin
            });
        }
    }

    /// The index of the realm that holds a place, unless it is wild. At sea it tells whose shore is near.
    pub fn at(&self, land: &Land, at: Vec3) -> Option<usize> {
        let mut point = land.overview.nearest(at);
        let is_plain = land.grid().neighbors(point).all(|next| self.owners[next] == self.owners[point]);
        let mut owner = self.owners[point];
        if !is_plain || !self.dabs[point].is_empty() {
            let ((east, north), spacing) = (east_north(at), land.grid().spacing());
            let wander = (east * self.noises[0].at(at) + north * self.noises[1].at(at)) * (WANDER * spacing);
            // A stroke must stay where it was drawn, even a thin one.
            let covers =
                |dab: &&Dab| dab.at.distance(at + wander * (0.15 * dab.radius / spacing).min(1.0)) < dab.radius;
            let painted = self.dabs[point].iter().rev().find(covers).map(|dab| dab.owner);
            point = land.grid().nearest_from(point, at + wander);
            owner = painted.unwrap_or_else(|| if is_plain { owner } else { self.loudest(land, point, at + wander) });
        }
        (owner != NO_TILE).then_some(owner as usize)
    }

    fn loudest(&self, land: &Land, nearest: usize, at: Vec3) -> u32 {
        let (mut votes, reach) = ([(NO_TILE, 0.0); 7], 1.25 * land.grid().spacing());
        for (vote, point) in votes.iter_mut().zip(land.grid().neighbors(nearest).chain([nearest])) {
            let nearness = (1.0 - land.at(point).distance_squared(at) / (reach * reach)).max(0.0);
            *vote = (self.owners[point], self.says[point] * nearness * nearness * nearness);
        }
        let total = |owner: u32| votes.iter().filter(|vote| vote.0 == owner).map(|vote| vote.1).sum::<f32>().to_bits();
        votes.iter().map(|vote| vote.0).max_by_key(|&owner| total(owner)).unwrap_or(NO_TILE)
    }

    /// Each takes the colour that its key draws, or else the next that no earlier neighbour has.
    fn choose_colors(&mut self, land: &Land) {
        let mut neighbors = vec![Vec::new(); self.keys.len()];
        let owners_at = |point: usize| self.dabs[point].iter().map(|dab| dab.owner).chain([self.owners[point]]);
        for point in land.grid().tiles() {
            for own in owners_at(point).filter(|&own| own != NO_TILE) {
                for other in land.grid().neighbors(point).flat_map(owners_at).filter(|&other| other < own) {
                    if !neighbors[own as usize].contains(&other) {
                        neighbors[own as usize].push(other);
                    }
                }
            }
        }
        for (&key, neighbors) in self.keys.iter().zip(neighbors) {
            let first = land.bits(key, 5) as usize % COLORS;
            let is_free = |color: &u8| neighbors.iter().all(|&other| self.colors[other as usize] != *color);
            self.colors
                .push((first..first + COLORS).map(|color| (color % COLORS) as u8).find(is_free).unwrap_or(first as u8));
        }
    }

    /// The realms that have any ground, as places. Tells each town its realm, and whether it is the capital.
    pub fn places(&self, land: &Land, towns: &mut [Place]) -> Vec<Place> {
        let owner = |at: Vec3| self.at(land, at).map_or(NO_TILE, |owner| owner as u32);
        let of_point = |point: usize| match self.dabs[point].is_empty() {
            _ if land.is_ocean(point) => NO_TILE,
            true => self.owners[point],
            false => owner(land.at(point)),
        };
        let mut owners: Vec<u32> = land.grid().tiles().map(of_point).collect();
        let of_towns: Vec<u32> = towns
            .iter()
            .map(|town| {
                if town.key < super::FOUNDED_KEYS && self.dabs[town.members[0] as usize].is_empty() {
                    of_point(town.members[0] as usize)
                } else {
                    owner(town.at)
                }
            })
            .collect();
        // A realm that is smaller than a point's ground still has its town's.
        for (town, &realm) in towns.iter().zip(&of_towns).filter(|(town, _)| town.key >= super::FOUNDED_KEYS) {
            if realm != NO_TILE && !owners.contains(&realm) {
                owners[town.members[0] as usize] = realm;
            }
        }
        let depths = depths(land.grid(), &owners, NO_TILE);
        towns.iter_mut().for_each(|town| town.is_capital = false);
        let realm = |(index, members): (usize, Vec<u32>)| {
            let site = best(&members, |point| depths[point] * (1.0 + 0.3 * land.luck(point, 6)));
            let rank = rank(2, &[0.03, 0.006], land.steradians(&members));
            let Place { area, reach, members, at, .. } = land.area(PlaceKind::Realm, members, site, &depths);
            let mut realm = Place { area, reach, members, ..Place::new(PlaceKind::Realm, self.keys[index], at, rank) };
            let is_own = |(town, owner): &(&mut Place, &u32)| **owner as usize == index && !town.hidden;
            let mut own: Vec<&mut Place> =
                towns.iter_mut().zip(&of_towns).filter(is_own).map(|(town, _)| town).collect();
            own.iter_mut().for_each(|town| town.realm = Some(realm.id.clone()));
            realm.population = Some(rounded(own.iter().filter_map(|town| town.population).map(f64::from).sum()) as u32);
            let seat = own.iter().position(|town| town.key == realm.key).unwrap_or(0);
            if let Some(capital) = own.get_mut(seat) {
                (capital.is_capital, capital.rank, realm.capital) =
                    (true, capital.rank.min(4), Some(capital.id.clone()));
            }
            realm
        };
        members(&owners, self.keys.len())
            .into_iter()
            .enumerate()
            .filter(|(_, members)| !members.is_empty())
            .map(realm)
            .collect()
    }
}
