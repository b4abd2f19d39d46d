//! Values at even steps over the sheet, and the lines where they pass a level.

use glam::{IVec2, Vec2};

use crate::map::lines::rounded;

pub struct Raster {
    /// The dot of the first sample.
    pub corner: Vec2,
    /// Dots between samples.
    pub step: f32,
    pub size: IVec2,
}

impl Raster {
    pub fn dot(&self, sample: IVec2) -> Vec2 {
        self.corner + sample.as_vec2() * self.step
    }

    /// Of a sample, or of the nearest one if it lies outside.
    #[inline]
    pub fn index(&self, sample: IVec2) -> usize {
        let sample = sample.clamp(IVec2::ZERO, self.size - 1);
        (sample.y * self.size.x + sample.x) as usize
    }

    pub fn sample(&self, index: usize) -> IVec2 {
        IVec2::new(index as i32 % self.size.x, index as i32 / self.size.x)
    }

    /// Smooth rings around all that lies above a level, but for those of fewer dots around than `shortest`.
    ///
    /// Each is followed along the cracks between samples that are inside and their neighbours that are not, with the inside
    /// on its left. It crosses each crack where the values pass the level.
    pub fn outlines(&self, values: &[f32], level: f32, shortest: f32) -> Vec<Vec<Vec2>> {
        let above = |at: IVec2| {
            let is_within = at.min_element() >= 0 && at.cmplt(self.size).all();
            if is_within { values[self.index(at)] - level } else { -1e-3 }
        };
        let (mut is_followed, mut rings) = (vec![false; values.len()], Vec::new());
        for (first, start) in
            (0..values.len()).filter(|&index| values[index] > level).map(|index| (index, self.sample(index)))
        {
            if is_followed[first] || above(start - IVec2::X) > 0.0 {
                continue;
            }
            let (mut at, mut out, mut ring) = (start, IVec2::NEG_X, Vec::new());
            while ring.is_empty() || (at, out) != (start, IVec2::NEG_X) {
                is_followed[self.index(at)] |= out == IVec2::NEG_X;
                ring.push(self.dot(at) + out.as_vec2() * (self.step * above(at) / (above(at) - above(at + out))));
                let ahead = -out.perp();
                (at, out) = match (above(at + ahead) > 0.0, above(at + ahead + out) > 0.0) {
                    (false, _) => (at, ahead),
                    (true, false) => (at + ahead, out),
                    (true, true) => (at + ahead + out, -ahead),
                };
            }
            ring.push(ring[0]);
            if ring.windows(2).map(|step| step[0].distance(step[1])).sum::<f32>() > shortest {
                rings.push(rounded(&ring));
            }
        }
        rings
    }

    /// The mean of the values within about so many dots of each sample.
    pub fn averaged(&self, mut values: Vec<f32>, dots: f32) -> Vec<f32> {
        let reach = (dots / self.step) as i32;
        for way in [IVec2::X, IVec2::Y, IVec2::X, IVec2::Y] {
            let before = values.clone();
            let value = |at: IVec2| f64::from(before[self.index(at)]);
            for first in (0..self.size.dot(1 - way)).map(|line| (1 - way) * line) {
                let mut sum: f64 = (-reach..=reach).map(|step| value(first + way * step)).sum();
                for at in (0..self.size.dot(way)).map(|step| first + way * step) {
                    values[self.index(at)] = (sum / f64::from(2 * reach + 1)) as f32;
                    sum += value(at + way * (reach + 1)) - value(at - way * reach);
                }
            }
        }
        values
    }

    /// So many passes of weights 1, 2, 1 along the rows and down the columns.
    pub fn blurred(&self, mut values: Vec<f32>, passes: usize) -> Vec<f32> {
        for step in [1, self.size.x as usize].repeat(passes) {
            let before = values.clone();
            for index in step..values.len().saturating_sub(step) {
                values[index] = 0.5 * before[index] + 0.25 * (before[index - step] + before[index + step]);
            }
        }
        values
    }
}

/// For each sample: the dots to the nearest marked one, and its index. Each takes the best that its neighbours know, in
/// one sweep down and one up (Danielsson 1980).
pub fn nearest_marked(raster: &Raster, is_marked: impl Fn(usize) -> bool) -> (Vec<f32>, Vec<usize>) {
    const NOWHERE: IVec2 = IVec2::splat(-20_000);
    let count = raster.size.element_product() as usize;
    let mut nearest: Vec<IVec2> =
        (0..count).map(|index| if is_marked(index) { raster.sample(index) } else { NOWHERE }).collect();
    let mut learn = |at: IVec2, ways: &[IVec2]| {
        let index = raster.index(at);
        for &way in ways {
            let known = nearest[raster.index(at + way)];
            if known.distance_squared(at) < nearest[index].distance_squared(at) {
                nearest[index] = known;
            }
        }
    };
    for (down, row) in (0..raster.size.y).map(|row| (1, row)).chain((0..raster.size.y).rev().map(|row| (-1, row))) {
        let behind = [IVec2::NEG_X, IVec2::new(-1, -down), IVec2::new(0, -down), IVec2::new(1, -down)];
        (0..raster.size.x).for_each(|x| learn(IVec2::new(x, row), &behind));
        (0..raster.size.x).rev().for_each(|x| learn(IVec2::new(x, row), &[IVec2::X]));
    }
    let dots =
        |(index, near): (usize, &IVec2)| (near.distance_squared(raster.sample(index)) as f32).sqrt() * raster.step;
    let index = |&near: &IVec2| if near == NOWHERE { usize::MAX } else { raster.index(near) };
    (nearest.iter().enumerate().map(dots).collect(), nearest.iter().map(index).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_of_land_has_two_shores_and_a_nearest_point() {
        let raster = Raster { corner: Vec2::ZERO, step: 2.0, size: IVec2::splat(41) };
        let off = |at: Vec2| (at.distance(Vec2::splat(40.0)) - 25.0).abs();
        let values: Vec<f32> = (0..41 * 41).map(|index| -off(raster.dot(raster.sample(index)))).collect();
        let rings = raster.outlines(&values, -6.0, 0.0);
        assert_eq!(rings.len(), 2);
        assert!(rings.concat().iter().all(|&at| (off(at) - 6.0).abs() < 0.1));
        let (dots, _) = nearest_marked(&raster, |index| values[index] > -6.0);
        assert!((dots[raster.index(IVec2::splat(20))] - 19.0).abs() < 1.0);
    }
}
