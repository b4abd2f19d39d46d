//! What part of the planet a sheet shows, and the way between the two.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, Vec3};

use super::MM;
use crate::base::error::quoted;
use crate::base::math::{direction, lat_lon};
use crate::base::{Error, Result};
use crate::export::ExportOptions;
use crate::map::projection::{Chart, Projection};
use crate::places::{Place, PlaceKind, Places};
use crate::planet::Planet;

/// The room that is left of the map, above it, and below it, on A3 paper.
const SIDE: f32 = 17.0 * MM;
const HEAD: f32 = 36.0 * MM;
const FOOT: f32 = 36.0 * MM;
/// A part's width in radians if nothing else tells it, and the least that is shown around a place.
const USUAL_SPAN: f64 = 0.6;
const LEAST_SPAN: f64 = 0.09;

pub struct Frame {
    pub chart: Chart,
    pub title: String,
    /// The id of the place that it frames, if any.
    pub subject: String,
    pub sheet: Vec2,
    /// How large the margins and what they hold are, against those of A3.
    pub margin_scale: f32,
    /// The top left corner of the map's box, and its size.
    pub corner: Vec2,
    pub size: Vec2,
    /// Whether the map's edge is the projection's own, and not a box.
    pub is_whole: bool,
    /// Whether a part was asked for that a map of the world must stand in for.
    pub is_widened: bool,
    /// Whether it shows just the region that is being exported.
    pub is_own_region: bool,
    /// The chart's place in the middle of the box, and the dots in one of its units.
    middle: DVec2,
    scale: f64,
}

/// What was asked for.
enum Subject {
    World,
    /// Some ground, all of which must show.
    Ground(Vec<Vec3>),
    /// A middle, a width in radians, and the height against that if it matters.
    Around(Vec3, f64, Option<f64>),
}

fn find<'a>(places: &'a [Place], wanted: &str) -> Result<&'a Place> {
    let name = wanted.trim().to_lowercase();
    let found = places.iter().find(|place| place.id == name);
    let found = found.or_else(|| places.iter().find(|place| place.name.to_lowercase() == name));
    let found =
        found.or_else(|| places.iter().find(|place| place.name.to_lowercase().split(' ').any(|word| word == name)));
    found.ok_or_else(|| {
        let example = places.iter().find(|place| place.kind.family() == "island").or(places.first());
        let example = example.map_or(String::new(), |place| format!(", such as {}", quoted(&place.name)));
        Error::bad_value(format!(
            "place must be the name or the id of one of this planet's{example}, not {}",
            quoted(wanted)
        ))
    })
}

/// The subject, and the place that it is about.
fn subject(planet: &Planet, world: &Places, options: &ExportOptions) -> Result<(Subject, Option<Place>)> {
    let (layout, radius) = (&options.layout, planet.settings.radius);
    let span = layout.span.map(|km| km / radius);
    if !layout.place.trim().is_empty() {
        let place =
            find(&world.all, &layout.place).cloned().or_else(|_| find(&world.on(planet), &layout.place).cloned())?;
        let subject =
            span.map_or_else(|| Subject::Ground(world.ground_of(&place)), |span| Subject::Around(place.at, span, None));
        return Ok((subject, Some(place)));
    }
    // A link's `lat` and `lon` are only where its camera is.
    let is_aimed = options.was_given("lat") || options.was_given("lon");
    let aim = direction(layout.lat.unwrap_or(0.0), layout.lon.unwrap_or(layout.meridian));
    let subject = match span {
        _ if planet.is_local() && !is_aimed => {
            let size = 2.0 * planet.half_size().as_dvec2() * f64::from(planet.anchor.scale());
            Subject::Around(
                planet.anchor.on_globe(Vec3::Z),
                span.unwrap_or(size.x),
                span.is_none().then_some(size.y / size.x),
            )
        }
        Some(span) if layout.lat.or(layout.lon).is_some() => Subject::Around(aim, span, None),
        Some(span) => {
            let city = world.all.iter().find(|place| place.kind == PlaceKind::City);
            let land = world.all.iter().find(|place| place.kind.family() == "island");
            Subject::Around(city.or(land).map_or(aim, |place| place.at), span, None)
        }
        None if is_aimed && options.projection().is_none() => Subject::Around(aim, USUAL_SPAN, None),
        None => Subject::World,
    };
    Ok((subject, None))
}

