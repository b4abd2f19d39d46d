//! A camera placed over real ground, and the way between the planet and the screen.
//!
//! Screen points run from -1 to 1, left to right and bottom to top.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, Mat4, Vec2, Vec3};

use super::Scene;
use super::camera::{Camera, WHOLE_PATCH, WHOLE_PLANET};
use crate::base::math::{lat_lon, lerp, smoothstep};
use crate::grid::PATCH_RADIUS;
use crate::map::look::Look;
use crate::map::orbit::{ORBIT_VIEW, widening};
use crate::map::projection::{Chart, Projection, wrapped};

/// The tangent of half the view's narrower angle, near the ground.
const GROUND_VIEW: f32 = 0.4;
/// Radians from straight down.
const STEEPEST_TILT: f32 = 1.2;
const DIVE_TILT: f32 = 0.98;
const SHEET_TILT: f32 = 0.72;

/// The part of the screen that a planet is centred in and fitted to. The picture still runs on to the screen's edges.
#[derive(Clone, Copy)]
pub struct SafeArea {
    pub middle: Vec2,
    /// Its share of the screen's width and height.
    pub size: Vec2,
}

impl Default for SafeArea {
    fn default() -> Self {
        Self { middle: Vec2::ZERO, size: Vec2::ONE }
    }
}

#[derive(Clone, Copy)]
pub struct GlobeViewport {
    pub eye: Vec3,
    pub target: Vec3,
    pub forward: Vec3,
    /// The screen point that `forward` passes through.
    pub shift: Vec2,
    /// Half the screen's width and height, one unit in front of the eye.
    pub right: Vec3,
    pub up: Vec3,
    /// 0 in orbit, 1 among the trees.
    pub nearness: f32,
    /// The radius of the highest thing on the planet.
    pub summit: f32,
}

#[derive(Clone, Copy)]
pub struct MapViewport {
    pub projection: Projection,
    /// The central meridian, in radians.
    pub meridian: f64,
    /// That of an azimuthal map's middle.
    pub lat: f64,
    /// The map's y at `shift`.
    pub middle: f64,
    /// The screen point of the central meridian at that y.
    pub shift: Vec2,
    /// Screen units for each unit of the map.
    pub scale: DVec2,
}

#[derive(Clone, Copy)]
pub enum Viewport {
    Globe(GlobeViewport),
    Map(MapViewport),
}

/// The nearest that a camera may come.
pub fn nearest_distance(scene: &Scene, look: &Look) -> f32 {
    let tiles = if look.projection.is_flat() { 3.0 } else { 0.8 };
    (scene.finest(look) * if scene.dives(look) { 1.0 } else { tiles }).min(0.6)
}

impl Viewport {
    /// `aspect` is the view's width over its height.
    pub fn new(camera: &Camera, scene: &Scene, look: &Look, aspect: f32, area: SafeArea) -> Self {
        if look.projection.is_flat() {
            Self::Map(MapViewport::new(camera, look.projection, aspect.into(), area))
        } else {
            Self::Globe(GlobeViewport::new(camera, scene, look, aspect, area))
        }
    }
}

