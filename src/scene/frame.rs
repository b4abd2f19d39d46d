//! Everything that the renderer needs to draw one picture.

use std::rc::Rc;

use glam::{Mat4, Vec2, Vec3, Vec4};

use super::dive::{Choice, PageDraw};
use super::instances::{Batch, Batcher, Sight};
use super::places::{Built, Stage};
use super::selection::{Selection, Selector};
use super::shadows::{self, Cascade};
use super::theme::ThemeUniforms;
use super::viewport::Viewport;
use super::{Instance, Quality, View};
use crate::base::math::{lerp, smoothstep};
use crate::geometry::models::Models;
use crate::life::TICKS_A_SECOND;
use crate::map::layers::{Layer, Surface};
use crate::map::orbit::{self, AIR_HEIGHT};

/// Tiles' meshes built in one frame, at about two milliseconds a thousand.
const BUILD_BUDGET: usize = 2400;
/// Animations loop after this many seconds, before a float's precision makes them stutter.
const LOOP_SECONDS: f64 = 3600.0;
/// Where a pixel is wider than this many radians, a dive would show no more than the atlas does.
const COARSEST_DIVE: f32 = 0.0036;
/// Animals start to show where tiles are so many pixels wide.
const CREATURES_PIXELS: f32 = 15.0;
/// Where tiles are narrower than so many pixels, only the plain models of trees cast shadows. The others are mere specks.
const DETAILED_SHADOWS_PIXELS: f32 = 24.0;
const PLAIN_MODEL_VERTICES: usize = 3 * 16;
const ARROW_GAP_OF_VIEW: f32 = 0.055;

/// The uniform block of `shaders/frame.glsl`, where each field is explained.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[cfg_attr(test, derive(Debug))]
#[repr(C)]
pub struct Uniforms {
    view_projection: Mat4,
    shadow_matrix: [Mat4; 2],
    eye: Vec3,
    pixel: f32,
    forward: Vec3,
    nearness: f32,
    screen_right: Vec3,
    spacing: f32,
    screen_up: Vec3,
    relief: f32,
    sun: Vec3,
    seconds: f32,
    hovered: Vec4,
    selected: Vec4,
    map: Vec4,
    map_latitude: f32,
    map_top: f32,
    shadow_texel: [f32; 2],
    cascades: f32,
    shadow_size: f32,
    atlas_texel: f32,
    air_height: f32,
    cloud_radius: f32,
    cloud_opacity: f32,
    projection: f32,
    graticule: f32,
    natural: f32,
    sunlit: f32,
    smooth_surface: f32,
    stars: f32,
    fine: f32,
    airy: f32,
    tinted: f32,
    map_shift: f32,
    metre: f32,
    page_pixel: f32,
    page_colors: f32,
    page_opacity: f32,
    theme: ThemeUniforms,
}

pub struct Frame {
    pub uniforms: Uniforms,
    pub models: Rc<Models>,
    pub flat: bool,
    pub selection: Selection,
    /// On a dive these take the place of the patches.
    pub pages: Vec<PageDraw>,
    pub crests: bool,
    pub cascades: Vec<Cascade>,
    pub shadow_size: u32,
    /// Props, then arrows.
    pub instances: Vec<Instance>,
    pub props: Vec<Batch>,
    /// How many of those batches, which start with the plainest models, cast shadows.
    pub casters: usize,
    /// And the lights of towns, whose model is the larger.
    pub arrows: Batch,
    pub rivers: bool,
    pub clouds: bool,
    /// Rings or a moon.
    pub orbit: bool,
    pub stars: bool,
    pub themed: bool,
    pub antialias: bool,
    /// False while some of the picture is still being built, so another frame should follow.
    pub complete: bool,
}

