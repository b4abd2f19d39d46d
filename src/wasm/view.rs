//! Showing planets. Screen points run from -1 to 1, left to right and bottom to top.

use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::json::json;
use super::life::EcosystemHandle;
use super::transfer::PlanetHandle;
use super::travel::MazeHandle;
use crate::base::table::expect;
use crate::life::TICKS_A_SECOND;
use crate::map::look::{LOOK, Look};
use crate::render::{Renderer, SceneData};
use crate::scene::camera::{Camera, Pose};
use crate::scene::creatures::Kind;
use crate::scene::frame::Frame;
use crate::scene::{Quality, SafeArea, Scene, View};

/// The renderer of one life of a context.
#[wasm_bindgen]
pub struct RendererHandle(pub(super) Renderer);

#[wasm_bindgen]
impl RendererHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(gl: WebGl2RenderingContext) -> RendererHandle {
        Self(Renderer::new(gl))
    }

    /// Whether drawing now might have to wait for a program.
    #[wasm_bindgen(js_name = isLinking)]
    pub fn is_linking(&self) -> bool {
        self.0.programs.are_linking()
    }

    /// `only_complete` needs `KHR_parallel_shader_compile`.
    #[wasm_bindgen(js_name = finishPrograms)]
    pub fn finish_programs(&self, only_complete: bool) {
        self.0.programs.finish(only_complete);
    }
}

/// One element's view.
#[wasm_bindgen]
#[derive(Default)]
pub struct ViewHandle {
    pub(super) view: View,
    /// The scene being made ready while the old one is still shown.
    next: Option<Scene>,
    pub(super) data: Option<SceneData>,
    planned: Option<Frame>,
    flight: (Camera, Camera),
}

