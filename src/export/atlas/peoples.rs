//! What people have put on the map: borders, roads, lanes, and the signs of towns.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use super::contours::Raster;
use super::network::Network;
use super::paths::{self, path};
use super::{Atlas, Frame, MM, Palette, Survey, layer};
use crate::map::lines::rounded;
use crate::places::{Place, PlaceKind};

/// All towns and roads are shown once a radian is so many dots.
pub const ALL_TOWNS: f32 = 170.0 * MM;

/// A sign's id, its name in the legend, and its radius.
pub type Sign = (&'static str, &'static str, f32);
pub const SIGNS: [Sign; 6] = [
    ("capital", "Capital", 17.0),
    ("city", "City", 13.0),
    ("town", "Town", 10.0),
    ("village", "Village", 8.0),
    ("peak", "Peak", 13.0),
    ("pin", "Pin", 20.0),
];

/// In ink a named peak is drawn as the greatest of mountains.
const SUMMIT: Sign = ("summit", "Peak", 56.0);

pub fn sign_of(atlas: &Atlas, place: &Place) -> Option<Sign> {
    if place.kind == PlaceKind::Peak && atlas.is_ink() {
        return Some(SUMMIT);
    }
    let id = if place.is_capital { "capital" } else { place.kind.name() };
    SIGNS.into_iter().find(|sign| sign.0 == id)
}

