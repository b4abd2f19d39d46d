//! Where the viewer is: a point of the planet that is looked at, from some distance, with some heading.

use glam::{Quat, Vec3};
use serde::Serialize;

use crate::base::math::{direction, east_north, lat_lon};
pub use crate::map::orbit::WHOLE_PLANET;
use crate::map::orbit::opening_place;
use crate::planet::Planet;

pub const FARTHEST: f32 = 6.0;
/// The distance at which a whole local map just fits.
pub const WHOLE_PATCH: f32 = 0.108;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// A unit vector.
    pub focus: Vec3,
    /// The direction along the ground at the focus that is up on screen. As a vector it has no trouble at the poles.
    pub ahead: Vec3,
    pub distance: f32,
}

/// A camera as people write it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pose {
    pub lat: f64,
    pub lon: f64,
    /// Planet radii from the ground.
    pub distance: f64,
    /// Degrees clockwise from north.
    pub heading: f64,
}

impl From<Pose> for Camera {
    fn from(pose: Pose) -> Self {
        let focus = direction(pose.lat, pose.lon);
        let mut camera = Self { focus, ahead: east_north(focus).1, distance: pose.distance as f32 };
        camera.twist(pose.heading.to_radians() as f32);
        camera
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self { focus: Vec3::Z, ahead: Vec3::Y, distance: WHOLE_PLANET }
    }
}

impl Camera {
    /// The view of the whole planet that shows the most living land.
    pub fn opening(planet: &Planet) -> Self {
        if planet.is_local() {
            return Self { distance: WHOLE_PATCH, ..Self::default() };
        }
        let (lat, lon) = opening_place(planet);
        Pose { lat, lon, distance: WHOLE_PLANET.into(), heading: 0.0 }.into()
    }

    pub fn pose(&self) -> Pose {
        let (lat, lon) = lat_lon(self.focus);
        Pose { lat, lon, distance: self.distance.into(), heading: f64::from(self.heading().to_degrees()) }
    }

    fn heading(&self) -> f32 {
        let (east, north) = east_north(self.focus);
        libm::atan2f(self.ahead.dot(east), self.ahead.dot(north))
    }

    /// Carries the camera round the planet.
    pub fn turn(&mut self, rotation: Quat) {
        self.focus = (rotation * self.focus).normalize();
        self.ahead = (rotation * self.ahead).reject_from_normalized(self.focus).normalize();
    }

    /// Turns the heading clockwise.
    pub fn twist(&mut self, radians: f32) {
        self.turn(Quat::from_axis_angle(self.focus, -radians));
    }

    /// Brings north back to the top in step with the way travelled, except near a pole, where north swings about.
    pub fn level(&mut self, travelled: f32) {
        let off_pole = crate::base::math::smoothstep(0.97, 0.7, self.focus.y.abs());
        let in_orbit = crate::base::math::smoothstep(0.3, 1.2, self.distance);
        self.twist(-self.heading().clamp(-0.6, 0.6) * (3.0 * travelled * off_pole * in_orbit).min(1.0));
    }

    /// Part of the way to another camera, rising in the middle so that both places are seen.
    pub fn toward(&self, to: &Self, share: f32) -> Self {
        let whole = rotation_between(self.focus, to.focus);
        let mut camera = *self;
        camera.turn(Quat::IDENTITY.slerp(whole, share));
        let arriving = whole * self.ahead;
        camera.twist(share * libm::atan2f(to.ahead.cross(arriving).dot(to.focus), arriving.dot(to.ahead)));
        let direct = self.distance * libm::powf(to.distance / self.distance, share);
        let hop = (1.5 * self.focus.distance(to.focus) - self.distance.max(to.distance)).max(0.0);
        camera.distance = direct + hop * 4.0 * share * (1.0 - share);
        camera
    }
}

/// The shortest rotation from one unit vector to another, exact even when they are very close.
pub fn rotation_between(from: Vec3, to: Vec3) -> Quat {
    let axis = from.cross(to - from);
    let angle = libm::atan2f(axis.length(), from.dot(to));
    Quat::from_axis_angle(axis.try_normalize().unwrap_or(from.any_orthonormal_vector()), angle)
}
