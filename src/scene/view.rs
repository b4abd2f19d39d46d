//! One viewer's state: a scene, how it looks, the time, and a camera that the hands can move.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{DVec2, Quat, Vec2, Vec3};

use super::Scene;
use super::camera::{Camera, FARTHEST, Pose, WHOLE_PATCH, rotation_between};
use super::creatures::Creature;
use super::places::Landmark;
use super::viewport::{MapViewport, SafeArea, Viewport, nearest_distance};
use crate::base::Result;
use crate::base::math::{direction, lat_lon};
use crate::base::table::expect;
use crate::grid::PATCH_RADIUS;
use crate::life::{Clock, Ecosystem};
use crate::map::layers::{Layer, Surface};
use crate::map::look::{LOOK, Look};
use crate::map::orbit;
use crate::map::projection::Projection;
use crate::planet::Anchor;

/// No mountain is so high that it shows where a ray from the eye rises at this sine.
const BEYOND_THE_LIMB: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Quality {
    Low,
    High,
}

/// In a browser these are wasm files of their own, which a page fetches on first use. Frames go without until then.
#[derive(Clone, Copy)]
pub struct Parts {
    /// Creatures, buildings, markings, arrows, data layers, flat maps and the night sky.
    pub extras: bool,
    pub dive: bool,
    pub places: bool,
}

impl Default for Parts {
    fn default() -> Self {
        let is_whole = !cfg!(target_arch = "wasm32");
        Self { extras: is_whole, dive: is_whole, places: is_whole }
    }
}

/// Screen points run from -1 to 1, left to right and bottom to top.
#[derive(Default)]
pub struct View {
    pub scene: Option<Scene>,
    pub(super) life: Option<Rc<RefCell<Ecosystem>>>,
    /// The look as it was asked for, and as far as it applies to this planet.
    asked: Look,
    pub(super) look: Look,
    pub(super) camera: Camera,
    pub(super) clock: Clock,
    /// The latitude that the camera had when the sun was last set. Rings and a moon are placed to be seen from there.
    pub(super) sky_lat: f64,
    /// How far the next tick has come, so that motion is smooth at any frame rate.
    pub tick_share: f64,
    /// Width over height.
    pub aspect: f32,
    pub safe_area: SafeArea,
    pub hovered: Option<usize>,
    pub selected: Option<usize>,
    /// The creature with a ring around it, and the tortoise that the camera stays with.
    pub chosen: Option<Creature>,
    pub followed: Option<usize>,
    /// The parts of the code that are there, and those that the last frame had a use for.
    pub loaded: Parts,
    pub needed: Parts,
    pub(super) frames: u64,
    /// The places of the planet that is shown, or of the last until those have been found.
    pub(super) landmarks: Vec<Landmark>,
}

impl View {
    /// Shows a scene. A new seed, region or local map gets its own opening view; other changes leave the camera where it is.
    pub fn show(&mut self, scene: Scene) {
        if self.scene.as_ref().is_none_or(|old| {
            old.planet.settings.seed != scene.planet.settings.seed
                || old.planet.settings.local != scene.planet.settings.local
                || old.planet.region != scene.planet.region
        }) {
            self.camera = Camera::opening(&scene.planet);
        }
        // The sun, the clouds and the waves carry on through a run of drafts.
        let carries_on = self.scene.as_ref().is_some_and(|old| old.planet.draft || scene.planet.draft);
        (self.scene, self.hovered, self.selected) = (Some(scene), None, None);
        self.set_life(None);
        self.apply_look();
        self.set_camera(self.camera);
        if !carries_on {
            self.clock = Clock::default();
            self.reset_sun();
        }
    }

    /// Shows a scene of the same tiles with other edits. The markings, the selection and the time all carry on.
    pub fn show_edited(&mut self, mut scene: Scene) {
        if let Some(old) = &mut self.scene {
            scene.markings = std::mem::take(&mut old.markings);
        }
        let kept = (self.clock, self.sky_lat, self.selected);
        self.show(scene);
        (self.clock, self.sky_lat, self.selected) = kept;
    }

