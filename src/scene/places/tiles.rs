//! Towns and roads on the tiles. A town takes a whole tile, and a road goes from side to side of those that it crosses.

use glam::Vec3;

use super::lens::Lens;
use super::roads::{bar, paving};
use super::towns::{self, PIXELS, Plot};
use super::{Landmark, Stage};
use crate::life::props::Prop;
use crate::map::layers::Layer;
use crate::map::rivers::{Winding, courses};
use crate::places::{PlaceKind, Router};
use crate::planet::{Planet, Water};
use crate::scene::Instance;
use crate::scene::instances::Batcher;

/// About 4 ms of routing on the finest tiles.
const ROADS_A_FRAME: usize = 40;
/// Props keep this share of a tile's width from a road.
const VERGE: f32 = 0.15;

/// A tile that has a town or a road.
#[derive(Default)]
struct Site {
    tile: usize,
    /// Where its town stands among the places.
    town: Option<usize>,
    /// The neighbours that roads lead to, each with its road's rank.
    roads: Vec<(usize, u8)>,
    /// Made when it is first seen.
    pieces: Option<Vec<Instance>>,
}

#[derive(Default)]
pub struct Settled {
    sites: Vec<Site>,
    /// For each tile, one more than where its site stands, or 0. It is empty while no town shows.
    numbers: Vec<u32>,
    /// How many places have been put on the tiles, and what lays their roads until all have.
    done: usize,
    router: Option<Router>,
    /// What the pieces were made for: the relief, the colours, and whether the map is flat.
    made_for: (f64, u32, bool),
    is_shown: bool,
}

/// The dry tile that a town stands on. A port takes one on the shore if there is one near.
pub fn tile_of(planet: &Planet, town: &Landmark) -> usize {
    let (grid, own) = (&planet.grid, planet.grid.tile_at(town.at));
    let is_shore = |tile: usize| grid.neighbors(tile).any(|next| planet.water[next] == Water::Ocean);
    let cost = |&tile: &usize| {
        let is_inland = town.is_port && !town.is_own && !planet.is_local() && !is_shore(tile);
        (planet.water[tile] != Water::None, is_inland, tile != own, grid.center(tile).distance(town.at).to_bits())
    };
    grid.neighbors(own).chain([own]).min_by_key(cost).unwrap_or(own)
}

/// Where a town is drawn among tiles. One that they are too coarse to hold keeps its true place.
pub fn site(planet: &Planet, town: &Landmark) -> Vec3 {
    if planet.grid.spacing() > 1.6 * town.reach.max(0.03) { town.at } else { planet.grid.center(tile_of(planet, town)) }
}

fn gate(planet: &Planet, tile: usize, next: usize) -> Vec3 {
    let side = planet.grid.sides(tile).find(|side| side.2 == next);
    side.map_or(planet.grid.center(tile), |(from, to, _)| (from + to).normalize())
}