impl Frame {
    pub fn new(planet: &Planet, world: &Places, options: &ExportOptions) -> Result<Self> {
        let (layout, (subject, place)) = (&options.layout, subject(planet, world, options)?);
        let about = |at: Vec3| {
            let ((lat, lon), projection) = (lat_lon(at), options.projection().unwrap_or(Projection::Azimuthal));
            // Every meridian meets a pole.
            let lon = if lat.abs() > 89.99 { layout.lon.unwrap_or(0.0) } else { lon };
            Chart { projection, lat: lat.to_radians(), meridian: lon.to_radians() }
        };
        let (chart, middle, wanted) = match &subject {
            Subject::World => {
                let meridian = layout.lon.filter(|_| options.was_given("lon")).or(options.meridian());
                let chart = Chart {
                    projection: options.projection().unwrap_or(Projection::Robinson),
                    lat: layout.lat.unwrap_or(0.0).to_radians(),
                    meridian: meridian.unwrap_or_else(|| world.quiet_meridian()).to_radians(),
                };
                (chart, DVec2::ZERO, DVec2::INFINITY)
            }
            Subject::Ground(ground) => {
                let chart = about(ground.iter().sum::<Vec3>().normalize_or(ground[0]));
                let places = || ground.iter().map(|&at| chart.place(at));
                let (low, high) = (places().fold(DVec2::MAX, DVec2::min), places().fold(DVec2::MIN, DVec2::max));
                (chart, low.midpoint(high), (1.08 * (high - low) + 0.04).max(LEAST_SPAN * DVec2::new(1.0, 0.5)))
            }
            &Subject::Around(at, span, shape) => {
                let chart = about(at);
                (chart, chart.place(at), span * stretch(chart, at) * DVec2::new(1.0, shape.unwrap_or(0.0)))
            }
        };
        let is_own_region = matches!(subject, Subject::Around(_, _, Some(_)));
        let id = place.as_ref().map_or(String::new(), |place| place.id.clone());
        let title = Some(layout.title.trim().to_string()).filter(|title| !title.is_empty());
        let name = place.map(|place| place.name).filter(|name| !name.is_empty());

        let (upright, whole) = (options.paper().size() * MM, 2.0 * chart.projection.extent());
        let margin_scale = (upright.x / (297.0 * MM)).sqrt();
        let fitted = |sheet: Vec2| {
            let room = (sheet - margin_scale * Vec2::new(2.0 * SIDE, HEAD + FOOT)).as_dvec2();
            let scale = (room / wanted).min_element();
            // A box must lie inside the projection's edge, or else the whole planet is shown.
            let is_inside = |way: DVec2| chart.point(middle + 0.5 * way * room / scale).1 <= 0.0;
            let is_whole = scale == 0.0 || !CORNERS.iter().all(|way| is_inside(way.as_dvec2()));
            let (middle, scale) = if is_whole { (DVec2::ZERO, (room / whole).min_element()) } else { (middle, scale) };
            let size = (if is_whole {
                whole * scale
            } else if is_own_region {
                wanted * scale
            } else {
                room
            })
            .as_vec2();
            let corner = margin_scale * Vec2::new(SIDE, HEAD) + 0.5 * (room.as_vec2() - size);
            let is_widened = is_whole && !chart.is_azimuthal() && !matches!(subject, Subject::World);
            let (name, shown) = if is_widened { (None, &Subject::World) } else { (name.clone(), &subject) };
            let title = title.clone().or(name).unwrap_or_else(|| usual_title(planet, world, shown));
            Self {
                chart,
                title,
                subject: id.clone(),
                sheet,
                margin_scale,
                corner,
                size,
                is_whole,
                is_widened,
                is_own_region,
                middle,
                scale,
            }
        };
        let (wide, tall) = (fitted(Vec2::new(upright.y, upright.x)), fitted(upright));
        Ok(if tall.scale > 1.05 * wide.scale { tall } else { wide })
    }

    pub fn place(&self, point: Vec3) -> Vec2 {
        self.on_sheet(self.chart.place(point))
    }

    pub fn on_sheet(&self, place: DVec2) -> Vec2 {
        self.corner + 0.5 * self.size + ((place - self.middle) * self.scale * DVec2::new(1.0, -1.0)).as_vec2()
    }

    fn on_chart(&self, at: Vec2) -> DVec2 {
        self.middle + (at - self.corner - 0.5 * self.size).as_dvec2() * DVec2::new(1.0, -1.0) / self.scale
    }