impl View {
    /// Plans a picture of `width` by `height` pixels; none until there is a planet with colours to show.
    pub fn frame(&mut self, width: u32, height: u32, quality: Quality) -> Option<Frame> {
        self.keep_following();
        // The shaders of flat maps are among the extras.
        self.needed.extras = self.look.projection.is_flat();
        if self.needed.extras && !self.loaded.extras {
            return None;
        }
        let viewport = self.viewport()?;
        let life = self.life.as_ref().map(|life| life.borrow());
        let has_extras = self.loaded.extras;
        let models = if has_extras { Models::shared(life.as_deref()) } else { Models::props() };
        let sun = orbit::sun(&self.scene.as_ref()?.planet, self.look.month_index(), self.clock.sun_longitude);
        let (paintable, scene, look) = (self.paintable_look(), self.scene.as_mut()?, &self.look);
        let painted = scene.advance(&paintable);
        let layer = scene.paint.finished?.layer;
        let natural = layer == Layer::Terrain;
        let sunlit = natural && look.lighting && !look.projection.is_flat();
        let pixel = match viewport {
            Viewport::Globe(globe) => 2.0 * globe.up.length() / height as f32,
            Viewport::Map(map) => 2.0 / (map.scale.y as f32 * height as f32),
        };

        self.frames += 1;
        let view_span = pixel * (Vec2::new(width as f32, height as f32) * self.safe_area.size).min_element();
        let ground_pixel = if look.projection.is_flat() { pixel } else { pixel * self.camera.distance };
        let page_opacity = scene.page_opacity(look, view_span);
        self.needed.dive = page_opacity > 0.0 && ground_pixel < COARSEST_DIVE;
        let dive = if self.needed.dive && self.loaded.dive {
            scene.choose_pages(look, &viewport, pixel, (width * height) as usize)
        } else {
            scene.dive.iter_mut().for_each(|dive| dive.wanted.clear());
            Choice::default()
        };
        let selector =
            Selector { scene, look, pixel, frame: self.frames, budget: BUILD_BUDGET, selection: Selection::default() };
        let selection = match &viewport {
            Viewport::Globe(_) if !dive.draws.is_empty() => Selection::default(),
            Viewport::Globe(globe) => selector.globe(globe),
            Viewport::Map(map) => selector.map(map),
        };
        scene.chunks.drop_stale(self.frames);

        let spacing = scene.planet.grid.spacing();
        let shows_creatures = natural && !look.projection.is_flat() && spacing > CREATURES_PIXELS * ground_pixel;
        let has_places = scene.planet.settings.v != 1 && !scene.planet.draft;
        let shows_towns = has_places && look.shows_towns() && look.layer == layer;
        self.needed.places = has_places && (look.labels || shows_towns || look.layer == Layer::Realms);
        let has_models = shows_towns || scene.markings.has_models();
        self.needed.extras =
            look.stars || look.layer != Layer::Terrain || has_models || shows_creatures && life.is_some();
        let marker =
            |tile: Option<usize>| tile.map_or(Vec4::NEG_ONE, |tile| scene.planet.grid.center(tile).extend(tile as f32));
        let shadow_size = (width.max(height) * 5 / 4)
            .next_power_of_two()
            .clamp(512, if quality == Quality::High { 2048 } else { 1024 });
        let mut uniforms = Uniforms {
            pixel,
            spacing,
            relief: look.relief as f32,
            sun,
            seconds: ((self.clock.seconds + self.tick_share / TICKS_A_SECOND / look.speed.max(1.0)) % LOOP_SECONDS)
                as f32,
            hovered: marker(self.hovered),
            selected: marker(self.selected),
            shadow_size: shadow_size as f32,
            atlas_texel: 2.0 / scene.atlas.size as f32,
            projection: look.projection as u8 as f32,
            natural: natural.into(),
            sunlit: sunlit.into(),
            smooth_surface: (look.surface == Surface::Smooth).into(),
            stars: look.stars.into(),
            fine: (quality == Quality::High).into(),
            airy: (!scene.planet.is_local()).into(),
            tinted: (!scene.markings.tints.is_empty()).into(),
            metre: scene.heights.per_metre() * look.relief as f32,
            page_pixel: dive.pixel,
            page_colors: dive.are_painted.into(),
            page_opacity,
            ..Uniforms::default()
        };
        let theme = scene.theme.as_ref().filter(|_| natural);
        if let Some(theme) = theme {
            let sky_lon = self.clock.sun_longitude + orbit::hour_angle(&scene.planet, look.hour);
            uniforms.theme = ThemeUniforms::new(theme, self.sky_lat, sky_lon);
        }
        let themed = theme.is_some();
        let has_clouds = theme.is_none_or(|theme| theme.clouds.is_some());
        let has_orbit = theme.is_some_and(|theme| theme.rings.or(theme.moon).is_some()) && !scene.planet.is_local();

        let (mut cascades, mut batcher) = (Vec::new(), Batcher::default());
        scene.settled.hide();
        let built = if shows_towns && has_extras && !self.landmarks.is_empty() {
            let (size, sun) = (Vec2::new(width as f32, height as f32), sunlit.then_some(sun));
            let stage = Stage { look, viewport, models: &models, size, sun, is_close_ground: page_opacity > 0.5 };
            scene.add_places(&self.landmarks, &stage, &mut batcher)
        } else {
            Built::default()
        };
        // Markings are as large as tiles, and would fill the view.
        let shows_markings = has_extras && !(scene.dives(look) && self.camera.distance < 0.75 * spacing.min(0.08));
        let arrow_gap = match &viewport {
            Viewport::Map(map) => {
                let middle = map.place(Vec2::ZERO).y;
                uniforms.map = Vec4::new(map.meridian as f32, middle as f32, map.scale.x as f32, map.scale.y as f32);
                uniforms.map_shift = map.shift.x;
                (uniforms.map_latitude, uniforms.map_top) = (map.lat as f32, map.projection.extent().y as f32);
                let degrees = [0.05, 0.25, 1.0, 5.0, 10.0, 30.0]
                    .into_iter()
                    .find(|step: &f32| step.to_radians() > 0.12 * view_span);
                uniforms.graticule = if look.graticule { degrees.unwrap_or(30.0).to_radians() } else { 0.0 };
                0.8 * view_span * ARROW_GAP_OF_VIEW
            }
            Viewport::Globe(globe) => {
                (uniforms.eye, uniforms.forward, uniforms.screen_right, uniforms.screen_up) =
                    (globe.eye, globe.through_middle(), globe.right, globe.up);
                (uniforms.view_projection, uniforms.nearness) = (globe.view_projection(), globe.nearness);
                // From orbit the air is a thin shell. It deepens on the way down, so that the ground has a sky.
                let altitude = globe.eye.length() - 1.0;
                uniforms.air_height =
                    lerp(AIR_HEIGHT, (0.8 * altitude).clamp(0.012, 0.05), globe.nearness * globe.nearness);

                uniforms.cloud_radius = orbit::cloud_radius(scene.heights.highest, look.relief as f32);
                if sunlit && look.clouds && has_clouds {
                    uniforms.cloud_opacity = smoothstep(0.55, 1.7, altitude);
                }
                if sunlit && look.shadows {
                    let fit = match scene.planet.is_local() {
                        true => shadows::patch_cascades,
                        false if dive.draws.is_empty() => shadows::cascades,
                        false => shadows::dive_cascades,
                    };
                    cascades = fit(globe, sun, shadow_size);
                }
                if natural && look.props > 0.0 && !scene.planet.draft {
                    let coarser = if quality == Quality::High { 1.0 } else { 1.5 };
                    let sight = Sight::new(scene, look, &models, life.as_deref(), globe, pixel * coarser);
                    scene.add_props(&sight, &selection.chunks, &mut batcher);
                    if !dive.draws.is_empty() {
                        let sight = Sight::new(scene, look, &models, None, globe, dive.pixel * coarser);
                        scene.add_trees(&sight, &dive.draws, &built.clearings, &mut batcher);
                    }
                    if has_extras {
                        scene.add_creatures(&sight, self.tick_share as f32, self.chosen, &mut batcher);
                    }
                    if look.specimens && shows_markings {
                        scene.add_specimens(&sight, self.camera.focus, globe.right.normalize(), &mut batcher);
                    }
                }
                view_span * self.camera.distance * ARROW_GAP_OF_VIEW
            }
        };
        uniforms.cascades = cascades.len() as f32;
        for (index, cascade) in cascades.iter().enumerate() {
            uniforms.shadow_matrix[index] = cascade.view_projection;
            uniforms.shadow_texel[index] = 2.0 * cascade.radius / shadow_size as f32;
        }
        if shows_markings {
            scene.add_markings(look, &models, ground_pixel, &mut batcher);
        }
        let (mut instances, props) = batcher.finish();
        let is_far = spacing < DETAILED_SHADOWS_PIXELS * ground_pixel && !scene.markings.has_models();
        let casters = props.iter().filter(|batch| !is_far || batch.vertices <= PLAIN_MODEL_VERTICES).count();
        let first_arrow = instances.len();
        if has_extras && layer.has_arrows() {
            instances.extend(scene.arrows(layer, look, &models, &viewport, arrow_gap.into()));
        }
        instances.extend(built.lights);

        Some(Frame {
            flat: look.projection.is_flat(),
            complete: painted && !selection.partial && !built.is_partial,
            arrows: Batch { vertices: models.buildings.glow.len(), instances: first_arrow..instances.len() },
            rivers: layer.shows_rivers(),
            clouds: uniforms.cloud_opacity > 0.0,
            orbit: has_orbit,
            stars: look.stars && has_extras,
            antialias: quality == Quality::High,
            pages: dive.draws,
            crests: scene.shows_crests(look),
            themed,
            models,
            uniforms,
            selection,
            cascades,
            shadow_size,
            instances,
            props,
            casters,
        })
    }
}
