//! A labelled map to print. It is drawn from version 2's ground and places, and not from the tiles.
//!
//! ```text
//! options → frame → survey of the ground ─┬→ labels find room → a style draws around them → margins
//!                   places in the frame ──┘
//! ```
//!
//! Lengths on the sheet are dots, twenty to the millimetre, so that paths are written in short whole numbers.

mod contours;
mod frame;
mod graticule;
mod ink;
mod legend;
mod lettering;
mod margins;
mod network;
mod paths;
mod peoples;
mod positions;
#[cfg(feature = "print")]
mod print;
mod rivers;
mod scatter;
mod school;
mod sketches;
mod survey;
mod texts;
mod typeface;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;

use super::options::{Export, ExportOptions, Ink, Style};
use super::svg::escaped;
use super::{Progress, places};
use crate::base::Result;
use crate::base::math::lat_lon;
use crate::places::{Place, PlaceKind, Places};
use crate::planet::Planet;
use crate::recipe::Region;
use frame::Frame;
use lettering::Lettering;
use survey::Survey;

const MM: f32 = 20.0;
/// A part that is narrower than so many radians shows villages, and roads that follow its own ground.
const CLOSE: f32 = 0.42;
/// Those are found on a region of so many cells across.
const CLOSE_CELLS: f64 = 200.0;

/// A village is shown if it reaches so far on the sheet.
const LEAST_VILLAGE: f32 = 3.3 * MM;

/// The colours of a style.
struct Palette {
    paper: &'static str,
    ink: &'static str,
    /// Of coasts and rivers, and of the names of waters.
    water: &'static str,
    water_names: &'static str,
    ground_names: &'static str,
    forest_names: &'static str,
    realm_names: &'static str,
    road: &'static str,
    /// Of capitals and pins.
    accent: &'static str,
}

struct Atlas<'a> {
    planet: &'a Planet,
    options: &'a ExportOptions,
    palette: &'static Palette,
    frame: Frame,
    survey: Survey,
    world: Arc<Places>,
    /// Those that may lie in the frame, the most important first.
    places: Vec<Place>,
    /// The lines of each kind of way, in the order of their pens.
    ways: [Vec<Vec<Vec2>>; 4],
}

impl Atlas<'_> {
    fn is_ink(&self) -> bool {
        self.options.layout.style == Style::Ink
    }

    fn is_black(&self) -> bool {
        self.is_ink() && self.options.layout.ink == Ink::Black
    }
}

fn places_in(frame: &Frame, planet: &Planet, world: &Places) -> Result<Vec<Place>> {
    let spans = frame.size / frame.dots_a_radian();
    let places = if frame.is_own_region {
        world.on(planet)
    } else if spans.max_element() < CLOSE {
        let (mut recipe, (lat, lon)) = (planet.recipe(), lat_lon(frame.middle_place()));
        let km = 1.25 * spans.as_dvec2() * planet.settings.radius;
        let cell = (km.max_element() / CLOSE_CELLS).max(1.0);
        recipe.region = Some(Region::new(lat, lon, cell, (1.16 * km.x / cell) as u32 + 2, (km.y / cell) as u32 + 2));
        recipe.settings.local = None;
        world.on(&recipe.generate()?)
    } else {
        world.all.clone()
    };
    let is_lost = |place: &&Place| {
        let is_small = place.kind == PlaceKind::Village && place.reach * frame.dots_a_radian() < LEAST_VILLAGE;
        is_small && !place.is_named && !frame.is_own_region
    };
    // A track has its village's key.
    let lost: BTreeSet<u32> = places.iter().filter(is_lost).map(|village| village.key).collect();
    Ok(places.into_iter().filter(|place| !place.hidden && (place.rank < 6 || !lost.contains(&place.key))).collect())
}

/// A layer that Inkscape and Illustrator list by its name.
fn layer(name: &str, attributes: &str, content: &str) -> String {
    if content.is_empty() {
        return String::new();
    }
    format!("<g id=\"{name}\" inkscape:groupmode=\"layer\" inkscape:label=\"{name}\" {attributes}>\n{content}\n</g>\n")
}