    /// Shows an ecosystem, which must have been made on the planet that is shown.
    pub fn set_life(&mut self, life: Option<Rc<RefCell<Ecosystem>>>) {
        (self.life, self.chosen, self.followed) = (life, None, None);
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    /// The look that a scene can be painted in now. The terrain stands in for a data layer until the extras have come.
    pub fn paintable_look(&self) -> Look {
        Look { layer: if self.loaded.extras { self.look.layer } else { Layer::Terrain }, ..self.look.clone() }
    }

    pub fn set_look(&mut self, name: &str, text: &str) -> Result<()> {
        self.asked.set(name, text)?;
        self.apply_look();
        // Setting the same hour again brings the sun back to it.
        if LOOK[expect(LOOK, name)?].name == "hour" {
            self.reset_sun();
        }
        // How near the camera may be, and so how high the relief is, follows from the look.
        self.set_camera(self.camera);
        Ok(())
    }

    fn apply_look(&mut self) {
        self.look = self.asked.clone();
        if self.is_local() {
            (self.look.projection, self.look.surface, self.look.clouds) = (Projection::Globe, Surface::Tiles, false);
        }
        if let Some(scene) = &mut self.scene {
            scene.theme = self.look.theme_on(&scene.planet);
        }
    }

    pub(super) fn is_local(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.planet.is_local())
    }

