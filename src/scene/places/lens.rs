//! Where a point of the ground is in a picture, on a globe or on a flat map. Pixels run from the top left corner.

use glam::{Vec2, Vec3};

use crate::base::math::{lerp, smoothstep};
use crate::map::look::Look;
use crate::scene::Scene;
use crate::scene::viewport::Viewport;

pub struct Lens<'a> {
    pub scene: &'a Scene,
    pub look: &'a Look,
    viewport: Viewport,
    pub size: Vec2,
    /// Pixels in a radian: on a flat map, or else one unit from the eye.
    zoom: f32,
}

impl<'a> Lens<'a> {
    pub fn new(scene: &'a Scene, look: &'a Look, viewport: Viewport, size: Vec2) -> Self {
        let half_height = match viewport {
            Viewport::Globe(globe) => globe.up.length(),
            Viewport::Map(map) => 1.0 / map.scale.y as f32,
        };
        Self { scene, look, viewport, size, zoom: 0.5 * size.y / half_height }
    }

    /// The drawn ground in the direction of a unit vector.
    pub fn ground(&self, point: Vec3) -> Vec3 {
        point * if self.look.projection.is_flat() { 1.0 } else { self.scene.ground_radius(self.look, point).max(1.0) }
    }

    /// Pixels in a radian where the camera looks.
    pub fn middle_zoom(&self) -> f32 {
        match self.viewport {
            Viewport::Globe(globe) => self.zoom / globe.eye.distance(globe.target),
            Viewport::Map(_) => self.zoom,
        }
    }

    /// About how many pixels a radian has at a unit vector; 0 if nothing within some radians of it can be in view.
    #[inline]
    pub fn zoom_at(&self, point: Vec3, reach: f32) -> f32 {
        match &self.viewport {
            Viewport::Globe(globe) => {
                let (screen, depth) = globe.project(point * globe.target.length());
                // Its own ground may stand higher or lower than that.
                let reach = reach + (globe.summit - 1.0);
                let is_inside = depth < reach
                    || screen.abs().max_element() < 1.0 + 3.0 * reach * self.zoom / (depth * self.size.min_element());
                let is_facing = (globe.eye - point).dot(point) > -reach * globe.eye.length();
                if is_inside && is_facing && depth > -reach {
                    self.zoom / globe.eye.distance(point * globe.target.length())
                } else {
                    0.0
                }
            }
            Viewport::Map(map) => {
                let off = (map.project(point).abs() - 1.0) * 0.5 * self.size;
                if off.max_element() < 4.0 * reach * self.zoom + 1.0 && map.reaches(point) { self.zoom } else { 0.0 }
            }
        }
    }

    /// The pixel of a point on the ground.
    pub fn pixel(&self, ground: Vec3) -> Vec2 {
        let screen = match &self.viewport {
            Viewport::Globe(globe) => {
                Some(globe.project(ground)).filter(|seen| seen.1 > 0.0).map_or(Vec2::splat(9.0), |seen| seen.0)
            }
            Viewport::Map(map) => map.project(ground),
        };
        (screen * Vec2::new(0.5, -0.5) + 0.5) * self.size
    }

    /// From 1 down to 0 at the planet's limb, or toward the horizon.
    pub fn plainness(&self, ground: Vec3) -> f32 {
        let Viewport::Globe(globe) = &self.viewport else { return 1.0 };
        let last = lerp(0.25, 0.1, globe.nearness);
        smoothstep(last, 1.6 * last, (globe.eye - ground).normalize().dot(ground.normalize()))
    }

    /// Whether a pixel lies over the planet, and not beyond its limb or off the edge of its map.
    pub fn is_on_planet(&self, pixel: Vec2) -> bool {
        let screen = (pixel / self.size - 0.5) * Vec2::new(2.0, -2.0);
        match &self.viewport {
            Viewport::Globe(globe) => {
                globe.crossing(globe.ray(screen), lerp(1.01, globe.summit, globe.nearness)).is_some()
            }
            Viewport::Map(map) => map.point(screen).is_some(),
        }
    }

    /// Whether high ground stands before a point. Only a few steps of the way are tried, since this is asked each frame.
    pub fn is_behind_hills(&self, ground: Vec3) -> bool {
        let Viewport::Globe(globe) = &self.viewport else { return false };
        let is_under = |share: f32| {
            let point = globe.eye.lerp(ground, share);
            point.length() * (1.0 + 4.0 * globe.eye.distance(point) / self.zoom)
                < self.ground(point.normalize()).length()
        };
        globe.nearness > 0.4 && [0.45, 0.6, 0.72, 0.82, 0.9].into_iter().any(is_under)
    }
}
