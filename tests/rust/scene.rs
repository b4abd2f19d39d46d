use std::rc::Rc;

use glam::Vec2;
use hexplanet::scene::camera::Pose;
use hexplanet::scene::projection::Projection;
use hexplanet::scene::{Scene, View};
use hexplanet::{NO_TILE, math};
use proptest::prelude::*;

use crate::support::{planet, seeded};

fn view(link: &str) -> View {
    let (mut view, mut scene) = (View::default(), Scene::new(Rc::new(planet(link))));
    while !scene.advance(view.look()) {}
    view.aspect = 1.5;
    view.show(scene);
    view
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn projections_invert(lat in -1.45..1.45f64, lon in -3.1..3.1f64) {
        for projection in &Projection::ALL[1..] {
            let (back_lat, back_lon) = projection.inverse(projection.forward(lat, lon));
            prop_assert!((back_lat - lat).abs() < 1e-7 && (back_lon - lon).abs() < 1e-7);
        }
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