    fn is_sheet(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.planet.grid.is_sheet())
    }

    fn anchor(&self) -> Anchor {
        self.scene.as_ref().map(|scene| scene.planet.anchor).unwrap_or_default()
    }

    /// The camera, with the true latitude and longitude of what it looks at.
    pub fn pose(&self) -> Pose {
        self.pose_of(self.camera)
    }

    /// The pose that this planet opens with.
    pub fn opening_pose(&self) -> Option<Pose> {
        Some(self.pose_of(Camera::opening(&self.scene.as_ref()?.planet)))
    }

    fn pose_of(&self, camera: Camera) -> Pose {
        let (lat, lon) = self.anchor().lat_lon(camera.focus);
        Pose { lat, lon, ..camera.pose() }
    }

    /// The inverse of [`Self::pose`].
    pub fn camera_at(&self, pose: Pose) -> Camera {
        let (lat, lon) = lat_lon(self.anchor().on_grid(direction(pose.lat, pose.lon)));
        if self.is_local() { Pose { lat, lon, ..pose }.into() } else { pose.into() }
    }

    fn spin(&self) -> f64 {
        self.scene.as_ref().map_or(1.0, |scene| orbit::spin(&scene.planet))
    }

    /// Puts the sun where it is `hour` o'clock at the camera's focus.
    pub fn reset_sun(&mut self) {
        let (lat, lon) = lat_lon(self.camera.focus);
        let behind = self.scene.as_ref().map_or(0.0, |scene| orbit::hour_angle(&scene.planet, self.look.hour));
        (self.sky_lat, self.clock.sun_longitude) = (lat, lon - behind);
    }

    /// The time of day at the camera's focus.
    pub fn local_hour(&self) -> f64 {
        (12.0 + self.spin() * (lat_lon(self.camera.focus).1 - self.clock.sun_longitude) / 15.0).rem_euclid(24.0)
    }

    /// Advances the tick. With `hold_sun`, the day stands still while all else goes on.
    pub fn step(&mut self, ticks: u32, hold_sun: bool) {
        self.clock.step(ticks, if hold_sun { 0.0 } else { self.look.day_speed * self.spin() }, self.look.speed);
        if let Some(life) = &self.life {
            life.borrow_mut().step(ticks);
        }
    }

    pub fn tick(&self) -> u64 {
        self.clock.tick
    }

    /// Turns the planet under a camera and sun that both hold still, so that the lit side stays in view.
    pub fn rotate(&mut self, degrees: f64) {
        if self.is_local() {
            return self.twist(-25.0 * degrees.to_radians() as f32);
        }
        let westward = -degrees * self.spin();
        self.camera.turn(Quat::from_rotation_y(westward.to_radians() as f32));
        self.clock.turn_sun(westward);
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn set_camera(&mut self, camera: Camera) {
        let nearest = self.scene.as_ref().map_or(1e-3, |scene| nearest_distance(scene, &self.look));
        self.camera = Camera { distance: camera.distance.clamp(nearest, FARTHEST), ..camera };
        if let Some(scene) = self.scene.as_ref().filter(|scene| scene.dives(&self.look)) {
            self.look.relief = self.asked.relief * f64::from(scene.dive_relief(self.camera.distance));
        }
        if self.is_local() {
            // The farther out, the nearer to the middle it looks, so that the map cannot be lost.
            self.camera.distance = self.camera.distance.min(2.0 * WHOLE_PATCH);
            let reach = PATCH_RADIUS * (1.0 - self.camera.distance / WHOLE_PATCH).max(0.0);
            let half = self.scene.as_ref().map_or(Vec2::ZERO, |scene| scene.planet.half_size());
            let focus = self.camera.focus.truncate().clamp_length_max(1.3 * reach).clamp(-half, half);
            let focus = if self.is_sheet() { focus } else { focus.clamp_length_max(reach) }.extend(1.0).normalize();
            self.camera.turn(rotation_between(self.camera.focus, focus));
        }
    }

    pub(super) fn viewport(&self) -> Option<Viewport> {
        self.scene
            .as_ref()
            .map(|scene| Viewport::new(&self.camera, scene, &self.look, self.aspect.max(1e-3), self.safe_area))
    }

    pub(super) fn keep_following(&mut self) {
        let life = self.life.as_ref().map(|life| life.borrow());
        if let Some((life, id)) = life.zip(self.followed)
            && let Some(tortoise) = life.tortoises.all.get(id)
        {
            let at = tortoise.body.pose(self.tick_share as f32, life.territory.unit).at;
            self.camera.turn(rotation_between(self.camera.focus, at.normalize()));
        }
    }

    /// The tile under a screen point.
    pub fn pick(&self, screen: Vec2) -> Option<usize> {
        let scene = self.scene.as_ref()?;
        Some(scene.planet.grid.tile_at(scene.ground_under(&self.look, &self.viewport()?, screen)?.normalize()))
    }

    /// The latitude and longitude of the ground under a screen point.
    pub fn place_at(&self, screen: Vec2) -> Option<(f64, f64)> {
        let ground = self.scene.as_ref()?.ground_under(&self.look, &self.viewport()?, screen)?;
        Some(self.anchor().lat_lon(ground.normalize()))
    }

    /// Where the ground at a latitude and longitude is on screen, and whether it can be seen.
    pub fn project(&self, lat: f64, lon: f64) -> Option<(Vec2, bool)> {
        let (scene, point) = (self.scene.as_ref()?, self.anchor().on_grid(direction(lat, lon)));
        let (screen, unhidden) = match self.viewport()? {
            Viewport::Map(map) => (map.project(point), map.reaches(point)),
            Viewport::Globe(globe) => {
                let ground = point * scene.ground_radius(&self.look, point);
                let (screen, depth) = globe.project(ground);
                // Following the ray is slow, and most of a page's markers are off screen or on the far side.
                let is_ahead = depth > 0.0 && screen.abs().max_element() <= 1.0;
                let is_near_side = (ground - globe.eye).normalize().dot(point) < BEYOND_THE_LIMB;
                (screen, is_ahead && is_near_side && scene.is_in_sight(&self.look, &globe, ground))
            }
        };
        Some((screen, unhidden && screen.abs().max_element() <= 1.0))
    }

    /// Moves the ground under one screen point to another, while multiplying the camera's distance by `zoom`.
    pub fn drag(&mut self, from: Vec2, to: Vec2, zoom: f32) {
        self.followed.take_if(|_| from != to);
        // While it follows a tortoise, the camera zooms on that and not on the pointer.
        let (from, to) =
            if self.followed.is_some() { (self.safe_area.middle, self.safe_area.middle) } else { (from, to) };
        let Some(viewport) = self.viewport() else { return };
        // From afar, a drag turns a local map like a model on a table.
        if self.is_local() && from != to && self.camera.distance > 0.75 * WHOLE_PATCH {
            self.twist((to.x - from.x) * self.aspect * 1.4);
            return self.set_camera(Camera { distance: self.camera.distance * zoom, ..self.camera });
        }
        let (start, held) =
            (self.camera, self.scene.as_ref().and_then(|scene| scene.ground_under(&self.look, &viewport, from)));
        self.set_camera(Camera { distance: start.distance * zoom, ..start });
        match (viewport, self.viewport()) {
            (Viewport::Map(before), Some(Viewport::Map(after))) => self.slide_map(&before, &after, from, to),
            (Viewport::Globe(globe), _) => {
                // Near the planet's outline a pixel is a long way, so there the drag goes by the middle of the view.
                let steady = held.filter(|point| (globe.eye - *point).normalize().dot(point.normalize()) > 0.2);
                let zoomed = self.camera;
                if steady.and_then(|point| self.hold(point, to, start.focus)).is_none() {
                    self.camera = zoomed;
                    let shift = (from - to) * Vec2::new(globe.right.length(), globe.up.length()) * start.distance;
                    let way = start.ahead.cross(start.focus) * shift.x + start.ahead * shift.y;
                    self.camera.turn(rotation_between(start.focus, (start.focus + way).normalize()));
                    self.camera.level(way.length());
                }
                self.set_camera(self.camera);
            }
            _ => {}
        }
    }

    /// Turns the camera until `point` is under `screen`. Its height follows the ground, so this takes a few rounds.
    fn hold(&mut self, point: Vec3, screen: Vec2, started: Vec3) -> Option<()> {
        for round in 0..4 {
            let Viewport::Globe(globe) = self.viewport()? else { return None };
            let ray = globe.ray(screen);
            let (far, _) = globe.crossing(ray, point.length()).filter(|&(far, _)| far > 0.0)?;
            self.camera.turn(rotation_between((globe.eye + ray * far).normalize(), point.normalize()));
            if round == 0 {
                self.camera.level(started.distance(self.camera.focus));
            }
        }
        Some(())
    }

    /// Sideways, a map moves its central meridian, so it never runs out. An azimuthal one moves its middle.
    fn slide_map(&mut self, before: &MapViewport, after: &MapViewport, from: Vec2, to: Vec2) {
        if before.projection == Projection::Azimuthal {
            let (Some(held), Some(under)) = (before.point(from), after.point(to)) else { return };
            self.camera.turn(rotation_between(under, held));
            return self.camera = Pose { heading: 0.0, ..self.camera.pose() }.into();
        }
        let held = before.place(from);
        let wanted = DVec2::new(after.place(to).x, held.y);
        let turn = before.projection.inverse(held).1 - before.projection.inverse(wanted).1;
        let (lat, _) = before.projection.inverse(DVec2::Y * (held.y - f64::from(to.y - after.shift.y) / after.scale.y));
        let (lat, lon) = (lat.to_degrees().clamp(-89.9, 89.9), (before.meridian + turn).to_degrees());
        self.camera = Pose { lat, lon, distance: self.camera.distance.into(), heading: 0.0 }.into();
    }

    /// Turns the heading clockwise.
    pub fn twist(&mut self, radians: f32) {
        if !self.look.projection.is_flat() {
            self.camera.twist(radians);
        }
    }
}
