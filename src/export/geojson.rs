//! Tiles and rivers as GeoJSON (RFC 7946): cut at the date line, closed over the poles, anticlockwise.

use glam::Vec3;
use serde_json::{Value, json};

use super::{Progress, counted};
use crate::map::rivers::reaches;
use crate::planet::Planet;

/// Longitude and latitude, in degrees.
type Position = [f64; 2];

/// A line between two positions is straight on the map, so an edge is split until it spans fewer degrees than this.
const LONGEST_EDGE: f64 = 3.0;
const POLE: f64 = 89.999_99;

fn position(planet: &Planet, point: Vec3) -> Position {
    let (lat, lon) = planet.anchor.lat_lon(point);
    [lon, lat]
}

/// The same longitude, on the side of the date line that is nearest to `near`.
fn beside(lon: f64, near: f64) -> f64 {
    lon - 360.0 * ((lon - near) / 360.0).round()
}

/// Adds the points of an edge, less its end. Halving gives the tiles on both sides the very same ones.
fn follow(planet: &Planet, from: Vec3, to: Vec3, depth: u32, line: &mut Vec<Position>) {
    let (start, end) = (position(planet, from), position(planet, to));
    let at_pole = start[1].abs().max(end[1].abs()) > POLE;
    if depth < 14 && !at_pole && (beside(end[0], start[0]) - start[0]).abs() > LONGEST_EDGE {
        follow(planet, from, (from + to).normalize(), depth + 1, line);
        follow(planet, (from + to).normalize(), to, depth + 1, line);
    } else if start[1].abs() > POLE {
        line.push([end[0], 90f64.copysign(start[1])]);
    } else {
        line.push(start);
        // A corner on a pole is a stretch of the map's edge.
        line.extend(at_pole.then_some([start[0], 90f64.copysign(end[1])]));
    }
}

/// Removes the jumps at the date line.
fn unwrap(line: &mut [Position]) {
    for index in 1..line.len() {
        line[index][0] = beside(line[index][0], line[index - 1][0]);
    }
}

fn crossing(from: Position, to: Position, lon: f64) -> Position {
    [lon, from[1] + (to[1] - from[1]) * (lon - from[0]) / (to[0] - from[0])]
}

fn rounded(line: impl Iterator<Item = Position>) -> Vec<Position> {
    let mut line: Vec<Position> = line.map(|point| point.map(|degrees| (degrees * 1e6).round() / 1e6 + 0.0)).collect();
    line.dedup();
    line
}

/// The part of a ring that is on the map after a shift east, closed; nothing if that has no area.
fn clipped(ring: &[Position], shift: f64) -> Option<Vec<Position>> {
    let mut ring: Vec<Position> = ring.iter().map(|&[lon, lat]| [lon + shift, lat]).collect();
    for edge in [-180.0f64, 180.0] {
        let inside = |point: Position| point[0] / edge <= 1.0;
        let sides = ring.iter().zip(ring.iter().cycle().skip(1));
        let kept = sides.flat_map(|(&from, &to)| {
            [inside(from).then_some(from), (inside(from) != inside(to)).then(|| crossing(from, to, edge))]
        });
        ring = kept.flatten().collect();
    }
    let ring = rounded(ring.iter().chain(ring.first()).copied());
    let area: f64 =
        ring.windows(2).map(|pair| (pair[0][0] - pair[1][0]) * (pair[0][1] + pair[1][1] - 2.0 * ring[0][1])).sum();
    (area > 1e-11).then_some(ring)
}

fn outline(planet: &Planet, tile: usize) -> Value {
    let mut ring = Vec::new();
    planet.grid.sides(tile).for_each(|(from, to, _)| follow(planet, from, to, 0, &mut ring));
    ring.push(ring[0]);
    ring.reverse();
    unwrap(&mut ring);
    let turn = ring.pop().map_or(0.0, |end| end[0] - ring[0][0]);
    let parts: Vec<Vec<Position>> = if turn.abs() < 180.0 {
        [0.0, -360.0, 360.0].into_iter().filter_map(|shift| clipped(&ring, shift)).collect()
    } else {
        // A ring around a pole is repeated past both sides of the map, and closed along its top or bottom.
        let mut cap: Vec<Position> =
            (-2..=1).flat_map(|lap| ring.iter().map(move |&[lon, lat]| [lon + turn * f64::from(lap), lat])).collect();
        cap.extend([cap[cap.len() - 1], cap[0]].map(|[lon, _]| [lon, 90f64.copysign(turn)]));
        clipped(&cap, 0.0).into_iter().collect()
    };
    match &parts[..] {
        [whole] => json!({ "type": "Polygon", "coordinates": [whole] }),
        _ => json!({ "type": "MultiPolygon", "coordinates": parts.iter().map(|part| [part]).collect::<Vec<_>>() }),
    }
}

pub(super) fn collection(features: impl Iterator<Item = Value>) -> Vec<u8> {
    let mut file = br#"{"type":"FeatureCollection","features":["#.to_vec();
    for (index, feature) in features.enumerate() {
        file.extend(if index == 0 { "\n" } else { ",\n" }.bytes());
        serde_json::to_writer(&mut file, &feature).expect("plain data serialises");
    }
    file.extend(b"\n]}\n");
    file
}

pub fn tiles(planet: &Planet, progress: Progress) -> Vec<u8> {
    collection(counted(planet.tile_count(), progress).map(|id| {
        // Map tools want flat attributes.
        let mut properties = json!(planet.tile(id));
        properties
            .as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|_, value| !value.is_array() && !value.is_object()));
        json!({ "type": "Feature", "id": id, "geometry": outline(planet, id), "properties": properties })
    }))
}

pub(super) fn line_through(mut line: Vec<Position>) -> Value {
    unwrap(&mut line);
    let (mut parts, mut shift) = (vec![vec![line[0]]], 0.0);
    for pair in line.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|[lon, lat]| [lon + shift, lat]);
        if to[0].abs() > 180.0 {
            let [edge, lat] = crossing(from, to, 180f64.copysign(to[0]));
            parts.last_mut().into_iter().for_each(|part| part.push([edge, lat]));
            parts.push(vec![[-edge, lat]]);
            shift -= 2.0 * edge;
        }
        parts.last_mut().into_iter().for_each(|part| part.push([pair[1][0] + shift, to[1]]));
    }
    let parts: Vec<_> = parts.into_iter().map(|part| rounded(part.into_iter())).filter(|part| part.len() > 1).collect();
    match &parts[..] {
        [whole] => json!({ "type": "LineString", "coordinates": whole }),
        _ => json!({ "type": "MultiLineString", "coordinates": parts }),
    }
}

/// A feature for each reach, from a source or a meeting to the next meeting or a mouth.
pub fn rivers(planet: &Planet) -> Vec<u8> {
    collection(reaches(planet).map(|tiles| {
        let (start, last, end) = (tiles[0], tiles[tiles.len() - 2], tiles[tiles.len() - 1]);
        let properties = json!({
            "from": start, "to": end, "discharge": planet.discharge[last],
            "fromLevel": planet.surface(start), "toLevel": planet.surface(end),
        });
        let line = tiles.iter().map(|&tile| position(planet, planet.grid.center(tile))).collect();
        json!({ "type": "Feature", "id": start, "geometry": line_through(line), "properties": properties })
    }))
}
