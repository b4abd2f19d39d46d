//! Finding the ground that is really under a screen point.
//!
//! Tiles stand far above the sphere, so a ray is marched through the shell that holds them, about a pixel at a time.
//! Once a step ends underground, halving it finds the surface.

use glam::{Vec2, Vec3};

use super::creatures::Creature;
use super::instances::Sight;
use super::viewport::{GlobeViewport, Viewport};
use super::{Scene, View};
use crate::geometry::facet_radius;
use crate::geometry::models::Models;
use crate::map::layers::{Layer, Surface};
use crate::map::look::Look;

impl Scene {
    /// How far the drawn ground is from the planet's centre, in the direction of a unit vector; 0 off a local map.
    pub fn ground_radius(&self, look: &Look, point: Vec3) -> f32 {
        let relief = look.relief as f32;
        match look.surface {
            Surface::Smooth => 1.0 + self.smooth_height(look, point) * relief,
            Surface::Tiles => {
                let tile = self.planet.grid.tile_at(point);
                if !self.planet.grid.holds(tile, point) {
                    return 0.0;
                }
                let crest = self.heights.crest(&self.planet, tile).filter(|_| self.shows_crests(look));
                let height = crest.map_or(self.heights.of(tile), |crest| crest.height_at(point));
                (1.0 + height * relief) * facet_radius(&self.planet, tile, point)
            }
        }
    }

    /// The first ground under a screen point. On a tile's side, the point lies just inside that tile.
    pub(super) fn ground_under(&self, look: &Look, viewport: &Viewport, screen: Vec2) -> Option<Vec3> {
        match viewport {
            Viewport::Map(map) => map.point(screen),
            Viewport::Globe(globe) => {
                self.first_hit(look, globe, globe.ray(screen)).map(|far| globe.eye + globe.ray(screen) * far)
            }
        }
    }

    /// Whether no ground stands between a point on the ground and the eye. It is asked for every marker in every frame, so
    /// its steps start at a third of a tile and grow: the farther off a ridge is, the larger it must be to hide the point.
    pub(super) fn is_in_sight(&self, look: &Look, globe: &GlobeViewport, ground: Vec3) -> bool {
        let (back, far) = (globe.eye - ground).normalize_and_length();
        let mut along = 0.3 * self.finest(look).min(0.1);
        while along < far && (ground + back * along).length() < globe.summit {
            if self.is_underground(look, ground + back * along) {
                return false;
            }
            along *= 1.2;
        }
        true
    }

    fn is_underground(&self, look: &Look, point: Vec3) -> bool {
        // A ray that misses a local map must not find it again from below.
        point.length() > 0.9 && point.length() <= self.ground_radius(look, point.normalize())
    }

    /// How far a ray from the eye goes before it meets the ground.
    fn first_hit(&self, look: &Look, globe: &GlobeViewport, ray: Vec3) -> Option<f32> {
        let underground = |far: f32| self.is_underground(look, globe.eye + ray * far);
        let (enters, leaves) = globe.crossing(ray, globe.summit)?;
        let mut above = enters.max(0.0);
        while above < leaves {
            // Steps of about a pixel cannot jump over any corner that can be seen.
            let mut below = above + (1e-3 * above).max(0.004 * self.finest(look).min(0.1));
            if underground(below) {
                for _ in 0..8 {
                    let middle = (above + below) / 2.0;
                    *if underground(middle) { &mut below } else { &mut above } = middle;
                }
                return Some(below);
            }
            above = below;
        }
        None
    }
}

/// A creature is too small to point at below this share of the view's height.
const SMALLEST_TARGET: f32 = 0.012;

impl View {
    /// The plant or animal that is drawn at a screen point.
    pub fn pick_creature(&self, screen: Vec2) -> Option<Creature> {
        if self.loaded.extras { self.creature_at(screen) } else { None }
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_pick"))]
    fn creature_at(&self, screen: Vec2) -> Option<Creature> {
        let (Viewport::Globe(globe), Layer::Terrain) = (self.viewport()?, self.look.layer) else { return None };
        let (scene, life) = (self.scene.as_ref()?, self.life.as_ref()?.borrow());
        let (models, ray) = (Models::shared(Some(&life)), globe.ray(screen));
        let sight = Sight::new(scene, &self.look, &models, Some(&life), &globe, globe.up.length() * SMALLEST_TARGET);
        let ground = scene.first_hit(&self.look, &globe, ray).unwrap_or(f32::MAX);
        let mut best = (0.11 * life.territory.unit * sight.shrinking, None);
        scene.sightings(&sight, self.tick_share as f32, &mut |seen| {
            for up in [0.3, 0.7] {
                let offset = seen.at * (1.0 + up * seen.height) - globe.eye;
                let miss = offset.reject_from_normalized(ray).length();
                if miss < best.0 && offset.dot(ray) < ground + seen.height {
                    best = (miss, Some(seen.creature));
                }
            }
        });
        best.1
    }
}