pub fn svg(planet: &Planet, options: &ExportOptions, progress: Progress) -> Result<String> {
    let world = Places::of(&planet.recipe());
    let frame = Frame::new(planet, &world, options)?;
    let places = places_in(&frame, planet, &world)?;
    let survey = Survey::new(planet, &world, &frame, &mut |done| progress(0.9 * done));
    let palette = match (options.layout.style, options.layout.ink) {
        (Style::School, _) => &school::PALETTE,
        (Style::Ink, Ink::Color) => &ink::SEPIA,
        (Style::Ink, Ink::Black) => &ink::BLACK,
    };
    let ways = peoples::way_lines(&places, &frame, &survey);
    let atlas = Atlas { planet, options, palette, frame, survey, world, places, ways };
    let lettering = Lettering::new(&atlas);
    let sketches = if atlas.is_ink() { scatter::sketches(&atlas, &lettering) } else { Vec::new() };
    let ground = if atlas.is_ink() { ink::ground(&atlas, &sketches) } else { school::ground(&atlas) };
    let (sheet, Palette { paper, ink, .. }) = (atlas.frame.sheet, palette);
    let ([width, height], [width_mm, height_mm]) = (sheet.to_array(), (sheet / MM).to_array());
    let meridian = atlas.frame.chart.meridian.to_degrees();
    let parts = [
        layer("paper", "", &format!(r#"<rect width="{width}" height="{height}" fill="{paper}"/>"#)),
        layer("map", r#"clip-path="url(#edge)""#, &[ground, graticule::lines(&atlas), peoples::ways(&atlas)].concat()),
        layer("towns", "", &lettering.signs),
        layer("labels", &texts::halo(&atlas), &lettering.labels),
        margins::all(&atlas),
        legend::draw(&atlas, &lettering, &sketches),
        if atlas.is_ink() && !atlas.is_black() { ink::stains(&atlas) } else { String::new() },
    ];
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="{width_mm}mm" height="{height_mm}mm" viewBox="0 0 {width} {height}" data-meridian="{meridian:.4}" font-family="{}" fill="{ink}" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">
<title>{}</title>
<style>@page {{ size: {width_mm}mm {height_mm}mm; margin: 0 }}
{}</style>
<defs><clipPath id="edge"><path d="{}"/></clipPath>
{}</defs>
{}</svg>
"##,
        typeface::FAMILIES,
        escaped(&atlas.frame.title),
        typeface::embedded(),
        paths::rings(&[atlas.frame.outline()]),
        peoples::sign_definitions(&atlas),
        parts.concat()
    ))
}

#[cfg(feature = "print")]
pub fn png(planet: &Planet, options: &ExportOptions, progress: Progress) -> Result<Vec<u8>> {
    let dpi = options.checked_dpi()?;
    let svg = svg(planet, options, &mut |done| progress(0.5 * done))?;
    let mut fonts = resvg::usvg::fontdb::Database::new();
    #[cfg(feature = "cli")]
    fonts.load_system_fonts();
    Ok(print::png(&svg, dpi, std::mem::take(&mut fonts)))
}

#[cfg(not(feature = "print"))]
pub fn png(_: &Planet, options: &ExportOptions, _: Progress) -> Result<Vec<u8>> {
    options.checked_dpi()?;
    Err(crate::base::Error::bad_value("atlas-png needs the crate's print feature"))
}

pub fn notices(planet: &Planet, format: Export, options: &ExportOptions) -> Vec<String> {
    let Ok(frame) = Frame::new(planet, &Places::of(&planet.recipe()), options) else { return Vec::new() };
    let widened =
        "That part passes this projection's edge, so the whole world is shown. The azimuthal one can frame it.";
    frame.is_widened.then(|| widened.into()).into_iter().chain(letters_notice(planet, format, &frame)).collect()
}

/// Names the letters of a user's text that the typeface does not have.
fn letters_notice(planet: &Planet, format: Export, frame: &Frame) -> Option<String> {
    let places = places::shown(planet);
    let own = places.iter().filter(|place| place.is_named && frame.holds(frame.place(place.at), 0.0));
    let mut letters =
        typeface::missing(own.map(|place| place.name.as_str()).chain([&*frame.title, &planet.settings.seed]));
    let more = if letters.len() > 12 { " and others" } else { "" };
    letters.truncate(12);
    let outcome = match format {
        Export::Atlas => "They are in the file as text, and show in any font that has them where it is opened.",
        _ if cfg!(feature = "cli") => "They are drawn in this computer's fonts, and as boxes if none has them.",
        _ => "A PNG shows them as boxes: export the SVG, which shows them in any font that has them.",
    };
    let listed: Vec<String> = letters.iter().map(char::to_string).collect();
    (!listed.is_empty()).then(|| format!("The atlas's typeface lacks {}{more}. {outcome}", listed.join(" ")))
}
