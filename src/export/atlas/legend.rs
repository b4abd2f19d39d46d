//! What stands below the map: the signs that it uses, its tints, and scales in km and miles.
//!
//! All of it is laid out as for A3, and then scaled to the paper.

use std::collections::BTreeSet;

use glam::Vec2;

use super::ink::{BORDER_PEN, BORDER_SHADE};
use super::lettering::Lettering;
use super::margins::BORDER;
use super::peoples::{SIGNS, way_pens};
use super::scatter::Drawn;
use super::school::{self, BORDER_DASHES, ICE};
use super::{Atlas, MM, Palette, layer, typeface};
use crate::export::region::KM_A_MILE;

const EM: f32 = 2.9 * MM;
const SWATCH: Vec2 = Vec2::new(8.6 * MM, 2.8 * MM);
const LONGEST_BAR: f64 = 62.0 * MM as f64;

pub fn draw(atlas: &Atlas, lettering: &Lettering, sketches: &[Drawn]) -> String {
    let (frame, scale) = (&atlas.frame, atlas.frame.margin_scale);
    let (half, top) = (0.5 * frame.sheet.x / scale - BORDER - 11.0 * MM, frame.sheet.y - BORDER - 20.0 * MM * scale);
    let placed = |content: String| {
        format!(
            r#"<g transform="translate({} {top:.0})scale({scale:.3})" font-size="{EM}">{content}</g>"#,
            0.5 * frame.sheet.x
        )
    };
    let (tints, bars_at) = if atlas.is_ink() {
        (String::new(), -0.3 * LONGEST_BAR as f32)
    } else {
        (tints(atlas, -half), half - LONGEST_BAR as f32 - 9.0 * MM)
    };
    let legend = row(&entries(atlas, lettering, sketches), 2.0 * half) + &tints;
    layer("legend", "", &placed(legend)) + &layer("scale", "", &placed(bars(atlas, bars_at)))
}

