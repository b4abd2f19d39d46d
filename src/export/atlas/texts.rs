//! How each kind of name is written.

use glam::Vec2;

use super::{Atlas, MM, typeface};
use crate::base::math::smoothstep;
use crate::export::svg::escaped;
use crate::map::labels::Arc;
use crate::places::{Place, PlaceKind};

/// In ems: from one line to the next, and from a line's middle down to its baseline.
const LEADING: f32 = 1.0;
const DROP: f32 = 0.27;

#[derive(Clone)]
pub struct Text {
    /// One, or two for a long name.
    pub lines: Vec<String>,
    pub em: f32,
    /// Ems between letters.
    pub tracking: f32,
    pub is_italic: bool,
    pub color: &'static str,
}

/// What keeps the names clear of the lines behind them.
pub fn halo(atlas: &Atlas) -> String {
    let (paper, opacity) = (atlas.palette.paper, if atlas.is_ink() { 1.0 } else { 0.75 });
    format!(
        r#"text-anchor="middle" stroke="{paper}" stroke-opacity="{opacity}" stroke-width="10" paint-order="stroke""#
    )
}

impl Text {
    pub fn plain(text: &str, em: f32, color: &'static str) -> Self {
        Self { lines: vec![text.into()], em, tracking: 0.0, is_italic: false, color }
    }

    /// An area's name grows with it, between two sizes in mm. A user's own name keeps its small letters.
    pub fn of(place: &Place, atlas: &Atlas) -> Self {
        use PlaceKind::*;
        let (palette, reach_mm) = (atlas.palette, place.reach * atlas.frame.dots_a_radian() / MM);
        let grown = |least: f32, most: f32| (0.82 * reach_mm.sqrt()).clamp(least, most);
        let (size_mm, tracking, is_italic, is_upper, color) = match place.kind {
            Ocean => (grown(4.2, 6.0), 0.42, true, true, palette.water_names),
            Sea => (grown(2.8, 5.0), 0.13, true, false, palette.water_names),
            // On a sheet of one place, a neighbour must not have the boldest name.
            Continent if !atlas.frame.subject.is_empty() => (3.6, 0.42, false, true, palette.ground_names),
            Continent => (grown(4.0, 6.0), 0.42, false, true, palette.ink),
            Island => (grown(2.6, 4.2), 0.05, true, false, palette.ink),
            Lake | River => (2.55 + 0.1 * f32::from(5 - place.rank.min(5)), 0.07, true, false, palette.water_names),
            Range => (0.8 * grown(2.9, 4.4), 0.2, true, true, palette.ground_names),
            Desert => (grown(2.7, 4.2), 0.16, true, false, palette.ground_names),
            Forest => (grown(2.6, 4.0), 0.12, true, false, palette.forest_names),
            Realm => (grown(2.5, 4.8), 0.2, false, true, palette.realm_names),
            City | Town if place.is_capital => (3.1, 0.0, false, false, palette.ink),
            City => (2.85, 0.0, false, false, palette.ink),
            Town => (2.55, 0.0, false, false, palette.ink),
            Village => (2.3, 0.0, true, false, palette.ink),
            Peak => (2.35, 0.0, true, false, palette.ground_names),
            Road | Lane => (2.5, 0.05, true, false, palette.road),
            Pin => (3.1, 0.0, false, false, palette.accent),
        };
        let name = if is_upper && !place.is_named { place.name.to_uppercase() } else { place.name.clone() };
        // A closer map has fewer names, and so room for larger ones.
        let roominess = 1.0 + 0.3 * smoothstep(300.0 * MM, 1400.0 * MM, atlas.frame.dots_a_radian());
        let text = Self { is_italic, ..Self::plain(&name, roominess * size_mm * MM, color) };
        let height = place.height.filter(|_| place.kind == Peak).map(|metres| format!("{metres} m"));
        Self {
            tracking: if text.is_foreign() { 0.0 } else { tracking },
            lines: [name].into_iter().chain(height).collect(),
            ..text
        }
    }

    /// Whether it has letters of another script. Those may join up, so they are neither spaced nor bent.
    pub fn is_foreign(&self) -> bool {
        !typeface::missing(self.lines.iter().map(String::as_str)).is_empty()
    }

    pub fn size(&self) -> Vec2 {
        let width =
            |line: &String| typeface::width(line, self.is_italic) + self.tracking * (line.chars().count() as f32 - 1.0);
        self.em * Vec2::new(self.lines.iter().map(width).fold(0.0, f32::max), LEADING * self.lines.len() as f32 - 0.12)
    }

    pub fn shrunk(&self, share: f32) -> Self {
        Self {
            em: (self.em * share).max(self.em.min(2.3 * MM)),
            tracking: self.tracking * share * share,
            ..self.clone()
        }
    }

    /// The same on two lines, if it has a space.
    pub fn broken(&self) -> Option<Self> {
        let [line] = &self.lines[..] else { return None };
        let middle =
            line.match_indices(' ').map(|(index, _)| index).min_by_key(|index| index.abs_diff(line.len() / 2))?;
        Some(Self { lines: vec![line[..=middle].into(), line[middle + 1..].into()], ..self.clone() })
    }

    /// `id` must be one that nothing else has. `more` are further attributes.
    pub fn svg(&self, arc: Arc, id: &str, more: &str) -> String {
        let (em, spacing) = (self.em, self.tracking * self.em);
        let mut style = format!(r#"font-size="{em:.0}" fill="{}"{more}"#, self.color);
        style += if self.is_italic { r#" font-style="italic""# } else { "" };
        style += &if spacing > 0.0 { format!(r#" letter-spacing="{spacing:.1}""#) } else { String::new() };
        let (down, rows) = (Vec2::new(-libm::sinf(arc.angle), libm::cosf(arc.angle)), self.lines.len() as f32);
        let Vec2 { x, y } = arc.middle + down * em * (DROP - 0.5 * LEADING * (rows - 1.0));
        let row = |(index, line): (usize, &String)| match index {
            0 => escaped(line),
            _ => format!(r#"<tspan x="{x:.0}" dy="{:.0}">{}</tspan>"#, LEADING * em, escaped(line)),
        };
        let words: String = self.lines.iter().enumerate().map(row).collect();
        let turn = if arc.angle == 0.0 {
            String::new()
        } else {
            format!(r#" transform="rotate({:.1} {x:.0} {y:.0})""#, arc.angle.to_degrees())
        };
        let place = format!(r#"x="{x:.0}" y="{y:.0}"{turn}"#);
        if (arc.bend * self.size().x).abs() < 0.08 || rows > 1.0 || self.is_foreign() {
            return format!("<text id=\"{id}\" {place} {style}>{words}</text>\n");
        }
        // Some renderers cannot write along a path, and take the straight text instead.
        let (half, baseline) = (0.75 * self.size().x, Arc { middle: Vec2::new(x, y), ..arc });
        let (from, to, radius, sweep) =
            (baseline.at(-half), baseline.at(half), 1.0 / arc.bend.abs(), u8::from(arc.bend > 0.0));
        format!(
            r##"<path id="under-{id}" fill="none" stroke="none" d="M{:.1} {:.1}A{radius:.1} {radius:.1} 0 0 {sweep} {:.1} {:.1}"/><switch id="{id}" {style}><text requiredFeatures="http://www.w3.org/TR/SVG11/feature#Text"><textPath xlink:href="#under-{id}" startOffset="50%">{words}</textPath></text><text {place}>{words}</text></switch>
"##,
            from.x, from.y, to.x, to.y
        )
    }
}