pub fn sign_definitions(atlas: &Atlas) -> String {
    let Palette { paper, ink, accent, .. } = atlas.palette;
    let filled = if atlas.is_ink() { ink } else { accent };
    let ring = format!(r#"stroke="{ink}" stroke-width="2.8" fill="{paper}""#);
    let summit = if atlas.is_ink() {
        r##"<use id="summit" xlink:href="#mountains-1" transform="translate(0 38)scale(1.35)"/>"##
    } else {
        ""
    };
    format!(
        r#"{summit}<g id="capital"><circle r="15.5" {ring}/><path fill="{accent}" d="M0-14l3.4 9.4h9.9l-7.8 6.4l2.7 9.5l-8.2-5.5l-8.2 5.5l2.7-9.5l-7.8-6.4h9.9z"/></g>
<g id="city"><circle r="11.5" {ring}/><circle r="6" fill="{filled}"/></g>
<circle id="town" r="8.5" {ring}/>
<circle id="village" r="7.5" fill="{ink}" stroke="{paper}" stroke-width="2"/>
<path id="peak" d="M0-13l12 21h-24z" fill="{ink}" stroke="{paper}" stroke-width="2"/>
<path id="pin" d="M0-21l16 21l-16 21l-16-21z" fill="{accent}" stroke="{paper}" stroke-width="4"/>"#
    )
}

/// The rings around each realm, by its number in the survey.
pub fn realm_outlines(survey: &Survey) -> BTreeMap<u16, Vec<Vec<Vec2>>> {
    let (raster, mut bounds) = (&survey.raster, BTreeMap::new());
    // Far from land no border is seen.
    let realm_at = |index: usize| if survey.to_land[index] < 3.0 * MM { survey.realms[index] } else { 0 };
    for index in (0..survey.realms.len()).filter(|&index| realm_at(index) > 0) {
        let at = raster.sample(index);
        bounds
            .entry(realm_at(index))
            .and_modify(|[low, high]: &mut [IVec2; 2]| (*low, *high) = (low.min(at), high.max(at)))
            .or_insert([at; 2]);
    }
    let outlines = |(realm, [low, high]): (u16, [IVec2; 2])| {
        let own = Raster { corner: raster.dot(low - 4), step: raster.step, size: high - low + 9 };
        let holds = |index: i32| f32::from(realm_at(raster.index(own.sample(index as usize) + low - 4)) == realm);
        (realm, own.outlines(&own.blurred((0..own.size.element_product()).map(holds).collect(), 2), 0.5, 2.0 * MM))
    };
    bounds.into_iter().map(outlines).collect()
}

/// Bands of each realm's colour inside its border. Each of the `strokes` has a width and an opacity.
pub fn bands(atlas: &Atlas, colors: &[&str], strokes: [(f32, f32); 2]) -> String {
    let weight = if atlas.frame.is_whole { 0.65 } else { 1.0 };
    let strokes = strokes.map(|(width, opacity)| ((weight * width).round(), opacity));
    let band = |(&realm, rings): (&u16, &Vec<Vec<Vec2>>)| {
        let (index, data) = (usize::from(realm) - 1, paths::rings(rings));
        let (id, color) = (&atlas.world.all[index].id, colors[usize::from(atlas.world.realm_color(index))]);
        let stroke = |(width, opacity)| {
            format!(r##"<use xlink:href="#{id}" stroke-width="{width}" stroke-opacity="{opacity}"/>"##)
        };
        format!(
            "<clipPath id=\"in-{id}\"><path id=\"{id}\" d=\"{data}\"/></clipPath><g clip-path=\"url(#in-{id})\" stroke=\"{color}\">{}</g>\n",
            strokes.map(stroke).concat()
        )
    };
    layer("realms", r#"fill="none""#, &atlas.survey.realm_outlines.iter().map(band).collect::<String>())
}

/// Pales the land outside the realm that a sheet is of.
pub fn veil(atlas: &Atlas) -> String {
    let number = atlas.world.all.iter().position(|place| place.id == atlas.frame.subject).map(|index| index as u16 + 1);
    let Some(rings) = number.and_then(|number| atlas.survey.realm_outlines.get(&number)) else { return String::new() };
    let attributes = format!(r#"fill="{}" fill-opacity=".42" fill-rule="evenodd""#, atlas.palette.paper);
    layer("veil", &attributes, &path("", &(paths::rings(&[atlas.frame.outline()]) + &paths::rings(rings))))
}

/// A border is drawn by the realm with the higher number, so only once.
pub fn borders(atlas: &Atlas, layer_name: &str, pen: &str) -> String {
    let (survey, mut lines) = (&atlas.survey, Vec::new());
    for (&realm, rings) in &survey.realm_outlines {
        for ring in rings {
            let is_own = |step: &[Vec2]| {
                let outside =
                    survey.index(step[0] + (step[1] - step[0]).normalize_or_zero().perp() * (1.6 * survey.raster.step));
                survey.realms[outside] <= realm && survey.to_land[outside] < MM
            };
            let steps: Vec<(Vec2, bool)> = ring.windows(2).map(|step| (step[0], is_own(step))).collect();
            let runs = steps.chunk_by(|one, other| one.1 == other.1).filter(|run| run[0].1 && run.len() > 6);
            lines.extend(runs.map(|run| run.iter().map(|step| step.0).collect()));
        }
    }
    layer(layer_name, &format!(r#"fill="none" {pen}"#), &path("", &paths::lines(&lines)))
}

/// How a kind of way is drawn, and its name in the legend.
pub fn way_pens(atlas: &Atlas) -> [(String, &'static str); 4] {
    let Palette { road, water_names, .. } = atlas.palette;
    let dashes = if atlas.is_ink() { ["15 9", "9 9", "0.1 9"] } else { ["none", "none", "7 7"] };
    let pen =
        |width: f32, dashes: &str| format!(r#"stroke="{road}" stroke-width="{width}" stroke-dasharray="{dashes}""#);
    let weight = if atlas.frame.dots_a_radian() > ALL_TOWNS { 1.0 } else { 0.55 };
    [
        (pen(5.0 * weight, dashes[0]), "Highway"),
        (pen(3.0, dashes[1]), "Road"),
        (pen(if atlas.is_ink() { 4.0 } else { 2.8 }, dashes[2]), "Track"),
        (
            format!(r#"stroke="{water_names}" stroke-width="3.6" stroke-opacity=".8" stroke-dasharray="0.1 12""#),
            "Sea lane",
        ),
    ]
}

pub fn way_lines(places: &[Place], frame: &Frame, survey: &Survey) -> [Vec<Vec<Vec2>>; 4] {
    let (mut lines, mut network) = ([const { Vec::new() }; 4], Network::default());
    for way in places.iter().filter(|place| place.kind.is_way()) {
        if way.rank > 4 && frame.dots_a_radian() < ALL_TOWNS {
            continue;
        }
        let kind = if way.kind == PlaceKind::Lane { 3 } else { usize::from(way.rank.clamp(4, 6) - 4) };
        for run in network.add(&way.path) {
            for line in frame.lines(&run).iter().map(|line| rounded(&rounded(line))) {
                if way.kind == PlaceKind::Lane {
                    lines[kind].extend(afloat(survey, &line))
                } else {
                    lines[kind].push(line)
                }
            }
        }
    }
    lines
}

/// The parts of a line that lie on the water.
fn afloat(survey: &Survey, line: &[Vec2]) -> Vec<Vec<Vec2>> {
    let between = |step: &[Vec2]| {
        let (from, to, count) = (step[0], step[1], (step[0].distance(step[1]) / survey.raster.step).ceil());
        (0..count as u32).map(move |index| from.lerp(to, index as f32 / count))
    };
    let dots: Vec<Vec2> = line.windows(2).flat_map(between).collect();
    dots.split(|&at| survey.at(at).shore > 0.0).filter(|run| run.len() > 1).map(<[Vec2]>::to_vec).collect()
}

pub fn ways(atlas: &Atlas) -> String {
    let paths: Vec<String> =
        way_pens(atlas).iter().zip(&atlas.ways).map(|(pen, lines)| path(&pen.0, &paths::lines(lines))).collect();
    layer("lanes", r#"fill="none""#, &paths[3]) + &layer("roads", r#"fill="none""#, &paths[..3].concat())
}
