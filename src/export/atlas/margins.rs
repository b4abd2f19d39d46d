//! What frames the map: its edge, the sheet's border, the title and the compass.

use glam::Vec2;

use super::paths::{path, rings};
use super::texts::Text;
use super::{Atlas, MM, Palette, graticule, layer};
use crate::base::math::{east_north, lat_lon};
use crate::map::labels::Arc;
use crate::map::projection::Projection;

/// From the paper's edge to its border. Printers leave about so much blank.
pub const BORDER: f32 = 6.5 * MM;
/// The width of the chequered band around the map.
const BAND: f32 = 0.9 * MM;

pub fn all(atlas: &Atlas) -> String {
    let (frame, Palette { paper, ink, .. }) = (&atlas.frame, atlas.palette);
    let border = |inset: f32, width: f32| {
        let size = frame.sheet - 2.0 * inset;
        format!(r#"<rect x="{inset}" y="{inset}" width="{}" height="{}" stroke-width="{width}"/>"#, size.x, size.y)
    };
    let edge = rings(&[frame.outline()]);
    let lines = [
        border(BORDER, 9.0),
        border(BORDER + 0.9 * MM, 2.5),
        path(&format!(r#"stroke-width="{}""#, BAND + 5.0), &edge),
        path(
            &format!(
                r#"stroke="{paper}" stroke-width="{}" stroke-dasharray="{}""#,
                BAND - 1.0,
                if atlas.is_ink() { "110" } else { "none" }
            ),
            &edge,
        ),
    ];
    let pen = format!(r#"fill="none" stroke="{ink}" stroke-linecap="butt" stroke-linejoin="miter""#);
    let compass = if atlas.is_ink() { compass(atlas) } else { String::new() };
    [
        layer("frame", &pen, &lines.concat()),
        graticule::degrees(atlas, 1.3 * MM),
        title(atlas),
        layer("compass", "", &compass),
    ]
    .concat()
}

fn title(atlas: &Atlas) -> String {
    let (frame, ink, unit) = (&atlas.frame, atlas.palette.ink, atlas.frame.margin_scale * MM);
    let mut title = Text::plain(&frame.title, 13.0 * unit, ink);
    title.tracking = if title.is_foreign() { 0.0 } else { 0.1 };
    title.em *= (0.7 * frame.sheet.x / title.size().x).min(1.0);
    let (lat, lon) = lat_lon(frame.middle_place());
    let degrees = |value: f64, ways: [char; 2]| format!("{:.0}° {}", value.abs(), ways[usize::from(value < 0.0)]);
    let projection = match frame.chart.projection {
        Projection::Azimuthal => {
            format!("Azimuthal equal-area projection about {}, {}", degrees(lat, ['N', 'S']), degrees(lon, ['E', 'W']))
        }
        Projection::EqualEarth => "Equal Earth projection".into(),
        other => format!("{other:?} projection"),
    };
    let when = match atlas.planet.time {
        0.0 => String::new(),
        time => format!(" · {} million years {}", time.abs(), if time < 0.0 { "ago" } else { "from now" }),
    };
    let seed: String = atlas.planet.settings.seed.chars().take(40).collect();
    let what = if frame.is_whole { "The world" } else { "A part of the world" };
    let line = Text {
        is_italic: true,
        ..Text::plain(&format!("{what} of seed “{seed}”{when} · {projection}"), 3.3 * unit, ink)
    };
    let (x, y, half) = (0.5 * frame.sheet.x, BORDER + 11.0 * unit, 0.5 * title.size().x + 5.0 * unit);
    // A tapering rule and a diamond on each side.
    let rule = |way: f32| {
        let (tip, long) =
            (1.1 * unit * way, (0.5 * frame.sheet.x - BORDER - 12.0 * unit - half).min(42.0 * unit) * way);
        let (start, back, gap) = (x + way * half, -tip, 3.0 * tip);
        format!(
            "M{start:.0} {y:.0}l{tip:.0} {tip:.0}l{tip:.0} {back:.0}l{back:.0} {back:.0}zm{gap:.0}-5l{long:.0} 5l{:.0} 5z",
            -long
        )
    };
    let texts = title.svg(Arc::level(Vec2::new(x, y)), "name", "")
        + &line.svg(Arc::level(Vec2::new(x, y + 9.5 * unit)), "subtitle", "");
    layer("title", r#"text-anchor="middle""#, &(texts + &path("", &[-1.0, 1.0].map(rule).concat())))
}

/// The dot amid the widest open water, if there is room for a compass, and the compass's radius.
pub fn compass_place(atlas: &Atlas) -> Option<(Vec2, f32)> {
    let (frame, survey, radius) = (&atlas.frame, &atlas.survey, 13.0 * MM * atlas.frame.margin_scale);
    let dots = (0..survey.to_land.len()).step_by(37).map(|index| survey.raster.dot(survey.raster.sample(index)));
    // It prefers a corner, and leaves the middle of an ocean to its name.
    let score = |at: &Vec2| {
        survey.to_land[survey.index(*at)].min(2.0 * radius) + 0.04 * at.distance(frame.corner + 0.5 * frame.size)
    };
    let roomy = dots.filter(|&at| survey.to_land[survey.index(at)] > 1.3 * radius && frame.holds(at, 1.7 * radius));
    let at = roomy.max_by(|one, other| score(one).total_cmp(&score(other)));
    // On a map of the world, or about a pole, north is no one way.
    at.filter(|_| atlas.is_ink() && !frame.is_whole && frame.pole().is_none()).map(|at| (at, radius))
}

fn compass(atlas: &Atlas) -> String {
    let Some((at, radius)) = compass_place(atlas) else { return String::new() };
    let (Palette { paper, ink, accent, .. }, point) = (atlas.palette, atlas.frame.row(at.y)(at.x).0);
    let north =
        atlas.frame.place((point + east_north(point).1 * (radius / atlas.frame.dots_a_radian()) * 0.1).normalize())
            - at;
    let turn = libm::atan2f(north.x, -north.y).to_degrees();
    let ray = |(angle, length): (f32, f32)| {
        let (wide, dark) = (0.13 * length, if angle == 0.0 { accent } else { ink });
        format!(
            r#"<g transform="rotate({angle})"><path fill="{paper}" d="M0 0L-{wide}-{wide}L0-{length}z"/><path fill="{dark}" d="M0 0L{wide}-{wide}L0-{length}z"/></g>"#
        )
    };
    let rays = |first: f32, count: u16, length: f32| {
        (0..count).map(move |index| (first + f32::from(index * (360 / count)), length))
    };
    let rays: String = rays(22.5, 8, 55.0).chain(rays(45.0, 4, 72.0)).chain(rays(0.0, 4, 100.0)).map(ray).collect();
    format!(
        r#"<g transform="translate({:.0} {:.0})rotate({turn:.1})scale({:.2})" stroke="{ink}" stroke-width=".9"><g fill="none"><circle r="66"/><circle r="60"/><circle r="63" stroke-width="6" stroke-linecap="butt" stroke-dasharray=".8 5.385"/></g>{rays}<circle r="4" fill="{paper}"/><text y="-104" font-size="24" text-anchor="middle" stroke="none">N</text></g>"#,
        at.x,
        at.y,
        radius / 100.0
    )
}
