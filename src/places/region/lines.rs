//! The planet's rivers, ranges, roads and lanes, as they cross a region's tiles.

use glam::Vec3;

use super::Sheet;
use crate::grid::NO_TILE;
use crate::places::land::length;
use crate::places::peoples::Router;
use crate::places::{Place, PlaceKind};
use crate::planet::Water;

impl Sheet<'_> {
    /// A place that has a line, cut to this sheet. A road that leaves and comes back is listed once for each stretch.
    pub(super) fn lines(&mut self, place: &Place, towns: &[Place], router: &mut Router) -> Vec<Place> {
        let (middle, planet) = (self.planet.anchor.on_globe(Vec3::Z), self.planet);
        let reach = planet.half_size().length() * planet.anchor.scale() + self.places.land.grid().spacing();
        if place.path.iter().all(|at| at.distance(middle) > reach) || place.hidden && place.kind.is_way() {
            return Vec::new();
        }
        let paths = match place.kind {
            PlaceKind::River => vec![self.river(place)],
            PlaceKind::Road => self.runs(&place.path).iter().map(|run| self.road(place, run, towns, router)).collect(),
            _ => Vec::from_iter(self.runs(&place.path).into_iter().max_by_key(Vec::len)),
        };
        let cut =
            |path: Vec<Vec3>| Place { at: path[path.len() / 2], reach: 0.5 * length(&path), path, ..place.clone() };
        paths.into_iter().filter(|path| path.len() > 1).map(cut).collect()
    }

    /// The stretches of a line that lie on the sheet, in steps of about a tile.
    fn runs(&self, path: &[Vec3]) -> Vec<Vec<Vec3>> {
        let mut points = vec![path[0]];
        for step in path.windows(2) {
            let count = (step[0].distance(step[1]) / self.planet.true_spacing()).ceil().max(1.0);
            points.extend((1..count as u32).map(|index| step[0].lerp(step[1], index as f32 / count).normalize()));
            points.push(step[1]);
        }
        points.split(|&at| self.tile_at(at).is_none()).filter(|run| run.len() > 1).map(<[Vec3]>::to_vec).collect()
    }

    /// It ends at its towns, and elsewhere where the planet's line leaves the sheet. So it goes on into the next sheet.
    fn road(&self, road: &Place, run: &[Vec3], towns: &[Place], router: &mut Router) -> Vec<Vec3> {
        let planet = self.planet;
        let town_at = |at: Vec3| {
            let id = &self.places.all.iter().find(|town| town.kind.is_settlement() && town.at == at)?.id;
            self.tile_at(towns.iter().find(|town| town.id == *id)?.at)
        };
        let dry_tile = |at: &Vec3| self.tile_at(*at).filter(|&tile| planet.water[tile] == Water::None);
        let from = town_at(run[0]).or_else(|| run.iter().find_map(dry_tile));
        let to = town_at(run[run.len() - 1]).or_else(|| run.iter().rev().find_map(dry_tile));
        let Some((from, to)) = from.zip(to) else { return Vec::new() };
        router.along(planet, &road.path, [from, to]).into_iter().map(|tile| planet.place(tile)).collect()
    }

    /// The longest stream that lies near the planet's river and has about its flow.
    fn river(&self, river: &Place) -> Vec<Vec3> {
        let (planet, land) = (self.planet, &self.places.land);
        let is_its = |tile: usize| {
            let carries = |point: usize| {
                let share = planet.discharge_at_earth_size(tile) / land.overview.flow[point];
                (0.35..2.5).contains(&share) && river.members.contains(&(point as u32))
            };
            let point = self.points[tile];
            planet.river.get(tile) == Some(&true) && (carries(point) || land.grid().neighbors(point).any(carries))
        };
        let is_own: Vec<bool> = planet.grid.tiles().map(is_its).collect();
        let is_first = |&tile: &usize| {
            is_own[tile]
                && !planet.grid.neighbors(tile).any(|next| is_own[next] && planet.downstream[next] as usize == tile)
        };
        let below =
            |&tile: &usize| Some(planet.downstream[tile]).filter(|&next| next != NO_TILE).map(|next| next as usize);
        let course = |first: usize| -> Vec<Vec3> {
            std::iter::successors(Some(first), below)
                .take_while(|&tile| is_own[tile])
                .map(|tile| planet.place(tile))
                .collect()
        };
        let longest = planet.grid.tiles().filter(is_first).map(course).max_by_key(Vec::len);
        longest.filter(|course| course.len() > 3).unwrap_or_default()
    }
}
