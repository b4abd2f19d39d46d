use std::rc::Rc;

use glam::Vec2;

use crate::base::math::square::Square;
use crate::base::math::{cube, direction, lat_lon};
use crate::dive::{CELLS, DEEPEST_LEVEL, NODES, PageMaker};
use crate::map::look::Look;
use crate::planet::Planet;
use crate::recipe::Region;
use crate::scene::camera::Pose;
use crate::scene::viewport::Viewport;
use crate::scene::{Quality, Scene, View};
use crate::support::planet;

fn highest_place(planet: &Planet) -> (f64, f64) {
    planet.lat_lon(planet.grid.tiles().max_by_key(|&tile| planet.elevation[tile] as i32).unwrap())
}

/// To the nearest km.
fn greatest_river(planet: &Planet) -> (f64, f64) {
    let greatest = |planet: &Planet| {
        let rivers = planet.grid.tiles().filter(|&tile| planet.river[tile]);
        planet.lat_lon(rivers.max_by_key(|&tile| planet.discharge[tile] as u32).unwrap())
    };
    let (lat, lon) = greatest(planet);
    greatest(&planet.region(Region::new(lat, lon, 1.0, 300, 300)).unwrap())
}

/// A view of a smooth planet, and what a worker does for it.
struct Flight {
    view: View,
    maker: PageMaker,
    peak: (f64, f64),
}

impl Flight {
    fn new() -> Self {
        let (planet, mut view) = (Rc::new(planet("v=2&detail=24")), View::default());
        let (maker, peak) = (PageMaker::new(&planet.recipe()), highest_place(&planet));
        view.set_look("surface", "smooth").unwrap();
        let mut scene = Scene::new(planet);
        while !scene.advance(view.look()) {}
        view.aspect = 1.5;
        view.show(scene);
        Self { view, maker, peak }
    }

    /// Goes to so many degrees east of the peak, and waits until the view is sharp. Returns how many pages that took.
    fn visit(&mut self, east: f64, distance: f64) -> usize {
        self.view.set_camera(Pose { lat: self.peak.0, lon: self.peak.1 + east, distance, heading: 0.0 }.into());
        for made in 0..400 {
            assert!(self.view.frame(300, 200, Quality::High).unwrap().pages.len() <= 112);
            let coloring = self.view.look().coloring();
            let dive = self.view.scene.as_mut().unwrap().dive.as_mut().unwrap();
            let Some(&square) = dive.wanted.first() else { return made };
            dive.add(square, coloring, &self.maker.make(square, coloring));
            while dive.fade(100.0) {}
            assert!(dive.slots.len() <= dive.capacity);
        }
        panic!("the view never stops asking for pages");
    }
}

#[test]
fn a_long_flight_stays_within_its_cache_and_a_still_view_asks_for_nothing() {
    let mut flight = Flight::new();
    let made: usize = (0..8).map(|leg| flight.visit(f64::from(leg), 0.004)).sum();
    assert!(made > 96, "only {made} pages were made");
    assert_eq!(flight.visit(7.0, 0.004), 0);
    let dive = flight.view.scene.as_ref().unwrap().dive.as_ref().unwrap();
    assert_eq!(dive.slots.len(), 96);
}

#[test]
fn the_camera_and_picking_follow_the_ground_that_is_drawn() {
    let mut flight = Flight::new();
    for east in [0.0, 0.3, 0.9] {
        flight.visit(east, 0.0);
        let (view, scene) = (&flight.view, flight.view.scene.as_ref().unwrap());
        let Some(viewport @ Viewport::Globe(globe)) = view.viewport() else { panic!("it is a globe") };
        assert!(globe.eye.length() > scene.ground_radius(view.look(), globe.eye.normalize()));
        let mut off_the_tiles = 0.0f32;
        for screen in [Vec2::ZERO, Vec2::new(-0.7, 0.4), Vec2::new(0.6, -0.8)] {
            let ground = scene.ground_under(view.look(), &viewport, screen).unwrap().normalize();
            let (lat, lon) = lat_lon(ground);
            let (found, is_visible) = view.project(lat, lon).unwrap();
            assert!(is_visible && found.distance(screen) < 0.02, "{screen} came back as {found}");
            let gap = scene.smooth_height(view.look(), ground) - scene.heights.smooth(&scene.planet, ground);
            off_the_tiles = off_the_tiles.max(gap.abs() / scene.heights.per_metre());
        }
        assert!(off_the_tiles > 50.0);
    }
}

#[test]
fn pages_meet_without_a_crack_whichever_is_made_first() {
    let (planet, coloring) = (planet("v=2&detail=24"), Look::default().coloring());
    let mut maker = PageMaker::new(&planet.recipe());
    let (peak, river) = (highest_place(&planet), greatest_river(&planet));
    for (level, (lat, lon)) in [(3, peak), (7, peak), (DEEPEST_LEVEL, peak), (9, river), (DEEPEST_LEVEL, river)] {
        let (face, u, v) = cube::project(direction(lat, lon));
        let [x, y] = [u, v].map(|share| (share * (1 << level) as f32) as usize);
        let [west, east] = [x & !1, x | 1].map(|x| Square { face, level, x, y });
        let (one, other) = (maker.make(west, coloring), maker.make(east, coloring));
        for row in (0..NODES).map(|row| row * NODES) {
            assert!((one.relief[row + CELLS][0] - other.relief[row][0]).abs() < 0.5, "level {level}");
            let [one, other] = [one.paint[2 * row + NODES + CELLS], other.paint[2 * row + NODES]];
            assert!(one[0].abs_diff(other[0]) < 8, "a river's bank jumps at level {level}");
        }
        assert!(PageMaker::new(&planet.recipe()).make(east, coloring).to_bytes() == other.to_bytes());
    }
}

#[test]
fn version_1_and_tiles_do_not_dive() {
    for (link, surface, dives) in [("v=1", "smooth", false), ("v=2", "tiles", false), ("v=2", "smooth", true)] {
        let mut look = Look::default();
        look.set("surface", surface).unwrap();
        assert_eq!(Scene::new(Rc::new(planet(&format!("{link}&detail=4")))).dives(&look), dives);
    }
}
