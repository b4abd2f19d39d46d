//! The positions that a name may take: beside a sign, along a line, or within an area.

use glam::{Vec2, Vec3};

use super::peoples::sign_of;
use super::survey::Sample;
use super::texts::Text;
use super::{Atlas, MM};
use crate::base::math::east_north;
use crate::map::labels::{Arc, Board, SIDES};
use crate::map::lines::{relaxed, walk};
use crate::places::{Place, PlaceKind};
use crate::planet::Landform;

/// Between two labels.
pub const GAP: f32 = 0.45 * MM;

/// The best first.
pub fn positions(atlas: &Atlas, strokes: &Board, place: &Place, text: &Text) -> Vec<Arc> {
    let (at, size) = (atlas.frame.place(place.at), text.size());
    match sign_of(atlas, place) {
        Some((.., radius)) => {
            // A name that crosses a coast is hard to read, and that of a port stands best in the sea.
            let mut arcs = beside(at, 0.8 * radius + GAP + 1.0, size);
            let afloat = |arc: &Arc| share(arc, size, |at| atlas.survey.at(at).shore < 0.0);
            let is_struck = |arc: &Arc| !strokes.is_free(&arc.boxes(0.8 * size), 0.0);
            arcs.sort_by_cached_key(|arc| (7.0 * afloat(arc).min(1.0 - afloat(arc))) as u8 + u8::from(is_struck(arc)));
            arcs
        }
        None if place.path.is_empty() => within(atlas, strokes, place, text),
        None if text.lines.len() == 1 => along(atlas, place, text),
        None => Vec::new(),
    }
}

pub fn beside(at: Vec2, gap: f32, size: Vec2) -> Vec<Arc> {
    SIDES.map(|side| Arc::beside(at, side, gap, size)).into()
}

/// The share of a label's ground that passes a test.
fn share(arc: &Arc, size: Vec2, test: impl Fn(Vec2) -> bool) -> f32 {
    let point = |index: usize| {
        arc.at(((index / 2) as f32 / 23.0 - 0.5) * (size.x + 0.6 * size.y))
            + Vec2::Y * ((index % 2) as f32 - 0.5) * size.y
    };
    (0..48).filter(|&index| test(point(index))).count() as f32 / 48.0
}

/// Beside the straightest stretches of a line, near its middle.
fn along(atlas: &Atlas, place: &Place, text: &Text) -> Vec<Arc> {
    let (width, mut scored) = (text.size().x, Vec::new());
    let is_range = place.kind == PlaceKind::Range;
    let (lift, aways): (f32, &[f32]) = if is_range {
        (0.9 * text.em + MM, &[1.0, -1.0, 1.7, -1.7, 2.5, -2.5])
    } else {
        (0.62 * text.em, &[1.0, -1.15])
    };
    for line in atlas.frame.lines(&place.path) {
        let steps = line.windows(2).map(|step| step[0].distance(step[1])).sum::<f32>() / (0.1 * width);
        let even: Vec<Vec2> = (0..=steps as usize).map(|step| walk(&line, 0, 0.1 * width * step as f32)).collect();
        let (smooth, half) = (relaxed(&even, 3), if is_range { 3 } else { 5 });
        for (first, piece) in smooth.windows(2 * half + 1).enumerate() {
            let points = [piece[0], piece[half], piece[2 * half]];
            let crookedness = 1.0 - points[0].distance(points[2]) / (0.2 * half as f32 * width);
            let off_middle = ((first + half) as f32 / steps - 0.55).abs();
            for &away in aways {
                let arc = Arc::through(points, width, away * lift);
                let share_of = |test: fn(&Sample) -> bool| share(&arc, text.size(), |at| test(atlas.survey.at(at)));
                let afloat = share_of(|sample| sample.shore <= 0.0);
                // A name reads badly across a coast, and would take the place of the peaks that it names.
                let cost = 3.0 * afloat.min(1.0 - afloat) + 0.12 * (away - 0.5).abs();
                let cost =
                    cost + if is_range { 1.2 * share_of(|sample| sample.landform == Landform::Mountains) } else { 0.0 };
                let is_allowed = afloat < 0.3 || place.kind == PlaceKind::Lane;
                scored.extend(is_allowed.then_some((2.0 * crookedness + off_middle + cost, arc)));
            }
        }
    }
    scored.sort_by(|one, other| one.0.total_cmp(&other.0));
    scored.into_iter().map(|(_, arc)| arc).collect()
}

