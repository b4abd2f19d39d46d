//! A body on the ground, which turns before it walks and never leaves its territory.

use glam::Vec3;

use super::territory::{Residents, Territory};
use crate::base::math::east_north;
use crate::base::math::random::Stream;

/// Share of the way to its true place that a drawn body moves in a tick. This smooths a halting walk.
const GLIDE: f32 = 0.14;

#[derive(Clone, Copy)]
pub struct Walker {
    pub at: Vec3,
    pub ahead: Vec3,
    pub cell: usize,
    /// The memory of [`super::steer::wander`].
    pub drift: f32,
    pub feeding: bool,
    shown: Pose,
}

/// A body as it is drawn.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec3,
    pub ahead: Vec3,
    /// Strides, from 0 to 1.
    pub gait: f32,
    /// How far the head is down, from 0 to 1.
    pub dip: f32,
}

impl Walker {
    pub fn new(territory: &Territory, cell: usize, stream: &mut Stream) -> Self {
        let at = territory.spot(cell, stream);
        let ahead = stream.direction().reject_from_normalized(at).normalize_or(east_north(at).0);
        Self { at, ahead, cell, drift: 0.0, feeding: false, shown: Pose { at, ahead, gait: 0.0, dip: 0.0 } }
    }

    /// Turns a little toward `desire`, and walks up to `pace` tile widths as far as it then faces that way.
    /// `shove` moves it aside whatever it wants.
    #[inline]
    pub fn walk(
        &mut self,
        id: usize,
        desire: Vec3,
        pace: f32,
        shove: Vec3,
        territory: &Territory,
        residents: &mut Residents,
    ) {
        let (side, way) = (self.at.cross(self.ahead), desire.normalize_or_zero());
        let turn = if way.dot(self.ahead) < 0.0 { way.dot(side).signum() } else { way.dot(side) };
        self.ahead = (self.ahead + side * (turn * 12.0 * pace)).normalize();
        let wanted = self.at + self.ahead * (desire.dot(self.ahead).clamp(0.0, 1.0) * pace * territory.unit) + shove;
        // Where fences leave no way on, it backs out toward the middle of its cell.
        let retreat =
            || (self.cell, self.at.move_towards(territory.cells[self.cell].center, pace * territory.unit).normalize());
        let (cell, at) = territory.step(self.cell, wanted).unwrap_or_else(retreat);
        // A fence turns it away, or it would nose along the shore for ever.
        let fended = ((at - wanted) / territory.unit).clamp_length_max(pace).dot(side);
        self.ahead = (self.ahead + side * (fended * 22.0)).reject_from_normalized(at).normalize();
        if cell != self.cell {
            residents.leave(territory, self.cell, id);
            residents.enter(territory, cell, id);
        }
        (self.cell, self.at) = (cell, at);
    }

    /// The drawn body, `share` of the way through the next tick.
    #[inline]
    pub fn pose(&self, share: f32, unit: f32) -> Pose {
        let (shown, glide) = (self.shown, GLIDE * share);
        let (step, turn) = ((self.at - shown.at) * glide, (self.ahead - shown.ahead) * glide);
        let gait = shown.gait + step.dot(shown.ahead).abs() * (9.0 / unit) + turn.abs().element_sum() * 0.5;
        // Aiming a little past both ends keeps the dip from dwindling into subnormal numbers, which are slow.
        let dip = (shown.dip + ((if self.feeding { 1.05 } else { -0.05 }) - shown.dip) * 0.6 * glide).clamp(0.0, 1.0);
        Pose { at: shown.at + step, ahead: shown.ahead + turn, gait: gait - (gait as u32) as f32, dip }
    }

    #[inline]
    pub fn glide(&mut self, unit: f32) {
        self.shown = self.pose(1.0, unit);
    }
}
