//! What a hex-crawl sheet has around its hexes: degrees, a title, scales and the legend.

use std::fmt::Write;

use glam::{Vec2, Vec3};

use super::{ENTRY, MARGIN, Pens, Sheet, entries_a_row};
use crate::export::region::KM_A_MILE;
use crate::export::region::washes::WASH;
use crate::export::svg::escaped;
use crate::recipe::Region;

const WAVE: &str = "M-50 15q25-45 50-15t50-15";

impl Sheet<'_> {
    /// Ticks inside the frame, where parallels meet its west side and meridians its south side. Lines would hide the hexes.
    pub(super) fn graticule(&self, corner: Vec2, size: Vec2) -> String {
        const STEPS: usize = 2000;
        let degrees_at = |at: Vec2| {
            let offset = (at - self.middle) * (self.planet.grid.spacing() / self.hex);
            self.planet.anchor.lat_lon(Vec3::new(offset.x, -offset.y, 1.0))
        };
        let (foot, mut text) = (corner + size * Vec2::Y, String::new());
        for (way, ways) in [(-size * Vec2::Y, ['N', 'S']), (size * Vec2::X, ['E', 'W'])] {
            let place = |step: usize| foot + way * (0.04 + 0.92 * step as f32 / STEPS as f32);
            let value = |step: usize| if way.x == 0.0 { degrees_at(place(step)).0 } else { degrees_at(place(step)).1 };
            let span: f64 =
                (0..STEPS).map(|step| (value(step + 1) - value(step)).abs()).filter(|change| *change < 180.0).sum();
            let apart = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0]
                .into_iter()
                .find(|apart| span / apart < 7.0)
                .unwrap_or(30.0);
            for step in (0..STEPS).filter(|&step| (value(step) / apart).floor() != (value(step + 1) / apart).floor()) {
                let (Vec2 { x, y }, degrees) = (place(step), (value(step) / apart).round() * apart);
                let (label, turn) =
                    ((degrees.abs() * 100.0).round() / 100.0, if way.x == 0.0 { "rotate(90)" } else { "" });
                _ = write!(
                    text,
                    r#"<g transform="translate({x:.2} {y:.2}){turn}"><rect x="-.1" y="-2.2" width=".2" height="2.2"/><text x=".6" y="-.7">{label}° {}</text></g>"#,
                    ways[usize::from(degrees < 0.0)]
                );
            }
        }
        format!(r#"<g id="graticule" font-size="2">{text}</g>"#)
    }

    pub(super) fn head(&self) -> String {
        let Region { lat, lon, cell, columns, rows, .. } = self.region;
        let lon = (lon + 180.0).rem_euclid(360.0) - 180.0;
        let degrees = |value: f64, ways: [char; 2]| format!("{:.2}° {}", value.abs(), ways[usize::from(value < 0.0)]);
        let (place, miles) =
            (format!("{}, {}", degrees(lat, ['N', 'S']), degrees(lon, ['E', 'W'])), rounded(cell / KM_A_MILE));
        let unit = if miles == 1.0 { "mile" } else { "miles" };
        let title = escaped(&self.planet.settings.seed.chars().take(32).collect::<String>());
        let (right, top) = (self.size.x - MARGIN, MARGIN + 5.0);
        // Around a pole, north is every way.
        let pole_km = (90.0 - lat.abs()).to_radians() * self.planet.settings.radius;
        let shown = if 2.0 * pole_km < self.region.size_km()[1] { "none" } else { "inline" };
        format!(
            r#"<g id="title"><text x="{MARGIN}" y="{top}" font-size="6" font-weight="bold">{title}</text>
<text x="{MARGIN}" y="{}" font-size="3">{place} · {columns} × {rows} hexes · 1 hex = {miles} {unit} ({} km)</text></g>
<g id="north" display="{shown}" transform="translate({} {top})"><path d="M0-5l2.2 7L0 .6l-2.2 1.4z"/><text y="6" font-size="3" text-anchor="middle">N</text></g>
<g id="scale" font-size="2.6">{}{}</g>"#,
            top + 5.5,
            rounded(cell),
            right - 2.5,
            self.scale_bar("miles", KM_A_MILE, top - 2.0),
            self.scale_bar("km", 1.0, top + 3.0),
        )
    }

    fn scale_bar(&self, unit: &str, km: f64, y: f32) -> String {
        let mm = f64::from(self.hex) * km / self.region.cell;
        let lengths =
            (-2..6).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| rounded(digit * libm::pow(10.0, power.into()))));
        let length = lengths.take_while(|length| length * mm < 42.0).last().unwrap_or(0.01);
        let (wide, right, ink) = (length * mm, f64::from(self.size.x - MARGIN - 26.0), self.pens().ink);
        format!(
            r##"<rect x="{0:.2}" y="{y}" width="{wide:.2}" height="1.3" fill="#fff" stroke="{ink}" stroke-width=".2"/><rect x="{0:.2}" y="{y}" width="{1:.2}" height="1.3"/><text x="{2:.2}" y="{3}">{length} {unit}</text>"##,
            right - wide,
            wide / 2.0,
            right + 1.5,
            y + 1.5
        )
    }

    pub(super) fn foot(&self, top: f32) -> String {
        let (across, Pens { ink, river, banks, wash, .. }) = (entries_a_row(self.size), self.pens());
        let entry = |(index, (fill, symbol, name)): (usize, &(String, Option<usize>, String))| {
            let at = Vec2::new(MARGIN + 4.0, top + 4.0)
                + ENTRY * Vec2::new((index % across) as f32, (index / across) as f32);
            let sign = match symbol {
                _ if name == WASH => {
                    format!(
                        r#"<path d="{WAVE}" fill="none" stroke="{wash}" stroke-width="6" stroke-dasharray="11 14"/>"#
                    )
                }
                _ if fill.is_empty() && name != "river" => self.legend_sign(name).unwrap_or_default(),
                _ if fill.is_empty() => {
                    format!(
                        r#"<g fill="none"><path d="{WAVE}" stroke="{banks}" stroke-width="15"/><path d="{WAVE}" stroke="{river}" stroke-width="10"/></g>"#
                    )
                }
                Some(index) => format!(
                    r##"<use xlink:href="#hex" fill="{fill}" stroke="{ink}" stroke-width="2"/><use xlink:href="#symbol-{index}" y="-5"/>"##
                ),
                None => format!(r##"<use xlink:href="#hex" fill="{fill}" stroke="{ink}" stroke-width="2"/>"##),
            };
            format!(
                "<g transform=\"translate({:.1} {:.1})\"><g transform=\"scale(.064)\">{sign}</g><text x=\"5\" y=\"1\">{}</text></g>\n",
                at.x,
                at.y,
                escaped(name)
            )
        };
        format!(
            r#"<g id="legend" font-size="2.8">{}</g>"#,
            self.legend.iter().enumerate().map(entry).collect::<String>()
        )
    }
}

/// To three figures or so.
fn rounded(value: f64) -> f64 {
    let steps = if value < 10.0 { 100.0 } else { 10.0 };
    (value * steps).round() / steps
}