/// The dot about which an area is named, and how far it reaches from there. Only a part of it may be on the map.
fn heart(atlas: &Atlas, place: &Place) -> Option<(Vec2, f32)> {
    let (frame, at) = (&atlas.frame, atlas.frame.place(place.at));
    let reach = place.reach * frame.dots_a_radian();
    if frame.holds(at, reach.min(20.0 * MM) * 0.6) {
        return Some((at, reach));
    }
    let ground: Vec<Vec2> = atlas.world.ground_of(place).into_iter().map(|at| frame.place(at)).collect();
    let mut shown: Vec<Vec2> = ground.iter().copied().filter(|&at| frame.holds(at, 0.0)).collect();
    if frame.is_whole {
        shown.retain(|other| other.distance(at) < 0.4 * frame.size.x);
    }
    let middle = shown.iter().sum::<Vec2>() / shown.len() as f32;
    let nearest = shown.iter().min_by_key(|at| at.distance(middle).to_bits())?;
    Some((*nearest, reach * (shown.len() as f32 / ground.len() as f32).sqrt()))
}

/// On an area's own ground, outward from its heart. An island or a lake that is too small has its name beside it.
fn within(atlas: &Atlas, strokes: &Board, place: &Place, text: &Text) -> Vec<Arc> {
    const TRIES: usize = 70;
    let Some((heart, reach)) = heart(atlas, place) else { return Vec::new() };
    let (survey, size) = (&atlas.survey, text.size());
    let is_own = |at: Vec2| match place.kind {
        PlaceKind::Ocean => survey.to_land[survey.index(at)] > 2.0 * MM,
        PlaceKind::Sea | PlaceKind::Lake => survey.at(at).shore < 0.0,
        PlaceKind::Realm => {
            let realm = usize::from(survey.realms[survey.index(at)]).checked_sub(1);
            realm.is_some_and(|realm| atlas.world.all[realm].id == place.id)
                && survey.to_land[survey.index(at)] < 1.5 * MM
        }
        _ => survey.at(at).shore > 0.0,
    };
    let least = match place.kind {
        PlaceKind::Ocean | PlaceKind::Sea | PlaceKind::Lake => 1.0,
        PlaceKind::Realm => 0.66,
        _ => 0.8,
    };
    // A sunflower's seeds cover a disc evenly, from the middle out.
    let arc = |index: usize| {
        let (sin, cos) = libm::sincosf(2.4 * index as f32);
        let at = heart + Vec2::new(cos, sin) * (0.7 * reach * (index as f32 / TRIES as f32).sqrt());
        let is_great = matches!(place.kind, PlaceKind::Ocean | PlaceKind::Continent) && text.lines.len() == 1;
        if is_great { on_parallel(atlas, at, size.x) } else { Arc::level(at) }
    };
    let is_roomy = size.x < 4.2 * reach || matches!(place.kind, PlaceKind::Sea);
    let mut arcs: Vec<Arc> = (0..TRIES).map(arc).filter(|arc| is_roomy && share(arc, size, is_own) >= least).collect();
    arcs.sort_by_cached_key(|arc| (share(arc, size, is_own) < 0.95, !strokes.is_free(&arc.boxes(0.8 * size), 0.0)));
    if matches!(place.kind, PlaceKind::Island | PlaceKind::Lake) && reach < 12.0 * MM {
        let around = [1.0, 1.5].into_iter().flat_map(|far| beside(heart, far * reach + 2.0 * GAP, size));
        arcs.extend(around.filter(|arc| share(arc, size, is_own) < 0.1));
    }
    arcs
}

/// The greatest names follow the lines of latitude, as far as those can be read.
fn on_parallel(atlas: &Atlas, at: Vec2, width: f32) -> Arc {
    let (frame, point) = (&atlas.frame, atlas.frame.row(at.y)(at.x).0);
    let turn = 0.5 * width / frame.dots_a_radian() / east_north(point).1.y.max(0.05);
    let turned = |angle: f32| {
        let (sin, cos) = libm::sincosf(angle);
        frame.place(Vec3::new(point.x * cos + point.z * sin, point.y, point.z * cos - point.x * sin))
    };
    let arc = Arc::through([turned(-turn), at, turned(turn)], width, 0.0);
    if frame.chart.is_azimuthal() && arc.angle.abs() < 0.5 && turn < 1.0 { arc } else { Arc::level(at) }
}
