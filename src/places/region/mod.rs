//! The places of a region or a local map: the planet's, each put on the tiles that show it, and villages of its own.

mod lines;
mod villages;

use glam::Vec3;

use super::features::km;
use super::land::{Visits, best, depths, members};
use super::peoples::{Router, fertility};
use super::{Place, PlaceKind, Places, edits, sort};
use crate::grid::NO_TILE;
use crate::planet::{Planet, Vegetation, Water};

/// A town may stand so far from its site on the planet, to be on its river; a port so far, and a peak so far.
const TOWN_SHIFT: f32 = km(14.0);
const PORT_SHIFT: f32 = km(70.0);
const PEAK_SHIFT: f32 = km(30.0);
/// An area is named if it has so many of the tiles, or this share of them.
const LEAST_TILES: (usize, f32) = (40, 0.04);

struct Sheet<'a> {
    places: &'a Places,
    planet: &'a Planet,
    /// The overview's nearest point to each tile.
    points: Vec<usize>,
    visits: Visits,
}

pub fn places(places: &Places, planet: &Planet) -> Vec<Place> {
    let points = planet.grid.tiles().map(|tile| places.land.overview.nearest(planet.place(tile))).collect();
    let mut sheet = Sheet { places, planet, points, visits: Visits::new(&planet.grid) };
    let mut own: Vec<Place> = places.all.iter().filter_map(|place| sheet.site(place)).collect();
    own.extend(
        ["sea", "island", "lake", "desert", "forest", "realm"].into_iter().flat_map(|family| sheet.areas(family)),
    );
    let mut router = Router::new(planet);
    let lines: Vec<Place> = places.all.iter().flat_map(|place| sheet.lines(place, &own, &mut router)).collect();
    if planet.region.is_some() {
        let mut villages = sheet.villages(&own);
        edits::apply(&places.land, &mut villages, &places.edits);
        own.extend(sheet.tracks(&own, &villages, &mut router));
        own.extend(villages);
    }
    own.extend(lines);
    sort(&mut own);
    own
}

impl Sheet<'_> {
    /// The tile that holds a true place, if any does.
    fn tile_at(&self, at: Vec3) -> Option<usize> {
        let (grid, point) = (&self.planet.grid, self.planet.anchor.on_grid(at));
        let is_near = point.truncate().abs().cmplt(self.planet.half_size() * point.z).all();
        is_near.then(|| grid.tile_at(point)).filter(|&tile| grid.holds(tile, point))
    }

    /// The tile that scores most within some radians of one, or else beside it. `score` also takes its share of that reach.
    fn best_near(&mut self, start: usize, reach: f32, score: impl Fn(usize, f32) -> f32) -> usize {
        let (planet, mut best) = (self.planet, (f32::MIN, start));
        let reach = reach.max(1.1 * planet.true_spacing());
        self.visits.flood(&planet.grid, start, |tile| {
            let off = planet.place(tile).distance(planet.place(start)) / reach;
            if off <= 1.0 && score(tile, off) > best.0 {
                best = (score(tile, off), tile);
            }
            off <= 1.0
        });
        best.1
    }

    /// A town, a peak or a pin, if it lies here. The planet's own are moved onto the tile that suits them.
    fn site(&mut self, place: &Place) -> Option<Place> {
        let planet = self.planet;
        let start = self.tile_at(place.at).filter(|_| place.path.is_empty() && place.area.is_none())?;
        let tile = match place.kind {
            PlaceKind::Pin => return Some(place.clone()),
            PlaceKind::Peak => self.best_near(start, PEAK_SHIFT, |tile, _| planet.elevation[tile]),
            _ if place.key >= super::peoples::FOUNDED_KEYS && planet.water[start] == Water::None => start,
            _ if place.port => {
                let is_quay = |tile: usize| planet.grid.neighbors(tile).any(|next| planet.water[next] == Water::Ocean);
                self.best_near(start, PORT_SHIFT, |tile, off| {
                    appeal(planet, tile) + 2.0 * f32::from(is_quay(tile)) - 1.5 * off
                })
            }
            _ => self.best_near(start, TOWN_SHIFT, |tile, off| appeal(planet, tile) - 0.8 * off),
        };
        Some(Place { at: planet.place(tile), ..place.clone() })
    }

    /// Those of a family's areas that have enough tiles here, each sited amid those.
    fn areas(&self, family: &str) -> Vec<Place> {
        let (planet, land, all) = (self.planet, &self.places.land, &self.places.all);
        let mut of_points = vec![NO_TILE; land.grid().tile_count()];
        for (index, place) in all.iter().enumerate().filter(|(_, place)| place.kind.family() == family) {
            place.members.iter().for_each(|&point| of_points[point as usize] = index as u32);
        }
        let owner = |tile: usize| {
            let (point, water) = (self.points[tile], planet.water[tile]);
            // A shore runs between the points, so a tile's own kind of ground may have the next one.
            let around = || std::iter::once(point).chain(land.grid().neighbors(point)).map(|point| of_points[point]);
            let is_wood =
                matches!(planet.vegetation[tile], Vegetation::Forest | Vegetation::Jungle | Vegetation::Taiga);
            match family {
                "sea" if water == Water::Ocean => around().find(|&owner| owner != NO_TILE),
                "island" if water != Water::Ocean => around().find(|&owner| owner != NO_TILE),
                "lake" if water == Water::Lake => Some(of_points[point]),
                "desert" if planet.vegetation[tile] == Vegetation::Desert => Some(of_points[point]),
                "forest" if is_wood => Some(of_points[point]),
                "realm" if water != Water::Ocean => self.places.realm_at(planet.place(tile)).map(|index| index as u32),
                _ => None,
            }
        };
        let owners: Vec<u32> = planet.grid.tiles().map(|tile| owner(tile).unwrap_or(NO_TILE)).collect();
        let depths = depths(&planet.grid, &owners, NO_TILE);
        let least = LEAST_TILES.0.min((LEAST_TILES.1 * owners.len() as f32) as usize);
        let area = |(place, tiles): (&Place, Vec<u32>)| {
            let is_whole = place.reach < 0.1 && self.tile_at(place.at).is_some();
            (!tiles.is_empty() && (tiles.len() > least || is_whole)).then(|| Place {
                at: planet.place(best(&tiles, |tile| depths[tile])),
                reach: 0.53 * planet.true_spacing() * (tiles.len() as f32).sqrt(),
                ..place.clone()
            })
        };
        all.iter().zip(members(&owners, all.len())).filter_map(area).collect()
    }
}

/// How good a tile is to build on.
fn appeal(planet: &Planet, tile: usize) -> f32 {
    if planet.water[tile] != Water::None {
        return -9.0;
    }
    let flow = if planet.river[tile] { planet.discharge_at_earth_size(tile) } else { 0.0 };
    let shore = f32::from(planet.grid.neighbors(tile).any(|next| planet.water[next] != Water::None));
    fertility(planet, tile) + 0.5 * f32::from(planet.river[tile]) + flow / (flow + 400.0) + 0.9 * shore
}