impl GlobeViewport {
    fn new(camera: &Camera, scene: &Scene, look: &Look, aspect: f32, area: SafeArea) -> Self {
        let (planet, relief) = (&*scene.planet, look.relief as f32);
        let (dives, is_sheet) = (scene.dives(look), planet.grid.is_sheet());
        let spacing = scene.finest(look).min(0.08) * if dives { 0.5 } else { 1.0 };
        let nearness = smoothstep(libm::logf(1.9), libm::logf(2.0 * spacing.max(0.012)), libm::logf(camera.distance));
        let target =
            camera.focus * (1.0 + nearness * (scene.smooth_height(look, camera.focus) * relief + 0.05 * spacing));
        // The near half of a local map looms larger, so the camera aims short of its middle to centre it.
        let short = if planet.is_local() {
            (if is_sheet { 0.04 } else { 0.1 })
                * camera.distance
                * smoothstep(0.4 * WHOLE_PATCH, WHOLE_PATCH, camera.distance)
        } else {
            0.0
        };
        let target = target - camera.ahead * short;
        let steepest = match (dives, is_sheet) {
            (true, _) => DIVE_TILT,
            // A whole region is read like a map.
            (_, true) => lerp(DIVE_TILT, SHEET_TILT, smoothstep(4.0 * spacing, 20.0 * spacing, camera.distance)),
            _ => STEEPEST_TILT,
        };
        let (sin, cos) = libm::sincosf(steepest * nearness * (1.55 - 0.55 * nearness));
        let mut eye = target + (camera.focus * cos - camera.ahead * sin) * camera.distance;

        // The eye stays over the treetops, and high enough to see over a hill halfway to its target.
        let ceiling = |up: Vec3| if dives { scene.smooth_height(look, up) } else { scene.heights.ceiling(planet, up) };
        let clearance = |point: Vec3| point.length() - 1.0 - ceiling(point.normalize()) * relief;
        let lift = (0.42 * spacing - clearance(eye)).max(-clearance(eye.lerp(target, 0.4))).max(0.0);
        eye += eye.normalize() * lift;

        let forward = (target - eye).normalize();
        let right = camera.ahead.cross(camera.focus);
        // A local map is seen wider than it is tall.
        let fit = match (is_sheet, planet.is_local()) {
            (true, _) => {
                (Vec2::splat(PATCH_RADIUS) / (planet.half_size() * Vec2::new(1.22, 0.98) + 0.002)).min(Vec2::splat(2.0))
            }
            (_, true) => Vec2::new(1.0, 1.2),
            _ => Vec2::ONE,
        };
        let room = (Vec2::new(aspect, 1.0) * area.size * fit).min_element();
        let widening = scene.theme.as_ref().filter(|_| !planet.is_local()).map_or(1.0, widening);
        let half_height = lerp(ORBIT_VIEW * widening, GROUND_VIEW, nearness) / room;
        // Close ground has higher peaks than any tile.
        let highest = if dives {
            1.4 * scene.heights.highest + 2000.0 * scene.heights.per_metre()
        } else {
            scene.heights.highest
        };
        let summit = 1.0 + highest * relief + 0.7 * spacing;
        Self {
            eye,
            target,
            forward,
            shift: area.middle,
            right: right * half_height * aspect,
            up: right.cross(forward) * half_height,
            nearness,
            summit,
        }
    }

    /// How far the farthest visible summit can be.
    pub fn horizon(&self) -> f32 {
        (self.eye.length_squared() - 0.9).sqrt() + (self.summit.max(1.06) * self.summit.max(1.06) - 0.9).sqrt()
    }

    pub fn view_projection(&self) -> Mat4 {
        let near = (self.eye.length() - self.summit - 0.1).max(0.04 * self.eye.distance(self.target)) * 0.8;
        let angle = 2.0 * libm::atanf(self.up.length());
        Mat4::from_translation(self.shift.extend(0.0))
            * glam::camera::rh::proj::opengl::perspective(
                angle,
                self.right.length() / self.up.length(),
                near,
                self.horizon(),
            )
            * glam::camera::rh::view::look_to_mat4(self.eye, self.forward, self.up.normalize())
    }

    pub fn ray(&self, screen: Vec2) -> Vec3 {
        (self.through_middle() + self.right * screen.x + self.up * screen.y).normalize()
    }

    /// From the eye to the middle of the screen, one unit in front of the eye.
    pub fn through_middle(&self) -> Vec3 {
        self.forward - self.right * self.shift.x - self.up * self.shift.y
    }

    /// Where a point is on screen, and how far in front of the eye.
    #[inline]
    pub fn project(&self, point: Vec3) -> (Vec2, f32) {
        let offset = point - self.eye;
        let depth = offset.dot(self.forward);
        let along = |axis: Vec3| offset.dot(axis) / (axis.length_squared() * depth);
        (Vec2::new(along(self.right), along(self.up)) + self.shift, depth)
    }

    /// The outward normals of the view's four sides, which pass through the eye.
    pub fn sides(&self) -> [Vec3; 4] {
        let Vec2 { x, y } = self.shift;
        [(self.right, 1.0 - x), (-self.right, 1.0 + x), (self.up, 1.0 - y), (-self.up, 1.0 + y)]
            .map(|(axis, reach)| (axis - self.forward * (axis.length_squared() * reach)).normalize())
    }

