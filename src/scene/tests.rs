use std::rc::Rc;

use glam::Vec2;
use proptest::prelude::*;

use super::camera::Pose;
use super::{Quality, SafeArea, Scene, View};
use crate::base::math;
use crate::grid::NO_TILE;
use crate::life::{Ecosystem, LIFE_OPTIONS, LifeOptions};
use crate::map::projection::Projection;
use crate::recipe::{Recipe, SETTINGS};
use crate::support::{planet, seeded, texts};

fn view(link: &str) -> View {
    let (mut view, mut scene) = (View::default(), Scene::new(Rc::new(planet(link))));
    while !scene.advance(view.look()) {}
    view.aspect = 1.5;
    view.show(scene);
    view
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_planet_and_any_life_make_a_frame_of_finite_numbers(given in texts(SETTINGS), experiment in texts(LIFE_OPTIONS)) {
        let planet = Recipe::from_texts(&given).unwrap().generate().unwrap();
        let mut options = LifeOptions::default();
        experiment.iter().for_each(|(name, text)| options.set(name, text).unwrap());
        let mut life = Ecosystem::new(&planet, &options).unwrap();
        life.step(30);

        let (mut view, mut scene) = (View::default(), Scene::new(Rc::new(planet)));
        while !scene.advance(view.look()) {}
        view.aspect = 1.0;
        view.show(scene);
        view.set_life(Some(Rc::new(life.into())));
        let frame = view.frame(400, 400, Quality::High).unwrap();
        prop_assert!(bytemuck::cast_slice::<_, f32>(&[frame.uniforms]).iter().all(|value| value.is_finite()));
        prop_assert!(bytemuck::cast_slice::<_, f32>(&frame.instances).iter().all(|value| value.is_finite()));
    }
}

#[test]
fn drawn_water_never_rises_downstream() {
    let view = view("detail=64");
    let Scene { planet, heights, .. } = view.scene.as_ref().unwrap();
    for tile in planet.grid.tiles().filter(|&tile| planet.downstream[tile] != NO_TILE) {
        assert!(heights.of(planet.downstream[tile] as usize) <= heights.of(tile));
    }
}

#[test]
fn a_drag_holds_the_ground_under_the_pointer() {
    let mut view = view("");
    for (distance, zoom) in [(2.75, 1.0), (2.75, 0.7), (0.4, 1.0), (0.1, 0.8)] {
        view.set_camera(Pose { lat: 20.0, lon: 30.0, distance, heading: 0.0 }.into());
        let (from, _) = view.project(20.5, 30.4).unwrap();
        let to = from + Vec2::new(0.2, -0.1);
        view.drag(from, to, zoom);
        assert!(view.project(20.5, 30.4).unwrap().0.distance(to) < 0.02);
    }
}

#[test]
fn the_camera_crosses_a_pole_without_a_jolt() {
    let mut view = view("");
    view.set_camera(Pose { lat: 75.0, lon: 0.0, distance: 2.75, heading: 0.0 }.into());
    for _ in 0..30 {
        let before = view.camera();
        view.drag(Vec2::ZERO, Vec2::new(0.0, -0.02), 1.0);
        assert!(view.camera().ahead.distance(before.ahead) < 0.05);
    }
    assert!(math::lat_lon(view.camera().focus).1.abs() > 170.0);
}

#[test]
fn a_safe_area_holds_the_whole_planet_and_picking_follows_it() {
    for projection in Projection::NAMES {
        let mut view = view("detail=12");
        view.set_look("projection", projection).unwrap();
        let area = SafeArea { middle: Vec2::new(0.4, -0.2), size: Vec2::new(0.5, 0.6) };
        view.safe_area = area;
        let planet = view.scene.as_ref().unwrap().planet.clone();
        let mut picked = 0;
        for tile in planet.grid.tiles() {
            let (lat, lon) = planet.lat_lon(tile);
            let (screen, visible) = view.project(lat, lon).unwrap();
            // An azimuthal map ends 120° from its middle.
            if *projection == "azimuthal" && planet.grid.center(tile).dot(view.camera().focus) < -0.5 {
                assert!(!visible);
                continue;
            }
            assert!((screen - area.middle).abs().cmple(area.size).all(), "{projection}: tile {tile} is at {screen}");
            picked += usize::from(visible && view.pick(screen) == Some(tile));
        }
        assert!(picked > planet.tile_count() / 4, "{projection}: {picked}");
    }
}

#[test]
fn the_hour_where_the_camera_looks_moves_as_it_goes_round() {
    for (link, expected) in [("detail=4", 21.0), ("detail=4&spin=west", 9.0)] {
        let mut view = view(link);
        view.set_camera(view.camera_at(Pose { lon: view.pose().lon + 90.0, ..view.pose() }));
        assert!((view.local_hour() - expected).abs() < 0.001);
    }
}

#[test]
fn crests_join_up_and_run_on_from_tile_to_tile() {
    for link in ["v=1&detail=40", "v=1&detail=100", "v=2&detail=40", "v=2&detail=100&grid=quad"] {
        let view = view(link);
        let Scene { planet, heights, .. } = view.scene.as_ref().unwrap();
        let (mut in_ranges, mut with_saddles) = (0, 0);
        for (tile, crest) in planet.grid.tiles().filter_map(|tile| Some((tile, heights.crest(planet, tile)?))) {
            let mut saddles = Vec::new();
            for (side, (_, _, next)) in planet.grid.sides(tile).enumerate() {
                let Some(other) = heights.crest(planet, next) else { continue };
                for knot in &crest.rim[2 * side..2 * side + 2] {
                    let twin = other.rim.iter().find(|twin| twin.at.distance(knot.at) < 1e-6).unwrap();
                    assert!((twin.height - knot.height).abs() < 1e-6, "{link}: {tile} and {next} do not meet");
                }
                let rise = crest.rim[2 * side + 1].height - heights.of(tile).midpoint(heights.of(next));
                saddles.push(rise > 0.7 * heights.rise(tile).min(heights.rise(next)));
            }
            in_ranges += usize::from(!saddles.is_empty());
            with_saddles += usize::from(saddles.contains(&true));
        }
        assert!(in_ranges > 100 && with_saddles == in_ranges, "{link}: {with_saddles} of {in_ranges}");
    }
}

#[test]
fn a_place_is_visible_unless_picking_finds_other_ground_before_it() {
    let mut view = view("v=2&seed=finch&detail=48");
    view.set_look("relief", "3").unwrap();
    let planet = view.scene.as_ref().unwrap().planet.clone();
    let peak = planet.grid.tiles().max_by(|&one, &other| planet.elevation[one].total_cmp(&planet.elevation[other]));
    let (lat, lon) = planet.lat_lon(peak.unwrap());
    view.set_camera(Pose { lat, lon, distance: 0.3, heading: 0.0 }.into());
    let (mut hidden, mut wrong, near) = (0, 0, planet.within(peak.unwrap(), 12));
    for &tile in &near {
        let (lat, lon) = planet.lat_lon(tile);
        let (screen, is_visible) = view.project(lat, lon).unwrap();
        if screen.abs().max_element() < 1.0 {
            hidden += usize::from(!is_visible);
            wrong += usize::from(is_visible != (view.pick(screen) == Some(tile)));
        }
    }
    assert!(hidden > 20 && wrong < near.len() / 25, "of {}, {hidden} are hidden and {wrong} wrong", near.len());
}
