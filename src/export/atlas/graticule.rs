//! The lines of latitude and longitude, and their degrees around the map's edge.

use glam::{Vec2, Vec3};

use super::paths::{self, path};
use super::texts::Text;
use super::{Atlas, MM, layer};
use crate::base::math::{direction, lat_lon};
use crate::map::labels::{Arc, Board};

/// Lines lie at least so far apart.
const APART: f32 = 26.0 * MM;
const STEPS: usize = 360;

struct Line {
    label: String,
    is_latitude: bool,
    points: Vec<Vec3>,
}

fn all(atlas: &Atlas) -> Vec<Line> {
    let (frame, (lat, lon)) = (&atlas.frame, lat_lon(atlas.frame.middle_place()));
    let dots_a_degree = f64::from(frame.dots_a_radian()).to_radians();
    let step = |dots: f64| {
        [0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0]
            .into_iter()
            .find(|step| step * dots > APART.into())
            .unwrap_or(30.0)
    };
    // No line that is farther from the middle than this can be on the map.
    let reach = (1.5 * f64::from(frame.size.length()) / dots_a_degree).min(180.0);
    let (ring, has_pole) = (libm::cos(lat.to_radians()), lat.abs() + 0.5 * reach > 88.0);
    let lons = if has_pole { 180.0 } else { (reach / ring).min(180.0) } - 1e-3;
    let (lats, lons) = ([(lat - reach).max(-90.0), (lat + reach).min(90.0)], [lon - lons, lon + lons]);
    let between = |[from, to]: [f64; 2]| (0..=STEPS).map(move |index| from + (to - from) * index as f64 / STEPS as f64);
    let multiples = |[from, to]: [f64; 2], step: f64| {
        ((from / step).ceil() as i32..=(to / step).floor() as i32).map(move |index| f64::from(index) * step)
    };
    let label = |degrees: f64, ways: [&str; 2]| {
        let size = (degrees.abs() * 100.0).round() / 100.0;
        format!("{size}°{}", if size % 180.0 == 0.0 { "" } else { ways[usize::from(degrees < 0.0)] })
    };
    let parallel = |lat: f64| Line {
        label: label(lat, [" N", " S"]),
        is_latitude: true,
        points: between(lons).map(|lon| direction(lat, lon)).collect(),
    };
    let meridian = |lon: f64| {
        let points = between(lats.map(|lat| lat.clamp(-89.9, 89.9))).map(|lat| direction(lat, lon));
        Line { label: label((lon + 540.0) % 360.0 - 180.0, [" E", " W"]), is_latitude: false, points: points.collect() }
    };
    let parallels = multiples(lats, step(dots_a_degree)).filter(|lat| lat.abs() < 90.0).map(parallel);
    parallels.chain(multiples(lons, step(dots_a_degree * ring)).map(meridian)).collect()
}

pub fn lines(atlas: &Atlas) -> String {
    let lines: Vec<Vec<Vec2>> = all(atlas).iter().flat_map(|line| atlas.frame.lines(&line.points)).collect();
    let (color, opacity) = if atlas.is_ink() { (atlas.palette.ink, 0.3) } else { (atlas.palette.water_names, 0.36) };
    let pen = format!(r#"fill="none" stroke="{color}" stroke-opacity="{opacity}" stroke-width="1.7""#);
    let cross = atlas.frame.pole().map(|Vec2 { x, y }| format!("M{x:.0} {y:.0}m-30 0h60m-30-30v60"));
    let pole = path(r#"stroke-opacity="1" stroke-width="4""#, &cross.unwrap_or_default());
    layer("graticule", &pen, &(path("", &paths::lines(&lines)) + &pole))
}

/// They stand so many dots outside the map, wherever a line leaves it.
pub fn degrees(atlas: &Atlas, outside: f32) -> String {
    let (frame, mut board, mut labels) = (&atlas.frame, Board::new(atlas.frame.sheet), String::new());
    for Line { label, is_latitude, points } in all(atlas) {
        let text = Text::plain(&label, 2.3 * MM * frame.margin_scale.min(1.0), atlas.palette.ink);
        for line in frame.lines(&points) {
            let is_inside = |at: Vec2| frame.holds(at, if frame.is_whole { 0.2 * MM } else { 0.0 });
            for step in line.windows(2).filter(|step| is_inside(step[0]) != is_inside(step[1])) {
                let shares = (0..=20).map(|share| step[0].lerp(step[1], share as f32 / 20.0));
                let at = shares.clone().find(|&at| is_inside(at) != is_inside(step[0])).unwrap_or(step[1]);
                let off = (at - frame.corner) / frame.size * 2.0 - 1.0;
                let way = match off.abs() {
                    _ if frame.is_whole && off.y.abs() < 0.99 => (off * off.abs() / frame.size).normalize(),
                    Vec2 { x, y } if x > y => Vec2::X * off.x.signum(),
                    _ => Vec2::Y * off.y.signum(),
                };
                let arc = Arc::beside(at, way, outside, text.size());
                // Latitudes stand at the sides, and longitudes above and below. Around a pole, longitudes go all round.
                let suits = if frame.pole().is_some() { !is_latitude } else { is_latitude == (way.y == 0.0) };
                if (suits || frame.is_whole) && board.is_free(&arc.boxes(text.size()), 1.5 * MM) {
                    board.take(&arc.boxes(text.size()));
                    labels += &text.svg(arc, &format!("degrees-{}", labels.len()), "");
                }
            }
        }
    }
    layer("degrees", r#"text-anchor="middle""#, &labels)
}