/// Each one's picture and its name.
fn entries(atlas: &Atlas, lettering: &Lettering, sketches: &[Drawn]) -> Vec<(String, &'static str)> {
    let Palette { ink, accent, .. } = atlas.palette;
    let line = |pen: &str| format!(r#"<path fill="none" {pen} d="M-60 0H50"/>"#);
    let signs = SIGNS.iter().filter(|sign| lettering.sign_ids.contains(sign.0));
    let mut entries: Vec<_> =
        signs.map(|(id, name, _)| (format!(r##"<use xlink:href="#{id}" x="30"/>"##), *name)).collect();
    let ways = way_pens(atlas).into_iter().zip(&atlas.ways).filter(|(_, lines)| !lines.is_empty());
    entries.extend(ways.map(|((pen, name), _)| (line(&pen), name)));
    let border = if atlas.is_ink() {
        let shade = if atlas.is_black() { line(BORDER_SHADE) } else { String::new() };
        shade + &line(&format!(r#"stroke="{accent}" {BORDER_PEN}"#))
    } else {
        line(r##"stroke="#e8409a" stroke-opacity=".4" stroke-width="26" stroke-linecap="butt""##) + &line(BORDER_DASHES)
    };
    entries
        .extend(atlas.survey.realms.iter().any(|&realm| realm != atlas.survey.realms[0]).then_some((border, "Border")));
    let ice =
        format!(r#"<rect x="-30" y="-22" width="80" height="44" fill="{ICE}" stroke="{ink}" stroke-width="1.5"/>"#);
    entries.extend(
        (!atlas.is_ink() && atlas.survey.samples.iter().any(|sample| sample.ice > 0.5)).then_some((ice, "Ice")),
    );
    for sketch in sketches.iter().map(|drawn| drawn.sketch).collect::<BTreeSet<_>>() {
        let scale = (90.0 / sketch.size().x).min(1.3);
        let at = Vec2::new(50.0 - 0.5 * scale * sketch.size().x, 0.45 * scale * sketch.size().y);
        entries.push((Drawn { sketch, variant: 0, at, scale }.svg(), sketch.name()));
    }
    entries
}

/// In one centred row, which shrinks if it must.
fn row(entries: &[(String, &str)], room: f32) -> String {
    const PICTURE: f32 = 9.5 * MM;
    let (mut x, mut text) = (0.0, String::new());
    for (picture, name) in entries {
        text += &format!(
            r#"<g transform="translate({:.0})">{picture}<text x="72" y="16">{name}</text></g>"#,
            x + PICTURE - 72.0
        );
        x += PICTURE + EM * typeface::width(name, false);
    }
    format!(r#"<g transform="scale({:.3})translate({:.0})">{text}</g>"#, (room / x).min(1.0), -0.5 * x)
}

fn tints(atlas: &Atlas, left: f32) -> String {
    let (ink, [width, height], y) = (atlas.palette.ink, SWATCH.to_array(), 8.6 * MM);
    let [mut depths, heights] = school::tints(atlas);
    let has_sea = atlas.survey.samples.iter().any(|sample| sample.shore < 0.0 && !sample.is_by_lake);
    depths.truncate(if has_sea { depths.len() } else { 1 });
    let colors = depths.iter().rev().chain(&heights).map(|tint| tint.1.as_str());
    let levels = depths[1..]
        .iter()
        .rev()
        .map(|tint| format!("−{}", tint.0))
        .chain(heights.iter().map(|tint| tint.0.to_string()));
    let swatch = |(index, (color, level)): (usize, (&str, String))| {
        let x = left + index as f32 * width;
        format!(
            r#"<rect x="{x:.0}" y="{y}" width="{width}" height="{height}" fill="{color}" stroke="{ink}" stroke-width="1.6"/><text x="{:.0}" y="{}" font-size="46" text-anchor="middle">{level}</text>"#,
            x + width,
            y + height + 50.0
        )
    };
    let what = if has_sea { "Depths and heights" } else { "Heights" };
    let swatches: String = colors.zip(levels.chain([String::new()])).enumerate().map(swatch).collect();
    format!(r#"<text x="{left:.0}" y="{}" font-style="italic">{what} in metres</text>{swatches}"#, y - 22.0)
}

fn bars(atlas: &Atlas, left: f32) -> String {
    let (frame, Palette { paper, ink, .. }, y) = (&atlas.frame, atlas.palette, 10.2 * MM);
    let dots_a_km = f64::from(frame.dots_a_radian() / frame.margin_scale) / atlas.planet.settings.radius;
    let bar = |(unit, km, top, baseline): (&str, f64, f32, f32)| {
        let steps =
            (-4..6).flat_map(|power| [1, 2, 5].map(|digit| format!("{digit}e{power}").parse::<f64>().unwrap_or(1.0)));
        let step = steps.take_while(|step| 2.0 * step * km * dots_a_km < LONGEST_BAR).last().unwrap_or(1e-4);
        let wide = step * km * dots_a_km;
        let count = (LONGEST_BAR / wide) as u32;
        let piece = |index: u32| {
            let (x, fill) = (
                f64::from(left) + f64::from(index) * wide,
                if index.is_multiple_of(2) == (unit == "km") { ink } else { paper },
            );
            let number = (f64::from(index) * step * 1e4).round() / 1e4;
            let after = if index == count {
                format!(
                    r#"<text x="{:.0}" y="{baseline}" text-anchor="start">{unit}</text>"#,
                    x + 14.0 + 11.5 * number.to_string().len() as f64
                )
            } else {
                format!(
                    r#"<rect x="{x:.1}" y="{top}" width="{wide:.1}" height="16" fill="{fill}" stroke="{ink}" stroke-width="2"/>"#
                )
            };
            format!(r#"<text x="{x:.0}" y="{baseline}">{number}</text>{after}"#)
        };
        (0..=count).map(piece).collect::<String>()
    };
    let is_equator = frame.is_whole && !frame.chart.is_azimuthal();
    let bars = [("km", 1.0, y - 16.0, y - 30.0), ("miles", KM_A_MILE, y, y + 60.0)].map(bar).concat();
    format!(
        r#"<g font-size="46" text-anchor="middle">{bars}</g><text x="{:.0}" y="{}" font-style="italic" text-anchor="end">Scale {}</text>"#,
        left - 3.0 * MM,
        y + 14.0,
        if is_equator { "at the equator" } else { "in the middle" }
    )
}
