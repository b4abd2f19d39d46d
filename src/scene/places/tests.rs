use std::rc::Rc;

use glam::Vec2;

use super::Label;
use crate::map::labels::Arc;
use crate::places::{Place, PlaceKind};
use crate::scene::camera::Pose;
use crate::scene::{Quality, Scene, View};
use crate::support::planet;

const SIZE: Vec2 = Vec2::new(900.0, 600.0);

fn record((key, place): (usize, &Place)) -> Vec<f32> {
    let width = 8.0 * place.name.len() as f32;
    let facts =
        [key as f32, place.kind as u8 as f32, place.rank.into(), place.port.into(), 0.0, place.reach.to_degrees()];
    let points = [place.lat_lon()].into_iter().chain(place.line()).flatten().map(|degrees| degrees as f32);
    facts.into_iter().chain([width, 18.0, place.path.len() as f32 + 1.0]).chain(points).collect()
}

/// It looks at the greatest city.
fn view(look: &[(&str, &str)], distance: f64) -> (View, Pose) {
    let planet = planet("v=2&seed=finch&detail=32");
    let places = planet.places().unwrap();
    let (mut view, mut scene) = (View::default(), Scene::new(Rc::new(planet)));
    look.iter().for_each(|(name, text)| view.set_look(name, text).unwrap());
    while !scene.advance(view.look()) {}
    view.aspect = SIZE.x / SIZE.y;
    view.show(scene);
    view.set_places(&places.iter().enumerate().flat_map(record).collect::<Vec<_>>(), &[]);
    let [lat, lon] = places.iter().find(|place| place.kind == PlaceKind::City).unwrap().lat_lon();
    let pose = Pose { lat, lon, distance, heading: 0.0 };
    view.set_camera(pose.into());
    view.reset_sun();
    (view, pose)
}

fn overlap(view: &View, labels: &[Label]) -> bool {
    let boxes = |label: &Label| {
        Arc { middle: label.middle, angle: label.angle, bend: label.bend }
            .boxes(view.landmarks[label.index as usize].size)
    };
    let meet = |one: &Label, other: &Label| {
        boxes(one)
            .iter()
            .any(|one| boxes(other).iter().any(|other| one[0].cmplt(other[1]).all() && other[0].cmplt(one[1]).all()))
    };
    (0..labels.len()).any(|index| labels[..index].iter().any(|other| meet(&labels[index], other)))
}

#[test]
fn through_a_flight_no_label_overlaps_stands_on_its_head_or_blinks() {
    const FRAMES: usize = 240;
    for projection in ["globe", "robinson", "azimuthal"] {
        let (mut view, pose) = view(&[("labels", "on"), ("projection", projection)], 2.75);
        let (mut last_seen, mut counts) = (vec![None; view.landmarks.len()], Vec::new());
        for frame in 0..FRAMES {
            let share = frame as f64 / FRAMES as f64;
            view.set_camera(
                Pose { lon: pose.lon - 30.0 * (1.0 - share), distance: 2.75 * libm::pow(0.12, share), ..pose }.into(),
            );
            let (labels, _) = view.labels(SIZE, 16.0, usize::MAX);
            assert!(
                !overlap(&view, &labels) && labels.iter().all(|label| label.angle.abs() < 1.571),
                "{projection} {frame}"
            );
            for label in &labels {
                let away = last_seen[label.index as usize].replace(frame).map_or(0, |last| frame - last - 1);
                assert!(away == 0 || away > 40, "{projection}: one was away for {away} frames");
            }
            counts.push(labels.len());
        }
        // There are few at first, and many others come as it nears.
        let in_all = last_seen.iter().flatten().count();
        assert!((3..30).contains(&counts[20]) && in_all > 2 * counts[20], "{projection}: {in_all} after {counts:?}");
        // A label takes 72 frames to go and come back elsewhere, where it may make a lesser one do the same.
        let rest = (0..1000).position(|_| !view.labels(SIZE, 16.0, usize::MAX).1);
        assert!(rest.is_some_and(|frames| frames <= 2 * 72), "{projection}: at rest after {rest:?} frames");
    }
}

#[test]
fn towns_show_from_close_by_and_have_lights_only_by_night() {
    let drawn = |look: &[(&str, &str)], distance: f64| {
        let (mut view, _) = view(look, distance);
        let frames = std::iter::repeat_with(|| view.frame(SIZE.x as u32, SIZE.y as u32, Quality::High).unwrap());
        let frame = frames.take(200).find(|frame| frame.complete).unwrap();
        assert!(bytemuck::cast_slice::<_, f32>(&frame.instances).iter().all(|value| value.is_finite()));
        let models = &frame.models.buildings;
        [&models.house, &models.road, &models.glow]
            .map(|model| frame.instances.iter().any(|instance| instance.first == model.start as f32))
    };
    assert_eq!(drawn(&[("towns", "on"), ("hour", "12")], 0.3), [true, true, false]);
    assert_eq!(drawn(&[("towns", "on"), ("hour", "0"), ("surface", "smooth")], 0.1), [true, true, true]);
    assert_eq!(drawn(&[("labels", "on"), ("hour", "0")], 6.0), [false, false, true]);
    assert_eq!(drawn(&[("labels", "on"), ("towns", "off"), ("hour", "0")], 0.3), [false; 3]);
}