#[wasm_bindgen]
impl ViewHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> ViewHandle {
        Self::default()
    }

    /// Starts making a planet ready to show, in place of any other that was.
    pub fn prepare(&mut self, planet: &PlanetHandle) {
        self.next = Some(Scene::new(planet.0.clone()));
    }

    /// Does a few milliseconds of that. True once it is ready.
    pub fn advance(&mut self) -> bool {
        self.next.as_mut().is_none_or(|scene| scene.advance(&self.view.paintable_look()))
    }

    /// Shows the planet that is ready, which may be the last one with other edits.
    pub fn show(&mut self, is_edited: bool) {
        if let Some(scene) = self.next.take() {
            self.data = None;
            if is_edited { self.view.show_edited(scene) } else { self.view.show(scene) }
        }
    }

    #[wasm_bindgen(js_name = setLife)]
    pub fn set_life(&mut self, life: &EcosystemHandle) {
        self.view.set_life(Some(life.0.clone()));
    }

    /// Ticks in a second of the viewer's time.
    #[wasm_bindgen(js_name = ticksASecond)]
    pub fn ticks_a_second(&self) -> f64 {
        TICKS_A_SECOND * self.view.look().speed
    }

    /// The kind and id of the creature at a screen point, as JSON. It gets a ring, and any other loses its own.
    #[wasm_bindgen(js_name = chooseCreature)]
    pub fn choose_creature(&mut self, x: f32, y: f32) -> String {
        self.view.chosen = self.view.pick_creature(Vec2::new(x, y));
        json(&self.view.chosen)
    }

    #[wasm_bindgen(js_name = dropCreature)]
    pub fn drop_creature(&mut self) {
        self.view.chosen = None;
    }

    pub fn follow(&mut self, tortoise: Option<usize>) {
        self.view.followed = tortoise;
        self.view.chosen = tortoise.map(|id| (Kind::Tortoise, id)).or(self.view.chosen);
    }

    /// Four bytes for each tile, or none at all.
    #[wasm_bindgen(js_name = setTints)]
    pub fn set_tints(&mut self, rgba: &[u8]) {
        self.view.scene.iter_mut().for_each(|scene| scene.set_tints(rgba.as_chunks().0));
    }

    #[wasm_bindgen(js_name = setMaze)]
    pub fn set_maze(&mut self, maze: Option<MazeHandle>) {
        self.view.scene.iter_mut().for_each(|scene| scene.set_maze(maze.as_ref().map(|maze| &maze.0)));
    }

    #[wasm_bindgen(js_name = setPath)]
    pub fn set_path(&mut self, path: Vec<u32>, pawn: Option<usize>) {
        if let Some(scene) = &mut self.view.scene {
            (scene.markings.path, scene.markings.pawn) = (path, pawn);
        }
    }

    pub fn followed(&self) -> Option<usize> {
        self.view.followed
    }

    /// Plans a frame and uploads what it needs. Tells whether its picture will be complete.
    pub fn plan(&mut self, renderer: &mut RendererHandle, width: u32, height: u32, high_quality: bool) -> bool {
        self.planned = self.view.frame(width, height, if high_quality { Quality::High } else { Quality::Low });
        let (Some(frame), Some(scene)) = (&self.planned, &self.view.scene) else { return false };
        renderer.0.prepare(scene, self.data.get_or_insert_with(|| SceneData::new(renderer.0.gl(), scene)), frame);
        frame.complete
    }

    /// Draws the frame that has just been planned.
    pub fn draw(&mut self, renderer: &mut RendererHandle, width: i32, height: i32) -> Result<(), JsError> {
        let (Some(frame), Some(data)) = (self.planned.take(), &self.data) else { return Ok(()) };
        renderer.0.draw(data, &frame, width, height).map_err(|log| JsError::new(&log))
    }

    /// Does a frame's share of building meshes and colours without drawing. True once none is left.
    pub fn build(&mut self, width: u32, height: u32) -> bool {
        self.view.frame(width, height, Quality::Low).is_none_or(|frame| frame.complete)
    }

    /// The name of a part of the wasm that the last frame lacked.
    #[wasm_bindgen(js_name = lackedPart, unchecked_return_type = "'extras' | 'dive' | 'places' | undefined")]
    pub fn lacked_part(&self) -> Option<String> {
        let (needed, loaded) = (self.view.needed, self.view.loaded);
        let lacked = match () {
            _ if needed.extras && !loaded.extras => "extras",
            _ if needed.dive && !loaded.dive => "dive",
            _ if needed.places && !loaded.places => "places",
            _ => return None,
        };
        Some(lacked.into())
    }

    /// Tells the view that a part has been linked.
    #[wasm_bindgen(js_name = usePart)]
    pub fn use_part(&mut self, name: &str) {
        let loaded = &mut self.view.loaded;
        *match name {
            "dive" => &mut loaded.dive,
            "places" => &mut loaded.places,
            _ => &mut loaded.extras,
        } = true;
    }

    /// Lets go of everything on the GPU; the next frame makes it again.
    #[wasm_bindgen(js_name = releaseGpu)]
    pub fn release_gpu(&mut self) {
        self.view.scene.iter_mut().for_each(|scene| scene.dive = None);
        self.data = None;
    }

    /// No text gives the default. The extras must have been linked for a theme.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, name: &str, text: Option<String>) -> Result<(), JsError> {
        let row = expect(LOOK, name)?;
        Ok(self.view.set_look(name, &text.unwrap_or_else(|| Look::default().texts().swap_remove(row)))?)
    }

    pub fn legend(&self) -> String {
        let look = self.view.look();
        json(&self.view.scene.as_ref().map_or_else(|| look.coloring().legend(), |scene| look.legend_for(&scene.planet)))
    }

    /// Takes the view's width over its height, then the middle of its safe area, and that area's share of each side.
    #[wasm_bindgen(js_name = setShape)]
    pub fn set_shape(&mut self, aspect: f32, x: f32, y: f32, width: f32, height: f32) {
        self.view.aspect = aspect;
        self.view.safe_area = SafeArea { middle: Vec2::new(x, y), size: Vec2::new(width, height) };
    }

    pub fn mark(&mut self, hovered: Option<usize>, selected: Option<usize>) {
        (self.view.hovered, self.view.selected) = (hovered, selected);
    }

    /// Advances by whole ticks, then stands `share` of the way to the next.
    pub fn step(&mut self, ticks: u32, share: f64, hold_sun: bool) {
        self.view.step(ticks, hold_sun);
        self.view.tick_share = share;
    }

    pub fn tick(&self) -> f64 {
        self.view.tick() as f64
    }

    #[wasm_bindgen(js_name = resetSun)]
    pub fn reset_sun(&mut self) {
        self.view.reset_sun();
    }

    pub fn rotate(&mut self, degrees: f64) {
        self.view.rotate(degrees);
    }

    pub fn camera(&self) -> String {
        json(&self.view.pose())
    }

    #[wasm_bindgen(js_name = openingCamera)]
    pub fn opening_camera(&self) -> String {
        json(&self.view.opening_pose())
    }

    #[wasm_bindgen(js_name = localHour)]
    pub fn local_hour(&self) -> f64 {
        self.view.local_hour()
    }

    /// Sets the two ends of a flight: here, and there.
    pub fn aim(&mut self, lat: f64, lon: f64, distance: f64, heading: f64) {
        self.view.followed = None;
        self.flight = (self.view.camera(), self.view.camera_at(Pose { lat, lon, distance, heading }));
    }

    /// Moves to a share of the way along the flight.
    pub fn fly(&mut self, share: f32) {
        let (from, to) = self.flight;
        self.view.set_camera(if share < 1.0 { from.toward(&to, share) } else { to });
    }

    pub fn drag(&mut self, from_x: f32, from_y: f32, to_x: f32, to_y: f32, zoom: f32) {
        self.view.drag(Vec2::new(from_x, from_y), Vec2::new(to_x, to_y), zoom);
    }

    pub fn twist(&mut self, radians: f32) {
        self.view.twist(radians);
    }

    pub fn pick(&self, x: f32, y: f32) -> Option<usize> {
        self.view.pick(Vec2::new(x, y))
    }

    /// The latitude and longitude under a screen point, or nothing.
    #[wasm_bindgen(js_name = placeAt)]
    pub fn place_at(&self, x: f32, y: f32) -> Vec<f32> {
        self.view.place_at(Vec2::new(x, y)).map_or_else(Vec::new, |(lat, lon)| vec![lat as f32, lon as f32])
    }

    /// A place's screen point, and 1 if it can be seen.
    pub fn project(&self, lat: f64, lon: f64) -> Vec<f32> {
        let (screen, visible) = self.view.project(lat, lon).unwrap_or_default();
        vec![screen.x, screen.y, visible.into()]
    }
}