    /// How far along a ray from the eye it enters and leaves a sphere about the planet's centre.
    pub fn crossing(&self, ray: Vec3, radius: f32) -> Option<(f32, f32)> {
        let (eye, ray, radius) = (self.eye.as_dvec3(), ray.as_dvec3().normalize(), f64::from(radius));
        let closest = -eye.dot(ray);
        let half_chord = (radius * radius - (eye + ray * closest).length_squared()).sqrt();
        (closest + half_chord > 0.0).then_some(((closest - half_chord) as f32, (closest + half_chord) as f32))
    }
}

impl MapViewport {
    fn new(camera: &Camera, projection: Projection, aspect: f64, area: SafeArea) -> Self {
        let (extent, size) = (projection.extent(), area.size.as_dvec2());
        let fitted = 0.96 * (aspect * size.x / extent.x).min(size.y / extent.y);
        let height = fitted * f64::from(WHOLE_PLANET / camera.distance);
        let (lat, lon) = lat_lon(camera.focus);
        let slack = (extent.y * 1.04 - size.y / height).max(0.0);
        let middle = projection.forward(lat.to_radians(), 0.0).y.clamp(-slack, slack);
        Self {
            projection,
            meridian: lon.to_radians(),
            lat: lat.to_radians(),
            middle: if projection == Projection::Azimuthal { 0.0 } else { middle },
            shift: area.middle,
            scale: DVec2::new(height / aspect, height),
        }
    }

    fn chart(&self) -> Chart {
        Chart { projection: self.projection, lat: self.lat, meridian: self.meridian }
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        ((self.chart().place(point) - DVec2::Y * self.middle) * self.scale).as_vec2() + self.shift
    }

    /// Whether a unit vector is on the map at all.
    pub fn reaches(&self, point: Vec3) -> bool {
        self.projection != Projection::Azimuthal || self.chart().place(point).length() < self.projection.extent().y
    }

    /// The radians from an azimuthal map's middle to the farthest that the screen shows of it.
    fn farthest(&self) -> f64 {
        let corner = self.place(-self.shift.signum()).length().min(self.projection.extent().y);
        2.0 * libm::asin(0.5 * corner)
    }

    pub fn place(&self, screen: Vec2) -> DVec2 {
        (screen - self.shift).as_dvec2() / self.scale + DVec2::Y * self.middle
    }

    /// The point of the planet at a screen point, if the map reaches there.
    pub fn point(&self, screen: Vec2) -> Option<Vec3> {
        let (point, outside) = self.chart().point(self.place(screen));
        (outside <= 0.0).then_some(point)
    }

    /// Where a cap about a unit vector shows: as the longitude of its centre from the meridian, at either edge of the map.
    pub fn longitudes(&self, center: Vec3, radius: f32) -> [Option<f32>; 2] {
        let ((south, north, wide), (lat, lon), radius) = (self.window(), lat_lon(center), f64::from(radius));
        let (lat, lon) = (lat.to_radians(), wrapped(lon.to_radians() - self.meridian));
        if self.projection == Projection::Azimuthal {
            let apart = 2.0 * libm::asin((0.5 * self.chart().place(center).length()).min(1.0));
            return [(apart - radius < self.farthest()).then_some(lon as f32), None];
        }
        let half_span = if lat.abs() + radius < PI / 2.0 { libm::asin(libm::sin(radius) / libm::cos(lat)) } else { PI };
        let shows = |lon: f64| lat + radius > south && lat - radius < north && lon.abs() - half_span < wide;
        [lon, lon - TAU.copysign(lon)].map(|lon| shows(lon).then_some(lon as f32))
    }

    /// The southern and northern latitudes on screen, and the greatest longitude from the meridian, in radians.
    pub fn window(&self) -> (f64, f64, f64) {
        if self.projection == Projection::Azimuthal {
            let (lat, reach) = (self.lat, self.farthest());
            let wide = if lat.abs() + reach < PI / 2.0 { reach / libm::cos(lat.abs() + reach) } else { PI };
            return (lat - reach, lat + reach, wide.min(PI));
        }
        let farther_edge = if self.shift.x > 0.0 { 1.0 + 2.0 * self.shift.x } else { 1.0 };
        let [(south, below), (north, above)] =
            [-1.0, 1.0].map(|y| self.projection.inverse(self.place(Vec2::new(farther_edge, y))));
        (south, north, below.max(above).min(PI))
    }
}