    /// For the dots of one row: the planet's point, and how many dots that lies outside the projection's edge.
    pub fn row(&self, y: f32) -> impl Fn(f32) -> (Vec3, f32) {
        let points = self.chart.row(self.on_chart(Vec2::new(0.0, y)).y);
        move |x| {
            let (point, outside) = points(self.on_chart(Vec2::new(x, y)).x);
            (point, (outside * self.scale) as f32)
        }
    }

    pub fn middle_place(&self) -> Vec3 {
        self.chart.point(self.middle).0
    }

    /// From west to east, in the middle of the map.
    pub fn dots_a_radian(&self) -> f32 {
        (self.scale * stretch(self.chart, self.middle_place())) as f32
    }

    /// Whether a dot lies on the map, and some way from its edge.
    pub fn holds(&self, at: Vec2, margin: f32) -> bool {
        let is_in_box = (at - self.corner).min(self.corner + self.size - at).min_element() >= margin;
        is_in_box && (!self.is_whole || self.row(at.y)(at.x).1 <= -margin)
    }

    /// The dot of a pole, if an azimuthal map has one.
    pub fn pole(&self) -> Option<Vec2> {
        let pole = self.place(Vec3::Y * self.middle_place().y.signum());
        (self.chart.is_azimuthal() && self.holds(pole, 0.0)).then_some(pole)
    }

    pub fn outline(&self) -> Vec<Vec2> {
        const STEPS: usize = 240;
        let projection = self.chart.projection;
        let edge = |step: usize| {
            let share = step as f32 / STEPS as f32;
            if self.chart.is_azimuthal() {
                let (sin, cos) = libm::sincosf(TAU * share);
                return self.corner + 0.5 * self.size * (1.0 + Vec2::new(cos, sin));
            }
            let (side, up) = if share < 0.5 { (1.0, step) } else { (-1.0, STEPS - 1 - step) };
            let lat = 180.0 * up as f64 / (STEPS / 2 - 1) as f64 - 90.0;
            self.on_sheet(projection.forward(lat.to_radians(), side * std::f64::consts::PI))
        };
        let corners = CORNERS.map(|way| self.corner + 0.5 * self.size * (1.0 + way));
        if self.is_whole { (0..STEPS).map(edge).collect() } else { corners.into() }
    }

    /// The pieces of a line that lie on the map or near it. One that crosses the edge comes back on the far side.
    pub fn lines(&self, path: &[Vec3]) -> Vec<Vec<Vec2>> {
        let (mut lines, reach) = (vec![Vec::new()], 0.5 * self.size + 30.0 * MM);
        let is_near = |at: Vec2| (at - self.corner - 0.5 * self.size).abs().cmplt(reach).all();
        let places: Vec<Vec2> = path.iter().map(|&at| self.place(at)).collect();
        for step in places.windows(2) {
            let is_shown = step[0].distance(step[1]) < 0.3 * self.size.x && (is_near(step[0]) || is_near(step[1]));
            match lines.last_mut().filter(|_| is_shown) {
                Some(line) if line.is_empty() => line.extend(step),
                Some(line) => line.push(step[1]),
                None => lines.push(Vec::new()),
            }
        }
        lines.retain(|line| !line.is_empty());
        lines
    }
}

/// Clockwise from the top left.
const CORNERS: [Vec2; 4] = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];

/// The chart's units in a radian from west to east, at a place near its meridian.
fn stretch(chart: Chart, at: Vec3) -> f64 {
    let lat = lat_lon(at).0.clamp(-89.0, 89.0).to_radians();
    if chart.is_azimuthal() { 1.0 } else { chart.projection.forward(lat, 1.0).x / libm::cos(lat) }
}

/// The world is called by its seed, and a part by what lies in its middle.
fn usual_title(planet: &Planet, world: &Places, subject: &Subject) -> String {
    let mut letters = planet.settings.seed.trim().chars().take(60);
    let seed: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let &Subject::Around(at, span, _) = subject else { return seed };
    let is_large = |place: &&Place| f64::from(place.reach) > 0.22 * span && !place.hidden;
    let realm = world.realm_at(at).map(|realm| &world.all[realm]).filter(is_large);
    let around = world.areas_at(at).filter(is_large).min_by_key(|place| place.reach.to_bits());
    if at.y.abs() > 0.999 {
        return format!("The {} Pole", if at.y > 0.0 { "North" } else { "South" });
    }
    realm.or(around).map_or(seed, |place| place.name.clone())
}