impl Settled {
    /// Whether a town or a road has taken a prop's ground.
    #[inline]
    pub fn displaces(&self, planet: &Planet, prop: &Prop) -> bool {
        self.is_shown && self.numbers[prop.tile as usize] > 0 && self.stands_on(planet, prop)
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_places_displaces"))]
    fn stands_on(&self, planet: &Planet, prop: &Prop) -> bool {
        let site = &self.sites[self.numbers[prop.tile as usize] as usize - 1];
        let (middle, verge) = (planet.grid.center(site.tile), VERGE * planet.grid.spacing());
        let is_on = |&(next, _): &(usize, u8)| {
            let (way, offset) = (gate(planet, site.tile, next) - middle, prop.at - middle);
            offset.distance(way * (offset.dot(way) / way.length_squared()).max(0.0)) < verge
        };
        site.town.is_some() || site.roads.iter().any(is_on)
    }

    pub fn hide(&mut self) {
        self.is_shown = false;
    }

    fn site(&mut self, tile: usize) -> &mut Site {
        if self.numbers[tile] == 0 {
            self.sites.push(Site { tile, ..Site::default() });
            self.numbers[tile] = self.sites.len() as u32;
        }
        &mut self.sites[self.numbers[tile] as usize - 1]
    }

    /// Puts a few more places on the tiles. True once none is left.
    fn advance(&mut self, landmarks: &[Landmark], planet: &Planet) -> bool {
        self.numbers.resize(planet.tile_count(), 0);
        let (mut router, mut roads) = (self.router.take(), 0);
        while let Some(landmark) = landmarks.get(self.done).filter(|_| roads < ROADS_A_FRAME) {
            if landmark.kind.is_settlement() {
                let (tile, index) = (tile_of(planet, landmark), self.done);
                (planet.water[tile] == Water::None).then(|| *self.site(tile).town.get_or_insert(index));
            } else if landmark.kind == PlaceKind::Road {
                let tiles = if planet.is_local() {
                    landmark.path.iter().map(|&at| planet.grid.tile_at(at)).collect()
                } else {
                    let end = |at: &Vec3| landmarks.iter().find(|town| town.kind.is_settlement() && town.at == *at);
                    let ends = [&landmark.path[0], &landmark.path[landmark.path.len() - 1]];
                    let ends = ends.map(|at| end(at).map_or(planet.grid.tile_at(*at), |town| tile_of(planet, town)));
                    roads += 1;
                    router.get_or_insert_with(|| Router::new(planet)).along(planet, &landmark.path, ends)
                };
                self.pave(planet, &tiles, landmark.rank);
            }
            self.done += 1;
        }
        self.router = router.filter(|_| self.done < landmarks.len());
        self.done == landmarks.len()
    }

    fn pave(&mut self, planet: &Planet, tiles: &[usize], rank: u8) {
        for step in tiles.windows(2) {
            for (tile, next) in
                [(step[0], step[1]), (step[1], step[0])].into_iter().filter(|ends| planet.water[ends.0] == Water::None)
            {
                let roads = &mut self.site(tile).roads;
                match roads.iter_mut().find(|road| road.0 == next) {
                    Some(road) => road.1 = road.1.min(rank),
                    None => roads.push((next, rank)),
                }
            }
        }
    }

    /// Adds what is in view. False while there is more to come.
    pub fn add(&mut self, landmarks: &[Landmark], lens: &Lens, stage: &Stage, batcher: &mut Batcher) -> bool {
        let (planet, width) = (&*lens.scene.planet, towns::width(lens, false));
        if width * lens.middle_zoom() < 0.7 * PIXELS.0 {
            return true;
        }
        self.is_shown = self.advance(landmarks, planet);
        let made_for = (lens.look.relief, lens.scene.paint.version, lens.look.projection.is_flat());
        if std::mem::replace(&mut self.made_for, made_for) != made_for {
            self.sites.iter_mut().for_each(|site| site.pieces = None);
        }
        for site in self.sites.iter_mut().filter(|site| self.is_shown && !lens.scene.markings.hides(site.tile)) {
            let pixels = width * lens.zoom_at(planet.grid.center(site.tile), width);
            if pixels > PIXELS.0 {
                let pieces = site.pieces.take().unwrap_or_else(|| site.build(landmarks, lens, stage));
                towns::add(site.pieces.insert(pieces), pixels, stage, batcher);
            }
        }
        self.is_shown
    }
}

impl Site {
    fn build(&self, landmarks: &[Landmark], lens: &Lens, stage: &Stage) -> Vec<Instance> {
        let (planet, width) = (&*lens.scene.planet, towns::width(lens, false));
        let (middle, mut pieces) = (planet.grid.center(self.tile), Vec::new());
        // Two roads bend into each other, and more meet in the middle.
        let meeting = match self.roads[..] {
            [one, other] if self.town.is_none() => {
                (2.0 * middle + gate(planet, self.tile, one.0) + gate(planet, self.tile, other.0)) / 4.0
            }
            _ => middle,
        };
        for &(next, rank) in &self.roads {
            let (gate, (color, weight)) = (gate(planet, self.tile, next), paving(rank, lens));
            let bend = gate.midpoint(middle).lerp(gate.midpoint(meeting), 0.5);
            // It climbs to the higher of the two tiles on an embankment.
            let sill =
                [middle, planet.grid.center(next)].map(|side| lens.ground(gate.lerp(side, 0.04).normalize()).length());
            let points = [gate * sill[0].max(sill[1]), lens.ground(bend.normalize()), lens.ground(meeting.normalize())];
            pieces.extend(
                points
                    .windows(2)
                    .map(|step| bar([step[0], step[1]], weight * width, color, &stage.models.buildings.road)),
            );
        }
        // From above, and on a map of data, a label's sign says it better.
        if let Some(town) = self.town.filter(|_| lens.look.layer == Layer::Terrain) {
            let along = |course: crate::map::rivers::Course| {
                (0..=8).map(move |step| course.point(step as f32 / 8.0).normalize())
            };
            let river: Vec<Vec3> = courses(planet, self.tile, Winding::Natural).into_iter().flat_map(along).collect();
            let sea = planet.grid.neighbors(self.tile).find(|&next| planet.water[next] == Water::Ocean);
            let seaward = sea.map_or(Vec3::ZERO, |sea| (gate(planet, self.tile, sea) - middle).normalize());
            let is_own = |at: Vec3| planet.grid.tile_at(at) == self.tile;
            pieces.extend(towns::build(
                &landmarks[town],
                &Plot { middle, width, river: &river, seaward },
                lens,
                stage.models,
                is_own,
            ));
        }
        pieces
    }
}
